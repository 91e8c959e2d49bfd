//! A run of games that the coach plays alone, and its figures.

use std::sync::atomic::{AtomicBool, Ordering};

use super::{AnySession, EloEstimate, Game, GameWorker, InlineRunner, Output, Session, Tally};
use crate::model::{
    Effort, Ending, EngineFault, Facts, Launcher, Malformed, OpeningMoves, Played, Replay, Setup,
    ThinkClock, Threads, Verdict, facts, map_on,
};

pub struct Match<'a> {
    pub seed: u64,
    pub games: usize,
    /// The run ends early, once a side has won so many.
    pub first_to: Option<u8>,
    pub effort: Effort,
    pub rival: Option<Launcher>,
    /// The text of a file of openings.
    pub openings: Option<&'a str>,
    pub threads: Threads,
    /// Makes the clock of each move.
    pub clock: fn() -> Box<dyn ThinkClock>,
    /// Called after each game. It may ask for the replay, and stop the run by returning false.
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
        let stopped = AtomicBool::new(false);
        let play = |number: usize| {
            let (seed, launcher) = (self.seed.wrapping_add(number as u64), self.rival.clone());
            let mut session = (!stopped.load(Ordering::Relaxed))
                .then(|| begin::<G>(setup, seed, book.as_deref()))?;
            if launcher.is_some() {
                session.use_engine();
            }
            let mut runner = InlineRunner::new(move |_| GameWorker::<G>::boxed(launcher.clone()));
            runner.clock = self.clock;
            session.autoplay(self.effort, &mut runner, |_| false);
            stopped.fetch_or(!(self.each)(seed, &session, runner.out.fault), Ordering::Relaxed);
            Some(Played {
                outcome: session.game().ending().map(Ending::verdict),
                report: session.game().report(),
            })
        };
        let games: Option<Vec<_>> = match self.first_to {
            None => map_on(self.threads, self.games, play).into_iter().collect(),
            Some(first_to) => {
                let mut wins = [0; 2];
                let round = |number| {
                    let played = wins.iter().all(|&won| won < first_to).then(|| play(number))?;
                    for (won, verdict) in wins.iter_mut().zip([Verdict::Won, Verdict::Lost]) {
                        *won +=
                            u8::from(played.as_ref().is_some_and(|it| it.outcome == Some(verdict)));
                    }
                    Some(played)
                };
                (0..self.games).map_while(round).collect()
            }
        };
        Ok(games.map(|games| {
            let count = |outcome| games.iter().filter(|game| game.outcome == Some(outcome)).count();
            let tally =
                Tally { games: games.len(), won: count(Verdict::Won), lost: count(Verdict::Lost) };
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
    let setup = setup.clone().for_new_game().for_autoplay();
    let Some(openings) = G::OPENINGS else { return Session::resume(Replay::new(setup, seed)) };
    let line = match book {
        Some(book) => book[(seed / 2 % book.len() as u64) as usize].clone(),
        None => (openings.invent)(&setup, seed / 2),
    };
    let setup = if seed % 2 == 1 { (openings.exchanged)(&setup) } else { setup };
    let mut session = Session::<G>::resume(Replay::new(setup, seed));
    for action in line {
        session.act(session.game().implied_side(&action), action, &mut Output::default());
    }
    session
}
