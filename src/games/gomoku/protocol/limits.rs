//! What `INFO` lines tell the engine: its rule, its time and its memory.

use super::split_command;
use crate::games::gomoku::rules::Rule;
use crate::model::Millis;

/// The game's time is spread as if this many moves were always left.
const MOVES_TO_COME: Millis = 12;
/// What the program needs besides its table.
const OWN_BYTES: usize = 16 << 20;

/// Zero means no limit, except for the time of a turn.
pub struct Limits {
    /// The code, if it names no rule that is played here.
    pub rule: Result<Rule, i64>,
    turn: Millis,
    game: Millis,
    left: Option<Millis>,
    memory: usize,
    nodes: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { rule: Ok(Rule::Freestyle), turn: 1000, game: 0, left: None, memory: 0, nodes: 0 }
    }
}

impl Limits {
    /// An unknown key or a bad value is passed over, as the protocol demands.
    pub fn note(&mut self, info: &str) {
        let (key, value) = split_command(info);
        let Ok(number) = value.parse::<i64>() else { return };
        let amount = number.max(0) as u64;
        match &*key {
            "TIMEOUT_TURN" => self.turn = amount,
            "TIMEOUT_MATCH" => self.game = amount,
            "TIME_LEFT" => self.left = Some(amount),
            "MAX_MEMORY" => self.memory = amount.try_into().unwrap_or(0),
            "MAX_NODE" => self.nodes = amount,
            "RULE" => self.rule = Rule::of_code(number).ok_or(number),
            _ => {}
        }
    }

    pub fn start_game(&mut self) {
        self.left = None;
    }

    fn left(&self) -> Option<Millis> {
        self.left.or(Some(self.game).filter(|&game| game > 0))
    }

    /// For a manager that does not say how much is left.
    pub fn spend(&mut self, time: Millis) {
        self.left = self.left().map(|left| left.saturating_sub(time));
    }

    /// Less a margin for the pipe and the scheduler.
    pub fn time(&self) -> Millis {
        let time = self.turn.min(self.left().map_or(Millis::MAX, |left| left / MOVES_TO_COME));
        time.saturating_sub((10 + time / 10).min(100))
    }

    pub fn nodes(&self) -> u64 {
        if self.nodes == 0 { u64::MAX } else { self.nodes }
    }

    pub fn table_bytes(&self) -> usize {
        if self.memory == 0 {
            usize::MAX
        } else {
            self.memory.saturating_sub(OWN_BYTES).max(1 << 16)
        }
    }
}
