//! Whose turn it is, the rule, the last moves, and the results.

use super::board::{Board, Finish, column_letter, square};
use super::{EMBLEM, GomokuView, OTHER, OTHER_BUTTON, PLACE, PLACING, chance};
use crate::games::gomoku::coach::Advice;
use crate::games::gomoku::rules::{Cause, Gomoku, Stone};
use crate::gfx::{Rect, SCREEN};
use crate::model::{Choice, Measure, Outcome, Rules, Score, Side, Verdict};
use crate::play::{
    Audience, CaptionPlace, DrawContext, Legend, Results, Scoreboard, UNDO, legend_column,
};
use crate::text::{Clock, Label, Text};
use crate::ui::{Colour, Painter, Style};

const PANEL: Rect = SCREEN.after(240);
pub const MESSAGE: CaptionPlace =
    CaptionPlace { area: PANEL.band(0, 200), stops: &[45, 86, 100, 170, 198] };

pub fn draw_panel(
    view: &GomokuView,
    game: &Gomoku,
    hint: Option<&Advice>,
    context: &DrawContext,
    painter: &mut Painter,
) {
    let rival = super::cards::opponent(&game.setup);
    let face =
        rival.and_then(|card| card.portrait(painter)).unwrap_or(painter.sheet(&EMBLEM).whole());
    let inside = match context.scoreboard {
        Some(scoreboard) => draw_players(game, scoreboard, painter),
        None => {
            painter.side_panel(PANEL, face, rival.map_or(Text("gomoku.title"), |card| card.name))
        }
    };
    let is_beaten = game.winner().is_some_and(|winner| game.is_computer(game.owner(winner)));
    let result = if is_beaten { Style::of(Colour::RedLight) } else { Style::GOLD };
    let (stone, status, style) = match (game.ending(), game.winner()) {
        (Some(_), Some(Stone::Black)) => (Some(Stone::Black), Text("gomoku.black-wins"), result),
        (Some(_), Some(Stone::White)) => (Some(Stone::White), Text("gomoku.white-wins"), result),
        (Some(_), None) => (None, Text("game.draw"), Style::BODY),
        (None, _) if !game.setup.has_computer || context.audience == Audience::Spectator => {
            (Some(game.acting_colour()), super::colour_name(game.acting_colour()), Style::BODY)
        }
        (None, _) if game.waits_for_person() => {
            (Some(game.acting_colour()), Text("gomoku.your-move"), Style::BODY)
        }
        (None, _) => (Some(game.acting_colour()), Text("gomoku.thinking"), Style::QUIET),
    };
    let turn = inside.band(1, 36);
    painter.recess(turn);
    if let Some(stone) = stone {
        painter.disc(square(turn.band(3, 17).centre(), 19), Colour::Wood);
        Board::LARGE.draw_stone(painter, turn.band(3, 17).centre(), stone, Finish::Solid);
    }
    match hint.map(|advice| (advice.win_in, advice.chance)) {
        Some((Some(plies), _)) => painter.text(
            turn.below(21),
            Style::GOLD.centred(),
            Text("gomoku.wins-in").with(&[&plies.div_ceil(2)]),
        ),
        Some((None, percent)) => chance::draw_bar(painter, turn.band(23, 11).inset(3, 0), percent),
        None if let Some(board) =
            context.scoreboard.filter(|_| !game.setup.has_computer && game.ending().is_none()) =>
        {
            painter.shortened(turn.below(21).inset(2, 0), style.centred(), board.name(game.actor()))
        }
        None => painter.text(turn.below(21), style.centred(), status),
    }
    context.prompts(painter, inside);
    let clocks =
        game.setup.clock.filter(|_| context.chances.is_empty()).map(|_| inside.band(144, 15));
    clocks.into_iter().for_each(|area| draw_clocks(game, area, painter));
    if view.draw_choices(
        game,
        inside.band(38, if clocks.is_some() { 105 } else { 120 }),
        hint,
        context,
        painter,
    ) {
        return;
    }
    match game.opening_name() {
        Some(name) => {
            painter.text(inside.band(38, 13), Style::of(Colour::CyanLight).centred(), name)
        }
        None => {
            painter.text(inside.band(38, 13), Style::QUIET.centred(), Label(game.setup.rule.name()))
        }
    }
    let list = inside.band(52, 66);
    if context.audience == Audience::Newcomer {
        let legends = &[PLACING.mouse_only(), Legend::of(&[PLACE]), Legend::MOVING]
            [context.app.keys.is_pad().into()..];
        painter.whole_passage(list.band(0, 26), Style::GOLD.centred(), Text("gomoku.goal"));
        legend_column(painter, inside.below(80), context.app.keys, legends);
    } else {
        painter.recess(list);
        let first = game.turns().count().div_ceil(2).saturating_sub(5);
        for (index, turn) in game.turns().enumerate().skip(2 * first) {
            let line = list.band(3 + 12 * (index / 2 - first) as i32, 12);
            let (place, style) =
                [(line.column(23, 22), Style::QUIET), (line.column(47, 22), Style::BODY)]
                    [index % 2];
            if index % 2 == 0 {
                painter.text(line.column(0, 17), Style::of(Colour::Slate).right(), index + 1);
            }
            match turn {
                Some(cell) => painter.text(
                    place,
                    style,
                    format_args!("{}{}", column_letter(cell.x), game.setup.size - cell.y),
                ),
                None => painter.text(place, style, "-"),
            }
        }
    }
    if context.chances.is_empty() {
        context.record_line(painter, inside.band(118, 13));
        if context.audience == Audience::Player && game.ending().is_none() {
            let line = inside.band(if clocks.is_some() { 130 } else { 145 }, 13);
            Legend::of(&[OTHER]).draw(painter, line, context.app.keys);
            context.app.keys.button(line, OTHER_BUTTON);
        }
    } else {
        chance::draw_graph(painter, inside.band(123, 50), game.players_colour(), context);
    }
}

/// In the place of the panel's head: each name with its colour and its wins. Returns the rest.
fn draw_players(game: &Gomoku, scoreboard: Scoreboard, painter: &mut Painter) -> Rect {
    painter.outline(PANEL, Colour::Black);
    painter.panel(PANEL);
    let inside = PANEL.inset(4, 5);
    for stone in [Stone::Black, Stone::White] {
        let side = game.owner(stone);
        let line = inside.band(21 * side as i32, 19).inset(-1, 0);
        if side == game.actor() && game.ending().is_none() {
            painter.highlight(line);
        }
        let dot = line.column(2, 8).centred(8, 8);
        painter.disc(dot, Colour::Steel);
        painter.disc(
            dot.inset(1, 1),
            if stone == Stone::Black { Colour::Black } else { Colour::White },
        );
        scoreboard.draw_line(painter, line.inset(2, 0).after(10), side, Style::BODY);
    }
    inside.below(44)
}

fn draw_clocks(game: &Gomoku, area: Rect, painter: &mut Painter) {
    for (stone, face, ink) in
        [(Stone::Black, Colour::Black, Colour::White), (Stone::White, Colour::White, Colour::Ink)]
    {
        let (area, left) = (area.column(36 * stone as i32, 36), game.time_left(stone).unwrap_or(0));
        painter.rounded(
            area,
            if game.acting_colour() == stone { Colour::Orange } else { Colour::Slate },
        );
        painter.fill(area.inset(2, 2), face);
        let style = Style::of(if left < 10_000 { Colour::Red } else { ink }).flat().centred();
        painter.text(
            area,
            style,
            format_args!("{}:{:02}", left.div_ceil(1000) / 60, left.div_ceil(1000) % 60),
        );
    }
}

pub fn draw_results(game: &Gomoku, context: &DrawContext, painter: &mut Painter) {
    let Some(mut ending) = game.ending() else { return };
    let headline = Text(match (game.winner(), game.setup.has_computer) {
        (None, _) => "game.draw",
        (_, true) if ending.verdict() == Verdict::Won => "game.victory",
        (_, true) => "game.defeat",
        (Some(Stone::Black), _) => "gomoku.black-wins",
        (Some(Stone::White), _) => "gomoku.white-wins",
    });
    if !game.setup.has_computer && game.winner().is_some() {
        ending.outcome = Outcome::Won(Side::First);
    }
    let cause = match game.cause {
        Some(Cause::Time) => Some(Text("gomoku.on-time")),
        Some(Cause::Resignation) => Some(Text("gomoku.resigned")),
        _ => None,
    };
    let (label, time) = (Text("gomoku.stones"), Clock::rough(game.clock()));

    let stats: [(_, &dyn crate::text::Words); 2] =
        [(Text("game.time"), &time), (cause.unwrap_or(label), &"")];
    context.draw_results(
        painter,
        context.app.room,
        PANEL.w,
        &Results {
            ending,
            headline,
            label,
            figure: Score { measure: Measure::Moves, value: game.moves.len().div_ceil(2) as u64 },
            is_score: game.score().is_some(),
            stats: &stats[..1 + usize::from(cause.is_some())],
            opponent: super::cards::opponent(&game.setup),
            offers: &[Legend::of(&[UNDO])],
        },
    );
}
