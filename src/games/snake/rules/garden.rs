//! All that is on the screen, and one step of it. Where the next apple will fall is not part of it.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::SnakeSetup;
use super::arena::{Arena, Ground, Start};
use crate::model::{Cell, Direction, Grid, Random, Switch};

const POINTS_AN_APPLE: u64 = 10;
const APPLES_A_BONUS: u64 = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SnakeState {
    /// Head first.
    pub body: VecDeque<Cell>,
    pub heading: Direction,
    pub turns: VecDeque<Direction>,
    /// Where the tail was before the last step.
    pub last_tail: Cell,
    pub points: u64,
    /// The steps since it last ate.
    pub hunger: usize,
    pub crashed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bonus {
    pub cell: Cell,
    pub steps_left: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meal {
    Apple,
    Bonus,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Garden {
    pub arena: Arena,
    /// By [`Side`](crate::model::Side).
    pub snakes: Vec<SnakeState>,
    pub apples: Vec<Cell>,
    pub bonus: Option<Bonus>,
    pub solid_tails: bool,
    /// By a wall, a portal or a snake.
    pub taken: Grid<bool>,
    eaten: u64,
}

impl SnakeState {
    pub fn tail(&self) -> Cell {
        self.body[self.body.len() - 1]
    }

    pub fn next_heading(&self) -> Direction {
        self.turns.front().copied().unwrap_or(self.heading)
    }
}

/// At (5,5) where there is room, and a second snake opposite.
fn open_starts(setup: &SnakeSetup, random: &mut Random) -> Vec<Start> {
    let extent = setup.extent;
    let head = match setup.strict {
        Switch::On => extent.cell_at(random.below(extent.area())),
        Switch::Off => {
            Cell::new((extent.width / 3).clamp(2, 5), (extent.height / 2 - 2).min(5) | 1)
        }
    };
    let opposite = Cell::new(extent.width - 1 - head.x, extent.height - 1 - head.y);
    vec![
        Start { head, heading: Direction::Right },
        Start { head: opposite, heading: Direction::Left },
    ]
}

impl Garden {
    pub fn new(setup: &SnakeSetup, random: &mut Random) -> Self {
        let (ground, starts) = match &setup.maze {
            Some(maze) => (Arc::clone(&maze.ground), maze.starts.clone()),
            None => {
                (Arc::new(Grid::filled(setup.extent, Ground::Floor)), open_starts(setup, random))
            }
        };
        let (extent, solid_tails) = (ground.extent(), setup.strict == Switch::On);
        let mut taken = Grid::from_fn(extent, |cell| ground[cell] != Ground::Floor);
        let snakes =
            starts.into_iter().take(1 + usize::from(setup.second.is_some())).map(|start| {
                let body = start.body(extent, if solid_tails { 1 } else { 3 });
                body.iter().for_each(|&cell| taken[cell] = true);
                let (heading, last_tail) = (start.heading, body[body.len() - 1]);
                SnakeState {
                    body: body.into(),
                    heading,
                    turns: VecDeque::new(),
                    last_tail,
                    points: 0,
                    hunger: 0,
                    crashed: false,
                }
            });
        let (arena, snakes) = (Arena { ground, edges: setup.edges }, snakes.collect());
        let mut garden =
            Self { arena, snakes, apples: Vec::new(), bonus: None, solid_tails, taken, eaten: 0 };
        garden.drop_apples(setup, random);
        garden
    }

    /// Each as likely as the next.
    fn free_cell(&self, random: &mut Random) -> Option<Cell> {
        let free = || {
            self.taken.cells_where(|taken| !taken).filter(|cell| {
                !self.apples.contains(cell) && self.bonus.is_none_or(|bonus| bonus.cell != *cell)
            })
        };
        free().nth(random.below(free().count()))
    }

    /// As many as there is room for. The bonus gives way to the last one.
    fn drop_apples(&mut self, setup: &SnakeSetup, random: &mut Random) {
        while self.apples.len() < setup.apples.into() {
            let Some(cell) =
                self.free_cell(random).or_else(|| self.bonus.take().map(|bonus| bonus.cell))
            else {
                return;
            };
            self.apples.push(cell);
        }
    }

    /// Where each snake's next step leads, or `None` where it is fatal. All move at once, so two
    /// heads that meet, or pass through each other, both crash.
    pub fn targets(&self) -> [Option<Cell>; 2] {
        let aims = [0, 1].map(|index| {
            self.snakes
                .get(index)
                .and_then(|snake| self.arena.step(snake.body[0], snake.next_heading()))
        });
        let is_vacated = |cell: Cell| {
            let leaves = |(snake, aim): (&SnakeState, Option<Cell>)| {
                snake.tail() == cell && aim.is_some_and(|aim| !self.apples.contains(&aim))
            };
            !self.solid_tails && self.snakes.iter().zip(aims).any(leaves)
        };
        aims.map(|aim| {
            aim.filter(|&cell| aims[0] != aims[1] && (!self.taken[cell] || is_vacated(cell)))
        })
    }

    /// Returns what each snake ate. After a crash nothing moves, so no segment is lost.
    pub fn step(&mut self, setup: &SnakeSetup, random: &mut Random) -> [Option<Meal>; 2] {
        let (targets, mut meals) = (self.targets(), [None; 2]);
        for (snake, target) in self.snakes.iter_mut().zip(targets) {
            (snake.heading, snake.crashed) =
                (snake.turns.pop_front().unwrap_or(snake.heading), target.is_none());
        }
        if self.snakes.iter().any(|snake| snake.crashed) {
            return meals;
        }
        for ((snake, head), meal) in
            self.snakes.iter_mut().zip(targets.into_iter().flatten()).zip(&mut meals)
        {
            (snake.last_tail, snake.hunger) = (snake.tail(), snake.hunger + 1);
            snake.body.push_front(head);
            if let Some(index) = self.apples.iter().position(|&apple| apple == head) {
                self.apples.remove(index);
                (*meal, snake.points, snake.hunger) =
                    (Some(Meal::Apple), snake.points + POINTS_AN_APPLE, 0);
            } else {
                snake.body.pop_back();
                self.taken[snake.last_tail] = false;
            }
            if let Some(bonus) = self.bonus.take_if(|bonus| bonus.cell == head) {
                (*meal, snake.points) = (
                    Some(Meal::Bonus),
                    snake.points + 2 * (POINTS_AN_APPLE + u64::from(bonus.steps_left)),
                );
            }
        }
        self.snakes.iter().for_each(|snake| self.taken[snake.body[0]] = true);
        self.bonus = self.bonus.and_then(|bonus| {
            Some(Bonus { steps_left: bonus.steps_left.checked_sub(1)?, ..bonus })
        });
        for _ in meals.iter().filter(|&&meal| meal == Some(Meal::Apple)) {
            self.eaten += 1;
            self.drop_apples(setup, random);
            if setup.bonus == Switch::On && self.eaten.is_multiple_of(APPLES_A_BONUS) {
                self.bonus = self
                    .free_cell(random)
                    .map(|cell| Bonus { cell, steps_left: self.bonus_steps() });
            }
        }
        meals
    }

    /// Enough to cross two thirds of the board.
    pub fn bonus_steps(&self) -> u8 {
        (self.arena.extent().width + self.arena.extent().height) * 2 / 3
    }
}
