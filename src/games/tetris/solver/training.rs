//! Makes the network's weights from nothing, by temporal-difference learning on its own play: the
//! worth of each position is pulled towards the best that a search finds from it.

use serde::{Deserialize, Serialize};

use super::Network;
use super::search::{Aim, Question, Search};
use super::state::State;
use crate::games::tetris::rules::{Bag, Shape, WIDTH};
use crate::model::Random;

/// Games are played side by side, so that one lesson is unlike the next.
const GAMES: usize = 64;
const GAME_LENGTH: usize = 400;

/// One stretch of training.
pub struct Stage {
    pub aim: Aim,
    pub pieces: u64,
    /// The pieces that the search sees, and its width.
    pub depth: usize,
    pub width: usize,
    /// The size of a correction, at the start and at the end.
    pub rates: [f32; 2],
}

#[derive(Default)]
struct Game {
    state: State,
    queue: Vec<Shape>,
    /// What is left of the bag after the queue.
    bag: Bag,
    /// The chance of garbage after each piece, in thousandths, and the most rows at once.
    garbage: [usize; 2],
    pieces_left: usize,
}

impl Game {
    fn new(random: &mut Random) -> Self {
        let garbage = random.pick(&[[0, 1], [0, 1], [0, 1], [50, 8], [100, 5], [150, 1]]);
        let mut game =
            Self { garbage, pieces_left: 1 + random.below(GAME_LENGTH), ..Self::default() };
        game.state.spare = Some(game.bag.draw(random));
        game.state.bag = game.bag;
        game
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    pub pieces: u64,
    pub attack: u64,
    pub top_outs: u64,
}

pub struct Trainer {
    pub network: Network,
    random: Random,
    games: Vec<Game>,
    search: Search,
}

impl Trainer {
    pub fn new(seed: u64, network: Option<Network>) -> Self {
        let mut random = Random::new(seed);
        let network = network.unwrap_or_else(|| Network::untrained(&mut random));
        Self {
            network,
            random,
            games: (0..GAMES).map(|_| Game::default()).collect(),
            search: Search::default(),
        }
    }

    /// `report` is called twenty times, with what happened since the last.
    pub fn follow(&mut self, course: &Stage, mut report: impl FnMut(&Network, Progress)) {
        let mut progress = Progress::default();
        for piece in 0..course.pieces {
            let [first, last] = course.rates;
            let rate = first + (last - first) * piece as f32 / course.pieces as f32;
            self.play_a_piece(piece as usize % GAMES, course, rate, &mut progress);
            if progress.pieces == course.pieces / 20 {
                report(&self.network, std::mem::take(&mut progress));
            }
        }
    }

    fn play_a_piece(&mut self, game: usize, course: &Stage, rate: f32, progress: &mut Progress) {
        let (game, random) = (&mut self.games[game], &mut self.random);
        if game.pieces_left == 0 {
            *game = Game::new(random);
        }
        while game.queue.len() < course.depth {
            let shape = game.bag.draw(random);
            game.queue.push(shape);
        }
        let before = game.state;
        if before.streak.combo == 0 && random.below(1000) < game.garbage[0] {
            game.state.stack.raise(1 + random.below(game.garbage[1]) as u32, random.below(WIDTH));
        }
        let (network, state, queue) = (&self.network, game.state, &game.queue[..]);
        let question = Question {
            network,
            state,
            queue,
            aim: course.aim,
            width: course.width,
            allows: &|_| true,
            has_spent: &|_| false,
        };
        let choices = if state.blocks_spawn() { &[] } else { self.search.run(&question) };
        self.network.correct(&before, choices.first().map_or(0.0, |best| best.score), rate, 8.0);

        // Now and then a worse move, so that the positions which a wide search meets are learnt too.
        let rank = if random.below(20) == 0 { random.below(8) } else { 0 };
        let next = Some(game.queue.remove(0));
        let played = choices
            .get(rank)
            .or(choices.first())
            .and_then(|choice| game.state.play(next, choice.placement));
        progress.pieces += 1;
        progress.attack += played.map_or(0, |(attack, _)| attack.into());
        progress.top_outs += u64::from(played.is_none());
        game.pieces_left = played.map_or(0, |_| game.pieces_left - 1);
    }
}
