//! `convert`.

use super::Failure;
use super::output::{plain, warn};
use super::output_file::OutputFile;
use super::source::Source;
use crate::games::{GameId, read_any};
use crate::model::{Assumption, Date, ExportError, STUDY_EXTENSION, Study, Whole};
use crate::play::{Content, Document};

/// Write a game in another format
#[derive(clap::Args)]
#[command(after_help = "Example:\n  arcade320 convert game.avf -o game.evf")]
pub struct Convert {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    output: OutputFile,
}

impl Convert {
    /// `None` where the main line is all that is to be written.
    fn as_study(
        &self,
        whole: Option<Whole>,
        own: Option<Study>,
    ) -> Option<Result<String, ExportError>> {
        let extension = self.output.extension();
        if extension == STUDY_EXTENSION {
            whole.iter().filter(|it| !it.entries.is_empty()).for_each(|it| {
                warn(format_args!("a study is one game, so it leaves out {}", it.left_out[0]))
            });
            let study = whole.map(|it| it.study).or(own)?;
            return Some(Ok(study.encode(
                Date::default(),
                (GameId::known(&study.game).any().study_kit().setup)(&study),
            )));
        }
        let Whole { study, entries, left_out, .. } = whole?;
        let format = GameId::known(&study.game)
            .any()
            .study_kit()
            .format
            .filter(|it| it.extension == extension)?;
        if !format.holds_variations && study.variations() > 0 {
            warn(format_args!(
                ".{extension} holds one line of play, so it leaves out the variations"
            ));
        } else if format.holds_variations && left_out.is_empty() && own.is_some() {
            return None;
        }
        Some(if entries.is_empty() {
            (format.write)(&study)
        } else {
            Ok(entries.into_iter().map(|it| it.text).collect())
        })
    }

    pub fn run(self) -> Result<(), Failure> {
        let Document { facts, content, assumption, whole, .. } = self.source.read()?;
        let left_out = whole.as_ref().map_or(String::new(), |it| it.left_out.join(", "));
        let own = if let Content::Game(replay) | Content::Board(replay) = &content {
            replay.study()
        } else {
            None
        };
        if let Some(text) = self.as_study(whole.map(|it| *it), own) {
            let text = text.map_err(|cause| Failure::of(&self.source, cause))?;
            return self.output.write(|file| file.write_all(text.as_bytes()));
        }
        let replay = self.source.game_in(content)?;
        let exported = replay.export(&self.output.extension());
        let exported = exported
            .ok_or_else(|| self.output.wrong_extension(&GameId::of(&*replay).any().exports()))?;
        let bytes = exported.map_err(|cause| Failure::of(&self.source, cause))?;
        self.output.write(|file| file.write_all(&bytes))?;
        let (extension, own) = (self.output.extension(), replay.facts());
        if !left_out.is_empty() {
            warn(format_args!(".{extension} holds one line of play, so it leaves out {left_out}"));
        }
        let copy = read_any(&bytes, &extension).map_err(|cause| Failure::of("the copy", cause))?;
        if let Some(Assumption { option, .. }) = assumption.filter(|_| copy.assumption.is_none()) {
            warn(format_args!(
                "the source names no {option}, and {} is written: give --{option} for another",
                plain(&own[&option])
            ));
        }

        for &name in GameId::of(&*replay).any().result_facts() {
            match (facts.get(name).filter(|old| !old.is_null()), copy.facts.get(name)) {
                (Some(old), Some(new)) if old != new => warn(format_args!(
                    "as .{extension} it reads otherwise: {name} is {}, not {}",
                    plain(new),
                    plain(old)
                )),
                (Some(old), None) if old != false => {
                    warn(format_args!(".{extension} does not keep that {name} is {}", plain(old)))
                }
                _ => {}
            }
        }
        Ok(())
    }
}
