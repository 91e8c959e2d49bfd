//! One game's place in the console: its session, and what has been stored of it.

use std::sync::Arc;

use super::confetti;
use super::countdown::{BEAT, BEAT_FOR_TWO, BEEP, Countdown};
use super::store::records::Records;
use super::store::{ReplayName, StoreRequest};
use crate::games::GameId;
use crate::gfx::SCREEN;
use crate::model::{Day, Millis, Score, Track, Verdict, earliest};
use crate::play::{
    Animation, AnyReplay, AnySession, AppContext, Caption, Card, Output, Pace, Phase, Prompter,
};
use crate::text::{Message, Text};
use crate::ui::Painter;

/// In play time. A browser's database takes a moment longer to have it.
const SAVE_EVERY: Millis = if cfg!(target_family = "wasm") { 2500 } else { 3000 };
/// For this long after the end, the key that was being hammered cannot start a new game.
const END_GUARD: Millis = 300;

/// From the end of a match to its winner's screen, which lets the last round be seen.
const WINNER_DELAY: Millis = 1800;

pub struct GameSlot {
    pub session: Box<dyn AnySession>,
    /// The clock is stopped until the player presses a key.
    waiting: bool,
    pub countdown: Option<Countdown>,
    /// The play time at the last save.
    saved_at: Option<Millis>,
    archived: Option<Archived>,
    /// As of the last look, so that the first help is noticed.
    was_assisted: bool,
    best: Option<Score>,
    /// The replay of that best, and whether its track has been asked for.
    best_run: Option<ReplayName>,
    follows_best_run: bool,
    /// If it is a day's challenge.
    pub day: Option<Day>,
    pub given_start: Option<GivenStart>,
    celebration: Animation<{ confetti::LENGTH }>,
}

/// A start that was given and not dealt, which a restart gives again.
#[derive(Clone)]
pub struct GivenStart {
    pub replay: Arc<dyn AnyReplay>,
    pub has_ghost: bool,
}

struct Archived {
    /// On the app's clock.
    at: Millis,
    place: Option<usize>,
    /// After a win over an opponent.
    next: Option<&'static Card>,
    /// It has decided a match, whose winner is still to be shown.
    awaits_winner: bool,
}

fn best_run(session: &dyn AnySession, records: &Records) -> Option<ReplayName> {
    let setup =
        Some(session.setup()).filter(|setup| setup.shows_pace() && !session.is_assisted())?;
    Some(records.board(&*setup)?.best.first()?.replay.clone())
}

impl GameSlot {
    /// A game that is under way waits for a key.
    pub fn new(session: Box<dyn AnySession>, records: &Records) -> Self {
        Self {
            waiting: session.phase() == Phase::Running,
            best: records.best(&*session.setup()),
            best_run: best_run(&*session, records),
            follows_best_run: false,
            day: GameId::known(session.setup().game())
                .any()
                .day_of(&*session.setup(), session.seed()),
            given_start: None,
            was_assisted: session.is_assisted(),
            session,
            countdown: None,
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
        (self.waiting, self.countdown) = (false, None);
    }

    pub fn count_down(&mut self, out: &mut Output) {
        self.countdown =
            Some(Countdown::new(if self.session.is_paired() { BEAT_FOR_TWO } else { BEAT }));
        out.cues.push(BEEP);
    }

    pub fn pass(&mut self, elapsed: Millis, out: &mut Output) {
        match &mut self.countdown {
            Some(countdown) => out.cues.extend(countdown.pass(elapsed)),
            None if self.waiting => {}
            None => self.session.pass(elapsed, out),
        }
        if let Some(countdown) = self.countdown.take_if(|countdown| countdown.number() == 0) {
            self.waiting = false;
            self.session.start();
            countdown.gestures().for_each(|gesture| self.session.handle(gesture, out));
            self.session.pass(0, out);
        }
    }

    /// Stops the clock and lets go of what is held. Returns the save, if there is play to keep.
    pub fn pause(&mut self) -> Option<StoreRequest> {
        let was_playing = !self.waiting || self.saved_at.is_none();
        self.session.suspend();
        (self.waiting, self.countdown) = (self.is_running(), None);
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
        let counts = !self.was_assisted && self.is_under_way();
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

    /// A finished game is set against the best from before it.
    pub fn see_records(&mut self, records: &Records) {
        if !self.is_over() {
            self.best = records.best(&*self.session.setup());
            let run = best_run(&*self.session, records);
            self.follows_best_run &= run == self.best_run;
            self.best_run = run;
        }
    }

    /// Follows the setting. Returns what must be asked of the store for that.
    pub fn follow_best_run(&mut self, is_wanted: bool) -> Option<StoreRequest> {
        let is_new = std::mem::replace(&mut self.follows_best_run, is_wanted) != is_wanted;
        if is_new {
            self.session.set_best_run(None);
        }
        self.best_run.as_ref().filter(|_| is_new && is_wanted).cloned().map(StoreRequest::ReadTrack)
    }

    pub fn see_track(&mut self, name: &ReplayName, track: &Track) {
        if self.follows_best_run && self.best_run.as_ref() == Some(name) {
            self.session.set_best_run(Some(track.clone()));
        }
    }

    /// A daily that comes back from its save is still one.
    pub fn given_start(&self) -> Option<GivenStart> {
        self.given_start.clone().or_else(|| {
            self.day.map(|_| GivenStart { replay: self.session.replay(), has_ghost: false })
        })
    }

    /// Whether a person has played something that would be a pity to lose.
    pub fn is_under_way(&self) -> bool {
        self.is_running() && self.session.now() > 0
    }

    /// One that has begun and is not decided.
    pub fn holds_a_match(&self) -> bool {
        self.session.scoreboard().is_some_and(|it| {
            it.winner().is_none() && (it.round.number > 1 || self.session.phase() != Phase::Ready)
        })
    }

    /// When the winner of the match is to be shown, until that has been done.
    pub fn winner_due_at(&self) -> Option<Millis> {
        self.archived.as_ref().filter(|it| it.awaits_winner).map(|it| it.at + WINNER_DELAY)
    }

    pub fn note_winner_shown(&mut self) {
        self.archived.iter_mut().for_each(|it| it.awaits_winner = false);
    }

    /// A first game is a record however badly it goes.
    pub fn has_real_record(&self) -> bool {
        self.has_set_record()
            && (self.best.is_some()
                || matches!(self.session.phase(), Phase::Over(ending) if ending.verdict() == Verdict::Won))
    }

    /// What kind of game it is, where that is not the usual kind.
    fn occasion(&self) -> Option<Text> {
        Some(Text(match (&self.given_start, self.day) {
            (Some(GivenStart { has_ghost: true, .. }), _) => "race.race",
            (_, Some(_)) if self.session.is_assisted() => "daily.no-count",
            (_, Some(_)) => "daily.title",
            (Some(_), None) => "share.given",
            (None, None) => return None,
        }))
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
                if place == Some(1) && self.session.scoreboard().is_none() {
                    self.celebration.start(now, ());
                }
                let has_won = replay.header().outcome == Some(Verdict::Won)
                    && !self.session.is_coached()
                    && self.session.scoreboard().is_none();
                let awaits_winner =
                    self.session.scoreboard().is_some_and(|it| it.winner().is_some());
                let next = Card::opponents_from(
                    GameId::of(&*replay).any().cards(),
                    &replay.header().setup,
                )
                .nth(1)
                .filter(|_| has_won);
                (self.archived, self.saved_at) =
                    (Some(Archived { at: now, place, next, awaits_winner }), None);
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
        if self.waiting || self.countdown.is_some() {
            return self.countdown.as_ref().map(|countdown| now + countdown.until_next());
        }
        let save = Some(SAVE_EVERY).filter(|_| self.is_running());
        let wait = earliest([self.session.quiet_for(), save]);
        earliest([
            wait.map(|wait| now + wait),
            self.celebration.next_frame(now),
            self.winner_due_at(),
        ])
    }

    pub fn next_opponent(&self) -> Option<&'static Card> {
        self.archived.as_ref()?.next
    }

    pub fn draw(
        &self,
        painter: &mut Painter,
        keys: &dyn Prompter,
        notice: Option<Caption>,
        now: Millis,
    ) {
        let number = self.countdown.as_ref().map(Countdown::number);
        let [start, go_on] = if keys.is_touch() {
            ["touch.start", "touch.go-on"]
        } else {
            ["game.start", "app.any-key"]
        }
        .map(Text);
        let round =
            self.session.scoreboard().filter(|_| self.session.now() == 0).map(|it| it.round.number);
        let round = round.map(|number| Message::new(Text("match.round"), &[&number]));
        let status = match (&number, self.session.phase()) {
            (_, Phase::Full) => Some(Caption::titled(&Text("app.full"), &Text("app.full-advice"))),
            (Some(number), _) if let Some(round) = &round => Some(Caption::titled(number, round)),
            (Some(number), _) => Some(Caption::titled(number, &Text("app.get-ready"))),
            (_, Phase::Ready)
                if let Some(round) =
                    round.as_ref().filter(|_| self.session.pace() > Pace::Calm) =>
            {
                Some(Caption::titled(round, &start))
            }
            _ if self.waiting && self.session.now() == 0 => {
                Some(Caption::titled(&Text("app.ready"), &start))
            }
            _ => self.waiting.then(|| Caption::titled(&Text("app.paused"), &go_on)),
        };
        let app = AppContext {
            keys,
            best: self.best,
            place: self.archived.as_ref().and_then(|archived| archived.place),
            paused: self.waiting,
            coached: self.session.is_coached(),
            status,
            is_counting: number.is_some(),
            notice,
            next: self.next_opponent(),
            occasion: self.occasion(),
            room: SCREEN,
        };
        self.session.draw(painter, app);

        if let Some(age) = self.celebration.age(now).filter(|_| painter.look.flashes) {
            confetti::draw(painter, age);
        }
    }
}
