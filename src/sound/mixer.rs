//! Adds up the cues that are sounding, and the music.

use super::cue::{PEAK, VOICES};
use super::synth::Synth;
use super::{Cue, RATE, Tune};

/// The music's gain changes by this much a sample, so that it starts and stops with no click.
const FADE: f32 = 12.0 / RATE as f32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Music {
    pub tune: Tune,
    pub volume: f32,
    pub is_hurried: bool,
}

/// What a mixer is told. Volumes are from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Cue {
        cue: Cue,
        volume: f32,
    },
    /// It plays until the next of these. A tune that is stopped goes on later from the same place.
    Music(Option<Music>),
}

/// An endless stream of mono samples at [`RATE`].
#[derive(Default)]
pub struct Mixer {
    voices: Vec<std::vec::IntoIter<f32>>,
    music: Option<Music>,
    synth: Option<Synth>,
    /// Whether `synth` has the tune that is wanted.
    is_current: bool,
    gain: f32,
}

impl Mixer {
    /// A cue that finds no voice free is dropped, since the sum is not limited. One is the music's.
    pub fn take(&mut self, sound: Sound) {
        self.voices.retain(|voice| voice.len() > 0);
        match sound {
            Sound::Cue { cue, volume } if self.voices.len() < VOICES - 1 => {
                self.voices.push(cue.samples(volume).into_iter())
            }
            Sound::Cue { .. } => {}
            Sound::Music(music) => {
                self.music = music;
                self.is_current = self
                    .synth
                    .as_ref()
                    .zip(music)
                    .is_some_and(|(synth, music)| synth.tune == music.tune);
            }
        }
    }

    pub fn is_idle(&self) -> bool {
        self.music.is_none() && self.gain == 0.0 && self.voices.iter().all(|voice| voice.len() == 0)
    }

    pub fn sample(&mut self) -> f32 {
        if let Some(music) = self.music.filter(|_| !self.is_current && self.gain == 0.0) {
            (self.synth, self.is_current) = (Some(Synth::new(music.tune)), true);
        }
        let wanted = self.music.filter(|_| self.is_current);
        self.gain += (wanted.map_or(0.0, |music| music.volume) - self.gain).clamp(-FADE, FADE);
        let is_hurried = wanted.is_some_and(|music| music.is_hurried);
        let music =
            self.synth.as_mut().filter(|_| self.gain > 0.0).map(|synth| synth.sample(is_hurried));
        music.unwrap_or(0.0) * self.gain * PEAK
            + self.voices.iter_mut().filter_map(Iterator::next).sum::<f32>()
    }
}
