//! Starting, restarting and resuming the current game.

use super::NamedValue;
use super::slot::GameSlot;
use super::state::State;
use super::store::StoreRequest;
use super::store::settings::Edit;
use crate::games::GameId;
use crate::model::{Aid, Assignment, Options, Seat, SetupError, Switch, assignments};
use crate::play::{AnySession, AnySetup, Card, Pace, Phase};

impl State {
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
            && (session.pace() == Pace::Race
                || session.scoreboard().is_some() && session.pace() > Pace::Calm);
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
            && self.slot().given_start().is_some_and(|it| !it.has_ghost)
        {
            // The day's challenge is done, and the player's own games go on.
            let setup = self.settings.setup(self.game).boxed();
            return if !self.bring_back(|_| true) {
                self.deal(&*setup)
            };
        } else if let Some(given_start) = self.slot().given_start() {
            return self.begin_given(given_start, Some(Aid::KnownBoard));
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
