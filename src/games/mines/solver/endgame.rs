//! Perfect play when few layouts are left: the guess that wins in the most of them.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use super::board::{Board, Known, Place};
use crate::model::{Budget, Random};

/// A layout is a set of bits, one for each of at most this many cells.
pub const MOST_CELLS: usize = 64;

/// The cells of `places` that touch `place`, as bits.
pub fn touching(board: &Board, places: &[Place], place: Place) -> u64 {
    let around = board.around(place);
    (0..).zip(places).fold(0, |bits, (bit, other)| bits | u64::from(around.contains(other)) << bit)
}

#[derive(Clone, Copy)]
struct Sum {
    cells: u64,
    mines: u32,
}

/// Every way to fill `places` that meets the numbers around them, with `mines` mines if that is
/// given. `None` if there are more than `most`, or too many dead ends.
pub fn layouts(
    board: &Board,
    places: &[Place],
    mines: Option<u32>,
    most: usize,
) -> Option<Vec<u64>> {
    let all = mines.map(|mines| Sum { cells: u64::MAX >> (64 - places.len()), mines });
    let sum = |clue: Place| Sum {
        cells: touching(board, places, clue),
        mines: board.squares[clue].need as u32,
    };
    let sums: Vec<Vec<Sum>> = places
        .iter()
        .map(|&place| board.neighbours(place, Known::Clue).map(sum).chain(all).collect())
        .collect();
    let (mut found, mut partial) = (Vec::new(), vec![(0, 0_u64)]);
    for _ in 0..most * 100 {
        let Some((filled, layout)) = partial.pop() else {
            return Some(found).filter(|found| found.len() <= most);
        };
        if filled == places.len() {
            found.push(layout);
            continue;
        }
        let open = u64::MAX << filled << 1;
        for layout in [layout, layout | 1 << filled] {
            let can_be_met = |sum: &Sum| {
                let placed = (layout & sum.cells).count_ones();
                placed <= sum.mines && placed + (open & sum.cells).count_ones() >= sum.mines
            };
            partial.extend(sums[filled].iter().all(can_be_met).then_some((filled + 1, layout)));
        }
    }
    None
}

/// What each cell shows in one layout: 0 for a mine, else one bit for its number. An 8 shares the
/// bit of a 0, which can only hide a difference and never invents one.
type Shows = [u8; MOST_CELLS];

/// Wins are counted in layouts.
#[derive(Clone, Copy)]
enum Wins {
    Exactly(u32),
    AtMost(u32),
}

/// The keys are random already.
#[derive(Default)]
struct IdentityHasher(u64);

impl Hasher for IdentityHasher {
    fn write(&mut self, _: &[u8]) {
        unreachable!("the keys are u64")
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

struct OutOfWork;

struct Search<'a> {
    shows: Vec<Shows>,
    /// A set of layouts is known by the sum of these.
    keys: Vec<u64>,
    known: HashMap<u64, Wins, BuildHasherDefault<IdentityHasher>>,
    /// The sets being searched, end to end.
    stack: Vec<u32>,
    work_left: usize,
    budget: &'a Budget<'a>,
}

/// A set of layouts on the search's stack.
type Set = std::ops::Range<usize>;

/// `None` if that would take more than `work` looks at a layout.
pub fn best_guess(
    board: &Board,
    places: &[Place],
    layouts: &[u64],
    work: usize,
    budget: &Budget,
) -> Option<Place> {
    let neighbours: Vec<u64> = places.iter().map(|&place| touching(board, places, place)).collect();
    let shows = layouts.iter().map(|&layout| {
        let mut shows = [0; MOST_CELLS];
        for (cell, near) in neighbours.iter().enumerate() {
            shows[cell] = u8::from(layout >> cell & 1 == 0) << ((layout & near).count_ones() % 8);
        }
        shows
    });
    let mut random = Random::new(0);
    let mut search = Search {
        shows: shows.collect(),
        keys: layouts.iter().map(|_| random.next_u64()).collect(),
        known: HashMap::default(),
        stack: (0..layouts.len() as u32).collect(),
        work_left: work,
        budget,
    };
    let (safe, _) = search.survey(0..layouts.len());
    let safest = (0..places.len()).max_by_key(|&cell| safe[cell])?;
    let (cell, _) = search.choose(0..layouts.len(), 0).ok()?;
    Some(places[cell.unwrap_or(safest)])
}

impl Search<'_> {
    /// For each cell, the layouts in which it is safe, and every number that it can show.
    fn survey(&self, set: Set) -> ([u32; MOST_CELLS], Shows) {
        let (mut safe, mut seen) = ([0; MOST_CELLS], [0; MOST_CELLS]);
        // Counted in bytes, which the compiler turns into a few vector instructions a layout.
        for batch in self.stack[set].chunks(255) {
            let mut counts = [0_u8; MOST_CELLS];
            for &layout in batch {
                for ((count, seen), &shown) in
                    counts.iter_mut().zip(&mut seen).zip(&self.shows[layout as usize])
                {
                    *count = count.wrapping_add(u8::from(shown != 0));
                    *seen |= shown;
                }
            }
            safe.iter_mut().zip(counts).for_each(|(safe, count)| *safe += u32::from(count));
        }
        (safe, seen)
    }

    /// The wins of perfect play if they exceed `floor`, else some bound on them that does not.
    fn wins(&mut self, set: Set, floor: u32) -> Result<u32, OutOfWork> {
        match self.stack[set.clone()] {
            [_] => return Ok(1),
            [a, b] => {
                let pairs = self.shows[a as usize].iter().zip(&self.shows[b as usize]);
                let told_apart =
                    pairs.fold(false, |told, (&a, &b)| told | ((a != 0) & (b != 0) & (a != b)));
                return Ok(1 + u32::from(told_apart));
            }
            _ if set.len() as u32 <= floor => return Ok(set.len() as u32),
            _ => {}
        }
        let key = self.stack[set.clone()]
            .iter()
            .fold(0_u64, |key, &layout| key.wrapping_add(self.keys[layout as usize]));
        match self.known.get(&key) {
            Some(&Wins::Exactly(wins)) => return Ok(wins),
            Some(&Wins::AtMost(wins)) if wins <= floor => return Ok(wins),
            _ => {}
        }
        let (_, wins) = self.choose(set, floor)?;
        self.known.insert(key, if wins > floor { Wins::Exactly(wins) } else { Wins::AtMost(wins) });
        Ok(wins)
    }

    /// A cell that can show only one number teaches nothing, and is never worth a guess.
    fn choose(&mut self, set: Set, floor: u32) -> Result<(Option<usize>, u32), OutOfWork> {
        const VISIT: usize = 16;
        self.work_left = self.work_left.checked_sub(set.len() + VISIT).ok_or(OutOfWork)?;
        if set.len() > 500 && self.budget.expired() {
            return Err(OutOfWork);
        }
        let (safe, seen) = self.survey(set.clone());
        let (mut order, mut count) = ([0_u32; MOST_CELLS], 0);
        for cell in 0..MOST_CELLS {
            order[count % MOST_CELLS] =
                safe[cell] << 10 | seen[cell].count_ones() << 6 | cell as u32;
            count += usize::from(seen[cell] & seen[cell].wrapping_sub(1) != 0);
        }
        let (order, mut best, mut most) = (&mut order[..count], None, 1);
        order.sort_unstable();
        for cell in order.iter().rev().map(|&rank| rank as usize % MOST_CELLS) {
            if safe[cell] <= most.max(floor) {
                return Ok((best, most.max(safe[cell])));
            }
            let wins = self.open(set.clone(), cell, most.max(floor))?;
            if wins > most {
                (best, most) = (Some(cell), wins);
            }
            // A cell that is safe in every layout costs nothing, so no other can do better.
            if safe[cell] as usize == set.len() {
                break;
            }
        }
        Ok((best, most))
    }

    /// The wins after opening `cell`, in the sense of [`Self::wins`].
    fn open(&mut self, set: Set, cell: usize, floor: u32) -> Result<u32, OutOfWork> {
        let part = |shows: &Shows| shows[cell].trailing_zeros() as usize;
        let mut sizes = [0; 9];
        self.stack[set.clone()]
            .iter()
            .for_each(|&layout| sizes[part(&self.shows[layout as usize])] += 1);
        let base = self.stack.len();
        let mut ends = [base; 9];
        (1..9).for_each(|number| ends[number] = ends[number - 1] + sizes[number - 1]);
        self.stack.resize(base + set.len(), 0);
        for at in set.clone() {
            let layout = self.stack[at];
            let end = &mut ends[part(&self.shows[layout as usize])];
            self.stack[*end] = layout;
            *end += 1;
        }
        let mut numbers = [0, 1, 2, 3, 4, 5, 6, 7];
        numbers.sort_unstable_by_key(|&number| sizes[number]);
        let mut bound = (set.len() - sizes[8]) as u32;
        for number in numbers.into_iter().filter(|&number| sizes[number] > 1) {
            let others = bound - sizes[number] as u32;
            bound = others
                + self.wins(
                    ends[number] - sizes[number]..ends[number],
                    floor.saturating_sub(others),
                )?;
            if bound <= floor {
                break;
            }
        }
        self.stack.truncate(base);
        Ok(bound)
    }
}
