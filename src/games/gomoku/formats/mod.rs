//! Game records: Piskvork's psq, SGF, and position strings such as `h8i9`.

mod position;
mod psq;
mod sgf;
#[cfg(test)]
mod tests;

#[cfg(test)]
pub use position::points;

use strum::VariantArray;

use super::rules::{Action, Gomoku, GomokuSetup, Rule, SIZES};
use crate::model::{Cell, Facts, Format, Import, Malformed, Millis, Recorded, Replay, Side};

pub const FORMATS: &[Format<Gomoku>] = &[psq::FORMAT, sgf::FORMAT, position::FORMAT];

/// The files' own times are mostly missing, so moves are shown at this pace.
const PACE: Millis = 700;
/// No legal game is longer, so reading can stop after one move more.
const MOST_MOVES: usize = 20 * 20;

/// The rule is rarely stored, so it is `stated`, or else the first under which every move is legal.
fn import(size: u32, stated: Option<Rule>, moves: &[Cell]) -> Result<Import<Gomoku>, Malformed> {
    let fits = u8::try_from(size).ok().filter(|size| SIZES.contains(size));
    let size =
        fits.ok_or_else(|| Malformed::Whole(format!("the board's side is {size}, not 9 to 20")))?;
    let actions = (1..).zip(moves).map(|(number, &cell)| Recorded {
        at: number * PACE,
        side: Side::BOTH[(number as usize + 1) % 2],
        what: Action::Place(cell),
    });
    let mut first_fault = None;
    for &rule in Rule::VARIANTS.iter().filter(|&&rule| stated.is_none_or(|stated| stated == rule)) {
        let setup = GomokuSetup { rule, size, has_computer: false, ..GomokuSetup::default() };
        let replay = Replay {
            actions: actions.clone().collect(),
            length: moves.len() as Millis * PACE,
            ..Replay::new(setup, 0)
        };
        match replay.walk(|_, _| {}) {
            Ok(_) => return Ok(Import::Game(replay, Facts::new())),
            Err(illegal) => {
                first_fault.get_or_insert(format!("move {}: {}", illegal.index + 1, illegal.cause))
            }
        };
    }
    Err(Malformed::Whole(first_fault.unwrap_or_default()))
}

/// The game as it stands, without what was taken back.
fn final_state(replay: &Replay<Gomoku>) -> Gomoku {
    replay.walk(|_, _| {}).expect("a recorded game is legal")
}

/// A coordinate that no board has stands for any that is out of range.
fn coordinate(from_zero: i64) -> u8 {
    u8::try_from(from_zero).unwrap_or(u8::MAX)
}
