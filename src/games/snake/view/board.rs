//! Where the board lies on the screen, and what lies on it.

use crate::games::snake::rules::{Edges, Garden, SnakeSetup};
use crate::gfx::{Point, Rect};
use crate::model::{Cell, Extent, Millis};
use crate::ui::{Art, Colour, Painter, Style};

static APPLE: Art = Art::new(include_bytes!("../../../../assets/apple.png"));
static BONUS: Art = Art::new(include_bytes!("../../../../assets/bonus.png"));

#[derive(Clone, Copy)]
pub struct Board {
    pub area: Rect,
    pub cell: i32,
    /// The first look, where all else is a garden.
    pub is_original: bool,
}

impl Board {
    /// A garden leaves room for its hedge.
    pub fn new(setup: &SnakeSetup, extent: Extent, field: Rect) -> Self {
        let is_original = setup.extent == SnakeSetup::default().extent
            && setup.maze.is_none()
            && setup.second.is_none()
            && setup.edges == Edges::Wall;
        let (width, height, room) = (
            i32::from(extent.width),
            i32::from(extent.height),
            if is_original { field } else { field.inset(4, 4) },
        );
        let cell = (room.w / width).min(room.h / height).min(24);
        Self { area: field.centred(cell * width, cell * height), cell, is_original }
    }

    pub fn rect(self, Cell { x, y }: Cell) -> Rect {
        Rect::new(
            self.area.x + i32::from(x) * self.cell,
            self.area.y + i32::from(y) * self.cell,
            self.cell,
            self.cell,
        )
    }

    /// Leaves enough around `head` to steer on by, and too little to plan by. Returns the larger
    /// of the covers above and below.
    pub fn cover_all_but(self, head: Cell, painter: &mut Painter) -> Rect {
        let area = self.area;
        let gap = self.rect(head).inset(-2 * self.cell, -2 * self.cell).intersect(area);
        let row = area.band(gap.y - area.y, gap.h);
        let (above, left) = (area.band(0, gap.y - area.y), row.column(0, gap.x - area.x));
        let below = area.below(gap.bottom() - area.y);
        for part in [above, left, row.after(gap.right() - area.x), below] {
            painter.fill(part, Colour::Night);
        }
        painter.outline(area, Colour::Steel);
        if above.h > below.h { above } else { below }
    }

    pub fn draw_food(self, garden: &Garden, painter: &mut Painter) {
        for area in garden.apples.iter().map(|&cell| self.rect(cell)) {
            match self.is_original {
                true => painter.canvas.scaled(area, painter.sheet(&APPLE).whole()),
                false => draw_apple(area, painter),
            }
        }
        if let Some(area) = garden.bonus.map(|bonus| self.rect(bonus.cell)) {
            if !self.is_original {
                painter.disc(area.inset(-1, -1), Colour::PurpleDark);
            }
            painter.canvas.scaled(area, painter.sheet(&BONUS).whole());
        }
    }
}

fn draw_apple(cell: Rect, painter: &mut Painter) {
    let (fruit, small) = (cell.below(cell.h / 6).inset(cell.w / 12, 0), (cell.w / 5).max(2));
    painter.disc(fruit.moved(1, 1), Colour::LawnDark);
    painter.disc(fruit, Colour::RedDark);
    painter.disc(
        Rect { w: fruit.w - 1 - cell.w / 14, h: fruit.h - 1 - cell.w / 14, ..fruit },
        Colour::Red,
    );
    painter.disc(fruit.band(fruit.h / 5, small).column(fruit.w / 5, small), Colour::RedLight);
    painter.fill(cell.column(cell.w / 2 - 1, 1).band(0, small + 1), Colour::WoodDark);
    painter.disc(cell.column(cell.w / 2, small + 1).band(-1, small), Colour::GreenDark);
}

/// Bits of a meal that fly up and fall, and its worth, `age` milliseconds after it.
pub fn draw_crumbs(painter: &mut Painter, board: Board, cell: Cell, points: u64, age: Millis) {
    let (from, age) = (board.rect(cell).centre(), age as i32);
    for (index, [dx, dy]) in
        [[-9, -7], [8, -9], [-4, -13], [3, -5], [12, -3], [-12, -2]].into_iter().enumerate()
    {
        let at = from.moved(dx * age / 200, dy * age / 140 + age * age / 6000);
        let size = (400 - age + 199) / 200 + i32::from(board.cell > 12 && age < 400);
        painter
            .fill(Rect::new(at.x, at.y, size, size), [Colour::Red, Colour::YellowLight][index % 2]);
    }
    let words = Rect::new(from.x - 14, from.y - board.cell - 6 - age / 45, 28, 13);
    let inside = Point::new(
        words.x.min(board.area.right() - words.w).max(board.area.x),
        words.y.max(board.area.y),
    );
    let words = words.moved(inside.x - words.x, inside.y - words.y);
    painter.text(words.moved(-1, 0), Style::of(Colour::Ink).centred(), format_args!("+{points}"));
    painter.text(words, Style::BODY.centred(), format_args!("+{points}"));
}

pub fn sparks(painter: &mut Painter, centre: Point, radius: i32, colour: Colour) {
    for [dx, dy] in [[10, 0], [7, 7], [0, 10], [-7, 7], [-10, 0], [-7, -7], [0, -10], [7, -7]] {
        let at = |radius: i32| centre.moved(dx * radius / 10, dy * radius / 10);
        painter.line(at(radius), at(radius + 2), colour);
    }
}
