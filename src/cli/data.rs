//! `export` and `merge`.

use std::path::PathBuf;

use super::failure::Failure;
use super::output::warn;
use super::output_file::OutputFile;
use crate::app::store::bundle::{Bundle, EXTENSION, MAX_PACKED};
use crate::app::store::{Folders, Storage, Store, StoreEvent, StoreRequest};
use crate::desktop::disk::Disk;
use crate::text::Language;

/// Write all your data as one file, for another computer or a browser
#[derive(clap::Args)]
#[command(after_help = "Example:\n  arcade320 export -o mine.a320data")]
pub struct Export {
    #[command(flatten)]
    output: OutputFile,
}

/// Add the data in such a file to yours
#[derive(clap::Args)]
#[command(after_help = "Example:\n  arcade320 merge phone.a320data")]
pub struct Merge {
    file: PathBuf,
}

fn open(folders: Folders) -> Store {
    let (store, _, notices) = Store::open(Box::new(Disk), folders);
    notices.iter().for_each(|notice| warn(Language::En.say(notice)));
    store
}

impl Export {
    pub fn run(self, folders: Folders) -> Result<(), Failure> {
        if self.output.extension() != EXTENSION {
            return Err(self.output.wrong_extension(&[EXTENSION]));
        }
        let bytes = open(folders)
            .export_all()
            .map_err(|fault| Failure::Other(Language::En.say(fault.message())))?;
        self.output.write(|file| file.write_all(&bytes))
    }
}

impl Merge {
    pub fn run(self, folders: Folders) -> Result<(), Failure> {
        let name = self.file.display();
        let bytes = Disk
            .read(&self.file, MAX_PACKED)
            .map_err(Failure::io(&name))?
            .ok_or_else(|| Failure::of(&name, "there is no such file"))?;
        let bundle = Bundle::unpack(&bytes).map_err(|cause| Failure::of(&name, cause))?;
        for (place, event) in
            open(folders).perform(StoreRequest::Merge(bundle.into())).into_iter().enumerate()
        {
            match event {
                StoreEvent::Notice(fault) if place == 0 => {
                    return Err(Failure::of(&name, Language::En.say(fault)));
                }
                StoreEvent::Notice(notice) => warn(Language::En.say(notice)),
                _ => {}
            }
        }
        Ok(())
    }
}
