//! Things worth trying, each earned once.

use serde::{Deserialize, Serialize};

use super::Figures;
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]

pub struct Achievement {
    pub title: Text,
    pub how: Text,
}

macro_rules! achievement {
    ($name:literal) => {
        $crate::model::Achievement {
            title: $crate::text::Text(concat!("achievement.", $name)),
            how: $crate::text::Text(concat!("how-to-earn.", $name)),
        }
    };
}
pub(crate) use achievement;

impl Achievement {
    /// Each game has these two after its own.
    pub const REGULAR: Self = achievement!("regular");
    pub const SCHOLAR: Self = achievement!("scholar");

    /// It is stored under this, so it never changes.
    pub fn name(self) -> &'static str {
        self.title.0.trim_start_matches("achievement.")
    }
}

/// An achievement that one game can earn.
pub struct Award<R> {
    pub achievement: Achievement,
    pub is_earned: fn(&R, &Figures) -> bool,
}

/// A game's awards, in the order of their icons in `assets/achievements.png`.
macro_rules! awards {
    ($($name:literal: $is_earned:expr,)*) => {
        &[$($crate::model::Award {
            achievement: $crate::model::achievement!($name),
            is_earned: $is_earned,
        }),*]
    };
}
pub(crate) use awards;
