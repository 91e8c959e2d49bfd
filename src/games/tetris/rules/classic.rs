//! The rules of the NTSC NES game, frame by frame.

use serde::{Deserialize, Serialize};

use super::action::Button;
use super::matrix::{EMPTY_ROW, Matrix, VISIBLE};
use super::piece::{Block, Facing, Piece, Shape, Turn};
use super::position::{BoardEvent, Lock, Position};
use super::scoring::{Clear, Spin};
use super::setup::TetrisSetup;
use crate::model::{Millis, Switch};

/// Frames in 10,000 seconds.
const RATE: u64 = 600_988;
const DAS_FULL: u8 = 16;
const DAS_AFTER_SHIFT: u8 = 10;
const FIRST_HANG: i32 = 96;
/// In the randomizer's order, with the numbers by which it knows them.
const SHAPES: [(Shape, u8); 7] = [
    (Shape::T, 2),
    (Shape::J, 7),
    (Shape::Z, 8),
    (Shape::O, 10),
    (Shape::S, 11),
    (Shape::L, 14),
    (Shape::I, 18),
];

pub fn frame_time(frame: u64) -> Millis {
    (frame * 10_000_000).div_ceil(RATE)
}

pub fn frames_a_row(level: u32) -> u32 {
    match level {
        0..=8 => 48 - 5 * level,
        9 => 6,
        10..=18 => 5 - (level - 10) / 3,
        19..=28 => 2,
        _ => 1,
    }
}

pub fn spawned(shape: Shape) -> Piece {
    Piece { shape, facing: Facing::South, centre: Block { x: 5, y: 19 } }
}

/// I, S and Z have two states, and O has one.
#[inline(always)]
pub fn facing_after(piece: Piece, turn: Turn) -> Facing {
    match (piece.shape, piece.facing) {
        (Shape::T | Shape::J | Shape::L, facing) => facing.turned(turn),
        (Shape::I, Facing::South) => Facing::West,
        (Shape::S | Shape::Z, Facing::South) => Facing::East,
        _ => Facing::South,
    }
}

/// About its centre, with no kick.
fn turned(matrix: &Matrix, piece: Piece, turn: Turn) -> Option<Piece> {
    Some(Piece { facing: facing_after(piece, turn), ..piece }).filter(|&turned| matrix.fits(turned))
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Classic {
    start_level: u32,
    nes_timing: bool,
    /// The first piece waits for a while, or until it is pushed down.
    hangs: bool,
    pub frame: u64,
    register: u16,
    dealt: u8,
    last_id: u8,
    down: Vec<Button>,
    /// Since the last frame. A tap shorter than a frame still counts.
    pressed: Vec<Button>,
    das: u8,
    /// Frames since the last fall. It starts below zero, which holds the first piece.
    pub fall_timer: i32,
    /// Frames and rows of the present soft drop.
    soft_drop: Option<[u32; 2]>,
    spawns_at: u64,
}

impl Classic {
    pub fn new(setup: &TetrisSetup, position: &mut Position) -> Self {
        let mut classic = Self {
            start_level: setup.level().into(),
            nes_timing: setup.nes_timing == Switch::On,
            hangs: true,
            frame: 0,
            register: 2 + position.pieces.below(0xfffe) as u16,
            dealt: 0,
            last_id: 0,
            down: Vec::new(),
            pressed: Vec::new(),
            das: 0,
            fall_timer: 0,
            soft_drop: None,
            spawns_at: 0,
        };
        position.may_hold = false;
        position.queue.push_back(classic.deal());
        classic.spawn(position, &mut Vec::new());
        Self { fall_timer: -FIRST_HANG, ..classic }
    }

    /// With no trace of the pieces to come.
    pub fn as_seen(&self) -> Self {
        Self { register: 2, dealt: 0, ..self.clone() }
    }

    pub fn level(&self, position: &Position) -> u32 {
        let first_rise =
            (10 * self.start_level + 10).min((10 * self.start_level).saturating_sub(50).max(100));
        // The NES reads the level in hexadecimal and the tens of lines in decimal.
        let first_rise = if self.nes_timing { first_rise.min(200) } else { first_rise };
        self.start_level + (position.tally.lines + 10).saturating_sub(first_rise) / 10
    }

    pub(super) fn stir(&mut self) {
        self.register = self.register >> 1 | ((self.register >> 1 ^ self.register >> 9) & 1) << 15;
    }

    pub(super) fn deal(&mut self) -> Shape {
        self.dealt = self.dealt.wrapping_add(1);
        let first =
            SHAPES.get(usize::from(((self.register >> 8) as u8).wrapping_add(self.dealt) % 8));
        let (shape, id) =
            first.copied().filter(|&(_, id)| id != self.last_id).unwrap_or_else(|| {
                self.stir();
                SHAPES[(usize::from(self.register >> 8 & 7) + usize::from(self.last_id)) % 7]
            });
        self.last_id = id;
        shape
    }

    fn spawn(&mut self, position: &mut Position, log: &mut Vec<BoardEvent>) {
        position.queue.push_back(self.deal());
        position.piece = position.queue.pop_front().map(spawned);
        (self.fall_timer, self.soft_drop) = (0, None);
        log.push(BoardEvent::Spawned);
    }

    pub fn press(&mut self, button: Button) -> bool {
        let exists = !matches!(button, Button::Half | Button::Hold | Button::Drop);
        if exists && !self.down.contains(&button) {
            self.down.push(button);
            self.pressed.push(button);
        }
        exists
    }

    pub fn press_charged(&mut self, button: Button) -> bool {
        self.down.retain(|&other| other != button);
        self.down.push(button);
        self.das = DAS_FULL;
        true
    }

    pub fn release(&mut self, button: Button) -> bool {
        self.down
            .iter()
            .position(|&other| other == button)
            .map(|index| self.down.remove(index))
            .is_some()
    }

    pub fn holds_keys(&self) -> bool {
        !self.down.is_empty()
    }

    pub fn release_all(&mut self) {
        self.down.clear();
    }

    pub fn deadline(&self) -> Millis {
        frame_time(self.frame + 1)
    }

    pub fn run_frame(&mut self, position: &mut Position, log: &mut Vec<BoardEvent>) {
        self.frame += 1;
        self.stir();
        if let Some(piece) = position.piece {
            let piece = self.shift(&position.matrix, piece, log);
            let turn = self.pressed.iter().find_map(|button| button.turn());
            let turned = turn.and_then(|turn| turned(&position.matrix, piece, turn));
            log.extend(turned.map(|_| BoardEvent::Turned));
            self.fall(position, turned.unwrap_or(piece), log);
        } else if self.frame >= self.spawns_at {
            self.spawn(position, log);
        }
        self.pressed.clear();
    }

    fn is_down(&self, button: Button) -> bool {
        self.down.contains(&button) || self.pressed.contains(&button)
    }

    fn shift(&mut self, matrix: &Matrix, piece: Piece, log: &mut Vec<BoardEvent>) -> Piece {
        let held = [Button::Right, Button::Left].into_iter().find(|&button| self.is_down(button));
        let Some(button) = held.filter(|_| !self.is_down(Button::Down)) else { return piece };
        if self.pressed.iter().any(|button| button.dx() != 0) {
            self.das = 0;
        } else if self.das + 1 < DAS_FULL {
            self.das += 1;
            return piece;
        } else {
            self.das = DAS_AFTER_SHIFT;
        }
        let moved = matrix.moved(piece, button.dx(), 0);
        match moved {
            Some(_) => log.push(BoardEvent::Shifted),
            None => self.das = DAS_FULL,
        }
        moved.unwrap_or(piece)
    }

    fn fall(&mut self, position: &mut Position, piece: Piece, log: &mut Vec<BoardEvent>) {
        let down_alone = self.is_down(Button::Down)
            && !self.is_down(Button::Left)
            && !self.is_down(Button::Right);
        self.soft_drop = match self.soft_drop {
            _ if !down_alone => None,
            Some([frames, rows]) => Some([frames + 1, rows]),
            None => self.pressed.contains(&Button::Down).then_some([0, 0]),
        };
        if self.hangs && (self.soft_drop.is_some() || self.frame > FIRST_HANG as u64) {
            self.hangs = false;
            // On the NES gravity's own count has run on meanwhile.
            self.fall_timer = if self.nes_timing { self.frame as i32 - 1 } else { 0 };
        }
        self.fall_timer += 1;
        position.piece = Some(piece);
        let pushed = self.soft_drop.is_some_and(|[frames, _]| frames == 2);
        if pushed || self.fall_timer >= frames_a_row(self.level(position)) as i32 {
            self.fall_timer = 0;
            match position.matrix.moved(piece, 0, -1) {
                Some(lower) => position.piece = Some(lower),
                None => return self.lock(position, piece, log),
            }
            self.soft_drop = self
                .soft_drop
                .map(|[frames, rows]| if pushed { [0, rows + 1] } else { [frames, rows] });
        }
    }

    fn lock(&mut self, position: &mut Position, piece: Piece, log: &mut Vec<BoardEvent>) {
        position.piece = None;
        if !position.matrix.fits(piece) {
            return log.push(BoardEvent::ToppedOut);
        }
        position.matrix.put(piece);
        position.matrix.rows[VISIBLE as usize..].fill(EMPTY_ROW);
        let (rows, level) = (position.matrix.clear_rows(), self.level(position));
        let lines = rows.count_ones();
        (position.tally.lines, position.tally.pieces) =
            (position.tally.lines + lines, position.tally.pieces + 1);
        let points = [0, 40, 100, 300, 1200][lines as usize] * (self.level(position) + 1);
        position.tally.score += u64::from(points + self.soft_drop.map_or(0, |[_, rows]| rows));
        // The five steps of a clear each wait for a frame whose number divides by 4.
        let cleared_at =
            if lines == 0 { self.frame } else { (self.frame + 1).next_multiple_of(4) + 16 };
        self.spawns_at = cleared_at + (10 + (piece.lowest_row() as u64 + 2) / 4 * 2).min(18);
        let clear = Clear {
            lines: lines as usize,
            spin: Spin::None,
            perfect: false,
            back_to_back: false,
            combo: 0,
        };
        log.push(BoardEvent::Locked(Lock { piece, fell: 0, rows, clear, faults: 0, sent: 0 }));
        log.extend((self.level(position) > level).then_some(BoardEvent::LevelUp));
    }
}
