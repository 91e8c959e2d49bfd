//! Plays cues through rodio's mixer. No device, or one that goes away, means silence.

#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(not(target_os = "linux"), path = "native.rs")]
mod device;

use std::num::NonZero;
use std::sync::mpsc::{Sender, channel};

use rodio::buffer::SamplesBuffer;

use super::workers::EventSender;
use crate::app::HostEvent;
use crate::model::Millis;
use crate::sound::{self, Cue, Voices};

const RATE: NonZero<u32> = NonZero::new(sound::RATE).unwrap();

struct Sound {
    cue: Cue,
    volume: f32,
}

impl Sound {
    fn source(self) -> SamplesBuffer {
        SamplesBuffer::new(NonZero::<u16>::MIN, RATE, self.cue.samples(self.volume))
    }
}

struct NoDevice;

pub struct Speaker {
    sounds: Sender<Sound>,
    voices: Voices,
}

impl Speaker {
    /// Returns at once. The device is opened on a thread of its own.
    pub fn start(events: EventSender) -> Self {
        let (sounds, queue) = channel();
        std::thread::spawn(move || {
            if let Err(NoDevice) = device::play(&queue) {
                events.deliver(HostEvent::NoSpeaker);
            }
        });
        Self { sounds, voices: Voices::default() }
    }

    pub fn play(&mut self, cue: Cue, volume: f32, now: Millis) {
        if self.voices.admit(cue, now) {
            // With no device there is no thread to take it.
            let _ = self.sounds.send(Sound { cue, volume });
        }
    }
}
