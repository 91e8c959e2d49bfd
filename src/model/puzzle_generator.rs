//! Makes a game's set of puzzles from its coach's games.

use std::collections::BTreeSet;

use super::{Order, Puzzle, Task, Threads, map_on};

const GAMES_AT_ONCE: usize = 64;

pub struct PuzzleGenerator {
    /// How many are wanted of each theme.
    pub quotas: &'static [(&'static str, usize)],
    /// The puzzles in the game of this seed, of the themes that are still wanted.
    pub candidates: fn(u64, &[&str]) -> Vec<Puzzle>,
    /// The same for a start and its mirror images.
    pub likeness: fn(&Task) -> String,
}

impl PuzzleGenerator {
    /// Takes one puzzle a game at most, of the theme that lags most. Returns the file, easiest first.
    pub fn run(&self, threads: Threads, mut report: impl FnMut(&[&str], usize)) -> String {
        let (mut set, mut seen) = (Vec::<Puzzle>::new(), BTreeSet::new());
        let share = |set: &[Puzzle], theme: &str| {
            let quota = self.quotas.iter().find(|it| it.0 == theme)?.1;
            Some(1000 * set.iter().filter(|it| it.theme == theme).count() / quota)
                .filter(|&share| share < 1000)
        };
        for first in (0..).step_by(GAMES_AT_ONCE) {
            let wanted: Vec<_> = self
                .quotas
                .iter()
                .map(|it| it.0)
                .filter(|theme| share(&set, theme).is_some())
                .collect();
            report(&wanted, set.len());
            if wanted.is_empty() {
                break;
            }
            for found in map_on(threads, GAMES_AT_ONCE, |game| {
                (self.candidates)(first + game as u64, &wanted)
            }) {
                let open = found.into_iter().filter_map(|it| Some((share(&set, &it.theme)?, it)));
                let chosen = open.min_by_key(|it| it.0).map(|it| it.1);
                set.extend(chosen.filter(|it| seen.insert((self.likeness)(&it.task))));
            }
        }
        set.order_by_key(|puzzle| puzzle.rating);
        set.iter().map(|puzzle| format!("{puzzle}\n")).collect()
    }
}

/// The least of the eight ways to turn and mirror some marked points, moved to the origin.
pub fn likeness_on_a_grid(points: &[(super::Cell, char)]) -> String {
    let turned = |way: u8| {
        let mut turned: Vec<_> = points
            .iter()
            .map(|&(cell, mark)| {
                let [x, y] = [cell.x, cell.y].map(i32::from);
                let [x, y] = [if way & 1 == 0 { x } else { -x }, if way & 2 == 0 { y } else { -y }];
                (if way & 4 == 0 { [x, y] } else { [y, x] }, mark)
            })
            .collect();
        turned.order();
        let [left, top] = turned.first().map_or([0; 2], |it| it.0);
        turned
            .iter()
            .map(|([x, y], mark)| format!("{},{}{mark}", x - left, y - top))
            .collect::<String>()
    };
    (0..8).map(turned).min().unwrap_or_default()
}

#[test]
fn only_mirror_images_are_alike() {
    let of = |points: [(u8, u8, char); 3]| {
        likeness_on_a_grid(&points.map(|(x, y, mark)| (super::Cell::new(x, y), mark)))
    };
    let first = of([(0, 0, 'a'), (1, 0, 'a'), (1, 2, 'b')]);
    assert_eq!(first, of([(7, 5, 'a'), (7, 4, 'a'), (9, 4, 'b')]));
    assert_ne!(first, of([(0, 0, 'a'), (1, 0, 'b'), (1, 2, 'a')]));
}
