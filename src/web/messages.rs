//! What passes between JavaScript and this module, as JSON with perhaps some bytes beside it.
//! `web/src/messages.d.ts` says the same in types.

use serde::{Deserialize, Serialize};

use crate::app::Field;
use crate::model::Millis;
use crate::play::{Answer, AskId, WorkerId};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ToPage {
    /// With its bytes, as the database has it.
    File {
        path: String,
    },
    /// The paths of all files that the database still has.
    Files(Vec<String>),
    /// `busy` are the save folders of other tabs.
    Open {
        busy: Vec<u8>,
        language: String,
        link: String,
        is_still: bool,
        is_touched: bool,
        seed: [u32; 2],
    },
    /// The files are up to date, and no other tab writes until the answer.
    Serve,
    Unkept(String),
    NoClipboard(String),
    /// `code` names a place on the keyboard, and `key` what is typed there.
    Key {
        code: String,
        key: String,
        is_down: bool,
    },
    /// The same pairs, for the whole keyboard.
    Layout(Vec<[String; 2]>),
    /// With no button, a move.
    Mouse {
        x: i32,
        y: i32,
        button: Option<u8>,
        is_down: bool,
    },
    Wheel(i32),
    Touch(Touch),
    /// In CSS pixels, with the device's pixels to each.
    Lens {
        width: f64,
        height: f64,
        ratio: f64,
    },
    /// In the standard layout. One that has gone has no buttons.
    Pad {
        index: u32,
        buttons: Vec<f32>,
        stick: [f32; 2],
    },
    Focus(bool),
    Copy,
    Pasted(String),
    Entered(String),
    /// With its bytes.
    Dropped(String),
    /// With its bytes: a file of `assets/` that is not built in.
    Asset(String),
    /// With a worker's bytes.
    Answer,
    Frame,
    /// Asks for the next stretch of it.
    Music,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Touch {
    pub finger: i32,
    pub phase: Phase,
    pub on: Surface,
    /// In the picture's pixels, or on the lens in CSS pixels.
    pub at: [f64; 2],
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Surface {
    /// And all around it.
    Picture,
    Lens,
    /// By its place in the deck.
    Button(usize),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum ToWorker {
    /// These two come with bytes.
    Asset(String),
    Ask,
    Forget,
    /// Answers as `hint --json` does, so that the two hosts can be measured on the same work.
    Hint(String),
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Reply {
    /// With its pixels.
    Picture,
    Deck {
        deck: Option<Deck>,
    },
    Lens(LensView),
    /// When the next frame is wanted.
    Wake {
        after: Option<Millis>,
    },
    /// The key is the page's, and not the browser's.
    Taken,
    /// There are requests for [`ToPage::Serve`].
    Store,
    /// These two come with bytes.
    Put {
        path: String,
    },
    Download {
        name: String,
    },
    Delete {
        path: String,
    },
    Ask {
        id: AskId,
        worker: WorkerId,
    },
    CancelAsk {
        id: AskId,
    },
    CancelWorker {
        worker: WorkerId,
    },
    Answer,
    /// These two come with samples.
    Cue {
        rate: u32,
        voices: usize,
    },
    Music {
        rate: u32,
    },
    MusicWanted,
    Copy {
        text: String,
    },
    Paste,
    PickFile,
    Fill {
        is_on: bool,
    },
    FullScreen {
        is_on: bool,
    },
    Fault {
        cause: String,
    },
}

/// What lies around the picture on a touch screen.
#[derive(Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Deck {
    pub buttons: Vec<DeckButton>,
    pub has_lens: bool,
    pub help: Option<String>,
    pub field: Option<Field>,
    /// What the empty field says, and its button.
    pub field_words: Option<[String; 2]>,
}

#[derive(Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct DeckButton {
    pub label: String,
    pub sign: &'static str,
    /// 0 or 1, or none for the bar.
    pub cluster: Option<usize>,
    pub area: [i32; 4],
    /// Of a switch.
    pub is_on: Option<bool>,
}

/// `from` is in the picture's pixels, and the rest in the device's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct LensView {
    pub from: [i32; 4],
    pub to: [i32; 2],
    pub zoom: i32,
}

#[derive(Default)]
pub struct Replies(pub Vec<(Reply, Vec<u8>)>);

impl Replies {
    pub fn say(&mut self, reply: Reply) {
        self.give(reply, Vec::new());
    }

    pub fn give(&mut self, reply: Reply, bytes: Vec<u8>) {
        self.0.push((reply, bytes));
    }
}

/// A worker's answer as bytes.
#[derive(Serialize, Deserialize)]
pub struct WorkerAnswer {
    pub answer: Answer,
    pub millis: Millis,
    pub positions: Option<u64>,
}
