//! The `.a320study` file, described in `docs/files.md`.

use serde::{Deserialize, Serialize};

use super::{Date, Malformed, NodeId, Study, filled_lines};

pub const STUDY_EXTENSION: &str = "a320study";
const SIGNATURE: &str = "arcade320 study ";
const VERSION: &str = "1";

/// Names its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct StudyId(pub u64);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StudyHeader {
    pub game: String,
    pub name: String,
    pub date: Date,
    /// Of the game that it can be played as, if it is a board of the player's own.
    pub setup: Option<String>,
    at: usize,
    nodes: usize,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum StudyError {
    #[error("it is not a study")]
    Foreign,
    #[error("it is from a newer version of arcade320")]
    Newer,
    #[error("not a valid study: {0}")]
    Malformed(#[from] Malformed),
}

impl StudyHeader {
    pub fn read(text: &str) -> Result<Self, StudyError> {
        let mut lines = filled_lines(text);
        let version = lines
            .next()
            .and_then(|(_, line)| line.strip_prefix(SIGNATURE))
            .ok_or(StudyError::Foreign)?;
        (version == VERSION).then_some(()).ok_or(StudyError::Newer)?;
        let (number, line) = lines.next().unwrap_or((2, ""));
        Ok(serde_json::from_str(line)
            .map_err(|_| Malformed::Line(number, "expected the header".into()))?)
    }
}

impl Study {
    pub fn encode(&self, date: Date, setup: Option<String>) -> String {
        let at = self.walk().take_while(|&id| id != self.at).count();
        let header = StudyHeader {
            game: self.game.clone(),
            name: self.name.clone(),
            date,
            setup,
            at,
            nodes: self.walk().count(),
        };
        let line = |id: NodeId| {
            serde_json::to_string(&(self.depth(id), &self[id].step, &self[id].comment))
        };
        let lines = [serde_json::to_string(&header)].into_iter().chain(self.walk().map(line));
        lines.fold(format!("{SIGNATURE}{VERSION}\n"), |text, line| {
            text + &line.expect("it is plain data") + "\n"
        })
    }

    /// `is_step` knows the notation of the header's game.
    pub fn decode(
        text: &str,
        header: StudyHeader,
        is_step: fn(&str) -> bool,
    ) -> Result<Self, StudyError> {
        let (mut study, mut path, mut count) =
            (Self::new(&header.game, String::new()), Vec::new(), 0);
        study.name = header.name;
        for (number, line) in filled_lines(text).skip(2) {
            let fault = |cause: &str| Malformed::Line(number, cause.into());
            let (depth, step, comment): (usize, String, String) = serde_json::from_str(line)
                .map_err(|_| fault("expected a depth, a step and a comment"))?;
            if depth > path.len() || (depth == 0) != (count == 0) || !is_step(&step) {
                return Err(fault("this step cannot stand here").into());
            }
            path.truncate(depth);
            let id = path
                .last()
                .map_or(Ok(Self::ROOT), |&parent| study.add(parent, String::new()))
                .map_err(|cause| fault(&cause.to_string()))?;
            (study[id].step, study[id].comment) = (step, comment);
            study.at = if count == header.at { id } else { study.at };
            path.push(id);
            count += 1;
        }
        match count == header.nodes.max(1) {
            true => Ok(study),
            false => {
                Err(Malformed::Whole(format!("it has {count} steps of {}", header.nodes)).into())
            }
        }
    }
}
