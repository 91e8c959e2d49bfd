//! The picture of a lead over another run, and of its splits.

use crate::gfx::Rect;
use crate::model::{Lead, SPLITS};
use crate::text::Text;
use crate::ui::{Colour, Painter, Style};

fn amount(lead: Lead) -> i64 {
    let (Lead::Time(amount) | Lead::Points(amount)) = lead;
    amount
}

pub fn draw_lead(painter: &mut Painter, line: Rect, lead: Lead) {
    let (words, colour) = match amount(lead).signum() {
        0 => return painter.text(line, Style::BODY, Text("race.level")),
        1 => (Text("race.ahead"), Colour::GreenLight),
        _ => (Text("race.behind"), Colour::RedLight),
    };
    let size = amount(lead).unsigned_abs();
    let seconds = format_args!("{}.{}s", size / 1000, size / 100 % 10);
    painter.text(
        line,
        Style::of(colour),
        words.with(&[if matches!(lead, Lead::Time(_)) { &seconds } else { &size }]),
    );
}

/// In a strip seven pixels high. As on a stopwatch, a minus is time saved.
pub fn draw_splits(painter: &mut Painter, strip: Rect, splits: [Option<Lead>; SPLITS]) {
    let width = strip.w / SPLITS as i32;
    for (place, split) in (0..).zip(splits) {
        let area = strip.column(place * width, width - 1).band(0, 7);
        painter.fill(
            area,
            split.map_or(Colour::Ink, |it| {
                if amount(it) < 0 { Colour::RedDark } else { Colour::GreenDark }
            }),
        );
        let Some(lead) = split else { continue };
        let size = amount(lead).unsigned_abs();
        let (is_plus, whole, tenths, suffix) = match lead {
            Lead::Time(time) => {
                (time < 0, (size / 1000).min(999), (size < 10_000).then_some(size / 100 % 10), "")
            }
            Lead::Points(points) if size < 1000 => (points >= 0, size, None, ""),
            Lead::Points(points) => (points >= 0, (size / 1000).min(99), None, "K"),
        };
        let digits = 4 * (whole.max(1).ilog10() as i32 + 1 + suffix.len() as i32);
        let line = area.centred(3 + digits + tenths.map_or(0, |_| 6), 5);
        painter.fill(line.column(0, 3).band(2, 1), Colour::White);
        painter.fill(line.column(1, i32::from(is_plus)).band(1, 3), Colour::White);
        painter.tiny(
            line.column(3, digits).centre(),
            Colour::White,
            format_args!("{whole}{suffix}"),
        );
        if let Some(tenths) = tenths {
            painter.fill(line.column(4 + digits, 1).band(4, 1), Colour::White);
            painter.tiny(line.column(5 + digits, 4).centre(), Colour::White, tenths);
        }
    }
}
