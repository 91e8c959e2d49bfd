//! A file of any game, once it has been read.

use std::sync::Arc;

use super::{AnyReplay, Game};
use crate::model::{
    Aid, Assignment, Assumption, Budget, Coach, Code, Day, Facts, Format, HintOptions, Import,
    MAX_FOREIGN_BYTES, MAX_LENGTH, MAX_LIBRARY_BYTES, Malformed, NoAdvice, Options, Replay,
    SetupError, SizeBudget, VerifiedReplay, Whole, never_on_a_page,
};

type Adviser = Box<dyn Fn(HintOptions, &Budget) -> Result<Facts, NoAdvice>>;

/// An [`Import`] of any game.
pub struct Document {
    pub facts: Facts,
    pub content: Content,
    pub assumption: Option<Assumption>,
    /// If it is a day's challenge.
    pub day: Option<Day>,
    /// The code that it came as, or of another program's file that a replay would not hold whole.
    pub code: Option<Code>,
    pub whole: Option<Box<Whole>>,
}

pub enum Content {
    Game(Arc<dyn AnyReplay>),
    /// To be played from its deal, rather than watched.
    Board(Arc<dyn AnyReplay>),
    Position(Adviser),
}

impl Content {
    pub fn unplayable(cause: String) -> Self {
        Self::Position(Box::new(move |_, _| Err(NoAdvice::Because(cause.clone()))))
    }
}

fn assumed_fact(option: &str) -> String {
    format!("{option}_assumed")
}

impl Document {
    pub fn of(replay: Arc<dyn AnyReplay>) -> Self {
        let header = replay.header();
        let is_unplayed = header.length == 0
            && header.outcome.is_none()
            && header.aids.contains(&Aid::KnownBoard);
        Self {
            facts: replay.facts(),
            assumption: None,
            day: None,
            code: None,
            whole: None,
            content: if is_unplayed { Content::Board(replay) } else { Content::Game(replay) },
        }
    }

    /// Gives an option that the file leaves open. One that it settles can only be confirmed.
    pub fn settle(&mut self, value: Assignment) -> Result<(), String> {
        let (Content::Game(replay) | Content::Board(replay)) = &mut self.content else {
            return Err(format!("a position has no {}", value.name));
        };
        let setup = replay.setup().with(&[value]).map_err(|error| match error {
            SetupError::Unknown(name) => {
                format!("a game of {} has no {name}", replay.setup().game())
            }
            other => other.to_string(),
        })?;
        if self.assumption.take_if(|it| it.option == value.name).is_some() {
            *replay = replay.under(&*setup).map_err(|illegal| illegal.to_string())?;
            self.facts.shift_remove(&assumed_fact(value.name));
            self.facts.extend(replay.facts());
            self.code = None;
        } else if setup.line(Options::All) != replay.setup().line(Options::All) {
            let own = self.facts.get(value.name).unwrap_or_default();
            return Err(format!("it names its own {}, {own}", value.name));
        }
        Ok(())
    }

    /// With whatever had to be assumed for it.
    pub fn hint(&self, options: HintOptions, budget: &Budget) -> Result<Facts, NoAdvice> {
        let mut advice = match &self.content {
            Content::Game(replay) | Content::Board(replay) => replay.hint(options, budget)?,
            Content::Position(adviser) => adviser(options, budget)?,
        };
        let assumed =
            self.assumption.iter().flat_map(|it| [it.option.clone(), assumed_fact(&it.option)]);
        advice.extend(
            assumed.filter_map(|name| Some((name.clone(), self.facts.get(&name)?.clone()))),
        );
        Ok(advice)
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
        let is_library = G::LIBRARIES.contains(&self.name);
        let limit = if is_library { MAX_LIBRARY_BYTES } else { MAX_FOREIGN_BYTES };
        if bytes.len() > limit {
            return Err(Malformed::Whole(format!("larger than the limit of {} MiB", limit >> 20)));
        }
        let mut all = Facts::from_iter([
            ("game".into(), G::INFO.name.into()),
            ("format".into(), self.name.into()),
        ]);
        let (import, whole) = match (self.read)(bytes)? {
            Import::Whole(import, whole) => (*import, Some(whole)),
            import => (import, None),
        };
        let assumption =
            if let Import::Assumed(_, it, _) = &import { Some(it.clone()) } else { None };
        let (content, own) = match import {
            Import::Game(replay, own) | Import::Assumed(replay, _, own) => {
                let replay = playable(replay)?;
                all.extend(replay.facts());
                (Content::Game(replay), own)
            }
            Import::Unplayable(cause) => (Content::unplayable(cause.to_string()), Facts::new()),
            Import::Whole(..) => unreachable!("a file is whole only once"),
            Import::Board(replay, own) => (Content::Board(playable(replay)?), own),
            Import::Position(observation, own) => {
                let adviser = move |options, budget: &Budget| {
                    never_on_a_page!();
                    G::Coach::answer(&observation, options, budget)
                };
                (Content::Position(Box::new(adviser)), own)
            }
        };
        all.extend(own);
        all.extend(assumption.iter().map(|it| (assumed_fact(&it.option), true.into())));
        all.extend(
            whole
                .as_ref()
                .filter(|it| !it.entries.is_empty())
                .map(|it| ("games".into(), it.entries.len().into())),
        );
        let is_whole = whole.as_ref().is_none_or(|it| it.left_out.is_empty())
            && assumption.is_none()
            && matches!(content, Content::Game(_));
        let extension = self.extensions.first().copied().unwrap_or_default().into();
        let code = (!is_whole && bytes.len() <= MAX_FOREIGN_BYTES)
            .then(|| Code::File { extension, bytes: bytes.into() });
        Ok(Document { facts: all, content, assumption, day: None, code, whole })
    }
}

/// Whatever is read must also fit an `.a320` file.
fn playable<G: Game>(replay: Replay<G>) -> Result<Arc<dyn AnyReplay>, Malformed> {
    if replay.length > MAX_LENGTH {
        return Err(Malformed::Whole("longer than the limit of 24 hours of play".into()));
    } else if SizeBudget::after::<G>(&replay.actions).is_spent() {
        return Err(Malformed::Whole("its actions would pass a replay's limit of 14 MiB".into()));
    }
    Ok(Arc::new(
        VerifiedReplay::new(replay).map_err(|illegal| Malformed::Whole(illegal.to_string()))?,
    ))
}
