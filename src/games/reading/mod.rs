//! Finds out what a file is, and reads it.

mod unread;

use std::cmp::Reverse;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::GameId;
use crate::model::{
    Budget, Code, CodeError, DailyStart, Facts, HEAD_BYTES, MAX_BYTES, MAX_FOREIGN_BYTES,
    MAX_LIBRARY_BYTES, Malformed, Order, ReplayError, ReplayReader, STUDY_EXTENSION, Study,
    StudyError, StudyHeader, Whole,
};
use crate::play::{AnyReplay, Content, Document};

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Replay(#[from] ReplayError),
    #[error("not a valid {format}: {cause}")]
    Malformed { format: &'static str, cause: Malformed },
    #[error("not a replay, board or position that arcade320 reads")]
    Unknown,
    #[error("it looks like {0}, which arcade320 does not read")]
    Unread(&'static str),
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error(transparent)]
    Study(#[from] StudyError),
    #[error("it is empty")]
    Empty,
}

/// Reads an `.a320` file and proves it by playing it.
pub fn read_replay(bytes: &[u8], budget: &Budget) -> Result<Arc<dyn AnyReplay>, ReplayError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReplayError::TooLarge);
    }
    let text = crate::text::decode(bytes);
    let mut reader = ReplayReader::new(&text)?;
    let header = reader.header()?;
    let unknown =
        || ReplayError::at(reader.game_line, format!("there is no game {:?}", header.game));
    GameId::named(&header.game).ok_or_else(unknown)?.any().read(&header, &mut reader, budget)
}

pub fn read_study(bytes: &[u8]) -> Result<Study, StudyError> {
    if bytes.len() > MAX_LIBRARY_BYTES {
        return Err(Malformed::Whole("larger than the limit of 64 MiB".into()).into());
    }
    let text = crate::text::decode(bytes);
    let header = StudyHeader::read(&text)?;
    let game = GameId::named(&header.game).ok_or(StudyError::Newer)?;
    Study::decode(&text, header, game.any().study_kit().is_step)
}

/// For the command line, it is the position that it shows.
fn document_of(study: Study, bytes: &[u8]) -> Document {
    let text = (GameId::known(&study.game).any().study_kit().as_text)(&study);
    let mut document = read_file(text.as_bytes(), "").unwrap_or_else(|cause| Document {
        facts: Facts::from_iter([("game".into(), study.game.clone().into())]),
        content: Content::unplayable(cause.to_string()),
        assumption: None,
        day: None,
        code: None,
        whole: None,
    });
    document.facts.extend([
        ("format".into(), "study".into()),
        ("name".into(), study.name.clone().into()),
        ("variations".into(), study.variations().into()),
    ]);
    let has_comments = study.walk().any(|id| !study[id].comment.is_empty());
    let left_out = [("variations", study.variations() > 0), ("comments", has_comments)]
        .into_iter()
        .filter(|it| it.1)
        .map(|it| it.0.into())
        .collect();
    let code = (bytes.len() <= MAX_FOREIGN_BYTES)
        .then(|| Code::File { extension: STUDY_EXTENSION.into(), bytes: bytes.into() });
    Document {
        code,
        whole: Some(Box::new(Whole { study, entries: Vec::new(), left_out, is_preferred: true })),
        ..document
    }
}

/// A file or a text, or else a share code somewhere in it.
pub fn read_any(bytes: &[u8], extension: &str) -> Result<Document, ReadError> {
    read_file(bytes, extension).or_else(|error| match error {
        ReadError::Replay(ref cause) if *cause != ReplayError::Foreign => Err(error),
        ReadError::Unread(_) | ReadError::Study(_) => Err(error),
        _ => read_code(Code::find(&crate::text::decode(bytes)).ok_or(error)??),
    })
}

pub fn read_code(code: Code) -> Result<Document, ReadError> {
    let named = |game: &str| GameId::named(game).map(GameId::any).ok_or(CodeError::Newer);
    let document = match &code {
        Code::Replay(file) => Document::of(read_replay(file.as_bytes(), &Budget::STEADY).map_err(
            |error| match error {
                ReplayError::Newer(_) => CodeError::Newer,
                other => CodeError::invalid(other),
            },
        )?),
        Code::File { extension, bytes } => read_file(bytes, extension)?,
        Code::Challenge { game, challenge } => {
            let replay = named(game)?.set_up(challenge)?;
            Document {
                day: named(game)?.day_of(&*replay.setup(), challenge.seed),
                ..Document::of(replay)
            }
        }
        &Code::Daily { ref game, day } => {
            let start = match named(game)?.daily(day) {
                DailyStart::Game(challenge) => named(game)?.set_up(&challenge)?,
                DailyStart::Puzzle(puzzle) => {
                    named(game)?.teacher().start(&puzzle.task).expect("the set is valid")
                }
            };
            let mut document = Document { day: Some(day), ..Document::of(start) };
            document.facts.insert("date".into(), day.to_string().into());
            document
        }
    };
    Ok(Document { code: Some(code), ..document })
}

/// The contents decide. When no format takes them, the extension says whose complaint to give.
fn read_file(bytes: &[u8], extension: &str) -> Result<Document, ReadError> {
    let head = &bytes[..bytes.len().min(HEAD_BYTES)];
    if bytes.is_empty() {
        return Err(ReadError::Empty);
    } else if StudyHeader::read(&crate::text::decode(head)).err() != Some(StudyError::Foreign) {
        return Ok(document_of(read_study(bytes)?, bytes));
    } else if ReplayReader::new(&crate::text::decode(head)).err() != Some(ReplayError::Foreign) {
        return Ok(Document::of(read_replay(bytes, &Budget::STEADY)?));
    }
    let extension = extension.to_lowercase();
    let formats = GameId::all().flat_map(|game| game.any().formats()).filter_map(|format| {
        let signs = [format.extensions().contains(&&*extension), format.recognises(head)];
        signs.contains(&true).then_some((signs, format))
    });
    let mut formats: Vec<_> = formats.collect();
    formats.order_by_key(|&(signs, _)| Reverse(signs));
    let mut first_complaint = (extension == "a320").then_some(ReplayError::Foreign.into());
    for (_, format) in formats {
        match format.read(bytes) {
            Ok(document) => return Ok(document),
            Err(cause) => {
                first_complaint.get_or_insert(ReadError::Malformed { format: format.name(), cause })
            }
        };
    }
    let unread = unread::kind(head, &extension).map(ReadError::Unread);
    Err(unread.or(first_complaint).unwrap_or(ReadError::Unknown))
}

/// Threads share it, and a web worker gets its `.a320` file.
#[derive(Clone)]
pub struct SharedReplay(pub Arc<dyn AnyReplay>);

impl Serialize for SharedReplay {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.encode(None).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for SharedReplay {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        read_replay(text.as_bytes(), &Budget::STEADY).map(Self).map_err(serde::de::Error::custom)
    }
}

#[test]
fn a_refusal_names_the_kind_that_a_file_looks_most_like() {
    let old_clone = [&[8, 8, 0, 10][..], &[3; 20], &[200; 300]].concat();
    for (bytes, extension, said) in [
        (&br#"{"ismulti":false,"data":{}}"#[..], "json", "it looks like a TETR.IO replay, which"),
        (&old_clone, "mvf", "it looks like a replay of Minesweeper Clone older than 0.97, which"),
        (
            b"....\n.#..\n....\n....",
            "txt",
            "not a valid Snake maze: line 4: the maze ends with no start",
        ),
        (b"....\n.*.\n", "txt", "not a valid Minesweeper board: line 2"),
    ] {
        let error = read_any(bytes, extension).err().unwrap().to_string();
        assert!(error.starts_with(said), "{error}");
    }
    assert_eq!(read_any(b"..>.\n.#..\n....\n....", "txt").unwrap().facts["format"], "Snake maze");
}
