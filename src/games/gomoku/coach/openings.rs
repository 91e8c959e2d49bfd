//! Where the games of a match begin, since Black wins from the empty board.

use crate::games::gomoku::rules::{Action, Gomoku, GomokuSetup, Opening};
use crate::games::gomoku::solver::even_opening;
use crate::model::{Budget, Cell, Choice, Malformed, Openings, Random, Rules, Side, filled_lines};

pub const OPENINGS: Openings<Gomoku> = Openings {
    read,
    invent,
    exchanged: |setup| GomokuSetup { side: setup.side.other(), ..*setup },
};

/// One opening a line, as `x,y` pairs with Black's first.
fn read(setup: &GomokuSetup, text: &str) -> Result<Vec<Vec<Action>>, Malformed> {
    if setup.opening != Opening::Free {
        return Err(Malformed::Whole(format!("{} makes its own openings", setup.opening.name())));
    }
    let opening = |line: &str| {
        let words = line.split(|sign: char| sign == ',' || sign.is_whitespace());
        let numbers: Result<Vec<u8>, _> =
            words.filter(|word| !word.is_empty()).map(str::parse::<u8>).collect();
        let numbers = numbers.ok().filter(|numbers| numbers.len() % 2 == 0);
        let numbers = numbers.ok_or("expected points such as 7,7 8,6")?;
        let actions: Vec<_> =
            numbers.as_chunks().0.iter().map(|&[x, y]| Action::Place(Cell::new(x, y))).collect();
        let mut game = Gomoku::new(setup, 0);
        for (number, action) in (1..).zip(&actions) {
            game.apply(game.actor(), action, &mut Vec::new())
                .map_err(|cause| format!("move {number}: {cause}"))?;
        }
        Ok::<_, String>(actions)
    };
    let lines = filled_lines(text);
    lines
        .map(|(number, line)| opening(line).map_err(|cause| Malformed::Line(number, cause)))
        .collect()
}

fn invent(setup: &GomokuSetup, seed: u64) -> Vec<Action> {
    let (mut random, mut board) =
        (Random::new(seed), Gomoku::new(setup, 0).observe(Side::First).board());
    let count = if setup.opening != Opening::Free { 0 } else { 3 + random.below(4) };
    let stones = even_opening(&mut board, count, &mut random, &Budget::STEADY);
    stones.into_iter().map(|point| Action::Place(point.cell())).collect()
}
