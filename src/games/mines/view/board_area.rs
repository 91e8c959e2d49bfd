//! Where the board lies on the screen.

use crate::games::mines::rules::{LARGEST, Spot};
use crate::gfx::{Point, Rect, SCREEN, Size};
use crate::model::{Cell, Extent};

pub const BAR: Rect = SCREEN.band(0, 24);

/// The bands of `assets/mines.png`, from the top.
pub const CELL_SIZES: [i32; 7] = [20, 16, 13, 12, 10, 9, 7];
/// The space below the board for a message or keys.
const FOOTER: i32 = 28;
/// The breadth of the results, beside the board and below it.
const RESULTS: [i32; 2] = [80, 54];

#[derive(Clone, Copy)]
pub struct BoardArea {
    pub area: Rect,
    pub cell_size: i32,
    /// The cells on screen: all of them, unless the board scrolls.
    pub shown: Extent,
    scroll: Cell,
    /// All that lies under the bar.
    pub room: Rect,
}

impl BoardArea {
    pub fn new(extent: Extent, scroll: Cell, screen: Rect) -> Self {
        let shown = Extent::new(extent.width.min(LARGEST.width), extent.height.min(LARGEST.height));
        let (room, scroll) = (
            screen.below(BAR.h),
            Cell::new(
                scroll.x.min(extent.width - shown.width),
                scroll.y.min(extent.height - shown.height),
            ),
        );
        let board = Self { area: room, cell_size: 0, shown, scroll, room };
        let cell_size = board.largest_cell(room);
        let has_footer = board.size(cell_size).h + FOOTER + 6 <= room.h;
        board.placed(room.band(0, room.h - if has_footer { FOOTER } else { 0 }), cell_size)
    }

    pub fn without_footer(self) -> Self {
        self.placed(self.room, self.cell_size)
    }

    fn size(self, cell_size: i32) -> Size {
        Size::new(i32::from(self.shown.width) * cell_size, i32::from(self.shown.height) * cell_size)
    }

    /// 0 if none fits.
    fn largest_cell(self, room: Rect) -> i32 {
        let fits = |&cell: &i32| self.size(cell).w <= room.w && self.size(cell).h <= room.h;
        CELL_SIZES.into_iter().find(fits).unwrap_or(0)
    }

    fn placed(self, room: Rect, cell_size: i32) -> Self {
        let Size { w, h } = self.size(cell_size);
        Self { area: room.centred(w, h), cell_size, ..self }
    }

    fn room_left(self, breadth: i32, reach: i32) -> Rect {
        if breadth == RESULTS[0] {
            self.room.column(0, self.room.w - reach)
        } else {
            self.room.band(0, self.room.h - reach)
        }
    }

    /// That which leaves the board the larger cells.
    pub fn results_breadth(self) -> i32 {
        let [beside, below] = RESULTS
            .map(|breadth| self.largest_cell(self.room_left(breadth, breadth)).min(self.cell_size));
        RESULTS[usize::from(below > beside)]
    }

    /// Where it lies once the results have come in by `reach`.
    pub fn making_room(self, reach: i32) -> Self {
        let breadth = self.results_breadth();
        let own = self.room.band(0, self.room.h - self.footer().map_or(0, |footer| footer.h));
        let cell_size = self.largest_cell(self.room_left(breadth, breadth)).min(self.cell_size);
        if reach == 0 {
            self
        } else {
            self.placed(own.intersect(self.room_left(breadth, reach)), cell_size)
        }
    }

    /// The strip below the board, if it leaves one.
    pub fn footer(self) -> Option<Rect> {
        Some(self.room.below(self.room.h - FOOTER))
            .filter(|footer| footer.y >= self.area.bottom() + 3)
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
