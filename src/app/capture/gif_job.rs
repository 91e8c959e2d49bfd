//! A stretch of a replay as a GIF.

use std::collections::HashMap;
use std::io::{self, Write};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::channels;
use crate::games::SharedReplay;
use crate::gfx::{Canvas, HEIGHT, Rect, SCREEN, Viewport, WIDTH};
use crate::model::{Budget, Millis};
use crate::play::AppContext;
use crate::ui::{Look, Painter};

/// Browsers slow down any frame that is shorter than this.
const FRAME: Millis = 20;
/// GIF counts time in hundredths of a second, in 16 bits.
const LONGEST_FRAME: Millis = 600_000;

#[derive(Serialize, Deserialize)]
pub struct GifJob {
    pub replay: SharedReplay,
    pub span: RangeInclusive<Millis>,
    /// Times the true speed.
    pub speed: u32,
    pub look: Look,
    pub scale: u8,
}

impl GifJob {
    /// How long the GIF runs.
    pub fn length(&self) -> Millis {
        (self.span.end() - self.span.start()) / Millis::from(self.speed)
    }

    /// `progress` is told how much of [`Self::length`] is done.
    pub fn write(
        &self,
        out: impl Write,
        budget: &Budget,
        progress: impl Fn(Millis),
    ) -> io::Result<()> {
        let (mut playback, mut writer) =
            (self.replay.0.playback(budget), GifWriter::new(out, self.scale)?);
        let (start, speed) = (*self.span.start(), Millis::from(self.speed));
        let (mut canvas, mut time) = (Canvas::default(), 0);
        let last = self.length().next_multiple_of(FRAME);
        loop {
            playback.seek((start + time * speed).min(*self.span.end()));
            playback.draw(&mut Painter::new(&mut canvas, self.look), AppContext::NONE, None, &[]);
            writer.show(&canvas, time)?;
            progress(time);
            if time == last || budget.expired() {
                return writer.finish(last + FRAME);
            }
            let next = playback.next_change().map_or(last, |at| (at - start).div_ceil(speed));
            time = next.next_multiple_of(FRAME).clamp(time + FRAME, last.min(time + LONGEST_FRAME));
        }
    }
}

/// Writes each picture as the rectangle in which it differs from the one before.
struct GifWriter<W: Write> {
    encoder: gif::Encoder<W>,
    scale: usize,
    shown: Option<Canvas>,
    /// A frame's delay is known only when the next one comes.
    held: Option<gif::Frame<'static>>,
    held_since: Millis,
}

impl<W: Write> GifWriter<W> {
    fn new(out: W, scale: u8) -> io::Result<Self> {
        let size = Viewport::exact(scale).window();
        let mut encoder =
            gif::Encoder::new(out, size.w as u16, size.h as u16, &[]).map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Self { encoder, scale: scale.into(), shown: None, held: None, held_since: 0 })
    }

    fn show(&mut self, picture: &Canvas, time: Millis) -> io::Result<()> {
        let mut area = self.shown.as_ref().map_or(SCREEN, |shown| difference(shown, picture));
        if area.is_empty() {
            if time - self.held_since < LONGEST_FRAME / 20 {
                return Ok(());
            }
            area = Rect::new(0, 0, 1, 1);
        }
        self.flush(time)?;
        self.held = Some(self.frame(picture, area));
        self.shown.get_or_insert_default().copy_from(picture);
        Ok(())
    }

    fn frame(&self, picture: &Canvas, area: Rect) -> gif::Frame<'static> {
        const UNCHANGED: u8 = 0;
        let (mut palette, mut indices) = (Palette::default(), Vec::new());
        for y in area.y as usize..area.bottom() as usize {
            let start = indices.len();
            for x in area.x as usize..area.right() as usize {
                let pixel = picture.rows()[y][x];
                let same = self.shown.as_ref().is_some_and(|shown| shown.rows()[y][x] == pixel);
                let index = if same { UNCHANGED } else { palette.index(pixel) };
                indices.extend(std::iter::repeat_n(index, self.scale));
            }
            let row = start..indices.len();
            (1..self.scale).for_each(|_| indices.extend_from_within(row.clone()));
        }
        let [left, top, width, height] =
            [area.x, area.y, area.w, area.h].map(|length| length as u16 * self.scale as u16);
        gif::Frame {
            left,
            top,
            width,
            height,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            palette: Some([0].into_iter().chain(palette.colours).flat_map(channels).collect()),
            buffer: indices.into(),
            ..gif::Frame::default()
        }
    }

    fn flush(&mut self, time: Millis) -> io::Result<()> {
        let delay = ((time - std::mem::replace(&mut self.held_since, time)) / 10) as u16;
        let Some(frame) = self.held.take() else { return Ok(()) };
        self.encoder.write_frame(&gif::Frame { delay, ..frame }).map_err(io::Error::other)
    }

    fn finish(mut self, time: Millis) -> io::Result<()> {
        self.flush(time)?;
        self.encoder.into_inner().map_err(io::Error::other)?.flush()
    }
}

/// The smallest rectangle that holds every changed pixel.
fn difference(before: &Canvas, after: &Canvas) -> Rect {
    let (mut left, mut top, mut right, mut bottom) = (WIDTH, HEIGHT, 0, 0);
    for (y, (old, new)) in before.rows().iter().zip(after.rows()).enumerate() {
        if old != new {
            let differs = |x: &usize| old[*x] != new[*x];
            left = (0..left).find(differs).unwrap_or(left);
            right = (right..WIDTH).rfind(differs).map_or(right, |x| x + 1);
            (top, bottom) = (top.min(y), y + 1);
        }
    }
    Rect::new(left as i32, top as i32, right as i32 - left as i32, bottom as i32 - top as i32)
}

/// The colours of one frame, numbered from 1.
#[derive(Default)]
struct Palette {
    colours: Vec<u32>,
    known: HashMap<u32, u8>,
}

impl Palette {
    /// No screen comes near 255 colours. One that passed them would get the nearest.
    fn index(&mut self, pixel: u32) -> u8 {
        *self.known.entry(pixel).or_insert_with(|| {
            if self.colours.len() < 255 {
                self.colours.push(pixel);
            }
            let distance = |colour: u32| -> u32 {
                let pairs = channels(colour).into_iter().zip(channels(pixel));
                pairs.map(|(a, b)| u32::from(a.abs_diff(b))).sum()
            };
            let numbered = (1..=255).zip(&self.colours);
            numbered.min_by_key(|&(_, &colour)| distance(colour)).map_or(1, |(index, _)| index)
        })
    }
}

#[test]
fn a_gif_shows_each_game_in_exact_colours_at_true_speed() {
    use crate::games::SharedReplay;
    use crate::model::Budget;
    for game in crate::games::GameId::all() {
        let replay = crate::testing::coached(game, 7, 6000).replay();
        let (mut playback, mut file, look) =
            (replay.playback(&Budget::STEADY), Vec::new(), Look::default());
        let span = 1000..=playback.length().min(5000) / FRAME * FRAME;
        let job = GifJob { replay: SharedReplay(replay), span, speed: 1, look, scale: 2 };
        job.write(&mut file, &Budget::STEADY, |_| {}).unwrap();

        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(&file[..]).unwrap();
        let (viewport, mut canvas) = (Viewport::exact(2), Canvas::default());
        let (mut seen, mut expected, mut time) = (viewport.buffer(), viewport.buffer(), 0);
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            for (index, &[r, g, b, alpha]) in frame.buffer.as_chunks().0.iter().enumerate() {
                let [x, y] = [index % usize::from(frame.width), index / usize::from(frame.width)];
                if alpha > 0 {
                    let at = (y + usize::from(frame.top)) * 2 * WIDTH + x + usize::from(frame.left);
                    seen[at] = u32::from_be_bytes([0, r, g, b]);
                }
            }
            // The last moment of the frame shows that no change was skipped.
            time += Millis::from(frame.delay) * 10;
            playback.seek(1000 + time - FRAME);
            playback.draw(&mut Painter::new(&mut canvas, look), AppContext::NONE, None, &[]);
            viewport.upscale(&canvas, &mut expected);
            assert!(*seen == *expected, "{} at {time} ms", game.name());
        }
        assert_eq!(time, job.length() + FRAME);
    }
}
