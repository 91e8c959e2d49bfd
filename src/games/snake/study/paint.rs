//! The picture of the maze editor.

use super::{HEDGE, LAWN, PORTAL, SnakeEditor};
use crate::games::snake::rules::Edges;
use crate::games::snake::view::ground;
use crate::gfx::Rect;
use crate::model::Direction;
use crate::play::{Control, STUDY_ROOM, StudyContext};
use crate::text::Text;
use crate::ui::{Colour, Painter, Style};

const PANEL: Rect = STUDY_ROOM.after(240);

fn draw_head(painter: &mut Painter, area: Rect, heading: Direction) {
    painter.disc(area, Colour::Blue);
    let ahead = area.centred(3, 3).moved(heading.dx() * area.w / 4, heading.dy() * area.w / 4);
    painter.rounded(ahead, Colour::White);
}

fn draw_tool(painter: &mut Painter, tool: Control, area: Rect) {
    let area = area.centred(12, 12);
    painter.fill(area, Colour::Lawn);
    match tool {
        HEDGE => ground::draw_hedge(area, [true; 4], true, painter),
        PORTAL => ground::draw_portal(area, 1, 0, painter),
        LAWN => {}
        _ => draw_head(painter, area, Direction::Right),
    }
}

impl SnakeEditor {
    pub(super) fn paint(&self, context: &StudyContext, painter: &mut Painter) {
        let (board, edges) =
            (self.area(), self.setup.as_ref().map_or(Edges::Wall, |setup| setup.edges));
        ground::draw(board, &self.plan.arena(edges), STUDY_ROOM.column(0, 240), 0, painter);
        for start in self.plan.starts() {
            for &cell in &start.body(self.plan.0.extent(), 3)[1..] {
                painter
                    .disc(board.rect(cell).inset(board.cell / 5, board.cell / 5), Colour::BlueDark);
            }
            draw_head(painter, board.rect(start.head), start.heading);
        }
        for flaw in self.flaws.iter().rev() {
            for area in flaw.cells.iter().map(|&cell| board.rect(cell)) {
                painter.outline(
                    area,
                    if flaw.is_fatal { Colour::RedDark } else { Colour::YellowDark },
                );
                painter.veil(
                    area.inset(1, 1),
                    if flaw.is_fatal { Colour::Red } else { Colour::Yellow },
                    190,
                );
            }
        }
        context
            .cursor
            .into_iter()
            .for_each(|cell| painter.outline(board.rect(cell).inset(-1, -1), Colour::RedDark));
        painter.keep_clear(board.area);

        painter.fill(PANEL, Colour::Black);
        painter.panel(PANEL);
        let inside = PANEL.inset(4, 3);
        context.palette(painter, inside.band(0, 18).column(0, 18), 4, draw_tool);
        painter.text(
            inside.band(20, 13),
            Style::QUIET.centred(),
            format_args!("{}", self.plan.0.extent()),
        );
        painter.text(inside.band(35, 13), Style::GOLD.centred(), Text("study.test-run"));
        let trial = inside.band(48, 80);
        painter.recess(trial);
        match self.analysis.finding.as_ref().filter(|_| context.shows_coach) {
            Some(run) => {
                let extent = self.plan.0.extent();
                let size = 60 / i32::from(extent.width.max(extent.height));
                let map = trial
                    .band(3, 60)
                    .centred(size * i32::from(extent.width), size * i32::from(extent.height));
                let place = crate::play::BoardPlace::new(map, size);
                painter.fill(map, Colour::Lawn);
                self.plan
                    .places_of(super::WALL)
                    .into_iter()
                    .for_each(|cell| painter.fill(place.rect(cell), Colour::Night));
                run.body.iter().for_each(|&cell| painter.fill(place.rect(cell), Colour::Blue));
                let style = if run.body.len() >= run.floor {
                    Style::of(Colour::GreenLight)
                } else {
                    Style::BODY
                };
                let more = if self.analysis.is_thinking() { "…" } else { "" };
                painter.text(
                    trial.below(65),
                    style.centred(),
                    format_args!("{} / {}{more}", run.body.len().min(run.floor), run.floor),
                );
            }
            None => context.coach_is_off(painter, trial),
        }
        let flaw = self.flaws.iter().find(|flaw| flaw.is_fatal || context.comment.is_empty());
        context.say(
            painter,
            inside.below(131),
            flaw.map(|flaw| &flaw.says as _),
            &context.tool.label,
        );
    }
}
