//! A position of Classic between two pieces, and how its network sees it.

use super::reach::Gravity;
use crate::games::tetris::rules::WIDTH;
use crate::games::tetris::solver::features::{Outline, Switches};
use crate::games::tetris::solver::network::Input;
use crate::games::tetris::solver::stack::Stack;

/// Slower levels are played as level 18 is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    #[default]
    Level18,
    Level19,
    Level29,
}

impl Speed {
    pub fn of(frames_a_row: i32) -> Self {
        match frames_a_row {
            ..=1 => Self::Level29,
            2 => Self::Level19,
            _ => Self::Level18,
        }
    }

    /// For a piece that has just appeared.
    pub fn gravity(self) -> Gravity {
        Gravity { frames_a_row: 3 - self as i32, frames_waited: 0 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Field {
    pub stack: Stack,
    pub speed: Speed,
}

impl Input for Field {
    const SWITCHES: usize = 2592;

    #[inline(always)]
    fn each_switch(&self, set: impl FnMut(usize)) {
        let switches = &mut Switches::new(set);
        let Outline { heights, lacking, lowest, highest, holed_rows, .. } =
            Outline::of(&self.stack, switches);
        // The faster the fall, the lower the stack over which a piece still reaches a wall.
        let [a, b, c, d, e, f, g, h, i, j] = heights;
        for height in [a, b, c, d.max(e), f.max(g), h, i, j, highest] {
            switches.one_of(60, 20 * self.speed as u32 + height.min(19));
        }
        // The rows that an I in the well would clear, and how far the others are from that.
        let well = (0..WIDTH).rfind(|&x| heights[x] == lowest).unwrap_or(0) as u32;
        let ready = ((lacking[0] & !holed_rows) << lowest).leading_ones();
        switches.one_of(90, 9 * well + ready.min(8));
        let missing: u32 =
            self.stack.0.iter().map(|column| (!column << lowest >> 28).count_ones()).sum();
        switches.one_of(24, missing - 4);
        // A well at either wall, with its rim.
        switches
            .one_of(72, 12 * (i + 1).saturating_sub(h).min(5) + (i + 2).saturating_sub(j).min(11));
        switches
            .one_of(72, 12 * (b + 1).saturating_sub(c).min(5) + (b + 2).saturating_sub(a).min(11));
        // The rows that must be burnt to open every hole.
        let covers = self.stack.0.iter().fold(0, |rows, &column| {
            rows | column
                & u32::MAX.unbounded_shr((column.wrapping_neg() & !column).leading_zeros())
        });
        switches.one_of(72, 6 * covers.count_ones().min(11) + ready.min(5));
        assert_in_tests!(switches.used() <= Self::SWITCHES);
    }
}
