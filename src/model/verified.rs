//! A replay that is known to play, with the state that it ends in.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Budget, Date, Ending, IllegalAction, Options, Replay, ReplayError, ReplayHeader, ReplayReader,
    Rules, Setup,
};

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct VerifiedReplay<R: Rules> {
    pub replay: Arc<Replay<R>>,
    pub end: R,
    pub date: Option<Date>,
}

impl<R: Rules> VerifiedReplay<R> {
    /// For a game that has just been played into `end`.
    pub fn trusted(replay: Replay<R>, end: R) -> Self {
        Self { replay: Arc::new(replay), end, date: None }
    }

    pub fn new(replay: Replay<R>) -> Result<Self, IllegalAction> {
        replay.walk(|_, _| {}).map(|end| Self::trusted(replay, end))
    }

    /// Reads the rest of a file, plays it, and checks the outcome against `header`.
    pub fn read(
        header: &ReplayHeader,
        reader: &mut ReplayReader,
        budget: &Budget,
    ) -> Result<Self, ReplayError> {
        let setup = R::Setup::parse(&header.setup)
            .map_err(|error| ReplayError::at(reader.setup_line, error))?;
        if header.round.is_some() && R::controllers(&setup)[1].is_none() {
            return Err(ReplayError::at(reader.setup_line, "a match needs a game with two sides"));
        }
        let mut replay = Replay {
            length: header.length,
            aids: header.aids.clone(),
            round: header.round.clone(),
            ..Replay::<R>::new(setup, header.seed)
        };
        let mut head = replay.start();
        // Each action is played as it is read, so a bad file is refused at its first fault.
        loop {
            let action = reader.action(&head.game)?;
            let (until, is_last) =
                (action.as_ref().map_or(header.length, |action| action.at), action.is_none());
            if !(head.now..=header.length).contains(&until) {
                return Err(reader.error("the time runs backwards or past the replay's length"));
            }
            replay.actions.extend(action);
            head.run(&replay.actions, until, |_, _, _| budget.flow())
                .map_err(|refusal| reader.error(refusal))?;
            if budget.expired() {
                return Err(ReplayError::Cancelled);
            } else if is_last {
                break;
            }
        }
        let verified = Self { date: header.date, ..Self::trusted(replay, head.game) };
        let played = verified.header_of(&header.game);
        if (played.outcome, played.clock, played.score)
            != (header.outcome, header.clock, header.score)
        {
            let cause = "the actions do not lead to this result";
            return Err(ReplayError::at(reader.result_line, cause));
        }
        Ok(verified)
    }

    pub fn header_of(&self, game: &str) -> ReplayHeader {
        ReplayHeader {
            game: game.into(),
            setup: self.replay.setup.line(Options::All),
            seed: self.replay.seed,
            round: self.replay.round.clone(),
            date: self.date,
            aids: self.replay.aids.clone(),
            outcome: self.end.ending().map(Ending::verdict),
            clock: self.end.clock(),
            score: self.end.ending().and(self.end.score()),
            length: self.replay.length,
        }
    }
}
