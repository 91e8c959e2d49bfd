//! The statistics of a game.

use serde::{Deserialize, Serialize};

use super::Minesweeper;
use super::measures::Measures;
use crate::model::Rules;

/// Wasted clicks count too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clicks {
    pub left: u32,
    pub right: u32,
    pub double: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Report {
    pub width: u8,
    pub height: u8,
    pub mines: u16,
    pub bbbv: usize,
    pub openings: usize,
    pub islands: usize,
    pub zini: usize,
    pub bbbv_solved: usize,
    #[serde(flatten)]
    pub clicks: Clicks,
    /// `None` for a game of no length.
    pub bbbv_per_second: Option<f64>,
    /// Solved 3BV for each click.
    pub efficiency: Option<f64>,
    /// In a hunt, by side.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub found: Option<[usize; 2]>,
}

impl Report {
    pub(super) fn of(game: &Minesweeper) -> Self {
        let (extent, clicks) = (game.setup.extent, game.clicks);
        let blank = Self {
            width: extent.width,
            height: extent.height,
            mines: game.setup.mines,
            clicks,
            found: game.hunt.as_ref().map(super::Hunt::counts),
            ..Self::default()
        };
        let Some(measures) = game.layout().map(Measures::of) else { return blank };
        let bbbv_solved = measures.solved(|cell| game.tiles[cell].number().is_some());
        let solved_per = |amount: f64| (amount > 0.0).then(|| bbbv_solved as f64 / amount);
        Self {
            bbbv: measures.bbbv(),
            openings: measures.openings(),
            islands: measures.islands(),
            zini: measures.zini(),
            bbbv_solved,
            bbbv_per_second: solved_per(game.clock() as f64 / 1000.0),
            efficiency: solved_per(f64::from(clicks.left + clicks.right + clicks.double)),
            ..blank
        }
    }
}
