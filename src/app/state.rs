//! What every screen shares, and what any of them can do to it.

use std::sync::Arc;

use super::Effect;
use super::input::Device;
use super::notices::Notices;
use super::places::Places;
use super::slot::GameSlot;
use super::store::history::GameHistory;
use super::store::learning::{Change, Feat, Learning};
use super::store::profile::Profile;
use super::store::records::Records;
use super::store::settings::{Edit, General, Settings};
use super::store::{Folder, Ledger, Listing, StoreRequest, Stored, StudyListing};
use crate::games::GameId;
use crate::model::{Code, Date, Day, HintStage, Millis, Random, Switch};
use crate::play::{AnyReplay, Control, Medal, Output};
use crate::sound::Cue;
use crate::text::{Language, Text};
use crate::ui::Look;

#[derive(Default)]
pub struct State {
    pub game: GameId,
    pub slots: Vec<GameSlot>,
    /// Games in progress that have made way for others, the oldest first.
    pub waiting: Vec<WaitingGame>,
    pub settings: Settings,
    pub records: Records,
    pub learning: Learning,
    /// By game.
    pub bookmarks: [Option<Bookmark>; GameId::COUNT],
    pub profile: Profile,
    /// By game and card.
    pub medals: [Vec<Option<Medal>>; GameId::COUNT],
    /// From its arrival until the Progress page takes it.
    pub history: Option<(GameId, GameHistory)>,
    /// On the Open page.
    pub folder: Option<Folder>,
    /// The date when [`Self::now`] was 0.
    pub epoch: Date,
    /// `None` until they have been listed.
    pub replays: Option<Vec<Listing>>,
    /// Of all games, the latest first, once they have been listed.
    pub studies: Vec<StudyListing>,
    pub notices: Notices,
    pub seeds: Random,
    /// The game in which an outside engine is the opponent.
    pub engine_game: Option<GameId>,
    pub system_language: Language,
    pub has_speaker: bool,
    /// In a browser: the page's address, which makes a link of a code.
    pub link: Option<String>,
    /// The system asks for less motion.
    pub is_still: bool,
    /// A finger was used last.
    pub is_touched: bool,
    /// A control that a menu has pressed for the player.
    pub pressed: Option<Control>,
    pub focused: bool,
    /// The one used last, which the prompts show.
    pub device: Device,
    /// Of two people, the one on the left has the second pad.
    pub are_pads_swapped: bool,
    /// As the lobby was last left for a match.
    pub places: Places,
    /// Those pressed since one was last unplugged.
    pub pads_in_hand: [bool; 2],
    /// While the store has yet to confirm a save that notes help, no coach is asked.
    pub unconfirmed: usize,
    pub now: Millis,
    pub out: Output,
    pub effects: Vec<Effect>,
}

/// Where an unfinished lesson goes on.
#[derive(Clone, Copy, Default)]
pub struct Bookmark {
    pub lesson: &'static str,
    pub stage: usize,
    /// The slips and hints of the stages before.
    pub faults: u32,
}

pub struct WaitingGame {
    pub slot: GameSlot,
    /// As the store has it.
    pub stored: Arc<dyn AnyReplay>,
}

impl State {
    /// The start, for a lesson of the present game that was not left unfinished.
    pub fn bookmark(&self, lesson: &str) -> Bookmark {
        self.bookmarks[self.game.index()].filter(|it| it.lesson == lesson).unwrap_or_default()
    }

    pub fn new(stored: Stored, system_language: Language, seed: u64) -> Self {
        let (
            Stored { settings, records, learning, profile, date: epoch, saves, waiting },
            mut seeds,
        ) = (stored, Random::new(seed));
        let slot = |game: GameId| {
            let saved = saves.iter().find(|save| GameId::of(&***save) == game);
            let fresh = settings.setup(game).start(seeds.next_u64(), None);
            GameSlot::new(saved.map_or(fresh, |save| save.resume()), &records)
        };
        let (slots, has_speaker, focused) = (GameId::all().map(slot).collect(), true, true);
        let waiting = waiting
            .into_iter()
            .map(|stored| WaitingGame { slot: GameSlot::new(stored.resume(), &records), stored })
            .collect();
        let state =
            Self { slots, settings, records, learning, epoch, system_language, ..Self::default() };
        let mut state = Self { seeds, has_speaker, focused, waiting, profile, ..state };
        state.medals = state.medals_earned();
        for game in GameId::all() {
            state.game = game;
            if !state.slot().is_running() && !state.slot().holds_a_match() {
                state.bring_back(|_| true);
            }
        }
        Self { game: GameId::default(), ..state }
    }

    pub fn slot(&self) -> &GameSlot {
        &self.slots[self.game.index()]
    }

    /// With the output that its session writes to.
    pub fn slot_mut(&mut self) -> (&mut GameSlot, &mut Output) {
        (&mut self.slots[self.game.index()], &mut self.out)
    }

    pub fn look(&self) -> Look {
        let look = self.settings.general.look(self.system_language);
        Look { flashes: look.flashes && !self.is_still, ..look }
    }

    pub fn store(&mut self, requests: impl IntoIterator<Item = StoreRequest>) {
        self.effects.extend(requests.into_iter().map(Effect::Store));
    }

    pub fn date(&self) -> Date {
        self.epoch + chrono::TimeDelta::milliseconds(self.now as i64)
    }

    /// In the current game.
    pub fn note(&mut self, feat: Feat) {
        let change = Change { game: self.game, date: self.date(), feat };
        self.learning.apply(&change);
        self.store([StoreRequest::Learn(change)]);
        self.check_scholar();
    }

    pub fn today(&self) -> Day {
        Day::of(self.date())
    }

    pub fn copy(&mut self, text: String, says: Text) {
        let link = self
            .link
            .as_ref()
            .map(|link| text.replace(Code::PREFIX, &format!("{link}#{}", Code::PREFIX)));
        self.effects.push(Effect::Copy(link.unwrap_or(text)));
        self.out.cues.push(Cue::SHUTTER);
        self.notices.replace(|old| old.text.0.starts_with("share."), says.into());
    }

    pub fn first_hint_stage(&self) -> HintStage {
        if self.settings.general.hint_steps == Switch::On {
            HintStage::Nudge
        } else {
            HintStage::Move
        }
    }

    /// Stops and saves the current game.
    pub fn pause(&mut self) {
        let save = self.slot_mut().0.pause();
        self.store(save);
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut General)) {
        let before = self.settings.general;
        change(&mut self.settings.general);
        let after = self.settings.general;
        self.store(Edit::general(&before, &after).into_iter().map(StoreRequest::Change));
        if after.full_screen != before.full_screen {
            self.effects.push(Effect::FullScreen(after.full_screen == Switch::On));
        }
        self.effects
            .extend((after.fill != before.fill).then_some(Effect::Fill(after.fill == Switch::On)));
        self.effects.extend((after.scale != before.scale).then_some(Effect::Scale(after.scale)));
    }
}
