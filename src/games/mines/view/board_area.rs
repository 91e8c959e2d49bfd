//! Where the board lies on the screen.

use crate::games::mines::rules::{LARGEST, Spot};
use crate::gfx::{Point, Rect, SCREEN};
use crate::model::{Cell, Extent};

pub const BAR: Rect = SCREEN.band(0, 24);
const ROOM: Rect = SCREEN.below(BAR.h);
/// The bands of `assets/mines.png`, from the top.
pub const CELL_SIZES: [i32; 5] = [20, 16, 13, 10, 9];
/// The space below the board for a line of statistics or keys.
const FOOTER: i32 = 28;

#[derive(Clone, Copy)]
pub struct BoardArea {
    pub area: Rect,
    pub cell_size: i32,
    /// The cells on screen: all of them, unless the board scrolls.
    pub shown: Extent,
    scroll: Cell,
}

impl BoardArea {
    pub fn new(extent: Extent, scroll: Cell) -> Self {
        let shown = Extent::new(extent.width.min(LARGEST.width), extent.height.min(LARGEST.height));
        let (columns, rows) = (i32::from(shown.width), i32::from(shown.height));
        let fits = |size: &i32| columns * size <= ROOM.w && rows * size <= ROOM.h;
        let cell_size = CELL_SIZES.into_iter().find(fits).unwrap_or(9);
        let (w, h) = (columns * cell_size, rows * cell_size);
        let room = if h + FOOTER + 6 <= ROOM.h { ROOM.band(0, ROOM.h - FOOTER) } else { ROOM };
        let scroll = Cell::new(
            scroll.x.min(extent.width - shown.width),
            scroll.y.min(extent.height - shown.height),
        );
        Self { area: room.centred(w, h), cell_size, shown, scroll }
    }

    /// The strip below the board, if it leaves one.
    pub fn footer(self) -> Option<Rect> {
        Some(SCREEN.below(SCREEN.h - FOOTER)).filter(|footer| footer.y >= self.area.bottom() + 3)
    }

    pub fn scroll(self) -> Cell {
        self.scroll
    }

    /// The scroll that brings `cell` into view with the least movement.
    pub fn scroll_to(self, cell: Cell) -> Cell {
        let along = |scroll: u8, at: u8, shown: u8| scroll.clamp(at.saturating_sub(shown - 1), at);
        Cell::new(
            along(self.scroll.x, cell.x, self.shown.width),
            along(self.scroll.y, cell.y, self.shown.height),
        )
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.shown
            .cells()
            .map(move |cell| Cell::new(cell.x + self.scroll.x, cell.y + self.scroll.y))
    }

    fn origin(self) -> Point {
        let back = |cells: u8| -i32::from(cells) * self.cell_size;
        self.area.corner().moved(back(self.scroll.x), back(self.scroll.y))
    }

    pub fn rect(self, cell: Cell) -> Rect {
        let corner = self
            .origin()
            .moved(i32::from(cell.x) * self.cell_size, i32::from(cell.y) * self.cell_size);
        Rect::new(corner.x, corner.y, self.cell_size, self.cell_size)
    }

    /// A point beside a scrolled board counts as off it, although hidden cells lie there.
    pub fn spot(self, point: Point, extent: Extent) -> Spot {
        let inside = point.moved(-self.origin().x, -self.origin().y);
        let spot = Spot::from_pixels(inside.x, inside.y, self.cell_size);
        if self.area.contains(point) || spot.cell(extent).is_none() {
            spot
        } else {
            Spot { x: -1, y: -1 }
        }
    }

    pub fn point(self, spot: Spot) -> Point {
        let pixels =
            |sixteenths: i16| (i32::from(sixteenths) * self.cell_size).div_euclid(Spot::PER_CELL);
        self.origin().moved(pixels(spot.x), pixels(spot.y))
    }
}
