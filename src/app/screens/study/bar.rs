//! The strip under a study board: the line through the present node, with its forks and comments.

use super::controls::{BACKWARD, COMMANDS, FORWARD, SIBLING};
use crate::gfx::{Rect, SCREEN};
use crate::model::{NodeId, Study};
use crate::play::{Legend, PLAY_HERE, Prompter, STUDY_ROOM, Target, legend_row};
use crate::text::Text;
use crate::ui::{Colour, Icon, Painter, Style};

const BAR: Rect = SCREEN.below(STUDY_ROOM.h);
const STRIP: Rect = BAR.column(25, 85);
const PITCH: i32 = 5;

pub fn draw(study: &Study, line: &[NodeId], painter: &mut Painter, keys: &dyn Prompter) {
    painter.plate(BAR.inset(-2, 0).band(0, BAR.h + 2), Colour::Ink, Colour::Ink, Colour::Ink);
    for (left, control, icon) in [(1, BACKWARD, Icon::StepBack), (12, FORWARD, Icon::StepForward)] {
        keys.button(BAR.column(left, 11), Target::Control(control));
        painter.icon(BAR.corner().moved(left + 1, 1), icon);
    }
    let (at, room) = (study.depth(study.at), (STRIP.w / PITCH) as usize);
    let first = at.saturating_sub(room / 2).min(line.len().saturating_sub(room));
    for (place, &id) in line.iter().enumerate().skip(first).take(room) {
        let slot = STRIP.column(PITCH * (place - first) as i32, PITCH);
        keys.button(slot, Target::Less(place));
        let colour = match () {
            () if place == at => Colour::Yellow,
            () if !study[id].comment.is_empty() => Colour::GreenLight,
            () if place < at => Colour::Cyan,
            () => Colour::Slate,
        };
        painter.fill(slot.band(2, 4).column(0, 4), colour);
        if study.siblings(id).len() > 1 {
            painter.fill(slot.band(6, 2).column(1, 1), Colour::PurpleLight);
            painter.fill(slot.band(8, 3).column(1, 3), Colour::PurpleLight);
        }
    }
    let (siblings, figures) = (study.siblings(study.at), BAR.column(110, 40));
    match siblings.iter().position(|&id| id == study.at).filter(|_| siblings.len() > 1) {
        Some(place) => {
            keys.button(figures, Target::Control(SIBLING));
            painter.passage(
                figures,
                Style::of(Colour::PurpleLight).centred(),
                0,
                format_args!("{at} ({}/{})", place + 1, siblings.len()),
            );
        }
        None => painter.text(figures, Style::BODY.centred(), at),
    }
    legend_row(
        painter,
        BAR.after(150),
        keys,
        &[Legend::keys(&[PLAY_HERE], Text("menu.play")), Legend::of(&[COMMANDS]), Legend::BACK],
    );
}
