//! What a hunt shows around the board: whose turn it is, and how the count stands.

use super::bar::{self, draw_plate};
use super::board::{CLAIMS, draw_claim};
use super::board_area::{BAR, BoardArea};
use super::cards::OPPONENTS;
use crate::games::mines::rules::{Hunt, Minesweeper};
use crate::gfx::Rect;
use crate::model::{Measure, Rules, Score, Side, Strength, Verdict};
use crate::play::{
    Audience, Card, DrawContext, InTurn, Legend, NAMELESS, Pairing, Results, legend_column,
};
use crate::text::{Clock, Text};
use crate::ui::{Colour, Painter, Style};

pub const PAIRING: Pairing = Pairing {
    in_turn: Some(InTurn { rule: Text("hunt.rules"), legends: &[super::OPENING, Legend::MOVING] }),
    people: "mode=hunt players=2",
    coach: "mode=hunt players=cpu",
    opponents: OPPONENTS,
    weakest: Strength(1),
    options: &["size", "mines"],
    turns: Some(["first=left", "first=right"]),
    keys: None,
    colours: [CLAIMS[0][0], CLAIMS[1][0]],
};

/// Beside a board that leaves this much, each side has a column.
const COLUMN: i32 = 50;

fn opponent(game: &Minesweeper) -> Option<&'static Card> {
    PAIRING.opponent(game.setup.hunter()?)
}

fn plain_names(game: &Minesweeper) -> [Text; 2] {
    opponent(game).map_or(NAMELESS, |card| [Text("snake.you"), card.name])
}

/// With a message in the bar, only the counts have room there.
pub fn draw_bar(
    game: &Minesweeper,
    hunt: &Hunt,
    has_message: bool,
    context: &DrawContext,
    painter: &mut Painter,
) {
    draw_plate(painter);
    let width = if has_message { bar::MESSAGE.x / 2 - 2 } else { 124 };
    for side in Side::BOTH {
        let across = [2, if has_message { width + 3 } else { BAR.w - 2 - width }][side as usize];
        let (plate, has_turn) = (
            BAR.column(across, width).inset(0, 2),
            side == hunt.to_move && game.ending().is_none(),
        );
        if has_turn {
            painter.highlight(plate)
        } else {
            painter.recess(plate)
        }
        draw_claim(painter, plate.column(4, 12).centred(12, 12), side);
        let style = if has_turn { Style::GOLD } else { Style::BODY };
        painter.text(
            plate.column(17, 28).moved(0, -1),
            style.large().centred(),
            hunt.counts()[side as usize],
        );
        if !has_message {
            context.name_line(
                painter,
                plate.inset(3, 0).after(44),
                side,
                plain_names(game)[side as usize],
                style,
            );
        }
    }
    if !has_message {
        painter.text(
            BAR.band(1, 11),
            Style::BODY.centred(),
            Text("hunt.goal").with(&[&game.majority()]),
        );
        painter.text(
            BAR.band(12, 11),
            Style::QUIET.centred(),
            Text("hunt.left").with(&[&game.counter()]),
        );
    }
}

pub fn draw_columns(
    game: &Minesweeper,
    hunt: &Hunt,
    board: BoardArea,
    context: &DrawContext,
    painter: &mut Painter,
) {
    if board.area.x < COLUMN + 4 {
        return;
    }
    for side in Side::BOTH {
        let column = board
            .room
            .column([2, board.room.w - 2 - COLUMN][side as usize], COLUMN)
            .band(2, 176.min(board.room.h - 32));
        let card = context
            .scoreboard
            .map_or(opponent(game).filter(|_| side == Side::Second), |it| it.card(side));
        painter.choice_plate(column, side == hunt.to_move);
        PAIRING.draw_face(painter, column.band(4, 32), side, card);
        let tube = column.below(40).inset(16, 4);
        painter.recess(tube);
        let (inside, [colour, _]) = (tube.inset(2, 2), CLAIMS[side as usize]);
        let height = inside.h * hunt.counts()[side as usize] as i32 / game.majority() as i32;
        painter.fill(inside.below(inside.h - height), colour);
        painter.fill(inside.band(0, 1), Colour::Yellow);
        if context.audience != Audience::Spectator && board.footer().is_none() {
            let legend = [context.hinting(), Legend::MENU][side as usize];
            legend_column(painter, column.band(column.h + 6, 13), context.app.keys, &[legend]);
        }
    }
}

pub fn draw_results(
    game: &Minesweeper,
    hunt: &Hunt,
    room: Rect,
    breadth: i32,
    context: &DrawContext,
    painter: &mut Painter,
) {
    let (Some(ending), [own, theirs]) = (game.ending(), hunt.counts()) else { return };
    let results = Results {
        ending,
        headline: Text(match ending.verdict() {
            Verdict::Won => "game.victory",
            Verdict::Lost => "game.defeat",
            Verdict::Draw => "game.draw",
        }),
        label: Text("hunt.margin"),
        figure: Score { measure: Measure::Points, value: own.abs_diff(theirs) as u64 },
        is_score: false,
        stats: &[
            (Text("mines.mines"), &format_args!("{own} - {theirs}")),
            (Text("game.time"), &Clock::rough(game.clock())),
        ],
        opponent: opponent(game),
        offers: &[],
    };
    context.draw_results(painter, room, breadth, &results.between(game.setup.has_two_people()));
}
