//! The mix and the music, by their samples.

#![allow(clippy::disallowed_types)]

use std::io::Write;

use super::cue::PEAK;
use super::*;

fn tables() -> Vec<(String, &'static str)> {
    let files = std::fs::read_dir(crate::testing::project().join("assets/music")).unwrap();
    let read = |path: std::path::PathBuf| {
        (
            path.file_stem().unwrap().to_string_lossy().into(),
            &*std::fs::read_to_string(&path).unwrap().leak(),
        )
    };
    files.map(|file| read(file.unwrap().path())).collect()
}

fn music(table: &'static str, is_hurried: bool) -> Sound {
    Sound::Music(Some(Music { tune: Tune(table), volume: 1.0, is_hurried }))
}

/// Scaled so that 1 is the most that the music's voice may take.
fn render(mixer: &mut Mixer, sound: Sound, seconds: f32) -> Vec<f32> {
    mixer.take(sound);
    (0..(seconds * RATE as f32) as usize).map(|_| mixer.sample() / PEAK).collect()
}

fn peak(samples: impl Iterator<Item = f32>) -> f32 {
    samples.map(f32::abs).fold(0.0, f32::max)
}

/// A wave bends gently from sample to sample, and a click does not.
fn sharpest_bend(samples: &[f32]) -> f32 {
    peak(samples.windows(3).map(|three| three[0] - 2.0 * three[1] + three[2]))
}

fn without_drums(table: &str) -> &'static str {
    table.lines().filter(|line| !line.starts_with("drums")).collect::<Vec<_>>().join("\n").leak()
}

/// `MUSIC_FOLDER` names a folder to leave the rendered files in.
#[test]
fn each_tune_lasts_a_minute_and_has_no_clipping_click_or_seam() {
    assert_eq!(tables().len(), 5);
    for (name, table) in tables() {
        let score = Tune(table).score();
        let seconds = score.ticks as f32 / score.ticks_a_second;
        let samples = render(&mut Mixer::default(), music(table, false), 2.0 * seconds);
        assert!(seconds >= 60.0 && (0.4..=1.0).contains(&peak(samples.iter().copied())), "{name}");

        // The second time round is as loud as the first, half a second by half a second.
        let (first, second) = samples.split_at(samples.len() / 2);
        let loudness = |part: &[f32]| part.iter().map(|it| it * it).sum::<f32>().sqrt();
        for (a, b) in first.chunks(24_000).zip(second.chunks(24_000)).skip(1) {
            assert!((0.75..1.33).contains(&(loudness(a) / loudness(b))), "{name}");
        }
        let tones =
            render(&mut Mixer::default(), music(without_drums(table), false), seconds + 2.0);
        assert!(sharpest_bend(&tones) < 0.15, "{name}: {}", sharpest_bend(&tones));

        if let Some(folder) = std::env::var_os("MUSIC_FOLDER") {
            let mut file =
                std::fs::File::create(std::path::Path::new(&folder).join(name + ".au")).unwrap();
            let header = [u32::from_be_bytes(*b".snd"), 24, u32::MAX, 6, RATE, 1];
            let words = header.into_iter().chain(samples.iter().map(|sample| sample.to_bits()));
            file.write_all(&words.flat_map(u32::to_be_bytes).collect::<Vec<_>>()).unwrap();
        }
    }
}

#[test]
fn music_stops_changes_and_hurries_with_no_click() {
    const HIGH: &str = "tempo 120\nlead soft\nC a4 - - - . . . .";
    const LOW: &str = "tempo 120\nlead soft\nC a3 - - - - - - -";
    let (mut mixer, mut samples) = (Mixer::default(), Vec::new());
    for sound in [music(HIGH, false), music(LOW, false), music(LOW, true), Sound::Music(None)] {
        assert!(!mixer.is_idle() || samples.is_empty());
        samples.extend(render(&mut mixer, sound, 0.2013));
    }
    assert!(mixer.is_idle() && sharpest_bend(&samples) < 0.03);
    let sounding = |is_hurried| {
        let samples = render(&mut Mixer::default(), music(HIGH, is_hurried), 1.5);
        samples.iter().rposition(|&sample| sample != 0.0).unwrap() as f32 / RATE as f32
    };
    assert!((sounding(false) - 1.375).abs() < 0.01 && (sounding(true) - 1.1).abs() < 0.01);
}

#[test]
fn a_burst_of_loud_cues_over_music_cannot_clip_and_frees_its_voices() {
    const LOUD: Cue = Cue(&[Note::triangle(200, 100), Note::square(200, 100).level(100)]);
    let mut mixer = Mixer::default();
    mixer.take(music(tables()[0].1, false));
    for _ in 0..20 {
        (0..50).for_each(|_| mixer.take(Sound::Cue { cue: LOUD, volume: 1.0 }));
        let peak = peak((0..4800).map(|_| mixer.sample()));
        assert!((0.6..1.0).contains(&peak), "{peak}");
    }
}
