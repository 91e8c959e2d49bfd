//! The controls that both the study board and its editors know.

use crate::play::{Control, Key, PadButton};
use crate::text::Text;

pub const APPLY: Control =
    Control::new("", Text("study.apply"), &[Key::SPACE]).on_pad(&[PadButton::South]);
pub const ERASE: Control =
    Control::new("", Text("study.erase"), &[Key::DELETE, Key::named("Back")])
        .on_pad(&[PadButton::West]);
pub const PLAY_HERE: Control = Control::new("", Text("study.play-here"), &[Key::ENTER]);
/// A copy of the present position, to go on from.
pub const NEW_PAGE: Control = Control::new("", Text("study.new-page"), &[Key::named("Ins")]);

/// A tool or a command, which cannot be rebound.
macro_rules! study_control {
    ($label:literal $(, $key:literal)*) => {
        $crate::play::Control::new("", $crate::text::Text($label), &[$($crate::play::Key::named($key)),*])
    };
}
pub(crate) use study_control;

pub const COACH: Control = study_control!("study.coach", "H");
pub const READ: Control = study_control!("study.read", "R");
