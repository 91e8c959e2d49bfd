//! The picture of a matrix and its piece, at either size.

use serde::{Deserialize, Serialize};

use crate::games::tetris::rules::{
    Block, Board, BoardEvent, Clear, Fill, Lock, Mechanics, Piece, Position, Shape, Spin, VISIBLE,
    WIDTH,
};
use crate::gfx::{Point, Rect, Size};
use crate::model::{GuideCell, Millis, earliest};
use crate::play::Animation;
use crate::ui::{Art, Colour, Copier, Painter};

static BLOCKS: Art = Art::new(include_bytes!("../../../../assets/blocks.png"));
static SMALL_BLOCKS: Art = Art::new(include_bytes!("../../../../assets/blocks-small.png"));

/// The sheet's column after the seven shapes.
const GREY: i32 = 7;
const GHOST_ROW: i32 = 2;
/// Cleared rows flash for this long, and then the rest fall for as long again.
const FLASH: u64 = 90;

/// Where a matrix is, and the size of its cells.
#[derive(Clone, Copy)]
pub struct MatrixArea {
    pub left: i32,
    pub cell: i32,
    /// Rows of pixels that are cut from the top, to leave room below.
    pub lift: i32,
}

impl MatrixArea {
    pub const SOLO: Self = Self { left: 105, cell: 11, lift: 0 };

    /// Twenty rows, and one more where the pieces appear.
    pub const fn area(self) -> Rect {
        Rect::new(
            self.left,
            0,
            self.cell * WIDTH as i32,
            self.cell * (VISIBLE as i32 + 1) + 2 - self.lift,
        )
    }

    /// The part between a new piece and the stack.
    pub fn gap(self, board: &Board) -> Rect {
        let (top, stack) = (2 * self.cell + 3, self.cell * board.position.matrix.height() as i32);
        self.area().band(top, self.area().h - top - stack)
    }

    pub fn rect(self, Block { x, y }: Block) -> Rect {
        let top = self.area().bottom() - (i32::from(y) + 1) * self.cell;
        Rect::new(self.left + i32::from(x) * self.cell, top, self.cell, self.cell)
    }

    pub fn block_at(self, point: Point) -> Option<Block> {
        let area = Some(self.area()).filter(|area| area.contains(point))?;
        Some(Block {
            x: ((point.x - area.x) / self.cell) as i8,
            y: ((area.bottom() - 1 - point.y) / self.cell) as i8,
        })
    }

    fn sprite(self, painter: &Painter, column: i32, row: i32) -> crate::gfx::Sprite<'static> {
        let sheet =
            painter.sheet(if self.cell == Self::SOLO.cell { &BLOCKS } else { &SMALL_BLOCKS });
        sheet.cell(Size::new(self.cell, self.cell), column, row)
    }

    pub fn draw_block(self, painter: &mut Painter, at: Point, fill: Fill) {
        let column = if let Fill::Piece(shape) = fill { shape as i32 } else { GREY };
        painter
            .canvas
            .tile(at, self.sprite(painter, column, painter.look.theme.needs_patterns().into()));
    }

    /// A piece in the middle of `area`.
    pub fn draw_piece(self, painter: &mut Painter, area: Rect, shape: Shape, grey: bool) {
        let blocks = Piece::spawned(shape).sorted_blocks();
        let (left, columns) = (blocks[0].x, blocks[3].x - blocks[0].x + 1);
        let (top, rows) = if shape == Shape::I { (20, 1) } else { (21, 2) };
        let corner = area.centred(i32::from(columns) * self.cell, rows * self.cell).corner();
        for block in blocks {
            let at = corner
                .moved(i32::from(block.x - left) * self.cell, i32::from(top - block.y) * self.cell);
            self.draw_block(painter, at, if grey { Fill::Garbage } else { Fill::Piece(shape) });
        }
    }

    /// The piece of a fumen's page: whole blocks, lit and rimmed.
    pub fn draw_page_piece(self, painter: &mut Painter, piece: Piece) {
        piece
            .blocks()
            .into_iter()
            .for_each(|block| painter.outline(self.rect(block).inset(-1, -1), Colour::White));
        for area in piece.blocks().map(|block| self.rect(block)) {
            self.draw_block(painter, area.corner(), Fill::Piece(piece.shape));
        }
    }

    /// The second ghost, for the coach's placement.
    pub fn mark(self, painter: &mut Painter, blocks: impl Iterator<Item = Block>) {
        for area in blocks.map(|block| self.rect(block)) {
            painter.outline(area.inset(1, 1), Colour::White);
            painter.fill(area.inset(4, 4), Colour::White);
        }
    }

    /// Where a lesson wants each piece: a small block in its colour, which a ghost does not hide.
    pub fn guide(self, painter: &mut Painter, cells: impl Iterator<Item = GuideCell>) {
        for GuideCell { cell, look } in cells {
            let (area, block) = (
                self.rect(cell.into()),
                self.sprite(painter, look.into(), painter.look.theme.needs_patterns().into()),
            );
            painter.canvas.tile(area.corner().moved(3, 3), block.part(Rect::new(3, 3, 5, 5)));
        }
    }

    pub fn light(self, painter: &mut Painter, blocks: impl Iterator<Item = Block>, colour: Colour) {
        for area in blocks.map(|block| self.rect(block)) {
            painter.veil(area, colour, 110);
            painter.outline(area, colour);
        }
    }

    /// Another run's stack and piece, as dots wherever `own` has no block.
    pub fn trace(self, painter: &mut Painter, other: &Position, own: &Position) {
        let has = |position: &Position, block| {
            position.matrix.is_filled(block)
                || position.piece.is_some_and(|it| it.blocks().contains(&block))
        };
        let blocks = (0..VISIBLE).flat_map(|y| (0..WIDTH as i8).map(move |x| Block { x, y }));
        for block in blocks.filter(|&block| has(other, block) && !has(own, block)) {
            painter.fill(self.rect(block).inset(4, 4), Colour::Steel);
        }
    }

    /// Where the player put the piece.
    pub fn cross(self, painter: &mut Painter, blocks: impl Iterator<Item = Block>) {
        blocks.for_each(|block| painter.cross(self.rect(block).inset(2, 2), Colour::RedLight));
    }

    pub fn draw_ground(self, painter: &mut Painter) {
        let board = self.area();
        let position = board.below(board.h - self.cell * i32::from(VISIBLE));
        painter.frame(board.inset(-1, -1), 4);
        painter.outline(board.inset(-1, -1), Colour::Black);
        painter.fill(board.band(0, board.h - position.h), Colour::Black);
        let mut rows = Copier::<1>::default();
        for row in (0..VISIBLE.into()).map(|y: i32| position.band(y * self.cell, self.cell)) {
            rows.draw(painter, row, Some(0), |painter| {
                painter.fill(row, Colour::Ink);
                (1..WIDTH as i32)
                    .for_each(|x| painter.fill(row.column(x * self.cell, 1), Colour::Night));
                painter.fill(row.band(0, 1), Colour::Night);
            });
        }
        painter.fill(position.band(0, 1), Colour::RedDark);
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct BoardView {
    landing: Animation<130, Lock>,
    /// The rows that went, as bits.
    clearing: Animation<180, u64>,
    jolt: Animation<240>,
    pub callout: Animation<1800, Clear>,
    /// The stack turning grey after a top out.
    fading: Animation<500>,
    topped_out: bool,
    pub ended: bool,
}

impl BoardView {
    pub fn notice(&mut self, at: Millis, event: BoardEvent) {
        match event {
            BoardEvent::Locked(lock) => {
                self.clearing.stop();
                self.landing.stop();
                match lock.rows {
                    0 => self.landing.start(at, lock),
                    rows => self.clearing.start(at, rows),
                }
                if lock.rows != 0 || lock.clear.spin != Spin::None {
                    self.callout.start(at, lock.clear);
                }
                if lock.clear.lines == 4 {
                    self.jolt.start(at, ());
                }
            }
            BoardEvent::Rose => {
                self.landing.stop();
                self.jolt.start(at, ());
            }
            BoardEvent::ToppedOut => {
                self.fading.start(at, ());
                self.topped_out = true;
            }
            _ => {}
        }
    }

    pub fn next_frame(&self, now: Millis) -> Option<Millis> {
        let moving = [
            self.landing.next_frame(now),
            self.clearing.next_frame(now),
            self.fading.next_frame(now),
        ];
        earliest(moving.into_iter().chain([self.jolt.next_frame(now), self.callout.end(now)]))
    }

    pub fn draw(&self, board: &Board, frame: MatrixArea, now: Millis, painter: &mut Painter) {
        let frame = MatrixArea { left: frame.left + painter.shake(self.jolt.age(now)).x, ..frame };
        frame.draw_ground(painter);
        painter.within(frame.area(), |painter| {
            self.draw_stack(board, frame, now, painter);
            self.draw_effects(frame, now, painter);
            let Some(piece) = board.position.piece.filter(|_| !self.ended) else { return };
            if matches!(board.mechanics, Mechanics::Modern(_)) {
                for block in board.position.matrix.dropped(piece).blocks() {
                    painter.canvas.blend(
                        frame.rect(block).corner(),
                        frame.sprite(painter, piece.shape as i32, GHOST_ROW),
                    );
                }
            }
            for block in piece.blocks() {
                frame.draw_block(painter, frame.rect(block).corner(), Fill::Piece(piece.shape));
            }
        });
    }

    /// Rows are drawn where they were before a clear, and then slide to where they are.
    fn draw_stack(&self, board: &Board, frame: MatrixArea, now: Millis, painter: &mut Painter) {
        let clearing = self.clearing.running(now);
        let grey_below = self
            .fading
            .age(now)
            .map_or(i8::MAX * i8::from(self.topped_out), |age| (age / 22) as i8);
        let mut heights_before =
            (0..).filter(|y| clearing.is_none_or(|(_, rows)| rows >> y & 1 == 0));
        let still_up = clearing.map_or(0, |(age, _)| (2 * FLASH - age).min(FLASH)) as i32;
        for (y, row) in (0..=VISIBLE + 1).zip(&board.position.matrix.rows) {
            let lift = (heights_before.next().unwrap_or(0) - i32::from(y)) * frame.cell * still_up
                / FLASH as i32;
            for (x, fill) in (0..).zip(row).filter_map(|(x, fill)| Some((x, (*fill)?))) {
                let at = frame.rect(Block { x, y }).corner().moved(0, -lift);
                frame.draw_block(painter, at, if y < grey_below { Fill::Garbage } else { fill });
            }
        }
    }

    fn draw_effects(&self, frame: MatrixArea, now: Millis, painter: &mut Painter) {
        if let Some((age @ ..FLASH, rows)) = self.clearing.running(now) {
            for y in (0..=VISIBLE).filter(|y| rows >> y & 1 == 1) {
                let row = Rect { w: frame.area().w, ..frame.rect(Block { x: 0, y }) };
                painter.fill(
                    row.inset(age as i32 * row.w / 200, 0),
                    if painter.look.flashes { Colour::White } else { Colour::Slate },
                );
            }
        }
        if let Some((age, lock)) = self.landing.running(now).filter(|_| painter.look.flashes) {
            let streak = i32::from(lock.fell.min(6)) * frame.cell * (130 - age as i32) / 130;
            for area in lock.piece.blocks().map(|block| frame.rect(block)) {
                painter.veil(area.band(-streak, streak).inset(4, 0), Colour::White, 40);
                painter.veil(area, Colour::White, if age < 65 { 128 } else { 40 });
            }
        }
    }
}
