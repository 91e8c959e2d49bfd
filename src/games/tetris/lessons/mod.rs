//! Tetris's exercises: a field and a few pieces, with no gravity.

mod aim;
pub mod diagram;
mod generator;
#[cfg(test)]
mod tests;

use aim::{Aim, Breach, Field, Outcome};
pub use generator::GENERATOR;
use serde::{Deserialize, Serialize};

use super::coach::{
    Advice, LEAST_LOSS, Placed, TetrisCoach, advice_for, cells, holes, wasted_keys,
};
use super::rules::{
    Action, BoardEvent, Event, Lock, Mode, Observation, Piece, Position, Shape, Tetris, TetrisSetup,
};
use super::solver::{Placement, Stack};
use crate::model::{
    Budget, Choice, Facts, Goal, GuideCell, HintStage, Judgement, LessonFile, Mark, PlayedMove,
    Puzzle, Replay, Rules, Side, Task, Tone, facts, lessons, plainly,
};
use crate::text::{Message, Text};

/// Above this a piece has no room to be steered, and the mistake lies earlier.
const TALLEST_RETRY: usize = 17;

#[derive(Clone, Serialize, Deserialize)]
pub enum TetrisGoal {
    Reach {
        aim: Aim,
        pieces: usize,
        minds_finesse: bool,
    },
    /// One placement that the coach finds good for this mode.
    Best(Mode),
}

/// The first `count` of the piece in play, the hold and the queue.
fn in_hand(position: &Position, count: usize) -> Vec<Shape> {
    let pieces = position
        .piece
        .map(|it| it.shape)
        .into_iter()
        .chain(position.held)
        .chain(position.queue.iter().copied());
    pieces.take(count).collect()
}

fn left(position: &Position, pieces: usize) -> Vec<Shape> {
    in_hand(position, pieces.saturating_sub(position.tally.pieces as usize))
}

fn lock_of(event: &Event) -> Option<Lock> {
    if let &Event::In(Side::First, BoardEvent::Locked(lock)) = event { Some(lock) } else { None }
}

fn seen_as(game: &Tetris, mode: Mode) -> Observation {
    Observation { setup: TetrisSetup { mode, ..game.setup }, ..game.observe(Side::First) }
}

/// Why `piece` is not good enough, by the coach.
fn shortfall(game: &Tetris, mode: Mode, piece: Piece, budget: &Budget) -> Option<Message> {
    TetrisCoach::default()
        .loss(&seen_as(game, mode), piece, budget)
        .filter(|it| it.0 >= LEAST_LOSS)?;
    let [before, mut after] = [Stack::of(&game.position().matrix); 2];
    after.lock(piece);
    Some(plainly(if holes(&after).len() > holes(&before).len() {
        "tetris-goal.hole"
    } else {
        "tetris-goal.costly"
    }))
}

impl TetrisGoal {
    fn line(&self, game: &Tetris, budget: &Budget) -> Option<Vec<Placement>> {
        let position = game.position();
        match self {
            Self::Reach { aim, pieces, .. } => {
                aim.solve(Field::of(position), &left(position, *pieces), position.may_hold, budget)
            }
            &Self::Best(mode) => {
                Some(vec![TetrisCoach::default().favourite(&seen_as(game, mode), budget)?.0])
            }
        }
    }
}

impl Goal<Tetris, Advice> for TetrisGoal {
    const LESSONS: &'static [LessonFile] = lessons!("tetris":
        "rows" "turning" "hold" "no-holes" "well" "finesse" "tucks" "digging" "t-spin" "t-slots" "t-spin-triple"
        "perfect-clear" "pco" "tki" "mko" "albatross" "hachispin" "dt-cannon");
    const PUZZLES: fn() -> std::borrow::Cow<'static, str> =
        || crate::model::late_text!("puzzles/tetris.txt");

    fn read(task: &Task) -> Option<(Replay<Tetris>, Self)> {
        let (diagram::Diagram { replay, pieces, guide }, words) =
            (diagram::read(task)?, task.goal_words());
        let aim = match words[..] {
            ["best", mode] => return Some((replay, Self::Best(Mode::named(mode).ok()?))),
            ["lines", lines] => Aim::Lines(lines.parse().ok()?),
            ["quad"] => Aim::AtOnce { lines: 4, by_spin: false },
            ["spin", lines] => Aim::AtOnce { lines: lines.parse().ok()?, by_spin: true },
            ["perfect-clear"] => Aim::PerfectClear,
            ["dig"] => Aim::Dig,
            [word @ ("clean" | "well")] => Aim::Clean { keeps_well: word == "well" },
            ["build" | "finesse"] => Aim::Build(guide),
            _ => return None,
        };
        Some((replay, Self::Reach { aim, pieces, minds_finesse: words[0] == "finesse" }))
    }

    fn moves(&self, game: &Tetris) -> u64 {
        game.position().tally.pieces.into()
    }

    fn asks(&self, game: &Tetris) -> Message {
        let Self::Reach { aim, minds_finesse, .. } = self else {
            return plainly("tetris-goal.best");
        };
        let (text, count) = match *aim {
            Aim::Lines(lines) => {
                ("tetris-goal.lines", lines.saturating_sub(game.position().tally.lines))
            }
            Aim::AtOnce { lines, by_spin } => {
                (if by_spin { "tetris-goal.spin" } else { "tetris-goal.quad" }, lines)
            }
            Aim::PerfectClear => ("tetris-goal.perfect-clear", 0),
            Aim::Dig => ("tetris-goal.dig", 0),
            Aim::Clean { keeps_well } => {
                (if keeps_well { "tetris-goal.well" } else { "tetris-goal.clean" }, 0)
            }
            Aim::Build(_) => {
                (if *minds_finesse { "tetris-goal.finesse" } else { "tetris-goal.build" }, 0)
            }
        };
        Message::new(Text(text), &[&count])
    }

    fn guide(&self, game: &Tetris) -> Vec<GuideCell> {
        let Self::Reach { aim: Aim::Build(guide), .. } = self else { return Vec::new() };
        guide
            .iter()
            .copied()
            .filter(|it| !game.position().matrix.is_filled(it.cell.into()))
            .collect()
    }

    fn judge(
        &self,
        PlayedMove { before, after, events }: &PlayedMove<Tetris>,
        budget: &Budget,
    ) -> Judgement<Action> {
        let Some(lock) = events.iter().find_map(lock_of) else { return Judgement::RIGHT };
        let wrong = |says| Judgement::wrong(says, cells(lock.piece));
        let (aim, pieces, minds_finesse) = match self {
            Self::Reach { aim, pieces, minds_finesse } => (aim, *pieces, *minds_finesse),
            &Self::Best(mode) => {
                return shortfall(before, mode, lock.piece, budget)
                    .map_or(Judgement::SOLVED, wrong);
            }
        };
        let later = left(after.position(), pieces);
        wrong(plainly(
            match aim.step(
                Field::of(before.position()),
                Placement { piece: lock.piece, spin: lock.clear.spin },
                &later,
            ) {
                Outcome::Broken(Breach::Hole) => "tetris-goal.hole",
                Outcome::Broken(Breach::InTheWell) => "tetris-goal.in-the-well",
                Outcome::Broken(Breach::OffTheGuide) => "tetris-goal.off-the-guide",
                Outcome::Broken(Breach::NoSpin) if lock.clear.spin == super::rules::Spin::Full => {
                    "tetris-goal.small-spin"
                }
                Outcome::Broken(Breach::NoSpin) => "tetris-goal.no-spin",
                _ if minds_finesse && lock.faults > 0 => return wrong(wasted_keys(lock)),
                Outcome::Done => return Judgement::SOLVED,
                Outcome::Going(_) if later.is_empty() || after.ending().is_some() => {
                    "tetris-goal.out-of-pieces"
                }
                Outcome::Going(field) if aim.solve(field, &later, true, budget).is_some() => {
                    return Judgement::RIGHT;
                }
                Outcome::Going(_) => match aim {
                    Aim::Build(_) => "tetris-goal.too-soon",
                    Aim::Clean { .. } => "tetris-goal.no-place",
                    _ => "tetris-goal.dead-end",
                },
            },
        ))
    }

    fn advise(&self, game: &Tetris, budget: &Budget) -> Option<Advice> {
        let (line, seen) = (self.line(game, budget)?, game.observe(Side::First));
        let is_clear = matches!(self, Self::Reach { aim: Aim::PerfectClear, .. });
        let mut advice = advice_for(&seen, line[0], is_clear.then_some(&line[..]))?;
        if matches!(
            self,
            Self::Reach { aim: Aim::Build(_) | Aim::Dig | Aim::Lines(_) | Aim::AtOnce { .. }, .. }
        ) && line.len() > 1
        {
            advice.explanation[HintStage::Reason].says = Message::new(
                Text("tetris-goal.leads-on"),
                &[&line[0].piece.shape, &line[1].piece.shape],
            );
            (
                advice.explanation[HintStage::Reason].cells,
                advice.explanation[HintStage::Reason].dangers,
            ) = (advice.explanation[HintStage::Nudge].cells.clone(), Vec::new());
        }
        Some(advice)
    }

    #[cfg(test)]
    fn obey(&self, game: &Tetris, advice: &Advice) -> crate::model::Plan<Action> {
        let placement = self.line(game, &Budget::STEADY).unwrap()[0];
        assert_eq!(placement.piece.sorted_blocks(), advice.best);
        super::coach::plan_for(&game.observe(Side::First), placement).unwrap()
    }

    fn facts(&self, game: &Tetris) -> Facts {
        let solution = self
            .line(game, &Budget::STEADY)
            .map(|line| line.iter().map(Placed::of).collect::<Vec<_>>());
        facts(
            serde_json::json!({"position": game.practice.fumen.as_ref().map(|it| it.to_string()), "solution": solution}),
        )
    }

    fn retry(replay: &Replay<Tetris>, mark: &Mark, budget: &Budget) -> Option<(Puzzle, Message)> {
        let (game, mode) = (replay.cut(mark.actions, mark.at).end()?, replay.setup.mode);
        let (position, piece) = (game.position(), Piece::on(&mark.played)?);
        let (goal, start) = if mark.tone == Tone::Note {
            let guide: Vec<_> = mark
                .played
                .iter()
                .map(|&cell| GuideCell { cell, look: piece.shape as u8 })
                .collect();
            ("finesse".into(), diagram::write(&position.matrix, None, &[piece.shape], &guide))
        } else {
            // Classic has no hold, which a second piece would allow.
            let queue = [position.piece?.shape].into_iter().chain(
                position.queue.iter().copied().take(if mode == Mode::Classic { 0 } else { 5 }),
            );
            (
                format!("best {}", mode.name()),
                diagram::write(&position.matrix, position.held, &queue.collect::<Vec<_>>(), &[]),
            )
        };
        let puzzle = Puzzle::of_mistake(goal, start);
        let start = Self::read(&puzzle.task)?
            .0
            .end()
            .filter(|_| position.matrix.height() <= TALLEST_RETRY)?;
        let says = if mark.tone == Tone::Note {
            plainly("tetris-goal.wasted")
        } else {
            shortfall(&start, mode, piece, budget)?
        };
        Some((puzzle, says))
    }
}
