//! Gomoku's exercises. A start is a rule, a size and the moves, such as `renju 15 h8i9`.

mod generator;
mod prover;
#[cfg(test)]
mod tests;

pub use generator::GENERATOR;
use prover::{Defence, LONGEST_WIN, Prover};
use serde::{Deserialize, Serialize};

use super::coach::{Advice, GomokuCoach, Threat, explain, made, point_name, threat_name};
use super::formats::points;
use super::rules::{Action, Gomoku, GomokuSetup, Line, Stone};
use super::solver::{Finding, Purpose, Searcher};
use crate::model::{
    Budget, Cell, Choice, Coach, Explanation, Facts, Goal, GuideCell, HintStage, Judgement,
    LessonFile, Mark, PlayedMove, Puzzle, Replay, Rules, Setup, Side, Task, facts, lessons,
    plainly,
};
use crate::text::{Message, Text};

const NODES: u64 = 30_000;
/// A move that gives away no more than this chance, in percent, is as good as the best.
const SLACK: u8 = 12;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum GomokuGoal {
    /// Before the board has this many stones.
    Win {
        stones: usize,
    },
    /// Against a win in so many moves.
    Defend(u8),
    Make(Threat),
    /// By the engine's judgement.
    Best,
}

fn start_of(game: &Gomoku) -> String {
    let moves: String =
        game.moves.iter().map(|&cell| point_name(game.setup.extent(), cell)).collect();
    format!("{} {} {}", game.setup.rule.name(), game.setup.size, moves.to_lowercase())
}

fn think(game: &Gomoku, budget: &Budget) -> Option<Finding> {
    let mut board = game.observe(Side::First).board();
    Some(Searcher::default().think(&mut board, Purpose::Analysis, NODES, budget)?.finding)
}

/// Of the side that plays at `cell`, in percent.
fn chance_after(game: &Gomoku, cell: Cell, budget: &Budget) -> u8 {
    let mut after = game.clone();
    match after.apply(game.actor(), &Action::Place(cell), &mut Vec::new()) {
        Ok(()) if after.winner().is_some() => 100,
        Ok(()) => think(&after, budget).map_or(50, |finding| 100 - finding.percent()),
        Err(_) => 0,
    }
}

/// The winner's moves, until the board has `stones`.
fn moves_left(game: &Gomoku, stones: usize) -> u8 {
    (stones.saturating_sub(game.moves.len()) / 2) as u8
}

fn judge_attack(before: &Gomoku, after: &Gomoku, cell: Cell, left: u8) -> Judgement<Action> {
    let (mut prover, other) = (Prover::new(after), after.to_move());
    let name = |cell| point_name(before.setup.extent(), cell);
    let says = match (prover.winning_move(other, 1), left) {
        (Some(five), _) => Message::new(Text("gomoku-goal.they-win"), &[&name(five)]),
        (_, 0) => plainly("gomoku-goal.no-five"),
        _ => match prover.defence(other, left) {
            None => {
                return Judgement::Right {
                    reply: prover.stubborn_reply(other, left).map(Action::Place),
                };
            }
            Some(Defence::NotNeeded) => plainly("gomoku-goal.too-slow"),
            Some(Defence::At(reply)) => Message::new(Text("gomoku-goal.answered"), &[&name(reply)]),
        },
    };
    Judgement::wrong(says, vec![cell])
}

/// Why `cell` is not good enough, by the engine.
fn shortfall(game: &Gomoku, cell: Cell, budget: &Budget) -> Option<Message> {
    let best = think(game, budget)?.best.cell();
    let [own, most] = [cell, best].map(|it| chance_after(game, it, budget));
    (own + SLACK < most).then(|| {
        Message::new(
            Text(if own == 0 { "gomoku-goal.loses" } else { "gomoku-goal.weaker" }),
            &[&own, &most],
        )
    })
}

impl GomokuGoal {
    /// The move to play, and for a win the line that follows.
    fn line(self, game: &Gomoku, budget: &Budget) -> Option<Vec<Cell>> {
        let (mut prover, own, cells) =
            (Prover::new(game), game.to_move(), game.setup.extent().cells());
        match self {
            Self::Win { stones } => return prover.main_line(own, moves_left(game, stones)),
            Self::Defend(moves) => match prover.defence(own, moves)? {
                Defence::At(cell) => Some(cell),
                Defence::NotNeeded => None,
            },
            Self::Make(threat) => {
                let spread =
                    |cell: Cell, stones: Vec<Cell>| stones.iter().map(|it| it.reach_to(cell)).max();
                let making = cells.filter_map(|cell| {
                    Some((
                        cell,
                        made(game.setup.rule, &game.stones, cell, own)
                            .filter(|it| it.threat == threat)?,
                    ))
                });
                // The solid shape is the clearest example.
                making.map(|(cell, it)| (spread(cell, it.stones), cell)).min().map(|it| it.1)
            }

            Self::Best => think(game, budget).map(|finding| finding.best.cell()),
        }
        .map(|cell| vec![cell])
    }
}

impl Goal<Gomoku, Advice> for GomokuGoal {
    const LESSONS: &'static [LessonFile] = lessons!("gomoku":
        "five" "block-a-four" "open-four" "open-three" "block-a-three" "double-four" "double-three" "four-three"
        "fours" "prevention" "threats" "forbidden-threes" "forbidden-fours" "renju-trap" "reading-ahead");
    const PUZZLES: fn() -> std::borrow::Cow<'static, str> =
        || crate::model::late_text!("puzzles/gomoku.txt");

    fn read(task: &Task) -> Option<(Replay<Gomoku>, Self)> {
        let [rule, size, moves] = task.start.splitn(3, ' ').collect::<Vec<_>>().try_into().ok()?;
        let setup = GomokuSetup::parse(&format!("rule={rule} size={size} players=2")).ok()?;
        let cells = points(moves)
            .ok()?
            .into_iter()
            .map(|[x, row]| Action::Place(Cell::new(x, setup.size.wrapping_sub(row))));
        let replay = Replay::of_actions(setup, cells)?;
        let count = |text: &str| {
            text.parse().ok().filter(|moves| {
                (1..=LONGEST_WIN).contains(moves) && !setup.rule.needs_an_open_end()
            })
        };
        let goal = match task.goal_words()[..] {
            ["win", moves] => {
                Self::Win { stones: replay.actions.len() + 2 * usize::from(count(moves)?) }
            }
            ["defend", moves] => Self::Defend(count(moves)?),
            ["make", threat] => Self::Make(threat.parse().ok()?),
            ["best"] => Self::Best,
            _ => return None,
        };
        Some((replay, goal))
    }

    fn moves(&self, game: &Gomoku) -> u64 {
        game.moves.len() as u64
    }

    fn asks(&self, game: &Gomoku) -> Message {
        let side = [Text(["value.black", "value.white"][game.to_move() as usize])];
        match *self {
            Self::Win { stones } => match moves_left(game, stones) {
                ..=1 => plainly("gomoku-goal.five").and(side),
                moves => Message::new(Text("gomoku-goal.win"), &[&moves]).and(side),
            },
            Self::Defend(_) => plainly("gomoku-goal.defend").and(side),
            Self::Make(threat) => plainly("gomoku-goal.make").and(side).and([threat_name(threat)]),
            Self::Best => plainly("gomoku-goal.best").and(side),
        }
    }

    /// The points that Black could not play, which the rules list only on Black's turn.
    fn guide(&self, game: &Gomoku) -> Vec<GuideCell> {
        let is_forbidden =
            |&cell: &Cell| game.setup.rule.foul(&game.stones, cell, Stone::Black).is_some();
        game.stones
            .cells_where(Option::is_none)
            .filter(is_forbidden)
            .map(|cell| GuideCell { cell, look: 0 })
            .collect()
    }

    fn judge(
        &self,
        &PlayedMove { before, after, .. }: &PlayedMove<Gomoku>,
        budget: &Budget,
    ) -> Judgement<Action> {
        let (cell, own) = (after.moves[before.moves.len()], before.to_move());
        let fault = match *self {
            _ if after.winner() == Some(own) => None,
            Self::Win { stones } => {
                return judge_attack(before, after, cell, moves_left(before, stones) - 1);
            }
            Self::Defend(moves) => {
                Prover::new(after).quickest_win(own.other(), moves).map(|(reply, moves)| {
                    let text = Text(if moves == 1 {
                        "gomoku-goal.they-win"
                    } else {
                        "gomoku-goal.undefended"
                    });
                    Message::new(text, &[&point_name(before.setup.extent(), reply), &moves])
                })
            }
            Self::Make(threat) => match made(before.setup.rule, &before.stones, cell, own) {
                Some(it) if it.threat == threat => None,
                Some(it) => {
                    Some(plainly("gomoku-goal.makes-another").and([threat_name(it.threat)]))
                }
                None => Some(plainly("gomoku-goal.no-threat")),
            },
            Self::Best => shortfall(before, cell, budget),
        };
        fault.map_or(Judgement::SOLVED, |says| Judgement::wrong(says, vec![cell]))
    }

    fn advise(&self, game: &Gomoku, budget: &Budget) -> Option<Advice> {
        let position = game.observe(Side::First);
        let Some(line) = self.line(game, budget) else {
            return GomokuCoach::default().advise(&position, budget).ok();
        };
        let win_in = matches!(self, Self::Win { .. }).then_some(line.len());
        let chance = if win_in.is_some() { 100 } else { chance_after(game, line[0], budget) };
        let (mut explanation, name) =
            (explain(&position, &line, win_in, chance), |cell| point_name(position.extent, cell));
        let other = game.to_move().other();
        if let &Self::Defend(moves @ 2..) = self
            && let Some((threat, moves)) = Prover::new(game).quickest_win(other, moves)
        {
            let words = [
                plainly("gomoku-hint.look-at-theirs"),
                Message::new(Text("gomoku-goal.if-you-pass"), &[&name(threat), &moves]),
                plainly("gomoku-goal.play"),
            ];
            let stones = Line::all(position.rule, &game.stones, threat, other)
                .iter()
                .filter(|line| line.allies().count() > 1)
                .flat_map(Line::allies)
                .collect();
            explanation = Explanation::new(None, words, stones, vec![threat], line.clone());
        }
        if matches!(self, Self::Defend(_) | Self::Make(_)) {
            explanation[HintStage::Move].says =
                Message::new(Text("gomoku-goal.play"), &[&name(line[0])]);
        }
        Some(Advice {
            lines: None,
            best: line[0],
            win_in,
            line,
            chance,
            pick: None,
            depth: 0,
            nodes: 0,
            explanation,
        })
    }

    #[cfg(test)]
    fn obey(&self, _: &Gomoku, advice: &Advice) -> crate::model::Plan<Action> {
        crate::model::Plan::paced(100, [Action::Place(advice.best)])
    }

    fn facts(&self, game: &Gomoku) -> Facts {
        let mut all = facts(
            serde_json::json!({"rule": game.setup.rule.name(), "solution": self.line(game, &Budget::STEADY)}),
        );
        // A position string names no size, so any other board stays a replay.
        all.extend(
            start_of(game).split_once(" 15 ").map(|(_, moves)| ("position".into(), moves.into())),
        );
        all
    }

    fn retry(replay: &Replay<Gomoku>, mark: &Mark, budget: &Budget) -> Option<(Puzzle, Message)> {
        let (game, &played) = (replay.cut(mark.actions, mark.at).end()?, mark.played.first()?);
        // A start has no way to write a pass.
        (!game.has_passes()).then_some(())?;
        let (mut prover, own) = (Prover::new(&game), game.to_move());
        let may_win =
            !game.setup.rule.needs_an_open_end() && think(&game, budget)?.win_in().is_some();
        let win = may_win.then(|| prover.quickest_win(own, LONGEST_WIN)).flatten();
        let allowed = prover.after(own, played, |it| it.quickest_win(own.other(), 2)).flatten();
        let allowed = allowed.filter(|it| {
            !game.setup.rule.needs_an_open_end()
                && matches!(prover.defence(own, it.1), Some(Defence::At(_)))
        });
        let (goal, says) = match win.filter(|&(_, moves)| !prover.wins_by(own, played, moves)) {
            Some((_, moves)) => {
                (format!("win {moves}"), Message::new(Text("gomoku-goal.missed-win"), &[&moves]))
            }
            None if let Some((reply, moves)) = allowed => {
                let text = Text(if moves == 1 {
                    "gomoku-goal.they-win"
                } else {
                    "gomoku-goal.undefended"
                });
                (
                    format!("defend {moves}"),
                    Message::new(text, &[&point_name(game.setup.extent(), reply), &moves]),
                )
            }
            None => ("best".into(), shortfall(&game, played, budget)?),
        };
        Some((Puzzle::of_mistake(goal, start_of(&game)), says))
    }
}
