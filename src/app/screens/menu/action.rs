//! The pages of the menu, and what their rows do.

use std::path::PathBuf;

use MenuAction::*;

use crate::app::input::Binding;
use crate::app::store::{Form, ReplayName};
use crate::games::GameId;
use crate::model::Player;
use crate::play::{Control, Key, MODES, Preview, RESTART};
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
    Learn,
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
    /// Its key on the main page, so that no page is more than two presses away.
    pub fn digit(&self) -> Option<Key> {
        Some(Key::named(match self {
            WatchCoach => "1",
            Go(Page::Keys) => "2",
            Go(Page::Records) => "3",
            Go(Page::Replays) => "4",
            Go(Page::Share) => "5",
            Go(Page::Settings) => "6",
            Handling(_) => "7",
            _ => return None,
        }))
    }

    /// The control that does the same in a game.
    pub fn control(&self) -> Option<Control> {
        match self {
            Restart => Some(RESTART),
            Modes => Some(MODES),
            _ => None,
        }
    }

    pub fn cue(&self, page: Page) -> Cue {
        match self {
            Back if page == Page::Main => Cue::BACK,
            Go(_) | Modes | Back | Switch(_) | Draft(_) | Setting(_) | Rebind(_) | AddKey(_)
            | Board | Filter | Sort | Browse(_) => Cue::TICK,
            _ => Cue::ACCEPT,
        }
    }
}
