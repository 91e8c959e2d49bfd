//! Starting a daily, a race or a board from outside. The game in progress waits meanwhile.

use std::sync::Arc;

use super::slot::{GameSlot, GivenStart};
use super::starting::with_tastes;
use super::state::{State, WaitingGame};
use super::store::StoreRequest;
use crate::games::GameId;
use crate::model::{Aid, ReplayHeader};
use crate::play::AnyReplay;
use crate::text::Text;

/// Of one game. An older one goes to the replays.
const MOST_WAITING: usize = 5;

impl State {
    /// The current game's, the latest first, by their places.
    fn waiting_here(&self) -> impl Iterator<Item = usize> {
        (0..self.waiting.len())
            .rev()
            .filter(|&place| GameId::of(&*self.waiting[place].stored) == self.game)
    }

    pub fn has_waiting(&self) -> bool {
        self.waiting_here().next().is_some()
    }

    /// Leaves the current game's slot with nothing to lose.
    pub fn set_aside(&mut self) {
        if self.slot().is_over() && self.slot().holds_a_match() {
            self.restart_round();
        }
        if !self.slot().is_under_way() && !self.slot().holds_a_match() {
            return;
        }
        let fresh = GameSlot::new(self.settings.setup(self.game).start(0, None), &self.records);
        let mut slot = std::mem::replace(self.slot_mut().0, fresh);
        slot.pause();
        let stored = slot.session.replay();
        self.store([StoreRequest::SetAside(Arc::clone(&stored))]);
        self.waiting.push(WaitingGame { slot, stored });
        self.notices.post(Text("app.set-aside").into());
        let oldest = self.waiting_here().nth(MOST_WAITING);
        let shelved = oldest.map(|place| StoreRequest::Shelve(self.waiting.remove(place).stored));
        self.store(shelved);
    }

    /// Before a game that would replace it.
    pub fn keep_match(&mut self) {
        if self.slot().holds_a_match() {
            self.set_aside();
        }
    }

    /// Swaps the current game for the latest waiting one that is `wanted`. Returns whether there was one.
    pub fn bring_back(&mut self, wanted: impl Fn(&GameSlot) -> bool) -> bool {
        let Some(place) = self.waiting_here().find(|&place| wanted(&self.waiting[place].slot))
        else {
            return false;
        };
        let WaitingGame { mut slot, stored } = self.waiting.remove(place);
        self.set_aside();
        self.notices.withdraw(Text("app.set-aside"));
        slot.see_records(&self.records);
        *self.slot_mut().0 = slot;
        self.store([StoreRequest::BringBack(stored)]);
        true
    }

    /// Whoever looks at the deal of a game in progress, or plays it twice, knows what is to come.
    pub fn note_seen(&mut self, replay: &dyn AnyReplay) {
        let ReplayHeader { game, seed, .. } = replay.header();
        let slots = self.slots.iter_mut().chain(self.waiting.iter_mut().map(|it| &mut it.slot));
        for slot in slots.filter(|slot| {
            !slot.is_over() && slot.session.seed() == seed && slot.session.setup().game() == game
        }) {
            slot.session.add_aid(Aid::KnownBoard);
        }
    }

    /// The position of a game in progress opens on the study board, whose analysis is help.
    pub fn note_pasted(&mut self, text: &str) {
        for slot in self.slots.iter_mut().filter(|slot| slot.is_running()) {
            if slot
                .session
                .replay()
                .as_text()
                .is_some_and(|own| own.split_whitespace().eq(text.split_whitespace()))
            {
                slot.session.add_aid(Aid::Hint);
            }
        }
    }

    /// A board, a maze or a challenge.
    pub fn take_up(&mut self, replay: Arc<dyn AnyReplay>) {
        // One that is only a setup gives nothing away.
        if replay.header().aids.is_empty() {
            self.game_makes_way(&*replay);
            let setup = with_tastes(&*replay.setup(), self.settings.setup(self.game), [])
                .unwrap_or_else(|_| replay.setup());
            return self.deal(&*setup);
        }
        self.start_given(GivenStart { replay, has_ghost: false }, Some(Aid::KnownBoard));
    }

    pub fn start_given(&mut self, given_start: GivenStart, aid: Option<Aid>) {
        self.note_seen(&*given_start.replay);
        self.game_makes_way(&*given_start.replay);
        self.begin_given(given_start, aid);
    }

    /// Pauses the game on screen, goes to that of `replay`, and clears its slot.
    pub fn game_makes_way(&mut self, replay: &dyn AnyReplay) {
        self.pause();
        self.game = GameId::of(replay);
        self.set_aside();
    }

    pub fn begin_given(&mut self, given_start: GivenStart, aid: Option<Aid>) {
        let own = self.settings.setup(self.game);
        self.begin(if given_start.has_ghost {
            given_start.replay.race(own)
        } else {
            given_start.replay.again(own, aid)
        });
        self.slot_mut().0.given_start = Some(given_start);
    }
}
