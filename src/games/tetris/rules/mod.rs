//! The rules of modern Tetris, as a marathon.

mod matrix;
mod piece;
mod scoring;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

pub use matrix::{HEIGHT, Matrix, Spin, VISIBLE, WIDTH};
pub use piece::{Block, Piece, Shape, Turn};
pub use scoring::Clear;
use serde::Serialize;
use strum::VariantArray;

use self::scoring::Streak;
use crate::engine::rules::{
    Ending, Events, Facts, Measure, Outcome, Played, Rules, Side, facts, mean,
};
use crate::engine::setup::{Setup, SetupOption, number_option};
use crate::engine::{Millis, Random, Timed, earliest};
use crate::text::Text;

pub const GOAL: u32 = 150;
pub const PREVIEWS: usize = 5;
const LOCK_DELAY: Millis = 500;
const LOCK_RESETS: u8 = 15;
const SHIFT_DELAY: Millis = 167;
const SHIFT_REPEAT: Millis = 33;
const SOFT_DROP_FACTOR: u64 = 20;
/// Microseconds a row at level n + 1: (0.8 - 0.007 n)^n seconds, down to 20 rows a frame.
const GRAVITY: [u64; 19] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152,
    42_976, 28_218, 18_153, 11_439, 7059, 4264, 2520, 1457, 833,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TetrisSetup {
    level: u8,
}

impl Default for TetrisSetup {
    fn default() -> Self {
        Self { level: 1 }
    }
}

impl Setup for TetrisSetup {
    const OPTIONS: &'static [SetupOption<Self>] = &[
        number_option!(level, 1..=20, by 1, "level", Text("setup.level"), "The level to start at, 1 to 20"),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    #[strum(serialize = "+left")]
    PressLeft,
    #[strum(serialize = "-left")]
    ReleaseLeft,
    #[strum(serialize = "+right")]
    PressRight,
    #[strum(serialize = "-right")]
    ReleaseRight,
    #[strum(serialize = "+down")]
    PressDown,
    #[strum(serialize = "-down")]
    ReleaseDown,
    Clockwise,
    Counter,
    Drop,
    Hold,
    /// Lets go of every key.
    Release,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Shifted,
    Turned,
    Held,
    /// `fell` rows by a hard drop. `rows` has a bit for each row that it filled.
    Locked {
        piece: Piece,
        fell: i8,
        rows: u64,
        clear: Clear,
    },
    LevelUp,
    Ended(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("the piece cannot do that now")]
    Blocked,
}

/// What a player sees.
pub struct Field {
    pub matrix: Matrix,
    pub piece: Piece,
    pub next: Vec<Shape>,
    /// The piece that a hold would bring in, if a hold is allowed.
    pub spare: Option<Shape>,
    pub micros_a_row: u64,
}

/// The piece in play, and its timers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Falling {
    piece: Piece,
    spin: Spin,
    /// Microseconds towards the next row.
    fallen: u64,
    lowest_row: i8,
    /// Moves since it first touched down at its lowest row; `None` until then.
    resets: Option<u8>,
    locks_at: Option<Millis>,
}

/// A sideways key that is down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Shift {
    dx: i8,
    next_at: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tetris {
    setup: TetrisSetup,
    random: Random,
    pub matrix: Matrix,
    pub queue: VecDeque<Shape>,
    pub held: Option<Shape>,
    pub may_hold: bool,
    falling: Falling,
    /// In the order of their presses. The last one acts.
    shifts: Vec<Shift>,
    soft_drop: bool,
    streak: Streak,
    pub report: Report,
    now: Millis,
    ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Report {
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    pub attack: u32,
}

impl Falling {
    fn new(piece: Piece) -> Self {
        Self {
            piece,
            spin: Spin::None,
            fallen: 0,
            lowest_row: piece.lowest_row(),
            resets: None,
            locks_at: None,
        }
    }
}

impl Tetris {
    pub fn piece(&self) -> Piece {
        self.falling.piece
    }

    pub fn level(&self) -> u32 {
        u32::from(self.setup.level) + self.report.lines.min(GOAL - 1) / 10
    }

    fn micros_a_row(&self) -> u64 {
        let gravity = GRAVITY[(self.level() as usize).min(GRAVITY.len()) - 1];
        if self.soft_drop { gravity / SOFT_DROP_FACTOR } else { gravity }
    }

    fn next_shape(&mut self) -> Shape {
        if self.queue.len() <= PREVIEWS {
            let mut bag = Shape::VARIANTS.to_vec();
            self.random.shuffle(&mut bag);
            self.queue.extend(bag);
        }
        self.queue.pop_front().expect("a bag was just added")
    }

    fn spawn(&mut self, shape: Shape, events: &mut Events<Self>) {
        let piece = self.matrix.spawned(shape);
        self.falling = Falling::new(piece.unwrap_or(Piece::spawned(shape)));
        match piece {
            Some(piece) => self.place(piece, Spin::None, false, events),
            None => self.end(Outcome::Lost, events),
        }
    }

    /// Puts the piece somewhere, and keeps its lock timer.
    fn place(&mut self, piece: Piece, spin: Spin, by_player: bool, events: &mut Events<Self>) {
        let falling = &mut self.falling;
        (falling.piece, falling.spin, falling.locks_at) = (piece, spin, None);
        falling.resets = falling.resets.map(|resets| resets.saturating_add(by_player.into()));
        if piece.lowest_row() < falling.lowest_row {
            (falling.lowest_row, falling.resets) = (piece.lowest_row(), None);
        }
        if self.matrix.moved(piece, 0, -1).is_none() {
            (falling.fallen, falling.locks_at) = (0, Some(self.now + LOCK_DELAY));
            if *falling.resets.get_or_insert(0) >= LOCK_RESETS {
                self.lock(0, events);
            }
        }
    }

    fn shift(&mut self, dx: i8, events: &mut Events<Self>) {
        if let Some(piece) = self.matrix.moved(self.piece(), dx, 0) {
            self.tell(Event::Shifted, events);
            self.place(piece, Spin::None, true, events);
        }
    }

    fn fall(&mut self, events: &mut Events<Self>) {
        if let Some(piece) = self.matrix.moved(self.piece(), 0, -1) {
            self.report.score += u64::from(self.soft_drop);
            self.place(piece, Spin::None, false, events);
        }
    }

    fn turn_piece(&mut self, turn: Turn, events: &mut Events<Self>) -> Result<(), Refusal> {
        let (piece, spin) = self.matrix.turned(self.piece(), turn).ok_or(Refusal::Blocked)?;
        self.tell(Event::Turned, events);
        self.place(piece, spin, true, events);
        Ok(())
    }

    fn hard_drop(&mut self, events: &mut Events<Self>) {
        let landed = self.matrix.dropped(self.piece());
        let fell = self.piece().centre.y - landed.centre.y;
        if fell > 0 {
            self.falling = Falling::new(landed);
        }
        self.report.score += 2 * fell as u64;
        self.lock(fell, events);
    }

    fn lock(&mut self, fell: i8, events: &mut Events<Self>) {
        let (Falling { piece, spin, .. }, level) = (self.falling, self.level());
        let rows = self.matrix.lock(piece);
        let clear = self.streak.record(rows.count_ones() as usize, spin, self.matrix.is_empty());
        self.report.score += clear.points() * u64::from(level);
        self.report.lines += rows.count_ones();
        self.report.attack += clear.attack();
        self.report.pieces += 1;
        self.tell(Event::Locked { piece, fell, rows, clear }, events);
        if self.report.lines >= GOAL {
            return self.end(Outcome::Won, events);
        } else if piece.lowest_row() >= VISIBLE {
            return self.end(Outcome::Lost, events);
        } else if self.level() > level {
            self.tell(Event::LevelUp, events);
        }
        self.may_hold = true;
        let next = self.next_shape();
        self.spawn(next, events);
    }

    fn hold(&mut self, events: &mut Events<Self>) -> Result<(), Refusal> {
        if !std::mem::take(&mut self.may_hold) {
            return Err(Refusal::Blocked);
        }
        let next = self.held.replace(self.piece().shape).unwrap_or_else(|| self.next_shape());
        self.tell(Event::Held, events);
        self.spawn(next, events);
        Ok(())
    }

    fn press_sideways(&mut self, dx: i8, events: &mut Events<Self>) {
        self.shifts.retain(|shift| shift.dx != dx);
        self.shifts.push(Shift { dx, next_at: self.now + SHIFT_DELAY });
        self.shift(dx, events);
    }

    /// The other key, if it is down, takes over with the charge that it has.
    fn release_sideways(&mut self, dx: i8) -> Result<(), Refusal> {
        let index = self.shifts.iter().position(|shift| shift.dx == dx).ok_or(Refusal::Blocked)?;
        self.shifts.remove(index);
        for other in self.shifts.iter_mut().filter(|other| other.next_at <= self.now) {
            other.next_at = self.now + SHIFT_REPEAT;
        }
        Ok(())
    }

    fn elapse(&mut self, to: Millis) {
        if self.falling.locks_at.is_none() {
            self.falling.fallen += (to - self.now) * 1000;
        }
        self.now = to;
    }

    fn end(&mut self, outcome: Outcome, events: &mut Events<Self>) {
        self.ending = Some(Ending { outcome, at: self.now });
        self.tell(Event::Ended(outcome), events);
    }

    fn tell(&self, what: Event, events: &mut Events<Self>) {
        events.push(Timed { at: self.now, what });
    }
}

impl Rules for Tetris {
    type Setup = TetrisSetup;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type Sight = Field;
    type Report = Report;

    fn new(setup: &TetrisSetup, seed: u64) -> Self {
        let mut game = Self {
            setup: *setup,
            random: Random::new(seed),
            matrix: Matrix::default(),
            queue: VecDeque::new(),
            held: None,
            may_hold: true,
            falling: Falling::new(Piece::spawned(Shape::I)),
            shifts: Vec::new(),
            soft_drop: false,
            streak: Streak::default(),
            report: Report::default(),
            now: 0,
            ending: None,
        };
        let first = game.next_shape();
        game.spawn(first, &mut Vec::new());
        game
    }

    fn advance(&mut self, now: Millis, events: &mut Events<Self>) {
        while let Some(at) = self.deadline().filter(|&at| at <= now) {
            self.elapse(at);
            if let Some(shift) = self.shifts.last_mut().filter(|shift| shift.next_at <= at) {
                shift.next_at = at + SHIFT_REPEAT;
                let dx = shift.dx;
                self.shift(dx, events);
            }
            while self.ending.is_none() && self.falling.fallen >= self.micros_a_row() {
                self.falling.fallen -= self.micros_a_row();
                self.fall(events);
            }
            if self.ending.is_none() && self.falling.locks_at.is_some_and(|locks_at| locks_at <= at)
            {
                self.lock(0, events);
            }
        }
        if self.ending.is_none() {
            self.elapse(now);
        }
    }

    fn apply(&mut self, action: &Action, events: &mut Events<Self>) -> Result<(), Refusal> {
        match action {
            _ if self.ending.is_some() => return Err(Refusal::Over),
            Action::PressLeft => self.press_sideways(-1, events),
            Action::PressRight => self.press_sideways(1, events),
            Action::ReleaseLeft => self.release_sideways(-1)?,
            Action::ReleaseRight => self.release_sideways(1)?,
            Action::PressDown => {
                (self.soft_drop, self.falling.fallen) = (true, 0);
                self.fall(events);
            }
            Action::ReleaseDown if self.soft_drop => self.soft_drop = false,
            Action::ReleaseDown => return Err(Refusal::Blocked),
            Action::Clockwise => self.turn_piece(Turn::Clockwise, events)?,
            Action::Counter => self.turn_piece(Turn::Counter, events)?,
            Action::Drop => self.hard_drop(events),
            Action::Hold => self.hold(events)?,
            Action::Release => (self.shifts, self.soft_drop) = (Vec::new(), false),
        }
        Ok(())
    }

    fn deadline(&self) -> Option<Millis> {
        let next_row =
            self.now + (self.micros_a_row().saturating_sub(self.falling.fallen)).div_ceil(1000);
        let shift = self.shifts.last().map(|shift| shift.next_at);
        earliest([shift, self.falling.locks_at.or(Some(next_row))])
            .filter(|_| self.ending.is_none())
    }

    fn release(&self) -> Option<Action> {
        (self.ending.is_none() && (self.soft_drop || !self.shifts.is_empty()))
            .then_some(Action::Release)
    }

    fn turn(&self, side: Side) -> Option<u64> {
        (side == Side::Player && self.ending.is_none()).then_some(self.report.pieces.into())
    }

    fn sight(&self, _: Side) -> Field {
        Field {
            matrix: self.matrix.clone(),
            piece: self.piece(),
            next: self.queue.iter().copied().take(PREVIEWS).collect(),
            spare: self.may_hold.then(|| self.held.unwrap_or(self.queue[0])),
            micros_a_row: self.micros_a_row(),
        }
    }

    fn ending(&self) -> Option<Ending> {
        self.ending
    }

    fn clock(&self) -> Millis {
        self.now
    }

    fn score(&self) -> Option<u64> {
        Some(self.report.score).filter(|&score| score > 0)
    }

    fn measure(_: &TetrisSetup) -> Measure {
        Measure::Points
    }

    fn report(&self) -> Report {
        self.report
    }

    fn summary(games: &[Played<Report>]) -> Facts {
        #[derive(Serialize)]
        struct Summary {
            mean_lines: Option<f64>,
            attack_per_piece: Option<f64>,
        }
        let mean_of =
            |figure: fn(&Report) -> u32| mean(games.iter().map(|game| figure(&game.report).into()));
        let attack_per_piece = mean_of(|game| game.attack)
            .zip(mean_of(|game| game.pieces))
            .map(|(sent, pieces)| sent / pieces);
        facts(Summary { mean_lines: mean_of(|game| game.lines), attack_per_piece })
    }
}
