//! The rules of Snake.

use std::collections::VecDeque;
use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use crate::engine::grid::{Cell, Direction, Extent, Grid};
use crate::engine::rules::{
    Ending, Events, Facts, Measure, Outcome, Played, Rules, Side, Unreadable, facts, mean,
};
use crate::engine::setup::{Setup, SetupOption, number_option};
use crate::engine::{Millis, Random, Timed};
use crate::text::Text;

pub const BOARD: Extent = Extent::new(30, 30);
const START: [Cell; 3] = [Cell::new(5, 5), Cell::new(4, 5), Cell::new(3, 5)];
const QUEUED_TURNS: usize = 3;
const POINTS_AN_APPLE: u64 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SnakeSetup {
    /// The milliseconds of a step.
    pub speed: u16,
}

impl Default for SnakeSetup {
    fn default() -> Self {
        Self { speed: 140 }
    }
}

impl Setup for SnakeSetup {
    const OPTIONS: &'static [SetupOption<Self>] = &[
        number_option!(speed, 20..=1000, by 10, "speed", Text("snake.step"), "The milliseconds of a step, 20 to 1000"),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Turn(Direction),
    /// Forgets the turns that are waiting.
    Release,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Turn(direction) => direction.fmt(f),
            Self::Release => f.write_str("release"),
        }
    }
}

impl FromStr for Action {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        Ok(if text == "release" { Self::Release } else { Self::Turn(text.parse()?) })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Turned,
    Ate(Cell),
    Crashed,
    Filled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("the snake cannot turn that way now")]
    NoTurn,
}

/// All that is on the screen. Where the next apple will fall is not part of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Garden {
    /// Head first.
    pub body: VecDeque<Cell>,
    pub heading: Direction,
    pub apple: Option<Cell>,
    pub turns: VecDeque<Direction>,
    pub speed: Millis,
    pub until_step: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    pub garden: Garden,
    taken: Grid<bool>,
    random: Random,
    steps: u64,
    now: Millis,
    ending: Option<Ending>,
}

#[derive(Serialize)]
pub struct Report {
    length: usize,
    steps: u64,
    score: u64,
}

impl Snake {
    fn with_body(extent: Extent, body: &[Cell], setup: SnakeSetup, seed: u64) -> Self {
        let speed = setup.speed.into();
        let garden = Garden {
            body: body.iter().copied().collect(),
            heading: Direction::Right,
            apple: None,
            turns: VecDeque::new(),
            speed,
            until_step: speed,
        };
        let taken = Grid::from_fn(extent, |cell| body.contains(&cell));
        let mut snake =
            Self { garden, taken, random: Random::new(seed), steps: 0, now: 0, ending: None };
        snake.drop_apple();
        snake
    }

    pub fn points(&self) -> u64 {
        (self.garden.body.len() - START.len()) as u64 * POINTS_AN_APPLE
    }

    /// On any free cell, each as likely as the next.
    fn drop_apple(&mut self) {
        let free = self.taken.extent().area() - self.garden.body.len();
        self.garden.apple = self.taken.cells_where(|taken| !taken).nth(self.random.below(free));
    }

    fn step(&mut self) -> [Option<Event>; 2] {
        let garden = &mut self.garden;
        garden.heading = garden.turns.pop_front().unwrap_or(garden.heading);
        let tail = garden.body[garden.body.len() - 1];
        // The tail's cell is free by the time that the head gets there.
        let next = self.taken.extent().step(garden.body[0], garden.heading);
        let Some(head) = next.filter(|&cell| !self.taken[cell] || cell == tail) else {
            self.ending = Some(Ending { outcome: Outcome::Lost, at: self.now });
            return [Some(Event::Crashed), None];
        };
        self.steps += 1;
        let eats = garden.apple == Some(head);
        if !eats {
            garden.body.pop_back();
            self.taken[tail] = false;
        }
        garden.body.push_front(head);
        self.taken[head] = true;
        if eats {
            self.drop_apple();
        }
        self.ending =
            self.garden.apple.is_none().then_some(Ending { outcome: Outcome::Won, at: self.now });
        [eats.then_some(Event::Ate(head)), self.ending.map(|_| Event::Filled)]
    }
}

impl Rules for Snake {
    type Setup = SnakeSetup;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type Sight = Garden;
    type Report = Report;

    fn new(setup: &SnakeSetup, seed: u64) -> Self {
        Self::with_body(BOARD, &START, *setup, seed)
    }

    fn advance(&mut self, now: Millis, events: &mut Events<Self>) {
        while let Some(at) = self.deadline().filter(|&at| at <= now) {
            (self.now, self.garden.until_step) = (at, self.garden.speed);
            events.extend(self.step().into_iter().flatten().map(|what| Timed { at, what }));
        }
        if self.ending.is_none() {
            self.garden.until_step -= now - self.now;
            self.now = now;
        }
    }

    fn apply(&mut self, action: &Action, events: &mut Events<Self>) -> Result<(), Refusal> {
        let Garden { turns, heading, .. } = &mut self.garden;
        let last = turns.back().copied().unwrap_or(*heading);
        match *action {
            _ if self.ending.is_some() => return Err(Refusal::Over),
            Action::Release => turns.clear(),
            // The way that the snake faces is how a player starts it.
            Action::Turn(direction) if direction == last && self.now == 0 => {}
            Action::Turn(direction) if direction == last || direction == last.opposite() => {
                return Err(Refusal::NoTurn);
            }
            Action::Turn(_) if turns.len() == QUEUED_TURNS => return Err(Refusal::NoTurn),
            Action::Turn(direction) => {
                turns.push_back(direction);
                events.push(Timed { at: self.now, what: Event::Turned });
            }
        }
        Ok(())
    }

    fn deadline(&self) -> Option<Millis> {
        self.ending.is_none().then_some(self.now + self.garden.until_step)
    }

    fn release(&self) -> Option<Action> {
        (self.ending.is_none() && !self.garden.turns.is_empty()).then_some(Action::Release)
    }

    fn turn(&self, side: Side) -> Option<u64> {
        (side == Side::Player && self.ending.is_none()).then_some(self.garden.body.len() as u64)
    }

    fn sight(&self, _: Side) -> Garden {
        self.garden.clone()
    }

    fn ending(&self) -> Option<Ending> {
        self.ending
    }

    fn clock(&self) -> Millis {
        self.now
    }

    fn score(&self) -> Option<u64> {
        Some(self.points()).filter(|&points| points > 0)
    }

    fn measure(_: &SnakeSetup) -> Measure {
        Measure::Points
    }

    fn report(&self) -> Report {
        Report { length: self.garden.body.len(), steps: self.steps, score: self.points() }
    }

    fn summary(games: &[Played<Report>]) -> Facts {
        #[derive(Serialize)]
        struct Summary {
            mean_steps: Option<f64>,
            mean_length: Option<f64>,
        }
        let won = games.iter().filter(|game| game.outcome == Some(Outcome::Won));
        facts(Summary {
            mean_steps: mean(won.map(|game| game.report.steps as f64)),
            mean_length: mean(games.iter().map(|game| game.report.length as f64)),
        })
    }
}

#[cfg(test)]
mod tests {
    use Direction::*;

    use super::*;

    fn cells(list: &[[u8; 2]]) -> Vec<Cell> {
        list.iter().map(|&[x, y]| Cell::new(x, y)).collect()
    }

    fn steer(snake: &mut Snake, turns: &[Direction], steps: Millis) {
        for &direction in turns {
            let _ = snake.apply(&Action::Turn(direction), &mut Vec::new());
        }
        snake.advance(snake.now + steps * 140, &mut Vec::new());
    }

    fn fresh() -> Snake {
        Snake::new(&SnakeSetup::default(), 1)
    }

    #[test]
    fn it_starts_at_5_5_and_steps_every_140_ms_into_the_wall() {
        let mut snake = fresh();
        snake.advance(139, &mut Vec::new());
        assert_eq!(snake.garden.body, cells(&[[5, 5], [4, 5], [3, 5]]));
        snake.advance(140, &mut Vec::new());
        assert_eq!(snake.garden.body[0], Cell::new(6, 5));
        snake.advance(60_000, &mut Vec::new());
        assert_eq!(snake.ending, Some(Ending { outcome: Outcome::Lost, at: 25 * 140 }));
        assert_eq!(
            snake.garden.body,
            cells(&[[29, 5], [28, 5], [27, 5]]),
            "no segment is lost in the crash"
        );
    }

    #[test]
    fn quick_turns_happen_on_successive_steps() {
        let mut snake = fresh();
        steer(&mut snake, &[Up, Left], 2);
        assert_eq!(snake.garden.body, cells(&[[4, 4], [5, 4], [5, 5]]));
    }

    #[test]
    fn each_turn_is_checked_against_the_one_before_and_three_can_wait() {
        let mut snake = fresh();
        steer(&mut snake, &[Left, Up, Down, Up, Left, Down, Right], 0);
        assert_eq!(snake.garden.turns, [Up, Left, Down]);
    }

    #[test]
    fn the_cell_that_the_tail_leaves_is_free_but_the_rest_of_the_body_is_not() {
        for (length, ending) in [(4, None), (5, Some(Outcome::Lost))] {
            let body = cells(&[[5, 5], [4, 5], [4, 6], [5, 6], [6, 6]]);
            let mut snake = Snake::with_body(BOARD, &body[..length], SnakeSetup::default(), 1);
            steer(&mut snake, &[Down], 1);
            assert_eq!(snake.ending.map(|ending| ending.outcome), ending);
        }
    }

    #[test]
    fn apples_fall_evenly_on_the_free_cells() {
        let (extent, body) = (Extent::new(3, 3), cells(&[[2, 0], [1, 0], [0, 0]]));
        let mut falls = Grid::filled(extent, 0);
        for seed in 0..6000 {
            falls[Snake::with_body(extent, &body, SnakeSetup::default(), seed)
                .garden
                .apple
                .unwrap()] += 1;
        }
        assert_eq!(falls.values()[..3], [0; 3]);
        assert!(falls.values()[3..].iter().all(|falls| (900..1100).contains(falls)), "{falls:?}");
    }

    #[test]
    fn filling_the_board_wins() {
        let mut snake = Snake::with_body(
            Extent::new(4, 1),
            &cells(&[[2, 0], [1, 0], [0, 0]]),
            SnakeSetup::default(),
            1,
        );
        steer(&mut snake, &[], 5);
        assert_eq!(
            (snake.ending, snake.score()),
            (Some(Ending { outcome: Outcome::Won, at: 140 }), Some(10))
        );
    }
}
