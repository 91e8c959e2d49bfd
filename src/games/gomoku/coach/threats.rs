//! What a stone would make, by the names that players use.

use crate::games::gomoku::rules::{Line, Rule, Stone, Stones};
use crate::model::Cell;

/// The weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(strum::EnumString, serde::Serialize, serde::Deserialize)]
#[strum(serialize_all = "kebab-case")]
pub enum Threat {
    OpenThree,
    Four,
    DoubleThree,
    FourThree,
    /// Two points make five: an open four, or two fours.
    OpenFour,
    /// A four that Black may not block.
    Trap,
    Five,
}

pub struct Made {
    pub threat: Threat,
    /// The side's other stones in it.
    pub stones: Vec<Cell>,
    /// Where it would make five next.
    pub fives: Vec<Cell>,
    /// In how many lines it makes a four.
    pub fours: usize,
}

/// `None` for a quiet move, or one that may not be played.
pub fn made(rule: Rule, stones: &Stones, cell: Cell, stone: Stone) -> Option<Made> {
    let lines = Line::all(rule, stones, cell, stone);
    if stones[cell].is_some()
        || lines.iter().all(|line| line.allies().count() < 2)
        || rule.foul(stones, cell, stone).is_some()
    {
        return None;
    }
    let mut after = stones.clone();
    after[cell] = Some(stone);
    let is_three = |line: &&Line| {
        let opens = |(point, line): (Cell, Line)| {
            line.completions().count() > 1 && rule.foul(&after, point, stone).is_none()
        };
        line.completions().next().is_none() && line.extensions().any(opens)
    };
    let (threes, fours): (Vec<_>, Vec<_>) = (
        lines.iter().filter(is_three).collect(),
        lines.iter().filter(|line| line.wins() || line.completions().next().is_some()).collect(),
    );
    let fives: Vec<_> = fours.iter().flat_map(|line| line.completions()).collect();
    let threat = match (&fives[..], threes.len()) {
        _ if lines.iter().any(Line::wins) => Threat::Five,
        (&[block], _) if rule.foul(&after, block, stone.other()).is_some() => Threat::Trap,
        ([_, _, ..], _) => Threat::OpenFour,
        ([_], 1..) => Threat::FourThree,
        ([_], _) => Threat::Four,
        (_, 2..) => Threat::DoubleThree,
        (_, 1) => Threat::OpenThree,
        _ => return None,
    };
    let counted = fours.iter().chain(threes.iter().filter(|_| threat < Threat::OpenFour));
    Some(Made {
        threat,
        stones: counted.flat_map(|line| line.allies()).collect(),
        fives,
        fours: fours.len(),
    })
}

impl Made {
    pub fn is_double_four(&self) -> bool {
        self.threat == Threat::OpenFour && self.fours > 1
    }
}
