//! Minesweeper's statistics and achievements.

use super::Minesweeper;
use super::coach::MinesCoach;
use super::rules::{LARGEST, Level, Measures, MinesSetup, Start};
use crate::model::Role::*;
use crate::model::Unit::*;
use crate::model::{
    Award, Budget, Career, Coach, Contest, Figures, Replay, Rules, Statistic, Tone, Verdict, awards,
};

const SPEED: Statistic = Statistic::new("bbbv_per_second", "mines.speed", Decimal, MoreIsBetter)
    .taught_by("one-two-one", [1.5, 0.0], "weakness.mines-speed");
const IOE: Statistic = Statistic::new("efficiency", "statistic.ioe", Share, MoreIsBetter)
    .taught_by("chords", [0.75, 0.3], "weakness.mines-clicks");
const BBBV: Statistic = Statistic::new("bbbv", "mines.bbbv", Whole, Difficulty);
const NO_FLAGS: Statistic = Statistic::new("no_flags", "statistic.no-flags", Whole, Apart);
const MISTAKE: Statistic = Statistic::new("lost_by_mistake", "statistic.mistake", Share, Loss)
    .taught_by("one-two", [0.05, 0.45], "weakness.mines-mistakes");
const GUESS: Statistic =
    Statistic::new("lost_by_forced_guess", "statistic.forced-guess", Share, Loss).taught_by(
        "guessing",
        [0.25, 0.9],
        "weakness.mines-guesses",
    );

fn clears(game: &Minesweeper, least: Level) -> bool {
    game.score().is_some() && game.setup.level().is_some_and(|level| level as u8 >= least as u8)
}

impl Career for Minesweeper {
    const STATISTICS: &'static [Statistic] = &[SPEED, IOE, BBBV, NO_FLAGS, MISTAKE, GUESS];
    const AWARDS: &'static [Award<Self>] = awards![
        "first-clear": |game, _| clears(game, Level::Beginner),
        "chords": |game, _| clears(game, Level::Beginner) && game.clicks().double >= 5,
        "no-flags": |game, it| clears(game, Level::Intermediate) && it.reaches(NO_FLAGS, 1.0),
        "efficient": |game, it| clears(game, Level::Intermediate) && it.reaches(IOE, 1.0),
        "swift": |game, it| clears(game, Level::Intermediate) && it.reaches(SPEED, 1.0),
        "daring": |game, _| clears(game, Level::Intermediate) && game.setup.start != Start::NoGuess,
        "expert": |game, _| clears(game, Level::Expert),
        "giant": |game, _| game.score().is_some() && game.setup.extent == LARGEST && game.setup.mines >= 150,
    ];

    fn is_ranked(setup: &MinesSetup) -> bool {
        !setup.has_two_people()
    }

    /// Rates are of won games only, as the rankings have them.
    fn figures(&self, replay: &Replay<Self>, budget: &Budget) -> Figures {
        let (mut figures, report) = (Figures::default(), self.report());
        if self.hunt.is_some() {
            return figures;
        } else if report.clicks.right == 0 {
            figures.set(NO_FLAGS, 1);
        }
        let Some(ending) = self.ending() else { return figures };
        let is_lost = ending.verdict() == Verdict::Lost;
        if !is_lost {
            figures.set(BBBV, report.bbbv as f64);
            for (statistic, value) in [(SPEED, report.bbbv_per_second), (IOE, report.efficiency)] {
                value.into_iter().for_each(|value| figures.set(statistic, value));
            }
        }
        let last = is_lost.then(|| MinesCoach::default().post_mortem(replay, budget)).flatten();
        let is_mistake = last.is_some_and(|mark| mark.tone == Tone::Mistake);
        figures.set(MISTAKE, is_mistake);
        figures.set(GUESS, is_lost && !is_mistake);
        figures
    }

    fn contest(setup: &MinesSetup) -> Option<Contest> {
        setup.hunt.is_none().then_some(Contest::ToAGoal)
    }

    /// Of the 3BV, so that two different boards can be compared.
    fn gain(&self) -> u64 {
        self.layout().map(Measures::of).map_or(0, |measures| {
            (100 * measures.solved(|cell| self.tiles()[cell].number().is_some())
                / measures.bbbv().max(1)) as u64
        })
    }
}
