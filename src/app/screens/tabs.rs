//! The head and the foot of a page that each game has.

use super::Transition;
use crate::app::input::controls::NEXT_GAME;
use crate::app::state::State;
use crate::games::GameId;
use crate::gfx::{Rect, SCREEN};
use crate::play::{Gesture, Legend, Prompter, Target, legend_row};
use crate::sound::Cue;
use crate::text::{Text, Words};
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

/// Of a page that fills the screen.
pub fn draw_head(painter: &mut Painter, current: GameId, title: Text, keys: &dyn Prompter) {
    draw_tabs(painter, Rect::new(4, 1, 312, 28), current, title, keys);
}

pub fn draw_foot(
    painter: &mut Painter,
    about: impl Words,
    legends: &[Legend],
    keys: &dyn Prompter,
) {
    const FOOT: Rect = SCREEN.below(209);
    painter.panel(FOOT.inset(-2, 0).band(0, FOOT.h + 2));
    painter.text(FOOT.band(2, 13), Style::of(Colour::OrangeLight).centred(), about);
    legend_row(painter, FOOT.band(16, 14), keys, legends);
}

/// Switches games, or leaves for the game `origin` that the page was opened in.
pub fn steer(gesture: Gesture, origin: GameId, state: &mut State) -> Option<Transition> {
    let game = match gesture {
        _ if gesture.goes_back() => {
            state.out.cues.push(Cue::BACK);
            state.game = origin;
            return Some(Transition::Pop);
        }
        Gesture::Press(NEXT_GAME) => state.game.stepped(1),
        Gesture::Mouse(mouse, Some(Target::Game(index))) if mouse.is_click() => {
            GameId::all().nth(index)?
        }
        _ => return None,
    };
    state.out.cues.extend((std::mem::replace(&mut state.game, game) != game).then_some(Cue::TICK));
    None
}
