//! A snake, made of filled chords.

use std::cmp::Ordering;

use super::board::Board;
use crate::games::snake::rules::{Garden, Ground, SnakeState};
use crate::gfx::{Angle, Rect};
use crate::model::{Cell, Direction, Extent};
use crate::ui::{Colour, Copier, Painter};

/// The mouth opens this many steps from an apple.
const APPETITE: usize = 3;
/// The tail narrows over this many segments.
const TAPER: usize = 3;

/// Shade, body and shine, and then the head's shade and face. The last is the original's.
const COATS: [[Colour; 5]; 3] = {
    use Colour::*;
    [
        [BlueDark, Blue, BlueLight, BlueDark, Blue],
        [PurpleDark, Purple, PurpleLight, PurpleDark, PurpleLight],
        [GreenDark, Green, GreenLight, RedDark, Red],
    ]
};

pub fn coat(side: usize, board: Board, painter: &Painter) -> [Colour; 5] {
    let mut coat = COATS[if board.is_original { 2 } else { side }];
    // In four shades, red is nearly black, and purple is blue.
    match painter.look.theme.blends() {
        false if board.is_original => coat[3..].copy_from_slice(&[Colour::Green, Colour::White]),
        false if side == 1 => coat[..2].copy_from_slice(&[Colour::Ink, Colour::Steel]),
        false => coat[3..].copy_from_slice(&[Colour::Ink, Colour::Mist]),
        true => {}
    }
    coat
}

fn is_next_to(a: Cell, b: Cell) -> bool {
    a.steps_to(b) == 1
}

/// Where segment `index` is, `progress` 256ths of the way from its last cell. It jumps through an
/// edge or a portal.
fn segment(snake: &SnakeState, index: usize, progress: i32, board: Board) -> Rect {
    let (to, from) =
        (snake.body[index], snake.body.get(index + 1).copied().unwrap_or(snake.last_tail));
    let (area, before) = (board.rect(to), board.rect(from));
    let behind = if is_next_to(from, to) { 256 - progress } else { 0 };
    area.moved((before.x - area.x) * behind / 256, (before.y - area.y) * behind / 256)
}

/// How a snake looks at one moment.
#[derive(Clone, Copy)]
pub struct Pose<'a> {
    pub garden: &'a Garden,
    pub side: usize,
    /// In 256ths of a step.
    pub progress: i32,
    pub board: Board,
}

/// Which of the four neighbours of `from` is `to`. Opposite ones differ in the lowest bit.
#[inline]
fn way(from: Cell, to: Cell) -> Option<usize> {
    let [dx, dy] = [[from.x, to.x], [from.y, to.y]].map(|[a, b]| i32::from(b) - i32::from(a));
    // By arithmetic, since a branch on the way would often be mispredicted.
    (dx * dx + dy * dy == 1).then_some(2 * usize::from(dx == 0) + usize::from(dx + dy < 0))
}

/// A cell's picture depends only on the ways to its two neighbours, the edges that it touches, and its shade.
#[inline]
fn likeness(cell: Cell, [ahead, behind]: [usize; 2], extent: Extent, board: Board) -> usize {
    let edge = |at: u8, side: u8| usize::from(at == 0) + 2 * usize::from(at + 1 == side);
    let bend =
        8 * ahead + 2 * behind + usize::from((cell.x ^ cell.y) & u8::from(!board.is_original));
    9 * bend + 3 * edge(cell.x, extent.width) + edge(cell.y, extent.height)
}

impl Pose<'_> {
    fn snake(&self) -> &SnakeState {
        &self.garden.snakes[self.side]
    }

    /// Cell by cell. Most cells look like one that has been drawn already, and are copied from it.
    pub fn draw_body(self, painter: &mut Painter) {
        let (snake, mut copier) = (self.snake(), Copier::<{ 32 * 9 }>::default());
        let (plain, arena) = (2..snake.body.len().saturating_sub(TAPER + 1), &self.garden.arena);
        let (extent, mut cell, mut ahead) = (arena.extent(), snake.body[0], None);
        let mut rest = snake.body.iter().skip(1);
        for index in 0..=snake.body.len() {
            let next = rest.next().copied().unwrap_or(snake.last_tail);
            let behind = way(cell, next);
            let look = ahead
                .zip(behind)
                .filter(|_| plain.contains(&index) && arena.ground[cell] == Ground::Floor)
                .map(|ways| likeness(cell, ways.into(), extent, self.board));
            let area = self.board.rect(cell);
            copier.draw(painter, area, look, |painter| {
                painter.within(area, |painter| self.draw_near(index, painter));
            });
            (cell, ahead) = (next, behind.map(|way| way ^ 1));
        }
    }

    /// All that can reach into the cell of segment `index`.
    #[inline(never)]
    fn draw_near(self, index: usize, painter: &mut Painter) {
        let (snake, board, progress) = (self.snake(), self.board, self.progress);
        let length = snake.body.len();
        let thinned = |index: usize| {
            (index + TAPER + 1).saturating_sub(length).min(index - 1) as i32 * board.cell / 12
                + board.cell / 10
        };
        let is_body = |index: usize| (1..length).contains(&index);
        let discs = [index.wrapping_sub(1), index].map(|index| {
            let disc =
                || segment(snake, index, progress, board).inset(thinned(index), thinned(index));
            is_body(index).then(disc).unwrap_or_default()
        });
        // A narrower band from each segment to the next makes the body one piece.
        let joint = |owner: usize, moving: usize, stretch: [i32; 2]| {
            if !is_body(owner) {
                return Rect::default();
            }
            let [a, b] = stretch.map(|progress| segment(snake, moving, progress, board));
            let (dx, dy) = ((a.x - b.x).abs(), (a.y - b.y).abs());
            let both = Rect::new(a.x.min(b.x), a.y.min(b.y), a.w + dx, a.h + dy);
            let (along, narrower) =
                (board.cell / 2 - 1, (board.cell / 8 + thinned(owner)).min(board.cell * 3 / 8));
            match dx.cmp(&dy) {
                Ordering::Greater => both.inset(along, narrower),
                Ordering::Less => both.inset(narrower, along),
                Ordering::Equal => Rect::default(),
            }
        };
        let ahead = index.wrapping_sub(1);
        let joints = [
            joint(ahead, ahead, [progress, 256]),
            joint(index, ahead, [0, progress]),
            joint(index, index, [progress, 256]),
            joint(index + 1, index, [0, progress]),
        ];
        self.paint(&joints, &discs, painter);
    }

    fn paint(self, joints: &[Rect], discs: &[Rect], painter: &mut Painter) {
        let [shade, skin, shine, ..] = coat(self.side, self.board, painter);
        for (colour, less) in [(shade, 0), (skin, 1)] {
            let lit = |area: &Rect| Rect { w: area.w - less, h: area.h - less, ..*area };
            joints.iter().for_each(|joint| painter.fill(lit(joint), colour));
            discs.iter().for_each(|disc| painter.disc(lit(disc), colour));
        }
        for disc in discs {
            let (area, colour) = (disc.inset(disc.w / 4, disc.h / 4), painter.rgb(shine));
            painter.canvas.chord(area, Angle::degrees(60), Angle::degrees(150), colour);
        }
    }

    /// What is wider than a cell: the head, and the `lumps` that hold a swallowed apple.
    pub fn draw_bulges(self, lumps: impl Iterator<Item = usize>, painter: &mut Painter) {
        let snake = self.snake();
        for index in lumps.filter(|index| (1..snake.body.len() - 1).contains(index)) {
            self.paint(&[], &[self.board.rect(snake.body[index]).inset(-1, -1)], painter);
        }
        let head = segment(snake, 0, self.progress, self.board).inset(-1, -1);
        draw_head(self.garden, self.side, head, self.board, painter);
    }
}

fn draw_head(garden: &Garden, side: usize, head: Rect, board: Board, painter: &mut Painter) {
    let (snake, [.., shade, face]) = (&garden.snakes[side], coat(side, board, painter));
    let (cell, way) = (snake.body[0], snake.heading);
    let near = |apple: &Cell| apple.steps_to(cell) <= APPETITE;
    let (gape, facing) =
        (if !snake.crashed && garden.apples.iter().any(near) { 42 } else { 0 }, 90 * way as i32);
    if !board.is_original && !snake.crashed {
        // A forked tongue.
        let along = |reach: i32, across: i32| {
            head.centre()
                .moved(way.dx() * reach + way.dy() * across, way.dy() * reach + way.dx() * across)
        };
        let fork = head.w / 2 + head.w / 8;
        painter.line(along(0, 0), along(fork, 0), Colour::RedDark);
        [-1, 1].into_iter().for_each(|side| {
            painter.line(
                along(fork, 0),
                along(fork + 1 + head.w / 12, side * (1 + head.w / 12)),
                Colour::RedDark,
            )
        });
    }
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
    let (size, gaze) =
        (if board.is_original { head.w / 4 } else { (head.w + 1) / 3 }, snake.next_heading());
    let ahead = if gape > 0 { -head.w / 8 } else { head.w / 8 };
    for across in [-head.w / 4, head.w / 4] {
        let eye = head
            .centred(size, size)
            .moved(way.dx() * ahead + way.dy() * across, way.dy() * ahead + way.dx() * across);
        let (pupil, spare) = (size.div_euclid(2).max(1), size - size / 2);
        let white = if snake.crashed { Colour::Ink } else { Colour::White };
        if size > 4 {
            painter.rounded(eye, white)
        } else {
            painter.fill(eye, white)
        }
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
