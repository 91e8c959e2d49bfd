//! The contract of a game's view: gestures to actions, events to sounds, and state to pixels.

use super::input::{Control, Gesture};
use super::scene::{Legend, Scene};
use super::{Advice, Game, Millis, Timed};
use crate::gfx::Point;
use crate::sound::Cue;
use crate::text::Text;
use crate::ui::Painter;

/// The time between the frames of an animation.
pub const FRAME: Millis = 16;

/// What a gesture asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent<Action> {
    Act(Action),
    Ask(Request),
}

/// What a view asks of the shell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    NewGame,
    /// The same deal again, from its start.
    Rematch,
}

/// A screen for setting a game's matters of taste, with a game to try them in.
#[derive(Clone, Copy)]
pub struct Bench {
    pub title: Text,
    pub setup: &'static str,
}

/// A view holds only what is cosmetic, such as a cursor and animations. Those run on play time,
/// so a replay shows them exactly as they were.
pub trait View<G: Game>: Clone + Default + Send + Sync + 'static {
    const CONTROLS: &'static [Control];
    /// The keys as the pause menu lists them.
    const LEGENDS: &'static [Legend];
    const BENCH: Option<Bench> = None;

    fn interpret(&mut self, game: &G, gesture: Gesture) -> Option<Intent<G::Action>>;

    /// Takes note of an event. `game` is already past it.
    fn notice(&mut self, game: &G, event: Timed<G::Event>) -> Option<Cue>;

    fn refused(&mut self, _refusal: G::Refusal, _now: Millis) -> Option<Cue> {
        None
    }

    /// Takes note of a hint that is about to be shown.
    fn advised(&mut self, _game: &G, _advice: &Advice<G>) {}

    /// What the player must be able to see before a pause ends.
    fn focus(&self, _game: &G) -> Option<Point> {
        None
    }

    /// Whether the coach should be asked at every turn, as for an overlay.
    fn follows_coach(&self) -> bool {
        false
    }

    /// When the picture will next change although the rules do nothing.
    fn next_frame(&self, game: &G, now: Millis) -> Option<Millis>;

    fn draw(&self, game: &G, hint: Option<&Advice<G>>, scene: &Scene, painter: &mut Painter);
}

/// An effect that shows for `LENGTH` milliseconds, about some `T`.
#[derive(Clone, Copy, Debug)]
pub struct Animation<const LENGTH: Millis, T = ()>(Option<Timed<T>>);

impl<const LENGTH: Millis, T> Default for Animation<LENGTH, T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<const LENGTH: Millis, T> Animation<LENGTH, T> {
    pub fn start(&mut self, at: Millis, what: T) {
        self.0 = Some(Timed { at, what });
    }

    pub fn stop(&mut self) {
        self.0 = None;
    }

    /// How long it has run, while it runs.
    pub fn age(&self, now: Millis) -> Option<Millis> {
        now.checked_sub(self.0.as_ref()?.at).filter(|&age| age < LENGTH)
    }

    /// Its age and subject, while it runs.
    pub fn running(&self, now: Millis) -> Option<(Millis, &T)> {
        Some((self.age(now)?, &self.0.as_ref()?.what))
    }

    pub fn next_frame(&self, now: Millis) -> Option<Millis> {
        self.age(now).map(|age| now + FRAME.min(LENGTH - age))
    }

    /// For an effect that does not move: when it goes.
    pub fn end(&self, now: Millis) -> Option<Millis> {
        self.age(now).map(|age| now + LENGTH - age)
    }
}
