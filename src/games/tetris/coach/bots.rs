//! How well each bot of Versus plays, and how the gentler ones go wrong.

use crate::games::tetris::rules::{
    BOT_LEVELS, Mode, Observation, Position, Spin, Turn, USUAL_BEST,
};
use crate::games::tetris::solver::{Placement, WIDEST};
use crate::model::{Effort, Millis, Random, Side, Strength};

#[derive(Clone, Copy)]
pub struct Skill {
    /// The pieces looked at, and the positions kept after each.
    pub depth: usize,
    pub width: usize,
    /// For each piece.
    pace: Millis,
    /// Of 100 pieces, on a low stack.
    slips: usize,
}

const fn bot(depth: usize, width: usize, pace: Millis, slips: usize) -> Skill {
    Skill { depth, width, pace, slips }
}

const BOTS: [Skill; BOT_LEVELS.len()] = [
    bot(1, 1, 2600, 24),
    bot(1, 1, 2600, 0),
    bot(1, 1, 1500, 3),
    bot(1, 1, 1500, 0),
    bot(2, 8, 1000, 3),
    bot(2, 8, 950, 0),
    bot(3, 16, 680, 2),
    bot(4, 30, 600, 0),
    bot(5, 80, 450, 0),
    bot(6, 200, 340, 0),
    bot(6, 200, 250, 0),
    bot(6, 300, 180, 0),
];

/// Both sides get the same pieces, so two that thought alike would mirror each other for ever.
/// The first side plays so many pieces otherwise.
const OWN_OPENING: u32 = 3;

fn of(strength: Strength) -> Skill {
    BOTS.get(usize::from(strength.0.max(1)) - 1)
        .copied()
        .unwrap_or(BOTS[usize::from(USUAL_BEST.0) - 1])
}

pub fn pace(observation: &Observation) -> Millis {
    of(observation.setup.bot()).pace
}

pub fn skill(strength: Strength, effort: Effort) -> Skill {
    let best = of(strength);
    match effort {
        Effort::Light => Skill { depth: best.depth.min(4), width: best.width.min(8), ..best },
        Effort::Timed(time) if best.depth == 6 => {
            Skill { width: (time.saturating_mul(60) as usize).clamp(1, WIDEST), ..best }
        }
        _ => best,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// It does not see its best few placements.
    Overlooks(usize),
    /// One tap too many or too few.
    Misdrops(i8),
    Misturns(Turn),
}

impl Slip {
    /// It follows from the position alone, so that a saved game goes on alike.
    pub fn of(observation: &Observation, strength: Strength) -> Option<Self> {
        let Position { tally, matrix, queue, .. } = &observation.board.position;
        if !observation.setup.is(Mode::Versus) {
            return None;
        } else if observation.side == Side::First && tally.pieces < OWN_OPENING {
            return Some(Self::Overlooks(1));
        }
        let mut random = Random::new(
            queue.iter().fold(tally.score << 16 ^ u64::from(tally.pieces), |sum, &shape| {
                sum.rotate_left(7) ^ shape as u64
            }),
        );
        // A high stack makes it nervous.
        let slips = of(strength).slips * (2 + usize::from(matrix.height() > 12)) / 2;
        let kinds = [
            Self::Overlooks(2),
            Self::Overlooks(5),
            Self::Misdrops(-1),
            Self::Misdrops(1),
            Self::Misturns(Turn::Clockwise),
            Self::Misturns(Turn::Counter),
        ];
        (random.below(100) < slips).then(|| random.pick(&kinds))
    }

    /// Where the piece lands instead, if the keys have gone wrong and it has room for that.
    pub fn spoil(
        self,
        position: &Position,
        Placement { mut piece, .. }: Placement,
    ) -> Option<Placement> {
        piece.centre.y = piece.centre.y.max(position.matrix.height() as i8 + 2).min(20);
        let piece = match self {
            Self::Overlooks(_) => None,
            Self::Misdrops(dx) => position.matrix.moved(piece, dx, 0),
            Self::Misturns(turn) => position.matrix.turned(piece, turn).map(|it| it.0),
        };
        Some(Placement { piece: position.matrix.dropped(piece?), spin: Spin::None })
    }
}
