//! The names of clears, and the card at the end.

use crate::games::tetris::rules::{Clear, Mode, Spin, Tetris};
use crate::gfx::Rect;
use crate::model::{Measure, Rules, Score, Verdict};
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
    let mut rest = area.centred(area.w, shown.clone().map(|(.., height)| height).sum());
    for (text, style, height) in shown {
        painter.text(rest.band(0, height), style.centred(), text.with(&[&clear.combo]));
        rest = rest.below(height);
    }
}

pub fn draw_ending(game: &Tetris, board: Rect, painter: &mut Painter) {
    let Some(ending) = game.ending() else { return };
    let (words, colour) = match (ending.verdict(), game.setup.mode) {
        (Verdict::Lost, _) => (Text("game.over"), Colour::RedLight),
        (Verdict::Won, Mode::Versus) => (Text("tetris.victory"), Colour::Yellow),
        (Verdict::Draw, Mode::Versus) => (Text("game.draw"), Colour::White),
        _ => (Text("tetris.won"), Colour::Yellow),
    };
    let measure = Tetris::measure(&game.setup);
    let value = if measure == Measure::Time { ending.at } else { game.position().tally.score };
    let card = board.centred(board.w + 4, 50);
    painter.card(card);
    painter.text(card.band(3, 24).inset(2, 0), Style::of(colour).large().centred(), words);
    painter.text(
        card.band(26, 20).inset(2, 0),
        Style::BODY.large().centred(),
        Score { measure, value },
    );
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
