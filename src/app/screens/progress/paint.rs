//! The Progress page's layout and picture.

use super::chart::{AREA, Meaning};
use super::selection::Sample;
use super::{FIRST_TAB, Focus, Plot, ProgressScreen, Selection};
use crate::app::input::controls::{ACCEPT, ALSO, NEXT_GAME, ROW_DOWN, ROW_UP};
use crate::app::screens::tabs::{draw_foot, draw_head};
use crate::app::store::history::GameHistory;
use crate::gfx::Rect;
use crate::model::{Amount, Role};
use crate::play::{LEARN, Legend, Prompter, Target, legend_row};
use crate::text::{Language, Text, Words};
use crate::ui::{Colour, Painter, Style};

const MODE: Rect = Rect::new(2, 31, 198, 15);
const QUANTITY: Rect = Rect::new(201, 31, 117, 15);
const TABS: Rect = Rect::new(2, 47, 316, 14);
const TABLE: Rect = Rect::new(225, AREA.y, 93, AREA.h);
const ADVICE: Rect = Rect::new(2, 177, 316, 31);

impl ProgressScreen {
    pub(super) fn paint(&self, painter: &mut Painter, keys: &dyn Prompter) {
        painter.backdrop();
        draw_head(painter, self.game, Text("progress.title"), keys);
        let whole = Rect::new(MODE.x, MODE.y, TABS.w, AREA.bottom() - MODE.y);
        match self.history.as_ref().zip(self.selection.as_ref()) {
            Some((history, selection)) => self.draw_selection(history, selection, painter, keys),
            None if self.history.is_some() => {
                painter.panel(whole);
                painter.whole_passage(
                    whole.inset(50, 4),
                    Style::BODY.centred(),
                    Text("progress.no-games"),
                );
            }
            None => painter.panel(whole),
        }
        painter.panel(ADVICE);
        painter.whole_passage(ADVICE.inset(6, 4).column(0, 244), Style::BODY, &self.advice.says);
        let button = ADVICE.inset(3, 5).after(250);
        painter.plate(button, Colour::GreenDark, Colour::Green, Colour::Night);
        legend_row(painter, button, keys, &[Legend::of(&[LEARN])]);
        keys.button(button, Target::Control(LEARN));
        let first = match self.pointed_game().and_then(|game| game.replay.as_ref()) {
            Some(_) => Legend::keys(&[ACCEPT], Text("menu.watch")),
            None => Legend::keys(&[ROW_UP, ROW_DOWN], Text("menu.choose")),
        };
        let legends = [
            first,
            Legend::keys(&[ALSO], Text("medals.title")),
            Legend::of(&[NEXT_GAME]),
            Legend::BACK,
        ];
        draw_foot(painter, self.about(painter.look.language), &legends, keys);
    }

    fn about(&self, language: Language) -> String {
        match (self.meaning(), self.pointed_game(), &self.selection) {
            (Some(Meaning::Words(words)), ..) => language.say(words),
            (Some(&Meaning::Game(Sample { value, .. }, unit)), Some(game), _) => {
                let statistics = self
                    .game
                    .any()
                    .statistics()
                    .iter()
                    .zip(game.figures)
                    .filter(|it| it.0.role == Role::Difficulty);
                let difficulty: String = statistics
                    .filter_map(|(it, value)| {
                        Some(format!(" · {} {}", language.say(it.label), value?))
                    })
                    .collect();
                format!(
                    "{} · {}{difficulty}",
                    game.date.format("%Y-%m-%d %H:%M"),
                    Amount { unit, value }
                )
            }
            (.., Some(Selection { alone, assisted: 0, .. })) => {
                language.say(Text("menu.played").with(&[alone]))
            }
            (.., Some(Selection { alone, assisted, .. })) => {
                language.say(Text("progress.left-out").with(&[alone, assisted]))
            }
            _ => String::new(),
        }
    }

    fn draw_chooser(
        &self,
        area: Rect,
        focus: Focus,
        words: impl Words,
        painter: &mut Painter,
        keys: &dyn Prompter,
    ) {
        keys.button(area, Target::Item(focus as usize));
        keys.button(area.column(0, area.w / 3), Target::Less(focus as usize));
        if self.focus == focus {
            painter.highlight(area)
        } else {
            painter.recess(area)
        }
        painter.choice(area.inset(4, 0), self.focus == focus, words);
    }

    fn draw_selection(
        &self,
        history: &GameHistory,
        selection: &Selection,
        painter: &mut Painter,
        keys: &dyn Prompter,
    ) {
        let (language, statistics) = (painter.look.language, self.game.any().statistics());
        let apart = selection
            .mode
            .apart
            .map(|place| format!(" · {}", language.say(statistics[place].label)));
        self.draw_chooser(
            MODE,
            Focus::Mode,
            history.setups[selection.mode.setup].describe(language) + &apart.unwrap_or_default(),
            painter,
            keys,
        );
        self.draw_chooser(
            QUANTITY,
            Focus::Quantity,
            selection.quantity.map_or(Text("value.none"), |it| it.label),
            painter,
            keys,
        );
        for (index, plot) in self.plots().into_iter().enumerate() {
            let tab = TABS.column(63 * index as i32, 62);
            keys.button(tab, Target::Item(FIRST_TAB + index));
            match (plot == self.plot, self.focus) {
                (true, Focus::Plot) => painter.highlight(tab),
                (is_shown, _) => {
                    painter.rounded(tab, if is_shown { Colour::Slate } else { Colour::Night })
                }
            }
            painter.text(
                tab,
                if plot == self.plot { Style::GOLD } else { Style::QUIET }.centred(),
                match plot {
                    Plot::Trend => Text("progress.trend"),
                    Plot::Histogram => Text("progress.spread"),
                    Plot::Calendar => Text("progress.days"),
                    Plot::Bests(place) => statistics[place].label,
                    Plot::Endings => Text("progress.endings"),
                },
            );
        }
        painter.recess(AREA);
        if self.focus == Focus::Spot {
            painter.outline(AREA, Colour::YellowDark);
        }
        keys.button(AREA, Target::Item(Focus::Spot as usize));
        self.chart.draw(self.meaning().map(|_| self.cursor), painter);
        if self.chart.spots.is_empty() {
            painter.whole_passage(
                AREA.inset(20, 4),
                Style::QUIET.centred(),
                Text("progress.nothing"),
            );
        }
        painter.panel(TABLE);
        let labels = [
            "progress.latest",
            "progress.last-10",
            "progress.last-100",
            "progress.all",
            "progress.best",
        ];
        for (row, (label, value)) in (0..).zip(labels.into_iter().zip(selection.summary)) {
            let line = TABLE.inset(5, 0).band(5 + 21 * row, 20);
            painter.fill(line.inset(-2, 0), Colour::Night);
            painter.text(line, Style::QUIET, Text(label));
            if let Some((quantity, value)) = selection.quantity.zip(value) {
                painter.text(
                    line,
                    if row == 4 { Style::GOLD } else { Style::BODY }.right(),
                    quantity.amount(value),
                );
            }
        }
    }
}
