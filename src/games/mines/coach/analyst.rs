//! A position's odds, its proofs and its best guesses, or what makes it impossible.

use serde::{Deserialize, Serialize};

use super::review::percent;
use crate::games::mines::rules::{Layout, Position};
use crate::games::mines::solver::contradiction::{self, Contradiction, Supposal};
use crate::games::mines::solver::{Analysis, Board, Guess, Guesser, Known, Solver, Why};
use crate::model::{Analyst, Budget, Cell, Grid, Random, Round, plainly};
use crate::text::{Message, Text};

const GUESSES: usize = 3;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub position: Position,
    /// A certain cell, whose proof is wanted.
    pub pointed: Option<Cell>,
}

/// Words about some cells.
#[derive(Clone, Serialize, Deserialize)]
pub struct Remark {
    pub says: Message,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Odds {
    /// Of a mine, in percent.
    pub chances: Grid<Option<u8>>,
    pub is_exact: bool,
    /// The best first. There are none while a cell is safe.
    pub guesses: Vec<Remark>,
    /// With the cell that it is of.
    pub proof: Option<(Cell, Remark)>,
    /// One that fits the position, drawn by its odds.
    pub layout: Option<Layout>,
}

#[derive(Default)]
pub struct MinesAnalyst {
    solver: Solver,
    guesser: Guesser,
    /// So that pointing costs only the proof.
    last: Option<(Position, Odds)>,
}

impl MinesAnalyst {
    fn sample(&mut self, mut board: Board) -> Option<Layout> {
        let mut random = Random::new(board.unknown as u64);
        loop {
            self.solver.solve(&mut board).ok()?;
            let Some(place) = board
                .unknown_places()
                .find(|&place| self.solver.frontier.group_of(place).is_some())
            else {
                break;
            };
            board.settle(
                place,
                (random.below(1 << 20) as f64)
                    < self.solver.odds(place).mine() * f64::from(1 << 20),
            );
        }
        let mut rest: Vec<_> = board.unknown_places().map(|place| board.cell(place)).collect();
        random.shuffle(&mut rest);
        let known = board
            .extent
            .cells()
            .filter(|&cell| board.squares[board.place(cell)].known == Known::Mine);
        Some(Layout::new(board.extent, known.chain(rest.into_iter().take(board.mines as usize))))
    }

    fn odds(&mut self, position: &Position, budget: &Budget) -> Result<Odds, Remark> {
        let Ok(analysis) = Analysis::of(position, &mut self.solver) else {
            let found = contradiction::find(position, None, &mut self.solver, budget);
            let Contradiction { numbers, uses_count } =
                found.unwrap_or(Contradiction { numbers: Vec::new(), uses_count: true });
            return Err(Remark {
                says: plainly(if uses_count { "study.wrong-count" } else { "study.conflict" }),
                cells: numbers,
            });
        };
        let is_stuck = analysis.exact && analysis.board.safe.is_empty();
        let guesses = if is_stuck {
            self.guesser.ranked(&analysis.board, GUESSES, budget)
        } else {
            Vec::new()
        };
        let remark = |(rank, Guess { place, why, progress }): (usize, Guess)| {
            let (cell, text) = (
                analysis.board.cell(place),
                match why {
                    Why::Searched => "study.guess-searched",
                    Why::CoinFlip => "study.guess-flip",
                    _ if rank == 1 => "study.guess-best",
                    _ => "study.guess",
                },
            );
            Remark {
                says: Message::new(
                    Text(text),
                    &[&rank, &percent(analysis.safety(cell)), &percent(progress.min(1.0))],
                ),
                cells: vec![cell],
            }
        };
        Ok(Odds {
            chances: Grid::from_fn(analysis.board.extent, |cell| {
                analysis.chances[cell].map(percent)
            }),
            is_exact: analysis.exact,
            guesses: (1..).zip(guesses).map(remark).collect(),
            proof: None,
            layout: self.sample(analysis.board),
        })
    }
}

impl Analyst for MinesAnalyst {
    type Query = Question;
    type Finding = Result<Odds, Remark>;

    fn analyse(
        &mut self,
        Question { position, pointed }: &Question,
        _: u32,
        budget: &Budget,
    ) -> Round<Self::Finding> {
        let known = self.last.take().filter(|last| last.0 == *position).map(|last| Ok(last.1));
        let finding = known.unwrap_or_else(|| self.odds(position, budget)).map(|odds| {
            self.last = (!budget.expired()).then(|| (position.clone(), odds.clone()));
            let proof = pointed.and_then(|cell| {
                let is_safe = odds.chances[cell]? == 0;
                let Contradiction { numbers, uses_count } = contradiction::find(
                    position,
                    Some(Supposal { cell, is_mine: is_safe }),
                    &mut self.solver,
                    budget,
                )?;
                let texts = [
                    ["study.mine-by", "study.mine-by-count"],
                    ["study.safe-by", "study.safe-by-count"],
                ];
                Some((
                    cell,
                    Remark {
                        says: plainly(texts[usize::from(is_safe)][usize::from(uses_count)]),
                        cells: numbers,
                    },
                ))
            });
            Odds { proof, ..odds }
        });
        Round { finding, is_last: true }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::mines::coach::hinted_game;
    use crate::games::mines::formats::position;
    use crate::games::mines::rules::{Level, MinesSetup};
    use crate::model::{Rules, Side};

    fn ask(position: &Position, pointed: Option<Cell>) -> Result<Odds, Remark> {
        MinesAnalyst::default()
            .analyse(&Question { position: position.clone(), pointed }, 0, &Budget::STEADY)
            .finding
    }

    #[test]
    fn an_impossible_position_names_just_the_numbers_that_conflict() {
        for (text, says, columns) in [
            ("mines 3\n???????\n1131111", "conflict", &[1, 2][..]),
            ("mines 9\n???\n121", "wrong-count", &[]),
            ("mines 1\n??????\n1????1", "wrong-count", &[0, 5]),
        ] {
            let Remark { says: said, cells } = ask(&position(text).unwrap(), None).err().unwrap();
            let mut found: Vec<_> = cells.iter().map(|cell| cell.x).collect();
            found.sort();
            assert!(
                said.text.0.ends_with(says)
                    && (found == columns || says == "conflict" && found == [2, 3]),
                "{text}: {said:?} {found:?}"
            );
        }
    }

    #[test]
    fn in_real_games_the_proofs_hold_the_guess_is_the_hints_and_the_drawn_layout_fits() {
        let mut guesses = 0;
        for seed in 0..6 {
            hinted_game(MinesSetup::default().at_level(Level::Expert), seed, |game, advice| {
                let position = game.observe(Side::First);
                if position.promise.is_some() || advice.safe && advice.best.x % 8 > 0 {
                    return;
                }
                let odds = ask(&position, advice.safe.then_some(advice.best)).ok().unwrap();
                let layout = odds.layout.unwrap();
                assert_eq!(layout.mines().count(), 99);
                assert!(layout.extent().cells().all(|cell| {
                    position.tiles[cell]
                        .number()
                        .is_none_or(|number| layout.number(cell) == Some(number))
                }));
                assert_eq!(odds.proof.is_some(), advice.safe);
                assert_eq!(
                    odds.guesses.first().map(|it| it.cells[0]),
                    Some(advice.best).filter(|_| !advice.safe)
                );
                guesses += odds.guesses.len();
            });
        }
        assert!(guesses > 10, "{guesses}");
    }
}
