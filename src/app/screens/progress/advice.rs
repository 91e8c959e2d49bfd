//! The coach's sentence on what costs the player most.

use super::selection::Mode;
use crate::app::store::history::GameHistory;
use crate::model::{Amount, Statistic, Weakness, mean};
use crate::text::{Message, Text};

const RECENT_GAMES: usize = 30;
const FEWEST_GAMES: usize = 3;

pub struct Advice {
    pub says: Message,
    pub lesson: Option<&'static str>,
}

impl Advice {
    pub fn too_early() -> Self {
        Self { says: Text("weakness.too-early").into(), lesson: None }
    }

    /// The statistic that lies furthest from fine, on its own way to bad.
    pub fn of(mode: Mode, history: &GameHistory, statistics: &[Statistic]) -> Self {
        let recent: Vec<_> = mode.games(history).rev().take(RECENT_GAMES).map(|it| it.1).collect();
        if recent.len() < FEWEST_GAMES {
            return Self::too_early();
        }
        let costs = statistics.iter().enumerate().filter_map(|(place, statistic)| {
            let Weakness { fine, bad, says, lesson } = statistic.weakness?;
            let value = mean(recent.iter().filter_map(|game| game.figures[place]).map(f64::from))?;
            let says = Message::new(says, &[&Amount { unit: statistic.unit, value }]);
            Some(((value - fine) / (bad - fine), Self { says, lesson: Some(lesson) }))
        });
        let worst = costs.filter(|it| it.0 > 0.0).max_by(|a, b| a.0.total_cmp(&b.0));
        worst.map_or(Self { says: Text("weakness.none").into(), lesson: None }, |it| it.1)
    }
}
