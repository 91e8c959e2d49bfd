//! A tune's note table, whose format is in `docs/architecture.md`.

pub const TICKS_A_BAR: usize = 16;

/// The text of a file in `assets/music/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tune(pub &'static str);

#[derive(Clone, Copy, PartialEq)]
pub enum Instrument {
    Square,
    Triangle,
    Kick,
    /// At the rate of its pitch.
    Noise,
}

/// Times are in ticks from the tune's start.
#[derive(Clone, Copy, PartialEq)]
pub struct Tone {
    pub instrument: Instrument,
    pub hertz: f32,
    pub start: usize,
    pub end: usize,
}

/// The notes of one voice, in order.
pub type Part = Vec<Tone>;

#[derive(Default)]
pub struct Score {
    pub ticks_a_second: f32,
    pub ticks: usize,
    pub lead: Part,
    pub chords: Part,
    pub bass: Part,
    pub drums: Part,
}

/// Splits `c#5` or `Am` into its semitones above C, and the rest.
fn split_pitch(name: &str) -> (i32, &str) {
    let letter = "c.d.ef.g.a.b".find(&name[..1].to_lowercase()).expect("a note begins with a to g");
    name[1..]
        .strip_prefix('#')
        .map_or((letter as i32, &name[1..]), |rest| (letter as i32 + 1, rest))
}

fn hertz(semitones: i32, octave: i32) -> f32 {
    440.0 * ((semitones - 9 + 12 * (octave - 4)) as f32 / 12.0).exp2()
}

/// Spreads `steps` evenly over the bar that begins at `start`.
fn add_bar(
    part: &mut Part,
    start: usize,
    steps: &[&str],
    read: impl Fn(&str) -> (Instrument, f32),
) {
    assert!(steps.is_empty() || TICKS_A_BAR.is_multiple_of(steps.len()), "{steps:?} fill no bar");
    for (index, &step) in steps.iter().enumerate() {
        let [start, end] = [index, index + 1].map(|at| start + at * TICKS_A_BAR / steps.len());
        match step {
            "." => {}
            "-" => {
                part.last_mut().filter(|last| last.end == start).expect("a note to hold").end = end
            }
            _ => {
                let (instrument, hertz) = read(step);
                part.push(Tone { instrument, hertz, start, end });
            }
        }
    }
}

impl Tune {
    /// The tables are the program's own, and a test reads each.
    pub fn score(self) -> Score {
        use Instrument::*;
        let (mut score, mut voice) = (Score::default(), Square);
        let [mut bass, mut chords, mut drums]: [Vec<&str>; 3] = Default::default();
        for line in self.0.lines().filter(|line| !line.starts_with('#')) {
            let mut words = line.split_whitespace();
            let (Some(head), steps) = (words.next(), words.collect::<Vec<_>>()) else { continue };
            match head {
                "tempo" => score.ticks_a_second = steps[0].parse::<f32>().expect("a tempo") / 15.0,
                "lead" => voice = if steps == ["soft"] { Triangle } else { Square },
                "bass" => bass = steps,
                "chords" => chords = steps,
                "drums" => drums = steps,
                chord => {
                    let ((root, kind), start) = (split_pitch(chord), score.ticks);
                    let degree = |name: &str| match name {
                        "1" => root,
                        "3" => root + if kind == "m" { 3 } else { 4 },
                        "5" => root + 7,
                        "8" => root + 12,
                        _ => panic!("{name} is no degree of a chord"),
                    };
                    add_bar(&mut score.lead, start, &steps, |name| {
                        let (semitones, octave) = split_pitch(name);
                        (voice, hertz(semitones, octave.parse().expect("an octave")))
                    });
                    // High roots go down an octave, so that the chords stay under the lead.
                    let octave = if root < 5 { 4 } else { 3 };
                    add_bar(&mut score.chords, start, &chords, |it| {
                        (voice, hertz(degree(it), octave))
                    });
                    add_bar(&mut score.bass, start, &bass, |it| {
                        (Triangle, hertz(degree(it), octave - 1))
                    });
                    add_bar(&mut score.drums, start, &drums, |name| match name {
                        "k" => (Kick, 170.0),
                        "s" => (Noise, 4500.0),
                        "h" => (Noise, 14_000.0),
                        _ => panic!("{name} is no drum"),
                    });
                    score.ticks += TICKS_A_BAR;
                }
            }
        }
        score
    }
}
