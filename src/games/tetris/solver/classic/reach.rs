//! Where a piece can come to rest under NES rules, by taps at a person's speed.

use crate::games::tetris::rules::classic::facing_after;
use crate::games::tetris::rules::{Block, Piece, Shape, Turn, WIDTH};
use crate::games::tetris::solver::stack::{FLOOR, Stack};

/// Fifteen taps a second with each thumb, as the best tappers manage.
pub const FRAMES_A_TAP: i32 = 4;
const TURNS: [&[Turn]; 4] = [&[], &[Turn::Clockwise], &[Turn::Counter], &[Turn::Clockwise; 2]];

#[derive(Clone, Copy)]
pub struct Gravity {
    pub frames_a_row: i32,
    /// Since the last fall. It is below zero while a game's first piece hangs.
    pub frames_waited: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    Shift(i8),
    Turn(Turn),
}

/// A way to a resting place.
#[derive(Clone, Copy, Debug)]
pub struct Landing {
    pub piece: Piece,
    /// The columns to the right. The shifts begin at once.
    pub dx: i8,
    pub turns: &'static [Turn],
    /// The shifts before the first turn.
    pub turns_after: u8,
    pub tuck: Option<Tuck>,
}

/// One more tap, once the piece has fallen to this row.
#[derive(Clone, Copy, Debug)]
pub struct Tuck {
    pub row: i8,
    pub tap: Tap,
}

impl Landing {
    /// Before a tuck. A shift and a turn may share one.
    #[inline(always)]
    pub fn beats(&self) -> u8 {
        self.dx.unsigned_abs().max(self.turns_after + self.turns.len() as u8)
    }

    #[inline(always)]
    pub fn taps_on(&self, beat: u8) -> [Option<Tap>; 2] {
        [
            (beat < self.dx.unsigned_abs()).then_some(Tap::Shift(self.dx.signum())),
            self.turns
                .get(usize::from(beat.wrapping_sub(self.turns_after)))
                .map(|&turn| Tap::Turn(turn)),
        ]
    }
}

/// Rows of the piece's centre, as a column's bits, by facing and column. The ends are wall.
#[derive(Default)]
struct Rows([[u32; WIDTH + 2]; 4]);

impl Rows {
    #[inline(always)]
    fn where_it_fits(stack: &Stack, shape: Shape) -> Self {
        let (mut empty, mut fits) = ([0; WIDTH + 6], Self([[u32::MAX; WIDTH + 2]; 4]));
        empty[3..][..WIDTH].copy_from_slice(&stack.0.map(|column| !column));
        for (facing, fits) in fits.0.iter_mut().enumerate() {
            for [dx, dy] in shape.cells(facing) {
                for (fits, &empty) in fits.iter_mut().zip(&empty[(2 + dx) as usize..]) {
                    *fits &= empty << dy.max(0) >> (-dy).max(0);
                }
            }
        }
        fits
    }

    #[inline(always)]
    fn of(&mut self, piece: Piece) -> &mut u32 {
        &mut self.0[piece.facing as usize][(piece.centre.x + 1) as usize]
    }

    /// The rows through which `piece` falls, or none if it does not fit.
    #[inline(always)]
    fn fall(&mut self, piece: Piece) -> u32 {
        let fits = *self.of(piece);
        fits & !fits.wrapping_add(FLOOR >> piece.centre.y)
    }
}

#[inline(always)]
fn tapped(piece: Piece, tap: Tap) -> Piece {
    match tap {
        Tap::Shift(dx) => piece.moved(dx, 0),
        Tap::Turn(turn) => Piece { facing: facing_after(piece, turn), ..piece },
    }
}

#[inline(always)]
fn on_row(piece: Piece, row: u32) -> Piece {
    Piece { centre: Block { y: row as i8, ..piece.centre }, ..piece }
}

/// Each resting place once, by its plainest way. There is none if `start` does not fit.
#[inline(always)]
pub fn landings(stack: &Stack, start: Piece, gravity: Gravity) -> Vec<Landing> {
    let (mut fits, mut passed) = (Rows::where_it_fits(stack, start.shape), Rows::default());
    let rows: [i32; WIDTH + 2] = std::array::from_fn(|beat| {
        let frames = gravity.frames_waited + FRAMES_A_TAP * beat as i32;
        i32::from(start.centre.y) - frames.max(0) / gravity.frames_a_row
    });
    // The rows through which the piece falls after its last tap, with the piece.
    let mut follow = |way: &Landing| {
        let (mut piece, mut fall) = (start, fits.fall(start));
        for beat in 0..way.beats() {
            let row = rows[usize::from(beat)] as u32;
            piece = (fall & FLOOR.unbounded_shr(row) != 0).then(|| on_row(piece, row))?;
            for tap in way.taps_on(beat).into_iter().flatten() {
                piece = tapped(piece, tap);
                fall = Some(fits.fall(piece)).filter(|&fall| fall != 0)?;
            }
        }
        (fall != 0).then_some((piece, fall))
    };
    let facings = match start.shape {
        Shape::O => 1,
        Shape::I | Shape::S | Shape::Z => 2,
        Shape::T | Shape::L | Shape::J => 4,
    };
    let (mut all, mut falls) = (Vec::with_capacity(48), Vec::with_capacity(48));
    for turns in &TURNS[..facings] {
        for dx in (0..WIDTH as i8).map(|x| x - start.centre.x) {
            // Unturned, a piece may get over what it otherwise could not.
            let late = dx.unsigned_abs().saturating_sub(turns.len() as u8);
            let found = [0, late].into_iter().find_map(|turns_after| {
                let way = Landing { piece: start, dx, turns, turns_after, tuck: None };
                follow(&way).map(|(piece, fall)| {
                    (Landing { piece: on_row(piece, fall.leading_zeros()), ..way }, fall)
                })
            });
            if let Some((way, fall)) = found {
                *passed.of(way.piece) |= fall;
                all.push(way);
                falls.push(fall);
            }
        }
    }
    let taps =
        [Tap::Shift(-1), Tap::Shift(1), Tap::Turn(Turn::Clockwise), Tap::Turn(Turn::Counter)];
    for (place, fall) in falls.into_iter().enumerate() {
        let way = all[place];
        let in_time =
            fall & !u32::MAX.unbounded_shr((rows[usize::from(way.beats())] + 1).max(0) as u32);
        for tap in taps {
            let piece = tapped(way.piece, tap);
            let open = in_time & *fits.of(piece) & !*passed.of(piece);
            if open == 0 {
                continue;
            }
            let row = open.leading_zeros();
            let fall = fits.fall(on_row(piece, row));
            if fall & *passed.of(piece) == 0 {
                let tuck = Some(Tuck { row: row as i8, tap });
                all.push(Landing { piece: on_row(piece, fall.leading_zeros()), tuck, ..way });
            }
            *passed.of(piece) |= fall;
        }
    }
    all
}
