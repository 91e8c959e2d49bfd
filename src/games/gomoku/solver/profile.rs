//! The four shapes of a point taken together, and the threat that they amount to.

use std::sync::OnceLock;

use strum::VariantArray;

use super::shape::Shape;

/// The ways to choose four shapes, in no order.
pub const PROFILES: usize = 3876;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Threat {
    None,
    Foul,
    DoubleThree,
    /// Two threes for Black in renju. Only the rules can say whether it is a foul.
    Suspect,
    Four,
    /// A four that prepares another.
    FourAndMore,
    FourThree,
    /// An open four, or two fours.
    Unstoppable,
    Five,
}

impl Threat {
    fn of(shapes: [Shape; 4], has_fouls: bool) -> Self {
        let count = |least: Shape| shapes.iter().filter(|&&shape| shape >= least).count();
        let fours = count(Shape::Four);
        let threes = count(Shape::OpenThree) - fours;
        match fours {
            _ if count(Shape::Five) > 0 => Self::Five,
            _ if has_fouls && (fours > 1 || shapes.contains(&Shape::Foul)) => Self::Foul,
            _ if has_fouls && threes > 1 => Self::Suspect,
            0 if threes > 1 => Self::DoubleThree,
            0 => Self::None,
            1 if count(Shape::OpenFour) > 0 => Self::Unstoppable,
            1 if threes > 0 => Self::FourThree,
            1 if count(Shape::ClosedThree) > 1 => Self::FourAndMore,
            1 => Self::Four,
            _ => Self::Unstoppable,
        }
    }
}

/// The number of a choice of four shapes, with its threat in the top four bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Profile(u16);

/// Indexed by four shapes, a nibble each.
pub type Profiles = [Profile; 1 << 16];

impl Profile {
    #[inline(always)]
    pub fn number(self) -> usize {
        usize::from(self.0) % 4096
    }

    #[inline(always)]
    pub fn rank(self) -> usize {
        usize::from(self.0 >> 12)
    }

    #[inline(always)]
    pub fn threat(self) -> Threat {
        Threat::VARIANTS[self.rank()]
    }

    pub fn table(has_fouls: bool) -> &'static Profiles {
        static TABLES: [OnceLock<Box<Profiles>>; 2] = [const { OnceLock::new() }; 2];
        TABLES[usize::from(has_fouls)].get_or_init(|| {
            let profile = |nibbles| {
                let shapes = shapes_in(nibbles);
                Self(number_of(shapes) as u16 | (Threat::of(shapes, has_fouls) as u16) << 12)
            };
            (0..=u16::MAX).map(profile).collect::<Vec<_>>().try_into().expect("one for each index")
        })
    }
}

/// Weakest first.
pub fn shapes_in(nibbles: u16) -> [Shape; 4] {
    let mut shapes = [0, 4, 8, 12].map(|shift| Shape::of_nibble(u32::from(nibbles) >> shift));
    shapes.sort_unstable();
    shapes
}

/// By the combinatorial number system. `shapes` is sorted.
pub const fn number_of([a, b, c, d]: [Shape; 4]) -> usize {
    let [a, b, c, d] = [a as usize, b as usize, c as usize, d as usize];
    a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24
}
