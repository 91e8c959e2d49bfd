//! The Snake coach: a cycle through every cell, with short cuts.
//!
//! While the body lies along the cycle in order, from tail to head, any step that lands between the
//! head and the tail keeps it so, and the snake cannot lose. From any other position the coach
//! follows the cycle as far as the room allows, which puts the body back in order.

use std::collections::VecDeque;

use serde::Serialize;

use super::rules::{Action, BOARD, Garden, Snake};
use crate::engine::coach::{Budget, Coach, NoAdvice, Plan};
use crate::engine::grid::{Cell, Direction, Grid};
use crate::engine::{Millis, Timed};

#[derive(Serialize)]
pub struct Advice {
    pub best: Direction,
    /// From the head to the apple, or as far as the coach can see.
    pub path: Vec<Cell>,
}

#[derive(Default)]
pub struct SnakeCoach;

/// A cell's place on the cycle: down the board row by row, to and fro, then up the last column.
fn place(cell: Cell) -> usize {
    let (width, height) = (usize::from(BOARD.width), usize::from(BOARD.height));
    let (x, y) = (usize::from(cell.x), usize::from(cell.y));
    match x {
        _ if x == width - 1 => height * (width - 1) + (height - 1 - y),
        // Odd rows run to the right, as the snake does at the start.
        _ if y % 2 == 1 => y * (width - 1) + x,
        _ => y * (width - 1) + (width - 2 - x),
    }
}

/// Steps along the cycle from `from` to `to`.
fn ahead(from: Cell, to: Cell) -> usize {
    (place(to) + BOARD.area() - place(from)) % BOARD.area()
}

struct Crawl {
    body: VecDeque<Cell>,
    taken: Grid<bool>,
    /// The length of cycle from tail to head. The body is in order while this is less than one lap.
    stretch: usize,
}

impl Crawl {
    fn new(body: &VecDeque<Cell>) -> Self {
        let mut taken = Grid::filled(BOARD, false);
        body.iter().for_each(|&cell| taken[cell] = true);
        let stretch =
            body.iter().skip(1).zip(body).map(|(&behind, &cell)| ahead(behind, cell)).sum();
        Self { body: body.clone(), taken, stretch }
    }

    fn tail(&self) -> Cell {
        self.body[self.body.len() - 1]
    }

    fn exits(&self, from: Cell) -> impl Iterator<Item = (Direction, Cell)> {
        let steps =
            Direction::ALL.into_iter().filter_map(move |way| Some((way, BOARD.step(from, way)?)));
        steps.filter(|&(_, cell)| !self.taken[cell] || cell == self.tail())
    }

    fn choose(&self, apple: Cell) -> Option<(Direction, Cell)> {
        let head = self.body[0];
        if self.stretch >= BOARD.area() {
            return self
                .exits(head)
                .min_by_key(|&(_, cell)| (BOARD.area() - self.room(cell), ahead(head, cell)));
        }
        // Short cuts leave gaps behind, which cost more than they save once the board is half full.
        let reach = if self.body.len() < BOARD.area() / 2 {
            ahead(head, apple).min(ahead(head, self.tail()))
        } else {
            1
        };
        self.exits(head)
            .filter(|&(_, cell)| ahead(head, cell) <= reach)
            .max_by_key(|&(_, cell)| ahead(head, cell))
    }

    /// The free cells that can be reached from `start`, or the whole board if the tail can be.
    fn room(&self, start: Cell) -> usize {
        let (mut seen, mut open, mut count) = (Grid::filled(BOARD, false), vec![start], 0);
        while let Some(cell) = open.pop() {
            if cell == self.tail() {
                return BOARD.area();
            }
            if !std::mem::replace(&mut seen[cell], true) {
                count += 1;
                open.extend(self.exits(cell).map(|(_, next)| next));
            }
        }
        count
    }

    fn step(&mut self, head: Cell) {
        let tail = self.tail();
        self.body.pop_back();
        self.stretch = self.stretch + ahead(self.body[0], head) - ahead(tail, self.tail());
        self.body.push_front(head);
        self.taken[tail] = false;
        self.taken[head] = true;
    }
}

/// The steps to the apple, or up to a dead end.
fn route(garden: &Garden) -> Result<Vec<(Direction, Cell)>, NoAdvice> {
    let apple = garden.apple.ok_or(NoAdvice::GameOver)?;
    let (mut crawl, mut steps) = (Crawl::new(&garden.body), Vec::new());
    while crawl.body[0] != apple && steps.len() < 2 * BOARD.area() {
        let Some(step) = crawl.choose(apple) else { break };
        crawl.step(step.1);
        steps.push(step);
    }
    if steps.is_empty() { Err(NoAdvice::Because("the snake is shut in".into())) } else { Ok(steps) }
}

impl Coach<Snake> for SnakeCoach {
    type Advice = Advice;

    fn advise(&mut self, garden: &Garden, _: &Budget) -> Result<Advice, NoAdvice> {
        let steps = route(garden)?;
        let cells = steps.iter().map(|&(_, cell)| cell);
        Ok(Advice { best: steps[0].0, path: [garden.body[0]].into_iter().chain(cells).collect() })
    }

    fn plan(&mut self, garden: &Garden, _: &Budget) -> Result<Plan<Action>, NoAdvice> {
        let (mut heading, route) = (garden.heading, route(garden)?);
        // Each turn is made as soon as the step before it has been taken.
        let after = |steps: usize| {
            (garden.until_step + steps as Millis * garden.speed).saturating_sub(garden.speed)
        };
        let turns = route
            .iter()
            .enumerate()
            .filter(|(_, (way, _))| std::mem::replace(&mut heading, *way) != *way);
        let steps =
            turns.map(|(index, &(way, _))| Timed { at: after(index), what: Action::Turn(way) });
        Ok(Plan { steps: steps.collect(), length: after(route.len()) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::coach::Effort;
    use crate::engine::replay::Replay;
    use crate::engine::rules::{Outcome, Rules};
    use crate::engine::session::Live;

    #[test]
    fn the_cycle_visits_every_cell_by_single_steps() {
        let mut cells: Vec<Cell> = BOARD.cells().collect();
        cells.sort_by_key(|&cell| place(cell));
        for (index, &cell) in cells.iter().enumerate() {
            let next = cells[(index + 1) % cells.len()];
            assert_eq!(
                (place(cell), cell.x.abs_diff(next.x) + cell.y.abs_diff(next.y)),
                (index, 1),
                "{cell}"
            );
        }
    }

    #[test]
    fn the_coach_fills_the_board() {
        for seed in 0..3 {
            let mut live = Live::new(Replay::<Snake>::new(Default::default(), seed));
            live.autoplay(Effort::Steady, &|task| task(&|| 0), |_| false);
            assert_eq!(live.game().ending().map(|ending| ending.outcome), Some(Outcome::Won));
        }
    }
}
