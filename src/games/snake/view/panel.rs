//! The figures beside the board, and the results.

use super::board::Board;
use super::snake_picture::coat;
use super::{EMBLEM, FIRST, PANEL, SECOND, STEER};
use crate::games::snake::rules::Snake;
use crate::model::{Measure, Outcome, Rules, Score, Side};
use crate::play::{Audience, DrawContext, Legend, Results, legend_column};
use crate::text::{Clock, Text, Words};
use crate::ui::{Colour, Painter, Style};

/// By side, of two.
fn names(game: &Snake) -> [Text; 2] {
    if game.setup.has_two_people() {
        [FIRST.does, SECOND.does]
    } else {
        [Text("snake.you"), Text("snake.rival")]
    }
}

pub fn draw_panel(game: &Snake, board: Board, context: &DrawContext, painter: &mut Painter) {
    let (inside, first) = (
        painter.side_panel(PANEL, painter.sheet(&EMBLEM).whole(), Text("snake.title")),
        &game.garden.snakes[0],
    );
    if game.garden.snakes.len() > 1 {
        for (side, (snake, name)) in game.garden.snakes.iter().zip(names(game)).enumerate() {
            let (area, [shade, body, shine, ..]) =
                (inside.band(36 * side as i32, 34), coat(side, board, painter));
            painter.figure(area, name, Style::of(shine).large(), snake.points);
            let swatch = area.band(3, 8).after(area.w - 14);
            painter.rounded(swatch.inset(-1, -1), Colour::White);
            painter.rounded(swatch, shade);
            painter.rounded(swatch.inset(1, 1), body);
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
            Legend::keys(FIRST.controls, Text("value.1")),
            Legend::keys(SECOND.controls, Text("value.2")),
        ];
        let legends = if game.setup.has_two_people() { &both[..] } else { &[STEER] };
        legend_column(painter, inside.below(120), context.app.keys, legends);
    }
    context.record_line(painter, inside.band(96, 13));
    context.splits(painter, inside.below(110));
    if let Some(bonus) = game.garden.bonus {
        let bar = inside.band(130, 7);
        painter.text(inside.band(116, 13), Style::GOLD, Text("snake.bonus"));
        painter.recess(bar);
        let left = (bar.w - 2) * i32::from(bonus.steps_left) / i32::from(game.garden.bonus_steps());
        painter.fill(bar.inset(1, 1).column(0, left), Colour::Yellow);
    }
    context.prompts(painter, inside);
}

pub fn draw_results(game: &Snake, context: &DrawContext, painter: &mut Painter) {
    let (Some(mut ending), [first, others @ ..]) = (game.ending(), &game.garden.snakes[..]) else {
        return;
    };
    let headline = Text(match ending.outcome {
        Outcome::Won(_) if others.is_empty() => "snake.won",
        Outcome::Failed => "game.over",
        Outcome::Won(Side::First) if !game.setup.has_two_people() => "game.victory",
        Outcome::Won(Side::Second) if !game.setup.has_two_people() => "game.defeat",
        Outcome::Won(Side::First) => "snake.first-wins",
        Outcome::Won(Side::Second) => "snake.second-wins",
        Outcome::Draw => "game.draw",
    });
    // Of two people, the winner has the large figure.
    let large =
        usize::from(game.setup.has_two_people() && ending.outcome == Outcome::Won(Side::Second));
    if game.setup.has_two_people() && ending.outcome != Outcome::Draw {
        ending.outcome = Outcome::Won(Side::First);
    }
    let (time, length) = (Clock::rough(game.clock()), first.body.len());
    let stats: &[(_, &dyn Words)] = match others {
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
    let results =
        Results { ending, headline, label, figure, is_score, stats, opponent: None, offers: &[] };
    context.draw_results(painter, context.app.room, PANEL.w, &results);
}
