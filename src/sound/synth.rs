//! Plays a score round and round, a sample at a time.

use super::RATE;
use super::tune::{Instrument, Part, Score, Tune};

const ATTACK: f32 = 0.004;
const RELEASE: f32 = 0.02;
const HURRIED: f32 = 1.25;

struct Voice {
    part: Part,
    /// Those of a synth add up to 1.
    level: f32,
    /// How quickly a note dies away.
    decay: f32,
    /// In ticks.
    delay: f64,
    /// The first note that has not ended.
    next: usize,
    phase: f32,
    noise: u16,
}

impl Voice {
    fn sample(&mut self, tick: f64, ticks_a_second: f32) -> f32 {
        let has_ended = |index: usize| self.part.get(index).is_some_and(|it| it.end as f64 <= tick);
        // The first case is the return to the top.
        if self.next > 0 && !has_ended(self.next - 1) {
            self.next = 0;
        } else if has_ended(self.next) {
            self.next += 1;
        }
        let Some(tone) =
            self.part.get(self.next).filter(|it| (it.start as f64..it.end as f64).contains(&tick))
        else {
            return 0.0;
        };
        let [age, left] =
            [tick - tone.start as f64, tone.end as f64 - tick].map(|it| it as f32 / ticks_a_second);
        let fading = 1.0 / (1.0 + age * self.decay);
        let bend = if tone.instrument == Instrument::Kick { 0.3 + 0.7 * fading } else { 1.0 };
        self.phase += tone.hertz * bend / RATE as f32;
        if self.phase >= 1.0 {
            (self.phase, self.noise) =
                (self.phase - 1.0, (self.noise >> 1) ^ ((self.noise & 1) * 0xb400));
        }
        let triangle = 1.0 - 4.0 * (self.phase - 0.5).abs();
        let value = match tone.instrument {
            // Sloping sides keep the square soft.
            Instrument::Square => (2.5 * triangle).clamp(-0.8, 0.8),
            Instrument::Triangle | Instrument::Kick => triangle,
            // The higher, the shorter.
            Instrument::Noise => {
                (f32::from(self.noise) / 32768.0 - 1.0) / (1.0 + age * tone.hertz / 150.0)
            }
        };
        value * self.level * fading * (age / ATTACK).min(left / RELEASE).min(1.0)
    }
}

pub struct Synth {
    pub tune: Tune,
    voices: [Voice; 5],
    ticks_a_second: f32,
    ticks: f64,
    /// The ticks played, since the first time through.
    played: f64,
}

impl Synth {
    pub fn new(tune: Tune) -> Self {
        let Score { ticks_a_second, ticks, lead, chords, bass, drums } = tune.score();
        let voice = |part, level, decay, delay| Voice {
            part,
            level,
            decay,
            delay,
            next: 0,
            phase: 0.0,
            noise: 0x5a5a,
        };
        let voices = [
            voice(lead.clone(), 0.30, 2.0, 0.0),
            // An echo.
            voice(lead, 0.07, 2.0, 3.0),
            voice(chords, 0.13, 7.0, 0.0),
            voice(bass, 0.27, 1.0, 0.0),
            voice(drums, 0.23, 14.0, 0.0),
        ];
        Self { tune, voices, ticks_a_second, ticks: ticks as f64, played: 0.0 }
    }

    /// From -1 to 1.
    pub fn sample(&mut self, is_hurried: bool) -> f32 {
        let pace = if is_hurried { HURRIED } else { 1.0 };
        self.played += f64::from(pace * self.ticks_a_second) / f64::from(RATE);
        let rounds = |tick: f64| (tick / self.ticks) as u64 as f64;
        let voices = self.voices.iter_mut().map(|voice| {
            let tick = self.played - voice.delay;
            voice.sample(tick - rounds(tick) * self.ticks, self.ticks_a_second)
        });
        voices.sum()
    }
}
