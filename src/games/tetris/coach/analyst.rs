//! A position's best placements, its perfect clears, and the chance of one.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::clears::{self, MOST_CLEARS, Picture};
use crate::games::tetris::rules::{Matrix, Piece, Queue, Shape};
use crate::games::tetris::solver::perfect_clear::{self, MOST_ROWS, Problem};
use crate::games::tetris::solver::{Aim, Choice, NETWORK, Question, Search, Stack, State};
use crate::model::{Analyst, Budget, Random, Round};

const PLACEMENTS: usize = 3;
/// The pieces of each one's line, and those that a search looks at.
const LINE: usize = 4;
const DEPTH: usize = 6;
/// A pattern with more queues is sampled.
const MOST_QUEUES: u64 = 5040;
/// In positions: for one queue, for a round, and for a whole pattern.
const QUEUE_WORK: usize = 300_000;
const ROUND_WORK: usize = 40_000;
const ALL_WORK: usize = 20_000_000;
/// With no pattern given, all bags are tried for a clear of up to so many pieces.
const MOST_UNASKED: usize = 7;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Situation {
    pub matrix: Matrix,
    pub queue: Queue,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Idea {
    pub line: Vec<Piece>,
    pub attack: u32,
}

/// Of a perfect clear, over the queues of a pattern.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Chance {
    pub pattern: Queue,
    pub tried: u64,
    /// The numbers of the queues that have one.
    pub solved: Vec<u64>,
    /// Every queue has been searched to its end.
    pub is_exact: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Findings {
    pub best: Vec<Idea>,
    pub clears: Vec<Vec<Piece>>,
    pub chance: Option<Chance>,
}

#[derive(Default)]
pub struct TetrisAnalyst {
    search: Search,
    so_far: Findings,
    pictures: HashSet<Picture>,
    work: usize,
    has_given_up: bool,
}

/// The fewest pieces that could empty a field that holds something.
fn pieces_to_clear(stack: &Stack) -> Option<usize> {
    let filled: u32 = stack.0.iter().map(|column| column.count_ones()).sum();
    let cells = (stack.height()..=MOST_ROWS).filter(|_| filled > 0).map(|rows| rows * 10 - filled);
    cells.filter(|&cells| cells > 0 && cells % 4 == 0).map(|cells| cells as usize / 4).next()
}

impl TetrisAnalyst {
    fn choices(
        &mut self,
        state: State,
        queue: &[Shape],
        width: usize,
        budget: &Budget,
    ) -> &[Choice] {
        let queue = &queue[..queue.len().min(DEPTH)];
        self.search.run(&Question {
            network: &NETWORK,
            state,
            queue,
            aim: Aim::Attack,
            width,
            allows: &|_| true,
            has_spent: &|_| budget.expired(),
        })
    }

    fn best(&mut self, stack: Stack, pieces: &[Shape], budget: &Budget) -> Vec<Idea> {
        let Some((&spare, queue)) = pieces.split_first() else { return Vec::new() };
        let start = State { stack, spare: Some(spare), ..State::default() };
        let mut firsts = Vec::<Choice>::new();
        for &choice in self.choices(start, queue, 400, budget) {
            let is_new = firsts.iter().all(|it| {
                it.placement.piece.sorted_blocks() != choice.placement.piece.sorted_blocks()
            });
            firsts.extend((is_new && firsts.len() < PLACEMENTS).then_some(choice));
        }
        let idea = |first: Choice| {
            let (mut idea, mut state, mut next) =
                (Idea { line: Vec::new(), attack: 0 }, start, Some(first));
            while let Some(Choice { placement, .. }) = next {
                idea.attack +=
                    state.play(queue.get(idea.line.len()).copied(), placement).map_or(0, |it| it.0);
                idea.line.push(placement.piece);
                let later = queue
                    .get(idea.line.len()..)
                    .filter(|_| idea.line.len() < LINE && state.stack.height() > 0);
                next =
                    later.and_then(|later| self.choices(state, later, 60, budget).first().copied());
            }
            idea
        };
        firsts.into_iter().map(idea).collect()
    }

    fn clear(&mut self, stack: Stack, pieces: &[Shape], budget: &Budget) -> Option<Vec<Piece>> {
        let limit = self.work + QUEUE_WORK;
        let mut gives_up = || {
            self.work += 1;
            self.work > limit || self.work.is_multiple_of(256) && budget.expired()
        };
        let line = perfect_clear::find(
            &Problem { stack, pieces, may_hold: true },
            MOST_ROWS,
            &mut gives_up,
        );
        self.has_given_up |= line.is_none() && self.work > limit;
        Some(line?.into_iter().map(|it| it.piece).collect())
    }

    fn begin(&mut self, stack: Stack, queue: &Queue, budget: &Budget) {
        let pieces: Vec<_> = queue.held.into_iter().chain(queue.known()).collect();
        let unasked = pieces_to_clear(&stack)
            .filter(|&count| count <= MOST_UNASKED && pieces.len() < count)
            .map(|count| Queue::bags(count + 1));
        let pattern = Some(queue.clone()).filter(Queue::is_pattern).or(unasked);
        *self = Self { search: std::mem::take(&mut self.search), ..Self::default() };
        self.so_far = Findings {
            best: self.best(stack, &pieces, budget),
            clears: Vec::new(),
            chance: pattern.map(|pattern| Chance { pattern, ..Chance::default() }),
        };
    }

    /// Tries some more of the pattern's queues. Returns whether that was the last of it.
    fn count_on(&mut self, stack: Stack, keeps_clears: bool, budget: &Budget) -> bool {
        let Some(mut chance) = self.so_far.chance.take() else { return true };
        let (total, until) = (chance.pattern.count(), self.work + ROUND_WORK);
        while chance.tried < total.min(MOST_QUEUES) && self.work < until && !budget.expired() {
            // A prime stride spreads the first ones over the whole pattern.
            let index = if total > MOST_QUEUES {
                Random::new(chance.tried).next_u64()
            } else {
                chance.tried * 1_000_003
            } % total;
            if let Some(line) = self.clear(stack, &chance.pattern.nth(index), budget) {
                chance.solved.push(index);
                if keeps_clears
                    && self.so_far.clears.len() < MOST_CLEARS
                    && self.pictures.insert(clears::picture(stack, &line))
                {
                    self.so_far.clears.push(line);
                }
            }
            chance.tried += 1;
        }
        chance.is_exact = chance.tried == total && !self.has_given_up;
        self.so_far.chance.insert(chance).tried == total.min(MOST_QUEUES) || self.work > ALL_WORK
    }
}

impl Analyst for TetrisAnalyst {
    type Query = Situation;
    type Finding = Findings;

    fn analyse(
        &mut self,
        Situation { matrix, queue }: &Situation,
        round: u32,
        budget: &Budget,
    ) -> Round<Findings> {
        let (stack, is_known) = (Stack::of(matrix), !queue.is_pattern() && !queue.is_empty());
        let is_last = match round {
            0 => {
                self.begin(stack, queue, budget);
                false
            }
            1 if is_known => {
                let (pieces, mut work) = (queue.nth(0), 0);
                let mut gives_up = || {
                    work += 1;
                    work > 3 * QUEUE_WORK || work % 256 == 0 && budget.expired()
                };
                self.so_far.clears = self
                    .clear(stack, &pieces, budget)
                    .map_or(Vec::new(), |first| clears::all(stack, &pieces, first, &mut gives_up));
                self.has_given_up = false;
                false
            }
            _ => self.count_on(stack, !is_known, budget),
        };
        Round { finding: self.so_far.clone(), is_last }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::tetris::rules::Fill;

    fn findings(rows: &str, queue: &str) -> (Matrix, Findings) {
        let mut matrix = Matrix::default();
        for (row, signs) in matrix.rows.iter_mut().zip(rows.rsplit('/')) {
            *row = std::array::from_fn(|x| (&signs[x..=x] == "X").then_some(Fill::Garbage));
        }
        let (mut analyst, situation) = (
            TetrisAnalyst::default(),
            Situation { matrix: matrix.clone(), queue: queue.parse().unwrap() },
        );
        (
            matrix,
            (0..)
                .map(|round| analyst.analyse(&situation, round, &Budget::STEADY))
                .find(|it| it.is_last)
                .unwrap()
                .finding,
        )
    }

    const OPENER: &str = "XXXXX....X/XXXXXX...X/XXXXXXX..X/XXXXXX...X";

    /// The counts are solution-finder's.
    #[test]
    fn the_chance_of_a_perfect_clear_is_exact() {
        for (rows, queue, solved) in [
            (OPENER, "*p4", 514),
            (OPENER, "", 514),
            ("XXXXX...../XXXXXX..../XXXXXXX.../XXXXXX....", "I,*p4", 711),
            (&["XXXXXX...."; 4].join("/"), "T:*p4", 744),
        ] {
            let chance = findings(rows, queue).1.chance.unwrap();
            assert_eq!(
                (chance.solved.len(), chance.tried, chance.is_exact),
                (solved, 840, true),
                "{queue}"
            );
        }
    }

    #[test]
    fn each_clear_differs_and_fills_just_the_empty_cells_and_the_best_three_differ() {
        let (matrix, Findings { best, clears, .. }) =
            findings(&["XXXXXX...."; 4].join("/"), "IIIIO");
        let pictures: HashSet<_> =
            clears.iter().map(|line| clears::picture(Stack::of(&matrix), line)).collect();
        assert!(pictures.len() == clears.len() && clears.len() >= 2, "{clears:?}");
        for picture in pictures {
            let cells: HashSet<_> = picture.iter().flat_map(|it| it.1).collect();
            assert!(cells.len() == 16 && cells.iter().all(|block| block.x >= 6 && block.y < 4));
        }
        assert_eq!(
            best.iter()
                .map(|it| (it.line[0].sorted_blocks(), it.line.len()))
                .collect::<HashSet<_>>()
                .len(),
            PLACEMENTS
        );
    }
}
