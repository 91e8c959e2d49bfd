//! The community's replay and board files.

mod avf;
mod bytes;
pub mod drawing;
mod evf;
mod evf_writer;
mod mbf;
mod mvf;
mod rawvf;
mod rmv;
mod rows;
#[cfg(test)]
mod tests;
mod text;
mod transcript;

#[cfg(test)]
pub use rows::position;
pub use rows::{grid, rows};

use super::Minesweeper;
use crate::model::Format;

pub const FORMATS: &[Format<Minesweeper>] = &[
    rmv::FORMAT,
    mvf::FORMAT,
    rawvf::FORMAT,
    text::POSITION,
    text::BOARD,
    mbf::FORMAT,
    avf::FORMAT,
    evf::FORMAT,
];
