//! A list of any length, of which only the rows in sight are made.

use crate::app::input::controls::{ACCEPT, PAGE_DOWN, PAGE_UP, ROW_DOWN, ROW_UP};
use crate::gfx::{Rect, SCREEN};
use crate::model::MouseChange;
use crate::play::{Gesture, Legend, Prompter, Target, legend_row};
use crate::text::Words;
use crate::ui::{Colour, Painter, Style};

pub const PANEL: Rect = SCREEN.inset(8, 6);
const ROW: i32 = 13;
const ROWS: usize = 14;

#[derive(Clone, Copy, Default)]
pub struct Picker {
    pub selected: usize,
    top: usize,
}

impl Picker {
    pub fn select(&mut self, row: usize, count: usize) {
        self.selected = row.min(count.saturating_sub(1));
        self.top = self.top.clamp((self.selected + 1).saturating_sub(ROWS), self.selected);
    }

    /// Returns the row that has been chosen.
    pub fn gesture(&mut self, gesture: Gesture, count: usize) -> Option<usize> {
        let (at, last) = (self.selected, count.checked_sub(1)?);
        match gesture {
            Gesture::Press(ACCEPT) => return Some(at.min(last)),
            Gesture::Mouse(mouse, Some(Target::Item(row) | Target::Less(row)))
                if !matches!(mouse.change, MouseChange::Up(_)) =>
            {
                self.select(row, count);
                return mouse.is_click().then_some(self.selected);
            }
            Gesture::Press(ROW_UP) => self.select(at.checked_sub(1).unwrap_or(last), count),
            Gesture::Press(ROW_DOWN) => self.select((at + 1) % count, count),
            Gesture::Press(PAGE_UP) => self.select(at.saturating_sub(ROWS), count),
            Gesture::Press(PAGE_DOWN) => self.select(at + ROWS, count),
            Gesture::Wheel(by) => {
                self.top =
                    self.top.saturating_add_signed(3 * by as isize).min(count.saturating_sub(ROWS));
                self.select(at.clamp(self.top, self.top + ROWS - 1), count);
            }
            _ => {}
        }
        None
    }

    pub fn draw(
        self,
        title: &dyn Words,
        count: usize,
        legends: &[Legend],
        painter: &mut Painter,
        keys: &dyn Prompter,
        row: &dyn Fn(&mut Painter, Rect, usize),
    ) {
        draw_page(title, legends, painter, keys);
        let list = PANEL.inset(6, 0).band(22, ROW * ROWS as i32);
        for index in (self.top..count).take(ROWS) {
            let line = list.band(ROW * (index - self.top) as i32, ROW).column(0, list.w - 5);
            keys.button(line, Target::Item(index));
            if index == self.selected {
                painter.highlight(line);
            }
            row(painter, line.inset(3, 0), index);
        }
        if count > ROWS {
            let (track, length) = (list.after(list.w - 3), (list.h as usize * ROWS / count).max(6));
            painter.fill(track, Colour::Night);
            painter.fill(
                track.band(
                    ((list.h as usize - length) * self.top / (count - ROWS)) as i32,
                    length as i32,
                ),
                Colour::Steel,
            );
        }
    }
}

pub fn draw_page(
    title: &dyn Words,
    legends: &[Legend],
    painter: &mut Painter,
    keys: &dyn Prompter,
) {
    painter.dim();
    keys.button(SCREEN, Target::Blank);
    painter.panel(PANEL);
    painter.passage(PANEL.band(5, 13).inset(6, 0), Style::GOLD.centred(), 0, title);
    legend_row(painter, PANEL.below(PANEL.h - 19).band(0, 14), keys, legends);
}

/// As much of a player's text as fits on `line`.
pub fn draw_start_of(text: &str, line: Rect, style: Style, painter: &mut Painter) {
    let shown: String =
        text.chars().take(80).map(|sign| if sign.is_control() { ' ' } else { sign }).collect();
    painter.shortened(line, style, &*shown);
}
