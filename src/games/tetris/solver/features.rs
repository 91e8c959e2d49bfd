//! A position as the network sees it: a few dozen switches out of a few thousand.

use super::network::Input;
use super::stack::Stack;
use super::state::State;
use crate::games::tetris::rules::WIDTH;

/// Hands out one range of switches after another.
pub struct Switches<F> {
    next: usize,
    set: F,
}

impl<F: FnMut(usize)> Switches<F> {
    #[inline(always)]
    pub fn new(set: F) -> Self {
        Self { next: 0, set }
    }

    pub fn used(&self) -> usize {
        self.next
    }

    /// One of `size`. Larger values share the last.
    #[inline(always)]
    pub fn one_of(&mut self, size: usize, value: u32) {
        (self.set)(self.next + (value as usize).min(size - 1));
        self.next += size;
    }

    #[inline(always)]
    fn skip(&mut self, size: usize) {
        self.next += size;
    }
}

/// What all rules care for in a stack. Rows are a column's bits.
pub struct Outline {
    pub heights: [u32; WIDTH],
    pub lowest: u32,
    pub highest: u32,
    pub cells: u32,
    /// The rows with just 1, 2, 3 and 4 empty cells.
    pub lacking: [u32; 4],
    pub holed_rows: u32,
}

impl Outline {
    /// Sets the switches of the surface and the holes.
    #[inline(always)]
    pub fn of(Stack(columns): &Stack, switches: &mut Switches<impl FnMut(usize)>) -> Self {
        let (mut heights, mut holes) = ([0; WIDTH], [0; WIDTH]);
        let (mut lowest, mut highest, mut cells) = (32, 0, 0);
        // Rows with more than 0, 1, 2, 3 and 4 empty cells.
        let mut gaps = [0_u32; 5];
        for (x, &column) in columns.iter().enumerate() {
            heights[x] = 32 - column.trailing_zeros();
            holes[x] = column.wrapping_neg() & !column;
            (lowest, highest, cells) =
                (lowest.min(heights[x]), highest.max(heights[x]), cells + column.count_ones());
            for more in (1..5).rev() {
                gaps[more] |= gaps[more - 1] & !column;
            }
            gaps[0] |= !column;
        }
        let lacking =
            [gaps[0] & !gaps[1], gaps[1] & !gaps[2], gaps[2] & !gaps[3], gaps[3] & !gaps[4]];

        let step = |x: usize| (heights[x + 1] + 4).saturating_sub(heights[x]).min(8);
        for x in 0..WIDTH - 2 {
            switches.one_of(81, 9 * step(x) + step(x + 1));
        }
        let (above_lowest, mut holed_rows, mut loose_holes, mut shafts) =
            (u32::MAX.unbounded_shr(lowest), 0, 0, 0);
        for x in 0..WIDTH {
            switches.one_of(16, heights[x] - lowest);
            if holes[x] == 0 {
                switches.skip(72);
                continue;
            }
            // The top hole: its cover, its depth, and whether a piece could slide in from each side.
            let top = holes[x].trailing_zeros();
            let (cover, depth) = (top + heights[x] - 33, (holes[x] >> top).trailing_ones() - 1);
            let is_open =
                |side: usize| u32::from(heights.get(side).is_some_and(|&height| height < 32 - top));
            switches.one_of(
                72,
                (cover.min(5) * 3 + depth.min(2)) * 4
                    + 2 * is_open(x.wrapping_sub(1))
                    + is_open(x + 1),
            );
            holed_rows |= holes[x];
            loose_holes += (holes[x] & above_lowest).count_ones();
            shafts += (holes[x] & !(holes[x] << 1)).count_ones();
        }
        switches.one_of(20, (holed_rows & !above_lowest).count_ones());
        switches.one_of(10, (holed_rows & above_lowest).count_ones());
        switches.one_of(14, loose_holes);
        switches.one_of(16, shafts);
        switches.one_of(22, lowest);
        switches.one_of(24, highest);
        switches.one_of(24, heights[3].max(heights[4]).max(heights[5]).max(heights[6]));
        for rows in lacking {
            switches.one_of(16, (rows & above_lowest).count_ones());
        }
        Self { heights, lowest, highest, cells, lacking, holed_rows }
    }
}

impl Input for State {
    const SWITCHES: usize = 2240;

    #[inline(always)]
    fn each_switch(&self, set: impl FnMut(usize)) {
        let switches = &mut Switches::new(set);
        let Outline { highest, cells, lacking, .. } = Outline::of(&self.stack, switches);
        // For perfect clears, the exact count matters on a low stack.
        switches.one_of(110, if highest <= 4 { highest * 20 + cells / 2 } else { 109 });
        t_slots(&self.stack.0, lacking, switches);
        switches.one_of(
            16,
            2 * self.spare.map_or(7, |shape| shape as u32) + u32::from(self.streak.after_difficult),
        );
        switches.one_of(13, self.streak.combo);
        switches.one_of(128, self.bag.bits().into());
        assert_in_tests!(switches.used() <= Self::SWITCHES);
    }
}

/// The shapes of a T-spin double and triple, each with the lines that it would clear.
#[inline(always)]
fn t_slots(columns: &[u32; WIDTH], lacking: [u32; 4], switches: &mut Switches<impl FnMut(usize)>) {
    let (up, down) = (|rows: u32| rows << 1, |rows: u32| rows >> 1);
    let (mut flat, mut upright) = (0, 0);
    for x in 1..WIDTH - 1 {
        let (left, middle, right) = (columns[x - 1], columns[x], columns[x + 1]);
        let sky = !middle & middle.wrapping_sub(1);
        let slot = down(sky & left & right) & !left & !right & up(left ^ right);
        if slot != 0 {
            let lines = u32::from(slot & lacking[2] != 0) + u32::from(slot & down(lacking[0]) != 0);
            flat = flat.max(1 + 8 * lines + x as u32 - 1);
        }
    }
    for x in 0..WIDTH - 1 {
        for (stem, nose) in [(columns[x], columns[x + 1]), (columns[x + 1], columns[x])] {
            let room = !(stem | up(stem) | down(stem) | stem << 2 | nose | nose << 2 | nose << 3);
            upright |= room & up(nose) & down(nose) & stem << 3;
        }
    }
    switches.one_of(25, flat);
    let lines =
        [lacking[1], up(lacking[0]), down(lacking[0])].map(|rows| u32::from(upright & rows != 0));
    switches.one_of(5, u32::from(upright != 0) + lines[0] + lines[1] + lines[2]);
}
