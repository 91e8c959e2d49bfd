//! The contract of what a game adds to a player's history.

use serde::{Deserialize, Serialize};

use super::{Achievement, Award, Budget, Figures, Millis, Replay, Rules, Statistic};

/// A game that is given up sooner was only a false start.
pub const REALLY_BEGUN: Millis = 5000;

pub const MOST_STATISTICS: usize = 10;

pub trait Career: Rules {
    const STATISTICS: &'static [Statistic];
    const AWARDS: &'static [Award<Self>];

    /// Whether its figures take a search, which a host keeps away from its frames.
    const IS_SEARCHED: bool = false;

    /// Whether one person plays it for a result, so that giving up counts as not winning.
    fn is_ranked(setup: &Self::Setup) -> bool;

    /// `self` is where `replay` ends. At a light effort, what needs a long search is left out.
    fn figures(&self, replay: &Replay<Self>, budget: &Budget) -> Figures;

    /// How two runs of this setup are compared on the way, if they can be.
    fn contest(setup: &Self::Setup) -> Option<Contest>;

    /// Whether every such game is set against the best run.
    fn shows_pace(_setup: &Self::Setup) -> bool {
        true
    }

    /// How far it has come, in the terms of its contest. It is asked once a turn.
    fn gain(&self) -> u64;
}

#[derive(Serialize, Deserialize)]
pub struct Summary {
    pub figures: Figures,
    pub earned: Vec<Achievement>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    /// Who is sooner at each percent of the goal.
    ToAGoal,
    /// Who has more at each moment.
    ForPoints,
}
