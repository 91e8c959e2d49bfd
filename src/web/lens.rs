//! A board enlarged for fingers, beside the picture.

use super::messages::LensView;
use crate::gfx::{Point, Rect};
use crate::play::BoardPlace;

/// In CSS pixels: a cell that a finger hits every time, and the largest worth having.
const SURE_CELL: f64 = 40.0;
const LARGEST_CELL: f64 = 72.0;
/// One that is good enough, if the whole board then shows.
const FAIR_CELL: f64 = 32.0;

#[derive(Default)]
pub struct Lens {
    /// In CSS pixels.
    size: [f64; 2],
    ratio: f64,
    board: Option<BoardPlace>,
    /// A cell's side as the player has pinched it.
    pinched: Option<f64>,
    /// As shares of the board.
    centre: [f64; 2],
}

fn sides(board: BoardPlace) -> [f64; 2] {
    [board.area.w, board.area.h].map(f64::from)
}

impl Lens {
    pub fn resize(&mut self, size: [f64; 2], ratio: f64) {
        (self.size, self.ratio) = (size, ratio);
    }

    /// The view stays while the board only moves or shrinks, as it does for the results.
    pub fn follow(&mut self, board: BoardPlace) {
        let cells = |it: BoardPlace| [it.area.w / it.cell, it.area.h / it.cell];
        let old = self.board.replace(board);
        if old.map(cells) != Some(cells(board)) {
            (self.pinched, self.centre) = (None, [0.5; 2]);
        }
        board
            .focus
            .filter(|_| board.focus != old.and_then(|it| it.focus))
            .into_iter()
            .for_each(|at| self.centre_on(at));
    }

    /// The side at which the whole board shows.
    fn fitting_cell(&self, board: BoardPlace) -> f64 {
        f64::from(board.cell) * (self.size[0] / sides(board)[0]).min(self.size[1] / sides(board)[1])
    }

    /// The zoom is whole, so that pixels stay sharp.
    pub fn view(&self) -> Option<LensView> {
        let board = self.board.filter(|_| self.size[0] > 0.0)?;
        let zoom_of = |side: f64| side * self.ratio / f64::from(board.cell);
        let fitting = self.fitting_cell(board).min(LARGEST_CELL);
        let usual =
            if fitting >= FAIR_CELL { zoom_of(fitting).floor() } else { zoom_of(SURE_CELL).ceil() };
        let zoom = self.pinched.map_or(usual, |side| zoom_of(side).floor()).max(1.0);
        let to = [0, 1].map(|axis| {
            let (room, length) = (self.size[axis] * self.ratio, sides(board)[axis] * zoom);
            let corner = room / 2.0 - self.centre[axis] * length;
            (if length <= room { (room - length) / 2.0 } else { corner.clamp(room - length, 0.0) })
                as i32
        });
        let Rect { x, y, w, h } = board.area;
        Some(LensView { from: [x, y, w, h], to, zoom: zoom as i32 })
    }

    /// In the picture's pixels.
    pub fn point(&self, at: [f64; 2]) -> Option<Point> {
        let LensView { from, to, zoom } = self.view()?;
        let [x, y] = [0, 1]
            .map(|axis| from[axis] + ((at[axis] * self.ratio) as i32 - to[axis]).div_euclid(zoom));
        Some(Point::new(x, y))
    }

    pub fn drag(&mut self, by: [f64; 2]) {
        if let Some(LensView { from, to, zoom }) = self.view() {
            self.centre = [0, 1].map(|axis| {
                ((self.size[axis] / 2.0 - by[axis]) * self.ratio - f64::from(to[axis]))
                    / f64::from(from[axis + 2] * zoom)
            });
        }
    }

    pub fn centre_on(&mut self, at: Point) {
        if let Some(board) = self.board {
            self.centre = [
                f64::from(at.x - board.area.x) / sides(board)[0],
                f64::from(at.y - board.area.y) / sides(board)[1],
            ];
        }
    }

    pub fn pinch(&mut self, factor: f64) {
        if let Some((board, view)) = self.board.zip(self.view()) {
            let side = self
                .pinched
                .unwrap_or((f64::from(view.zoom) + 0.5) * f64::from(board.cell) / self.ratio);
            self.pinched = Some((side * factor).max(self.fitting_cell(board)).min(LARGEST_CELL));
        }
    }
}
