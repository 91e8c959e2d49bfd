//! Sound on Windows and macOS, through rodio's own output.

use super::{NoDevice, Stream};

pub fn play(stream: Stream) -> Result<(), NoDevice> {
    let sink = rodio::DeviceSinkBuilder::open_default_sink().map_err(|_| NoDevice)?;
    sink.mixer().add(stream);
    // The sink plays for as long as it lives.
    loop {
        std::thread::park();
    }
}
