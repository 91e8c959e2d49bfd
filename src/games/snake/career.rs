//! Snake's statistics and achievements.

use super::Snake;
use super::rules::SnakeSetup;
use crate::model::Role::*;
use crate::model::Unit::*;
use crate::model::{
    Award, Budget, Career, Contest, Figures, Replay, Rules, Statistic, Switch, awards,
};

const LENGTH: Statistic = Statistic::new("length", "snake.length", Whole, MoreIsBetter);
const STEPS: Statistic =
    Statistic::new("steps_per_apple", "statistic.steps", Decimal, LessIsBetter).taught_by(
        "nearest-first",
        [25.0, 60.0],
        "weakness.snake-steps",
    );
const WALL: Statistic = Statistic::new("lost_to_a_wall", "statistic.wall", Share, Loss).taught_by(
    "hedges",
    [0.2, 0.9],
    "weakness.snake-wall",
);
const BODY: Statistic = Statistic::new("lost_to_a_snake", "statistic.body", Share, Loss).taught_by(
    "tail-chase",
    [0.2, 0.9],
    "weakness.snake-body",
);

fn length(game: &Snake) -> usize {
    game.garden.snakes[0].body.len()
}

impl Career for Snake {
    const STATISTICS: &'static [Statistic] = &[LENGTH, STEPS, WALL, BODY];
    const AWARDS: &'static [Award<Self>] = awards![
        "well-fed": |game, _| length(game) >= 25,
        "serpent": |game, _| length(game) >= 100,
        "direct": |game, it| length(game) >= 30 && game.garden.arena.extent().area() >= 225 && game.setup.apples == 1 && !it.reaches(STEPS, 13.0),
        "lightning": |game, _| length(game) >= 25 && game.setup.speed.step_time(0) <= 70,
        "maze": |game, _| length(game) >= 40 && game.setup.maze.as_ref().is_some_and(|maze| maze.name().is_some()),
        "banquet": |game, _| game.setup.bonus == Switch::On && game.garden.snakes[0].points >= 1000,
        "duellist": |game, _| game.setup.second.is_some() && !game.setup.has_two_people() && game.is_won(),
        "full-board": |game, _| game.setup.second.is_none() && game.is_won() && length(game) >= 36,
    ];

    fn is_ranked(setup: &SnakeSetup) -> bool {
        !setup.has_two_people()
    }

    fn figures(&self, replay: &Replay<Self>, _: &Budget) -> Figures {
        let (mut figures, snake) = (Figures::default(), &self.garden.snakes[0]);
        figures.set(LENGTH, length(self) as f64);
        figures
            .set(STEPS, self.steps as f64 / (length(self) - length(&replay.start().game)) as f64);
        if self.ending().is_some() {
            let faces_a_wall = self.garden.arena.step(snake.body[0], snake.heading).is_none();
            figures.set(WALL, snake.crashed && faces_a_wall);
            figures.set(BODY, snake.crashed && !faces_a_wall);
        }
        figures
    }

    fn contest(_: &SnakeSetup) -> Option<Contest> {
        Some(Contest::ForPoints)
    }

    fn shows_pace(setup: &SnakeSetup) -> bool {
        setup.second.is_none()
    }

    fn gain(&self) -> u64 {
        self.garden.snakes[0].points
    }
}
