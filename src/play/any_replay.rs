//! A replay that is known to play, with the state that it ends in.

use std::sync::Arc;

use super::{AnyPlayback, AnySession, AnySetup, Game, Playback, SetupOf};
use crate::model::{
    Budget, Coach, Date, ExportError, Facts, IllegalAction, MAX_FOREIGN_BYTES, Millis, NoAdvice,
    Options, Outcome, Replay, ReplayError, ReplayHeader, ReplayReader, Review, Setup, Side,
    advance_unseen, facts, write_replay,
};

/// A [`VerifiedReplay`] of any game.
pub trait AnyReplay: Send + Sync {
    fn header(&self) -> ReplayHeader;
    fn setup(&self) -> Box<dyn AnySetup>;
    /// Its `.a320` file. `date` is used if it has none of its own.
    fn encode(&self, date: Option<Date>) -> String;
    /// The extensions that it can be exported under.
    fn exports(&self) -> Vec<&'static str>;
    /// `None` if its game has no such format.
    fn export(&self, extension: &str) -> Option<Result<Vec<u8>, ExportError>>;
    fn facts(&self) -> Facts;
    /// The coach's advice at its end.
    fn hint(&self, budget: &Budget) -> Result<Facts, NoAdvice>;
    fn review(&self, budget: &Budget) -> Review;
    fn playback(&self) -> Box<dyn AnyPlayback>;
    /// Plays on from its end.
    fn resume(&self) -> Box<dyn AnySession>;
}

pub struct VerifiedReplay<G: Game> {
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

impl<G: Game> VerifiedReplay<G> {
    /// For a game that has just been played into `end`.
    pub(super) fn trusted(replay: Replay<G>, end: G) -> Self {
        Self { replay: Arc::new(replay), end, date: None }
    }

    pub fn new(replay: Replay<G>) -> Result<Self, IllegalAction> {
        replay.walk(|_, _| {}).map(|end| Self::trusted(replay, end))
    }

    #[cfg(test)]
    pub fn replay(&self) -> Arc<Replay<G>> {
        Arc::clone(&self.replay)
    }

    /// Reads the rest of a file, plays it, and checks the outcome against `header`.
    pub fn read(header: &ReplayHeader, reader: &mut ReplayReader) -> Result<Self, ReplayError> {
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
        let verified = Self::trusted(replay, end);
        let played = verified.header();
        if (played.outcome, played.clock, played.score)
            != (header.outcome, header.clock, header.score)
        {
            return Err(ReplayError::at(
                reader.result_line,
                "the actions do not lead to this result",
            ));
        }
        Ok(Self { date: header.date, ..verified })
    }
}

impl<G: Game> AnyReplay for VerifiedReplay<G> {
    fn header(&self) -> ReplayHeader {
        let ending = self.end.ending();
        ReplayHeader {
            game: G::INFO.name.into(),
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
        write_replay(
            &ReplayHeader { date: self.date.or(date), ..self.header() },
            &self.replay.actions,
        )
    }

    fn exports(&self) -> Vec<&'static str> {
        let writable = G::FORMATS.iter().filter(|format| format.write.is_some());
        ["a320"].into_iter().chain(writable.map(|format| format.extensions[0])).collect()
    }

    fn export(&self, extension: &str) -> Option<Result<Vec<u8>, ExportError>> {
        if extension == "a320" {
            return Some(Ok(self.encode(None).into()));
        }
        let format = G::FORMATS.iter().find(|format| format.extensions.contains(&extension))?;
        Some(format.write?(&self.replay).and_then(|file| match file.len() {
            ..=MAX_FOREIGN_BYTES => Ok(file),
            _ => Err(ExportError("the file would be larger than the limit of 4 MiB")),
        }))
    }

    fn facts(&self) -> Facts {
        let header = self.header();
        let mut all = facts(CommonFacts {
            game: G::INFO.name,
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
        let observation = self.end.observe(side.ok_or(NoAdvice::GameOver)?);
        G::Coach::default().advise(&observation, budget).map(facts)
    }

    fn review(&self, budget: &Budget) -> Review {
        G::Coach::default().review(&self.replay, budget)
    }

    fn playback(&self) -> Box<dyn AnyPlayback> {
        Box::new(Playback::new(Arc::clone(&self.replay)))
    }

    fn resume(&self) -> Box<dyn AnySession> {
        let mut player = Playback::new(Arc::clone(&self.replay));
        player.seek(self.replay.length);
        Box::new(player.play_on(None))
    }
}
