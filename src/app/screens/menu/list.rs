//! A scrolling list of rows with one selected, which every page of the menu is made of.

use crate::gfx::Rect;
use crate::play::{Prompter, Target};
use crate::ui::{Cap, Colour, Painter, Style};

const ROW_HEIGHT: i32 = 14;
/// The width of a choice, with its two arrows.
const CHOICE_WIDTH: i32 = 104;

pub struct Row<Action> {
    pub label: String,
    pub value: Value,
    /// `None` for a heading, which cannot be selected.
    pub action: Option<Action>,
}

pub enum Value {
    None,
    Plain(String),
    /// Changed by left and right. It takes the whole row if there is no label.
    Choice(String),
    Keys {
        keys: Vec<Cap>,
        clash: bool,
    },
}

#[derive(Clone, Copy, Default)]
pub struct List {
    selected: usize,
    top: usize,
}

fn visible(area: Rect) -> usize {
    (area.h / ROW_HEIGHT) as usize
}

fn choice_area<C>(row: &Row<C>, line: Rect) -> Rect {
    if row.label.is_empty() { line } else { line.after(line.w - CHOICE_WIDTH.min(line.w / 2 - 2)) }
}

impl List {
    pub fn current<'a, C>(&self, rows: &'a [Row<C>]) -> Option<&'a Row<C>> {
        rows.get(self.index(rows))
    }

    /// The selection, moved onto a row that exists and can be chosen.
    fn index<C>(&self, rows: &[Row<C>]) -> usize {
        let selectable = |index: &usize| rows[*index].action.is_some();
        let next = (self.selected..rows.len()).find(selectable);
        next.or((0..rows.len()).rfind(selectable)).unwrap_or(rows.len())
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    pub fn select(&mut self, index: usize) {
        self.selected = index;
    }

    /// A single step goes round at the ends, and a longer one stops there.
    pub fn step<C>(&mut self, rows: &[Row<C>], area: Rect, by: i32) {
        let places: Vec<usize> = (0..rows.len()).filter(|&at| rows[at].action.is_some()).collect();
        let Some(place) = places.iter().position(|&at| at == self.index(rows)) else { return };
        let (target, count) = (place as i32 + by, places.len() as i32);
        let target =
            if by.abs() == 1 { target.rem_euclid(count) } else { target.clamp(0, count - 1) };
        self.selected = places[target as usize];
        let lowest = (self.selected + 1).saturating_sub(visible(area));
        self.top = self.top.clamp(lowest, self.selected.saturating_sub(1));
    }

    pub fn scroll<C>(&mut self, rows: &[Row<C>], area: Rect, by: i32) {
        let most = rows.len().saturating_sub(visible(area));
        self.top = self.top.saturating_add_signed(by as isize).min(most);
        self.selected = self.selected.clamp(self.top, self.top + visible(area) - 1);
    }

    fn lines<'a, C>(
        &self,
        rows: &'a [Row<C>],
        area: Rect,
    ) -> impl Iterator<Item = (usize, &'a Row<C>, Rect)> + use<'a, C> {
        let area = area.column(0, area.w - if rows.len() > visible(area) { 6 } else { 0 });
        let shown = rows.iter().enumerate().skip(self.top).take(visible(area));
        shown
            .zip(0..)
            .map(move |((index, row), at)| (index, row, area.band(at * ROW_HEIGHT, ROW_HEIGHT)))
    }

    pub fn draw<C>(&self, painter: &mut Painter, rows: &[Row<C>], area: Rect, keys: &dyn Prompter) {
        for (index, row, line) in self.lines(rows, area) {
            row.action.iter().for_each(|_| keys.button(line, Target::Item(index)));
            if let (Value::Choice(_), choice) = (&row.value, choice_area(row, line)) {
                keys.button(choice.column(0, choice.w / 3), Target::Less(index));
            }

            draw_row(painter, row, line, index == self.index(rows));
        }
        if rows.len() > visible(area) {
            let (track, count) = (area.after(area.w - 3), rows.len() as i32);
            let thumb = (track.h * visible(area) as i32 / count).max(6);
            let down = (track.h - thumb) * self.top as i32 / (count - visible(area) as i32);
            painter.fill(track, Colour::Ink);
            painter.fill(track.band(down, thumb), Colour::Steel);
        }
    }
}

fn draw_row<C>(painter: &mut Painter, row: &Row<C>, line: Rect, selected: bool) {
    let style = match row.action {
        None => Style::of(Colour::Cyan),
        Some(_) if selected => Style::GOLD,
        Some(_) => Style::BODY,
    };
    if selected {
        painter.highlight(line);
    }
    let inside = line.inset(5, 0);
    let value_width = match &row.value {
        Value::None => 0,
        Value::Plain(text) => {
            painter.text(
                inside,
                if selected { style } else { Style::of(Colour::Mist) }.right(),
                text,
            );
            painter.width(text) + 6
        }
        Value::Choice(text) => {
            let area = choice_area(row, line).inset(5, 0);
            painter.choice(area, selected, text);
            area.w
        }
        Value::Keys { keys, clash } => {
            let mut used = 0;
            for &cap in keys.iter().rev() {
                used += painter.cap_width(cap) + 2;
                painter.cap(inside.after(inside.w - used + 2), cap);
            }
            if *clash {
                let badge = inside.column(inside.w - used - 10, 9).inset(0, 2);
                painter.rounded(badge, Colour::Red);
                painter.text(badge, Style::BODY.centred(), "!");
            }
            used + if *clash { 12 } else { 2 }
        }
    };
    if !row.label.is_empty() {
        painter.text(inside.column(0, inside.w - value_width), style, &row.label);
    }
}
