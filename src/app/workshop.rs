//! A game's matters of taste, beside a field to try them on. Nothing played here is kept.

use crate::gfx::{Rect, SCREEN};
use crate::model::{Assignment, Millis, Options};
use crate::play::{
    AnySession, AnySetup, Control, Gesture, Key, KeyFinder, Mouse, Output, Phase, Preview,
    Surroundings,
};
use crate::text::Text;
use crate::ui::{Cap, Colour, Painter, Style};

const ROWS: Rect = SCREEN.column(0, 100);
const HELP: Rect = Rect::new(222, 164, 98, 76);
const LESS: Key = Key::named("-");
const MORE: Key = Key::named("=");

pub struct HandlingScreen {
    preview: Preview,
    /// The player's own setup, as changed so far.
    pub setup: Box<dyn AnySetup>,
    session: Box<dyn AnySession>,
    selected: usize,
}

fn row_area(index: usize) -> Rect {
    ROWS.inset(4, 0).band(22 + 30 * index as i32, 29)
}

fn trial(preview: Preview, setup: &dyn AnySetup) -> Box<dyn AnySession> {
    let tastes = setup.line(Options::Preferences);
    let values: Vec<_> =
        tastes.split_whitespace().chain(preview.setup.split(' ')).map(Assignment::from).collect();
    let game =
        crate::games::GameId::named(setup.game()).expect("setups come from the listed games");
    game.any().default_setup().with(&values).expect("the bench's setup is valid").start(1, None)
}

impl HandlingScreen {
    pub fn new(preview: Preview, setup: Box<dyn AnySetup>) -> Self {
        Self { session: trial(preview, &*setup), preview, setup, selected: 0 }
    }

    fn count(&self) -> usize {
        self.setup.rows(Options::Preferences).len()
    }

    pub fn change(&mut self, by: i32) {
        self.setup =
            self.setup.stepped(self.setup.rows(Options::Preferences)[self.selected].id, by);
        self.session = trial(self.preview, &*self.setup);
    }

    /// Returns whether it is one of the workshop's own keys.
    pub fn key(&mut self, key: Key) -> bool {
        match key {
            Key::TAB | Key::PAGE_DOWN => self.selected = (self.selected + 1) % self.count(),
            Key::PAGE_UP => self.selected = (self.selected + self.count() - 1) % self.count(),
            LESS => self.change(-1),
            MORE => self.change(1),
            _ => return false,
        }
        true
    }

    pub fn mouse(&mut self, mouse: Mouse) {
        if let Some(index) = (0..self.count()).find(|&index| row_area(index).contains(mouse.at)) {
            self.selected = index;
            if mouse.is_click() {
                self.change(if mouse.at.x < ROWS.centre().x { -1 } else { 1 });
            }
        }
    }

    pub fn play(&mut self, gesture: fn(Control) -> Gesture, control: Control, out: &mut Output) {
        self.session.handle(gesture(control), out);
    }

    pub fn let_go(&mut self) {
        self.session.suspend();
    }

    pub fn pass(&mut self, elapsed: Millis, out: &mut Output) {
        self.session.pass(elapsed, out);
        if matches!(self.session.phase(), Phase::Over(_)) {
            self.session = trial(self.preview, &*self.setup);
        }
    }

    pub fn deadline(&self, now: Millis) -> Option<Millis> {
        self.session.quiet_for().map(|wait| now + wait)
    }

    pub fn draw(&self, painter: &mut Painter, keys: &dyn KeyFinder) {
        self.session.draw(painter, Surroundings { keys, ..Surroundings::NONE });
        painter.panel(ROWS);
        painter.text(ROWS.band(5, 13), Style::GOLD.centred(), self.preview.title);
        for (index, row) in self.setup.rows(Options::Preferences).into_iter().enumerate() {
            let (area, selected) = (row_area(index), index == self.selected);
            let (value, style) = (area.below(14), if selected { Style::GOLD } else { Style::BODY });
            painter.text(
                area.band(1, 13).inset(1, 0),
                if selected { style } else { Style::QUIET },
                row.label,
            );
            painter.recess(value);
            if selected {
                painter.outline(value, Colour::Yellow);
            }
            painter.text(value.inset(4, 0), style, "◂");
            painter.text(value.inset(4, 0), style.right(), "▸");
            painter.text(value.inset(10, 0), style.centred(), row.value);
        }
        painter.panel(HELP);
        let line = |row: i32| HELP.inset(7, 0).band(12 + 18 * row, 14);
        painter.prompt(line(0), [Cap::Key(Key::TAB.legend())], Text("menu.choose"));
        painter.prompt(
            line(1),
            [LESS, MORE].map(|key| Cap::Key(key.legend())),
            Text("menu.change"),
        );
        painter.prompt(line(2), [Cap::Key(Key::ESC.legend())], Text("menu.back"));
    }
}
