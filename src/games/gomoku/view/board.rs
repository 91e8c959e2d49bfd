//! The picture of the board and its stones.

use super::GomokuView;
use crate::games::gomoku::coach::Advice;
use crate::games::gomoku::rules::{Gomoku, Stage, Stone};
use crate::gfx::{Point, Rect, Size};
use crate::model::{Cell, Extent, Millis, Rules};
use crate::play::{Audience, BoardPlace, DrawContext};
use crate::ui::{Art, Colour, Painter, Theme};

pub static WOOD: Art = Art::new(include_bytes!("../../../../assets/board.png"));
static STONES: Art = Art::new(include_bytes!("../../../../assets/stones.png"));
static SMALL_STONES: Art = Art::new(include_bytes!("../../../../assets/stones-small.png"));

/// So many moves of the expected line are shown.
pub const LINE_SHOWN: usize = 9;
/// The time between them.
pub const LINE_PACE: Millis = 450;

/// The middle of the grid, which leaves room for the coordinates.
const CENTRE: Point = Point::new(124, 116);

#[derive(Clone, Copy)]
pub struct Board {
    extent: Extent,
    pub pitch: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    Solid,
    /// Without the theme's pattern, which would spoil a number.
    Blank,
    Ghost,
}

pub fn square(centre: Point, side: i32) -> Rect {
    Rect::new(centre.x - side / 2, centre.y - side / 2, side, side)
}

pub fn ink_on(stone: Stone) -> Colour {
    if stone == Stone::Black { Colour::White } else { Colour::Ink }
}

/// For marks on the wood, which the dark theme darkens.
pub fn on_wood(painter: &Painter, [dark, light]: [Colour; 2]) -> Colour {
    if painter.look.theme == Theme::Dark { light } else { dark }
}

pub fn column_letter(x: u8) -> char {
    char::from(b'A' + x)
}

impl Board {
    pub const LARGE: Self = Self { extent: Extent::new(15, 15), pitch: 15 };

    pub const fn new(extent: Extent) -> Self {
        Self { extent, pitch: if extent.width <= 15 { Self::LARGE.pitch } else { 11 } }
    }

    pub fn place(self) -> BoardPlace {
        BoardPlace::new(square(CENTRE, self.span() + self.pitch), self.pitch)
    }

    fn span(self) -> i32 {
        (i32::from(self.extent.width) - 1) * self.pitch
    }

    /// As far as the stones reach.
    pub fn area(self) -> Rect {
        square(CENTRE, self.span() + self.pitch - 1)
    }

    pub fn point(self, cell: Cell) -> Point {
        let along = |at: u8| i32::from(at) * self.pitch - self.span() / 2;
        CENTRE.moved(along(cell.x), along(cell.y))
    }

    pub fn cell_at(self, at: Point) -> Option<Cell> {
        let origin = self.point(Cell::default());
        let inside = at.moved(self.pitch / 2 - origin.x, self.pitch / 2 - origin.y);
        self.extent.cell(inside.x.div_euclid(self.pitch), inside.y.div_euclid(self.pitch))
    }

    pub fn draw_stone(self, painter: &mut Painter, centre: Point, stone: Stone, finish: Finish) {
        let column = stone as i32 + 2 * i32::from(finish == Finish::Ghost);
        let row = (finish == Finish::Solid && painter.look.theme.needs_patterns()).into();
        let sheet =
            painter.sheet(if self.pitch == Self::LARGE.pitch { &STONES } else { &SMALL_STONES });
        // Each has a shadow of two pixels.
        let sprite = sheet.cell(Size::new(self.pitch + 2, self.pitch + 2), column, row);
        painter.canvas.blend(square(centre, self.pitch).corner(), sprite);
    }

    /// Another game's stones, as small marks on the points that `own` has free.
    pub fn trace(self, painter: &mut Painter, other: &Gomoku, own: &Gomoku) {
        for &cell in other.moves.iter().filter(|&&cell| own.stones[cell].is_none()) {
            let mark = square(self.point(cell), 5);
            if !painter.look.theme.blends() {
                painter.outline(mark.inset(-1, -1), Colour::Ink);
            }
            painter.rounded(
                mark,
                if other.stones[cell] == Some(Stone::Black) {
                    Colour::Slate
                } else {
                    Colour::White
                },
            );
        }
    }

    pub fn draw_brackets(self, painter: &mut Painter, cell: Cell, colour: Colour) {
        for [dx, dy] in [[-1, -1], [1, -1], [-1, 1], [1, 1]] {
            let corner =
                self.point(cell).moved((self.pitch / 2 + 1) * dx, (self.pitch / 2 + 1) * dy);
            painter.line(corner, corner.moved(-3 * dx, 0), colour);
            painter.line(corner, corner.moved(0, -3 * dy), colour);
        }
    }

    pub fn draw_cross(self, painter: &mut Painter, cell: Cell, colour: Colour) {
        painter.cross(Rect { w: 8, ..square(self.point(cell), 7) }, colour);
    }

    pub fn draw_grid(self, room: Rect, painter: &mut Painter) {
        painter.canvas.tile(Point::default(), painter.sheet(&WOOD).whole());
        let (size, grid) = (
            self.extent.width,
            Rect::at(self.point(Cell::default()), Size::new(self.span() + 1, self.span() + 1)),
        );
        let lettering = on_wood(painter, [Colour::WoodDark, Colour::OrangeLight]);
        let letters_y =
            if room.bottom() - grid.bottom() < 14 { grid.y - 7 } else { grid.bottom() + 11 };
        for n in 0..size {
            let on = self.point(Cell::new(n, n));
            painter.fill(grid.band(on.y - grid.y, 1), Colour::WoodDark);
            painter.fill(grid.column(on.x - grid.x, 1), Colour::WoodDark);
            painter.tiny(Point::new(grid.x - 12, on.y), lettering, size - n);
            painter.tiny(
                Point::new(on.x, letters_y),
                lettering,
                format_args!("{}", column_letter(n)),
            );
        }
        painter.outline(grid.inset(-1, -1), Colour::WoodDark);
        let (near, far) = (if size < 13 { 2 } else { 3 }, size - if size < 13 { 3 } else { 4 });
        let middle = Some([size / 2; 2]).filter(|_| size % 2 == 1);
        for [x, y] in [[near, near], [far, near], [near, far], [far, far]].into_iter().chain(middle)
        {
            painter.disc(square(self.point(Cell::new(x, y)), 5), Colour::WoodDark);
        }
    }
}

impl GomokuView {
    pub(super) fn draw_board(
        &self,
        game: &Gomoku,
        hint: Option<&Advice>,
        context: &DrawContext,
        painter: &mut Painter,
    ) {
        let board = Board::new(game.setup.extent());
        board.draw_grid(context.app.room, painter);
        let red = on_wood(painter, [Colour::RedDark, Colour::RedLight]);
        context.app.keys.board(board.place());
        if let Stage::Placing { reach: Some(reach) } = game.stage() {
            let zone = square(
                board.point(game.setup.extent().centre()),
                (2 * i32::from(reach) + 1) * board.pitch,
            );
            painter.veil(zone, Colour::YellowLight, 110);
            painter.outline(zone, Colour::OrangeDark);
        }
        self.draw_stones(game, board, context, painter);
        for (number, &cell) in (1..).zip(&game.offers).filter(|_| game.moves.len() == 4) {
            board.draw_stone(painter, board.point(cell), Stone::Black, Finish::Ghost);
            painter.tiny(board.point(cell), Colour::White, number as usize);
        }
        game.forbidden
            .iter()
            .copied()
            .chain(context.guide().map(|it| it.cell))
            .for_each(|cell| board.draw_cross(painter, cell, red));
        for &cell in context.remark.iter().flat_map(|remark| &remark.played) {
            board.draw_stone(painter, board.point(cell), game.to_move(), Finish::Blank);
            board.draw_cross(
                painter,
                cell,
                if game.to_move() == Stone::Black { Colour::RedLight } else { Colour::RedDark },
            );
        }
        if let Some(cursor) = self.cursor.0.filter(|_| {
            game.ending().is_none()
                && context.audience != Audience::Spectator
                && !self.is_asking(game)
        }) {
            if game.stones[cursor].is_none()
                && game.waits_for_person()
                && !game.forbidden.contains(&cursor)
                && game.check_opening(cursor).is_ok()
            {
                board.draw_stone(painter, board.point(cursor), game.to_move(), Finish::Ghost);
            }
            board.draw_brackets(painter, cursor, red);
        }
        for centre in context.lit().map(|cell| board.point(cell)) {
            painter.disc(square(centre, 9), Colour::Ink);
            painter.disc(square(centre, 7), Colour::Yellow);
        }
        context.dangers().for_each(|cell| board.draw_brackets(painter, cell, Colour::Red));
        let hint = hint.filter(|advice| advice.pick.is_none());
        let shown = self
            .unfolding
            .age(context.now)
            .map_or(LINE_SHOWN, |age| 1 + (age / LINE_PACE) as usize);
        let line = hint.iter().flat_map(|advice| &advice.line);
        for (number, &cell) in (1..=shown).zip(line).skip(1) {
            let stone = Stone::after(game.to_move() as usize + number - 1);
            let finish = if painter.look.theme.blends() { Finish::Ghost } else { Finish::Blank };
            board.draw_stone(painter, board.point(cell), stone, finish);
            let played = if self.numbered { game.moves.len() } else { 0 };
            painter.tiny(board.point(cell), ink_on(stone), played + number);
        }
        if let Some(cell) = hint
            .map(|advice| advice.best)
            .or(context.remark.and_then(|remark| remark.cells.first().copied()))
        {
            painter.disc(square(board.point(cell), board.pitch - 4), Colour::Ink);
            painter.disc(square(board.point(cell), board.pitch - 6), Colour::GreenLight);
            board.draw_brackets(painter, cell, Colour::GreenDark);
        }
        painter.keep_clear(board.area());
    }

    fn draw_stones(
        &self,
        game: &Gomoku,
        board: Board,
        context: &DrawContext,
        painter: &mut Painter,
    ) {
        let lit = self.lighting.age(context.now).map_or(usize::MAX, |age| 1 + age as usize / 70);
        let winners = game.winning_line.iter().take(lit).map(|&cell| board.point(cell));
        for (glow, colour) in [(6, Colour::OrangeDark), (4, Colour::Yellow)] {
            winners
                .clone()
                .for_each(|centre| painter.disc(square(centre, board.pitch + glow), colour));
        }
        let finish = if self.numbered { Finish::Blank } else { Finish::Solid };
        // A viewer that is stepped would leave the stone in the air.
        let landing =
            self.landing.age(context.now).filter(|_| context.audience != Audience::Spectator);
        // In reading order, so that no shadow falls on a stone.
        for (cell, stone) in
            game.setup.extent().cells().filter_map(|cell| Some((cell, game.stones[cell]?)))
        {
            let falling = landing.filter(|_| game.moves.last() == Some(&cell));
            let lift = falling.map_or(0, |age| (3 - age as i32 / 25).max(0));
            board.draw_stone(painter, board.point(cell).moved(0, -lift), stone, finish);
        }
        if self.numbered {
            for (number, &cell) in (1..).zip(&game.moves) {
                let ink = game.stones[cell].map_or(Colour::Red, ink_on);
                painter.tiny(
                    board.point(cell),
                    if number == game.moves.len() { Colour::Red } else { ink },
                    number,
                );
            }
        } else {
            if let Some(&last) = game.moves.last() {
                let ink = game.stones[last].map_or(Colour::Red, ink_on);
                painter.disc(square(board.point(last), 5), painter.or_in_green(Colour::Red, ink));
            }
            winners.for_each(|centre| painter.disc(square(centre, 5), Colour::Yellow));
        }
    }
}
