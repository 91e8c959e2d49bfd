//! Where to look for a mine, at each level of the hunt.

use super::{MinesCoach, percent};
use crate::games::mines::rules::{Action, Minesweeper, Position, Tile};
use crate::games::mines::solver::{Analysis, Board, Known, Solver};
use crate::model::{
    Budget, Cell, Explanation, Mark, NoAdvice, Order, Random, Recorded, Replay, Rules, Side,
    Strength, Tone, plainly,
};
use crate::text::{Message, Text};

/// Of 100 mines that one number gives away, the gentlest level sees so many.
const NOTICED: usize = 70;
/// The cells whose misses the top level works out.
const CANDIDATES: usize = 12;
/// In mines: what an opening is taken to give away, and what a find leads to besides itself.
const FLOOD: f64 = 4.0;
const FOLLOW_UP: f64 = 0.5;

/// It follows from the position alone, so that a saved game goes on alike.
fn luck(position: &Position) -> Random {
    let open = position.tiles.values().iter().zip(0..).filter(|(tile, _)| **tile != Tile::Covered);
    Random::new(open.fold(0_u64, |sum, (_, place)| sum.rotate_left(5) ^ place))
}

/// The likeliest first, and those that are alike in no order.
fn by_chance(position: &Position, analysis: &Analysis) -> Vec<(Cell, f64)> {
    let covered = position.tiles.cells_where(|&tile| tile == Tile::Covered);
    let mut cells: Vec<_> =
        covered.filter_map(|cell| Some((cell, analysis.chances[cell]?))).collect();
    luck(position).shuffle(&mut cells);
    cells.order_by(|a, b| b.1.total_cmp(&a.1));
    cells
}

/// The mines that the other side can expect of a miss at `cell`, times the chance of that miss.
fn gift(cell: Cell, analysis: &Analysis, whole: &Solver, solver: &mut Solver) -> f64 {
    let known = |board: &Board| board.squares.iter().filter(|it| it.known == Known::Mine).count();
    let outcome = |number| {
        let mut board = analysis.board.clone();
        board.reveal(board.place(cell), number);
        let share = solver.share(&mut board, whole);
        if share == 0.0 || number == 0 {
            return share * FLOOD;
        }
        let chances = board.unknown_places().map(|place| solver.odds(place).mine());
        let (certain, likeliest) = chances.fold((0.0, 0.0_f64), |(certain, best), it| {
            if it > 0.999 { (certain + 1.0, best) } else { (certain, best.max(it)) }
        });
        share * ((known(&board) - known(&analysis.board)) as f64 + certain + likeliest)
    };
    (0..=8).map(outcome).sum()
}

impl MinesCoach {
    pub(super) fn hunt(
        &mut self,
        position: &Position,
        Strength(level): Strength,
    ) -> Result<(Cell, Analysis), NoAdvice> {
        let analysis = Analysis::of(position, &mut self.solver)?;
        let (cells, mut luck) = (by_chance(position, &analysis), luck(position));
        let &(likeliest, chance) = cells.first().ok_or(NoAdvice::GameOver)?;
        let cell = match level {
            ..=1 => {
                let mut board = Board::new(position);
                board.propagate()?;
                let known = |cell: Cell| board.squares[board.place(cell)].known;
                let plain = cells
                    .iter()
                    .find(|it| known(it.0) == Known::Mine)
                    .filter(|_| luck.below(100) < NOTICED);
                let is_near = |cell| {
                    board.extent.around(cell).any(|near| position.tiles[near].number().is_some())
                };
                let near: Vec<_> = cells
                    .iter()
                    .filter(|it| known(it.0) == Known::Unknown && is_near(it.0))
                    .collect();
                plain
                    .or_else(|| (!near.is_empty()).then(|| luck.pick(&near)))
                    .map_or(likeliest, |it| it.0)
            }
            _ if level == 2 || chance == 1.0 || !analysis.exact => likeliest,
            _ => {
                // A safe cell is a way to pass.
                let (unsure, safe) = cells.split_at(cells.partition_point(|it| it.1 > 0.0));
                let mut solver = Solver::default();
                let candidates = unsure.iter().take(CANDIDATES).chain(safe.iter().take(CANDIDATES));
                let worths = candidates.map(|&(cell, chance)| {
                    (
                        cell,
                        chance * (1.0 + FOLLOW_UP)
                            - gift(cell, &analysis, &self.solver, &mut solver),
                    )
                });
                worths.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(likeliest, |it| it.0)
            }
        };
        Ok((cell, analysis))
    }
}

pub fn explain(position: &Position, cell: Cell, analysis: &Analysis) -> Explanation {
    let chance = analysis.chances[cell].unwrap_or(0.0);
    let numbers = position
        .tiles
        .extent()
        .around(cell)
        .filter(|&near| position.tiles[near].number().is_some());
    let words = match chance {
        1.0 => ["hunt.certain", "hunt.certain-why", "hunt.take"].map(plainly),
        _ => [
            plainly("hunt.unsure"),
            Message::new(Text("hunt.unsure-why"), &[&percent(chance)]),
            plainly("hunt.try"),
        ],
    };
    Explanation::new(None, words, numbers.collect(), Vec::new(), vec![cell])
}

/// Each time that a person has let the turn go while a mine was certain. They are notes, since a
/// second try would ask for a safe cell.
pub fn missed_mines(
    replay: &Replay<Minesweeper>,
    solver: &mut Solver,
    budget: &Budget,
) -> Vec<Mark> {
    let mut marks = Vec::new();
    let walked = replay.walk(|index, game| {
        let Recorded { at, side, what: Action::Open(played) } = replay.actions[index] else {
            return;
        };
        let is_persons = side == Side::First || replay.setup.has_two_people();
        if !is_persons || budget.expired() || game.layout().is_none_or(|it| it.is_mine(played)) {
            return;
        }
        let position = game.observe(side);
        let Ok(analysis) = Analysis::of(&position, solver) else { return };
        let cells: Vec<_> = by_chance(&position, &analysis)
            .into_iter()
            .take_while(|it| it.1 == 1.0)
            .map(|it| it.0)
            .collect();
        if !cells.is_empty() {
            marks.push(Mark {
                at,
                actions: index,
                tone: Tone::Note,
                cells,
                ..Mark::mistake(plainly("hunt.missed"), vec![played])
            });
        }
    });
    walked.map_or(Vec::new(), |_| marks)
}
