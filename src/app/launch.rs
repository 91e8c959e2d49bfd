//! What the command line asks to see first.

use std::sync::Arc;

use crate::games::GameId;
use crate::model::{Assignment, Assumption};
use crate::play::AnyReplay;

pub enum Launch {
    /// A seed deals every game afresh.
    Home {
        seed: Option<u64>,
    },
    /// Goes on with the game, unless an option or a seed asks for a new one.
    Game {
        game: GameId,
        options: Vec<NamedValue>,
        has_engine: bool,
        seed: Option<u64>,
    },
    Learn(GameId),
    Replay(Arc<dyn AnyReplay>),
    /// A replay, once the player has chosen what its file leaves open.
    Unsettled(Arc<dyn AnyReplay>, Assumption),
    Board(Arc<dyn AnyReplay>),
}

pub struct NamedValue {
    pub name: &'static str,
    pub value: String,
}

impl NamedValue {
    pub fn assignment(&self) -> Assignment<'_> {
        Assignment { name: self.name, value: &self.value }
    }
}
