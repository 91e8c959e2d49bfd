//! Puzzles from small boards that the coach plays: positions with only a few safe cells.

use super::diagram;
use crate::games::mines::coach::{Advice, hinted_game};
use crate::games::mines::rules::{MinesSetup, Minesweeper};
use crate::games::mines::solver::deduction::{self, Rule};
use crate::games::mines::solver::{Board, Known};
use crate::model::{Budget, Extent, Puzzle, PuzzleGenerator, Rules, Side, likeness_on_a_grid};
use crate::text::Language;

const MOST_SAFE: usize = 4;

pub const GENERATOR: PuzzleGenerator = PuzzleGenerator {
    quotas: &[
        ("one-number", 90),
        ("1-1", 80),
        ("1-2", 60),
        ("1-2-1", 40),
        ("1-2-2-1", 25),
        ("reduction", 80),
        ("pair", 25),
        ("three-numbers", 55),
        ("counting", 45),
        ("case-split", 20),
    ],
    candidates: |seed, _| {
        let (width, mines) = [(10, 14), (12, 19), (14, 24)][seed as usize % 3];
        let (setup, mut found) = (
            MinesSetup { extent: Extent::new(width, 8), mines, ..MinesSetup::default() },
            Vec::new(),
        );
        hinted_game(setup, seed, |game, advice| found.extend(puzzle(game, advice)));
        // Of one theme the first is taken, and a game's middle has more to see than its start.
        let middle = found.len() / 2;
        found.rotate_left(middle);
        found
    },
    likeness: |task| {
        let signs = diagram::signs(task).expect("it is a puzzle");
        let covered = signs
            .extent()
            .cells()
            .map(|cell| (cell, if signs[cell] == 'F' { '*' } else { signs[cell] }));
        likeness_on_a_grid(&covered.collect::<Vec<_>>())
    },
};

fn puzzle(game: &Minesweeper, advice: &Advice) -> Option<Puzzle> {
    let safe = Some(advice.proven_safe.len())
        .filter(|safe| (1..=MOST_SAFE).contains(safe) && advice.exact)?;
    let position = game.observe(Side::First);
    let (name, chain) = (
        Language::En.say(advice.explanation.pattern.as_ref()?),
        deduction::simplest(&position, &Budget::STEADY),
    );
    let (theme, base) = match chain.as_ref().map(|chain| (chain.key().rule, &chain.key().numbers)) {
        None => ("case-split", 2000),
        Some((Rule::Single, _)) => ("one-number", 450),
        Some((Rule::Squeeze | Rule::Overflow, _)) => ("three-numbers", 1650),
        Some((Rule::Count, _)) => ("counting", 1450),
        Some((Rule::Pair, numbers)) => match &*name {
            "1-2-1" => ("1-2-1", 950),
            "1-2-2-1" => ("1-2-2-1", 1050),
            _ if numbers.iter().any(|it| it.need != usize::from(it.shown)) => ("reduction", 1200),
            "1-1" => ("1-1", 800),
            "1-2" => ("1-2", 1000),
            _ => ("pair", 1300),
        },
    };
    let mut plain = Board::new(&position);
    let frontier = plain.clues.len();
    plain.propagate().ok()?;
    // What one number shows is flagged already, unless that is the puzzle.
    let asked =
        chain.as_ref().filter(|_| theme == "one-number").map_or(Vec::new(), |chain| chain.mines());
    let start = diagram::write(game, |cell| {
        plain.squares[plain.place(cell)].known == Known::Mine && !asked.contains(&cell)
    });
    let steps = chain.map_or(advice.proof.len(), |chain| {
        chain.0.iter().filter(|it| it.rule > Rule::Single || !asked.is_empty()).count()
    });
    Some(Puzzle::new(
        theme,
        base + 60 * steps + 25 * safe + 4 * frontier,
        format!("safe {safe}"),
        start,
    ))
}
