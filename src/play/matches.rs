//! A run of games that the coach plays alone, and its figures.

use std::ops::Range;

use rayon::prelude::*;

use super::{AnySession, EloEstimate, Game, Output, Session, Tally, Task};
use crate::model::{
    Effort, EngineFault, Facts, Launcher, Malformed, OpeningMoves, Outcome, Played, Replay, Setup,
    facts,
};

pub struct Match<'a> {
    pub seed: u64,
    pub games: Range<u64>,
    pub effort: Effort,
    pub rival: Option<Launcher>,
    /// The text of a file of openings.
    pub openings: Option<&'a str>,
    pub run: &'a (dyn Fn(Task) + Sync),
    /// Called after each game. It may ask for the recording, and stop the run by returning false.
    pub each: AfterGame<'a>,
}

/// Is given the game's seed, the game, and why the rival forfeited if it did.
pub type AfterGame<'a> = &'a (dyn Fn(u64, &dyn AnySession, Option<EngineFault>) -> bool + Sync);

impl Match<'_> {
    /// Plays on all threads. `None` if the run was stopped.
    pub(super) fn play<G: Game>(&self, setup: &G::Setup) -> Result<Option<Facts>, Malformed> {
        let book = match (self.openings, G::OPENINGS) {
            (Some(text), Some(openings)) => Some((openings.read)(setup, text)?),
            (Some(_), None) => return Err(Malformed::Whole("this game has no openings".into())),
            (None, _) => None,
        };
        if book.as_ref().is_some_and(Vec::is_empty) {
            return Err(Malformed::Whole("it holds no opening".into()));
        }
        let play = |number: u64| {
            let seed = self.seed.wrapping_add(number);
            let mut session = begin::<G>(setup, seed, book.as_deref());
            self.rival.iter().for_each(|launcher| session.set_rival(launcher));
            let fault = session.autoplay(self.effort, self.run, |_| false);
            let outcome = session.game().ending().map(|ending| ending.outcome);
            (self.each)(seed, &session, fault)
                .then(|| Played { outcome, report: session.game().report() })
        };
        let games: Option<Vec<_>> = self.games.clone().into_par_iter().map(play).collect();
        Ok(games.map(|games| {
            let count = |outcome| games.iter().filter(|game| game.outcome == Some(outcome)).count();
            let tally =
                Tally { games: games.len(), won: count(Outcome::Won), lost: count(Outcome::Lost) };
            let mut all = facts(&tally);
            if self.rival.is_some() || G::OPENINGS.is_some() {
                all.extend(facts(EloEstimate::of(&tally)));
            }
            all.extend(G::summary(&games));
            all
        }))
    }
}

fn begin<G: Game>(setup: &G::Setup, seed: u64, book: Option<&[OpeningMoves<G>]>) -> Session<G> {
    let setup = setup.clone().for_autoplay();
    let Some(openings) = G::OPENINGS else { return Session::new(Replay::new(setup, seed)) };
    let line = match book {
        Some(book) => book[(seed / 2 % book.len() as u64) as usize].clone(),
        None => (openings.invent)(&setup, seed / 2),
    };
    let setup = if seed % 2 == 1 { (openings.exchanged)(&setup) } else { setup };
    let mut session = Session::new(Replay::new(setup, seed));
    for action in line {
        session.act(action, &mut Output::default());
    }
    session
}
