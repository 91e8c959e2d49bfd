//! The picture of the board, and the coach's marks on it.

use super::MinesView;
use super::board_area::{BoardArea, CELL_SIZES};
use crate::games::mines::coach::{Advice, percent};
use crate::games::mines::rules::{Minesweeper, Pressed, Tile};
use crate::gfx::{Rect, Sprite};
use crate::model::{Cell, HintStage, Millis, Rules, Side, Verdict};
use crate::play::{Audience, BoardPlace, DrawContext};
use crate::ui::{Art, Colour, Copier, Painter, Theme};

static TILES: Art = Art::new(include_bytes!("../../../../assets/mines.png"));

/// A column of the sheet. The digits 1 to 8 and a question mark follow, as stencils.
#[derive(Clone, Copy)]
pub enum Face {
    Covered,
    Floor,
    Flag,
    Question,
    Mine,
    Hit,
    WrongFlag,
}

const QUESTION: u8 = 9;
pub const LIT: [Colour; 2] = [Colour::Yellow, Colour::OrangeDark];

fn sprite(painter: &Painter, size: i32, column: i32) -> Sprite<'static> {
    let top = CELL_SIZES.iter().take_while(|&&larger| larger > size).sum();
    painter.sheet(&TILES).whole().part(Rect::new(column * size, top, size, size))
}

fn ink(number: u8, theme: Theme) -> Colour {
    use Colour::*;
    let on_light = [Blue, GreenDark, Red, BlueDark, RedDark, CyanDark, PurpleDark, Slate, Slate];
    let on_dark = [BlueLight, Green, RedLight, Purple, Orange, Cyan, Yellow, Mist, Mist];
    (if theme == Theme::Dark { on_dark } else { on_light })[usize::from(number) - 1]
}

#[inline]
pub fn draw_tile(painter: &mut Painter, area: Rect, face: Face, stencil: u8) {
    painter.canvas.tile(area.corner(), sprite(painter, area.w, face as i32));
    draw_stencil(painter, area, stencil);
}

#[inline]
fn draw_stencil(painter: &mut Painter, area: Rect, stencil: u8) {
    if stencil > 0 {
        let shape = sprite(painter, area.w, Face::WrongFlag as i32 + i32::from(stencil));
        painter.canvas.stencil(area.corner(), shape, painter.rgb(ink(stencil, painter.look.theme)));
    }
}

/// By side: a flag's ground and its edge.
pub const CLAIMS: [[Colour; 2]; 2] =
    [[Colour::Red, Colour::RedDark], [Colour::Blue, Colour::BlueDark]];

/// A mine that a side has won. The two flags differ in shape too.
pub fn draw_claim(painter: &mut Painter, area: Rect, side: Side) {
    let [ground, edge] = CLAIMS[side as usize];
    painter.fill(area, ground);
    painter.outline(area, edge);
    let flag = area.inset(area.w / 4, area.h / 6);
    let (cloth, half) = (flag.after(2).band(0, (flag.h / 2) | 1), flag.h / 4);
    painter.fill(flag.column(1, 1), Colour::Ink);
    painter.fill(flag.below(flag.h - 1).column(0, 3), Colour::Ink);
    for row in 0..cloth.h {
        let length = if side == Side::First {
            cloth.w - cloth.w * (row - half).abs() / (half + 1)
        } else {
            cloth.w
        };
        painter.fill(cloth.band(row, 1).column(0, length), Colour::White);
    }
}

/// Steps from one cell to another, for waves that spread over the board.
fn steps(a: Cell, b: Cell) -> Millis {
    a.steps_to(b) as Millis
}

/// A hunt has no clock to cheat.
pub fn is_hidden(game: &Minesweeper, context: &DrawContext) -> bool {
    context.hides_board() && game.hunt.is_none()
}

impl MinesView {
    pub(super) fn draw_board(
        &self,
        game: &Minesweeper,
        mut board: BoardArea,
        hint: Option<&Advice>,
        context: &DrawContext,
        painter: &mut Painter,
    ) {
        let clear = if is_hidden(game, context) { Rect::default() } else { board.area };
        let focus = hint
            .filter(|_| context.step.is_some())
            .map(|it| it.best)
            .or(context.lit().next())
            .map(|cell| board.rect(cell).centre());
        context
            .app
            .keys
            .board(BoardPlace { focus, ..BoardPlace::new(board.area, board.cell_size) });
        let shake = painter.shake(self.blast.age(context.now));
        board.area = board.area.moved(shake.x, shake.y);
        painter.frame(board.area.inset(-1, -1), 3);
        painter.outline(board.area.inset(-1, -1), Colour::Ink);
        self.draw_cells(game, hint.filter(|_| self.odds_shown), board, context, painter);
        painter.within(board.area, |painter| {
            if let Some(hunt) = &game.hunt {
                for side in Side::BOTH {
                    hunt.found[side as usize]
                        .iter()
                        .for_each(|&cell| draw_claim(painter, board.rect(cell), side));
                }
                for (cell, [colour, _]) in
                    hunt.last.into_iter().zip(CLAIMS).filter(|_| game.ending().is_none())
                {
                    cell.into_iter().for_each(|cell| ring(painter, board.rect(cell), colour));
                }
            }
            self.draw_effects(board, context.now, painter);
            if let Some(cell) = game.seeded_cell() {
                ring(painter, board.rect(cell), Colour::GreenLight);
            }
            self.wrong_flags
                .iter()
                .for_each(|&cell| ring(painter, board.rect(cell), Colour::Orange));
            self.draw_advice(game, hint, board, context, painter);
            if let Some(cell) = context
                .remark
                .and_then(|remark| remark.cells.first().copied())
                .filter(|_| self.wrong_flags.is_empty())
            {
                ring(painter, board.rect(cell), Colour::GreenLight);
            }
            if let Some(cell) = context
                .remark
                .and_then(|it| it.played.first().copied())
                .filter(|_| game.ending().is_none())
            {
                painter.cross(board.rect(cell).inset(2, 2), Colour::RedDark);
            }
            if let Some(cursor) =
                self.cursor.0.filter(|_| self.cursor_shown && game.ending().is_none())
            {
                ring(painter, board.rect(cursor), Colour::Yellow);
            }
        });
        draw_scroll_bars(game, board, painter);
        if context.audience == Audience::Spectator && game.hunt.is_none() {
            self.path.draw(board, painter);
        }
        painter.keep_clear(clear);
    }

    fn draw_cells(
        &self,
        game: &Minesweeper,
        odds: Option<&Advice>,
        board: BoardArea,
        context: &DrawContext,
        painter: &mut Painter,
    ) {
        const FACES: usize = Face::WrongFlag as usize + 1;
        const STENCILS: usize = QUESTION as usize + 1;
        let mut copier = Copier::<{ FACES + STENCILS + 101 }>::default();
        board.cells().for_each(|cell| {
            let ((face, stencil), area) = (self.look_of(game, cell, context), board.rect(cell));
            let odds = odds.filter(|_| game.tiles()[cell].can_open());
            let chance = odds.and_then(|advice| advice.p[cell]).map(percent);
            let look = match (face, stencil, chance) {
                (_, 0, None) => Some(face as usize),
                (_, _, None) => Some(FACES + usize::from(stencil)),
                (Face::Covered, _, Some(chance)) => Some(FACES + STENCILS + usize::from(chance)),
                _ => None,
            };
            copier.draw(painter, area, look, |painter| {
                draw_tile(painter, area, face, stencil);

                chance.into_iter().for_each(|chance| draw_chance(chance, area, painter));
            });
        });
    }

    /// A cell's tile, and the stencil on it or 0.
    #[inline]
    fn look_of(&self, game: &Minesweeper, cell: Cell, context: &DrawContext) -> (Face, u8) {
        if is_hidden(game, context) {
            return (Face::Covered, 0);
        }
        let reached = self
            .blast
            .running(context.now)
            .is_none_or(|(age, &from)| steps(from, cell) * 14 <= age);
        let exposed = reached
            && game
                .ending()
                .is_some_and(|ending| ending.verdict() == Verdict::Lost || game.hunt.is_some());
        let mine = || game.layout().is_some_and(|layout| layout.is_mine(cell));
        let pressed = || {
            let under = game.pointer().and_then(|spot| spot.cell(game.setup.extent));
            under.is_some_and(|under| match game.buttons().pressed() {
                Pressed::Nothing => false,
                Pressed::Cell => under == cell,
                Pressed::Block => under.x.abs_diff(cell.x) <= 1 && under.y.abs_diff(cell.y) <= 1,
            })
        };
        match game.tiles()[cell] {
            Tile::Open(number) => (Face::Floor, number),
            Tile::Hit => (Face::Hit, 0),
            Tile::Flag if exposed && !mine() => (Face::WrongFlag, 0),
            Tile::Flag => (Face::Flag, 0),
            _ if exposed && mine() => (Face::Mine, 0),
            Tile::Question if pressed() => (Face::Floor, QUESTION),
            Tile::Question => (Face::Question, 0),
            Tile::Covered if pressed() => (Face::Floor, 0),
            Tile::Covered => (Face::Covered, 0),
        }
    }

    fn draw_effects(&self, board: BoardArea, now: Millis, painter: &mut Painter) {
        if !painter.look.flashes {
            return;
        }
        if let Some((age, &cell)) = self.flag.running(now) {
            painter.outline(
                board.rect(cell).inset(-(age as i32) / 40, -(age as i32) / 40),
                Colour::White,
            );
        }
        if let Some((age @ ..200, &cell)) = self.blast.running(now) {
            let grown = 3 + age as i32 * board.cell_size / 120;
            let fire = board.rect(cell).inset(-grown, -grown);
            painter.disc(fire, if age < 130 { Colour::Orange } else { Colour::Red });
            painter.disc(fire.inset(grown / 2 + 1, grown / 2 + 1), Colour::YellowLight);
        }
        if let Some((age, &from)) = self.sweep.running(now) {
            let pace = 700 / Millis::from(board.shown.width + board.shown.height);
            for cell in board.cells().filter(|&cell| (age / pace).abs_diff(steps(from, cell)) <= 1)
            {
                painter.veil(board.rect(cell), Colour::Yellow, 128);
            }
        }
    }

    fn draw_advice(
        &self,
        game: &Minesweeper,
        hint: Option<&Advice>,
        board: BoardArea,
        context: &DrawContext,
        painter: &mut Painter,
    ) {
        let reasons = hint
            .filter(|_| context.step.is_some() && !self.odds_shown)
            .map(|advice| &advice.explanation[HintStage::Reason].cells);
        let guide = context.guide().map(|it| it.cell).filter(|_| context.step.is_none());
        for number in context.lit().chain(reasons.into_iter().flatten().copied()).chain(guide) {
            let (area, (face, stencil)) = (board.rect(number), self.look_of(game, number, context));
            light(painter, area, matches!(face, Face::Floor).then_some(stencil), LIT);
        }
        for mine in context.dangers().filter(|_| !self.odds_shown) {
            let area = board.rect(mine);
            // A flag stays in sight.
            let mine = if game.tiles()[mine] == Tile::Flag {
                area.after(area.w * 2 / 5).below(area.h * 2 / 5)
            } else {
                area
            };
            painter.disc(mine.inset(mine.w / 5, mine.w / 5), Colour::White);
            painter.disc(mine.inset(mine.w / 5 + 1, mine.w / 5 + 1), Colour::Red);
        }
        if let Some(advice) = hint {
            ring(
                painter,
                board.rect(advice.best),
                match advice.p[advice.best] {
                    Some(1.0) => Colour::Red,
                    _ if advice.safe => Colour::GreenLight,
                    _ => painter.or_in_green(Colour::Orange, Colour::White),
                },
            );
        }
    }
}

/// Tints and edges a cell, and keeps its `number` clear if it is open.
pub fn light(painter: &mut Painter, area: Rect, number: Option<u8>, [tint, edge]: [Colour; 2]) {
    if painter.look.theme.blends() || number.is_none() {
        painter.veil(area.inset(1, 1), tint, 90);
    } else {
        painter.outline(area.inset(1, 1), Colour::Ink);
    }
    draw_stencil(painter, area, number.unwrap_or(0));
    painter.outline(area, edge);
}

pub fn draw_chance(chance: u8, cell: Rect, painter: &mut Painter) {
    let (ground, figure) = match chance {
        0 => (Colour::GreenLight, Colour::Ink),
        1..100 if !painter.look.theme.blends() => (Colour::Tile, Colour::Ink),
        1..15 => (Colour::YellowLight, Colour::Ink),
        15..35 => (Colour::OrangeLight, Colour::Ink),
        35..100 => (Colour::RedLight, Colour::Ink),
        _ => (Colour::RedDark, Colour::White),
    };
    painter.fill(cell.inset(1, 1), ground);
    match chance {
        100 => painter.tiny(cell.centre(), figure, "X"),
        _ => painter.tiny(cell.centre(), figure, chance),
    }
}

pub fn ring(painter: &mut Painter, cell: Rect, colour: Colour) {
    painter.outline(cell.inset(-2, -2), Colour::Ink);
    painter.outline(cell.inset(-1, -1), colour);
    painter.outline(cell, colour);
}

fn draw_scroll_bars(game: &Minesweeper, board: BoardArea, painter: &mut Painter) {
    let (extent, scroll, area) = (game.setup.extent, board.scroll(), board.area);
    let share = |length: i32, cells: u8, all: u8| length * i32::from(cells) / i32::from(all);
    if board.shown.width < extent.width {
        let [x, w] = [scroll.x, board.shown.width].map(|cells| share(area.w, cells, extent.width));
        painter.fill(area.below(area.h - 2).column(x, w), Colour::Orange);
    }
    if board.shown.height < extent.height {
        let [y, h] =
            [scroll.y, board.shown.height].map(|cells| share(area.h, cells, extent.height));
        painter.fill(area.column(area.w + 1, 2).band(y, h), Colour::Orange);
    }
}
