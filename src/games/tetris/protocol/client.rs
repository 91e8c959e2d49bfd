//! Any bot, on the other board of Versus.

use super::{FromBot, FromGame, Move, Randomizer, Start, send};
use crate::games::tetris::coach::{give_up, plan_for};
use crate::games::tetris::rules::{
    Action, Fill, Observation, Piece, Position, Shape, Spin, Tetris,
};
use crate::games::tetris::solver::{Placement, Stack};
use crate::model::{
    Budget, Client, Effort, EngineFault, Link, Millis, Plan, REPLY_TIME, expect, never_on_a_page,
};

const THINKING_TIME: Millis = 100;
/// A bot with nothing ready is asked again after this long, so many times.
const SECOND_CHANCE: Millis = 20;
const CHANCES: usize = 10;

/// What the bot will believe once it hears of its last move.
struct Expected {
    played: Move,
    stack: Stack,
    pieces: u32,
    queue_length: usize,
}

#[derive(Default)]
pub struct Frontend {
    greeted: bool,
    expected: Option<Expected>,
}

fn answer<T>(
    link: &mut dyn Link,
    budget: &Budget,
    read: impl Fn(FromBot) -> Option<T>,
) -> Result<T, EngineFault> {
    expect(link, budget.clock, REPLY_TIME, |line| match serde_json::from_str(line).ok()? {
        FromBot::Error { reason } => Some(Err(EngineFault::Refused(reason))),
        message => read(message).map(Ok),
    })?
}

fn start(position: &Position, queue: &[Shape]) -> Start {
    let letter =
        |fill: Fill| if let Fill::Piece(shape) = fill { shape.to_string().remove(0) } else { 'G' };
    Start {
        hold: position.held,
        queue: queue.into(),
        combo: position.streak.combo,
        back_to_back: position.streak.after_difficult,
        board: position
            .matrix
            .rows
            .iter()
            .map(|row| row.iter().map(|fill| fill.map(letter)).collect())
            .collect(),
        randomizer: Randomizer::SevenBag { bag_state: position.bag.shapes().collect() },
    }
}

impl Frontend {
    /// The protocol has no word for garbage, so after any the bot is started afresh.
    fn catch_up(
        &mut self,
        link: &mut dyn Link,
        position: &Position,
        queue: &[Shape],
        budget: &Budget,
    ) -> Result<(), EngineFault> {
        if !std::mem::replace(&mut self.greeted, true) {
            answer(link, budget, |message| matches!(message, FromBot::Info { .. }).then_some(()))?;
            send(link, FromGame::Rules { randomizer: "seven_bag".into() })?;
            answer(link, budget, |message| matches!(message, FromBot::Ready).then_some(()))?;
            return send(link, FromGame::Start(start(position, queue)));
        }
        let is_true = |expected: &Expected| {
            (expected.stack, expected.pieces)
                == (Stack::of(&position.matrix), position.tally.pieces)
        };
        let Some(Expected { played, queue_length, .. }) = self.expected.take().filter(is_true)
        else {
            send(link, FromGame::Stop)?;
            return send(link, FromGame::Start(start(position, queue)));
        };
        send(link, FromGame::Play { r#move: played })?;
        queue
            .iter()
            .skip(queue_length)
            .try_for_each(|&piece| send(link, FromGame::NewPiece { piece }))
    }
}

impl Client<Tetris> for Frontend {
    fn ponders(&self) -> bool {
        true
    }

    fn plan(
        &mut self,
        link: &mut dyn Link,
        observation: &Observation,
        budget: &Budget,
    ) -> Result<Plan<Action>, EngineFault> {
        never_on_a_page!();
        let position = &observation.board.position;
        let falling = position.piece.map(|piece| piece.shape);
        let queue: Vec<Shape> = falling.iter().chain(&position.queue).copied().collect();
        self.catch_up(link, position, &queue, budget)?;
        let (mut time, mut moves) = (
            if let Effort::Timed(time) = budget.effort { time } else { THINKING_TIME },
            Vec::new(),
        );
        for _ in 0..CHANCES {
            match expect(link, budget.clock, time, |_| None::<()>) {
                Err(EngineFault::Silent) | Ok(()) => send(link, FromGame::Suggest)?,
                Err(fault) => return Err(fault),
            }
            moves = answer(link, budget, |message| {
                if let FromBot::Suggestion { moves } = message { Some(moves) } else { None }
            })?;
            if !moves.is_empty() {
                break;
            }
            time = SECOND_CHANCE;
        }
        // A spin that the rules do not give, or one that they give unasked, does not void the move.
        let playable = moves.iter().find_map(|&played| {
            let Placement { piece, spin } = played.placement()?;
            let spins = [spin, Spin::Full, Spin::Mini, Spin::None];
            let plan = |spin| plan_for(observation, Placement { piece, spin });
            Some((played, piece, spins.into_iter().find_map(plan)?))
        });
        let mut stack = Stack::of(&position.matrix);
        let Some((played, piece, plan)) = playable else {
            // The bot is not to blame for a piece that was half played when the game was paused.
            let is_half_played =
                !position.may_hold || position.piece != Some(Piece::spawned(queue[0]).moved(0, -1));
            return if is_half_played || stack.height() > 18 {
                Ok(give_up(observation))
            } else {
                Err(EngineFault::Illegal)
            };
        };
        stack.lock(piece);
        let used = 1 + usize::from(piece.shape != queue[0] && position.held.is_none());
        self.expected = Some(Expected {
            played,
            stack,
            pieces: position.tally.pieces + 1,
            queue_length: queue.len() - used,
        });
        Ok(plan)
    }
}
