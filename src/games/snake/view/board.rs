//! Where the board lies on the screen, and what lies on it.

use super::FIELD;
use crate::engine::grid::{Cell, Direction, Extent};
use crate::games::snake::rules::{Arena, Edges, Garden, Ground};
use crate::gfx::{Point, Rect};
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
        painter.outline(
            self.area,
            if arena.edges == Edges::Wrap { Colour::Cyan } else { Colour::Slate },
        );
        let dot = painter.rgb(Colour::Navy);
        arena.extent().cells().for_each(|cell| {
            let area = self.rect(cell);
            match arena.ground[cell] {
                Ground::Wall => self.draw_wall(arena, cell, painter),
                Ground::Portal { number, .. } => {
                    let colours = [Colour::Purple, Colour::Cyan, Colour::Orange, Colour::Yellow];
                    painter.disc(area, colours[usize::from(number - 1) % colours.len()]);
                    painter.disc(area.inset(self.cell / 6, self.cell / 6), Colour::Ink);
                    painter.tiny(area.centre().moved(0, -1), Colour::White, number);
                }
                Ground::Floor => {
                    let leads_off = |&way: &Direction| arena.extent().step(cell, way).is_none();
                    if arena.edges == Edges::Wrap && Direction::ALL.iter().any(leads_off) {
                        painter.fill(area.inset(2, 0), Colour::Black);
                        painter.fill(area.inset(0, 2), Colour::Black);
                    }
                    painter.canvas.dot(area.centre(), dot);
                }
            }
        });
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
