//! The rules of Tetris: one or two boards, and the mode's goal.

mod action;
mod board;
pub mod classic;
pub mod fumen;
mod habits;
mod matrix;
mod modern;
mod piece;
mod position;
mod practice;
mod queue;
mod route;
mod scoring;
mod setup;
#[cfg(test)]
pub mod tests;

pub use action::{Action, Button, Stroke};
pub use board::{Board, Mechanics};
pub use habits::Habits;
pub use matrix::{EMPTY_ROW, Fill, Matrix, Row, VISIBLE, WIDTH};
pub use piece::{Bag, Block, Facing, Piece, Shape, Turn};
pub use position::{BoardEvent, GARBAGE_A_PIECE, Lock, PREVIEWS, Position, Tally};
use practice::Practice;
pub use queue::Queue;
pub use route::{Step, finesse, route};
pub use scoring::{Clear, Spin, Streak};
use serde::{Deserialize, Serialize};
pub use setup::*;

use crate::model::{
    Controller, Events, Facts, Measure, Millis, Outcome, Played, Player, Progress, Rules, Side,
    Strength, Switch, Verdict, earliest, facts, mean,
};

/// In Versus no bot presses a key sooner than this after it is asked, which gives it time to think.
pub const REACTION: Millis = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    In(Side, BoardEvent),
    /// A piece was taken back for a finesse fault. This is where it had landed.
    Retried(Piece),
    Edited,
    Ended(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("that cannot be done now")]
    Blocked,
}

/// What one side sees.
#[derive(Serialize, Deserialize)]
pub struct Observation {
    pub setup: TetrisSetup,
    pub side: Side,
    pub board: Board,
    pub now: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tetris {
    pub setup: TetrisSetup,
    /// By [`Side`].
    pub boards: Vec<Board>,
    pub practice: Practice,
    pub habits: Habits,
    /// By side: how often its board has changed.
    turns: [u64; 2],
    /// By side: what the handicap has left of a row, in quarters.
    unsent: [u32; 2],
    progress: Progress,
}

#[derive(Serialize)]
pub struct Report {
    #[serde(flatten)]
    tally: Tally,
    pieces_per_second: Option<f64>,
}

impl Tetris {
    pub fn position(&self) -> &Position {
        &self.boards[0].position
    }

    /// Over a second at least, so that the first piece makes no wild figure.
    pub fn rate(count: u32, time: Millis) -> f64 {
        f64::from(count) * 1000.0 / time.max(1000) as f64
    }

    /// Tells what has happened in one board, and draws the consequences.
    fn follow(&mut self, side: Side, log: Vec<BoardEvent>, events: &mut Events<Self>) {
        let (progress, topped_out) = (self.progress, log.contains(&BoardEvent::ToppedOut));
        let mut tell = |what| progress.tell(what, events);
        for event in log {
            if let (Side::First, BoardEvent::Locked(lock)) = (side, event) {
                self.habits.note(lock, &self.boards[0].position.matrix);
            }
            match (event, &mut self.boards[..]) {
                (
                    BoardEvent::Locked(lock),
                    [Board { position, mechanics: Mechanics::Modern(modern) }],
                ) if lock.faults > 0
                    && self.setup.mode == Mode::Practice
                    && self.setup.retry_faults == Switch::On =>
                {
                    self.practice.retry(modern, position);
                    return tell(Event::Retried(lock.piece));
                }
                (BoardEvent::Locked(lock), [player, opponent]) => {
                    let unsent = &mut self.unsent[side as usize];
                    let quarters = *unsent + lock.sent * self.setup.handicap.quarters(side);
                    *unsent = quarters % 4;
                    if side == Side::First { opponent } else { player }
                        .position
                        .receive(quarters / 4, progress.now);
                }
                (BoardEvent::Spawned, [board])
                    if self.setup.mode == Mode::Practice && !topped_out =>
                {
                    self.practice.remember(&board.position)
                }
                _ => {}
            }
            self.turns[side as usize] += u64::from(matches!(event, BoardEvent::Spawned));
            tell(Event::In(side, event));
        }
        if let Some(outcome) = self.outcome(topped_out.then_some(side)) {
            self.end(outcome, events);
        }
    }

    /// Reaching the goal comes before a top out at the same moment.
    fn outcome(&self, topped_out: Option<Side>) -> Option<Outcome> {
        let (setup, position) = (&self.setup, self.position());
        let reached = setup.goal_lines().is_some_and(|goal| position.tally.lines >= goal)
            || setup.time_limit().is_some_and(|limit| self.progress.now >= limit)
            || (setup.mode == Mode::Dig && position.rows_to_dig() == 0);
        match topped_out {
            _ if reached => Some(Outcome::Won(Side::First)),
            Some(side) => Some(Outcome::lost_by(side, self.boards.len())),
            None => setup
                .piece_cap
                .is_some_and(|cap| position.tally.pieces >= cap)
                .then_some(Outcome::Draw),
        }
    }

    fn end(&mut self, outcome: Outcome, events: &mut Events<Self>) {
        self.boards.iter_mut().for_each(Board::release_all);
        self.progress.end(outcome, Event::Ended(outcome), events);
    }

    fn edit(&mut self, action: &Action, events: &mut Events<Self>) -> Result<(), Refusal> {
        let (mut log, is_practice) = (Vec::new(), self.setup.mode == Mode::Practice);
        match &mut self.boards[0] {
            Board { position, mechanics: Mechanics::Modern(modern) } if is_practice => {
                self.practice.apply(action, modern, position, &mut log)?
            }
            _ => return Err(Refusal::Blocked),
        }
        self.turns[0] += 1;
        self.progress.ending = None;
        self.progress.tell(Event::Edited, events);
        self.follow(Side::First, log, events);
        Ok(())
    }

    fn pass_to(&mut self, now: Millis, events: &mut Events<Self>) {
        self.progress.now = now;
        for (index, side) in Side::BOTH.into_iter().enumerate().take(self.boards.len()) {
            let mut log = Vec::new();
            self.boards[index].advance(now, &mut log);
            if !self.progress.is_over() {
                self.follow(side, log, events);
            }
        }
    }
}

impl Rules for Tetris {
    type Setup = TetrisSetup;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type Observation = Observation;
    type Report = Report;
    const UNDO: Option<Action> = Some(Action::Undo);
    const REDO: Option<Action> = Some(Action::Redo);
    const ENDS_PLAN: Option<Action> = Some(Action::Key(Stroke::Tap(Button::Drop)));

    /// In Versus both sides get the same pieces and the same holes.
    fn new(setup: &TetrisSetup, seed: u64) -> Self {
        let (mut boards, mut practice) = (vec![Board::new(*setup, seed)], Practice::default());
        match setup.mode {
            Mode::Versus => boards.push(Board::new(setup.for_second(), seed)),
            Mode::Practice => practice.remember(&boards[0].position),
            _ => {}
        }
        Self {
            setup: *setup,
            boards,
            practice,
            habits: Habits::default(),
            turns: [0; 2],
            unsent: [0; 2],
            progress: Progress::default(),
        }
    }

    fn controllers(setup: &TetrisSetup) -> [Option<Controller>; 2] {
        let second = if setup.has_two_people {
            Controller::Person(Player::Two)
        } else {
            Controller::Coach(setup.bot())
        };
        [Some(Controller::OWNER), setup.is(Mode::Versus).then_some(second)]
    }

    fn stand_in(setup: &TetrisSetup) -> Strength {
        setup.coach.filter(|_| setup.is(Mode::Versus)).unwrap_or(Strength::BEST)
    }

    fn second_sides_word(action: &Action) -> Option<&'static str> {
        matches!(action, Action::Key(_)).then_some("rival")
    }

    fn implied_side(&self, action: &Action) -> Side {
        if *action == Action::Forfeit { Side::Second } else { Side::First }
    }

    fn advance(&mut self, now: Millis, events: &mut Events<Self>) {
        while let Some(at) = self.deadline().filter(|&at| at <= now) {
            self.pass_to(at, events);
        }
        // A lost Practice goes on after an undo, with its piece's timers set from then.
        let is_over = self.progress.is_over() && self.position().piece.is_some();
        if !is_over
            && (!self.progress.is_over() || self.setup.mode == Mode::Practice)
            && now > self.progress.now
        {
            self.pass_to(now, events);
        }
    }

    fn apply(
        &mut self,
        side: Side,
        action: &Action,
        events: &mut Events<Self>,
    ) -> Result<(), Refusal> {
        let may_revive =
            self.progress.ending.is_some_and(|ending| ending.verdict() == Verdict::Lost);
        match *action {
            Action::Undo | Action::Page(_) if may_revive => return self.edit(action, events),
            _ if self.progress.is_over() => return Err(Refusal::Over),
            Action::Key(stroke) => {
                let mut log = Vec::new();
                if !self
                    .boards
                    .get_mut(side as usize)
                    .is_some_and(|board| board.strike(stroke, &mut log))
                {
                    return Err(Refusal::Blocked);
                }
                self.habits.keys +=
                    u32::from(side == Side::First && !matches!(stroke, Stroke::Release(_)));
                self.follow(side, log, events);
            }
            Action::Release => self.boards.iter_mut().for_each(Board::release_all),
            Action::Forfeit if self.setup.mode == Mode::Versus => {
                self.end(Outcome::Won(side.other()), events)
            }
            _ => return self.edit(action, events),
        }
        Ok(())
    }

    fn deadline(&self) -> Option<Millis> {
        earliest(self.boards.iter().map(Board::deadline).chain([self.setup.time_limit()]))
            .filter(|_| !self.progress.is_over())
    }

    fn patience(&self, asked: Millis) -> Millis {
        asked + REACTION
    }

    fn same_deal(&self) -> Option<Action> {
        self.practice.fumen.clone().map(Action::Load)
    }

    fn is_from_file(&self) -> bool {
        self.practice.fumen.is_some()
    }

    fn format_version(setup: &TetrisSetup) -> u32 {
        let is_released_bot = setup.bot().0.is_multiple_of(2) && setup.bot().0 <= USUAL_BEST.0;
        let is_new_versus = setup.has_two_people
            || setup.handicap != Handicap::Off
            || setup.coach.is_some()
            || !is_released_bot;
        if setup.nes_timing == Switch::On || setup.is(Mode::Versus) && is_new_versus {
            2
        } else {
            1
        }
    }

    fn action_version(action: &Action) -> u32 {
        if matches!(action, Action::Key(Stroke::Charged(_))) { 2 } else { 1 }
    }

    fn release(&self) -> Option<Action> {
        self.boards.iter().any(Board::holds_keys).then_some(Action::Release)
    }

    fn turn(&self, side: Side) -> Option<u64> {
        self.boards.get(side as usize)?.position.piece?;
        (!self.progress.is_over()).then(|| self.turns[side as usize])
    }

    fn observe(&self, side: Side) -> Observation {
        let setup = if side == Side::First { self.setup } else { self.setup.for_second() };
        Observation {
            setup,
            side,
            board: self.boards[side as usize].as_seen(),
            now: self.progress.now,
        }
    }

    fn progress(&self) -> Progress {
        self.progress
    }

    fn score(&self) -> Option<u64> {
        match Self::measure(&self.setup) {
            _ if self.setup.mode == Mode::Practice || self.setup.has_two_people => None,
            Measure::Time => self
                .progress
                .ending
                .filter(|ending| ending.verdict() == Verdict::Won)
                .map(|ending| ending.at),
            _ => Some(self.position().tally.score).filter(|&score| score > 0),
        }
    }

    fn measure(setup: &TetrisSetup) -> Measure {
        if matches!(setup.mode, Mode::Sprint | Mode::Dig | Mode::Versus) {
            Measure::Time
        } else {
            Measure::Points
        }
    }

    fn report(&self) -> Report {
        let (tally, seconds) = (self.position().tally, self.clock() as f64 / 1000.0);
        Report {
            tally,
            pieces_per_second: (seconds > 0.0).then(|| f64::from(tally.pieces) / seconds),
        }
    }

    fn summary(games: &[Played<Report>]) -> Facts {
        #[derive(Serialize)]
        struct Summary {
            mean_lines: Option<f64>,
            mean_pieces: Option<f64>,
            attack_per_piece: Option<f64>,
            mean_score: Option<f64>,
        }
        let mean_of = |figure: fn(&Tally) -> u32| {
            mean(games.iter().map(|game| figure(&game.report.tally).into()))
        };
        let mean_pieces = mean_of(|game| game.pieces);
        let attack_per_piece =
            mean_of(|game| game.attack).zip(mean_pieces).map(|(sent, pieces)| sent / pieces);
        let mean_score = mean(games.iter().map(|game| game.report.tally.score as f64));
        facts(Summary {
            mean_lines: mean_of(|game| game.lines),
            mean_pieces,
            attack_per_piece,
            mean_score,
        })
    }
}
