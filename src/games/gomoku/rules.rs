//! The rules of freestyle Gomoku: five or more in a row win.

use serde::Serialize;

use crate::engine::grid::{Cell, Extent, Grid};
use crate::engine::rules::{Ending, Events, Measure, Outcome, Rules, Side};
use crate::engine::setup::{Setup, SetupOption, number_option};
use crate::engine::{Millis, Random, Timed};
use crate::text::Text;

pub const BOARD: Extent = Extent::new(15, 15);
/// One step along each of the four lines through a point.
pub const LINES: [[i32; 2]; 4] = [[1, 0], [0, 1], [1, 1], [1, -1]];
pub const TOP_LEVEL: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GomokuSetup {
    pub level: u8,
}

impl Default for GomokuSetup {
    fn default() -> Self {
        Self { level: 1 }
    }
}

impl Setup for GomokuSetup {
    const OPTIONS: &'static [SetupOption<Self>] = &[number_option!(
        level, 0..=TOP_LEVEL, by 1, "level", Text("setup.level"),
        "The opponent: 0 plays at random, 1 wins and blocks, 2 also looks ahead"
    )];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Stone {
    Black,
    White,
}

impl Stone {
    pub fn other(self) -> Self {
        if self == Self::Black { Self::White } else { Self::Black }
    }

    /// Who plays after `moves` moves.
    pub fn after(moves: usize) -> Self {
        if moves.is_multiple_of(2) { Self::Black } else { Self::White }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Placed(Stone),
    Ended(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("the point is off the board")]
    OffBoard,
    #[error("the point is taken")]
    Taken,
}

pub struct Position {
    pub stones: Grid<Option<Stone>>,
    pub to_move: Stone,
    pub level: u8,
    /// For the choices that the coach makes by chance.
    pub luck: Random,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gomoku {
    pub setup: GomokuSetup,
    seed: u64,
    pub stones: Grid<Option<Stone>>,
    pub moves: Vec<Cell>,
    /// The stones that won, in order along their line.
    pub winning_line: Vec<Cell>,
    now: Millis,
    ending: Option<Ending>,
}

#[derive(Serialize)]
pub struct Report {
    size: u8,
    moves: Vec<Cell>,
    winner: Option<Stone>,
}

impl Gomoku {
    pub fn now(&self) -> Millis {
        self.now
    }

    pub fn to_move(&self) -> Stone {
        Stone::after(self.moves.len())
    }

    pub fn winner(&self) -> Option<Stone> {
        self.winning_line.first().and_then(|&cell| self.stones[cell])
    }

    /// The unbroken run of one colour through `cell`.
    fn run(&self, cell: Cell, [dx, dy]: [i32; 2]) -> Vec<Cell> {
        let walk = |from: Cell, sign: i32| {
            let cells = std::iter::successors(Some(from), move |&at| {
                BOARD.offset(at, sign * dx, sign * dy)
            });
            cells.take_while(|&at| self.stones[at] == self.stones[cell])
        };
        walk(walk(cell, -1).last().unwrap_or(cell), 1).collect()
    }
}

impl Rules for Gomoku {
    type Setup = GomokuSetup;
    /// The next stone, whoever plays it.
    type Action = Cell;
    type Event = Event;
    type Refusal = Refusal;
    type Sight = Position;
    type Report = Report;

    fn new(setup: &GomokuSetup, seed: u64) -> Self {
        let stones = Grid::filled(BOARD, None);
        Self {
            setup: *setup,
            seed,
            stones,
            moves: Vec::new(),
            winning_line: Vec::new(),
            now: 0,
            ending: None,
        }
    }

    fn advance(&mut self, now: Millis, _: &mut Events<Self>) {
        self.now = now;
    }

    fn apply(&mut self, &cell: &Cell, events: &mut Events<Self>) -> Result<(), Refusal> {
        let stone = self.to_move();
        match BOARD.contains(cell).then(|| self.stones[cell]) {
            _ if self.ending.is_some() => return Err(Refusal::Over),
            None => return Err(Refusal::OffBoard),
            Some(Some(_)) => return Err(Refusal::Taken),
            Some(None) => self.stones[cell] = Some(stone),
        }
        self.moves.push(cell);
        self.winning_line = LINES
            .into_iter()
            .map(|line| self.run(cell, line))
            .find(|run| run.len() >= 5)
            .unwrap_or_default();
        let outcome = match self.winner() {
            Some(Stone::Black) => Some(Outcome::Won),
            Some(Stone::White) => Some(Outcome::Lost),
            None => (self.moves.len() == BOARD.area()).then_some(Outcome::Draw),
        };
        self.ending = outcome.map(|outcome| Ending { outcome, at: self.now });
        let happened = [Event::Placed(stone)].into_iter().chain(outcome.map(Event::Ended));
        events.extend(happened.map(|what| Timed { at: self.now, what }));
        Ok(())
    }

    fn turn(&self, side: Side) -> Option<u64> {
        let to_move = if self.to_move() == Stone::Black { Side::Player } else { Side::Opponent };
        (side == to_move && self.ending.is_none()).then_some(self.moves.len() as u64)
    }

    fn sight(&self, side: Side) -> Position {
        let level = if side == Side::Opponent { self.setup.level } else { TOP_LEVEL };
        let luck = Random::new(self.seed ^ (self.moves.len() as u64) << 48);
        Position { stones: self.stones.clone(), to_move: self.to_move(), level, luck }
    }

    fn ending(&self) -> Option<Ending> {
        self.ending
    }

    fn clock(&self) -> Millis {
        self.ending.map_or(self.now, |ending| ending.at)
    }

    fn score(&self) -> Option<u64> {
        (self.winner() == Some(Stone::Black)).then_some(self.moves.len().div_ceil(2) as u64)
    }

    fn measure(_: &GomokuSetup) -> Measure {
        Measure::Moves
    }

    fn report(&self) -> Report {
        Report { size: BOARD.width, moves: self.moves.clone(), winner: self.winner() }
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// From a position string such as `h8i9`, with row 1 at the bottom.
    pub fn played(moves: &str) -> Gomoku {
        let mut game = Gomoku::new(&GomokuSetup::default(), 0);
        let rows = moves.split(char::is_alphabetic).skip(1);
        for (column, row) in moves.bytes().filter(u8::is_ascii_alphabetic).zip(rows) {
            let cell = Cell::new(column - b'a', BOARD.height - row.parse::<u8>().unwrap());
            game.apply(&cell, &mut Vec::new()).unwrap();
        }
        game
    }

    #[test]
    fn five_win_in_every_direction_on_the_very_move() {
        for moves in [
            "a1a2b1b2c1c2d1d2e1",
            "o1a2o2b2o3c2o5d2o4",
            "k11a1l12a2m13a3n14a4o15",
            "a15h1b14h2d12h3e11h4c13",
        ] {
            let mut game = played(moves);
            assert_eq!(
                (game.winner(), game.winning_line.len(), game.score()),
                (Some(Stone::Black), 5, Some(5))
            );
            assert_eq!(game.apply(&Cell::new(7, 7), &mut Vec::new()), Err(Refusal::Over));
        }
        assert_eq!(played("h8a1j8a2l8a3n8a4h10a5").ending.unwrap().outcome, Outcome::Lost);
    }

    #[test]
    fn six_win_and_a_row_does_not_wrap() {
        assert_eq!(played("c8a1d8a3e8a5g8a7h8a9f8").winning_line.len(), 6);
        assert_eq!(played("m8a1n8a3o8c5a7c7b7").ending, None);
    }

    #[test]
    fn a_taken_point_is_refused_and_the_turn_does_not_pass() {
        let mut game = played("h8");
        assert_eq!(game.apply(&Cell::new(7, 7), &mut Vec::new()), Err(Refusal::Taken));
        assert_eq!(game.to_move(), Stone::White);
    }

    #[test]
    fn a_full_board_is_a_draw() {
        let (black, white): (Vec<Cell>, Vec<Cell>) =
            BOARD.cells().partition(|cell| (cell.x / 2 + cell.y) % 2 == 0);
        let mut game = played("");
        for turn in 0..BOARD.area() {
            game.apply(&[&black, &white][turn % 2][turn / 2], &mut Vec::new()).unwrap();
        }
        assert_eq!(
            (game.ending.unwrap().outcome, game.turn(Side::Opponent)),
            (Outcome::Draw, None)
        );
    }
}
