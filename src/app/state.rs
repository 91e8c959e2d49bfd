//! What every screen shares, and what any of them can do to it.

use std::sync::Arc;

use super::input::Device;
use super::notices::Notices;
use super::slot::GameSlot;
use super::store::history::GameHistory;
use super::store::learning::{Change, Feat, Learning};
use super::store::profile::Profile;
use super::store::records::Records;
use super::store::settings::{Edit, General, Settings};
use super::store::{Folder, Ledger, Listing, StoreRequest, Stored, StudyListing};
use super::{Effect, NamedValue};
use crate::games::GameId;
use crate::model::{
    Aid, Assignment, Code, Date, Day, HintStage, Millis, Options, Random, Seat, SetupError, Switch,
    assignments,
};
use crate::play::{AnyReplay, AnySession, AnySetup, Card, Control, Medal, Output, Pace, Phase};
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
    /// While the store has yet to confirm a save that notes help, no coach is asked.
    pub unconfirmed: usize,
    pub now: Millis,
    pub out: Output,
    pub effects: Vec<Effect>,
}

pub struct WaitingGame {
    pub slot: GameSlot,
    /// As the store has it.
    pub stored: Arc<dyn AnyReplay>,
}

impl State {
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

    /// Opens a game as the command line asks. Flags start from the default setup, so that the
    /// same command always gives the same game. Only matters of taste carry over.
    pub fn launch(
        &mut self,
        game: GameId,
        options: &[NamedValue],
        seed: Option<u64>,
        first_to: Option<u8>,
    ) -> Result<(), SetupError> {
        self.game = game;
        if !options.is_empty() || seed.is_some() || first_to.is_some() {
            let values: Vec<_> = options.iter().map(NamedValue::assignment).collect();
            let setup = with_tastes(
                &*game.any().default_setup(),
                self.settings.setup(game),
                values.clone(),
            )?;
            if let Some(first_to) = first_to {
                return self.launch_match(&*setup, &values, first_to, seed);
            }
            self.keep_match();
            let dealt = seed.unwrap_or_else(|| self.seeds.next_u64());
            self.begin(setup.start(dealt, seed.map(|_| Aid::KnownBoard)));
            self.remember(setup);
        }
        Ok(())
    }

    /// Gives a newcomer the gentlest setup, in place of the command line's default.
    pub fn offer_friendliest(&mut self, game: GameId) {
        if !self.settings.has_setup(game)
            && self.slots[game.index()].session.phase() == Phase::Ready
            && !self.slots[game.index()].holds_a_match()
        {
            let setup = self.setup_of(game, &game.any().cards()[game.any().friendliest()]);
            self.slots[game.index()] =
                GameSlot::new(setup.start(self.seeds.next_u64(), None), &self.records);
            self.settings.suggest(game, setup);
        }
    }

    pub fn setup_of(&self, game: GameId, card: &Card) -> Box<dyn AnySetup> {
        with_tastes(&*game.any().default_setup(), self.settings.setup(game), card.assignments())
            .expect("a card's setup is valid")
    }

    /// Starts a game that the player has chosen, and keeps to its setup from now on.
    pub fn choose(&mut self, setup: Box<dyn AnySetup>) {
        self.remember(setup.boxed());
        self.keep_match();
        self.deal(&*setup);
        // Someone who is new to it is left to read the keys first.
        if self.records.board(&*setup).is_some() {
            self.count_in();
        }
    }

    /// Starts the countdown, if the game is a race or a round that has yet to begin. Returns whether it did.
    pub fn count_in(&mut self) -> bool {
        let session = &self.slot().session;
        let counts = self.settings.general.countdown == Switch::On
            && session.phase() == Phase::Ready
            && (session.pace() == Pace::Race || session.scoreboard().is_some());
        if counts {
            let (slot, out) = self.slot_mut();
            slot.count_down(out);
        } else if session.scoreboard().is_some_and(|it| matches!(it.round.seats[0], Seat::Coach(_)))
        {
            // Nobody will make a first move.
            self.slot_mut().0.session.start();
        }
        counts
    }

    /// Ends a pause, by a countdown if the game will not wait for the player.
    pub fn resume(&mut self) {
        let (counts, (slot, out)) =
            (self.settings.general.countdown == Switch::On, self.slot_mut());
        match counts
            && slot.is_waiting()
            && slot.session.pace() > Pace::Calm
            && !slot.session.is_coached()
        {
            true => slot.count_down(out),
            false => slot.proceed(),
        }
    }

    /// Another game like the current one, or the same again if it came from outside.
    pub fn restart(&mut self) {
        if self.restart_round() {
            return;
        } else if self.slot().day.is_some()
            && self.slot().is_over()
            && self.slot().fixture().is_some_and(|it| !it.has_ghost)
        {
            // The day's challenge is done, and the player's own games go on.
            let setup = self.settings.setup(self.game).boxed();
            return if !self.bring_back(|_| true) {
                self.deal(&*setup)
            };
        } else if let Some(fixture) = self.slot().fixture() {
            return self.begin_fixture(fixture, Some(Aid::KnownBoard));
        } else if self.slot().session.is_from_file() {
            return self.begin(self.slot().session.rematch());
        }
        let stored = self.settings.setup(self.game);
        let setup = with_tastes(&*self.slot().session.setup(), stored, [])
            .unwrap_or_else(|_| stored.boxed());
        self.deal(&*setup);
    }

    pub fn deal(&mut self, setup: &dyn AnySetup) {
        let seed = self.seeds.next_u64();
        self.begin(setup.start(seed, None));
    }

    /// Makes `session` the current game. An unfinished one in its slot goes to the replays.
    pub fn begin(&mut self, mut session: Box<dyn AnySession>) {
        self.game = GameId::known(session.setup().game());
        if self.engine_game == Some(self.game) {
            session.use_engine();
        }
        let slot = GameSlot::new(session, &self.records);
        let archive = std::mem::replace(self.slot_mut().0, slot).abandon(&self.records);
        self.store(archive);
    }

    /// Makes `setup` that of the current game's new games. Returns whether that is a change.
    pub fn remember(&mut self, setup: Box<dyn AnySetup>) -> bool {
        let is_new = setup.line(Options::All) != self.settings.setup(self.game).line(Options::All);
        self.store(
            (is_new || !self.settings.has_setup(self.game))
                .then(|| StoreRequest::Change(Edit::setup(&*setup))),
        );
        self.settings.remember(self.game, setup);
        is_new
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

/// `setup` with the matters of taste of `source`, and then `values`.
pub fn with_tastes<'a>(
    setup: &dyn AnySetup,
    source: &dyn AnySetup,
    values: impl IntoIterator<Item = Assignment<'a>>,
) -> Result<Box<dyn AnySetup>, SetupError> {
    let tastes = source.line(Options::Preferences);
    let mut all = assignments(&tastes);
    values.into_iter().for_each(|value| all.push(value));
    setup.with(&all)
}
