//! The pages of the menu, and what their rows do.

use std::path::PathBuf;

use MenuAction::*;

use crate::app::input::Binding;
use crate::app::store::{Form, ReplayName};
use crate::games::GameId;
use crate::model::Player;
use crate::play::{Control, Preview};
use crate::sound::Cue;
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Main,
    Custom,
    Keys,
    Records,
    Replays,
    Share,
    Open,
    Merge,
    Settings,
}

impl Page {
    pub fn title(self) -> Text {
        Text(match self {
            Self::Main => "keys.menu",
            Self::Custom => "value.custom",
            Self::Keys => "menu.keys",
            Self::Records => "menu.records",
            Self::Replays => "menu.replays",
            Self::Share => "share.title",
            Self::Open => "share.open",
            Self::Merge => "merge.title",
            Self::Settings => "menu.settings",
        })
    }
}

/// What a row or a key does.
#[derive(Clone)]
pub enum MenuAction {
    Go(Page),
    Back,
    Switch(GameId),
    Resume,
    BringBack,
    Restart,
    Progress,
    Name,
    Modes,
    WatchCoach,
    /// For one of two people.
    HandOver(Player),
    Home,
    Quit,
    /// These two hold the row's number in its declaration.
    Draft(usize),
    Setting(usize),
    Start,
    Handling(Preview),
    Rebind(Binding),
    AddKey(Binding),
    ResetKeys(Binding),
    Board,
    Watch(ReplayName),
    Keep(ReplayName),
    Delete(ReplayName),
    ShareStored(ReplayName),
    Filter,
    Sort,
    Share(Form),
    Paste,
    Browse(PathBuf),
    OpenFile(PathBuf),
    PickFile,
    /// On the screen below, once the menu has gone.
    Press(Control),
    ExportAll,
    Merge,
}

impl MenuAction {
    pub fn cue(&self, page: Page) -> Cue {
        match self {
            Back if page == Page::Main => Cue::BACK,
            Go(_) | Modes | Back | Switch(_) | Draft(_) | Setting(_) | Rebind(_) | AddKey(_)
            | Board | Filter | Sort | Browse(_) => Cue::TICK,
            _ => Cue::ACCEPT,
        }
    }
}
