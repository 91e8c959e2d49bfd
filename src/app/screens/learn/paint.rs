//! The Learn page's layout and picture.

use super::{Item, LearnScreen, Preview};
use crate::app::input::controls::{ACCEPT, NEXT_GAME};
use crate::app::screens::tabs::{draw_foot, draw_head};
use crate::app::state::State;
use crate::gfx::{Rect, Size};
use crate::play::{AppContext, Briefing, Legend, Prompter, Target};
use crate::text::{Text, Words};
use crate::ui::{Art, Colour, Painter, Style};

static DOORS: Art = Art::new(include_bytes!("../../../../assets/learn.png"));

const PATH: Rect = Rect::new(2, 31, 148, 140);
const MONITOR: Rect = Rect::new(151, 31, 167, 140);
const DOOR: Rect = Rect::new(2, 172, 105, 36);
const COLUMNS: usize = 5;
const STOP: Size = Size::new(28, 33);

impl LearnScreen {
    /// The path turns at the end of each row.
    pub(super) fn area(&self, index: usize) -> Rect {
        let Some(door) = index.checked_sub(self.lessons.len()) else {
            let (row, along) = (index / COLUMNS, index % COLUMNS);
            let column = if row % 2 == 0 { along } else { COLUMNS - 1 - along };
            let rows = self.lessons.len().div_ceil(COLUMNS) as i32;
            let (pitch, inside) = ((PATH.h - 8) / rows, PATH.inset(4, 4));
            let corner = inside
                .corner()
                .moved(column as i32 * STOP.w, row as i32 * pitch + (pitch - STOP.h) / 2);
            return Rect::at(corner, STOP);
        };
        if self.puzzles.is_empty() {
            return Rect { w: MONITOR.right() - DOOR.x, ..DOOR };
        }
        DOOR.moved(door as i32 * DOOR.w + door as i32 / 2, 0)
    }

    pub(super) fn paint(&self, state: &State, painter: &mut Painter, keys: &dyn Prompter) {
        painter.backdrop();
        draw_head(painter, self.game, Text("keys.learn"), keys);
        self.draw_path(state, painter, keys);
        painter.panel(MONITOR);
        let glass = MONITOR.band(3, 122).centred(162, 122);
        painter.recess(glass);
        if let Some(Preview { lesson: index, stage, attempt }) = &self.preview {
            let (mut picture, lesson) = (self.picture.borrow_mut(), &self.lessons[*index]);
            let words = lesson.stages[*stage].says.as_ref().map_or(&"" as &dyn Words, |says| says);
            let briefing = Briefing { title: &lesson.title, words, ..Briefing::NONE };
            attempt.draw(&mut Painter::new(&mut picture, painter.look), AppContext::NONE, briefing);
            painter.miniature(glass.corner().moved(1, 1), &picture);
            let name = Text("learn.numbered");
            painter.text(
                MONITOR.band(124, 14),
                Style::GOLD.centred(),
                name.with(&[&(index + 1), &lesson.title]),
            );
            keys.button(MONITOR, Target::Item(*index));
        }
        (self.lessons.len()..self.items.len())
            .for_each(|index| self.draw_door(index, state, painter, keys));
        let stars: u32 =
            state.learning.of(self.game).stars.values().map(|&stars| stars as u32).sum();
        let about = Text(match self.items[self.selected] {
            Item::Lesson(_) => "learn.about-lessons",
            Item::Puzzles => "learn.about-puzzles",
            Item::Rush => "learn.about-rush",
            Item::Pile => "learn.about-pile",
        });
        let is_begun =
            self.preview.as_ref().is_some_and(|it| it.lesson == self.selected && it.stage > 0);
        let open = Text(if is_begun { "menu.resume" } else { "menu.start" });
        let legends = [Legend::keys(&[ACCEPT], open), Legend::of(&[NEXT_GAME]), Legend::BACK];
        draw_foot(painter, about.with(&[&stars, &(3 * self.lessons.len())]), &legends, keys);
    }

    fn draw_path(&self, state: &State, painter: &mut Painter, keys: &dyn Prompter) {
        painter.panel(PATH);
        let files = self.game.any().teacher().lessons();
        let stars = |index: usize| {
            state.learning.of(self.game).stars.get(files[index].name).map_or(0, |&it| it.into())
        };
        let medal = |index: usize| self.area(index).band(1, 21).centred(21, 21);
        for index in 1..files.len() {
            let [from, to] = [index - 1, index].map(|it| medal(it).centre());
            let road = Rect::new(from.x.min(to.x), from.y, (to.x - from.x).abs(), to.y - from.y)
                .inset(-2, -2);
            painter.fill(road.moved(1, 1), Colour::Night);
            painter
                .fill(road, if stars(index - 1) > 0 { Colour::WoodLight } else { Colour::Slate });
        }
        for index in 0..files.len() {
            let ([lit, face, shade], ink) = match stars(index) {
                _ if index == self.selected => (
                    [Colour::YellowLight, Colour::Yellow, Colour::YellowDark],
                    Style::of(Colour::Ink).flat(),
                ),
                0 => ([Colour::Steel, Colour::Slate, Colour::Night], Style::BODY),
                _ => ([Colour::Green, Colour::GreenDark, Colour::Night], Style::BODY),
            };
            let area = medal(index);
            keys.button(self.area(index), Target::Item(index));
            painter.disc(
                area.inset(-1, -1),
                if index == self.selected { Colour::White } else { Colour::Ink },
            );
            painter.disc(area, shade);
            painter.disc(Rect { w: 20, h: 20, ..area }, lit);
            painter.disc(area.inset(1, 1), face);
            painter.text(area.moved(0, 1), ink.centred(), index + 1);
            painter.stars(area.band(22, 8), stars(index), false);
        }
    }

    fn draw_door(&self, index: usize, state: &State, painter: &mut Painter, keys: &dyn Prompter) {
        let (area, skill, is_selected) =
            (self.area(index), state.learning.of(self.game), index == self.selected);
        let due = skill.due(state.date()).count();
        let (icon, name, note, figure) = match self.items[index] {
            Item::Puzzles => (0, "learn.puzzles", "learn.rating", skill.rating.shown()),
            Item::Rush => (1, "learn.rush", "game.best", skill.best_rush.into()),
            _ if due > 0 || skill.pile.is_empty() => (2, "learn.pile", "learn.due", due as i64),
            _ => (2, "learn.pile", "learn.later", skill.pile.len() as i64),
        };
        keys.button(area, Target::Item(index));
        painter.choice_plate(area, is_selected);
        painter.canvas.masked(
            area.corner().moved(5, 6),
            painter.sheet(&DOORS).cell(Size::new(24, 24), icon, 0),
        );
        let words = area.inset(3, 5).after(29);
        painter.text(
            words.band(0, 13),
            if is_selected { Style::GOLD } else { Style::BODY },
            Text(name),
        );
        painter.text(
            words.band(13, 13),
            Style::of(Colour::OrangeLight),
            Text(note).with(&[&figure]),
        );
    }
}
