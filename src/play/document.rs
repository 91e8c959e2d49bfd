//! A file of any game, once it has been read.

use std::sync::Arc;

use super::{AnyReplay, Game};
use crate::model::{
    Aid, Budget, Coach, Facts, Format, Import, MAX_FOREIGN_BYTES, MAX_LENGTH, Malformed, NoAdvice,
    Replay, SizeBudget, VerifiedReplay,
};

type Adviser = Box<dyn Fn(&Budget) -> Result<Facts, NoAdvice>>;

/// An [`Import`] of any game.
pub struct Document {
    pub facts: Facts,
    pub content: Content,
}

pub enum Content {
    Game(Arc<dyn AnyReplay>),
    /// To be played from its deal, rather than watched.
    Board(Arc<dyn AnyReplay>),
    Position(Adviser),
}

impl Document {
    pub fn of(replay: Arc<dyn AnyReplay>) -> Self {
        let header = replay.header();
        let is_unplayed = header.length == 0
            && header.outcome.is_none()
            && header.aids.contains(&Aid::KnownBoard);
        Self {
            facts: replay.facts(),
            content: if is_unplayed { Content::Board(replay) } else { Content::Game(replay) },
        }
    }

    pub fn hint(&self, budget: &Budget) -> Result<Facts, NoAdvice> {
        match &self.content {
            Content::Game(replay) | Content::Board(replay) => replay.hint(budget),
            Content::Position(adviser) => adviser(budget),
        }
    }
}

/// A [`Format`] of any game.
pub trait AnyFormat {
    fn name(&self) -> &'static str;
    fn extensions(&self) -> &'static [&'static str];
    fn recognises(&self, bytes: &[u8]) -> bool;
    fn read(&self, bytes: &[u8]) -> Result<Document, Malformed>;
}

impl<G: Game> AnyFormat for Format<G> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn extensions(&self) -> &'static [&'static str] {
        self.extensions
    }

    fn recognises(&self, bytes: &[u8]) -> bool {
        (self.recognises)(bytes)
    }

    fn read(&self, bytes: &[u8]) -> Result<Document, Malformed> {
        if bytes.len() > MAX_FOREIGN_BYTES {
            return Err(Malformed::Whole("larger than the limit of 4 MiB".into()));
        }
        let mut all = Facts::from_iter([
            ("game".into(), G::INFO.name.into()),
            ("format".into(), self.name.into()),
        ]);
        let (content, own) = match (self.read)(bytes)? {
            Import::Game(replay, own) => {
                let replay = playable(replay)?;
                all.extend(replay.facts());
                (Content::Game(replay), own)
            }
            Import::Board(replay, own) => (Content::Board(playable(replay)?), own),
            Import::Position(observation, own) => {
                let adviser = move |budget: &Budget| {
                    G::Coach::default().advise(&observation, budget).map(G::Coach::facts)
                };
                (Content::Position(Box::new(adviser)), own)
            }
        };
        all.extend(own);
        Ok(Document { facts: all, content })
    }
}

/// Whatever is read must also fit an `.a320` file.
fn playable<G: Game>(replay: Replay<G>) -> Result<Arc<dyn AnyReplay>, Malformed> {
    if replay.length > MAX_LENGTH {
        return Err(Malformed::Whole("longer than the limit of 24 hours of play".into()));
    } else if SizeBudget::after::<G>(&replay.actions).is_spent() {
        return Err(Malformed::Whole("its actions would pass a replay's limit of 14 MiB".into()));
    }
    let verified = VerifiedReplay::new(replay);
    Ok(Arc::new(verified.map_err(|illegal| {
        Malformed::Whole(format!("action {}: {}", illegal.index + 1, illegal.cause))
    })?))
}
