//! Puzzles from the coach's games: the last few pieces before a perfect clear, a T-spin or the end of a dig.

use super::aim::{Field, Outcome};
use super::{TetrisGoal, diagram, in_hand, left, lock_of};
use crate::games::tetris::coach::{TetrisCoach, plan_for};
use crate::games::tetris::rules::{Action, Lock, Mode, Position, Spin, Tetris, TetrisSetup};
use crate::games::tetris::solver::perfect_clear::{self, Problem};
use crate::games::tetris::solver::{Stack, placements};
use crate::model::{
    Budget, Coach, Effort, Goal, Plan, Puzzle, PuzzleGenerator, Rules, Side, Strength,
};

const PIECES_A_GAME: usize = 60;
const TALLEST: usize = 9;

pub const GENERATOR: PuzzleGenerator = PuzzleGenerator {
    quotas: &[("perfect-clear", 130), ("t-spin", 110), ("dig", 80)],
    candidates,
    likeness: |task| {
        let mut lines = task.lines();
        let queue = lines.next().unwrap_or_default().replace(['[', ']'], "");
        let rows: Vec<String> = lines.map(|row| row.replace(char::is_alphabetic, "#")).collect();
        let twin = |letter| "LJSZ".find(letter).map_or(letter, |at| char::from(b"JLZS"[at]));
        let mirrored =
            rows.iter().flat_map(|row| row.chars().rev()).chain(queue.chars().map(twin)).collect();
        (rows.concat() + &queue).min(mirrored)
    },
};

/// Presses the keys of `plan`.
pub fn play(game: &mut Tetris, plan: Plan<Action>) -> Option<Lock> {
    let (start, mut events) = (game.progress().now, Vec::new());
    for step in plan.steps {
        game.advance(start + step.at, &mut events);
        game.apply(Side::First, &step.what, &mut events).ok()?;
    }
    events.iter().find_map(|event| lock_of(&event.what))
}

fn candidates(seed: u64, wanted: &[&str]) -> Vec<Puzzle> {
    let (theme, round) = (wanted[seed as usize % wanted.len()], seed as usize / wanted.len());
    let setup = TetrisSetup {
        dig_rows: 4,
        ..TetrisSetup::of(if theme == "dig" { Mode::Dig } else { Mode::Practice })
    };
    let (mut game, mut coach, mut earlier) =
        (Tetris::new(&setup, seed), TetrisCoach::default(), Vec::new());
    let mut dealer = Position::new(seed, 0);
    let problem = Problem {
        stack: Stack::default(),
        pieces: &[(); 11].map(|()| dealer.next_shape()),
        may_hold: true,
    };
    let clear = (theme == "perfect-clear")
        .then(|| perfect_clear::find(&problem, 4, &mut || false))
        .flatten();
    let mut found = Vec::new();
    while game.ending().is_none() && earlier.len() < clear.as_ref().map_or(PIECES_A_GAME, Vec::len)
    {
        let seen = game.observe(Side::First);
        let plan = match &clear {
            Some(line) => plan_for(&seen, line[earlier.len()]),
            None => coach
                .plan(&seen, Strength::BEST, &Budget { effort: Effort::Light, ..Budget::STEADY })
                .ok(),
        };
        earlier.push(game.position().clone());
        let Some(Lock { clear, .. }) = plan.and_then(|plan| play(&mut game, plan)) else { break };
        let (goal, lengths) = match theme {
            "perfect-clear" if clear.perfect => (theme.into(), &[2, 3, 3, 4, 4, 5][..]),
            "t-spin" if clear.spin == Spin::Full && clear.lines > 1 => {
                (format!("spin {}", clear.lines), &[1, 2, 2, 2, 3, 3, 3][..])
            }
            "dig" if game.position().rows_to_dig() == 0 => (theme.into(), &[2, 3, 3][..]),
            _ => continue,
        };
        let length = lengths[round % lengths.len()];
        let start = earlier.len().checked_sub(length).map(|index| &earlier[index]);
        found.extend(start.and_then(|start| {
            (length..=length + 1).find_map(|pieces| puzzle(start, theme, &goal, pieces, length))
        }));
    }
    found
}

/// If the first `pieces` reach the goal, and no fewer than `length` of them do.
fn puzzle(
    start: &Position,
    theme: &str,
    goal: &str,
    pieces: usize,
    length: usize,
) -> Option<Puzzle> {
    let puzzle = Puzzle::new(
        theme,
        0,
        goal,
        diagram::write(&start.matrix, None, &in_hand(start, pieces), &[]),
    );
    let (replay, goal) = TetrisGoal::read(&puzzle.task).filter(|_| {
        start.matrix.height() <= TALLEST && (theme != "dig" || start.matrix.garbage_rows() > 1)
    })?;
    let game = replay.end()?;
    let line = goal.line(&game, &Budget::STEADY).filter(|line| line.len() == length)?;
    let TetrisGoal::Reach { aim, .. } = goal else { return None };
    let (field, mut later) = (Field::of(game.position()), left(game.position(), pieces));
    let first = later.remove(0);
    let works = |&placement: &_| match aim.step(field, placement, &later) {
        Outcome::Going(after) => aim.solve(after, &later, true, &Budget::STEADY).is_some(),
        outcome => matches!(outcome, Outcome::Done),
    };
    // With no answer for the first piece, it takes a hold.
    let answers = placements(&Stack::of(&start.matrix), first).into_iter().filter(works).count();
    let (mut matrix, mut tucks) = (start.matrix.clone(), 0);
    for it in &line {
        tucks += usize::from(matrix.dropped(it.piece.moved(0, 18 - it.piece.centre.y)) != it.piece);
        matrix.put(it.piece);
        matrix.clear_rows();
    }
    let rating = 150
        + 290 * length
        + 110 * tucks
        + [300, 200, 100, 50, 0][answers.min(4)]
        + 12 * start.matrix.height();
    Some(Puzzle { rating: rating as u16, ..puzzle })
}
