use super::{classic, explain};
use crate::games::tetris::Tetris;
use crate::games::tetris::rules::classic::spawned;
use crate::games::tetris::rules::{Action, Fill, Observation, Piece, Shape, Stroke};
use crate::games::tetris::solver::Stack;
use crate::model::{Cell, Effort, Random, Rules, Side};
use crate::testing::Script;
use crate::text::{Language, Message};

/// After the first piece, which hangs. The rows are written from the top.
fn seen(level: u8, rows: &[&str], shape: Shape) -> Observation {
    let mut game = Script::<Tetris>::new(&format!("mode=classic level={level}"), 1);
    game.coach_until(|game| game.position().tally.pieces == 1 && game.position().piece.is_some());
    let mut seen = game.game().observe(Side::First);
    let position = &mut seen.board.position;
    (position.matrix, position.piece) = (Default::default(), Some(spawned(shape)));
    for (row, text) in position.matrix.rows.iter_mut().zip(rows.iter().rev()) {
        *row = std::array::from_fn(|x| (text.as_bytes()[x] == b'X').then_some(Fill::Garbage));
    }
    seen
}

fn piece(cells: [(u8, u8); 4]) -> Piece {
    Piece::on(&cells.map(|(x, y)| Cell::new(x, y))).unwrap()
}

#[test]
fn every_landing_can_be_played_with_fifteen_taps_a_second_of_each_thumb() {
    let (mut random, mut tucks) = (Random::new(1), 0);
    for level in [0, 10, 13, 18, 19, 29] {
        let mut seen = seen(level, &[], Shape::T);
        for _ in 0..40 {
            let position = &mut seen.board.position;
            (position.matrix, position.piece) =
                (Default::default(), Some(spawned(random.pick(&Shape::ALL))));
            let rows = &mut position.matrix.rows[..random.below(18)];
            rows.as_flattened_mut().fill_with(|| (random.below(4) == 0).then_some(Fill::Garbage));
            for landing in classic::landings(&seen) {
                let plan = classic::plan_for(&seen, &landing)
                    .unwrap_or_else(|| panic!("{level}: {landing:?}"));
                for turns in [false, true] {
                    let presses = plan.steps.iter().filter(|step| {
                        matches!(step.what, Action::Key(Stroke::Tap(it) | Stroke::Press(it)) if it.turn().is_some() == turns)
                    });
                    assert!(presses.is_sorted_by(|a, b| b.at - a.at >= 66), "{level}: {landing:?}");
                }
                tucks += usize::from(landing.tuck.is_some());
            }
        }
    }
    assert!(tucks > 500, "{tucks}");
}

#[test]
fn it_tucks_under_an_overhang() {
    let seen = seen(19, &["XXX.......", "XX...XXXX.", "XX...XXXX."], Shape::O);
    let (chosen, _) = classic::choose(&seen, Effort::Steady).unwrap();
    assert_eq!(chosen.sorted_blocks(), piece([(2, 0), (2, 1), (3, 0), (3, 1)]).sorted_blocks());
}

#[test]
fn from_level_18_most_of_its_lines_are_tetrises() {
    let mut game = Script::<Tetris>::new("mode=classic level=18", 1);
    let tally =
        &game.coach_until(|game| game.position().tally.lines >= 130).game().position().tally;
    assert!(tally.lines >= 130 && tally.score > 500_000, "{}", tally.score);
}

/// Of a missed quad, a covered well, a needless burn, a missed one, and a fault that is none of these.
pub fn classic_faults() -> [Option<Message>; 5] {
    let stack = Stack::of(&seen(18, &["XXXXXXXXX."; 4], Shape::I).board.position.matrix);
    let (flat, upright) =
        (piece([(0, 4), (1, 4), (2, 4), (3, 4)]), piece([(9, 0), (9, 1), (9, 2), (9, 3)]));
    let (cover, burn) =
        (piece([(6, 4), (7, 4), (8, 4), (9, 4)]), piece([(8, 4), (9, 4), (9, 3), (9, 2)]));
    [(flat, upright), (cover, flat), (burn, flat), (flat, burn), (flat, flat.moved(1, 0))]
        .map(|(played, better)| explain::classic_fault(&stack, played, better))
}

#[test]
fn a_review_speaks_of_burns_and_the_well() {
    let [quad, cover, burn, no_burn, other] =
        classic_faults().map(|says| says.map(|it| Language::En.say(&it)));
    assert!(quad.unwrap().starts_with("The white one was a quad"));
    assert!(cover.unwrap().contains("covers the well"));
    assert!(burn.unwrap().ends_with("Rows burnt: 2"));
    assert!(no_burn.unwrap().starts_with("Time to burn"));
    assert!(other.is_none());
}
