//! `convert`.

use super::Failure;
use super::output::{plain, warn};
use super::output_file::OutputFile;
use super::source::Source;
use crate::games::{GameId, read_any};
use crate::model::Assumption;
use crate::play::Document;

/// Write a game in another format
#[derive(clap::Args)]
#[command(after_help = "Example:\n  arcade320 convert game.avf -o game.evf")]
pub struct Convert {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    output: OutputFile,
}

impl Convert {
    pub fn run(self) -> Result<(), Failure> {
        let Document { facts, content, assumption, .. } = self.source.read()?;
        let replay = self.source.game_in(content)?;
        let exported = replay.export(&self.output.extension());
        let exported = exported
            .ok_or_else(|| self.output.wrong_extension(&GameId::of(&*replay).any().exports()))?;
        let bytes = exported.map_err(|cause| Failure::of(&self.source, cause))?;
        self.output.write(|file| file.write_all(&bytes))?;
        let (extension, own) = (self.output.extension(), replay.facts());
        let copy = read_any(&bytes, &extension).map_err(|cause| Failure::of("the copy", cause))?;
        if let Some(Assumption { option, .. }) = assumption.filter(|_| copy.assumption.is_none()) {
            warn(format_args!(
                "the source names no {option}, and {} is written: give --{option} for another",
                plain(&own[&option])
            ));
        }

        for &name in GameId::of(&*replay).any().result_facts() {
            match (facts.get(name).filter(|old| !old.is_null()), copy.facts.get(name)) {
                (Some(old), Some(new)) if old != new => warn(format_args!(
                    "as .{extension} it reads otherwise: {name} is {}, not {}",
                    plain(new),
                    plain(old)
                )),
                (Some(old), None) if old != false => {
                    warn(format_args!(".{extension} does not keep that {name} is {}", plain(old)))
                }
                _ => {}
            }
        }
        Ok(())
    }
}
