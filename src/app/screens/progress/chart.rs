//! A chart as plain shapes, laid out once and then only drawn.

use std::fmt::Display;

use super::selection::Sample;
use crate::gfx::{Point, Rect};
use crate::model::Unit;
use crate::text::{Message, Value};
use crate::ui::{Colour, Painter, Style};

pub const AREA: Rect = Rect::new(2, 61, 222, 115);

#[derive(Default)]
pub struct Chart {
    pub spots: Vec<Spot>,
    pub lines: Vec<Stroke>,
    pub labels: Vec<Annotation>,
}

/// A dot, a bar or a day, which can be pointed at.
pub struct Spot {
    pub area: Rect,
    pub colour: Colour,
    pub meaning: Meaning,
}

pub enum Meaning {
    Game(Sample, Unit),
    Words(Message),
}

pub struct Stroke {
    pub colour: Colour,
    pub points: Vec<Point>,
}

pub struct Annotation {
    pub area: Rect,
    pub style: Style,
    pub words: Value,
}

impl Chart {
    pub fn label(&mut self, area: Rect, style: Style, words: impl Display) {
        self.labels.push(Annotation { area, style, words: Value::Plain(words.to_string()) });
    }

    pub fn caption(&mut self, area: Rect, style: Style, words: impl Into<Message>) {
        self.labels.push(Annotation { area, style, words: Value::List(vec![words.into()]) });
    }

    pub fn nearest(&self, at: Point) -> Option<usize> {
        let distance = |&index: &usize| {
            let area = self.spots[index].area;
            let [dx, dy] = [
                (area.x - at.x).max(at.x - area.right() + 1),
                (area.y - at.y).max(at.y - area.bottom() + 1),
            ]
            .map(|it| it.max(0));
            dx * dx + dy * dy
        };
        (0..self.spots.len()).rev().min_by_key(distance)
    }

    pub fn draw(&self, cursor: Option<usize>, painter: &mut Painter) {
        self.spots.iter().for_each(|spot| painter.fill(spot.area, spot.colour));
        for Stroke { colour, points } in &self.lines {
            points.array_windows().for_each(|&[from, to]| painter.line(from, to, *colour));
        }
        self.labels.iter().for_each(|it| painter.text(it.area, it.style, &it.words));
        if let Some(spot) = cursor.and_then(|index| self.spots.get(index)) {
            painter.outline(spot.area.inset(-2, -2), Colour::White);
        }
    }
}
