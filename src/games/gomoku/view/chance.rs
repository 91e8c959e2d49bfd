//! The chance of winning: now, as a bar, and over a whole game, as a graph.

use crate::games::gomoku::rules::Stone;
use crate::gfx::Rect;
use crate::play::DrawContext;
use crate::text::Text;
use crate::ui::{Colour, Painter, Style};

pub fn draw_bar(painter: &mut Painter, area: Rect, percent: u8) {
    painter.fill(area, Colour::RedDark);
    painter.fill(area.column(0, area.w * i32::from(percent) / 100), Colour::GreenDark);
    painter.outline(area, Colour::Slate);
    painter.text(area, Style::BODY.centred(), format_args!("{percent}%"));
}

/// The player's colour rises from below as that side's chance does.
pub fn draw_graph(painter: &mut Painter, area: Rect, players: Stone, context: &DrawContext) {
    let (chances, graph) = (context.chances, area.below(13).inset(1, 1));
    let shown = chances.partition_point(|chance| chance.at <= context.now).saturating_sub(1);
    // A mark lies just before its move.
    let shown = context.remark.map_or(shown, |mark| mark.actions.min(shown));
    let label = area.band(0, 13).inset(1, 0);
    let stone = label.column(0, 7).centred(7, 7);
    painter.disc(stone, Colour::Steel);
    painter.disc(
        stone.inset(1, 1),
        if players == Stone::Black { Colour::Black } else { Colour::White },
    );
    painter.text(label.after(9), Style::QUIET, Text("gomoku.chance"));
    painter.text(label, Style::BODY.right(), format_args!("{}%", chances[shown].what));
    painter.recess(area.below(13));
    let shade = |stone| if stone == Stone::Black { Colour::Black } else { Colour::Mist };
    let last = (graph.w - 1) as usize;
    for x in 0..graph.w {
        // Between two moves the height is blended, in steps of 1 / `last`.
        let along = x as usize * (chances.len() - 1);
        let [before, after] =
            [along / last, along.div_ceil(last)].map(|index| usize::from(chances[index].what));
        let percent = (before * (last - along % last) + after * (along % last)) / last;
        let top = graph.h - (graph.h * percent as i32 + 50) / 100;
        painter.fill(graph.column(x, 1).band(0, top), shade(players.other()));
        painter.fill(graph.column(x, 1).below(top), shade(players));
    }
    for x in (0..graph.w).step_by(3) {
        painter.fill(
            graph.column(x, 1).band(graph.h / 2, 1),
            painter.or_in_green(Colour::Steel, Colour::White),
        );
    }
    let now = shown * last / (chances.len() - 1).max(1);
    painter.fill(graph.column(now as i32, 1), painter.or_in_green(Colour::Orange, Colour::White));
}
