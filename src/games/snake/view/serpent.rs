//! A snake, made of filled chords.

use super::board::Board;
use crate::engine::grid::{Cell, Direction};
use crate::games::snake::rules::{Garden, Serpent};
use crate::gfx::{Angle, Rect};
use crate::ui::{Colour, Painter};

/// The mouth opens this many steps from an apple.
const APPETITE: u8 = 3;
/// The tail narrows over this many segments.
const TAPER: usize = 3;

/// Shade, body and shine, and then the head's shade and face.
const COATS: [[Colour; 5]; 2] = {
    use Colour::*;
    [[GreenDark, Green, GreenLight, RedDark, Red], [BlueDark, Blue, BlueLight, YellowDark, Yellow]]
};

fn is_next_to(a: Cell, b: Cell) -> bool {
    a.x.abs_diff(b.x) + a.y.abs_diff(b.y) == 1
}

/// Where segment `index` is, `progress` 256ths of the way from its last cell. It jumps through an
/// edge or a portal.
fn segment(snake: &Serpent, index: usize, progress: i32, board: Board) -> Rect {
    let (to, from) =
        (snake.body[index], snake.body.get(index + 1).copied().unwrap_or(snake.last_tail));
    let (area, before) = (board.rect(to), board.rect(from));
    let behind = if is_next_to(from, to) { 256 - progress } else { 0 };
    area.moved((before.x - area.x) * behind / 256, (before.y - area.y) * behind / 256)
}

/// `lumps` are the segments that hold a swallowed apple.
pub fn draw(
    garden: &Garden,
    side: usize,
    lumps: impl Iterator<Item = usize> + Clone,
    progress: i32,
    board: Board,
    painter: &mut Painter,
) {
    let (snake, [shade, skin, shine, ..]) = (&garden.snakes[side], COATS[side]);
    let length = snake.body.len();
    let thinned = |index: usize| {
        (index + TAPER + 1).saturating_sub(length).min(index - 1) as i32 * board.cell / 12
            + board.cell / 10
    };
    let discs = (1..length)
        .map(|index| segment(snake, index, progress, board).inset(thinned(index), thinned(index)));
    let lumps = lumps
        .filter(|index| (1..length).contains(index))
        .map(|index| board.rect(snake.body[index]).inset(-1, -1));
    // A narrower band from each segment to the next makes the body one piece.
    let joints = (1..length).flat_map(|index| {
        [(index, progress, 256), (index - 1, 0, progress)].map(move |stretch| (index, stretch))
    });
    let joints = joints.map(|(index, (moving, from, to))| {
        let ([a, b], narrower) = (
            [from, to].map(|progress| segment(snake, moving, progress, board)),
            board.cell / 8 + thinned(index),
        );
        let (a, along) = (
            Rect::new(a.x.min(b.x), a.y.min(b.y), a.w + (a.x - b.x).abs(), a.h + (a.y - b.y).abs()),
            board.cell / 2 - 1,
        );
        if a.w > a.h {
            a.inset(along, narrower)
        } else if a.h > a.w {
            a.inset(narrower, along)
        } else {
            Rect::default()
        }
    });
    for (colour, less) in [(shade, 0), (skin, 1)] {
        let lit = |area: Rect| Rect { w: area.w - less, h: area.h - less, ..area };
        joints.clone().for_each(|joint| painter.fill(lit(joint), colour));
        discs.clone().chain(lumps.clone()).for_each(|disc| painter.disc(lit(disc), colour));
    }
    for disc in discs.chain(lumps) {
        painter.canvas.chord(
            disc.inset(disc.w / 4, disc.h / 4),
            Angle::degrees(60),
            Angle::degrees(150),
            painter.rgb(shine),
        );
    }
    draw_head(garden, side, segment(snake, 0, progress, board).inset(-1, -1), painter);
}

fn draw_head(garden: &Garden, side: usize, head: Rect, painter: &mut Painter) {
    let (snake, [.., shade, face]) = (&garden.snakes[side], COATS[side]);
    let (cell, way) = (snake.body[0], snake.heading);
    let near = |apple: &Cell| apple.x.abs_diff(cell.x) + apple.y.abs_diff(cell.y) <= APPETITE;
    let (gape, facing) =
        (if !snake.crashed && garden.apples.iter().any(near) { 42 } else { 0 }, 90 * way as i32);
    // Two half discs, hinged apart, make the jaws.
    for (area, colour) in [(head, shade), (Rect { w: head.w - 1, h: head.h - 1, ..head }, face)] {
        for start in [facing + gape, facing + 180 - gape] {
            painter.canvas.chord(
                area,
                Angle::degrees(start),
                Angle::degrees(180),
                painter.rgb(colour),
            );
        }
    }
    // The eyes look where the next step will go, so a turn shows the moment that it is pressed.
    let (size, gaze) = (head.w / 4, snake.next_heading());
    let ahead = if gape > 0 { -size / 2 } else { size / 2 };
    for across in [-size, size] {
        let eye = head
            .centred(size, size)
            .moved(way.dx() * ahead + way.dy() * across, way.dy() * ahead + way.dx() * across);
        let (pupil, spare) = (size.div_euclid(2).max(1), size - size / 2);
        painter.fill(eye, if snake.crashed { Colour::Ink } else { Colour::White });
        let place = |towards: Direction| {
            if gaze == towards {
                spare
            } else if gaze == towards.opposite() {
                0
            } else {
                spare.div_euclid(2)
            }
        };
        painter.fill(
            Rect::new(
                eye.x + place(Direction::Right),
                eye.y + place(Direction::Down),
                pupil,
                pupil,
            ),
            Colour::Ink,
        );
    }
}
