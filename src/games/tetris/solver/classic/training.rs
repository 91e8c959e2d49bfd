//! Makes the network's weights from nothing, by its own play: the worth of each position is pulled
//! towards the mean of the best that each of the seven pieces can make of it.

use super::field::{Field, Speed};
use super::search::Search;
use super::{Network, landings};
use crate::games::tetris::rules::Shape;
use crate::games::tetris::rules::classic::spawned;
use crate::model::Random;

const SPEEDS: [Speed; 5] =
    [Speed::Level18, Speed::Level18, Speed::Level19, Speed::Level19, Speed::Level29];
/// Games are played side by side, so that one lesson is unlike the next.
const GAMES: usize = 20 * SPEEDS.len();
const FIRST_RATE: f32 = 0.005;
/// One piece in so many is placed badly, so that a person's stacks are learnt too.
const SLIPS: usize = 200;

/// Of the games at level 18.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub lines: u64,
    pub tetrises: u64,
    pub top_outs: u64,
}

/// `report` is called twenty times, with what happened since the last.
pub fn train(pieces: usize, mut report: impl FnMut(&Network, Progress)) {
    let mut random = Random::new(1);
    let (mut network, mut progress) = (Network::untrained(&mut random), Progress::default());
    let mut fields: [Field; GAMES] = std::array::from_fn(|game| Field {
        speed: SPEEDS[game % SPEEDS.len()],
        ..Field::default()
    });
    for piece in 1..=pieces {
        let (field, done) = (&mut fields[piece % GAMES], piece as f32 / pieces as f32);
        // If it feared a top out from the start, it would burn every line and never find the tetris.
        let search =
            Search { network: &network, widths: &[], caution: (0.1 + 2.5 * done).min(1.0) };
        let answers = Shape::ALL.map(|shape| search.best(field, shape));
        let worths =
            answers.map(|best| best.map_or(search.top_out(field.speed), |best| best.score));
        let mut played = random.pick(&answers);
        if let Some(best) = played.filter(|_| random.below(SLIPS) == 0) {
            let ways = landings(&field.stack, spawned(best.piece.shape), field.speed.gravity());
            played = search.rank(field, (0..4).map(|_| random.pick(&ways).piece), None).pop();
        }
        let rate = FIRST_RATE * (0.01 + (1.0 - done) * (1.0 - done));
        network.correct(field, worths.iter().sum::<f32>() / 7.0, rate, f32::MAX);

        if field.speed == Speed::Level18 {
            let lines = played.map_or(0, |it| it.lines);
            progress.lines += u64::from(lines);
            progress.tetrises += u64::from(lines == 4);
            progress.top_outs += u64::from(played.is_none());
        }
        field.stack = played.map(|it| it.field.stack).unwrap_or_default();
        if piece % (pieces / 20) == 0 {
            report(&network, std::mem::take(&mut progress));
        }
    }
}
