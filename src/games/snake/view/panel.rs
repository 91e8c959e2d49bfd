//! The figures beside the board, and the results.

use super::board::Board;
use super::cards::opponent;
use super::snake_picture::coat;
use super::{EMBLEM, KEY_SETS, PANEL, STEER};
use crate::games::snake::rules::Snake;
use crate::gfx::Rect;
use crate::model::{Measure, Outcome, Rules, Score, Side};
use crate::play::{Audience, DrawContext, Legend, NAMELESS, Results, legend_column};
use crate::text::{Clock, Text, Words};
use crate::ui::{Colour, Painter, Style};

/// By side, of two.
fn names(game: &Snake) -> [Text; 2] {
    if game.setup.has_two_people() {
        NAMELESS
    } else {
        [Text("snake.you"), opponent(&game.setup).map_or(Text("snake.rival"), |card| card.name)]
    }
}

fn draw_bar(painter: &mut Painter, bar: Rect, left: u64, whole: u64, colour: Colour) {
    painter.recess(bar);
    painter.fill(bar.inset(1, 1).column(0, ((bar.w - 2) as u64 * left / whole) as i32), colour);
}

pub fn draw_panel(game: &Snake, board: Board, context: &DrawContext, painter: &mut Painter) {
    let face = opponent(&game.setup)
        .and_then(|card| card.portrait(painter))
        .unwrap_or(painter.sheet(&EMBLEM).whole());
    let (inside, first) =
        (painter.side_panel(PANEL, face, Text("snake.title")), &game.garden.snakes[0]);
    if game.garden.snakes.len() > 1 {
        for (side, (snake, name)) in game.garden.snakes.iter().zip(names(game)).enumerate() {
            let (area, [shade, body, shine, ..]) =
                (inside.band(36 * side as i32, 34), coat(side, board, painter));
            // At the cap it is the length that counts.
            let figure = game.setup.step_cap().map_or(snake.points, |_| snake.body.len() as u64);
            painter.figure(area, "", Style::of(shine).large(), figure);
            context.name_line(
                painter,
                area.band(0, 13).inset(1, 0),
                Side::BOTH[side],
                name,
                Style::BODY,
            );
            let swatch = area.band(20, 8).column(5, 14);
            painter.rounded(swatch.inset(-1, -1), Colour::White);
            painter.rounded(swatch, shade);
            painter.rounded(swatch.inset(1, 1), body);
        }
        if let Some(cap) = game.setup.step_cap() {
            painter.text(
                inside.band(71, 13).inset(1, 0),
                Style::QUIET,
                Text("snake.steps-left").with(&[&(cap - game.steps)]),
            );
            draw_bar(
                painter,
                inside.band(85, 7),
                cap - game.steps,
                cap,
                if cap - game.steps < 100 { Colour::Red } else { Colour::Cyan },
            );
        }
    } else {
        painter.figure(inside.band(0, 34), Text("game.score"), Style::GOLD.large(), first.points);
        painter.figure(
            inside.band(36, 28),
            Text("game.time"),
            Style::BODY,
            Clock::rough(game.clock()),
        );
        painter.figure(inside.band(66, 28), Text("snake.length"), Style::BODY, first.body.len());
    }
    if context.audience == Audience::Newcomer {
        let both = [
            Legend::keys(KEY_SETS[0].legends[0].controls, NAMELESS[0]),
            Legend::keys(STEER.controls, NAMELESS[1]),
        ];
        let legends = if game.setup.has_two_people() { &both[..] } else { &[STEER] };
        legend_column(painter, inside.below(120), context.app.keys, legends);
        if context.app.keys.is_touch() {
            painter.whole_passage(inside.band(120, 26), Style::GOLD.centred(), Text("touch.start"));
        }
    }
    context.record_line(painter, inside.band(96, 13));
    context.splits(painter, inside.below(110));
    if let Some(bonus) = game.garden.bonus {
        painter.text(inside.band(116, 13), Style::GOLD, Text("snake.bonus"));
        draw_bar(
            painter,
            inside.band(130, 7),
            bonus.steps_left.into(),
            game.garden.bonus_steps().into(),
            Colour::Yellow,
        );
    }
    context.prompts(painter, inside);
}

pub fn draw_results(game: &Snake, context: &DrawContext, painter: &mut Painter) {
    let (Some(ending), [first, others @ ..]) = (game.ending(), &game.garden.snakes[..]) else {
        return;
    };
    let headline = Text(match ending.outcome {
        Outcome::Won(_) if others.is_empty() => "snake.won",
        Outcome::Failed => "game.over",
        Outcome::Won(Side::First) => "game.victory",
        Outcome::Won(Side::Second) => "game.defeat",
        Outcome::Draw => "game.draw",
    });
    // Of two people, the winner has the large figure.
    let large =
        usize::from(game.setup.has_two_people() && ending.outcome == Outcome::Won(Side::Second));

    let (time, length) = (Clock::rough(game.clock()), first.body.len());
    let theirs = others.first().map_or(0, |it| it.body.len());
    let both = format_args!("{length} - {theirs}");
    let stats: &[(_, &dyn Words)] = match others {
        [_] if game.setup.step_cap().is_some() => {
            &[(Text("snake.length"), &both), (Text("game.time"), &time)]
        }
        [_] => &[
            (names(game)[1 - large], &game.garden.snakes[1 - large].points),
            (Text("game.time"), &time),
        ],
        _ => &[
            (Text("snake.length"), &length),
            (Text("game.time"), &time),
            (Text("snake.steps"), &game.steps),
        ],
    };
    let label = if others.is_empty() { Text("game.score") } else { names(game)[large] };
    let (figure, is_score) = (
        Score { measure: Measure::Points, value: game.garden.snakes[large].points },
        game.score().is_some(),
    );
    let results = Results {
        ending,
        headline,
        label,
        figure,
        is_score,
        stats,
        opponent: opponent(&game.setup),
        offers: &[],
    };
    let results = results.between(game.setup.has_two_people());
    context.draw_results(painter, context.app.room, PANEL.w, &results);
}
