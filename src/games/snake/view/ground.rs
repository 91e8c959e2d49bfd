//! The ground: a chequered lawn with hedges and portals, or the original's black.

use std::num::NonZeroU8;

use super::board::Board;
use crate::games::snake::rules::{Arena, Edges, Ground};
use crate::gfx::{Angle, Rect};
use crate::model::{Cell, Direction, Millis};
use crate::ui::{Colour, Copier, Painter};

/// The time between a portal's pictures.
pub const SHIMMER: Millis = 110;

pub fn draw(board: Board, arena: &Arena, field: Rect, now: Millis, painter: &mut Painter) {
    if !board.is_original {
        return painter.within(field, |painter| draw_garden(board, arena, field, now, painter));
    }
    painter.fill(field, Colour::Black);
    let pitch = NonZeroU8::new(board.cell as u8).expect("a cell has a size");
    painter.canvas.lattice(
        board.area.after(board.cell / 2).below(board.cell / 2),
        pitch,
        painter.rgb(Colour::Navy),
    );
    painter.outline(board.area, Colour::Steel);
}

fn draw_garden(board: Board, arena: &Arena, field: Rect, now: Millis, painter: &mut Painter) {
    draw_surroundings(board, arena.edges, field, painter);
    let mut rows = Copier::<2>::default();
    for y in 0..arena.extent().height {
        let row = board.area.band(i32::from(y) * board.cell, board.cell);
        rows.draw(painter, row, Some(usize::from(y % 2)), |painter| {
            for x in 0..arena.extent().width {
                let cell = board.rect(Cell::new(x, y));
                painter.fill(cell, if (x + y) % 2 == 0 { Colour::LawnLight } else { Colour::Lawn });
                // Four shades have none to spare for a chequer.
                if !painter.look.theme.blends() {
                    painter.fill(cell.band(0, 1).column(0, 1), Colour::LawnDark);
                }
            }
        });
    }
    if arena.edges == Edges::Wall {
        let depth = 1 + board.cell / 8;
        painter.fill(board.area.band(0, depth), Colour::LawnDark);
        painter.fill(board.area.column(0, depth - 1), Colour::LawnDark);
    }
    let mut hedges = Copier::<32>::default();
    for cell in arena.ground.cells_where(|&ground| ground != Ground::Floor) {
        if let Ground::Portal { number, .. } = arena.ground[cell] {
            draw_portal(board.rect(cell), number, now, painter);
            continue;
        }
        let ends = Direction::ALL.map(|way| {
            arena.extent().step(cell, way).is_some_and(|next| arena.ground[next] != Ground::Wall)
        });
        let has_flower = (usize::from(cell.x) * 7 + usize::from(cell.y) * 3) % 5 == 0;
        let look = ends
            .into_iter()
            .fold(usize::from(has_flower), |look, ends| 2 * look + usize::from(ends));
        hedges.draw(painter, board.rect(cell), Some(look), |painter| {
            draw_hedge(board.rect(cell), ends, has_flower, painter)
        });
    }
}

/// A hedge all round, or for edges that wrap, open water.
fn draw_surroundings(board: Board, edges: Edges, field: Rect, painter: &mut Painter) {
    const TILE: i32 = 20;
    let mut rows = Copier::<1>::default();
    for row in (0..field.h).step_by(TILE as usize).map(|y| field.band(y, TILE)) {
        rows.draw(painter, row, Some(0), |painter| {
            for tile in (0..row.w).step_by(TILE as usize).map(|x| row.column(x, TILE)) {
                match edges {
                    Edges::Wall => draw_leaves(tile, true, painter),
                    Edges::Wrap => {
                        painter.fill(tile, Colour::CyanDark);
                        [[2, 3], [12, 9], [5, 16]].into_iter().for_each(|[x, y]| {
                            painter.fill(tile.band(y, 1).column(x, 5), Colour::Cyan)
                        });
                    }
                }
            }
        });
    }
    match edges {
        Edges::Wall => {
            painter.outline(board.area.inset(-1, -1), Colour::Ink);
            painter.fill(board.area.band(-3, 2), Colour::Night);
            painter.fill(board.area.band(board.area.h + 1, 1), Colour::Green);
        }
        Edges::Wrap => painter.outline(board.area.inset(-1, -1), Colour::CyanLight),
    }
}

fn draw_leaves(area: Rect, has_flower: bool, painter: &mut Painter) {
    painter.fill(area, Colour::GreenDark);
    for y in (0..area.h - 1).step_by(4) {
        for x in (y * 3 / 4 % 5..area.w - 1).step_by(5) {
            let leaf = Rect::new(area.x + x, area.y + y + x % 2, 2, 1);
            painter.fill(leaf.intersect(area), Colour::Green);
            painter.fill(leaf.moved(1, 1).column(0, 1).intersect(area), Colour::Night);
        }
    }
    if has_flower && area.w > 7 {
        let flower = area.band(area.h / 6, 3).column(area.w / 2 - 1, 3);
        painter.rounded(flower, Colour::White);
        painter.fill(flower.inset(1, 1), Colour::Yellow);
    }
}

/// `ends` is by [`Direction`]. The light comes from the top left, and the side that faces us is dark.
pub fn draw_hedge(
    area: Rect,
    [right, top, left, foot]: [bool; 4],
    has_flower: bool,
    painter: &mut Painter,
) {
    draw_leaves(area, has_flower, painter);
    let face = area.below(area.h - (area.h / 3).max(1));
    let edges = [
        (left, area.column(0, 1), Colour::Green),
        (top, area.band(0, 1), Colour::Green),
        (right, area.after(area.w - 1), Colour::Night),
        (foot, face, Colour::Night),
    ];
    edges
        .into_iter()
        .filter(|edge| edge.0)
        .for_each(|(_, edge, colour)| painter.fill(edge, colour));
    if foot {
        painter.canvas.fill_checker(face.band(0, face.h - 1), painter.rgb(Colour::GreenDark));
    }
}

pub fn draw_portal(area: Rect, number: u8, now: Millis, painter: &mut Painter) {
    use Colour::*;
    let colours = [
        [Purple, PurpleLight],
        [CyanDark, CyanLight],
        [OrangeDark, OrangeLight],
        [BlueDark, BlueLight],
    ];
    let [ring, glint] = colours[usize::from(number - 1) % colours.len()];
    let turn = if painter.look.flashes { (now / SHIMMER % 8) as i32 * 45 } else { 0 };
    if area.w < 7 {
        return painter.fill(area, ring);
    }
    painter.disc(area, ring);
    for start in [turn, turn + 180] {
        painter.canvas.chord(area, Angle::degrees(start), Angle::degrees(110), painter.rgb(glint));
    }
    painter.disc(area.inset(area.w / 5, area.w / 5), Ink);
    painter.within(area, |painter| painter.tiny(area.centre(), White, number));
}
