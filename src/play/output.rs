//! What a game or a screen wants of the app.

use super::{Dispatcher, Request};
use crate::model::EngineFault;
use crate::sound::Cue;

#[derive(Default)]
pub struct Output {
    pub cues: Vec<Cue>,
    pub work: Dispatcher,
    pub request: Option<Request>,
    /// Why an outside engine has just forfeited.
    pub fault: Option<EngineFault>,
}
