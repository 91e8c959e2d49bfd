//! Scores, and what is asked of one node of the search.

/// For the side to move. A win scores `WIN` less the plies from the root to the five.
pub type Score = i32;
pub const WIN: Score = 30_000;
/// Scores beyond this are proved.
pub const DECIDED: Score = WIN - 1000;

#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    pub fn reversed(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    /// Asks only whether the score is more than `alpha`.
    pub fn above(alpha: Score) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    pub fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }
}

#[derive(Clone, Copy)]
pub struct Node {
    pub window: Window,
    pub depth: f32,
    /// Whether one move is expected to be enough here.
    pub expects_cut: bool,
}
