//! Puzzles from games between the coach's middle levels. The engine finds them, and the prover has the last word.

use super::prover::{LONGEST_WIN, Prover};
use super::{GomokuGoal, chance_after, start_of};
use crate::games::gomoku::coach::{GomokuCoach, Threat, made};
use crate::games::gomoku::rules::{Action, Gomoku, GomokuSetup, Rule, Stone};
use crate::games::gomoku::solver::{Point, Purpose, even_opening};
use crate::model::{
    Budget, Cell, Goal, Puzzle, PuzzleGenerator, Random, Rules, Side, Strength, likeness_on_a_grid,
};

const MOST_STONES: usize = 50;
/// With more first moves that win, nothing has to be found.
const MOST_ANSWERS: usize = 2;

pub const GENERATOR: PuzzleGenerator = PuzzleGenerator {
    quotas: &[
        ("open-four", 70),
        ("four-three", 90),
        ("double-three", 60),
        ("fours", 80),
        ("threats", 100),
        ("renju-trap", 20),
        ("defence", 100),
    ],
    candidates,
    likeness: |task| {
        let game = GomokuGoal::read(task).and_then(|it| it.0.end()).expect("it is a puzzle");
        likeness_on_a_grid(
            &game.moves.iter().copied().zip("bw".chars().cycle()).collect::<Vec<_>>(),
        )
    },
};

fn candidates(seed: u64, wanted: &[&str]) -> Vec<Puzzle> {
    let rule =
        if seed % 2 == 1 || wanted == ["renju-trap"] { Rule::Renju } else { Rule::Freestyle };
    let setup = GomokuSetup { rule, has_computer: false, ..GomokuSetup::default() };
    let (mut game, mut coach, mut found) =
        (Gomoku::new(&setup, seed), GomokuCoach::default(), Vec::new());
    let (mut board, centre) =
        (game.observe(Side::First).board(), Point::from(setup.extent().centre()));
    board.play(centre);
    let opening = even_opening(
        &mut board,
        2 + seed as usize / 6 % 3,
        &mut Random::new(seed),
        &Budget::STEADY,
    );
    let mut actions: Vec<_> =
        [centre].into_iter().chain(opening).map(|point| Action::Place(point.cell())).collect();
    while game.moves.len() < MOST_STONES {
        actions.iter().for_each(|action| _ = game.apply(game.actor(), action, &mut Vec::new()));
        let position = game.observe(Side::First);
        let result = game.ending().is_none().then(|| {
            coach.searcher.think(&mut position.board(), Purpose::Analysis, 4000, &Budget::STEADY)
        });
        let Some(finding) = result.flatten().map(|result| result.finding) else { break };
        found.extend(match finding.win_in() {
            Some(..=7) => attack(&game, wanted),
            None if !finding.is_lost() && wanted.contains(&"defence") => {
                defence(&game, finding.best.cell())
            }
            _ => None,
        });
        actions = coach
            .decide(&position, Strength(3 + (seed / 2 % 3) as u8), &Budget::STEADY)
            .unwrap_or_default();
    }
    found
}

/// A crowded board is harder to read.
fn rated(game: &Gomoku, theme: &str, base: usize, goal: String) -> Puzzle {
    Puzzle::new(theme, base + 9 * game.moves.len(), goal, start_of(game))
}

fn attack(game: &Gomoku, wanted: &[&str]) -> Option<Puzzle> {
    let (mut prover, own) = (Prover::new(game), game.to_move());
    let line = prover
        .winning_move(own.other(), 1)
        .is_none()
        .then(|| prover.main_line(own, LONGEST_WIN))??;
    let (mut stones, mut threats, moves) =
        (game.stones.clone(), Vec::new(), line.len().div_ceil(2));
    for (index, &cell) in line.iter().enumerate() {
        threats.extend(
            (index % 2 == 0).then(|| made(game.setup.rule, &stones, cell, own).map(|it| it.threat)),
        );
        stones[cell] = Some(Stone::after(game.moves.len() + index));
    }
    let is_four = |threat: &Option<Threat>| {
        threat.is_some_and(|it| it == Threat::Four || it >= Threat::FourThree)
    };
    let (theme, base) = match (moves, threats[0]) {
        (1, _) => return None,
        _ if threats.contains(&Some(Threat::Trap)) => ("renju-trap", 700 + 300 * moves),
        (2, _) => ("open-four", 450),
        (_, Some(Threat::DoubleThree)) => ("double-three", 400 * moves - 350),
        (3, Some(Threat::FourThree)) => ("four-three", 950),
        _ if threats.iter().all(is_four) => ("fours", 200 + 300 * moves),
        (_, None) => ("threats", 2000),
        _ => ("threats", 400 + 300 * moves),
    };
    wanted.contains(&theme).then_some(())?;
    let tries = prover.points(own, 5 - moves as u8).into_iter();
    let answers =
        tries.filter(|&cell| prover.wins_by(own, cell, moves as u8)).take(MOST_ANSWERS + 1).count();
    (answers <= MOST_ANSWERS)
        .then(|| rated(game, theme, base + 80 * (MOST_ANSWERS - answers), format!("win {moves}")))
}

fn defence(game: &Gomoku, best: Cell) -> Option<Puzzle> {
    const MOVES: u8 = 3;
    let (mut prover, own) = (Prover::new(game), game.to_move());
    // A four would only put the question off.
    let (_, threat) =
        prover.points(own, 3).is_empty().then(|| prover.quickest_win(own.other(), MOVES))??;
    let holding =
        game.setup.extent().cells().filter(|&cell| prover.holds_by(own, cell, MOVES)).take(2);
    let is_only =
        threat > 1 && holding.eq([best]) && chance_after(game, best, &Budget::STEADY) >= 10;
    is_only
        .then(|| rated(game, "defence", 500 + 350 * usize::from(threat), format!("defend {MOVES}")))
}
