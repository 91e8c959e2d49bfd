//! An open board as one-way lanes.
//!
//! The board is cut into 2x2 blocks, each a roundabout. A cell then has two exits: on round its
//! block, or across to the next. Every cell lies in one block and at one corner between blocks, so
//! a body is two walks at once: crossing takes it from block to block, and going round from corner
//! to corner. The board's whole rim counts as one corner. An odd last row or column is a forced
//! detour of the lane beside it.

use crate::model::{Cell, Extent};

/// A cell's place in reading order, a block or corner, or a side between two blocks.
pub type Id = u16;
pub const NONE: Id = Id::MAX;
pub const RIM: Id = 0;

#[derive(Clone, Copy)]
pub struct Exit {
    /// `NONE` if there is no such exit.
    pub to: Id,
    /// The block or corner that it leaves, and the one that it comes to: the same, along the rim.
    pub leaves: Id,
    pub enters: Id,
}

#[derive(Clone, Copy)]
pub struct Lane {
    /// Round, then across.
    pub exits: [Exit; 2],
    pub block: Id,
    pub corner: Id,
    /// The cell whose exits are about the same side, from the other block.
    pub partner: Id,
}

pub struct Lanes {
    pub extent: Extent,
    pub cells: Vec<Lane>,
    /// Of blocks and corners together.
    pub vertices: usize,
}

impl Lanes {
    pub fn new(extent: Extent) -> Self {
        let (width, height) = (i32::from(extent.width), i32::from(extent.height));
        let (across, down) = (width / 2, height / 2);
        let id = |x: i32, y: i32| (y * width + x) as Id;
        let block =
            |x: i32, y: i32| (1 + (y / 2).min(down - 1) * across + (x / 2).min(across - 1)) as Id;
        let corner = |x: i32, y: i32| match ((x + 1) / 2, (y + 1) / 2) {
            (x, y) if x % across == 0 || y % down == 0 => RIM,
            (x, y) => (across * down + y * across + x) as Id,
        };
        let lane = |Cell { x, y }| {
            let (x, y, in_blocks) = (i32::from(x), i32::from(y), |x, y| {
                (0..2 * across).contains(&x) && (0..2 * down).contains(&y)
            });
            let [mut round, out] = match (x % 2, y % 2) {
                (0, 0) => [(0, 1), (-1, 0)],
                (0, _) => [(1, 0), (0, 1)],
                (_, 1) => [(0, -1), (1, 0)],
                _ => [(-1, 0), (0, -1)],
            };
            let partner = (x + round.0 + out.0, y + round.1 + out.1);
            let mut out =
                Some(out).filter(|&(dx, dy)| in_blocks(x, y) && in_blocks(x + dx, y + dy));
            let partner = out.map_or(NONE, |_| id(partner.0, partner.1));
            match (x == 2 * across, y == 2 * down) {
                (true, true) => round = (0, -1),
                (true, false) => round = if y % 2 == 1 { (0, -1) } else { (-1, 0) },
                (false, true) => round = if x % 2 == 0 { (1, 0) } else { (0, -1) },
                _ if x % 2 == 1 && y % 2 == 1 && x == width - 2 => round = (1, 0),
                _ if x % 2 == 0 && y % 2 == 1 && y == height - 2 => round = (0, 1),
                _ => {}
            }
            // With both sides odd, the last cell can stand in for the one diagonally inside it.
            if (x, y) == (2 * across - 1, 2 * down) && width % 2 == 1 {
                out = Some((1, 0));
            }
            let exit = |(dx, dy): (i32, i32), vertex: &dyn Fn(i32, i32) -> Id| Exit {
                to: id(x + dx, y + dy),
                leaves: vertex(x, y),
                enters: vertex(x + dx, y + dy),
            };
            let closed = Exit { to: NONE, leaves: RIM, enters: RIM };
            let exits = [exit(round, &corner), out.map_or(closed, |out| exit(out, &block))];
            Lane { exits, block: block(x, y), corner: corner(x, y), partner }
        };
        Self {
            extent,
            cells: extent.cells().map(lane).collect(),
            vertices: (2 * across * down + 1) as usize,
        }
    }

    #[inline]
    pub fn at(&self, cell: Id) -> &Lane {
        &self.cells[usize::from(cell)]
    }
}
