//! Minesweeper's exercises. A move is right only if what showed before it proves it.

pub mod diagram;
mod generator;
#[cfg(test)]
mod tests;

pub use generator::GENERATOR;
use serde::{Deserialize, Serialize};

use super::coach::{Advice, MinesCoach, deduced, percent};
use super::rules::{Action, Minesweeper, Tile};
use super::solver::{Analysis, Solver, deduction};
use crate::model::{
    Budget, Cell, Coach, Explanation, Facts, Goal, GuideCell, HintStage, HintStep, Judgement,
    LessonFile, Mark, PlayedMove, Puzzle, Replay, Rules, Side, Task, facts, lessons, plainly,
};
use crate::text::{Message, Text};

/// A guess is worth a second try if another was safer by this much.
const NEEDLESS_RISK: f64 = 0.05;

#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
enum Aim {
    Safe,
    Chords,
    NoFlags,
    Flags,
    Guess,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct MinesGoal {
    aim: Aim,
    /// How many cells are to be open at the end, or flagged.
    total: usize,
    lit: Vec<Cell>,
}

fn count(game: &Minesweeper, test: impl Fn(&Tile) -> bool) -> usize {
    game.tiles().cells_where(test).count()
}

fn analyse(game: &Minesweeper) -> Analysis {
    Analysis::of(&game.observe(Side::First), &mut Solver::default()).expect("it has a layout")
}

fn hint(game: &Minesweeper, budget: &Budget) -> Option<Advice> {
    MinesCoach::default().advise(&game.observe(Side::First), budget).ok()
}

/// A number beside `cell` that has no more covered cells than mines.
fn full_number(game: &Minesweeper, cell: Cell) -> Option<(Cell, u8)> {
    let (tiles, extent) = (game.tiles(), game.setup.extent);
    let covered = |near| extent.around(near).filter(|&it| tiles[it].number().is_none()).count();
    extent
        .around(cell)
        .filter_map(|near| Some((near, tiles[near].number()?)))
        .find(|&(near, number)| covered(near) == usize::from(number))
}

fn is_good_guess(
    game: &Minesweeper,
    analysis: &Analysis,
    cell: Cell,
    slack: f64,
    budget: &Budget,
) -> bool {
    analysis.safest().is_some_and(|safest| analysis.safety(cell) + slack >= analysis.safety(safest))
        || hint(game, budget).is_some_and(|advice| advice.best == cell)
}

/// Why `cell` should not have been opened.
fn fault(game: &Minesweeper, analysis: &Analysis, cell: Cell) -> Message {
    let [own, most] =
        [cell, analysis.safest().unwrap_or(cell)].map(|it| percent(analysis.safety(it)));
    match full_number(game, cell) {
        Some((_, number)) => Message::new(Text("mines-goal.needed"), &[&number]),
        None if own == 0 => plainly("mines-goal.mine"),
        None if most == 100 => Message::new(Text("mines-goal.guessed"), &[&own]),
        None => Message::new(Text("mines-goal.riskier"), &[&own, &most]),
    }
}

impl MinesGoal {
    fn done(&self, game: &Minesweeper) -> usize {
        count(game, |&tile| {
            if self.aim == Aim::Flags { tile == Tile::Flag } else { tile.number().is_some() }
        })
    }
}

impl Goal<Minesweeper, Advice> for MinesGoal {
    const LESSONS: &'static [LessonFile] = lessons!("mines":
        "numbers" "flags" "satisfied" "chords" "first-board" "one-one" "one-two" "one-two-one" "one-two-two-one"
        "reduction" "holes" "three-numbers" "counting" "no-flags" "guessing");
    const PUZZLES: fn() -> std::borrow::Cow<'static, str> =
        || crate::model::late_text!("puzzles/mines.txt");
    const IS_SECRET: bool = true;

    fn read(task: &Task) -> Option<(Replay<Minesweeper>, Self)> {
        let (signs, [aim, count]) = (diagram::signs(task)?, task.goal_words().try_into().ok()?);
        let (replay, lit) =
            (diagram::read(&signs), signs.cells_where(|&sign| sign == 'o').collect());
        let goal = Self { aim: aim.parse().ok()?, total: 0, lit };
        let total = goal.done(&replay.end()?) + usize::from(count.parse::<u8>().ok()?);
        Some((replay, Self { total, ..goal }))
    }

    fn moves(&self, game: &Minesweeper) -> u64 {
        let flags = count(game, |&tile| {
            tile == Tile::Flag && matches!(self.aim, Aim::Flags | Aim::NoFlags)
        });
        (count(game, |tile| matches!(tile, Tile::Open(_) | Tile::Hit)) << 16 | flags) as u64
    }

    fn asks(&self, game: &Minesweeper) -> Message {
        let text = match self.aim {
            Aim::Safe | Aim::NoFlags => "mines-goal.safe",
            Aim::Chords => "mines-goal.chords",
            Aim::Flags => "mines-goal.flags",
            Aim::Guess => "mines-goal.guess",
        };
        Message::new(Text(text), &[&self.total.saturating_sub(self.done(game))])
    }

    fn guide(&self, _: &Minesweeper) -> Vec<GuideCell> {
        self.lit.iter().map(|&cell| GuideCell { cell, look: 0 }).collect()
    }

    fn judge(
        &self,
        &PlayedMove { before, after, .. }: &PlayedMove<Minesweeper>,
        budget: &Budget,
    ) -> Judgement<Action> {
        let (analysis, extent, [was, is]) =
            (analyse(before), before.setup.extent, [before, after].map(Minesweeper::tiles));
        let Some(clicked) = after.pointer().and_then(|spot| spot.cell(extent)) else {
            return Judgement::RIGHT;
        };
        let wrong = |text, cell| Judgement::wrong(plainly(text), vec![cell]);
        let is_chord = was[clicked].number().is_some();
        let targets = extent.around(clicked).filter(|&cell| is_chord && was[cell].can_open());
        let unproved =
            targets.chain((!is_chord).then_some(clicked)).find(|&cell| !analysis.is_safe(cell));
        match (self.aim, is[clicked], unproved) {
            (Aim::NoFlags, Tile::Flag, _) => wrong("mines-goal.no-flags", clicked),
            (_, Tile::Flag, None) => wrong("mines-goal.flag-on-safe", clicked),
            (_, Tile::Flag, _) if analysis.safety(clicked) > 0.0 => {
                wrong("mines-goal.flag-unproved", clicked)
            }
            (_, Tile::Open(_) | Tile::Hit, Some(cell)) if is_chord => {
                let flag = extent
                    .around(clicked)
                    .find(|&near| was[near] == Tile::Flag && analysis.safety(near) > 0.0);
                wrong("mines-goal.chord-on-doubt", flag.unwrap_or(cell))
            }
            (Aim::Guess, ..) if is_good_guess(before, &analysis, clicked, 1e-9, budget) => {
                Judgement::SOLVED
            }
            (_, Tile::Open(_) | Tile::Hit, Some(cell)) => {
                Judgement::wrong(fault(before, &analysis, cell), vec![cell])
            }
            (Aim::Chords, ..) if !is_chord => wrong("mines-goal.use-a-chord", clicked),
            _ if self.done(after) >= self.total || after.ending().is_some() => Judgement::SOLVED,
            _ => Judgement::RIGHT,
        }
    }

    fn advise(&self, game: &Minesweeper, budget: &Budget) -> Option<Advice> {
        let (mut advice, position, extent) =
            (hint(game, budget)?, game.observe(Side::First), game.setup.extent);
        let flags = advice
            .proven_mines
            .iter()
            .copied()
            .filter(|&mine| game.tiles()[mine] == Tile::Flag)
            .collect();
        let numbers: Vec<_> = game.tiles().cells_where(|tile| tile.number().is_some()).collect();
        // A lesson is about its lit numbers, and a flag that is right needs no second proof.
        let from =
            |numbers: &[Cell]| deduction::among(&position, numbers, Vec::clone(&flags), budget);
        if let Some(chain) = from(&self.lit).or_else(|| from(&numbers)) {
            (advice.best, advice.explanation) = (chain.last().safe[0], deduced(&chain, &position));
        }
        let mines = |cell| {
            extent
                .around(cell)
                .filter(|near| advice.proven_mines.contains(near))
                .collect::<Vec<_>>()
        };
        let mut bare = self
            .lit
            .iter()
            .flat_map(|&cell| extent.around(cell))
            .chain(extent.cells())
            .filter(|&it| game.tiles()[it].can_open());
        let mut beside = self
            .lit
            .iter()
            .copied()
            .chain(numbers.iter().copied())
            .filter(|&it| extent.around(it).any(|near| near == advice.best));
        match self.aim {
            Aim::Flags
                if let Some((mine, (cell, number))) =
                    bare.find_map(|it| Some((it, full_number(game, it)?))) =>
            {
                let words = [
                    plainly("mines-hint.look-at-one"),
                    Message::new(Text("mines-goal.full"), &[&number]),
                    plainly("mines-goal.flag-it"),
                ];
                Some(Advice {
                    best: mine,
                    explanation: Explanation::new(None, words, vec![cell], Vec::new(), vec![mine]),
                    ..advice
                })
            }
            Aim::Chords
                if let Some(number) =
                    beside.find(|&it| game.tiles()[it] == Tile::Open(mines(it).len() as u8)) =>
            {
                let step = HintStep {
                    says: plainly("mines-goal.chord-it"),
                    cells: vec![number],
                    dangers: mines(number),
                };
                advice.explanation[HintStage::Move] = step;
                Some(Advice { best: number, ..advice })
            }
            _ => Some(advice),
        }
    }

    #[cfg(test)]
    fn obey(
        &self,
        game: &Minesweeper,
        advice: &Advice,
    ) -> crate::model::Plan<super::rules::Action> {
        use super::rules::Action;
        let (best, dots) = (advice.best, &advice.explanation[HintStage::Move].dangers);
        let flags = dots
            .iter()
            .filter(|&&mine| game.tiles()[mine].can_open())
            .map(|&mine| Action::Flag(mine));
        crate::model::Plan::paced(
            100,
            match self.aim {
                Aim::Flags => vec![Action::Flag(best)],
                Aim::Chords => flags.chain([Action::Chord(best)]).collect(),
                _ => vec![Action::Open(best)],
            },
        )
    }

    fn facts(&self, game: &Minesweeper) -> Facts {
        let rows = diagram::rows(game, "\n", |cell| match game.tiles()[cell] {
            Tile::Open(number) => char::from(b'0' + number),
            Tile::Flag => 'F',
            _ => '?',
        });
        let solution = hint(game, &Budget::STEADY).map(|advice| advice.proven_safe);
        facts(
            serde_json::json!({"position": format!("mines {}\n{rows}\n", game.setup.mines), "solution": solution}),
        )
    }

    fn retry(
        replay: &Replay<Minesweeper>,
        mark: &Mark,
        budget: &Budget,
    ) -> Option<(Puzzle, Message)> {
        let (game, &played) = (replay.cut(mark.actions, mark.at).end()?, mark.played.first()?);
        let analysis =
            Some(analyse(&game)).filter(|analysis| analysis.exact && !analysis.is_safe(played))?;
        let is_guess = analysis.board.safe.is_empty();
        let start = diagram::write(&game, |cell| {
            game.tiles()[cell] == Tile::Flag && analysis.safety(cell) == 0.0
        });
        let puzzle = Puzzle::of_mistake(if is_guess { "guess 1" } else { "safe 1" }, start);
        diagram::signs(&puzzle.task)?;
        (!is_guess || !is_good_guess(&game, &analysis, played, NEEDLESS_RISK, budget))
            .then(|| (puzzle, fault(&game, &analysis, played)))
    }
}
