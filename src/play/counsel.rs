//! What a viewer has asked the coach about the moment that it shows.

use super::{Pending, WorkerHandle};
use crate::model::Side;

#[derive(Default)]
pub struct Counsel {
    pub(super) worker: Option<WorkerHandle>,
    /// About this side's turn.
    pub(super) about: Option<(Side, u64)>,
    pub(super) pending: Option<Pending<()>>,
}
