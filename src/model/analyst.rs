//! The contract of a study's analysis, which goes on in rounds while a position shows.

use serde::{Deserialize, Serialize};

use super::{Budget, Portable};

pub trait Analyst: Default + Send + 'static {
    type Query: Portable + Clone + PartialEq;
    type Finding: Portable;

    /// The rounds of one query come in order, from 0.
    fn analyse(&mut self, query: &Self::Query, round: u32, budget: &Budget)
    -> Round<Self::Finding>;
}

#[derive(Serialize, Deserialize)]
pub struct Round<Finding> {
    pub finding: Finding,
    pub is_last: bool,
}
