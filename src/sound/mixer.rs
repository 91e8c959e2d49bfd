//! Adds up the cues that are sounding.

use super::Cue;
use super::cue::VOICES;

/// An endless stream of mono samples at [`RATE`](super::RATE).
#[derive(Default)]
pub struct Mixer {
    voices: Vec<std::vec::IntoIter<f32>>,
}

impl Mixer {
    /// A cue that finds no voice free is dropped, since the sum is not limited.
    pub fn play(&mut self, cue: Cue, volume: f32) {
        self.voices.retain(|voice| voice.len() > 0);
        if self.voices.len() < VOICES {
            self.voices.push(cue.samples(volume).into_iter());
        }
    }

    pub fn sample(&mut self) -> f32 {
        self.voices.iter_mut().filter_map(Iterator::next).sum()
    }
}

#[test]
fn a_burst_of_loud_cues_cannot_clip_and_frees_its_voices() {
    use super::{Cue, Note};
    const LOUD: Cue = Cue(&[Note::triangle(200, 100), Note::square(200, 100).level(100)]);
    let mut mixer = Mixer::default();
    for _ in 0..2 {
        (0..50).for_each(|_| mixer.play(LOUD, 1.0));
        let peak = (0..4800).map(|_| mixer.sample().abs()).fold(0.0, f32::max);
        assert!((0.9..1.0).contains(&peak) && mixer.sample() == 0.0, "{peak}");
    }
}
