//! The contract of a game's rules: setup, seed and timed actions fix every state.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{
    Controller, Ending, Facts, Measure, Millis, Portable, Progress, Setup, Side, Strength, Timed,
    Verdict,
};

pub type Events<R> = Vec<Timed<<R as Rules>::Event>>;

pub trait Rules: Clone + PartialEq + Debug + Portable + Sync {
    type Setup: Setup + Portable;
    /// Its text form is one lower-case line of a replay.
    type Action: Clone + PartialEq + Debug + Display + FromStr + Portable + Sync;
    /// Something that happened, for the view to show and sound.
    type Event;
    type Refusal: std::error::Error;
    /// What a player can see. It is all that a coach is given.
    type Observation: Portable;
    /// The statistics of one game.
    type Report: Serialize + Send + Sync;

    /// The actions of the undo and redo keys. An undo is an [`Aid`].
    const UNDO: Option<Self::Action> = None;
    const REDO: Option<Self::Action> = None;

    fn new(setup: &Self::Setup, seed: u64) -> Self;

    /// The oldest version of the replay format that can hold this setup.
    fn format_version(_setup: &Self::Setup) -> u32 {
        1
    }

    /// The same for one action.
    fn action_version(_action: &Self::Action) -> u32 {
        1
    }

    /// By [`Side`].
    fn controllers(_setup: &Self::Setup) -> [Option<Controller>; 2] {
        [Some(Controller::OWNER), None]
    }

    /// How well the coach plays when the first player hands the game to it.
    fn stand_in(_setup: &Self::Setup) -> Strength {
        Strength::BEST
    }

    /// The word that a replay puts before this action when it is the second side's.
    fn second_sides_word(_action: &Self::Action) -> Option<&'static str> {
        None
    }

    /// Whose action it is when no word says so.
    fn implied_side(&self, _action: &Self::Action) -> Side {
        Side::First
    }

    /// Lets time pass up to `now`. One long step equals many short ones.
    fn advance(&mut self, now: Millis, events: &mut Events<Self>);

    /// Acts at the time last advanced to. A refused action changes nothing.
    fn apply(
        &mut self,
        side: Side,
        action: &Self::Action,
        events: &mut Events<Self>,
    ) -> Result<(), Self::Refusal>;

    /// When the state will next change by itself.
    fn deadline(&self) -> Option<Millis> {
        None
    }

    /// How far the clock may run while an opponent that was asked at `asked` thinks, so that its
    /// play does not depend on the machine's speed.
    fn patience(&self, _asked: Millis) -> Millis {
        Millis::MAX
    }

    /// The last action of each of an opponent's plans. `None` in a game where a plan made
    /// at any later moment is as good.
    const ENDS_PLAN: Option<Self::Action> = None;

    /// An action to record ahead of `action`. It carries what is dealt by a method that may
    /// change, such as a mine layout, so that a replay never has to deal it again.
    fn prelude(&self, _action: &Self::Action) -> Option<Self::Action> {
        None
    }

    /// Whether the prelude of `action` takes a solver, and so must be asked of a worker.
    fn needs_dealer(&self, _action: &Self::Action) -> bool {
        false
    }

    /// The action that sets up this game's board again, where the seed alone does not.
    fn same_deal(&self) -> Option<Self::Action> {
        None
    }

    /// Whether its board came from a file, so that a restart sets that up again.
    fn is_from_file(&self) -> bool {
        false
    }

    /// The action that lets go of everything held, if anything is.
    fn release(&self) -> Option<Self::Action> {
        None
    }

    /// `None` if `side` has nothing to decide. Otherwise a number that changes whenever advice
    /// given to that side stops being good.
    fn turn(&self, side: Side) -> Option<u64>;

    fn observe(&self, side: Side) -> Self::Observation;

    fn progress(&self) -> Progress;

    fn ending(&self) -> Option<Ending> {
        self.progress().ending
    }

    fn is_won(&self) -> bool {
        self.ending().map(Ending::verdict) == Some(Verdict::Won)
    }

    /// The time on the game's own clock.
    fn clock(&self) -> Millis {
        self.progress().clock()
    }

    /// What a finished game is ranked by, if it is ranked.
    fn score(&self) -> Option<u64>;

    fn measure(setup: &Self::Setup) -> Measure;

    fn report(&self) -> Self::Report;

    /// The game's own figures for a run of `autoplay`.
    fn summary(_games: &[Played<Self::Report>]) -> Facts {
        Facts::new()
    }
}

pub struct Played<Report> {
    pub outcome: Option<Verdict>,
    pub report: Report,
}

/// A kind of help. A game that had any sets no record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(strum::EnumString, strum::IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
pub enum Aid {
    Hint,
    Undo,
    TakeOver,
    Autoplay,
    KnownBoard,
    /// The opponent was an outside engine, of no known strength.
    Rival,
}
