//! Every place where a piece can come to rest, tucks and spins included. All the positions of one
//! facing move at once, as a [`Plane`].

use super::plane::{Kernel, MARGIN, Plane};
use super::stack::{FLOOR, Stack};
use crate::games::tetris::rules::{Block, Facing, Piece, Shape, Spin, WIDTH};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub piece: Piece,
    /// The best that it can be given.
    pub spin: Spin,
}

impl Placement {
    #[inline]
    pub fn lies_below(&self, row: u32) -> bool {
        self.piece.centre.y < row as i8
            && self.piece.blocks().iter().all(|block| block.y < row as i8)
    }
}

/// Up to these heights a piece can get anywhere above the stack, and a 16-row plane holds every
/// position from which a kick could lead under it.
const OPEN_SKY: u32 = 16;
const LOW_STACK: u32 = 12;

/// Takes the centres at which a piece can rest.
trait Sink {
    const WANTS_SPINS: bool;
    fn take<P: Plane>(&mut self, shape: Shape, facing: Facing, spin: Spin, centres: P);
}

impl Sink for u64 {
    const WANTS_SPINS: bool = false;

    #[inline(always)]
    fn take<P: Plane>(&mut self, _: Shape, _: Facing, _: Spin, centres: P) {
        *self += Self::from(centres.count());
    }
}

impl Sink for Vec<Placement> {
    const WANTS_SPINS: bool = true;

    #[inline(always)]
    fn take<P: Plane>(&mut self, shape: Shape, facing: Facing, spin: Spin, centres: P) {
        if !centres.is_empty() {
            push_each::<P>(self, shape, facing, spin, centres.words().as_ref());
        }
    }
}

/// It has many callers, and the program has a limit on its size.
#[inline(never)]
fn push_each<P: Plane>(
    placements: &mut Vec<Placement>,
    shape: Shape,
    facing: Facing,
    spin: Spin,
    words: &[u64],
) {
    for (word, mut bits) in (0..).zip(words.iter().copied()) {
        while bits != 0 {
            let bit = 64 * word + bits.trailing_zeros();
            let centre = Block {
                x: (bit / P::ROWS) as i8 - MARGIN as i8,
                y: (P::ROWS - 1 - bit % P::ROWS) as i8,
            };
            placements.push(Placement { piece: Piece { shape, facing, centre }, spin });
            bits &= bits - 1;
        }
    }
}

/// Adds each distinct set of cells once.
pub fn list(stack: &Stack, shape: Shape, placements: &mut Vec<Placement>) {
    find(stack, shape, placements);
}

pub fn placements(stack: &Stack, shape: Shape) -> Vec<Placement> {
    let mut placements = Vec::with_capacity(48);
    list(stack, shape, &mut placements);
    placements
}

/// The number of ways to play `queue` on `stack`, with no hold.
pub fn perft(stack: &Stack, queue: &[Shape]) -> u64 {
    /// The last two pieces, in one stretch of vector code.
    struct Leaves<'a>(&'a Stack, &'a [Placement], Shape);
    impl Kernel for Leaves<'_> {
        type Output = u64;

        #[inline(always)]
        fn run<Low: Plane, Tall: Plane>(self) -> u64 {
            let (mut count, mut stacks) = (0, [*self.0; 8]);
            // A few at a time, so that each stack is out of the store buffer before it is read.
            for batch in self.1.chunks(stacks.len()) {
                for (stack, placement) in stacks.iter_mut().zip(batch) {
                    *stack = *self.0;
                    stack.lock(placement.piece);
                }
                for stack in &stacks[..batch.len()] {
                    find(stack, self.2, &mut count);
                }
            }
            count
        }
    }
    let Some((&first, rest)) = queue.split_first() else { return 1 };
    let after = |placement: &Placement| {
        let mut next = *stack;
        next.lock(placement.piece);
        perft(&next, rest)
    };
    match *rest {
        [last] => super::plane::run(Leaves(stack, &placements(stack, first), last)),
        _ => placements(stack, first).iter().map(after).sum(),
    }
}

/// Runs `$work` with `$name` a constant for each value, so that every shift is a constant too.
macro_rules! unrolled {
    ($name:ident in [$($value:literal),*] $work:block) => {
        $({
            const $name: usize = $value;
            $work
        })*
    };
}

#[inline(always)]
fn find(stack: &Stack, shape: Shape, sink: &mut impl Sink) {
    unrolled!(SHAPE in [0, 1, 2, 3, 4, 5, 6] {
        if shape as usize == SHAPE {
            super::plane::run(Finder::<SHAPE, _> { stack, sink });
        }
    });
}

struct Finder<'a, const SHAPE: usize, S> {
    stack: &'a Stack,
    sink: &'a mut S,
}

impl<const SHAPE: usize, S: Sink> Kernel for Finder<'_, SHAPE, S> {
    type Output = ();

    #[inline(always)]
    fn run<Low: Plane, Tall: Plane>(self) {
        let (stack, height) = (self.stack, self.stack.height());
        if Low::ROWS < Tall::ROWS && height <= LOW_STACK {
            return find_in::<Low, SHAPE, S>(stack, None, self.sink);
        }
        let spawn = if height > OPEN_SKY {
            Some(Tall::empty_cells(&all_but_spawn(stack, Shape::ALL[SHAPE])))
        } else {
            None
        };
        find_in::<Tall, SHAPE, S>(stack, spawn, self.sink);
    }
}

/// A stack that is full but for the centre at which `shape` comes into view, if it can.
fn all_but_spawn(stack: &Stack, shape: Shape) -> Stack {
    let (piece, mut all) = (Piece::spawned(shape).moved(0, -1), Stack([u32::MAX; WIDTH]));
    if piece.blocks().iter().all(|block| stack.0[block.x as usize] & FLOOR >> block.y == 0) {
        all.0[piece.centre.x as usize] ^= FLOOR >> piece.centre.y;
    }
    all
}

/// The centres for which the cell at this offset is in `empty`. Above the plane all is empty.
#[inline(always)]
fn with_room<P: Plane>(empty: P, [dx, dy]: [i8; 2]) -> P {
    let sky = P::repeat((1 << dy.max(0)) - 1).and(empty);
    empty.moved(0, -dy).or(sky).moved(-dx, 0)
}

/// `from` with all that it can fall through.
#[inline(always)]
fn fallen<P: Plane>(from: P, free: P) -> P {
    free.without(free.sum(from)).or(from)
}

/// One step each way, then a fall.
#[inline(always)]
fn slid<P: Plane>(from: P, free: P) -> P {
    fallen(from.or(from.moved(1, 0)).or(from.moved(-1, 0)).and(free), free)
}

/// Where a turn takes `from`: by one of its first four tests, and by the last.
#[inline(always)]
fn turned<P: Plane>(mut from: P, free: P, kicks: [[i8; 2]; 5]) -> [P; 2] {
    let mut landed = P::repeat(0);
    unrolled!(TEST in [0, 1, 2, 3] {
        let [dx, dy] = kicks[TEST];
        landed = landed.or(from.moved(dx, dy));
        // A kick above the plane leads to open sky.
        from = from.without(with_room(free, [dx, dy]));
    });
    [landed.and(free), from.moved(kicks[4][0], kicks[4][1]).and(free)]
}

/// Both turns that lead to facing `TO`.
#[inline(always)]
fn turned_to<P: Plane, const SHAPE: usize, const TO: usize>(reached: &[P; 4], free: P) -> [P; 2] {
    let left =
        turned(reached[(TO + 1) % 4], free, const { Shape::ALL[SHAPE].kicks((TO + 1) % 4, TO) });
    let right =
        turned(reached[(TO + 3) % 4], free, const { Shape::ALL[SHAPE].kicks((TO + 3) % 4, TO) });
    [left[0].or(right[0]), left[1].or(right[1])]
}

#[inline(always)]
fn find_in<P: Plane, const SHAPE: usize, S: Sink>(stack: &Stack, spawn: Option<P>, sink: &mut S) {
    let (shape, empty, none) = (Shape::ALL[SHAPE], P::empty_cells(stack), P::repeat(0));
    let [mut free, mut resting, mut reached] = [[none; 4]; 3];
    let facings = if shape == Shape::O { 1 } else { 4 };
    unrolled!(FACING in [0, 1, 2, 3] {
        if FACING < facings {
            let [a, b, c, d] = const { Shape::ALL[SHAPE].cells(FACING) };
            free[FACING] = with_room(empty, a).and(with_room(empty, b)).and(with_room(empty, c)).and(with_room(empty, d));
            resting[FACING] = free[FACING].without(free[FACING].moved(0, 1));
            let start = spawn.map_or(free[FACING].and(P::repeat(1)), |spawn| if FACING == 0 { spawn } else { none });
            reached[FACING] = slid(fallen(start, free[FACING]), free[FACING]);
        }
    });
    // Nearly all is found without turning, so the search stops as soon as nothing is missing.
    let mut turned_from = [none; 4];
    'search: loop {
        let mut grew = false;
        unrolled!(FACING in [0, 1, 2, 3] {
            if FACING < facings && !reached[FACING].without(turned_from[FACING]).is_empty() {
                let [a, b, c, d] = resting;
                if a.without(reached[0]).or(b.without(reached[1])).or(c.without(reached[2])).or(d.without(reached[3])).is_empty() {
                    break 'search;
                }
                (turned_from[FACING], grew) = (reached[FACING], true);
                reached[FACING] = slid(reached[FACING], free[FACING]);
                unrolled!(TURN in [1, 3] {
                    const TO: usize = (FACING + TURN) % 4;
                    if facings > 1 {
                        let [early, last] = turned(reached[FACING], free[TO], const { Shape::ALL[SHAPE].kicks(FACING, TO) });
                        reached[TO] = fallen(reached[TO].or(early).or(last), free[TO]);
                    }
                });
            }
        });
        if !grew {
            break;
        }
    }
    unrolled!(FACING in [0, 1, 2, 3] {
        resting[FACING] = resting[FACING].and(reached[FACING]);
    });
    unrolled!(FACING in [0, 1, 2, 3] {
        let (facing, mut plain) = (Facing::ALL[FACING], resting[FACING]);
        if let Some([dx, dy]) = const { Shape::ALL[SHAPE].twin(FACING) } {
            plain = if FACING < 2 { plain.or(resting[(FACING + 2) % 4].moved(dx, dy)) } else { none };
        } else if shape == Shape::T && S::WANTS_SPINS {
            let front = [with_room(empty, facing.orient([-1, 1])), with_room(empty, facing.orient([1, 1]))];
            let back = [with_room(empty, facing.orient([-1, -1])), with_room(empty, facing.orient([1, -1]))];
            let (front_gap, back_gap) = (front[0].or(front[1]), back[0].or(back[1]));
            let cornered = plain.without(front_gap.and(back_gap).or(front[0].and(front[1])).or(back[0].and(back[1])));
            if !cornered.is_empty() {
                let [early, last] = turned_to::<P, SHAPE, FACING>(&reached, free[FACING]);
                let full = cornered.and(early.without(front_gap).or(last));
                sink.take(shape, facing, Spin::Full, full);
                sink.take(shape, facing, Spin::Mini, cornered.and(early).without(full));
                plain = plain.without(cornered.and(early.or(last)));
            }
        }
        sink.take(shape, facing, Spin::None, plain);
    });
}
