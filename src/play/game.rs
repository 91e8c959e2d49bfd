//! What joins the parts of a game.

use super::{Gesture, Intent, REDO, Scoreboard, StudyKit, UNDO, View};
use crate::model::{
    Budget, Career, Coach, Controller, Format, Goal, Openings, Protocol, Replay, Sharing, Study,
};
use crate::sound::Tune;
use crate::text::Text;
use crate::ui::Art;

/// How a game presents itself.
pub struct GameInfo {
    /// On the command line and in files.
    pub name: &'static str,
    pub about: &'static str,
    pub title: Text,
    pub blurb: Text,
    /// What its daily challenge is.
    pub daily: Text,
    pub emblem: &'static Art,
    pub tune: Tune,
    /// Its music is off until it is asked for.
    pub is_quiet: bool,
}

/// Rules joined with their view and their coach.
pub trait Game: Career + Sharing {
    type View: View<Self, Advice<Self>>;
    type Coach: Coach<Self>;
    type Goal: Goal<Self, Advice<Self>>;
    const INFO: GameInfo;
    const STUDY: StudyKit;
    const FORMATS: &'static [Format<Self>] = &[];
    /// The names of those that hold many games, and have a higher limit.
    const LIBRARIES: &'static [&'static str] = &[];
    /// How outside engines of this game are spoken to.
    const PROTOCOL: Option<Protocol<Self>> = None;
    const OPENINGS: Option<Openings<Self>> = None;
    /// The facts that a conversion may not change in silence.
    const RESULT_FACTS: &'static [&'static str] = &["finished", "won"];

    /// `None` if its board is too large for one.
    fn study(&self) -> Option<Study>;

    /// Whether such games are won or lost, and not only scored.
    fn counts_wins(setup: &Self::Setup) -> bool {
        !matches!(Self::controllers(setup)[1], None | Some(Controller::Person(_)))
    }

    /// The prelude of an action that [needs a dealer](crate::model::Rules::needs_dealer).
    fn deal(&self, _action: &Self::Action, _budget: &Budget) -> Option<Self::Action> {
        None
    }
}

pub type Advice<G> = <<G as Game>::Coach as Coach<G>>::Advice;

/// What `gesture` asks for. Undo and redo are the same in every game.
pub fn intent<G: Game>(
    view: &mut G::View,
    game: &G,
    gesture: Gesture,
) -> Option<Intent<G::Action>> {
    match gesture {
        Gesture::Press(UNDO) => G::UNDO.map(Intent::Act),
        Gesture::Press(REDO) => G::REDO.map(Intent::Act),
        _ => view.interpret(game, gesture),
    }
}

pub fn scoreboard<'a, G: Game>(replay: &'a Replay<G>, game: &G) -> Option<Scoreboard<'a>> {
    let outcome = game.ending().map(|ending| ending.outcome);
    Some(Scoreboard { round: replay.round.as_ref()?, pairing: G::View::PAIRING, outcome })
}
