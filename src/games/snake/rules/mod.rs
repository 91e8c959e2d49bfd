//! The rules of Snake: the garden, the clock and the queue of turns.

mod action;
mod arena;
mod garden;
mod maze;
mod setup;
#[cfg(test)]
mod tests;

pub use action::Action;
pub use arena::{Arena, Edges, Ground, Start};
pub use garden::{Bonus, Garden, Meal, SnakeState};
pub use maze::{ARROWS, BUILT_IN, Maze, SIDES};
use serde::{Deserialize, Serialize};
pub use setup::*;

use crate::model::{
    Controller, Events, Facts, Measure, Millis, Outcome, Played, Progress, Random, Rules, Side,
    Strength, Switch, Verdict, facts, mean,
};

const QUEUED_TURNS: usize = 3;
const GRACE: Millis = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Turned(Side),
    Stepped,
    Ate(Side, Meal),
    Ended(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("the snake cannot turn that way now")]
    NoTurn,
}

/// What one side sees.
#[derive(Serialize, Deserialize)]
pub struct Observation {
    pub garden: Garden,
    pub side: Side,
    pub step_time: Millis,
    pub until_step: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snake {
    pub setup: SnakeSetup,
    pub garden: Garden,
    random: Random,
    pub steps: u64,
    pub stepped_at: Millis,
    next_step_at: Millis,
    /// The next step would crash, and has been put off once.
    reprieved: bool,
    progress: Progress,
}

#[derive(Serialize)]
pub struct Report {
    length: usize,
    steps: u64,
    score: u64,
}

impl Snake {
    pub fn step_time(&self) -> Millis {
        self.setup
            .speed
            .step_time(self.garden.snakes.iter().map(|snake| snake.body.len()).max().unwrap_or(0))
    }

    fn step(&mut self, events: &mut Events<Self>) {
        let has_grace = self.setup.grace == Switch::On && self.setup.second.is_none();
        self.reprieved = has_grace && !self.reprieved && self.garden.targets()[0].is_none();
        if self.reprieved {
            self.next_step_at = self.progress.now + GRACE;
            return;
        }
        let (meals, at) = (self.garden.step(&self.setup, &mut self.random), self.progress.now);
        let mut tell = |what| self.progress.tell(what, events);
        let outcome = match &self.garden.snakes[..] {
            [first, second] if first.crashed && second.crashed => Some(Outcome::Draw),
            snakes @ [first, ..] if first.crashed => {
                Some(Outcome::lost_by(Side::First, snakes.len()))
            }
            [_, second] if second.crashed => Some(Outcome::Won(Side::First)),
            snakes => {
                (self.steps, self.stepped_at, self.next_step_at) =
                    (self.steps + 1, at, at + self.step_time());
                tell(Event::Stepped);
                let lead =
                    snakes[0].body.len().cmp(&snakes.get(1).map_or(0, |second| second.body.len()));
                (self.garden.apples.is_empty() || self.setup.step_cap() == Some(self.steps)).then(
                    || {
                        [Outcome::Won(Side::Second), Outcome::Draw, Outcome::Won(Side::First)]
                            [(lead as i8 + 1) as usize]
                    },
                )
            }
        };
        let meals = Side::BOTH
            .into_iter()
            .zip(meals)
            .filter_map(|(side, meal)| Some(Event::Ate(side, meal?)));
        meals.for_each(tell);
        if let Some(outcome) = outcome {
            self.progress.end(outcome, Event::Ended(outcome), events);
        }
    }
}

impl Rules for Snake {
    type Setup = SnakeSetup;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type Observation = Observation;
    type Report = Report;

    fn new(setup: &SnakeSetup, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let garden = Garden::new(setup, &mut random);
        let game = Self {
            setup: setup.clone(),
            garden,
            random,
            steps: 0,
            stepped_at: 0,
            next_step_at: 0,
            reprieved: false,
            progress: Progress::default(),
        };
        Self { next_step_at: game.step_time(), ..game }
    }

    fn controllers(setup: &SnakeSetup) -> [Option<Controller>; 2] {
        [Some(Controller::OWNER), setup.second]
    }

    fn stand_in(setup: &SnakeSetup) -> Strength {
        let duels = setup.has_two_people() || setup.level().is_some();
        setup.second.and(setup.coach).unwrap_or(if duels {
            Strength(TOP_LEVEL)
        } else {
            Strength::BEST
        })
    }

    fn format_version(setup: &SnakeSetup) -> u32 {
        if setup.step_cap().is_some() || setup.level().or(setup.second.and(setup.coach)).is_some() {
            2
        } else {
            1
        }
    }

    fn second_sides_word(action: &Action) -> Option<&'static str> {
        matches!(action, Action::Turn(_)).then_some("second")
    }

    fn advance(&mut self, now: Millis, events: &mut Events<Self>) {
        while let Some(at) = self.deadline().filter(|&at| at <= now) {
            self.progress.now = at;
            self.step(events);
        }
        if !self.progress.is_over() {
            self.progress.now = now;
        }
    }

    fn apply(
        &mut self,
        side: Side,
        action: &Action,
        events: &mut Events<Self>,
    ) -> Result<(), Refusal> {
        if self.progress.is_over() {
            return Err(Refusal::Over);
        }
        let Action::Turn(way) = *action else {
            self.garden.snakes.iter_mut().for_each(|snake| snake.turns.clear());
            return Ok(());
        };
        let SnakeState { turns, heading, body, .. } =
            self.garden.snakes.get_mut(side as usize).ok_or(Refusal::NoTurn)?;
        let last = turns.back().copied().unwrap_or(*heading);
        if way == last && self.progress.now == 0 {
            // The way that a snake faces is how a player starts it.
            return Ok(());
        } else if way == last
            || (way == last.opposite() && body.len() > 1)
            || turns.len() == QUEUED_TURNS
        {
            return Err(Refusal::NoTurn);
        }
        turns.push_back(way);
        if self.reprieved && self.garden.targets()[0].is_some() {
            self.next_step_at = self.progress.now + 1;
        }
        self.progress.tell(Event::Turned(side), events);
        Ok(())
    }

    fn deadline(&self) -> Option<Millis> {
        (!self.progress.is_over()).then_some(self.next_step_at)
    }

    fn patience(&self, _: Millis) -> Millis {
        self.next_step_at - 1
    }

    fn release(&self) -> Option<Action> {
        (!self.progress.is_over() && self.garden.snakes.iter().any(|snake| !snake.turns.is_empty()))
            .then_some(Action::Release)
    }

    fn turn(&self, side: Side) -> Option<u64> {
        match side {
            _ if self.progress.is_over() => None,
            Side::Second if !self.setup.has_two_people() => self.setup.second.map(|_| self.steps),
            _ => Some(self.garden.snakes.iter().map(|snake| snake.body.len() as u64).sum()),
        }
    }

    fn observe(&self, side: Side) -> Observation {
        Observation {
            garden: self.garden.clone(),
            side,
            step_time: self.step_time(),
            until_step: self.next_step_at.saturating_sub(self.progress.now),
        }
    }

    fn progress(&self) -> Progress {
        self.progress
    }

    fn score(&self) -> Option<u64> {
        Some(self.garden.snakes[0].points)
            .filter(|&points| points > 0 && !self.setup.has_two_people())
    }

    fn measure(_: &SnakeSetup) -> Measure {
        Measure::Points
    }

    fn report(&self) -> Report {
        let snake = &self.garden.snakes[0];
        Report { length: snake.body.len(), steps: self.steps, score: snake.points }
    }

    fn summary(games: &[Played<Report>]) -> Facts {
        #[derive(Serialize)]
        struct Summary {
            mean_steps: Option<f64>,
            mean_length: Option<f64>,
        }
        let won = games.iter().filter(|game| game.outcome == Some(Verdict::Won));
        facts(Summary {
            mean_steps: mean(won.map(|game| game.report.steps as f64)),
            mean_length: mean(games.iter().map(|game| game.report.length as f64)),
        })
    }
}
