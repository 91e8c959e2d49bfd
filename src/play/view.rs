//! The contract of a game's view: gestures to actions, events to sounds, and state to pixels.

use super::{Card, Control, DrawContext, ExerciseLayout, Gesture, Legend, Pairing, TouchLayout};
use crate::gfx::Rect;
use crate::model::{Millis, Portable, Rules, Timed};
use crate::sound::Cue;
use crate::text::Text;
use crate::ui::Painter;

/// What a gesture asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent<Action> {
    Act(Action),
    Ask(Request),
}

/// What a view asks of the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    NewGame,
    /// The same deal again, from its start.
    Rematch,
}

/// How much the first moments of play matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pace {
    /// Nothing happens until the player acts.
    Calm,
    /// It goes on with a countdown.
    RealTime,
    /// It starts with one too.
    Race,
}

/// A screen for setting a game's matters of taste, with a game to try them in.
#[derive(Clone, Copy)]
pub struct Preview {
    pub title: Text,
    pub setup: &'static str,
}

/// A view holds only what is cosmetic, such as a cursor and animations. Those run on play time,
/// so a replay shows them exactly as they were.
pub trait View<G: Rules, Advice>: Clone + Default + Portable + Sync {
    const CONTROLS: &'static [Control];
    /// The keys as the pause menu lists them.
    const LEGENDS: &'static [Legend];
    /// Those that only change the picture, and so also work on a replay.
    const WATCHING: &'static [Legend] = &[];
    const CARDS: &'static [Card];
    const PAIRING: Pairing;
    /// The card for someone who has never played.
    const FRIENDLIEST: usize = 0;
    const EXERCISE: ExerciseLayout = ExerciseLayout::AT_THE_SIDE;
    const PREVIEW: Option<Preview> = None;
    /// Whether Ctrl and Shift make a left click a right and a middle one.
    const MODIFIES_CLICKS: bool = false;

    /// One that leaves room for the panel, and offers nothing that would spoil the exercise.
    fn for_exercise() -> Self {
        Self::default()
    }

    fn interpret(&mut self, game: &G, gesture: Gesture) -> Option<Intent<G::Action>>;

    /// Takes note of an event. `game` is already past it.
    fn notice(&mut self, game: &G, event: Timed<G::Event>) -> Option<Cue>;

    fn refused(&mut self, _refusal: G::Refusal, _now: Millis) -> Option<Cue> {
        None
    }

    /// Takes note of a step of a hint that is about to be shown.
    fn advised(&mut self, _game: &G, _advice: &Advice, _now: Millis) {}

    fn touch(game: &G) -> TouchLayout;

    /// Those of `LEGENDS` that this game has a use for.
    fn legends(_game: &G) -> &'static [Legend] {
        Self::LEGENDS
    }

    fn pace(_game: &G) -> Pace {
        Pace::Calm
    }

    /// Whether the music should quicken.
    fn is_in_danger(_game: &G) -> bool {
        false
    }

    /// A card's scene, or with none the board that `setup` gives.
    fn illustrate(setup: &G::Setup, scene: Option<&str>, area: Rect, painter: &mut Painter);

    /// Whether the coach should be asked at every turn, as for an overlay.
    fn follows_coach(&self) -> bool {
        false
    }

    /// When the picture will next change although the rules do nothing.
    fn next_frame(&self, game: &G, now: Millis) -> Option<Millis>;

    fn draw(&self, game: &G, hint: Option<&Advice>, context: &DrawContext, painter: &mut Painter);

    /// Lays a faint trace of another run over the board, while the game is being played.
    fn draw_ghost(&self, game: &G, ghost: &G, painter: &mut Painter);
}
