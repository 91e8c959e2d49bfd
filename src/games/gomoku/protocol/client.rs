//! Any engine, as the opponent.

use super::{points, split_command};
use crate::games::gomoku::coach::{GomokuCoach, PAUSE};
use crate::games::gomoku::rules::{Action, Gomoku, GomokuSetup, Pick, Position, Stage};
use crate::model::{
    Budget, Cell, Client, Coach, Effort, EngineFault, Link, Millis, Plan, REPLY_TIME, Strength,
    expect, never_on_a_page,
};

const THINKING_TIME: Millis = 1000;
/// Some engines take 0 for no time at all, rather than for no limit.
const ENDLESS: Millis = 1_000_000_000;
const SETTLING: Millis = 10;
const STRAY_WAIT: Millis = 100;
const MEMORY: u64 = 350 << 20;

#[derive(Default)]
pub struct Manager {
    /// The moves on the engine's own board, once it has played one.
    told: Option<Vec<Option<Cell>>>,
    has_started: bool,
    /// An engine without swap2 answers `UNKNOWN` to each line of that command.
    has_stray_answers: bool,
}

enum Reply {
    Ok,
    Swap,
    Points(Vec<Cell>),
    /// A move that the engine has not put on its own board.
    Suggestion(Vec<Cell>),
    /// It lacks the command.
    Unknown(String),
}

/// Passes over messages, banners and anything else that is no answer.
fn reply(link: &mut dyn Link, budget: &Budget, time: Millis) -> Result<Reply, EngineFault> {
    expect(link, budget.clock, time.saturating_add(REPLY_TIME), |line| {
        Some(Ok(match split_command(line) {
            (word, _) if word == "OK" => Reply::Ok,
            (word, _) if word == "SWAP" => Reply::Swap,
            (word, _) if word == "UNKNOWN" => Reply::Unknown(line.into()),
            (word, rest) if word == "SUGGEST" => {
                Reply::Suggestion(points(rest).unwrap_or_default())
            }
            (word, _) if word == "ERROR" => {
                return Some(Err(EngineFault::Refused(line.into())));
            }
            _ if line.contains(',') && !line.contains(char::is_alphabetic) => {
                return Some(points(line).map(Reply::Points).ok_or(EngineFault::Illegal));
            }
            _ => return None,
        }))
    })?
}

/// Gomocup's own manager ends its lines so.
fn send(link: &mut dyn Link, line: impl std::fmt::Display) -> Result<(), EngineFault> {
    link.send(&format!("{line}\r"))
}

impl Manager {
    /// Some engines do not clear their board for `BOARD`, so a new position is a new game.
    fn set_up(
        &mut self,
        link: &mut dyn Link,
        position: &Position,
        budget: &Budget,
        time: Millis,
    ) -> Result<(), EngineFault> {
        if std::mem::take(&mut self.has_stray_answers) {
            while link.receive(STRAY_WAIT)?.is_some() && budget.clock.elapsed() < REPLY_TIME {}
        }
        let mut confirmed = |command: &str| {
            send(link, command)?;
            loop {
                match reply(link, budget, 0)? {
                    Reply::Ok => return Ok(()),
                    Reply::Unknown(line) => return Err(EngineFault::Refused(line)),
                    _ if budget.clock.elapsed() > REPLY_TIME => return Err(EngineFault::Silent),
                    _ => {}
                }
            }
        };
        // An engine need not know `RESTART`.
        let restarted =
            std::mem::replace(&mut self.has_started, true).then(|| confirmed("RESTART"));
        match restarted {
            None | Some(Err(EngineFault::Refused(_))) => {
                confirmed(&format!("START {}", position.extent.width))?
            }
            Some(other) => other?,
        }
        send(link, format_args!("INFO rule {}", position.rule.code()))?;
        send(link, format_args!("INFO max_memory {MEMORY}"))?;
        send(link, format_args!("INFO timeout_match {ENDLESS}"))?;
        send(link, format_args!("INFO timeout_turn {time}"))?;
        send(link, format_args!("INFO time_left {ENDLESS}"))
    }

    fn ask(
        &mut self,
        link: &mut dyn Link,
        position: &Position,
        budget: &Budget,
        time: Millis,
    ) -> Result<(), EngineFault> {
        let moves = &position.turns;
        if let (Some(told), Some((Some(last), before))) = (self.told.take(), moves.split_last())
            && told == before
        {
            // Rapfi drops a command that comes the moment after its move.
            link.receive(SETTLING)?;
            send(link, format_args!("INFO time_left {ENDLESS}"))?;
            return send(link, format_args!("TURN {last}"));
        }
        self.set_up(link, position, budget, time)?;
        if position.stage != Stage::Playing {
            send(link, "SWAP2BOARD")?;
            moves.iter().flatten().try_for_each(|cell| send(link, cell))?;
        } else if moves.is_empty() {
            return send(link, "BEGIN");
        } else {
            send(link, "BOARD")?;
            for (index, cell) in
                moves.iter().enumerate().filter_map(|(index, &turn)| Some((index, turn?)))
            {
                send(link, format_args!("{cell},{}", 1 + (moves.len() - index) % 2))?;
            }
        }
        send(link, "DONE")
    }
}

impl Client<Gomoku> for Manager {
    fn plan(
        &mut self,
        link: &mut dyn Link,
        position: &Position,
        budget: &Budget,
    ) -> Result<Plan<Action>, EngineFault> {
        never_on_a_page!();
        let stand_in = || {
            let strength = Strength(GomokuSetup::default().level);
            GomokuCoach::default()
                .plan(position, strength, budget)
                .map_err(|_| EngineFault::Illegal)
        };
        let can_be_asked = match position.stage {
            Stage::Laying { .. } => position.turns.is_empty(),
            Stage::Picking { .. } => !position.opening.is_renjus(),
            stage => stage == Stage::Playing,
        };
        if !can_be_asked {
            return stand_in();
        }
        let time = if let Effort::Timed(time) = budget.effort { time } else { THINKING_TIME };
        self.ask(link, position, budget, time)?;
        let mut answer = reply(link, budget, time)?;
        if let Reply::Suggestion(cells) = &answer
            && let [cell] = cells[..]
        {
            send(link, format_args!("PLAY {cell}"))?;
            answer = reply(link, budget, 0)?;
        }
        let (pick, cells) = match (position.stage, answer) {
            (Stage::Playing, Reply::Unknown(line)) => return Err(EngineFault::Refused(line)),
            // Swap2 is optional, so our coach plays the opening for an engine that lacks it.
            (_, Reply::Unknown(_)) => {
                self.has_stray_answers = true;
                return stand_in();
            }
            (Stage::Picking { .. }, Reply::Swap) => (Some(Pick::Black), Vec::new()),
            (stage, Reply::Points(cells)) => match (stage, cells.len()) {
                (Stage::Playing, 1) | (Stage::Laying { .. }, 3) => (None, cells),
                (Stage::Picking { .. }, 1) => (Some(Pick::White), cells),
                (Stage::Picking { may_add: true }, 2) => (Some(Pick::Add), cells),
                _ => return Err(EngineFault::Illegal),
            },
            _ => return Err(EngineFault::Illegal),
        };
        let mut board = position.board();
        for &cell in &cells {
            let is_empty = position.extent.contains(cell) && board.stones[cell].is_none();
            if !is_empty || !board.allows(cell.into()) {
                return Err(EngineFault::Illegal);
            }
            board.play(cell.into());
        }
        self.told = (position.stage == Stage::Playing).then(|| {
            position.turns.iter().copied().chain(cells.iter().copied().map(Some)).collect()
        });
        let actions =
            pick.map(Action::Pick).into_iter().chain(cells.into_iter().map(Action::Place));
        Ok(Plan::paced(PAUSE, actions))
    }
}
