//! Judging a player's clicks by what could be seen at the time.

use super::MinesCoach;
use crate::games::mines::rules::{Minesweeper, Position};
use crate::games::mines::solver::{Analysis, Board, Known, distance};
use crate::model::{Budget, Cell, Mark, Replay, Rules, Side, Tone};
use crate::text::{Message, Text};

struct Judgement {
    tone: Tone,
    says: Message,
    better: Option<Cell>,
    played: Cell,
    /// The chance of a mine there, in percent.
    risk: u8,
}

/// A chance in whole per cent that reads 0 or 100 only when it is certain.
pub fn percent(chance: f64) -> u8 {
    let rounded = (chance * 100.0 + 0.5) as u8;
    if chance > 0.0 && chance < 1.0 { rounded.clamp(1, 99) } else { rounded }
}

impl MinesCoach {
    /// Marks every guess from action number `from` on.
    pub(super) fn judge_clicks(
        &mut self,
        replay: &Replay<Minesweeper>,
        from: usize,
        budget: &Budget,
    ) -> Vec<Mark> {
        let mut marks = Vec::new();
        let walked = replay.walk(|index, game| {
            let action = &replay.actions[index];
            let targets = game.targets(&action.what);
            if index >= from && game.has_started() && !targets.is_empty() && !budget.expired() {
                let hit = targets
                    .iter()
                    .copied()
                    .find(|&cell| game.layout().is_some_and(|it| it.is_mine(cell)));
                let chorded = game
                    .click_of(&action.what)
                    .map(|(_, cell)| cell)
                    .filter(|&cell| hit.is_some_and(|hit| hit != cell));
                let judgement =
                    match chorded.and_then(|cell| game.wrong_flags(cell).next()).zip(hit) {
                        Some((flag, played)) => Some(Judgement {
                            tone: Tone::Mistake,
                            says: Text("mines.wrong-flag").into(),
                            better: Some(flag),
                            played,
                            risk: 100,
                        }),
                        None => self.judge(&game.observe(Side::First), &targets, hit),
                    };
                marks.extend(judgement.map(|Judgement { tone, says, better, played, risk }| {
                    Mark {
                        cost: u32::from(risk) + 100 * u32::from(hit.is_some()),
                        played: vec![played],
                        at: action.at,
                        actions: index,
                        tone,
                        says,
                        cells: Vec::from_iter(better),
                    }
                }));
            }
        });
        assert_in_tests!(walked.is_ok());
        marks
    }

    /// Speaks of the cell that was `hit`, or else the riskiest. `None` if all were provably safe.
    fn judge(
        &mut self,
        position: &Position,
        targets: &[Cell],
        hit: Option<Cell>,
    ) -> Option<Judgement> {
        let mut plain = Board::new(position);
        plain.propagate().ok()?;
        if targets.iter().all(|&cell| plain.squares[plain.place(cell)].known == Known::Safe) {
            return None;
        }
        let analysis =
            Analysis::of(position, &mut self.solver).ok().filter(|analysis| analysis.exact)?;
        let risky = targets.iter().copied().filter(|&cell| !analysis.is_safe(cell));
        let played =
            hit.or(risky.min_by(|&a, &b| analysis.safety(a).total_cmp(&analysis.safety(b))))?;
        let safe = analysis.board.safe.iter().map(|&place| analysis.board.cell(place));
        let safe = safe.min_by_key(|&cell| (targets.contains(&cell), distance(cell, played)));
        let safest = analysis.safest()?;
        let [yours, best] = [played, safest].map(|cell| percent(analysis.safety(cell)));
        let (tone, says, better) = match safe {
            _ if yours == 0 => (Tone::Mistake, Text("mines.was-mine").into(), None),
            Some(_) => (Tone::Mistake, Message::new(Text("mines.was-safe"), &[&yours]), safe),
            None => {
                let says = Message::new(Text("mines.forced-guess"), &[&yours, &best]);
                (Tone::Note, says, Some(safest).filter(|_| best > yours))
            }
        };
        Some(Judgement { tone, says, better, played, risk: 100 - yours })
    }
}
