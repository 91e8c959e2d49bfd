//! Finds out what a file is, and reads it.

use std::sync::Arc;

use super::GameId;
use crate::engine::format::{Document, Malformed};
use crate::engine::recording::Recording;
use crate::engine::replay::{MAX_BYTES, Reader, ReplayError};

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Replay(#[from] ReplayError),
    #[error("not a valid {format}: {cause}")]
    Malformed { format: &'static str, cause: Malformed },
    #[error("not a replay, board or position that arcade320 reads")]
    Unknown,
    #[error("it is empty")]
    Empty,
}

/// Reads an `.a320` file and proves it by playing it.
pub fn read_replay(bytes: &[u8]) -> Result<Arc<dyn Recording>, ReplayError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReplayError::TooLarge);
    }
    let text = crate::text::decode(bytes);
    let mut reader = Reader::new(&text)?;
    let header = reader.header()?;
    let unknown =
        || ReplayError::at(reader.game_line, format!("there is no game {:?}", header.game));
    GameId::named(&header.game).ok_or_else(unknown)?.cabinet().read(&header, &mut reader)
}

/// The contents decide. When no format takes them, the extension says whose complaint to give.
pub fn read_any(bytes: &[u8], extension: &str) -> Result<Document, ReadError> {
    match read_replay(bytes) {
        Err(ReplayError::Foreign) if bytes.is_empty() => return Err(ReadError::Empty),
        Err(ReplayError::Foreign) => {}
        replay => return Ok(Document::of(replay?)),
    }
    let extension = extension.to_lowercase();
    let mut formats: Vec<_> = GameId::all().flat_map(|game| game.cabinet().formats()).collect();
    formats.retain(|format| format.recognises(bytes) || format.extensions().contains(&&*extension));
    formats.sort_by_key(|format| {
        (!format.extensions().contains(&&*extension), !format.recognises(bytes))
    });
    let mut first_complaint = (extension == "a320").then_some(ReplayError::Foreign.into());
    for format in formats {
        match format.read(bytes) {
            Ok(document) => return Ok(document),
            Err(cause) => {
                first_complaint.get_or_insert(ReadError::Malformed { format: format.name(), cause })
            }
        };
    }
    Err(first_complaint.unwrap_or(ReadError::Unknown))
}
