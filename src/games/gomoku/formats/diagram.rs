//! The position that a study's steps come to.

use super::properties::{MARKS, MOVES, Properties, Property, SET_UP};
use super::record::rule_called;
use crate::games::gomoku::rules::{Line, Position, Rule, SIZES, Stone, Stones};
use crate::model::{Cell, Extent, Grid, Study};

const COLOURS: [Option<Stone>; 3] = [Some(Stone::Black), Some(Stone::White), None];

pub struct Diagram {
    /// `None` if the study names none that is known.
    pub rule: Option<Rule>,
    pub stones: Stones,
    pub to_move: Stone,
    /// The stones, as they came.
    pub order: Vec<Cell>,
    /// Those of them that were played, and not set up.
    pub played: Vec<Cell>,
    /// Of the present node.
    pub marks: Vec<Property>,
}

impl Diagram {
    pub fn of(study: &Study) -> Self {
        let root = Properties::of(&study[Study::ROOT].step);
        let size =
            root.find(&["SZ"]).and_then(|it| it.value.split(':').next()?.trim().parse().ok());
        let size = size.filter(|size| SIZES.contains(size)).unwrap_or(15);
        let mut diagram = Self {
            rule: root.find(&["RU"]).and_then(|it| rule_called(&it.value)),
            stones: Grid::filled(Extent::new(size, size), None),
            to_move: Stone::Black,
            order: Vec::new(),
            played: Vec::new(),
            marks: Properties::of(&study.present().step).0,
        };
        diagram.marks.retain(|it| MARKS.contains(&&*it.name));
        study.path().into_iter().for_each(|id| diagram.take(&Properties::of(&study[id].step)));
        diagram
    }

    fn put(&mut self, property: &Property, stone: Option<Stone>, is_move: bool) {
        for cell in property.cells() {
            if self.stones.extent().contains(cell) {
                self.stones[cell] = stone;
                [&mut self.order, &mut self.played]
                    .into_iter()
                    .for_each(|list| list.retain(|&other| other != cell));
                self.order.extend(stone.map(|_| cell));
                self.played.extend(is_move.then_some(cell));
            }
        }
    }

    fn take(&mut self, node: &Properties) {
        for property in &node.0 {
            let place = |names: &[&str]| names.iter().position(|&name| name == property.name);
            if let Some(colour) = place(&SET_UP) {
                self.put(property, COLOURS[colour], false);
                let count =
                    |stone| self.order.iter().filter(|&&cell| self.stones[cell] == stone).count();
                self.to_move = Stone::after((count(COLOURS[0]) > count(COLOURS[1])).into());
            } else if let Some(colour) = place(&MOVES) {
                self.put(property, COLOURS[colour], true);
                self.to_move = Stone::after(colour + 1);
            }
        }
        if let Some(side) = node.find(&["PL"]) {
            self.to_move = Stone::after(side.value.trim().starts_with(['W', 'w', '2']).into());
        }
    }

    pub fn rule(&self) -> Rule {
        self.rule.unwrap_or(Rule::Freestyle)
    }

    pub fn winner(&self) -> Option<Stone> {
        let wins = |cell: Cell| {
            self.stones[cell].filter(|&stone| {
                Line::all(self.rule(), &self.stones, cell, stone).iter().any(Line::wins)
            })
        };
        self.order.iter().copied().find_map(wins)
    }

    /// With a pass wherever a colour has no stone to play.
    pub fn turns(&self, order: &[Cell]) -> Vec<Option<Cell>> {
        let of = |stone| order.iter().copied().filter(|&cell| self.stones[cell] == stone).collect();
        super::record::in_turn([of(COLOURS[0]), of(COLOURS[1])], Some(self.to_move))
    }

    pub fn position(&self) -> Position {
        Position::new(self.rule(), self.stones.extent(), self.turns(&self.order))
    }
}
