//! The system's clipboard, on a thread of its own, since its owner may be slow to answer.

use std::sync::mpsc::{Sender, channel};

use super::events::EventSender;
use crate::app::HostEvent;
use crate::app::input::{Data, Input};
use crate::app::store::StoreEvent;
use crate::text::{Message, Text};

enum Job {
    Copy(String),
    Paste,
}

pub struct Clipboard {
    events: EventSender,
    /// Started by the first use.
    jobs: Option<Sender<Job>>,
}

impl Clipboard {
    pub fn new(events: EventSender) -> Self {
        Self { events, jobs: None }
    }

    pub fn copy(&mut self, text: String) {
        self.send(Job::Copy(text));
    }

    pub fn paste(&mut self) {
        self.send(Job::Paste);
    }

    fn send(&mut self, job: Job) {
        let jobs = self.jobs.get_or_insert_with(|| {
            let ((jobs, queue), events) = (channel(), self.events.clone());
            std::thread::spawn(move || {
                // On X11 the copied text lasts only as long as this does.
                let mut clipboard = arboard::Clipboard::new();
                queue
                    .iter()
                    .filter_map(|job| carry_out(&mut clipboard, job))
                    .for_each(|event| events.deliver(event));
            });
            jobs
        });
        // A thread that has panicked has said so already.
        let _ = jobs.send(job);
    }
}

fn carry_out(
    clipboard: &mut Result<arboard::Clipboard, arboard::Error>,
    job: Job,
) -> Option<HostEvent> {
    let notice = |message| Some(HostEvent::Store(StoreEvent::Notice(message)));
    let failure =
        |error: &arboard::Error| notice(Message::new(Text("share.no-clipboard"), &[error]));
    let pasted = |text| Some(HostEvent::Input(Input::Data(Data::Pasted(text))));
    match (clipboard, job) {
        (Err(error), _) => failure(error),
        (Ok(clipboard), Job::Copy(text)) => failure(&clipboard.set_text(text).err()?),
        (Ok(clipboard), Job::Paste) => match clipboard.get_text() {
            Ok(text) => pasted(text),
            Err(arboard::Error::ContentNotAvailable) => {
                let file =
                    clipboard.get().file_list().ok().and_then(|files| files.into_iter().next());
                pasted(file.map(|path| path.to_string_lossy().into()).unwrap_or_default())
            }
            Err(error) => failure(&error),
        },
    }
}
