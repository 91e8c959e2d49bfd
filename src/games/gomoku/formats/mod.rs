//! Game records: psq and rec, SGF, RenjuNet's XML, and positions such as `h8i9`.

mod position;
mod psq;
mod record;
mod rif;
mod sgf;
#[cfg(test)]
mod tests;

pub use position::{TEXT, points};

use super::rules::Gomoku;
use crate::model::Format;

pub const FORMATS: &[Format<Gomoku>] =
    &[psq::PSQ, sgf::FORMAT, rif::FORMAT, TEXT, position::BINARY, psq::REC];
