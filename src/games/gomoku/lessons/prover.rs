//! Decides short wins exactly, by counting the stones in every row of five points. It shares no code
//! with the engine, whose puzzles it checks. Moves are counted for the winner alone.

use crate::games::gomoku::rules::{Gomoku, Line, Rule, Stone, Stones};
use crate::model::{Cell, Grid, Order};

/// Beyond this a proof would keep the player waiting.
pub const LONGEST_WIN: u8 = 4;

pub struct Prover {
    /// Not caro, where a four has more blocks than one.
    rule: Rule,
    stones: Stones,
    rows: Vec<[Cell; 5]>,
    /// For each row, by [`Stone`].
    counts: Vec<[u8; 2]>,
    rows_through: Grid<Vec<usize>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Defence {
    NotNeeded,
    At(Cell),
}

impl Prover {
    pub fn new(game: &Gomoku) -> Self {
        let extent = game.setup.extent();
        let row = |cell, [dx, dy]: [i32; 2]| {
            (0..5)
                .map(|n| extent.offset(cell, n * dx, n * dy))
                .collect::<Option<Vec<_>>>()?
                .try_into()
                .ok()
        };
        let rows: Vec<[Cell; 5]> = extent
            .cells()
            .flat_map(|cell| [[1, 0], [0, 1], [1, 1], [1, -1]].map(|way| row(cell, way)))
            .flatten()
            .collect();
        let mut rows_through = Grid::filled(extent, Vec::new());
        rows.iter()
            .enumerate()
            .for_each(|(index, row)| row.iter().for_each(|&cell| rows_through[cell].push(index)));
        let count = |row: &[Cell; 5], side| {
            row.iter().filter(|&&cell| game.stones[cell] == Some(side)).count() as u8
        };
        let counts =
            rows.iter().map(|row| [count(row, Stone::Black), count(row, Stone::White)]).collect();
        Self { rule: game.setup.rule, stones: game.stones.clone(), rows, counts, rows_through }
    }

    /// Looks at the board with one more stone, if that may be played.
    pub fn after<T>(
        &mut self,
        side: Stone,
        cell: Cell,
        look: impl FnOnce(&mut Self) -> T,
    ) -> Option<T> {
        if self.stones[cell].is_some() || self.rule.foul(&self.stones, cell, side).is_some() {
            return None;
        }
        self.stones[cell] = Some(side);
        self.rows_through[cell].iter().for_each(|&row| self.counts[row][side as usize] += 1);
        let seen = look(self);
        self.rows_through[cell].iter().for_each(|&row| self.counts[row][side as usize] -= 1);
        self.stones[cell] = None;
        Some(seen)
    }

    /// The empty points of the rows that hold at least `least` stones of `side` and none of the other,
    /// the most promising first.
    pub fn points(&self, side: Stone, least: u8) -> Vec<Cell> {
        let mut points = Vec::<(Cell, i32)>::new();
        for (row, counts) in self.rows.iter().zip(&self.counts) {
            let own = counts[side as usize];
            if own >= least.max(1) && counts[side.other() as usize] == 0 {
                for &cell in row.iter().filter(|&&cell| self.stones[cell].is_none()) {
                    match points.iter_mut().find(|it| it.0 == cell) {
                        Some(point) => point.1 += 1 << (2 * own),
                        None => points.push((cell, 1 << (2 * own))),
                    }
                }
            }
        }
        points.order_by_key(|it| -it.1);
        points.into_iter().map(|it| it.0).collect()
    }

    fn fives(&self, side: Stone) -> Vec<Cell> {
        let mut points = self.points(side, 4);
        points
            .retain(|&cell| Line::all(self.rule, &self.stones, cell, side).iter().any(Line::wins));
        points
    }

    /// Whether `side` makes five within `moves` moves, beginning at `cell`.
    pub fn wins_by(&mut self, side: Stone, cell: Cell, moves: u8) -> bool {
        self.fives(side).contains(&cell)
            || moves > 1
                && self.after(side, cell, |it| it.defence(side.other(), moves - 1)) == Some(None)
    }

    pub fn winning_move(&mut self, side: Stone, moves: u8) -> Option<Cell> {
        let five = self.fives(side).first().copied();
        if five.is_some() || moves < 2 {
            return five;
        }
        let blocks = self.fives(side.other());
        let tries = if blocks.is_empty() { self.points(side, 5 - moves) } else { blocks };
        tries.into_iter().find(|&cell| self.wins_by(side, cell, moves))
    }

    /// The first move and the length of the quickest win.
    pub fn quickest_win(&mut self, side: Stone, most: u8) -> Option<(Cell, u8)> {
        (1..=most).find_map(|moves| Some((self.winning_move(side, moves)?, moves)))
    }

    pub fn holds_by(&mut self, side: Stone, cell: Cell, moves: u8) -> bool {
        self.after(side, cell, |it| it.winning_move(side.other(), moves)) == Some(None)
    }

    /// How `side` keeps the other from winning within `moves` moves, if it can.
    pub fn defence(&mut self, side: Stone, moves: u8) -> Option<Defence> {
        if let Some(&five) = self.fives(side).first() {
            return Some(Defence::At(five));
        }
        let blocks = self.fives(side.other());
        if !blocks.is_empty() {
            return blocks
                .into_iter()
                .find(|&cell| self.holds_by(side, cell, moves))
                .map(Defence::At);
        }
        let Some(threat) = self.winning_move(side.other(), moves) else {
            return Some(Defence::NotNeeded);
        };
        // Any stone of Black's may change which points are forbidden.
        let own_least = if self.rule.has_fouls(side) { 1 } else { 5 - moves };
        let mut tries = self.points(side.other(), 5 - moves);
        tries.extend(
            self.points(side, own_least)
                .into_iter()
                .filter(|cell| !tries.contains(cell))
                .collect::<Vec<_>>(),
        );
        // Most tries leave the threat as it was, which is quick to see.
        let holds = |it: &mut Self| {
            !it.wins_by(side.other(), threat, moves)
                && it.winning_move(side.other(), moves).is_none()
        };
        tries.into_iter().find(|&cell| self.after(side, cell, holds) == Some(true)).map(Defence::At)
    }

    /// The move that holds out longest against a win in `moves`.
    pub fn stubborn_reply(&mut self, side: Stone, moves: u8) -> Option<Cell> {
        let delay = (1..moves).rev().find_map(|moves| match self.defence(side, moves)? {
            Defence::At(cell) => Some(cell),
            Defence::NotNeeded => None,
        });
        let mut others =
            self.points(side.other(), 1).into_iter().chain(self.stones.extent().cells());
        delay.or_else(|| others.find(|&cell| self.after(side, cell, |_| ()).is_some()))
    }

    /// The quickest win, against the most stubborn replies.
    pub fn main_line(&mut self, side: Stone, most: u8) -> Option<Vec<Cell>> {
        let (first, moves) = self.quickest_win(side, most)?;
        if moves == 1 {
            return Some(vec![first]);
        }
        self.after(side, first, |it| {
            let reply = it.stubborn_reply(side.other(), moves - 1)?;
            let rest = it.after(side.other(), reply, |it| it.main_line(side, moves - 1))??;
            Some([vec![first, reply], rest].concat())
        })?
    }
}
