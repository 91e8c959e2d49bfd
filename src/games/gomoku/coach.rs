//! The Gomoku coach: scores each point by the lines of five through it, and searches runs of fours.

use serde::Serialize;

use super::rules::{Action, Gomoku, Line, Position, Rule, Stone, Stones};
use super::setup::TOP_LEVEL;
use crate::engine::Millis;
use crate::engine::coach::{Budget, Coach, Mark, NoAdvice, Plan, Review, Tone};
use crate::engine::grid::Cell;
use crate::engine::replay::Replay;
use crate::engine::rules::{Rules, Side};
use crate::text::{Message, Text};

const PAUSE: Millis = 350;
/// The fours that one search may try, and the most in a row.
const SEARCH_NODES: u32 = 300;
const MOST_FOURS: u32 = 8;

#[derive(Serialize)]
pub struct Advice {
    pub best: Cell,
    /// Plies until the side to move wins, if that is proven.
    pub win_in: Option<usize>,
    pub line: Vec<Cell>,
}

#[derive(Default)]
pub struct GomokuCoach;

/// What a stone on an empty point would make.
#[derive(Clone, Copy, Default)]
struct Prospect {
    five: bool,
    /// Up to two points that would then complete a five.
    completions: [Option<Cell>; 2],
    open_threes: u32,
    promise: u32,
}

impl Prospect {
    fn is_four(self) -> bool {
        self.completions[0].is_some()
    }

    /// Two ways to five cannot both be stopped.
    fn is_unstoppable(self) -> bool {
        self.completions[1].is_some()
    }

    fn worth(self) -> u32 {
        let threat = match self {
            Self { five: true, .. } => 10_000_000,
            _ if self.is_unstoppable() => 100_000,
            _ if self.is_four() && self.open_threes > 0 => 20_000,
            Self { open_threes: 2.., .. } => 4000,
            _ => 0,
        };
        threat + self.promise
    }
}

struct Board {
    rule: Rule,
    stones: Stones,
    nodes: u32,
}

impl Board {
    fn of(position: &Position) -> Self {
        Self { rule: position.rule, stones: position.stones.clone(), nodes: 0 }
    }

    fn allows(&self, cell: Cell, stone: Stone) -> bool {
        self.rule.foul(&self.stones, cell, stone).is_none()
    }

    fn empty_points(&self) -> Vec<Cell> {
        self.stones.cells_where(Option::is_none).collect()
    }

    fn prospect(&self, cell: Cell, stone: Stone) -> Prospect {
        let mut prospect = Prospect::default();
        for line in Line::all(self.rule, &self.stones, cell, stone) {
            prospect.five |= line.wins();
            for point in line.completions() {
                prospect.completions[usize::from(prospect.is_four())] = Some(point);
            }
            // The nine points that a five through the middle can use.
            let (own, empty) = (line.own >> 1, line.empty >> 1);
            for five in
                (0..5).map(|start| 0b11111 << start).filter(|five| (own | empty) & five == *five)
            {
                prospect.promise += [0, 1, 8, 50, 120, 0][(own & five).count_ones() as usize];
            }
            // Three stones in four points that have an empty point at each end.
            let open = |start: u32| {
                let (inner, ends) = (0b011110 << start, 0b100001 << start);
                empty & ends == ends
                    && (own | empty) & inner == inner
                    && (own & inner).count_ones() == 3
            };
            prospect.open_threes += u32::from((0..4).any(open));
        }
        prospect
    }

    /// A win for `stone`, to move, in which every move but the last makes a four.
    fn win_by_fours(&mut self, stone: Stone, budget: &Budget) -> Option<Vec<Cell>> {
        self.nodes = SEARCH_NODES;
        // In caro a four has a second defence, at its far end, so fours prove nothing.
        (0..=if self.rule == Rule::Caro { 0 } else { MOST_FOURS })
            .find_map(|fours| self.fours(stone, fours, budget))
    }

    fn fours(&mut self, stone: Stone, fours: u32, budget: &Budget) -> Option<Vec<Cell>> {
        let extent = self.stones.extent();
        let touches = |cell: Cell| extent.around(cell).any(|near| self.stones[near].is_some());
        let near = |cell: Cell| touches(cell) || extent.around(cell).any(touches);
        let points: Vec<Cell> =
            self.empty_points().into_iter().filter(|&cell| near(cell)).collect();
        let prospects: Vec<_> =
            points.iter().map(|&cell| (cell, self.prospect(cell, stone))).collect();
        if let Some(&(cell, _)) = prospects.iter().find(|(_, prospect)| prospect.five) {
            return Some(vec![cell]);
        }
        let blocks: Vec<Cell> =
            points.into_iter().filter(|&cell| self.prospect(cell, stone.other()).five).collect();
        for (cell, prospect) in prospects
            .into_iter()
            .filter(|(cell, _)| fours > 0 && blocks.iter().all(|block| block == cell))
        {
            let Some(reply) = prospect.completions[0].filter(|_| self.allows(cell, stone)) else {
                continue;
            };
            self.nodes = self.nodes.checked_sub(1).filter(|_| !budget.expired())?;
            self.stones[cell] = Some(stone);
            let can_reply = self.allows(reply, stone.other());
            self.stones[reply] = Some(stone.other());
            let rest = can_reply.then(|| self.fours(stone, fours - 1, budget)).flatten();
            (self.stones[cell], self.stones[reply]) = (None, None);
            if let Some(rest) = rest {
                return Some([vec![cell, reply], rest].concat());
            }
        }
        None
    }

    /// Whether the other side would have a win by fours after `stone` plays at `cell`.
    fn loses(&mut self, cell: Cell, stone: Stone, budget: &Budget) -> bool {
        self.stones[cell] = Some(stone);
        let lost = self.win_by_fours(stone.other(), budget).is_some();
        self.stones[cell] = None;
        lost
    }
}

impl Coach<Gomoku> for GomokuCoach {
    type Advice = Advice;

    fn advise(&mut self, position: &Position, budget: &Budget) -> Result<Advice, NoAdvice> {
        let (mut board, stone) = (Board::of(position), position.to_move);
        let mut points = board.empty_points();
        points.retain(|&cell| board.allows(cell, stone));
        let centre = position.stones.extent().centre();
        position.luck.clone().shuffle(&mut points);
        if position.level > 0 {
            // An own threat comes first, so it outweighs the same threat of the other side.
            let worth = |cell| {
                3 * board.prospect(cell, stone).worth()
                    + 2 * board.prospect(cell, stone.other()).worth()
            };
            let off_centre = |cell: Cell| cell.x.abs_diff(centre.x).max(cell.y.abs_diff(centre.y));
            points.sort_by_cached_key(|&cell| (std::cmp::Reverse(worth(cell)), off_centre(cell)));
        }
        let mut best = *points.first().ok_or(NoAdvice::GameOver)?;
        if position.level >= TOP_LEVEL {
            if let Some(line) = board.win_by_fours(stone, budget) {
                return Ok(Advice { best: line[0], win_in: Some(line.len()), line });
            }
            best = points
                .into_iter()
                .take(12)
                .find(|&cell| !board.loses(cell, stone, budget))
                .unwrap_or(best);
        }
        Ok(Advice { best, win_in: None, line: vec![best] })
    }

    fn plan(&mut self, position: &Position, budget: &Budget) -> Result<Plan<Action>, NoAdvice> {
        Ok(Plan::paced(PAUSE, [Action::Place(self.advise(position, budget)?.best)]))
    }

    fn review(&mut self, replay: &Replay<Gomoku>, budget: &Budget) -> Review {
        let mut marks = Vec::new();
        let walked = replay.walk(|index, game| {
            let (action, position) = (replay.actions[index], game.sight(Side::Player));
            let Action::Place(cell) = action.what else { return };
            if game.turn(Side::Player).is_none() || budget.expired() {
                return;
            }
            let Ok(advice) = self.advise(&position, budget) else { return };
            let (mut board, stone) = (Board::of(&position), position.to_move);
            let played = board.prospect(cell, stone);
            let says = match advice.win_in {
                Some(plies) if !played.five && (plies == 1 || !played.is_four()) => {
                    Message::new(Text("gomoku.missed-win"), &[&plies.div_ceil(2)])
                }
                None if board.loses(cell, stone, budget)
                    && !board.loses(advice.best, stone, budget) =>
                {
                    Text("gomoku.losing-move").into()
                }
                _ => return,
            };
            marks.push(Mark {
                at: action.at,
                actions: index,
                tone: Tone::Mistake,
                says,
                cells: vec![advice.best],
            });
        });
        debug_assert!(walked.is_ok());
        Review { marks }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Random, Timed};
    use crate::games::gomoku::rules::tests::played;

    fn answer(moves: &str, level: u8, seed: u64) -> String {
        let position =
            Position { level, luck: Random::new(seed), ..played("", moves).sight(Side::Player) };
        let best = GomokuCoach.advise(&position, &Budget::STEADY).unwrap().best;
        format!("{}{}", char::from(b'a' + best.x), 15 - best.y)
    }

    #[test]
    fn it_takes_wins_and_blocks_fours_and_threes() {
        let cases: [(&str, &[&str]); 6] = [
            ("h8a1i8a2j8a3k8a4c15", &["a5"]),
            ("h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10", &["e7"]),
            ("c8a1d8a3e8a5g8a7h8", &["f8"]),
            ("h8a1i8a3j8", &["g8", "k8"]),
            ("h8a1i9a3k11", &["g7", "j10", "l12"]),
            ("h8c3i8c4a15c5j8", &["c2", "c6"]),
        ];
        for (moves, right) in cases {
            for (level, seed) in [(1, 0), (1, 1), (2, 2)] {
                let answer = answer(moves, level, seed);
                assert!(right.contains(&answer.as_str()), "{moves} at level {level}: {answer}");
            }
        }
    }

    #[test]
    fn it_plays_by_the_rule_in_force() {
        let best = |setup: &str, moves: &str| {
            let game = played(setup, moves);
            let best = GomokuCoach.advise(&game.sight(Side::Player), &Budget::STEADY).unwrap().best;
            assert!(game.stones[best].is_none() && !game.forbidden.contains(&best));
            best
        };
        assert_eq!(
            best("rule=standard", "c8a1d8a2e8a3g8a4h8o15"),
            Cell::new(0, 10),
            "six wins nothing"
        );
        assert_ne!(
            best("rule=renju", "h8g6f6g5f7g4h7g3g2a1"),
            Cell::new(6, 8),
            "the only block is a foul"
        );
    }

    #[test]
    fn level_0_plays_any_empty_point() {
        let answers: std::collections::BTreeSet<_> =
            (0..3000).map(|seed| answer("h8", 0, seed)).collect();
        assert!(answers.len() == 224 && !answers.contains("h8"));
    }

    #[test]
    fn every_announced_win_is_forced() {
        let mut wins = 0;
        for seed in 0..12 {
            let mut game = Gomoku::new(&Default::default(), seed);
            while let Some(side) =
                [Side::Player, Side::Opponent].into_iter().find(|&side| game.turn(side).is_some())
            {
                let advice = GomokuCoach.advise(&game.sight(side), &Budget::STEADY).unwrap();
                if advice.win_in.is_some() {
                    let (mut trial, attacker) = (game.clone(), game.to_move());
                    for cell in &advice.line {
                        if trial.to_move() != attacker {
                            let board = Board::of(&trial.sight(Side::Player));
                            assert!(board.prospect(*cell, attacker).five, "the reply is forced");
                            assert!(
                                board
                                    .empty_points()
                                    .into_iter()
                                    .all(|at| !board.prospect(at, attacker.other()).five)
                            );
                        }
                        trial.apply(&Action::Place(*cell), &mut Vec::new()).unwrap();
                    }
                    assert_eq!(trial.winner(), Some(attacker));
                    wins += 1;
                }
                game.apply(&Action::Place(advice.best), &mut Vec::new()).unwrap();
            }
        }
        assert!(wins > 10);
    }

    #[test]
    fn the_review_marks_a_missed_win_and_a_losing_move() {
        let marks = |moves: &str| {
            let actions = played("", moves)
                .moves
                .into_iter()
                .map(|cell| Timed { at: 0, what: Action::Place(cell) })
                .collect();
            let review = GomokuCoach
                .review(&Replay { actions, ..Replay::new(Default::default(), 0) }, &Budget::STEADY);
            review
                .marks
                .into_iter()
                .map(|mark| (mark.actions, mark.says.text.0))
                .collect::<Vec<_>>()
        };
        assert_eq!(marks("h8a1i8a3j8a5o15"), [(6, "gomoku.missed-win")]);
        assert_eq!(marks("a1h8a3i8a5j8o15"), [(6, "gomoku.losing-move")]);
    }
}
