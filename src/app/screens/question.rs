//! Asks for the option that a file leaves open, such as its rule.

use std::sync::Arc;

use super::{LoadingScreen, Screen, Transition};
use crate::app::input::controls::{ACCEPT, ALSO, IN_MENUS, LESS, MORE, ROW_DOWN, ROW_UP};
use crate::app::state::State;
use crate::gfx::{Rect, SCREEN};
use crate::model::{Assumption, Options, Shown};
use crate::play::{
    AnyReplay, AnySetup, Control, Gesture, Legend, MENU, MenuRow, Prompter, Target, legend_row,
};
use crate::sound::Cue;
use crate::text::Text;
use crate::ui::{Colour, Painter, Style};

const PANEL: Rect = SCREEN.centred(300, 164);

struct Answer {
    row: MenuRow,
    /// `None` if the file's moves are not legal under it.
    replay: Option<Arc<dyn AnyReplay>>,
}

pub struct QuestionScreen {
    unknown: Option<String>,
    answers: Vec<Answer>,
    selected: usize,
}

impl QuestionScreen {
    /// The assumed answer comes first.
    pub fn new(
        replay: Arc<dyn AnyReplay>,
        Assumption { option, unknown }: Assumption,
    ) -> Box<Self> {
        let row = |setup: &dyn AnySetup| {
            setup.rows(Options::All).into_iter().find(|row| row.option == option)
        };
        let (mut setup, mut answers) = (replay.setup(), Vec::<Answer>::new());
        while let Some(row) =
            row(&*setup).filter(|row| answers.iter().all(|it| it.row.value != row.value))
        {
            let next = setup.stepped(row.id, 1);
            answers.push(Answer { row, replay: replay.under(&*setup).ok() });
            setup = next;
        }
        Box::new(Self { unknown, answers, selected: 0 })
    }
}

impl Screen for QuestionScreen {
    fn fixed_controls(&self) -> &'static [Control] {
        IN_MENUS
    }

    fn gesture(&mut self, gesture: Gesture, state: &mut State) -> Option<Transition> {
        let count = self.answers.len();
        let (selected, is_taken) = match gesture {
            Gesture::Press(MENU) => return Some(Transition::Pop),
            Gesture::Press(ROW_UP | LESS) => ((self.selected + count - 1) % count, false),
            Gesture::Press(ROW_DOWN | MORE) => ((self.selected + 1) % count, false),
            Gesture::Press(ACCEPT | ALSO) => (self.selected, true),
            Gesture::Mouse(mouse, Some(Target::Item(index))) => (index, mouse.is_click()),
            _ => return None,
        };
        let has_moved = std::mem::replace(&mut self.selected, selected) != selected;
        if !is_taken {
            state.out.cues.extend(has_moved.then_some(Cue::TICK));
            return None;
        }
        let replay = self.answers[selected].replay.clone();
        state.out.cues.push(if replay.is_some() { Cue::ACCEPT } else { Cue::REFUSE });
        Some(Transition::Replace(LoadingScreen::of(replay?, state)))
    }

    fn draw(&self, _: &State, painter: &mut Painter, keys: &dyn Prompter) {
        painter.backdrop();
        painter.panel(PANEL);
        let (inside, current) = (PANEL.inset(6, 6), &self.answers[self.selected]);
        painter.text(inside.band(0, 26), Style::GOLD.large().centred(), current.row.label);
        match &self.unknown {
            Some(name) => painter.text(
                inside.band(27, 13),
                Style::BODY.centred(),
                Text("question.unknown").with(&[name]),
            ),
            None => {
                painter.text(inside.band(27, 13), Style::BODY.centred(), Text("question.unsaid"))
            }
        }
        for (index, answer) in self.answers.iter().enumerate() {
            let area = inside.band(45 + 18 * index as i32, 16).inset(74, 0);
            keys.button(area, Target::Item(index));
            match index == self.selected {
                true => painter.plate(area, Colour::BlueDark, Colour::Yellow, Colour::YellowDark),
                false => painter.recess(area),
            }
            let style = if answer.replay.is_some() { Style::BODY } else { Style::QUIET };
            painter.text(area, style.centred(), answer.row.value);
        }
        let note = match current.row.value {
            _ if current.replay.is_none() => Some(Text("question.illegal")),
            Shown::Choice(value) => Text::about(value),
            _ => None,
        };
        note.into_iter().for_each(|note| {
            painter.text(inside.band(119, 13), Style::of(Colour::OrangeLight).centred(), note)
        });
        let legends = [
            Legend::keys(&[ROW_UP, ROW_DOWN], Text("menu.choose")),
            Legend::keys(&[ACCEPT], Text("menu.watch")),
            Legend::BACK,
        ];
        legend_row(painter, inside.band(137, 14), keys, &legends);
    }
}
