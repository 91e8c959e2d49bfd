//! Games between two networks, which show which is stronger and whether their chances are true.

use super::self_play::Setting;
use crate::games::gomoku::solver::profile::Threat;
use crate::games::gomoku::solver::{Networks, Purpose, Searcher, even_opening};
use crate::model::{Budget, Random};

pub struct Outcome {
    /// The first player's: 0, a half or 1.
    pub score: f32,
    /// The chances that each player gave itself, short of a proof.
    pub chances: [Vec<f32>; 2],
}

/// Games `2n` and `2n + 1` have the same opening, with the colours exchanged.
pub fn game(players: [&Networks; 2], nodes: u64, number: u64) -> Outcome {
    let (setting, mut random) = (Setting::in_turn(number / 2), Random::new(number / 2));
    let (mut boards, mut searchers) =
        (players.map(|it| setting.board(it)), [(); 2].map(|()| Searcher::default()));
    for point in even_opening(&mut boards[1], 3 + random.below(4), &mut random, &Budget::STEADY) {
        boards[0].play(point);
    }
    let (mut mover, mut chances) = (number as usize % 2, [Vec::new(), Vec::new()]);
    while let Some(result) =
        searchers[mover].think(&mut boards[mover], Purpose::Move, nodes, &Budget::STEADY)
    {
        let (finding, board) = (result.finding, &boards[mover]);
        if board.spot(finding.best).threat(board.to_move) == Threat::Five {
            return Outcome { score: (1 - mover) as f32, chances };
        } else if finding.depth > 1 && finding.win_in().or(finding.lost_in()).is_none() {
            chances[mover].push(finding.chance());
        }
        boards.iter_mut().for_each(|board| board.play(finding.best));
        mover = 1 - mover;
    }
    Outcome { score: 0.5, chances }
}
