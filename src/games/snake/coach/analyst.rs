//! The coach's test run of a maze.

use serde::{Deserialize, Serialize};

use super::SnakeCoach;
use crate::games::snake::rules::{Snake, SnakeSetup};
use crate::model::{Analyst, Budget, Cell, Coach, Round, Rules, Side, Strength};

const PLANS_A_ROUND: usize = 20;
const LAST_ROUND: u32 = 300;

#[derive(Serialize, Deserialize)]
pub struct Run {
    pub body: Vec<Cell>,
    pub floor: usize,
}

#[derive(Default)]
pub struct SnakeAnalyst(Option<(Snake, SnakeCoach)>);

impl Analyst for SnakeAnalyst {
    type Query = SnakeSetup;
    type Finding = Run;

    fn analyse(&mut self, setup: &SnakeSetup, round: u32, budget: &Budget) -> Round<Run> {
        self.0.take_if(|_| round == 0);
        let (game, coach) =
            self.0.get_or_insert_with(|| (Snake::new(setup, 1), SnakeCoach::default()));
        for _ in (0..PLANS_A_ROUND).take_while(|_| !budget.expired()) {
            let Some(plan) = game
                .turn(Side::First)
                .and_then(|_| coach.plan(&game.observe(Side::First), Strength::BEST, budget).ok())
            else {
                break;
            };
            let (start, events) = (game.progress().now, &mut Vec::new());
            for step in plan.steps {
                game.advance(start + step.at, events);
                _ = game.apply(Side::First, &step.what, events);
            }
            game.advance(start + plan.length.max(1), events);
        }
        let finding = Run {
            body: game.garden.snakes[0].body.iter().copied().collect(),
            floor: game.garden.arena.floor().count(),
        };
        Round { finding, is_last: game.ending().is_some() || round == LAST_ROUND }
    }
}
