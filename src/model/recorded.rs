//! An action as a replay holds it.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::{Millis, Rules, Side};

/// An action with its moment and its side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recorded<A> {
    pub at: Millis,
    pub side: Side,
    pub what: A,
}

impl<A> Recorded<A> {
    pub fn by_first(at: Millis, what: A) -> Self {
        Self { at, side: Side::First, what }
    }
}

/// An action as its line in a replay, without the check.
pub fn action_line<R: Rules>(action: &Recorded<R::Action>) -> impl Display {
    let word = R::second_sides_word(&action.what).filter(|_| action.side == Side::Second);
    fmt::from_fn(move |f| match word {
        Some(word) => write!(f, "{} {word} {}", action.at, action.what),
        None => write!(f, "{} {}", action.at, action.what),
    })
}

/// Reads what follows the time in such a line.
pub fn parse_action<R: Rules>(game: &R, text: &str) -> Option<(Side, R::Action)> {
    let named = || {
        let (word, rest) = text.split_once(' ')?;
        let action = rest.parse().ok().filter(|action| R::second_sides_word(action) == Some(word));
        Some((Side::Second, action?))
    };
    text.parse().ok().map(|action| (game.implied_side(&action), action)).or_else(named)
}
