//! Prepared positions for the games of a match.

use super::{Malformed, Rules};

pub type OpeningMoves<R> = Vec<<R as Rules>::Action>;

type OpeningsReader<R> = fn(&<R as Rules>::Setup, &str) -> Result<Vec<OpeningMoves<R>>, Malformed>;

/// For a game whose matches begin from prepared positions. Each is played twice: with an even
/// seed, and with the next seed and the sides exchanged.
pub struct Openings<R: Rules> {
    pub read: OpeningsReader<R>,
    pub invent: fn(&R::Setup, u64) -> OpeningMoves<R>,
    pub exchanged: fn(&R::Setup) -> R::Setup,
}
