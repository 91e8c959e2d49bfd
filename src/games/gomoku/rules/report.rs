//! What `info` says of a game.

use serde::Serialize;

use super::{Cause, Gomoku, GomokuSetup, Stone};
use crate::model::Cell;

#[derive(Serialize)]
pub struct Report {
    rule: &'static str,
    size: u8,
    moves: Vec<Cell>,
    winner: Option<Stone>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    passes_after: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ended_by: Option<Cause>,
    #[serde(skip_serializing_if = "Option::is_none")]
    opening_name: Option<&'static str>,
}

impl Report {
    pub(super) fn of(game: &Gomoku) -> Self {
        let GomokuSetup { rule, size, .. } = game.setup;
        Self {
            rule: rule.into(),
            size,
            moves: game.moves.clone(),
            winner: game.winner(),
            passes_after: game.passes.clone(),
            ended_by: game.cause,
            opening_name: game.opening_name().map(|it| it.latin),
        }
    }
}
