//! Where the pointer has been, for those who watch: its trail, or its whole path with what was wasted.

use serde::{Deserialize, Serialize};

use super::board_area::BoardArea;
use crate::games::mines::rules::{Event, Spot};
use crate::gfx::{Rect, Size};
use crate::model::{Millis, Timed};
use crate::ui::{Colour, Icon, Painter};

const TRAIL: usize = 40;
/// Of each kind, only so many are remembered.
const MOST: usize = 2000;
/// A wait this long for a cell to be opened or flagged is time lost.
const LONG_WAIT: Millis = 1500;

#[derive(Clone, Serialize, Deserialize)]
struct Wait {
    spot: Spot,
    length: Millis,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct PointerPath {
    pub is_whole: bool,
    /// The latest last.
    spots: Vec<Spot>,
    wasted: Vec<Spot>,
    waits: Vec<Wait>,
    last_gain: Option<Millis>,
}

fn keep<T>(list: &mut Vec<T>, item: T) {
    if list.len() == MOST {
        list.drain(..MOST / 4);
    }
    list.push(item);
}

impl PointerPath {
    pub fn notice(&mut self, Timed { at, what }: Timed<Event>) {
        match (what, self.spots.last().copied()) {
            (Event::Pointed(spot), _) => {
                if self.spots.len() == MOST {
                    // The path grows coarser, and stays whole.
                    let mut place = 0..;
                    self.spots.retain(|_| {
                        place.next().is_some_and(|at| at % 2 == 0 || at >= MOST - TRAIL)
                    });
                }
                self.spots.push(spot);
            }
            (Event::Wasted, Some(spot)) => keep(&mut self.wasted, spot),
            (_, Some(spot)) => {
                let length = at - self.last_gain.replace(at).unwrap_or(at);
                (length >= LONG_WAIT).then(|| keep(&mut self.waits, Wait { spot, length }));
            }
            (_, None) => {}
        }
    }

    pub fn draw(&self, board: BoardArea, painter: &mut Painter) {
        // Keyboard and coach jump from the middle of one cell to another, and a long tail of that is clutter.
        let is_smooth = self.spots.iter().rev().take(TRAIL).any(|spot| spot.x % 16 != 8);
        let length = if self.is_whole {
            MOST
        } else if is_smooth {
            TRAIL
        } else {
            3
        };
        for pair in self.spots.windows(2).rev().take(length) {
            painter.line(board.point(pair[0]), board.point(pair[1]), Colour::Purple);
        }
        let around = |spot: Spot, reach: i32| {
            Rect::at(board.point(spot), Size::new(1, 1)).inset(-reach, -reach)
        };
        for &spot in self.wasted.iter().filter(|_| self.is_whole) {
            painter.cross(around(spot, 3), Colour::Red);
        }
        for wait in self.waits.iter().filter(|_| self.is_whole) {
            painter.disc(around(wait.spot, 6), Colour::Ink);
            painter.disc(around(wait.spot, 5), Colour::OrangeLight);
            painter.tiny(board.point(wait.spot), Colour::Ink, ((wait.length + 500) / 1000).min(99));
        }
        self.spots
            .last()
            .into_iter()
            .for_each(|&spot| painter.icon(board.point(spot), Icon::Pointer));
    }
}
