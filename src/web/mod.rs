//! The browser host. `web/` at the project's root has the JavaScript that carries its messages.

#[cfg(target_family = "wasm")]
mod exports;
mod keys;
mod lens;
mod messages;
mod mirror;
mod page;
mod storing;
#[cfg(test)]
mod tests;
mod touch;
mod worker;

#[cfg(test)]
pub use {
    messages::{Phase, Surface, Touch},
    touch::Fingers,
};
