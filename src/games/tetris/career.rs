//! Tetris's statistics and achievements.

use super::Tetris;
use super::rules::{Mode, TetrisSetup};
use crate::model::Role::*;
use crate::model::Unit::*;
use crate::model::{Award, Budget, Career, Contest, Figures, Replay, Rules, Statistic, awards};

const SPEED: Statistic = Statistic::new("pieces_per_second", "tetris.speed", Decimal, MoreIsBetter);
const KEYS: Statistic = Statistic::new("keys_per_piece", "tetris.keys", Decimal, LessIsBetter);
const FINESSE: Statistic = Statistic::new("finesse", "statistic.finesse", Share, MoreIsBetter)
    .taught_by("finesse", [0.9, 0.3], "weakness.tetris-finesse");
const ATTACK: Statistic =
    Statistic::new("attack_per_minute", "tetris.attack-rate", Decimal, MoreIsBetter).taught_by(
        "t-spin",
        [30.0, -10.0],
        "weakness.tetris-attack",
    );
const QUADS: Statistic = Statistic::new("tetris_rate", "tetris.quad-rate", Share, MoreIsBetter)
    .taught_by("well", [0.5, -0.1], "weakness.tetris-quads");
const BURNS: Statistic = Statistic::new("burns", "tetris.burns", Whole, LessIsBetter);
const DROUGHT: Statistic =
    Statistic::new("longest_drought", "statistic.longest-drought", Whole, LessIsBetter);
const HOLES: Statistic =
    Statistic::new("holes_per_100_pieces", "statistic.holes", Whole, LessIsBetter).taught_by(
        "no-holes",
        [10.0, 40.0],
        "weakness.tetris-holes",
    );
const DIGGING: Statistic =
    Statistic::new("pieces_per_row", "statistic.digging", Decimal, LessIsBetter).taught_by(
        "digging",
        [2.5, 6.0],
        "weakness.tetris-digging",
    );

impl Career for Tetris {
    const STATISTICS: &'static [Statistic] =
        &[SPEED, KEYS, FINESSE, ATTACK, QUADS, BURNS, DROUGHT, HOLES, DIGGING];
    const AWARDS: &'static [Award<Self>] = awards![
        "quad": |game, _| game.habits.quad_lines > 0,
        "combo": |game, _| game.habits.best_combo >= 4,
        "spin-double": |game, _| game.habits.best_spin >= 2,
        "back-to-back": |game, _| game.habits.best_chain >= 3,
        "all-clear": |game, _| game.habits.has_emptied,
        "spin-triple": |game, _| game.habits.best_spin >= 3,
        "finesse": |game, it| game.position().tally.lines >= 40 && it.reaches(FINESSE, 0.95),
        "patient": |game, it| game.setup.is(Mode::Classic) && game.position().tally.lines >= 40 && it.reaches(QUADS, 0.5),
    ];

    fn is_ranked(setup: &TetrisSetup) -> bool {
        !setup.is(Mode::Practice) && !setup.has_two_people
    }

    fn figures(&self, _: &Replay<Self>, _: &Budget) -> Figures {
        let (mut figures, habits, tally) = (Figures::default(), self.habits, self.position().tally);
        let own: &[_] = match self.setup.mode {
            _ if tally.pieces == 0 => return figures,
            Mode::Classic => &[QUADS, BURNS, DROUGHT, HOLES],
            Mode::Marathon => &[FINESSE, QUADS, HOLES],
            Mode::Sprint | Mode::Practice => &[FINESSE, HOLES],
            Mode::Ultra | Mode::Versus => &[FINESSE, ATTACK],
            Mode::Dig => &[FINESSE, DIGGING],
        };
        let dug = u32::from(self.setup.dig_rows).saturating_sub(self.position().rows_to_dig());
        for (statistic, value) in [
            (SPEED, Self::rate(tally.pieces, self.clock())),
            (KEYS, habits.keys_a_piece()),
            (FINESSE, habits.finesse()),
            (ATTACK, Self::rate(60 * tally.attack, self.clock())),
            (QUADS, habits.tetris_rate()),
            (BURNS, habits.burns.into()),
            (DROUGHT, habits.longest_drought.into()),
            (HOLES, habits.holes_in_100_pieces()),
            (DIGGING, f64::from(tally.pieces) / f64::from(dug)),
        ] {
            if [SPEED, KEYS].iter().chain(own).any(|&it| it == statistic) {
                figures.set(statistic, value);
            }
        }
        figures
    }

    fn contest(setup: &TetrisSetup) -> Option<Contest> {
        Some(if matches!(setup.mode, Mode::Sprint | Mode::Dig) {
            Contest::ToAGoal
        } else {
            Contest::ForPoints
        })
    }

    fn shows_pace(setup: &TetrisSetup) -> bool {
        matches!(setup.mode, Mode::Sprint | Mode::Dig | Mode::Ultra)
    }

    fn gain(&self) -> u64 {
        let (tally, rows) = (self.position().tally, u32::from(self.setup.dig_rows));
        match (self.setup.mode, self.setup.goal_lines()) {
            (Mode::Sprint, Some(goal)) => (100 * tally.lines.min(goal) / goal).into(),
            (Mode::Dig, _) => {
                (100 * rows.saturating_sub(self.position().rows_to_dig()) / rows).into()
            }
            (Mode::Versus, _) => tally.attack.into(),
            _ => tally.score,
        }
    }
}
