//! The speaker's thread. With no device there is silence, and a later sound looks for one again.

#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(not(target_os = "linux"), path = "native.rs")]
mod device;

use std::num::NonZero;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use super::events::EventSender;
use crate::app::HostEvent;
use crate::sound::Cue;
use device::Device;

const RATE: NonZero<u32> = NonZero::new(crate::sound::RATE).unwrap();
const BETWEEN_TRIES: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
struct Sound {
    cue: Cue,
    volume: f32,
}

struct NoDevice;

pub struct Speaker(Sender<Sound>);

impl Speaker {
    /// Returns at once. The device is opened on a thread of its own.
    pub fn start(events: EventSender) -> Self {
        let (sender, sounds) = channel();
        std::thread::spawn(move || serve(&sounds, &events));
        Self(sender)
    }

    pub fn play(&self, cue: Cue, volume: f32) {
        // Sound is no reason to stop, even if its thread has.
        let _ = self.0.send(Sound { cue, volume });
    }
}

fn serve(sounds: &Receiver<Sound>, events: &EventSender) {
    let open = || {
        let device = Device::open().ok();
        events.deliver(HostEvent::Speaker { is_found: device.is_some() });
        (device, Instant::now())
    };
    let (mut device, mut tried) = open();
    while let Ok(sound) = sounds.recv() {
        device.take_if(|device| device.play(sound, sounds).is_err());
        if device.is_none() && tried.elapsed() >= BETWEEN_TRIES {
            (device, tried) = open();
            device.take_if(|device| device.play(sound, sounds).is_err());
        }
    }
}
