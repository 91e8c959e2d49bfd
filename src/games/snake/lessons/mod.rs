//! Snake's exercises. A crash goes back to the last apple after which the snake could have lived.

mod start;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::coach::{Advice, SnakeCoach};
use super::rules::{Action, Snake};
use super::solver::Survival;
use crate::model::{
    Budget, Coach, Facts, Goal, Judgement, LessonFile, Mark, PlayedMove, Puzzle, Replay, Rules,
    Side, Stars, Task, facts, lessons, plainly,
};
use crate::text::{Message, Text};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum SnakeGoal {
    /// With the most steps for three stars, and for two.
    Grow { length: usize, gold: u64, silver: u64 },
    /// Up to this step, and with a way on from there.
    Live { until: u64 },
}

fn length(game: &Snake) -> usize {
    game.garden.snakes[0].body.len()
}

impl SnakeGoal {
    fn coach(self, game: &Snake) -> SnakeCoach {
        let last = if let Self::Grow { length, .. } = self { length } else { length(game) };
        SnakeCoach::hungry(4 * last < game.garden.arena.extent().area())
    }
}

impl Goal<Snake, Advice> for SnakeGoal {
    const LESSONS: &'static [LessonFile] = lessons!("snake":
        "first-bites" "hedges" "nearest-first" "island" "corridors" "two-rooms" "portals" "ring-road" "orchard" "tight-fit"
        "comb" "archipelago" "four-doors" "express" "tail-chase" "pinwheel" "switchback" "wormholes" "keep" "full-lawn");

    fn read(task: &Task) -> Option<(Replay<Snake>, Self)> {
        let (replay, words) = (start::read(task)?, task.goal_words());
        let numbers: Vec<u16> =
            words.iter().skip(1).map(|word| word.parse::<u16>().ok()).collect::<Option<_>>()?;
        let game = replay.end()?;
        let goal = match (*words.first()?, &numbers[..]) {
            ("eat", &[apples, gold, silver]) => Self::Grow {
                length: length(&game) + usize::from(apples),
                gold: gold.into(),
                silver: silver.into(),
            },
            ("live", &[steps]) => Self::Live { until: game.steps + u64::from(steps) },
            _ => return None,
        };
        Some((replay, goal))
    }

    fn moves(&self, game: &Snake) -> u64 {
        match self {
            _ if game.ending().is_some() => u64::MAX,
            Self::Grow { .. } => length(game) as u64,
            Self::Live { .. } => game.steps,
        }
    }

    fn asks(&self, game: &Snake) -> Message {
        match *self {
            Self::Grow { length: wanted, gold, .. } => Message::new(
                Text("snake-goal.eat"),
                &[&wanted.saturating_sub(length(game)), &game.steps, &gold],
            ),
            Self::Live { until } => {
                Message::new(Text("snake-goal.live"), &[&until.saturating_sub(game.steps).max(1)])
            }
        }
    }

    fn judge(
        &self,
        &PlayedMove { after, .. }: &PlayedMove<Snake>,
        _: &Budget,
    ) -> Judgement<Action> {
        let (snake, survival) =
            (&after.garden.snakes[0], Survival::new(&after.garden, Side::First));
        let can_live = || after.ending().is_some() || survival.saving_step().is_some();
        match *self {
            _ if snake.crashed => {
                let text = match after.garden.arena.step(snake.body[0], snake.heading) {
                    _ if survival.first_steps().next().is_none() => "snake-goal.shut-in",
                    Some(_) => "snake-goal.bitten",
                    None => "snake-goal.hedge",
                };
                Judgement::wrong(Text(text), Vec::new())
            }
            Self::Grow { length: wanted, gold, silver }
                if length(after) >= wanted || after.ending().is_some() =>
            {
                Judgement::Solved(
                    [Stars::Three, Stars::Two, Stars::One]
                        [usize::from(after.steps > gold) + usize::from(after.steps > silver)],
                )
            }
            Self::Grow { .. } if can_live() => Judgement::RIGHT,
            Self::Live { until }
                if (after.steps >= until || after.ending().is_some()) && can_live() =>
            {
                Judgement::SOLVED
            }
            _ => Judgement::Doubtful,
        }
    }

    fn advise(&self, game: &Snake, budget: &Budget) -> Option<Advice> {
        self.coach(game).advise(&game.observe(Side::First), budget).ok()
    }

    #[cfg(test)]
    fn obey(&self, game: &Snake, _: &Advice) -> crate::model::Plan<Action> {
        self.coach(game)
            .plan(&game.observe(Side::First), crate::model::Strength::BEST, &Budget::STEADY)
            .unwrap()
    }

    fn facts(&self, game: &Snake) -> Facts {
        facts(
            serde_json::json!({"solution": self.advise(game, &Budget::STEADY).map(|advice| advice.path)}),
        )
    }

    /// It begins a little before the last chance, which leaves time to react.
    fn retry(replay: &Replay<Snake>, mark: &Mark, _: &Budget) -> Option<(Puzzle, Message)> {
        let last_chance = replay.cut(mark.actions, mark.at).end()?;
        let at = mark.at.saturating_sub(2 * last_chance.step_time());
        let earlier = replay.cut(replay.actions.partition_point(|action| action.at < at), at);
        let puzzle = Puzzle::of_mistake("live 15", start::write(&earlier));
        start::read(&puzzle.task).map(|_| (puzzle, plainly("snake-goal.last-chance")))
    }
}
