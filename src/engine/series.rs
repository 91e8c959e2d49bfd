//! A run of games that the coach plays alone, and its figures.

use std::ops::Range;

use rayon::prelude::*;

use super::Game;
use super::coach::Effort;
use super::format::Malformed;
use super::replay::Replay;
use super::rival::{Launcher, RivalFault};
use super::rules::{Facts, Outcome, Played, Rules, facts};
use super::session::{Live, Output, Session};
use super::setup::Setup;
use super::standing::{Standing, Tally};
use super::task::Task;

pub struct Series<'a> {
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
pub type AfterGame<'a> = &'a (dyn Fn(u64, &dyn Session, Option<RivalFault>) -> bool + Sync);

type Line<R> = Vec<<R as Rules>::Action>;
type OpeningsReader<R> = fn(&<R as Rules>::Setup, &str) -> Result<Vec<Line<R>>, Malformed>;

/// For a game whose matches begin from prepared positions. Each is played twice: with an even
/// seed, and with the next seed and the sides exchanged.
pub struct Openings<R: Rules> {
    pub read: OpeningsReader<R>,
    pub invent: fn(&R::Setup, u64) -> Line<R>,
    pub exchanged: fn(&R::Setup) -> R::Setup,
}

impl Series<'_> {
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
            let mut live = begin::<G>(setup, seed, book.as_deref());
            self.rival.iter().for_each(|launcher| live.set_rival(launcher));
            let fault = live.autoplay(self.effort, self.run, |_| false);
            let outcome = live.game().ending().map(|ending| ending.outcome);
            (self.each)(seed, &live, fault)
                .then(|| Played { outcome, report: live.game().report() })
        };
        let games: Option<Vec<_>> = self.games.clone().into_par_iter().map(play).collect();
        Ok(games.map(|games| {
            let count = |outcome| games.iter().filter(|game| game.outcome == Some(outcome)).count();
            let tally =
                Tally { games: games.len(), won: count(Outcome::Won), lost: count(Outcome::Lost) };
            let mut all = facts(&tally);
            if self.rival.is_some() || G::OPENINGS.is_some() {
                all.extend(facts(Standing::of(&tally)));
            }
            all.extend(G::summary(&games));
            all
        }))
    }
}

fn begin<G: Game>(setup: &G::Setup, seed: u64, book: Option<&[Line<G>]>) -> Live<G> {
    let setup = setup.clone().for_autoplay();
    let Some(openings) = G::OPENINGS else { return Live::new(Replay::new(setup, seed)) };
    let line = match book {
        Some(book) => book[(seed / 2 % book.len() as u64) as usize].clone(),
        None => (openings.invent)(&setup, seed / 2),
    };
    let setup = if seed % 2 == 1 { (openings.exchanged)(&setup) } else { setup };
    let mut live = Live::new(Replay::new(setup, seed));
    for action in line {
        live.act(action, &mut Output::default());
    }
    live
}
