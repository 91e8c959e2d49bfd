//! The speaker's thread. With no device there is silence, and a later sound looks for one again.

#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(not(target_os = "linux"), path = "native.rs")]
mod device;

use std::cell::Cell;
use std::num::NonZero;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use device::Device;

use super::events::EventSender;
use crate::app::HostEvent;
use crate::sound::Sound;

const RATE: NonZero<u32> = NonZero::new(crate::sound::RATE).unwrap();
const BETWEEN_TRIES: Duration = Duration::from_secs(1);

struct NoDevice;

pub struct Speaker(Sender<Sound>);

impl Speaker {
    /// Returns at once. The device is opened on a thread of its own.
    pub fn start(events: EventSender) -> Self {
        let (sender, sounds) = channel();
        std::thread::spawn(move || serve(&sounds, &events));
        Self(sender)
    }

    pub fn play(&self, sound: Sound) {
        // Sound is no reason to stop, even if its thread has.
        let _ = self.0.send(sound);
    }
}

fn serve(sounds: &Receiver<Sound>, events: &EventSender) {
    let was_found = Cell::new(true);
    let open = || {
        let device = Device::open().ok();
        if was_found.replace(device.is_some()) != device.is_some() {
            events.deliver(HostEvent::Speaker { is_found: device.is_some() });
        }
        (device, Instant::now())
    };
    let ((mut device, mut tried), music) = (open(), Cell::new(None));
    let note = |sound: &Sound| {
        if let &Sound::Music(wanted) = sound {
            music.set(wanted)
        }
    };
    loop {
        // While music is wanted the device is looked at without waiting for a cue.
        let sound = match sounds.recv_timeout(music.get().map_or(Duration::MAX, |_| BETWEEN_TRIES))
        {
            Ok(sound) => sound,
            Err(RecvTimeoutError::Timeout) => Sound::Music(music.get()),
            Err(RecvTimeoutError::Disconnected) => return,
        };
        note(&sound);
        let more = || sounds.try_iter().inspect(note).collect();
        device.take_if(|device| device.play(&[sound], more).is_err());
        if device.is_none() && tried.elapsed() >= BETWEEN_TRIES {
            (device, tried) = open();
            device
                .take_if(|device| device.play(&[sound, Sound::Music(music.get())], more).is_err());
        }
    }
}
