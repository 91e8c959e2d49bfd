//! One game's place in the console: its session, and what has been stored of it.

use super::confetti;
use super::store::StoreRequest;
use super::store::records::Records;
use crate::gfx::SCREEN;
use crate::model::{Millis, Score, earliest};
use crate::play::{Animation, AnySession, AppContext, Phase, Prompter};
use crate::text::Text;
use crate::ui::{Painter, Style};

/// In play time.
const SAVE_EVERY: Millis = 3000;
/// For this long after the end, the key that was being hammered cannot start a new game.
const END_GUARD: Millis = 300;

pub struct GameSlot {
    pub session: Box<dyn AnySession>,
    /// The clock is stopped until the player presses a key.
    waiting: bool,
    /// The play time at the last save.
    saved_at: Option<Millis>,
    archived: Option<Archived>,
    /// As of the last look, so that the first help is noticed.
    was_assisted: bool,
    best: Option<Score>,
    celebration: Animation<{ confetti::LENGTH }>,
}

struct Archived {
    /// On the app's clock.
    at: Millis,
    place: Option<usize>,
}

impl GameSlot {
    /// A game that is under way waits for a key.
    pub fn new(session: Box<dyn AnySession>, records: &Records) -> Self {
        Self {
            waiting: session.phase() == Phase::Running,
            best: records.best(&*session.setup()),
            was_assisted: session.is_assisted(),
            session,
            saved_at: None,
            archived: None,
            celebration: Animation::default(),
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting
    }

    pub fn is_running(&self) -> bool {
        self.session.phase() == Phase::Running
    }

    pub fn is_hidden(&self) -> bool {
        self.waiting && !self.session.is_assisted()
    }

    pub fn is_over(&self) -> bool {
        self.archived.is_some()
    }

    pub fn is_long_over(&self, now: Millis) -> bool {
        self.archived.as_ref().is_some_and(|archived| now >= archived.at + END_GUARD)
    }

    pub fn is_just_over(&self, now: Millis) -> bool {
        self.is_over() && !self.is_long_over(now)
    }

    pub fn proceed(&mut self) {
        self.waiting = false;
    }

    /// Stops the clock and lets go of what is held. Returns the save, if there is play to keep.
    pub fn pause(&mut self) -> Option<StoreRequest> {
        let was_playing = !self.waiting || self.saved_at.is_none();
        self.session.suspend();
        self.waiting = self.is_running();
        (self.waiting && was_playing).then(|| self.save())
    }

    /// For a game that is being replaced.
    pub fn abandon(mut self, records: &Records) -> Vec<StoreRequest> {
        self.session.suspend();
        let archive = self.is_running().then(|| StoreRequest::Archive(self.session.replay()));
        archive.into_iter().chain(self.end_streak(records)).collect()
    }

    /// Giving up a game that counts, or taking help in it, is no way round a loss.
    fn end_streak(&self, records: &Records) -> Option<StoreRequest> {
        let setup = self.session.setup();
        let has_streak = records.board(&*setup).is_some_and(|board| board.streak > 0);
        let counts = !self.was_assisted && self.is_running() && self.session.now() > 0;
        (has_streak && counts).then_some(StoreRequest::EndStreak(setup))
    }

    /// What must be stored before the game's first help is given.
    pub fn note_help(&mut self, records: &Records) -> Vec<StoreRequest> {
        let is_first = self.session.is_assisted() && !self.was_assisted && self.is_running();
        let requests = is_first
            .then(|| [Some(self.save()), self.end_streak(records), Some(StoreRequest::Confirm)]);
        self.was_assisted = self.session.is_assisted();
        requests.into_iter().flatten().flatten().collect()
    }

    pub fn see_records(&mut self, records: &Records) {
        self.best = records.best(&*self.session.setup());
    }

    /// What should be stored after the latest play.
    pub fn settle(&mut self, records: &Records, now: Millis) -> Option<StoreRequest> {
        match self.session.phase() {
            Phase::Ready => None,
            Phase::Running => {
                // An undo can bring a finished game back.
                self.archived = None;
                let due = self.saved_at.is_none_or(|at| self.session.now() >= at + SAVE_EVERY);
                (due && !self.waiting).then(|| self.save())
            }
            Phase::Over(_) | Phase::Full if self.archived.is_some() => None,
            Phase::Over(_) | Phase::Full => {
                let replay = self.session.replay();
                let place = records.place(&*replay.setup(), &replay.header());
                if place == Some(1) {
                    self.celebration.start(now, ());
                }
                (self.archived, self.saved_at) = (Some(Archived { at: now, place }), None);
                Some(StoreRequest::Archive(replay))
            }
        }
    }

    pub fn has_set_record(&self) -> bool {
        self.archived.as_ref().is_some_and(|archived| archived.place == Some(1))
    }

    fn save(&mut self) -> StoreRequest {
        self.saved_at = Some(self.session.now());
        StoreRequest::Save(self.session.replay())
    }

    pub fn deadline(&self, now: Millis) -> Option<Millis> {
        if self.waiting {
            return None;
        }
        let save = Some(SAVE_EVERY).filter(|_| self.is_running());
        let wait = earliest([self.session.quiet_for(), save]);
        earliest([wait.map(|wait| now + wait), self.celebration.next_frame(now)])
    }

    pub fn draw(&self, painter: &mut Painter, keys: &dyn Prompter, now: Millis) {
        let place = self.archived.as_ref().and_then(|archived| archived.place);
        let app = AppContext {
            keys,
            best: self.best,
            place,
            paused: self.waiting,
            coached: self.session.is_coached(),
        };
        self.session.draw(painter, app);
        if let Some(age) = self.celebration.age(now).filter(|_| painter.look.flashes) {
            confetti::draw(painter, age);
        }
    }

    /// Says why the game does not answer as usual.
    pub fn draw_status(&self, painter: &mut Painter) {
        let (title, advice) = match self.session.phase() {
            Phase::Full => (Text("app.full"), Text("app.full-advice")),
            _ if self.waiting => (Text("app.paused"), Text("app.any-key")),
            _ => return,
        };
        let room = match self.session.focus() {
            Some(focus) if focus.y > SCREEN.centre().y => SCREEN.band(0, 70),
            Some(_) => SCREEN.below(SCREEN.h - 70),
            None => SCREEN,
        };
        let card = room.centred(painter.width(advice).max(100) + 24, 50);
        painter.card(card);
        painter.text(card.band(4, 26).inset(4, 0), Style::GOLD.large().centred(), title);
        painter.text(card.band(31, 13), Style::BODY.centred(), advice);
    }
}
