//! Game records: psq and rec, SGF, RenjuNet's XML, RenLib's libraries, and positions such as `h8i9`.

pub mod diagram;
mod position;
pub mod properties;
mod psq;
mod record;
mod renlib;
mod rif;
mod sgf;
mod sgf_tokens;
pub mod sgf_tree;
#[cfg(test)]
mod tests;

pub use position::{TEXT, points, string_of};
pub use sgf::study_of;

use super::rules::Gomoku;
use crate::model::Format;

pub const FORMATS: &[Format<Gomoku>] =
    &[psq::PSQ, sgf::FORMAT, rif::FORMAT, TEXT, position::BINARY, psq::REC, renlib::FORMAT];
pub const LIBRARIES: &[&str] = &[sgf::FORMAT.name, rif::FORMAT.name, renlib::FORMAT.name];
