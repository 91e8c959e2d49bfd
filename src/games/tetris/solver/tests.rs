use std::collections::{BTreeSet, HashSet};

use serde_json::{Value, json};

use super::reach::perft;
use super::*;
use crate::cpu::{ALLOWED, Vectors};
use crate::games::tetris::rules::tests::matrix;
use crate::games::tetris::rules::{Bag, Block, Fill, Matrix, Piece, Shape, Spin, Turn};
use crate::model::Random;
use crate::testing::shared_lines;

type Rest = ([Block; 4], u8);

fn found(matrix: &Matrix, shape: Shape) -> Vec<Rest> {
    let mut rests: Vec<_> = placements(&Stack::of(matrix), shape)
        .iter()
        .map(|each| (each.piece.sorted_blocks(), each.spin as u8))
        .collect();
    rests.sort();
    rests
}

/// By the rules themselves, one position at a time.
fn walked(matrix: &Matrix, shape: Shape) -> Vec<Rest> {
    let mut open =
        Vec::from_iter(matrix.moved(Piece::spawned(shape), 0, -1).map(|piece| (piece, Spin::None)));
    let (mut seen, mut rests) = (HashSet::new(), BTreeSet::new());
    while let Some((piece, spin)) = open.pop() {
        if seen.insert((piece, spin)) {
            rests.extend(
                (matrix.dropped(piece) == piece).then(|| (piece.sorted_blocks(), 2 - spin as u8)),
            );
            let steps = [(-1, 0), (1, 0), (0, -1)]
                .map(|(dx, dy)| Some((matrix.moved(piece, dx, dy)?, Spin::None)));
            open.extend(
                steps
                    .into_iter()
                    .chain([Turn::Clockwise, Turn::Counter].map(|turn| matrix.turned(piece, turn)))
                    .flatten(),
            );
        }
    }
    let mut rests: Vec<_> = rests.into_iter().map(|(cells, spin)| (cells, 2 - spin)).collect();
    rests.dedup_by_key(|rest| rest.0);
    rests
}

#[test]
fn the_generators_of_every_processor_find_what_the_rules_allow() {
    let mut random = Random::new(1);
    for _ in 0..400 {
        let (mut matrix, height, density) =
            (Matrix::default(), random.below(23), 1 + random.below(5));
        matrix.rows[..height]
            .as_flattened_mut()
            .fill_with(|| (random.below(10) < density).then_some(Fill::Garbage));
        for shape in Shape::ALL {
            let walked = walked(&matrix, shape);
            for vectors in [Vectors::Portable, Vectors::Avx2] {
                ALLOWED.set(vectors);
                assert_eq!(found(&matrix, shape), walked, "{shape} at height {height}");
            }
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn placements_and_spins_equal_the_reference() {
    let cases = shared_lines::<Value>("tetris/placements.jsonl");
    assert_eq!(cases.len(), 81);
    for case in cases {
        let matrix = matrix(&serde_json::from_value::<Vec<String>>(case["field"].clone()).unwrap());
        for shape in Shape::ALL {
            let cells: Vec<_> = found(&matrix, shape).iter().map(|rest| rest.0).collect();
            assert_eq!(json!(cells), case["placements"][shape.to_string()]);
        }
        for (cells, spin) in
            found(&matrix, Shape::T).into_iter().filter(|_| case["t_spins"].is_array())
        {
            let listed = case["t_spins"]
                .as_array()
                .unwrap()
                .iter()
                .filter(|each| each["cells"] == json!(cells));
            assert_eq!(
                listed.map(|each| if each["spin"] == "full" { 2 } else { 1 }).max().unwrap_or(0),
                spin
            );
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn perft_equals_the_reference_but_for_the_longest_which_the_benchmark_checks() {
    let cases = shared_lines::<Value>("tetris/perft.jsonl");
    assert_eq!(cases.len(), 16);
    for case in &cases[..15] {
        let queue: Vec<_> =
            case["queue"].as_str().unwrap().chars().filter_map(Shape::of_letter).collect();
        assert_eq!(perft(&Stack::default(), &queue), case["nodes"], "{case}");
    }
}

fn clears(field: &[&str], queue: &str, rows: u32) -> bool {
    let (mut stack, pieces) =
        (Stack::of(&matrix(field)), Vec::from_iter(queue.chars().filter_map(Shape::of_letter)));
    let problem = perfect_clear::Problem { stack, pieces: &pieces, may_hold: true };
    let Some(line) = perfect_clear::find(&problem, rows, &mut || false) else { return false };
    let mut in_hand = vec![pieces[0]];
    for (index, placement) in line.into_iter().enumerate() {
        in_hand.extend(pieces.get(index + 1));
        in_hand.remove(in_hand.iter().position(|&shape| shape == placement.piece.shape).unwrap());
        assert!(placements(&stack, placement.piece.shape).contains(&placement));
        stack.lock(placement.piece);
    }
    assert_eq!(stack.height(), 0);
    true
}

/// The counts are those of knewjade/solution-finder.
#[test]
fn perfect_clears_are_found_for_as_many_queues_as_the_published_counts() {
    let draws = (0..7_usize.pow(4))
        .map(|n| [1, 7, 49, 343].map(|place| Shape::ALL[n / place % 7].to_string()));
    let draws: Vec<_> = draws
        .filter(|draw| BTreeSet::from_iter(draw).len() == 4)
        .map(|draw| draw.concat())
        .collect();
    for (field, first, count) in [
        (["XXXXX....X", "XXXXXX...X", "XXXXXXX..X", "XXXXXX...X"], "", 514),
        (["XXXXX.....", "XXXXXX....", "XXXXXXX...", "XXXXXX...."], "I", 711),
        (["XXXXXX...."; 4], "T", 744),
    ] {
        assert_eq!(
            draws.iter().filter(|draw| clears(&field, &format!("{first}{draw}"), 4)).count(),
            count
        );
    }
    assert!(clears(&[], "TIOLJSZTIOL", 4) && clears(&[], "OOOOO", 2) && !clears(&[], "SSSSS", 2));
}

#[test]
#[ignore = "needs ../shared"]
fn perfect_clears_equal_the_reference() {
    let cases: Vec<Value> = shared_lines("tetris/pc.jsonl");
    assert_eq!(cases.len(), 200);
    for case in cases {
        let field: Vec<_> =
            case["field"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
        let found = clears(
            &field,
            case["queue"].as_str().unwrap(),
            case["height"].as_u64().unwrap() as u32,
        );
        assert_eq!(found, case["solvable"], "{case}");
    }
}

#[test]
fn setups_for_pieces_not_yet_in_sight_end_in_perfect_clears() {
    let is_cleared = |&seed: &u64| {
        let (mut random, mut bag, mut pieces) = (Random::new(seed), Bag::default(), Vec::new());
        let mut state = State::default();
        (0..10).any(|_| {
            while pieces.len() < 7 {
                pieces.push(bag.draw(&mut random));
            }
            let problem =
                perfect_clear::Problem { stack: state.stack, pieces: &pieces, may_hold: true };
            let certain = perfect_clear::find(&problem, 4, &mut || false).map(|line| line[0]);
            let likely = || Some(clear_setup::best_gamble(&problem, bag, &|| false)?.first);
            certain.or_else(likely).is_some_and(|placement| {
                state.spare = Some(pieces.remove(0));
                state.play(Some(pieces[0]), placement);
                pieces[0] = state.spare.unwrap();
                state.stack.height() == 0
            })
        })
    };
    assert!((0..20).filter(is_cleared).count() >= 18);
    for field in [&["XXX......."][..], &["XXXX......"; 5]] {
        let stack = Stack::of(&matrix(field));
        let problem = perfect_clear::Problem { stack, pieces: &Shape::ALL, may_hold: true };
        assert!(clear_setup::best_gamble(&problem, Bag::default(), &|| false).is_none());
    }
}
