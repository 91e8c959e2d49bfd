//! The contract of a game's rules: setup, seed and timed actions fix every state.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::Serialize;

use super::{Ending, Facts, Measure, Millis, Progress, Setup, Timed};

pub type Events<R> = Vec<Timed<<R as Rules>::Event>>;

pub trait Rules: Clone + PartialEq + Debug + Send + Sync + 'static {
    type Setup: Setup;
    /// Its text form is one lower-case line of a replay.
    type Action: Clone + PartialEq + Debug + Display + FromStr + Send + Sync;
    /// Something that happened, for the view to show and sound.
    type Event;
    type Refusal: std::error::Error;
    /// What a player can see. It is all that a coach is given.
    type Observation: Send + 'static;
    /// The statistics of one game.
    type Report: Serialize + Send;

    /// The actions of the undo and redo keys. An undo is an [`Aid`].
    const UNDO: Option<Self::Action> = None;
    const REDO: Option<Self::Action> = None;

    fn new(setup: &Self::Setup, seed: u64) -> Self;

    /// Lets time pass up to `now`. One long step equals many short ones.
    fn advance(&mut self, now: Millis, events: &mut Events<Self>);

    /// Acts at the time last advanced to. A refused action changes nothing.
    fn apply(
        &mut self,
        action: &Self::Action,
        events: &mut Events<Self>,
    ) -> Result<(), Self::Refusal>;

    /// When the state will next change by itself.
    fn deadline(&self) -> Option<Millis> {
        None
    }

    /// An action to record ahead of `action`. It carries what is dealt by a method that may
    /// change, such as a mine layout, so that a replay never has to deal it again.
    fn prelude(&self, _action: &Self::Action) -> Option<Self::Action> {
        None
    }

    /// The action that sets up this game's board again, where the seed alone does not.
    fn deal(&self) -> Option<Self::Action> {
        None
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
    pub outcome: Option<Outcome>,
    pub report: Report,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Player,
    /// The computer, in games that have one.
    Opponent,
}

/// How the game went for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
    Draw,
}

/// A kind of help. A game that had any sets no record.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::EnumString, strum::IntoStaticStr,
)]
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
