//! A hold and a queue, which may be a pattern as solution-finder writes it: `I:T,[SZ]p2,*p4`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Shape;
use crate::model::ParseError;

/// No perfect clear looks further.
const PIECES_SEEN: usize = 16;

/// So many different pieces out of some, in any order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Draw {
    from: Vec<Shape>,
    count: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Queue {
    pub held: Option<Shape>,
    draws: Vec<Draw>,
}

impl Queue {
    pub fn of(held: Option<Shape>, shapes: impl IntoIterator<Item = Shape>) -> Self {
        Self {
            held,
            draws: shapes.into_iter().map(|shape| Draw { from: vec![shape], count: 1 }).collect(),
        }
    }

    /// From fresh bags.
    pub fn bags(pieces: usize) -> Self {
        Self {
            held: None,
            draws: (0..pieces)
                .step_by(7)
                .map(|done| Draw { from: Shape::ALL.into(), count: (pieces - done).min(7) })
                .collect(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.held.is_none() && self.draws.is_empty()
    }

    /// The pieces before the first that is left to chance.
    pub fn known(&self) -> Vec<Shape> {
        self.draws.iter().map_while(|draw| (draw.from.len() == 1).then(|| draw.from[0])).collect()
    }

    pub fn is_pattern(&self) -> bool {
        self.known().len() < self.draws.len()
    }

    /// For each piece, how many it could be.
    fn choices(&self) -> impl Iterator<Item = u64> {
        self.draws
            .iter()
            .flat_map(|draw| (0..draw.count).map(|taken| (draw.from.len() - taken) as u64))
            .take(PIECES_SEEN)
    }

    /// Of the queues that it stands for.
    pub fn count(&self) -> u64 {
        self.choices().product()
    }

    /// One of them, after the held piece.
    pub fn nth(&self, mut index: u64) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for Draw { from, count } in self.draws.iter().take(PIECES_SEEN) {
            let mut left = from.clone();
            for _ in 0..*count {
                let choices = left.len() as u64;
                shapes.push(left.remove((index % choices) as usize));
                index /= choices;
            }
        }
        shapes.truncate(PIECES_SEEN);
        self.held.into_iter().chain(shapes).collect()
    }

    /// Once `shape` has been played, with a hold if it takes one. A piece that it cannot give changes nothing.
    pub fn after(&self, shape: Shape) -> Self {
        let (held, used) = match (self.held, &self.known()[..]) {
            (held, &[first, ..]) if first == shape => (held, 1),
            (Some(held), known) if held == shape => (known.first().copied(), known.len().min(1)),
            (None, &[first, second, ..]) if second == shape => (Some(first), 2),
            (held, _) => (held, 0),
        };
        Self { held, draws: self.draws[used..].into() }
    }
}

impl fmt::Display for Queue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.held.iter().try_for_each(|held| write!(f, "{held}:"))?;
        let draw = |Draw { from, count }: &Draw| {
            let letters: String = from.iter().map(Shape::to_string).collect();
            let set = match from.len() {
                1 => letters,
                7 => "*".into(),
                _ => format!("[{letters}]"),
            };
            if *count > 1 { format!("{set}p{count}") } else { set }
        };
        f.write_str(&self.draws.iter().map(draw).collect::<Vec<_>>().join(if self.is_pattern() {
            ","
        } else {
            ""
        }))
    }
}

impl FromStr for Queue {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = text.to_uppercase().replace([' ', ','], "");
        let (held, rest) = text.split_once(':').unwrap_or(("", &text));
        let mut queue = Self {
            held: Some(held).filter(|it| !it.is_empty()).map(str::parse).transpose()?,
            draws: Vec::new(),
        };
        let mut signs = rest.chars().peekable();
        while let Some(sign) = signs.next() {
            let from: Vec<_> = match sign {
                '*' => Shape::ALL.into(),
                '[' => {
                    let is_inverse = signs.next_if_eq(&'^').is_some();
                    let named: Vec<_> = std::iter::from_fn(|| signs.next_if(|&sign| sign != ']'))
                        .map(Shape::of_letter)
                        .collect::<Option<_>>()
                        .ok_or(ParseError)?;
                    signs.next().ok_or(ParseError)?;
                    Shape::ALL
                        .into_iter()
                        .filter(|shape| named.contains(shape) != is_inverse)
                        .collect()
                }
                letter => vec![Shape::of_letter(letter).ok_or(ParseError)?],
            };
            let count = match signs.next_if(|sign| "P!".contains(*sign)) {
                Some('P') => {
                    signs.next().and_then(|digit| digit.to_digit(10)).ok_or(ParseError)? as usize
                }
                Some(_) => from.len(),
                None => 1,
            };
            (1..=from.len())
                .contains(&count)
                .then(|| queue.draws.push(Draw { from, count }))
                .ok_or(ParseError)?;
        }
        Ok(queue)
    }
}

#[test]
fn a_pattern_stands_for_each_of_its_queues_once() {
    for (text, written, count) in [
        ("t, *P4", "T,*p4", 840),
        ("I:[^TIO]!", "I:[LJSZ]p4", 24),
        ("tio", "TIO", 1),
        ("[SZ]**", "[SZ],*,*", 98),
        ("", "", 1),
    ] {
        let queue: Queue = text.parse().unwrap();
        let all: std::collections::HashSet<_> =
            (0..queue.count()).map(|index| queue.nth(index)).collect();
        assert_eq!((&*queue.to_string(), queue.count(), all.len() as u64), (written, count, count));
    }
    for text in ["X", "*p8", "*p", "[TI", "[]", "TI:O", "Tp2", "*p0"] {
        assert_eq!(text.parse::<Queue>(), Err(ParseError), "{text}");
    }
}
