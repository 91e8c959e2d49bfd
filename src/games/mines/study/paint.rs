//! The picture of Minesweeper's study board.

use super::{COUNT, COVER, FLAG, MINE, MinesEditor, OPEN, WORDS, number_of};
use crate::games::mines::rules::Tile;
use crate::games::mines::view::board::{Face, LIT, draw_chance, draw_tile, light, ring};
use crate::gfx::Rect;
use crate::play::{Control, STUDY_ROOM, StudyContext, Target};
use crate::text::Text;
use crate::ui::{Colour, Icon, Painter, Style};

fn draw_tool(painter: &mut Painter, tool: Control, area: Rect) {
    let face = match tool {
        COVER | OPEN => Face::Covered,
        FLAG => Face::Flag,
        MINE => Face::Mine,
        _ => Face::Floor,
    };
    draw_tile(painter, area.centred(13, 13), face, number_of(tool).unwrap_or(0));
    if tool == OPEN {
        painter.icon(area.centre().moved(-2, -3), Icon::Pointer);
    }
}

impl MinesEditor {
    pub(super) fn paint(&self, context: &StudyContext, painter: &mut Painter) {
        painter.backdrop();
        context.palette(painter, Rect::new(1, 1, 19, 20), 13, draw_tool);
        let counter = STUDY_ROOM.band(1, 20).after(252).inset(2, 0);
        context.keys.button(counter, Target::Control(COUNT));
        painter.panel(counter);
        draw_tile(painter, counter.column(4, 13).centred(13, 13), Face::Mine, 0);
        painter.text(
            counter.after(17),
            Style::GOLD.centred(),
            u32::from(self.drawing.position.mines),
        );

        let (board, odds) = (self.area(), self.odds().filter(|_| context.shows_coach));
        painter.outline(board.area.inset(-1, -1), Colour::Ink);
        for cell in board.cells() {
            let (tile, area) = (self.drawing.position.tiles[cell], board.rect(cell));
            draw_tile(
                painter,
                area,
                match tile {
                    Tile::Open(_) => Face::Floor,
                    Tile::Flag => Face::Flag,
                    _ => Face::Covered,
                },
                tile.number().unwrap_or(0),
            );
            let chance = odds.and_then(|odds| odds.chances[cell]);
            match chance {
                Some(chance) if tile == Tile::Covered => draw_chance(chance, area, painter),
                Some(..100) => painter.outline(area, Colour::Orange),
                _ => {}
            }
            if self.drawing.is_mine(cell) && tile != Tile::Flag {
                // The odds stay in sight.
                match chance {
                    Some(_) => [0, 1]
                        .into_iter()
                        .take(1 + usize::from(area.w > 12))
                        .for_each(|inset| painter.outline(area.inset(inset, inset), Colour::Black)),
                    None => draw_tile(painter, area, Face::Mine, 0),
                }
            }
        }
        let conflict = self.analysis.finding.as_ref().and_then(|it| it.as_ref().err());
        let proof = odds
            .and_then(|odds| odds.proof.as_ref())
            .filter(|it| Some(it.0) == context.cursor)
            .map(|it| &it.1);
        for &cell in conflict.or(proof).iter().flat_map(|it| &it.cells) {
            light(
                painter,
                board.rect(cell),
                self.drawing.position.tiles[cell].number(),
                if conflict.is_some() { [Colour::Red, Colour::RedDark] } else { LIT },
            );
        }
        let is_blank =
            self.drawing.position.tiles.values().iter().all(|tile| tile.number().is_none());
        let guesses = odds.filter(|_| !is_blank).map_or(&[][..], |odds| &odds.guesses);
        for (rank, guess) in guesses.iter().enumerate().rev() {
            let area = board.rect(guess.cells[0]);
            painter.fill(area, if rank == 0 { Colour::GreenDark } else { Colour::BlueDark });
            painter.outline(area, Colour::White);
            painter.tiny(area.centre(), Colour::White, rank + 1);
        }
        context.cursor.into_iter().for_each(|cell| ring(painter, board.rect(cell), Colour::Yellow));
        painter.keep_clear(board.area);

        let pointed = guesses.iter().find(|guess| guess.cells.first().copied() == context.cursor);
        let remark = conflict.or(proof).or(pointed.filter(|_| !context.comment.is_empty()));
        let rest = match odds {
            Some(odds) if !odds.is_exact => Text("study.estimate"),
            Some(odds) if odds.chances.values().contains(&Some(0)) => Text("study.point-for-proof"),
            _ => context.tool.label,
        };

        if guesses.is_empty()
            || remark.is_some()
            || context.notice.is_some()
            || !context.comment.is_empty()
        {
            return context.say(painter, WORDS, remark.map(|it| &it.says as _), &rest);
        }
        painter.recess(WORDS);
        for (rank, guess) in (0..).zip(guesses) {
            painter.text(
                WORDS.band(2 + 11 * rank, 11).inset(4, 0),
                if rank == 0 { Style::of(Colour::GreenLight) } else { Style::BODY },
                &guess.says,
            );
        }
    }
}
