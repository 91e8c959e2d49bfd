//! A replay that is known to play, with the state that it ends in.

use std::sync::Arc;

use super::cabinet::{AnySetup, SetupOf};
use super::coach::{Budget, Coach, NoAdvice, Review};
use super::format::{MAX_FOREIGN_BYTES, Unfit};
use super::playback::{Playback, Player};
use super::replay::{self, Date, Header, Illegal, Reader, Replay, ReplayError, advance_unseen};
use super::rules::{Facts, Outcome, Side, facts};
use super::session::Session;
use super::setup::{Options, Setup};
use super::{Game, Millis};

/// A [`Tape`] of any game.
pub trait Recording: Send + Sync {
    fn header(&self) -> Header;
    fn setup(&self) -> Box<dyn AnySetup>;
    /// Its `.a320` file. `date` is used if it has none of its own.
    fn encode(&self, date: Option<Date>) -> String;
    /// The extensions that it can be exported under.
    fn exports(&self) -> Vec<&'static str>;
    /// `None` if its game has no such format.
    fn export(&self, extension: &str) -> Option<Result<Vec<u8>, Unfit>>;
    fn facts(&self) -> Facts;
    /// The coach's advice at its end.
    fn hint(&self, budget: &Budget) -> Result<Facts, NoAdvice>;
    fn review(&self, budget: &Budget) -> Review;
    fn playback(&self) -> Box<dyn Playback>;
    /// Plays on from its end.
    fn resume(&self) -> Box<dyn Session>;
}

pub struct Tape<G: Game> {
    replay: Arc<Replay<G>>,
    end: G,
    date: Option<Date>,
}

#[derive(serde::Serialize)]
struct CommonFacts {
    game: &'static str,
    setup: String,
    time_ms: Millis,
    finished: bool,
    won: bool,
    assisted: bool,
}

impl<G: Game> Tape<G> {
    /// For a game that has just been played into `end`.
    pub(super) fn trusted(replay: Replay<G>, end: G) -> Self {
        Self { replay: Arc::new(replay), end, date: None }
    }

    pub fn new(replay: Replay<G>) -> Result<Self, Illegal> {
        replay.walk(|_, _| {}).map(|end| Self::trusted(replay, end))
    }

    #[cfg(test)]
    pub fn replay(&self) -> Arc<Replay<G>> {
        Arc::clone(&self.replay)
    }

    /// Reads the rest of a file, plays it, and checks the outcome against `header`.
    pub fn read(header: &Header, reader: &mut Reader) -> Result<Self, ReplayError> {
        let setup = G::Setup::parse(&header.setup);
        let setup = setup.map_err(|error| ReplayError::at(reader.setup_line, error))?;
        let (mut end, mut replay) = (G::new(&setup, header.seed), Replay::new(setup, header.seed));
        // Each action is played as it is read, so a bad file is refused at its first fault.
        while let Some(action) = reader.action()? {
            if !(replay.length..=header.length).contains(&action.at) {
                return Err(reader.error("the time runs backwards or past the replay's length"));
            }
            advance_unseen(&mut end, action.at);
            end.apply(&action.what, &mut Vec::new()).map_err(|refusal| reader.error(refusal))?;
            replay.length = action.at;
            replay.actions.push(action);
        }
        advance_unseen(&mut end, header.length);
        (replay.length, replay.aids) = (header.length, header.aids.clone());
        let tape = Self::trusted(replay, end);
        let played = tape.header();
        if (played.outcome, played.clock, played.score)
            != (header.outcome, header.clock, header.score)
        {
            return Err(ReplayError::at(
                reader.result_line,
                "the actions do not lead to this result",
            ));
        }
        Ok(Self { date: header.date, ..tape })
    }
}

impl<G: Game> Recording for Tape<G> {
    fn header(&self) -> Header {
        let ending = self.end.ending();
        Header {
            game: G::MARQUEE.name.into(),
            setup: self.replay.setup.line(Options::All),
            seed: self.replay.seed,
            date: self.date,
            aids: self.replay.aids.clone(),
            outcome: ending.map(|ending| ending.outcome),
            clock: self.end.clock(),
            score: ending.and(self.end.score()),
            length: self.replay.length,
        }
    }

    fn setup(&self) -> Box<dyn AnySetup> {
        Box::new(SetupOf::<G>(self.replay.setup.clone()))
    }

    fn encode(&self, date: Option<Date>) -> String {
        replay::write(&Header { date: self.date.or(date), ..self.header() }, &self.replay.actions)
    }

    fn exports(&self) -> Vec<&'static str> {
        let writable = G::FORMATS.iter().filter(|format| format.write.is_some());
        ["a320"].into_iter().chain(writable.map(|format| format.extensions[0])).collect()
    }

    fn export(&self, extension: &str) -> Option<Result<Vec<u8>, Unfit>> {
        if extension == "a320" {
            return Some(Ok(self.encode(None).into()));
        }
        let format = G::FORMATS.iter().find(|format| format.extensions.contains(&extension))?;
        Some(format.write?(&self.replay).and_then(|file| match file.len() {
            ..=MAX_FOREIGN_BYTES => Ok(file),
            _ => Err(Unfit("the file would be larger than the limit of 4 MiB")),
        }))
    }

    fn facts(&self) -> Facts {
        let header = self.header();
        let mut all = facts(CommonFacts {
            game: G::MARQUEE.name,
            setup: header.setup,
            time_ms: header.clock,
            finished: header.outcome.is_some(),
            won: header.outcome == Some(Outcome::Won),
            assisted: !header.aids.is_empty(),
        });
        all.extend(facts(self.end.report()));
        all
    }

    fn hint(&self, budget: &Budget) -> Result<Facts, NoAdvice> {
        let side =
            [Side::Player, Side::Opponent].into_iter().find(|&side| self.end.turn(side).is_some());
        let sight = self.end.sight(side.ok_or(NoAdvice::GameOver)?);
        G::Coach::default().advise(&sight, budget).map(facts)
    }

    fn review(&self, budget: &Budget) -> Review {
        G::Coach::default().review(&self.replay, budget)
    }

    fn playback(&self) -> Box<dyn Playback> {
        Box::new(Player::new(Arc::clone(&self.replay)))
    }

    fn resume(&self) -> Box<dyn Session> {
        let mut player = Player::new(Arc::clone(&self.replay));
        player.seek(self.replay.length);
        Box::new(player.play_on(None))
    }
}
