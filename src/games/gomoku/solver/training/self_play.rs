//! One game of the engine against itself, labelled for training.

use crate::games::gomoku::rules::Rule;
use crate::games::gomoku::solver::network::chance_of;
use crate::games::gomoku::solver::point::Point;
use crate::games::gomoku::solver::search::Search;
use crate::games::gomoku::solver::table::Table;
use crate::games::gomoku::solver::tactics::Situation;
use crate::games::gomoku::solver::{Board, Networks, even_opening};
use crate::model::{Budget, Extent, Random};

/// Past this a game is mostly a draw, and teaches little.
const LONGEST: usize = 110;
/// One move in so many is a second-rate one, since the search mostly judges what follows those.
const STRAY_ONE_IN: usize = 16;
/// How much a position's label takes from the next one's, rather than from its own search.
const HINDSIGHT: f32 = 0.6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Setting {
    pub rule: Rule,
    pub side: u8,
}

impl Setting {
    pub const ALL: [Self; 5] = [
        Self { rule: Rule::Freestyle, side: 15 },
        Self { rule: Rule::Renju, side: 15 },
        Self { rule: Rule::Standard, side: 15 },
        Self { rule: Rule::Freestyle, side: 20 },
        Self { rule: Rule::Caro, side: 15 },
    ];

    /// Each comes round about as often as it is played.
    pub fn in_turn(number: u64) -> Self {
        const ORDER: [usize; 16] = [0, 1, 2, 0, 3, 1, 0, 2, 4, 0, 1, 3, 0, 2, 1, 0];
        Self::ALL[ORDER[(number % 16) as usize]]
    }

    pub fn board(self, networks: &Networks) -> Board {
        Board::new(self.rule, Extent::new(self.side, self.side), networks)
    }
}

pub struct Game {
    pub setting: Setting,
    pub turns: Vec<Turn>,
}

pub struct Turn {
    pub played: Point,
    pub label: Option<Label>,
}

#[derive(Clone, Copy)]
pub struct Label {
    /// `None` where every move loses.
    pub best: Option<Point>,
    pub chance: f32,
}

pub fn game(networks: &Networks, nodes: u64, seed: u64) -> Game {
    let (mut random, mut table) = (Random::new(seed), Table::default());
    let setting = Setting::in_turn(seed);
    let mut board = setting.board(networks);
    let stones = 2 + random.below(7);
    let opening = even_opening(&mut board, stones, &mut random, &Budget::STEADY);
    let mut turns: Vec<_> =
        opening.into_iter().map(|played| Turn { played, label: None }).collect();
    while turns.len() < LONGEST {
        let situation = board.situation();
        if let Situation::Wins { .. } = situation {
            break;
        }
        table.prepare(32 * nodes as usize);
        let mut search = Search::new(&mut board, &mut table, &Budget::STEADY);
        let is_forced = situation == Situation::FacesFour;
        search.most_nodes = nodes;
        let Some(finding) = search.run(is_forced) else { break };
        let label = Label {
            best: (!finding.is_lost()).then_some(finding.best),
            chance: chance_of(finding.score),
        };
        let mut played = finding.best;
        if random.below(STRAY_ONE_IN) == 0 {
            let moves = board.ranked(situation);
            played = random.pick(&moves[..moves.len().min(10)]).point();
        }
        turns.push(Turn { played, label: (!is_forced).then_some(label) });
        board.play(played);
    }
    add_hindsight(&mut turns);
    Game { setting, turns }
}

fn add_hindsight(turns: &mut [Turn]) {
    let mut later = None::<f32>;
    for Turn { played, label } in turns.iter_mut().rev() {
        later = later.map(|chance| 1.0 - chance);
        if let Some(Label { best, chance }) = label {
            let is_proved = *chance > 0.9999;
            if let Some(later) = later.filter(|_| *best == Some(*played) && !is_proved) {
                *chance += HINDSIGHT * (later - *chance);
            }
            later = Some(*chance);
        }
    }
}
