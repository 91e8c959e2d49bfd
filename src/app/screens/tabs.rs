//! The head of a page: the games' emblems, and a title.

use crate::games::GameId;
use crate::gfx::Rect;
use crate::play::{Prompter, Target};
use crate::text::Text;
use crate::ui::{Colour, Painter, Style};

pub fn draw_tabs(
    painter: &mut Painter,
    header: Rect,
    current: GameId,
    title: Text,
    keys: &dyn Prompter,
) {
    for game in GameId::all() {
        let area = header.column(32 * game.index() as i32, 31);
        keys.button(area, Target::Game(game.index()));
        match game == current {
            true => painter.plate(area, Colour::BlueDark, Colour::Yellow, Colour::YellowDark),
            false => painter.recess(area.inset(1, 1)),
        }
        let emblem = painter.sheet(game.any().info().emblem).whole();
        painter.canvas.masked(area.centred(24, 24).corner(), emblem);
    }
    painter.text(header.after(32 * GameId::COUNT as i32 + 4), Style::GOLD.large().centred(), title);
}
