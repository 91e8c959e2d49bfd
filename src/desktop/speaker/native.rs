//! Sound on Windows and macOS: the mixer as a source for rodio's output.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use rodio::cpal::traits::HostTrait;
use rodio::cpal::{DeviceId, default_host};
use rodio::{CpalErrorKind, DeviceSinkBuilder, DeviceTrait, MixerDeviceSink};

use super::{NoDevice, RATE, Sound};
use crate::sound::Mixer;

pub struct Device {
    id: Option<DeviceId>,
    sounds: Sender<Sound>,
    has_failed: Arc<AtomicBool>,
    _sink: MixerDeviceSink,
}

fn default_id() -> Option<DeviceId> {
    default_host().default_output_device()?.id().ok()
}

impl Device {
    pub fn open() -> Result<Self, NoDevice> {
        let (has_failed, (sounds, queue)) = (Arc::<AtomicBool>::default(), channel());
        let flag = Arc::clone(&has_failed);
        let builder = DeviceSinkBuilder::from_default_device().map_err(|_| NoDevice)?;
        let builder = builder.with_error_callback(move |error: rodio::CpalError| {
            use CpalErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
            flag.fetch_or(
                !matches!(error.kind(), DeviceChanged | RealtimeDenied | Xrun),
                Ordering::Relaxed,
            );
        });
        let mut sink = builder.open_sink_or_fallback().map_err(|_| NoDevice)?;
        sink.log_on_drop(false);
        sink.mixer().add(Stream { mixer: Mixer::default(), queue });
        Ok(Self { id: default_id(), sounds, has_failed, _sink: sink })
    }

    /// WASAPI stays with the device that was opened, so a new default counts as a failure.
    pub fn play(&mut self, sounds: &[Sound], _: impl Fn() -> Vec<Sound>) -> Result<(), NoDevice> {
        let is_sound = !self.has_failed.load(Ordering::Relaxed) && self.id == default_id();
        (is_sound && sounds.iter().all(|&sound| self.sounds.send(sound).is_ok()))
            .then_some(())
            .ok_or(NoDevice)
    }
}

struct Stream {
    mixer: Mixer,
    queue: Receiver<Sound>,
}

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.queue.try_iter().for_each(|sound| self.mixer.take(sound));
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
