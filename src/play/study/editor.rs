//! The contract of a game's study board.

use super::{Edit, StudyContext};
use crate::model::{Assignment, Cell, ExportError, Random, Shown, Study, Task};
use crate::play::{AnySession, AnySetup, BoardPlace, Control, Output, TouchStyle, Worker};
use crate::text::{Message, Text};
use crate::ui::Painter;

/// What a game knows of studies, with none open.
#[derive(Clone, Copy)]
pub struct StudyKit {
    pub is_step: fn(&str) -> bool,
    pub editor: fn() -> Box<dyn Editor>,
    pub worker: fn() -> Box<dyn Worker>,
    /// The position that shows, or the line through it, as its community pastes it.
    pub as_text: fn(&Study) -> String,
    pub format: Option<StudyFormat>,
    /// The setup that it is played under, if it is a board to keep among the cards.
    pub setup: fn(&Study) -> Option<String>,
    /// Gives an option that its file has left open.
    pub settle: fn(&mut Study, Assignment),
}

/// Another program's.
#[derive(Clone, Copy)]
pub struct StudyFormat {
    pub extension: &'static str,
    pub write: fn(&Study) -> Result<String, ExportError>,
    pub holds_variations: bool,
}

/// A tool, on one cell.
#[derive(Clone, Copy)]
pub struct Dab {
    /// From the top left.
    pub cell: Cell,
    pub tool: Control,
    /// Whether it begins a drag.
    pub is_first: bool,
}

pub struct Instruction<'a> {
    pub command: Control,
    /// Which way a value is stepped, or 0 if its command was just given.
    pub by: i32,
    /// What was typed, once it has been asked for.
    pub text: Option<&'a str>,
    /// That of the player's own games.
    pub setup: &'a dyn AnySetup,
    pub seed: u64,
}

pub enum Response {
    Edit(Edit),
    Refuse(Message),
    /// For a text, with which the instruction is given again.
    Ask {
        question: Text,
        text: String,
    },
    Point(Cell),
    Play(Box<dyn AnySession>),
    /// With the coach at the controls.
    Watch(Box<dyn AnySession>),
    Drill(Box<dyn Fn(&mut Random) -> Task>),
}

pub trait Editor {
    /// The first is in hand at the start. [`ERASE`] works without being one.
    fn tools(&self) -> &'static [Control];

    fn commands(&self) -> &'static [Control];

    /// Of a command that steps one.
    fn value(&self, _command: Control) -> Option<Shown> {
        None
    }

    /// Whether that value can also be typed.
    fn is_typed(&self, _command: Control) -> bool {
        false
    }

    /// Another node shows, or something has been changed.
    fn follow(&mut self, study: &Study);

    /// Gives a new study what it keeps of the one that is open.
    fn hand_on(&self, _blank: &mut Study) {}

    /// What [`NEW_PAGE`] adds after the present step.
    fn next_page(&self, step: &str) -> String {
        step.into()
    }

    fn board(&self) -> BoardPlace;

    fn touch(&self) -> TouchStyle {
        TouchStyle::Drag
    }

    fn dab(&mut self, dab: Dab) -> Option<Response>;

    /// Also gets [`PLAY_HERE`].
    fn obey(&mut self, instruction: Instruction, study: &Study) -> Option<Response>;

    /// The pointer is on a row of its own.
    fn pick(&mut self, _row: usize, _is_click: bool) -> Option<Response> {
        None
    }

    fn think(&mut self, cursor: Option<Cell>, shows_coach: bool, out: &mut Output);

    /// In a few signs, if it has a better name than its number.
    fn name_of(&self, _step: &str) -> Option<String> {
        None
    }

    fn draw(&self, context: &StudyContext, painter: &mut Painter);
}
