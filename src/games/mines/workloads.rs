//! Minesweeper's work for the benchmarks.

use super::coach::{self};
pub(crate) use super::lessons::GENERATOR as MINES_PUZZLES;
use super::rules::{Level, MinesSetup, Minesweeper, Position, Tile};
use super::solver::no_guess_layout;
use crate::model::{Budget, Effort, Extent, Random, Replay, Rules, Side};
use crate::play::{GameWorker, InlineRunner, Session};
use crate::text::Text;

/// An expert game at a point where one number at a time settles nothing more.
pub struct MidGame(Position);

impl MidGame {
    /// `None` if this seed's game has no such point with 150 to 400 cells covered.
    pub fn new(seed: u64) -> Option<Self> {
        let mut session = Session::resume(Replay::<Minesweeper>::new(
            MinesSetup::default().at_level(Level::Expert),
            seed,
        ));
        let is_wanted = |game: &Minesweeper| {
            let covered = game.tiles().cells_where(|tile| tile.number().is_none()).count();
            (150..=400 - seed as usize % 200).contains(&covered)
                && coach::is_stalled(&game.observe(Side::First))
        };
        session.autoplay(
            Effort::Light,
            &mut InlineRunner::new(|_| GameWorker::<Minesweeper>::boxed(None)),
            is_wanted,
        );
        session.game().ending().is_none().then(|| Self(session.game().observe(Side::First)))
    }

    /// `None` for a covered cell.
    pub fn rows(&self) -> Vec<Vec<Option<u8>>> {
        self.0
            .tiles
            .values()
            .chunks(30)
            .map(|row| row.iter().copied().map(Tile::number).collect())
            .collect()
    }

    /// Returns the work of finding every covered cell's odds, in reading order.
    pub fn odds(&self) -> impl FnMut() -> Vec<Option<f64>> {
        let mut coach = coach::MinesCoach::default();
        move || coach.odds(&self.0).values().to_vec()
    }
}

/// Deals a no-guess board for a first click anywhere.
pub fn deal_no_guess(width: u8, height: u8, mines: usize, seed: u64) {
    let (extent, random) = (Extent::new(width, height), &mut Random::new(seed));
    let first = extent.cell_at(random.below(extent.area()));
    no_guess_layout(extent, mines, first, random, &Budget::STEADY)
        .expect("the density is within the limit");
}

/// For each safe hint of an expert game, whether it took a case split.
pub fn case_splits(seed: u64) -> Vec<bool> {
    let (split, mut all) = (Some(Text("mines-hint.name-case-split").into()), Vec::new());
    coach::hinted_game(MinesSetup::default().at_level(Level::Expert), seed, |_, advice| {
        all.extend(advice.safe.then(|| advice.explanation.pattern == split))
    });
    all
}
