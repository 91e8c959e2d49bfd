//! The end of a match.

use super::lobby::{LobbyScreen, tally_words};
use super::{Screen, Transition, WantedMusic};
use crate::app::confetti;
use crate::app::input::controls::{ACCEPT, ALSO};
use crate::app::state::State;
use crate::gfx::{Rect, SCREEN};
use crate::model::{Millis, Seat, Side};
use crate::play::{
    Control, FRAME, Gesture, Legend, MENU, Prompter, REPLAY, Target, TouchLayout, draw_trophy,
    legend_row,
};
use crate::sound::Cue;
use crate::text::Text;
use crate::ui::{Colour, Painter, Style};

/// For this long a key that was being hammered starts no rematch.
const GUARD: Millis = 400;

pub struct WinnerScreen {
    age: Millis,
    /// Space may be a player's drop, so it counts only once it has been left alone.
    space_at: Millis,
    /// A person has won.
    is_festive: bool,
}

impl WinnerScreen {
    pub fn open(state: &mut State) -> Option<Transition> {
        state.slot_mut().0.note_winner_shown();
        let board = state.slot().session.scoreboard()?;
        let is_festive = matches!(board.round.seats[board.winner()? as usize], Seat::Person(_));
        state.out.cues.push(if is_festive { Cue::RECORD } else { Cue::BACK });
        Some(Transition::Push(Box::new(Self { age: 0, space_at: 0, is_festive })))
    }
}

impl Screen for WinnerScreen {
    fn fixed_controls(&self) -> &[Control] {
        &[ACCEPT, ALSO, MENU]
    }

    fn gesture(&mut self, gesture: Gesture, state: &mut State) -> Option<Transition> {
        match gesture {
            Gesture::Press(ALSO)
                if self.age < std::mem::replace(&mut self.space_at, self.age) + GUARD =>
            {
                None
            }
            _ if self.age < GUARD => None,
            _ if gesture.goes_back() => Some(Transition::Pop),
            Gesture::Press(ACCEPT) => {
                state.restart();
                state.count_in();
                Some(Transition::ToGame)
            }
            Gesture::Press(ALSO) => Some(Transition::Replace(LobbyScreen::new(state))),
            Gesture::Press(REPLAY) => {
                state.pressed = Some(REPLAY);
                Some(Transition::Pop)
            }
            _ => None,
        }
    }

    fn pass(&mut self, elapsed: Millis, state: &mut State) -> Option<Transition> {
        self.age += elapsed;
        // Something that was opened meanwhile may have taken the match's place.
        state
            .slot()
            .session
            .scoreboard()
            .and_then(|it| it.winner())
            .is_none()
            .then_some(Transition::Pop)
    }

    fn quiet_for(&self, _: &State) -> Option<Millis> {
        (self.age < confetti::LENGTH).then_some(FRAME)
    }

    fn touch(&self, _: &State) -> TouchLayout {
        TouchLayout::NONE
    }

    fn music(&self, _: &State) -> Option<WantedMusic> {
        (self.age >= confetti::LENGTH).then_some(WantedMusic::HOME)
    }

    fn draw(&self, state: &State, painter: &mut Painter, keys: &dyn Prompter) {
        painter.backdrop();
        let Some((board, winner)) =
            state.slot().session.scoreboard().and_then(|it| Some((it, it.winner()?)))
        else {
            return;
        };
        painter.text(SCREEN.band(10, 26), Style::GOLD.large().centred(), board.name(winner));
        painter.text(SCREEN.band(36, 13), Style::BODY.centred(), Text("match.won"));
        for side in Side::BOTH {
            let height = if side == winner { 64 } else { 40 };
            let step = Rect::new(62 + 100 * side as i32, 184 - height, 96, height);
            let [face, lit] = if side == winner {
                [Colour::BlueDark, Colour::Blue]
            } else {
                [Colour::Navy, Colour::Slate]
            };
            painter.plate(step, face, lit, Colour::Night);
            let style = if side == winner { Style::GOLD } else { Style::BODY };
            painter.text(step.band(3, 22), style.large().centred(), board.wins(side));
            painter.shortened(step.band(25, 13).inset(3, 0), style.centred(), board.name(side));
            board.pairing.draw_face(painter, step.band(-32, 32), side, board.card(side));
            if side == winner {
                draw_trophy(painter, step.band(-65, 32).centred(32, 32).corner(), 1);
            }
        }
        if let Some(tally) = tally_words(state, &board.round.seats) {
            painter.passage(
                SCREEN.band(190, 13),
                Style::of(Colour::OrangeLight).centred(),
                0,
                tally.as_str(),
            );
        }
        const BUTTONS: [Legend; 3] = [
            Legend::keys(&[ACCEPT], Text("match.rematch")),
            Legend::keys(&[ALSO], Text("match.change")),
            Legend::keys(&[MENU], Text("match.board")),
        ];
        for (place, legend) in (0..).zip(BUTTONS) {
            let button = Rect::new(4 + 105 * place, 212, 102, 22);
            painter.panel(button);
            legend_row(painter, button, keys, &[legend]);
            keys.button(button, Target::Control(legend.controls[0]));
        }
        if self.is_festive && self.age < confetti::LENGTH && painter.look.flashes {
            confetti::draw(painter, self.age);
        }
    }
}
