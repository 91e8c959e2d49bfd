//! Cues, and the samples that they make.

use std::f32::consts::TAU;

/// Samples a second.
pub const RATE: u32 = 48_000;
/// How many sounds may be mixed at once. Each stays under `1 / VOICES`, so their sum cannot clip.
pub const VOICES: usize = 5;
pub const PEAK: f32 = 0.98 / VOICES as f32;
const ATTACK_SAMPLES: f32 = RATE as f32 * 0.003;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Wave {
    Square,
    Triangle,
    Noise,
}

/// One note of a cue. Times are in milliseconds and pitches in hertz.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    wave: Wave,
    start: u32,
    length: u32,
    pitch: u16,
    last_pitch: u16,
    percent: u8,
}

impl Note {
    const fn new(wave: Wave, pitch: u16, length: u32, percent: u8) -> Self {
        Self { wave, start: 0, length, pitch, last_pitch: pitch, percent }
    }

    pub const fn square(pitch: u16, length: u32) -> Self {
        Self::new(Wave::Square, pitch, length, 50)
    }

    pub const fn triangle(pitch: u16, length: u32) -> Self {
        Self::new(Wave::Triangle, pitch, length, 100)
    }

    /// Noise that takes a new value `pitch` times a second.
    pub const fn noise(pitch: u16, length: u32) -> Self {
        Self::new(Wave::Noise, pitch, length, 60)
    }

    pub const fn at(self, start: u32) -> Self {
        Self { start, ..self }
    }

    pub const fn sliding_to(self, last_pitch: u16) -> Self {
        Self { last_pitch, ..self }
    }

    pub const fn level(self, percent: u8) -> Self {
        Self { percent, ..self }
    }

    fn add_to(self, samples: &mut [f32]) {
        let samples = &mut samples[to_samples(self.start)..][..to_samples(self.length)];
        let count = samples.len() as f32;
        let (mut phase, mut register) = (0.0_f32, 0x5a5a_u16);
        for (index, sample) in samples.iter_mut().enumerate() {
            let progress = index as f32 / count;
            let pitch =
                f32::from(self.pitch) * (1.0 - progress) + f32::from(self.last_pitch) * progress;
            phase += pitch / RATE as f32;
            if phase >= 1.0 {
                phase -= 1.0;
                register = (register >> 1) ^ ((register & 1) * 0xb400);
            }
            let value = match self.wave {
                // Rounded corners keep the square soft.
                Wave::Square => ((phase * TAU).sin() * 3.0).clamp(-1.0, 1.0),
                Wave::Triangle => 1.0 - 4.0 * (phase - 0.5).abs(),
                Wave::Noise => f32::from(register) / 32768.0 - 1.0,
            };
            let envelope = (index as f32 / ATTACK_SAMPLES).min(1.0) * (1.0 - progress);
            *sample += value * envelope * f32::from(self.percent) / 100.0;
        }
    }
}

fn to_samples(millis: u32) -> usize {
    (millis * (RATE / 1000)) as usize
}

/// A short sound effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue(pub &'static [Note]);

impl Cue {
    pub const TICK: Self = Self(&[Note::triangle(880, 30).level(50)]);
    pub const ACCEPT: Self = Self(&[Note::triangle(660, 50), Note::triangle(990, 70).at(45)]);
    pub const BACK: Self = Self(&[Note::triangle(660, 50), Note::triangle(440, 70).at(45)]);
    pub const REFUSE: Self = Self(&[Note::square(140, 90).sliding_to(110)]);
    pub const HINT: Self = Self(&[Note::triangle(1175, 70), Note::triangle(1568, 140).at(60)]);
    pub const SHUTTER: Self = Self(&[Note::noise(9000, 25), Note::noise(6000, 45).at(60)]);
    pub const WIN: Self = Self(&[
        Note::square(523, 110),
        Note::square(659, 110).at(90),
        Note::square(784, 110).at(180),
        Note::square(1047, 340).at(270),
        Note::triangle(262, 340).at(270).level(60),
    ]);
    pub const LOSE: Self = Self(&[
        Note::triangle(392, 170),
        Note::triangle(330, 170).at(150),
        Note::triangle(262, 420).at(300).sliding_to(196),
    ]);
    /// Starts late, so that it follows the game's own ending.
    pub const RECORD: Self = Self(&[
        Note::square(784, 90).at(620),
        Note::square(1047, 90).at(700),
        Note::square(1319, 90).at(780),
        Note::square(1568, 380).at(860),
        Note::triangle(523, 380).at(860).level(60),
    ]);

    fn length(self) -> u32 {
        self.0.iter().map(|note| note.start + note.length).max().unwrap_or(0)
    }

    /// Mono samples at [`RATE`], for a `volume` from 0 to 1.
    pub fn samples(self, volume: f32) -> Vec<f32> {
        let mut samples = vec![0.0; to_samples(self.length())];
        self.0.iter().for_each(|note| note.add_to(&mut samples));
        let loudest = samples.iter().fold(1.0_f32, |loudest, sample| loudest.max(sample.abs()));
        samples.iter_mut().for_each(|sample| *sample *= volume * PEAK / loudest);
        samples
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_has_its_length_and_pitch_and_no_click() {
        const A: Cue = Cue(&[Note::square(440, 500)]);
        let samples = A.samples(1.0);
        assert_eq!(samples.len(), 24_000);
        let rises = samples.windows(2).filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0).count();
        assert!((219..=221).contains(&rises), "{rises}");
        assert!(samples[0].abs() < 0.001 && samples[23_999].abs() < 0.001);
    }
}
