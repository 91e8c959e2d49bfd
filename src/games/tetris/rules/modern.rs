//! How a piece is handled, falls and locks under modern rules.

use serde::{Deserialize, Serialize};

use super::action::Button;
use super::matrix::VISIBLE;
use super::piece::{Piece, Shape, Turn};
use super::position::{BoardEvent, Lock, Position};
use super::route::faults;
use super::scoring::Spin;
use super::{Handling, Mode, TetrisSetup};
use crate::model::{Millis, Switch, earliest};

const LOCK_DELAY: Millis = 500;
const LOCK_RESETS: u8 = 15;
/// After a clear in Marathon, where the speed calls for a breath. The other modes never wait.
const CLEAR_DELAY: Millis = 180;
/// Microseconds a row at level n + 1: (0.8 - 0.007 n)^n seconds, down to 20 rows a frame.
pub const GRAVITY: [u64; 19] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152,
    42_976, 28_218, 18_153, 11_439, 7059, 4264, 2520, 1457, 833,
];

/// The timers of the piece in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Falling {
    spin: Spin,
    /// Microseconds towards the next row.
    fallen: u64,
    lowest_row: i8,
    /// Moves since it first touched down at its lowest row; `None` until then.
    resets: Option<u8>,
    locks_at: Option<Millis>,
    presses: u32,
}

const FRESH: Falling = Falling {
    spin: Spin::None,
    fallen: 0,
    lowest_row: i8::MAX,
    resets: None,
    locks_at: None,
    presses: 0,
};

/// A sideways key that is down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Shift {
    dx: i8,
    next_at: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Modern {
    setup: TetrisSetup,
    now: Millis,
    falling: Falling,
    /// In the order of their presses. The last one acts.
    shifts: Vec<Shift>,
    /// The other keys that are down, and those tapped since the last piece locked.
    down: Vec<Button>,
    tapped: Vec<Button>,
    spawns_at: Option<Millis>,
    drops_from: Millis,
}

type Log = Vec<BoardEvent>;

impl Modern {
    pub fn new(setup: TetrisSetup) -> Self {
        let (shifts, down, tapped) = Default::default();
        Self { setup, now: 0, falling: FRESH, shifts, down, tapped, spawns_at: None, drops_from: 0 }
    }

    fn handling(&self) -> Handling {
        self.setup.handling
    }

    pub fn level(&self, position: &Position) -> u32 {
        let lines =
            position.tally.lines.min(self.setup.goal_lines().map_or(u32::MAX, |goal| goal - 1));
        if self.setup.mode == Mode::Marathon {
            u32::from(self.setup.level()) + lines / 10
        } else {
            1
        }
    }

    /// With gravity off, a piece neither falls nor locks by itself.
    fn has_gravity(&self) -> bool {
        self.setup.mode != Mode::Practice || self.setup.gravity == Switch::On
    }

    fn is_soft_dropping(&self) -> bool {
        self.down.contains(&Button::Down)
    }

    /// `None` while the piece is not falling.
    fn micros_a_row(&self, position: &Position) -> Option<u64> {
        position.matrix.moved(position.piece?, 0, -1)?;
        let gravity = GRAVITY[(self.level(position) as usize).min(GRAVITY.len()) - 1];
        match self.handling().soft_drop.filter(|_| self.is_soft_dropping()) {
            Some(factor) => Some(gravity / u64::from(factor)),
            None => self.has_gravity().then_some(gravity),
        }
    }

    /// Repeats that move nothing need no deadline. Only their beat is kept.
    fn is_pushing_in_vain(&self, position: &Position) -> bool {
        let is_blocked = |shift: &Shift| {
            position.piece.and_then(|piece| position.matrix.moved(piece, shift.dx, 0)).is_none()
        };
        let next = self.shifts.last().filter(|shift| shift.next_at > self.now);
        self.handling().arr > 0 && next.is_some_and(is_blocked)
    }

    pub fn deadline(&self, position: &Position) -> Option<Millis> {
        let next_row = self.micros_a_row(position).map(|micros| {
            self.now + micros.saturating_sub(self.falling.fallen).div_ceil(1000).max(1)
        });
        let shift = self.shifts.last().map(|shift| shift.next_at).filter(|&at| at > self.now);
        let shift = shift.filter(|_| !self.is_pushing_in_vain(position));
        earliest([shift, next_row, self.falling.locks_at, self.spawns_at])
    }

    /// `now` must not be past the deadline.
    pub fn advance(&mut self, position: &mut Position, now: Millis, log: &mut Log) {
        let is_due = self.deadline(position) == Some(now);
        if self.micros_a_row(position).is_some() {
            self.falling.fallen += (now - self.now) * 1000;
        }
        let (arr, is_vain) = (Millis::from(self.handling().arr), self.is_pushing_in_vain(position));
        if let Some(shift) = self.shifts.last_mut().filter(|shift| is_vain && shift.next_at <= now)
        {
            shift.next_at += ((now - shift.next_at) / arr + 1) * arr;
        }
        self.now = now;
        if !is_due {
            return;
        }
        if let Some(shift) = self.shifts.last_mut().filter(|shift| shift.next_at == now && arr > 0)
        {
            shift.next_at = now + arr;
            let dx = shift.dx;
            self.shift(position, dx, log);
        }
        while let Some(micros) =
            self.micros_a_row(position).filter(|&micros| self.falling.fallen >= micros)
        {
            self.falling.fallen -= micros;
            self.fall(position, log);
            self.follow_held_keys(position, log);
        }
        if self.falling.locks_at == Some(now) {
            self.lock_unasked(position, log);
        }
        if self.spawns_at.take_if(|&mut at| at == now).is_some() {
            self.spawn_after_delay(position, log);
        }
        self.follow_held_keys(position, log);
    }

    /// Returns whether it did anything.
    pub fn press(&mut self, position: &mut Position, button: Button, log: &mut Log) -> bool {
        match button {
            Button::Left | Button::Right => {
                self.shifts.retain(|shift| shift.dx != button.dx());
                self.shifts.push(Shift {
                    dx: button.dx(),
                    next_at: self.now + Millis::from(self.handling().das),
                });
                self.falling.presses += 1;
                self.shift(position, button.dx(), log);
            }
            Button::Drop => match position.piece.filter(|_| self.now >= self.drops_from) {
                Some(piece) => self.hard_drop(position, piece, log),
                None => return false,
            },
            _ => {
                self.down.retain(|&other| other != button);
                self.down.push(button);
                match button.turn() {
                    _ if button == Button::Down => {
                        self.falling.fallen = 0;
                        self.fall(position, log);
                    }
                    _ if position.piece.is_none() => self.tapped.push(button),
                    Some(turn) => self.turn(position, turn, log),
                    None => self.hold(position, log),
                }
            }
        }
        self.follow_held_keys(position, log);
        true
    }

    pub fn press_charged(
        &mut self,
        position: &mut Position,
        button: Button,
        log: &mut Log,
    ) -> bool {
        self.press(position, button, log);
        let next_at = self.now + Millis::from(self.handling().arr);
        self.shifts.last_mut().into_iter().for_each(|shift| shift.next_at = next_at);
        self.follow_held_keys(position, log);
        true
    }

    /// A sideways key that is still down takes over, with the charge that it has.
    pub fn release(&mut self, position: &mut Position, button: Button, log: &mut Log) -> bool {
        let (Handling { das, arr, das_cancel, .. }, now) = (self.handling(), self.now);
        let Some(index) = self.shifts.iter().position(|shift| shift.dx == button.dx()) else {
            return self
                .down
                .iter()
                .position(|&other| other == button)
                .map(|index| self.down.remove(index))
                .is_some();
        };
        self.shifts.remove(index);
        if let Some(other) = self.shifts.last_mut().filter(|_| index > 0) {
            match das_cancel {
                Switch::On => other.next_at = now + Millis::from(das),
                Switch::Off if other.next_at <= now => other.next_at = now + Millis::from(arr),
                Switch::Off => {}
            }
        }
        self.follow_held_keys(position, log);
        true
    }

    pub fn holds_keys(&self) -> bool {
        !self.shifts.is_empty() || !self.down.is_empty()
    }

    pub fn release_all(&mut self) {
        (self.shifts, self.down) = Default::default();
    }

    /// The moves that take no time: to the wall at an ARR of 0, and an instant soft drop.
    fn follow_held_keys(&mut self, position: &mut Position, log: &mut Log) {
        while let Some(piece) = position.piece {
            let charged = self
                .shifts
                .last()
                .filter(|shift| self.handling().arr == 0 && shift.next_at <= self.now);
            let slid = charged.map_or(piece, |shift| position.matrix.slid(piece, shift.dx, 0));
            if slid != piece {
                log.push(BoardEvent::Shifted);
                self.place(position, slid, Spin::None, true, log);
            } else if !(self.is_soft_dropping()
                && self.handling().soft_drop.is_none()
                && self.fall(position, log))
            {
                return;
            }
        }
    }

    /// Puts the piece somewhere, and keeps its lock timer.
    fn place(
        &mut self,
        position: &mut Position,
        piece: Piece,
        spin: Spin,
        by_player: bool,
        log: &mut Log,
    ) {
        let (locks, falling) = (self.has_gravity(), &mut self.falling);
        (position.piece, falling.spin, falling.locks_at) = (Some(piece), spin, None);
        falling.resets = falling.resets.map(|resets| resets.saturating_add(by_player.into()));
        if piece.lowest_row() < falling.lowest_row {
            (falling.lowest_row, falling.resets) = (piece.lowest_row(), None);
        }
        if position.matrix.moved(piece, 0, -1).is_none() {
            (falling.fallen, falling.locks_at) = (0, locks.then_some(self.now + LOCK_DELAY));
            if *falling.resets.get_or_insert(0) >= LOCK_RESETS && locks {
                self.lock_unasked(position, log);
            }
        }
    }

    fn shift(&mut self, position: &mut Position, dx: i8, log: &mut Log) {
        if let Some(piece) = position.piece.and_then(|piece| position.matrix.moved(piece, dx, 0)) {
            log.push(BoardEvent::Shifted);
            self.place(position, piece, Spin::None, true, log);
        }
    }

    fn fall(&mut self, position: &mut Position, log: &mut Log) -> bool {
        let Some(piece) = position.piece.and_then(|piece| position.matrix.moved(piece, 0, -1))
        else {
            return false;
        };
        position.tally.score += u64::from(self.is_soft_dropping());
        self.place(position, piece, Spin::None, false, log);
        true
    }

    fn turn(&mut self, position: &mut Position, turn: Turn, log: &mut Log) {
        self.falling.presses += 1 + u32::from(turn == Turn::Half);
        let Some(piece) = position.piece else { return };
        let Some((turned, spin)) = position.matrix.turned(piece, turn) else { return };
        if self
            .shifts
            .last()
            .is_some_and(|shift| position.matrix.moved(piece, shift.dx, 0).is_none())
        {
            self.cut_das();
        }
        log.push(BoardEvent::Turned);
        self.place(position, turned, spin, true, log);
    }

    fn cut_das(&mut self) {
        let until = self.now + Millis::from(self.handling().das_cut);
        self.shifts.iter_mut().for_each(|shift| shift.next_at = shift.next_at.max(until));
    }

    fn hold(&mut self, position: &mut Position, log: &mut Log) {
        if let (Some(piece), Some(_)) = (position.piece, position.spare()) {
            let shape = Self::swap(position, piece.shape, log);
            self.enter(position, Piece::spawned(shape), log);
        }
    }

    fn swap(position: &mut Position, shape: Shape, log: &mut Log) -> Shape {
        log.push(BoardEvent::Held);
        position.may_hold = false;
        position.held.replace(shape).unwrap_or_else(|| position.next_shape())
    }

    fn hard_drop(&mut self, position: &mut Position, piece: Piece, log: &mut Log) {
        let landed = position.matrix.dropped(piece);
        let fell = piece.centre.y - landed.centre.y;
        if fell > 0 {
            (position.piece, self.falling.spin) = (Some(landed), Spin::None);
        }
        position.tally.score += 2 * fell as u64;
        self.lock(position, fell, log);
    }

    fn lock_unasked(&mut self, position: &mut Position, log: &mut Log) {
        self.drops_from = self.now + Millis::from(self.handling().drop_guard);
        self.lock(position, 0, log);
    }

    fn lock(&mut self, position: &mut Position, fell: i8, log: &mut Log) {
        let Some(piece) = position.piece.take() else { return };
        let (Falling { spin, presses, .. }, level) =
            (std::mem::replace(&mut self.falling, FRESH), self.level(position));
        let faults = if spin == Spin::None { faults(&position.matrix, piece, presses) } else { 0 };
        position.matrix.put(piece);
        let rows = position.matrix.clear_rows();
        let clear =
            position.streak.record(rows.count_ones() as usize, spin, position.matrix.height() == 0);
        let tally = &mut position.tally;
        tally.score += clear.points() * u64::from(level);
        (tally.lines, tally.pieces) = (tally.lines + rows.count_ones(), tally.pieces + 1);
        (tally.attack, tally.faults) = (tally.attack + clear.attack(), tally.faults + faults);
        log.push(BoardEvent::Locked(Lock {
            piece,
            fell,
            rows,
            clear,
            faults,
            sent: position.cancel(clear.attack()),
        }));
        log.extend((self.level(position) > level).then_some(BoardEvent::LevelUp));
        position.may_hold = true;
        let risen = if rows == 0 { position.take_garbage(self.now) } else { Some(0) };
        log.extend((risen != Some(0)).then_some(BoardEvent::Rose));
        if risen.is_none() || piece.lowest_row() >= VISIBLE {
            log.push(BoardEvent::ToppedOut);
        } else if rows != 0 && self.setup.mode == Mode::Marathon {
            self.spawns_at = Some(self.now + CLEAR_DELAY);
        } else {
            self.spawn(position, log);
        }
    }

    pub fn spawn(&mut self, position: &mut Position, log: &mut Log) {
        let shape = position.next_shape();
        self.start_with(position, shape, log);
    }

    pub fn start_with(&mut self, position: &mut Position, shape: Shape, log: &mut Log) {
        self.enter(position, Piece::spawned(shape), log);
        log.push(BoardEvent::Spawned);
    }

    /// With the hold and then the turn that were asked for during the delay.
    fn spawn_after_delay(&mut self, position: &mut Position, log: &mut Log) {
        let mut asked = [&self.down[..], &std::mem::take(&mut self.tapped)].concat();
        asked.retain(|_| self.handling().initial == Switch::On);
        let mut piece = Piece::spawned(position.next_shape());
        if asked.contains(&Button::Hold) {
            piece = Piece::spawned(Self::swap(position, piece.shape, log));
        }
        let turn = asked.iter().rev().find_map(|button| button.turn());
        let turned = turn.and_then(|turn| position.matrix.turned(piece, turn));
        self.enter(position, turned.map_or(piece, |(turned, _)| turned), log);
        log.push(BoardEvent::Spawned);
    }

    /// A new piece appears above the field, and steps into view if it can.
    fn enter(&mut self, position: &mut Position, piece: Piece, log: &mut Log) {
        (self.falling, self.spawns_at, position.piece) = (FRESH, None, None);
        self.cut_das();
        match position.matrix.fits(piece) {
            true => {
                let lower = position.matrix.moved(piece, 0, -1).unwrap_or(piece);
                self.place(position, lower, Spin::None, false, log)
            }
            false => log.push(BoardEvent::ToppedOut),
        }
    }

    /// After the matrix has changed under the piece.
    pub fn refit(&mut self, position: &mut Position, log: &mut Log) {
        if let Some(piece) = position.piece {
            self.place(position, piece, Spin::None, false, log);
        }
    }
}
