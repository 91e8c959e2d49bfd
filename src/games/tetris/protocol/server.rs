//! Our bot, for any front end. It searches wider and wider until it is asked.

use std::cell::RefCell;
use std::collections::VecDeque;

use super::{FromBot, FromGame, Move, Randomizer, Start, send};
use crate::games::tetris::rules::{Bag, Shape, Streak};
use crate::games::tetris::solver::{Aim, NETWORK, Question, Search, Stack, State, WIDEST};
use crate::model::{EngineFault, Link, Millis, ThinkClock, never_on_a_page};

/// Pieces further down the queue are not looked at.
const DEEPEST: usize = 12;
const FIRST_WIDTH: usize = 16;
const IDLE_WAIT: Millis = 60_000;

struct Game {
    state: State,
    queue: VecDeque<Shape>,
    /// What the bag holds after the queue.
    bag: Bag,
    /// Of the last search that was finished, and its moves.
    width: usize,
    moves: Vec<Move>,
}

impl Game {
    fn new(start: Start) -> Self {
        let is_filled =
            |x: usize, y: usize| start.board.get(y).and_then(|row| *row.get(x)?).is_some();
        let streak = Streak { combo: start.combo.min(100), after_difficult: start.back_to_back };
        let state = State {
            stack: Stack::from_fn(is_filled),
            spare: start.hold,
            streak,
            ..State::default()
        };
        let bag = if let Randomizer::SevenBag { bag_state } = start.randomizer {
            Bag::of(bag_state)
        } else {
            Bag::default()
        };
        Self { state, queue: start.queue.into(), bag, width: 0, moves: Vec::new() }
    }

    /// With an empty hold, the current piece can be kept back just as a held one can.
    fn fill_hold(&mut self) {
        self.state.spare = self.state.spare.or_else(|| self.queue.pop_front());
    }

    fn think(&mut self, search: &mut Search, is_wanted: &dyn Fn() -> bool) {
        self.fill_hold();
        let width = (self.width * 5 / 2).clamp(FIRST_WIDTH, WIDEST);
        let bag = self.queue.iter().rev().fold(self.bag, |bag, &shape| bag.before(shape));
        let (state, queue) = (State { bag, ..self.state }, &*self.queue.make_contiguous());
        let queue = &queue[..queue.len().min(DEEPEST)];
        let question = Question {
            network: &NETWORK,
            state,
            queue,
            aim: Aim::Attack,
            width,
            allows: &|_| true,
            has_spent: &|_| is_wanted(),
        };
        let choices = search.run(&question);
        if width == FIRST_WIDTH || !is_wanted() {
            (self.width, self.moves) =
                (width, choices.iter().map(|choice| Move::of(choice.placement)).collect());
        }
    }

    fn play(&mut self, played: Move) {
        self.fill_hold();
        if let Some(placement) = played.placement() {
            self.state.play(self.queue.pop_front(), placement);
        }
        self.width = 0;
    }
}

/// Lines that are not messages are passed over, as the protocol asks.
pub fn serve(link: &mut dyn Link, _: &dyn ThinkClock) -> Result<(), EngineFault> {
    never_on_a_page!();
    let about = serde_json::json!({"name": "arcade320", "version": env!("CARGO_PKG_VERSION"), "author": "arcade320", "features": []});
    send(link, FromBot::Info { about })?;
    let (mut search, mut game) = (Search::default(), None::<Game>);
    loop {
        let line = match game.as_mut().filter(|game| game.width < WIDEST) {
            Some(game) => think_until_spoken_to(game, &mut search, link),
            None => link.receive(IDLE_WAIT),
        };
        let Some(message) = line?.and_then(|line| serde_json::from_str(&line).ok()) else {
            continue;
        };
        match (message, &mut game) {
            (FromGame::Rules { .. }, _) => send(link, FromBot::Ready)?,
            (FromGame::Start(start), _) => game = Some(Game::new(start)),
            (FromGame::Stop, _) => game = None,
            (FromGame::Quit, _) => return Ok(()),
            (_, None) => {}
            (FromGame::Play { r#move }, Some(game)) => game.play(r#move),
            (FromGame::NewPiece { piece }, Some(game)) => {
                game.queue.push_back(piece);
                (game.bag, game.width) = (game.bag.without(piece), 0);
            }
            (FromGame::Suggest, Some(game)) => {
                if game.width == 0 {
                    game.think(&mut search, &|| false);
                }
                send(link, FromBot::Suggestion { moves: game.moves.clone() })?;
            }
        }
    }
}

fn think_until_spoken_to(
    game: &mut Game,
    search: &mut Search,
    link: &mut dyn Link,
) -> Result<Option<String>, EngineFault> {
    let mail = RefCell::new((link, Ok(None)));
    let has_mail = || {
        let (link, line) = &mut *mail.borrow_mut();
        if *line == Ok(None) {
            *line = link.receive(0);
        }
        *line != Ok(None)
    };
    if !has_mail() {
        game.think(search, &has_mail);
    }
    mail.into_inner().1
}
