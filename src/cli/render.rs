//! `render`.

use super::Failure;
use super::games::choice;
use super::output::progress_bar;
use super::output_file::OutputFile;
use super::source::Source;
use crate::app::capture::{self, GifJob};
use crate::app::store::settings::MAX_SCALE;
use crate::games::SharedReplay;
use crate::gfx::Canvas;
use crate::model::{Budget, Millis};
use crate::play::AppContext;
use crate::text::{Clock, Language};
use crate::ui::{Look, Painter, Theme};

const LONGEST_GIF: Millis = 10 * 60 * 1000;

/// Draw a moment as a PNG, or the game up to it as a GIF
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  arcade320 render game.a320 -o end.png --scale 3\n  \
    arcade320 render game.a320 -o game.gif --from 5000 --speed 4")]
pub struct Render {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    output: OutputFile,
    /// The moment of the picture, or where the GIF stops [default: the end]
    #[arg(long, value_name = "MS", alias = "to")]
    at: Option<Millis>,
    /// Where the GIF starts
    #[arg(long, value_name = "MS", default_value_t = 0)]
    from: Millis,
    /// Run the GIF this many times faster
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    speed: u32,
    /// The size, in multiples of 320x240
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=MAX_SCALE.into()))]
    scale: u8,
    /// The language in the picture
    #[arg(long, default_value = "en", value_parser = choice::<Language>(), ignore_case = true)]
    lang: Language,
    /// The colours
    #[arg(long, default_value = "classic", value_parser = choice::<Theme>(), ignore_case = true)]
    theme: Theme,
}

impl Render {
    pub fn run(self) -> Result<(), Failure> {
        let animated = match self.output.extension().as_str() {
            "png" => false,
            "gif" => true,
            _ => return Err(self.output.wrong_extension(&["png", "gif"])),
        };
        let replay = self.source.read_game()?;
        let mut playback = replay.playback(&Budget::STEADY);
        let end = self.at.unwrap_or(Millis::MAX).min(playback.length());
        let look = Look { theme: self.theme, language: self.lang, ..Look::default() };
        if !animated {
            let mut picture = Canvas::default();
            playback.seek(end);
            playback.draw(&mut Painter::new(&mut picture, look), AppContext::NONE, None, &[]);
            return self.output.write(|file| file.write_all(&capture::png(&picture, self.scale)));
        }
        if self.from > end {
            return Err(Failure::Usage(format!(
                "--from {} is past the end, at {end} ms",
                self.from
            )));
        }
        let (replay, span) = (SharedReplay(replay), self.from..=end);
        let job = GifJob { replay, span, speed: self.speed, look, scale: self.scale };
        if job.length() > LONGEST_GIF {
            let (length, speed) =
                (Clock::rough(job.length()), (end - self.from).div_ceil(LONGEST_GIF));
            let cause = format!(
                "the GIF would run {length}, past the limit of 10 minutes: \
                 give --speed {speed} or more, or cut it with --from and --at"
            );
            return Err(Failure::of(&self.source, cause));
        }
        let bar = progress_bar(job.length());
        self.output.write(|file| job.write(file, &Budget::STEADY, |done| bar.set_position(done)))
    }
}
