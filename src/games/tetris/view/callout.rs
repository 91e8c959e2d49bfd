//! The names of clears.

use crate::games::tetris::rules::{Clear, Spin};
use crate::gfx::Rect;
use crate::text::Text;
use crate::ui::{Colour, Painter, Style};

const LINES: [Text; 4] =
    [Text("tetris.single"), Text("tetris.double"), Text("tetris.triple"), Text("tetris.four")];

pub fn draw_callout(painter: &mut Painter, area: Rect, clear: Clear) {
    let spin = match clear.spin {
        Spin::None => None,
        Spin::Mini => Some(Text("tetris.mini-spin")),
        Spin::Full => Some(Text("tetris.spin")),
    };
    let lines = if clear.perfect {
        Some(Text("tetris.perfect"))
    } else {
        LINES.get(clear.lines.wrapping_sub(1)).copied()
    };
    let names = [
        (
            clear.back_to_back.then_some(Text("tetris.back-to-back")),
            Style::of(Colour::OrangeLight),
            13,
        ),
        (spin, Style::of(Colour::PurpleLight), 13),
        (lines, Style::of(Colour::CyanLight).large(), 22),
        ((clear.combo > 0).then_some(Text("tetris.combo")), Style::of(Colour::GreenLight), 13),
    ];
    let shown = names.into_iter().filter_map(|(text, style, height)| Some((text?, style, height)));
    // In a strip they stand side by side, and the least telling may not fit.
    if area.h < 26 {
        let mut rest = area;
        for (text, style, _) in shown
            .cycle()
            .skip(clear.back_to_back.into())
            .take(names.iter().filter(|it| it.0.is_some()).count())
        {
            let width = painter.width(text.with(&[&clear.combo]));
            if width <= rest.w {
                painter.text(rest.column(0, width), style, text.with(&[&clear.combo]));
            }
            rest = rest.after(width + 5);
        }
        return;
    }

    let mut rest = area.centred(area.w, shown.clone().map(|(.., height)| height).sum());
    for (text, style, height) in shown {
        painter.text(rest.band(0, height), style.centred(), text.with(&[&clear.combo]));
        rest = rest.below(height);
    }
}

#[cfg(test)]
pub fn glance_at_every_callout() {
    for (lines, spin) in (0..=4).zip([Spin::Full, Spin::Mini].into_iter().cycle()) {
        for perfect in [false, true] {
            let clear = Clear { lines, spin, perfect, back_to_back: true, combo: 12 };
            crate::testing::glance(|painter| {
                draw_callout(painter, super::panels::NOTES.inset(5, 4), clear)
            });
        }
    }
}
