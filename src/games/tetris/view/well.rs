//! The picture of the matrix and the piece in play.

use super::{Landing, TetrisView};
use crate::engine::rules::{Outcome, Rules};
use crate::engine::scene::Scene;
use crate::games::tetris::coach::Advice;
use crate::games::tetris::rules::{Block, Shape, Tetris, VISIBLE, WIDTH};
use crate::gfx::{Point, Rect, Size};
use crate::ui::{Art, Colour, Painter};

static BLOCKS: Art = Art::new(include_bytes!("../../../../assets/blocks.png"));

pub const CELL: i32 = 11;
/// Twenty rows, and one more where the pieces appear.
pub const WELL: Rect = Rect::new(105, 0, CELL * WIDTH as i32, CELL * (VISIBLE as i32 + 1) + 2);
/// The sheet's column after the seven shapes.
const GREY: i32 = 7;
const GHOST_ROW: i32 = 2;
/// Cleared rows flash for this long, and then the rest fall for as long again.
const FLASH: u64 = 90;

/// One block of `shape`, or a grey one.
pub fn draw_block(painter: &mut Painter, at: Point, shape: Option<Shape>) {
    let (column, row) =
        (shape.map_or(GREY, |shape| shape as i32), painter.look.theme.needs_patterns().into());
    painter.canvas.tile(at, painter.sheet(&BLOCKS).cell(Size::new(CELL, CELL), column, row));
}

impl TetrisView {
    pub(super) fn draw_well(
        &self,
        game: &Tetris,
        hint: Option<&Advice>,
        scene: &Scene,
        painter: &mut Painter,
    ) {
        let clearing = self.clearing.running(scene.now);
        let jolt =
            painter.shake(clearing.filter(|(_, rows)| rows.count_ones() == 4).map(|(age, _)| age));
        let well = WELL.moved(jolt.x, 0);
        let rect = |Block { x, y }| {
            Rect::new(
                well.x + i32::from(x) * CELL,
                well.bottom() - (i32::from(y) + 1) * CELL,
                CELL,
                CELL,
            )
        };
        painter.plate(well.inset(-5, -5), Colour::Slate, Colour::Steel, Colour::Navy);
        painter.fill(well.inset(-1, -1), Colour::Black);
        let field = well.below(well.h - CELL * i32::from(VISIBLE));
        painter.fill(field, Colour::Ink);
        (1..WIDTH as i32).for_each(|x| painter.fill(field.column(x * CELL, 1), Colour::Night));
        (0..i32::from(VISIBLE)).for_each(|y| painter.fill(field.band(y * CELL, 1), Colour::Night));
        painter.fill(field.band(0, 1), Colour::RedDark);

        painter.within(well, |painter| {
            let lost = game.ending().is_some_and(|ending| ending.outcome == Outcome::Lost);
            let grey_below =
                self.fading.age(scene.now).map_or(i8::MAX * i8::from(lost), |age| (age / 22) as i8);
            // Rows are drawn where they were before the clear, and then slide to where they are.
            let mut heights_before =
                (0..).filter(|y| clearing.is_none_or(|(_, rows)| rows >> y & 1 == 0));
            let still_up = clearing.map_or(0, |(age, _)| (2 * FLASH - age).min(FLASH)) as i32;
            for (y, row) in (0..=VISIBLE + 1).zip(&game.matrix.rows) {
                let lift = (heights_before.next().unwrap_or(0) - i32::from(y)) * CELL * still_up
                    / FLASH as i32;
                for (x, shape) in (0..).zip(row).filter(|(_, shape)| shape.is_some()) {
                    draw_block(
                        painter,
                        rect(Block { x, y }).corner().moved(0, -lift),
                        shape.filter(|_| y >= grey_below),
                    );
                }
            }
            if let Some((age @ ..FLASH, rows)) = clearing {
                for y in (0..=VISIBLE).filter(|y| rows >> y & 1 == 1) {
                    let row = Rect { w: well.w, ..rect(Block { x: 0, y }) }
                        .inset(age as i32 * well.w / 200, 0);
                    painter.fill(
                        row,
                        if painter.look.flashes { Colour::White } else { Colour::Slate },
                    );
                }
            }
            if let Some((age, &Landing { piece, fell })) =
                self.landing.running(scene.now).filter(|_| painter.look.flashes)
            {
                for area in piece.blocks().map(rect) {
                    let streak = i32::from(fell.min(6)) * CELL * (130 - age as i32) / 130;
                    painter.veil(area.band(-streak, streak).inset(4, 0), Colour::White, 40);
                    painter.veil(area, Colour::White, if age < 65 { 128 } else { 40 });
                }
            }
            if game.ending().is_some() {
                return;
            }
            let piece = game.piece();
            let ghost =
                painter.sheet(&BLOCKS).cell(Size::new(CELL, CELL), piece.shape as i32, GHOST_ROW);
            for area in game.matrix.dropped(piece).blocks().map(rect) {
                painter.canvas.blend(area.corner(), ghost);
            }
            for area in hint.iter().flat_map(|advice| advice.best).map(rect) {
                painter.outline(area.inset(1, 1), Colour::White);
                painter.fill(area.centred(3, 3), Colour::White);
            }
            for area in piece.blocks().map(rect) {
                draw_block(painter, area.corner(), Some(piece.shape));
            }
        });
    }
}
