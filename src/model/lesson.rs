//! A lesson's file, described in `docs/learning.md`.

use serde::Deserialize;

use super::Task;
use crate::packed::Packed;
use crate::text::Translated;

#[derive(Clone, Copy)]
pub struct LessonFile {
    /// The player's stars are stored under it, so it never changes.
    pub name: &'static str,
    pub text: Packed,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub title: Translated,
    #[serde(rename = "stage")]
    pub stages: Vec<LessonStage>,
}

#[derive(Deserialize)]
pub struct LessonStage {
    #[serde(flatten)]
    pub task: Task,
    /// A stage with no words is practice in what the last one taught.
    pub says: Option<Translated>,
    /// The names of the controls to show.
    #[serde(default)]
    pub keys: Vec<String>,
}

impl LessonFile {
    pub fn read(self) -> Lesson {
        toml::from_str(&self.text.text()).expect("the lessons are valid")
    }
}

/// Embeds a game's lessons, in the order of their path.
macro_rules! lessons {
    ($game:literal: $($name:literal)*) => {
        &[$($crate::model::LessonFile {
            name: $name,
            text: $crate::packed::packed!(concat!("lessons/", $game, "/", $name, ".toml")),
        }),*]
    };
}
pub(crate) use lessons;
