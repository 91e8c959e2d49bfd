//! What joins the parts of a game.

use super::View;
use crate::model::{Coach, Format, Openings, Protocol, Rules};
use crate::text::Text;
use crate::ui::Art;

/// How a game presents itself.
pub struct GameInfo {
    /// On the command line and in files.
    pub name: &'static str,
    pub about: &'static str,
    pub title: Text,
    pub blurb: Text,
    pub emblem: &'static Art,
}

/// Rules joined with their view and their coach.
pub trait Game: Rules {
    type View: View<Self>;
    type Coach: Coach<Self>;
    const INFO: GameInfo;
    const FORMATS: &'static [Format<Self>] = &[];
    /// How outside engines of this game are spoken to.
    const PROTOCOL: Option<Protocol<Self>> = None;
    const OPENINGS: Option<Openings<Self>> = None;
}

pub type Advice<G> = <<G as Game>::Coach as Coach<G>>::Advice;
