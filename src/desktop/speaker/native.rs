//! Sound on Windows and macOS, through rodio's own output.

use std::sync::mpsc::Receiver;

use super::{NoDevice, Sound};

pub fn play(sounds: &Receiver<Sound>) -> Result<(), NoDevice> {
    let mut sink = rodio::DeviceSinkBuilder::open_default_sink().map_err(|_| NoDevice)?;
    sink.log_on_drop(false);
    sounds.iter().for_each(|sound| sink.mixer().add(sound.source()));
    Ok(())
}
