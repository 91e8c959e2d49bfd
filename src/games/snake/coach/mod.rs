//! The Snake coach. It keeps the invariant of `trail` on an open board, and of `circuit` in a maze,
//! and then cannot lose. Otherwise `survival` plays, or at a level `duel`.

pub mod analyst;
mod explain;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::rules::{Action, Arena, Event, Garden, Ground, Observation, Snake};
use super::solver::{Circuit, Duel, Id, Lanes, Planner, Survival, Trail};
use crate::model::{
    Budget, Cell, Coach, Direction, Explanation, Mark, Millis, NoAdvice, Plan, Replay, Review,
    Rules, Side, Strength, Timed, Tone, Verdict,
};
use crate::text::Text;

/// In steps without an apple, for each cell of the board: when to give up.
const STARVED: usize = 8;
/// A shorter snake that circles only follows its tail.
const LONG_ENOUGH_TO_BITE: usize = 5;
/// How far before a crash the review looks.
const STEPS_REVIEWED: usize = 400;

#[derive(Serialize, Deserialize)]
pub struct Advice {
    pub best: Direction,
    /// From the head to the apple, or as far as the coach can see.
    pub path: Vec<Cell>,
    pub explanation: Explanation,
}

#[derive(Default)]
pub struct SnakeCoach {
    lanes: Option<Lanes>,
    /// The last maze, and what was found in it.
    circuit: Option<(Arena, Option<Circuit>)>,
    planner: Planner,
    /// The last way that was proved safe, after the body that it began from, tail first.
    proved: Vec<Cell>,
    /// The steps since the last apple that the coach itself has planned.
    fasted: usize,
    /// It takes the short way, where the lanes would be surer.
    is_direct: bool,
}

impl SnakeCoach {
    /// One that takes all of the snake's hunger for its own, and so never waits for ever.
    pub fn hungry(is_direct: bool) -> Self {
        Self { is_direct, fasted: usize::MAX, ..Self::default() }
    }

    /// A way on which the snake cannot lose, and whether the body keeps the invariant for that.
    fn sure_way(&mut self, garden: &Garden) -> Option<(Vec<Cell>, bool)> {
        let (arena, [snake]) = (&garden.arena, &garden.snakes[..]) else { return None };
        if arena.ground.values().iter().all(|&ground| ground == Ground::Floor) {
            return self.by_lanes(garden);
        }
        self.circuit.take_if(|(maze, _)| maze != arena);
        let circuit =
            self.circuit.get_or_insert_with(|| (arena.clone(), Circuit::find(arena))).1.as_mut()?;
        let is_sound = circuit.fit(&snake.body);
        Some((circuit.way(&snake.body, &garden.apples, is_sound && !garden.solid_tails)?, is_sound))
    }

    fn by_lanes(&mut self, garden: &Garden) -> Option<(Vec<Cell>, bool)> {
        let (extent, snake) = (garden.arena.extent(), &garden.snakes[0]);
        self.lanes.take_if(|lanes| lanes.extent != extent);
        let (lanes, id) = (self.lanes.get_or_insert_with(|| Lanes::new(extent)), |&cell: &Cell| {
            extent.index(cell) as Id
        });
        let (trail, is_sound) =
            Trail::of(lanes, &Vec::from_iter(snake.body.iter().map(id)), garden.solid_tails);
        // The invariant may lapse on the way to an apple, so a way that was interrupted is resumed.
        let length = snake.body.len();
        let on_the_way =
            self.proved.windows(length).position(|cells| cells.iter().rev().eq(&snake.body));
        let rest = on_the_way.map(|at| &self.proved[at + length..]).unwrap_or_default();
        if rest
            .iter()
            .position(|cell| garden.apples.contains(cell))
            .is_some_and(|at| at + 1 == rest.len())
        {
            return Some((rest.into(), true));
        }
        let path =
            self.planner.plan(lanes, &trail, &Vec::from_iter(garden.apples.iter().map(id)))?;
        let path: Vec<_> = path.into_iter().map(|id| extent.cell_at(id.into())).collect();
        self.proved = snake.body.iter().rev().chain(&path).copied().filter(|_| is_sound).collect();
        Some((path, is_sound))
    }

    /// The cells to go through, each with the way into it.
    fn route(
        &mut self,
        Observation { garden, side, .. }: &Observation,
    ) -> Result<Vec<(Direction, Cell)>, NoAdvice> {
        let (snake, area) = (&garden.snakes[*side as usize], garden.arena.extent().area());
        // The second snake is the coach's from the start, so it needs no memory, and a pause changes nothing.
        self.fasted =
            if *side == Side::First { self.fasted.min(snake.hunger) } else { snake.hunger };
        let is_safe = |path: &[Cell]| {
            let survival = Survival::new(garden, *side);
            survival.can_follow(path) && survival.is_safe_after(path)
        };
        let path = match (!self.is_direct).then(|| self.sure_way(garden)).flatten() {
            Some((path, true)) => Some(path),
            // Keeping to the lanes brings the invariant back, once the whole body has passed.
            Some((path, false)) if is_safe(&path) => Some(path),
            _ => Survival::new(garden, *side)
                .choose(self.fasted as f32 / area as f32, snake.hunger * 31 % 101),
        };
        let mut from = snake.body[0];
        let ways = path.into_iter().flatten().map_while(|cell| {
            garden.arena.exits(std::mem::replace(&mut from, cell)).find(|exit| exit.1 == cell)
        });
        Some(ways.collect())
            .filter(|ways: &Vec<_>| !ways.is_empty())
            .ok_or_else(|| NoAdvice::Because("the snake has no way on".into()))
    }
}

impl Coach<Snake> for SnakeCoach {
    type Advice = Advice;

    fn explanation(advice: &Advice) -> &Explanation {
        &advice.explanation
    }

    fn advise(&mut self, observation: &Observation, _: &Budget) -> Result<Advice, NoAdvice> {
        let (route, head) = (
            self.route(observation)?,
            observation.garden.snakes[observation.side as usize].body[0],
        );
        Ok(Advice {
            explanation: explain::explain(&observation.garden, observation.side, &route),
            best: route[0].0,
            path: [head].into_iter().chain(route.iter().map(|step| step.1)).collect(),
        })
    }

    /// Starved, or with no way on, it circles into itself, so that even a wrapping board comes to an end.
    fn plan(
        &mut self,
        observation: &Observation,
        strength: Strength,
        _: &Budget,
    ) -> Result<Plan<Action>, NoAdvice> {
        let snake = &observation.garden.snakes[observation.side as usize];
        if strength != Strength::BEST && observation.garden.snakes.len() > 1 {
            let way =
                Duel::new(&observation.garden, observation.side).choose(strength, snake.hunger);
            let turn = way
                .filter(|&way| way != snake.heading)
                .map(|way| Timed { at: 0, what: Action::Turn(way) });
            return Ok(Plan { steps: Vec::from_iter(turn), length: observation.until_step });
        }
        let (mut heading, is_short) = (snake.heading, snake.body.len() < LONG_ENOUGH_TO_BITE);
        let (route, area) = (self.route(observation), observation.garden.arena.extent().area());
        let mut ways =
            route.ok().filter(|_| is_short || self.fasted <= STARVED * area).map_or_else(
                || vec![Direction::ALL[(heading as usize + 1) % 4]],
                |route| route.iter().map(|step| step.0).collect(),
            );
        // Another snake changes the picture at every step.
        ways.truncate(if observation.garden.snakes.len() > 1 { 1 } else { usize::MAX });
        self.fasted += ways.len();
        // Each turn is made as soon as the step before it has been taken.
        let after = |steps: usize| {
            steps.checked_sub(1).map_or(0, |before| {
                observation.until_step + before as Millis * observation.step_time
            })
        };
        let turns = ways
            .iter()
            .enumerate()
            .filter(|&(_, &way)| std::mem::replace(&mut heading, way) != way);
        let steps = turns.map(|(index, &way)| Timed { at: after(index), what: Action::Turn(way) });
        Ok(Plan { steps: steps.collect(), length: after(ways.len()) })
    }

    fn review(&mut self, replay: &Replay<Snake>, budget: &Budget) -> Review {
        let mut moments = std::collections::VecDeque::from([(
            0,
            0,
            Snake::new(&replay.setup, replay.seed).garden,
        )]);
        let end = replay.trace(budget, |head, event| {
            if event.what == Event::Stepped {
                moments.push_front((event.at, head.played, head.game.garden.clone()));
                moments.truncate(STEPS_REVIEWED);
            }
        });
        let is_lost = end.ending().is_some_and(|ending| ending.verdict() != Verdict::Won);
        let mut moments = moments.into_iter().take_while(|_| is_lost && !budget.expired());
        let last_chance = moments.find_map(|(at, actions, garden)| {
            let cell = Survival::new(&garden, Side::First).saving_step()?;
            Some(Mark {
                at,
                actions,
                tone: Tone::Mistake,
                says: Text("snake.last-chance").into(),
                cells: vec![cell],
                played: Vec::new(),
                cost: 1,
            })
        });
        Review { marks: Vec::from_iter(last_chance), ..Review::default() }
    }
}
