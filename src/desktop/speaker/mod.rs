//! The mixer as a rodio source. No device, or one that goes away, means silence.

#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(not(target_os = "linux"), path = "native.rs")]
mod device;

use std::num::NonZero;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use super::events::EventSender;
use crate::app::HostEvent;
use crate::sound::{Cue, Mixer};

const RATE: NonZero<u32> = NonZero::new(crate::sound::RATE).unwrap();

struct Sound {
    cue: Cue,
    volume: f32,
}

/// Takes each sound as it is sent.
struct Stream {
    mixer: Mixer,
    sounds: Receiver<Sound>,
}

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.sounds.try_iter().for_each(|Sound { cue, volume }| self.mixer.play(cue, volume));
        Some(self.mixer.sample())
    }
}

impl rodio::Source for Stream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> NonZero<u16> {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> NonZero<u32> {
        RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

struct NoDevice;

pub struct Speaker(Sender<Sound>);

impl Speaker {
    /// Returns at once. The device is opened on a thread of its own.
    pub fn start(events: EventSender) -> Self {
        let (sender, sounds) = channel();
        std::thread::spawn(move || {
            if let Err(NoDevice) = device::play(Stream { mixer: Mixer::default(), sounds }) {
                events.deliver(HostEvent::NoSpeaker);
            }
        });
        Self(sender)
    }

    pub fn play(&self, cue: Cue, volume: f32) {
        // With no device there is no thread to take it.
        let _ = self.0.send(Sound { cue, volume });
    }
}
