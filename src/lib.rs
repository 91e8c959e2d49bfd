#![allow(dead_code, unused_imports)]
mod engine;
mod games;
mod gfx;
mod sound;
#[cfg(test)]
mod testing;
mod text;
mod ui;
