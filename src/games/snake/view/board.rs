//! Where the board lies on the screen, and what lies on it.

use std::num::NonZeroU8;

use super::FIELD;
use crate::games::snake::rules::{Arena, Edges, Garden, Ground};
use crate::gfx::{Point, Rect};
use crate::model::{Cell, Direction, Extent};
use crate::ui::{Art, Colour, Painter};

static APPLE: Art = Art::new(include_bytes!("../../../../assets/apple.png"));
static BONUS: Art = Art::new(include_bytes!("../../../../assets/bonus.png"));

#[derive(Clone, Copy)]
pub struct Board {
    pub area: Rect,
    pub cell: i32,
}

impl Board {
    pub fn new(extent: Extent, shake: Point) -> Self {
        let (width, height) = (i32::from(extent.width), i32::from(extent.height));
        let cell = (FIELD.w / width.max(height)).min(24);
        Self { area: FIELD.centred(cell * width, cell * height).moved(shake.x, shake.y), cell }
    }

    pub fn rect(self, Cell { x, y }: Cell) -> Rect {
        Rect::new(
            self.area.x + i32::from(x) * self.cell,
            self.area.y + i32::from(y) * self.cell,
            self.cell,
            self.cell,
        )
    }

    /// A solid line for a wall, and a broken one for edges that wrap.
    pub fn draw_ground(self, arena: &Arena, painter: &mut Painter) {
        if (self.area.w, self.area.h) == (FIELD.w, FIELD.h) {
            painter.clear(Colour::Black);
        } else {
            painter.backdrop();
            painter.fill(self.area, Colour::Black);
        }
        self.draw_floor(arena, painter);
        for cell in arena.ground.cells_where(|&ground| ground != Ground::Floor) {
            let Ground::Portal { number, .. } = arena.ground[cell] else {
                self.draw_wall(arena, cell, painter);
                continue;
            };
            let colours = [Colour::Purple, Colour::Cyan, Colour::Orange, Colour::Yellow];
            let area = self.rect(cell);
            painter.disc(area, colours[usize::from(number - 1) % colours.len()]);
            painter.disc(area.inset(self.cell / 6, self.cell / 6), Colour::Ink);
            painter.tiny(area.centre().moved(0, -1), Colour::White, number);
        }
    }

    fn draw_floor(self, arena: &Arena, painter: &mut Painter) {
        let (area, dot) = (self.area, painter.rgb(Colour::Navy));
        let starts = |length: i32| (0..length).step_by(self.cell as usize);
        let pitch = NonZeroU8::new(self.cell as u8).expect("a cell has a size");
        painter.canvas.lattice(area.after(self.cell / 2).below(self.cell / 2), pitch, dot);
        if arena.edges == Edges::Wall {
            return painter.outline(area, Colour::Steel);
        }
        painter.outline(area, Colour::Cyan);
        for [top, left] in [[0, 0], [area.h - 1, area.w - 1]] {
            let gaps = starts(area.w).map(|x| area.band(top, 1).column(x + 2, self.cell - 4));
            let sides = starts(area.h).map(|y| area.column(left, 1).band(y + 2, self.cell - 4));
            gaps.chain(sides).for_each(|gap| painter.fill(gap, Colour::Black));
        }
    }

    /// Two courses of brick, lit where the wall ends.
    fn draw_wall(self, arena: &Arena, cell: Cell, painter: &mut Painter) {
        let (area, half) = (self.rect(cell), self.cell / 2);
        painter.fill(area, Colour::Slate);
        for (course, joint) in [(area.band(0, half), area.w - 1), (area.below(half), half - 1)] {
            painter.fill(course.below(course.h - 1), Colour::Navy);
            painter.fill(course.column(joint, 1), Colour::Navy);
        }
        let ends = |way| {
            arena.extent().step(cell, way).is_none_or(|next| arena.ground[next] != Ground::Wall)
        };
        for (way, edge) in [(Direction::Up, area.band(0, 1)), (Direction::Left, area.column(0, 1))]
        {
            if ends(way) {
                painter.fill(edge, Colour::Steel);
            }
        }
    }

    /// Leaves enough around `head` to steer on by, and too little to plan by.
    pub fn cover_all_but(self, head: Cell, painter: &mut Painter) {
        let area = self.area;
        let gap = self.rect(head).inset(-2 * self.cell, -2 * self.cell).intersect(area);
        let row = area.band(gap.y - area.y, gap.h);
        let (above, left) = (area.band(0, gap.y - area.y), row.column(0, gap.x - area.x));
        for part in
            [above, left, row.after(gap.right() - area.x), area.below(gap.bottom() - area.y)]
        {
            painter.fill(part, Colour::Night);
        }
        painter.outline(area, Colour::Steel);
    }

    pub fn draw_food(self, garden: &Garden, painter: &mut Painter) {
        let apples = garden.apples.iter().map(|&cell| (cell, &APPLE));
        for (cell, art) in apples.chain(garden.bonus.map(|bonus| (bonus.cell, &BONUS))) {
            painter.canvas.scaled(self.rect(cell), painter.sheet(art).whole());
        }
    }
}

pub fn sparks(painter: &mut Painter, centre: Point, radius: i32, colour: Colour) {
    for [dx, dy] in [[10, 0], [7, 7], [0, 10], [-7, 7], [-10, 0], [-7, -7], [0, -10], [7, -7]] {
        let at = |radius: i32| centre.moved(dx * radius / 10, dy * radius / 10);
        painter.line(at(radius), at(radius + 2), colour);
    }
}
