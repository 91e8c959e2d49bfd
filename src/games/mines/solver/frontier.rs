//! The covered cells that touch a number, as a graph whose paths are the ways to meet the numbers.
//!
//! Cells that touch the same numbers form a group. Groups are taken one by one, and a node stands
//! for what the numbers in progress still need, so all the ways that agree on that share it.

use std::collections::HashMap;
use std::ops::Range;

use super::board::{Board, Impossible, Known, Place};

/// A node's key has four bits for each number in progress.
const SLOTS: u32 = u128::BITS / 4;
/// Beyond this many edges a position gets an estimate.
const MOST_EDGES: usize = 400_000;
/// A layer up to this size is searched without a hash table.
const SMALL_LAYER: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsolved {
    Impossible(Impossible),
    TooHard,
}

impl From<Impossible> for Unsolved {
    fn from(cause: Impossible) -> Self {
        Self::Impossible(cause)
    }
}

/// Up to eight small numbers.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct SmallList {
    items: [u32; 8],
    count: usize,
}

impl SmallList {
    #[inline]
    fn push(&mut self, item: usize) {
        self.items[self.count] = item as u32;
        self.count += 1;
    }

    pub fn len(&self) -> usize {
        self.count
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.items[..self.count].iter().map(|&item| item as usize)
    }
}

#[derive(Clone, Copy)]
pub struct Group {
    pub places: SmallList,
    clues: SmallList,
    taken: bool,
}

#[derive(Clone, Copy)]
struct Clue {
    place: Place,
    groups: SmallList,
    groups_left: u8,
    cells_left: u8,
    /// Its bit position in a node's key, once it is in progress.
    shift: Option<u32>,
}

#[derive(Clone, Copy)]
pub struct Node {
    key: u128,
    /// The fewest and the most mines on a path to it.
    pub low: u32,
    pub high: u32,
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    pub mines: u8,
}

/// One group, with the edges that give it each possible number of mines.
pub struct Layer {
    pub group: usize,
    pub edges: Range<usize>,
}

/// Groups that are linked by numbers. Its paths run from node `first` to node `last`.
pub struct Region {
    pub layers: Range<usize>,
    pub first: usize,
    pub last: usize,
}

#[derive(Default)]
pub struct Frontier {
    pub groups: Vec<Group>,
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    pub layers: Vec<Layer>,
    pub regions: Vec<Region>,
    pub cells: usize,
    clues: Vec<Clue>,
    /// By place: a clue's index, or a grouped cell's group.
    index: Vec<u32>,
    in_progress: Vec<usize>,
    slots_used: u32,
    seen: HashMap<u128, usize>,
}

const NONE: u32 = u32::MAX;

impl Frontier {
    /// `board` must have been propagated.
    pub fn build(&mut self, board: &Board) -> Result<(), Unsolved> {
        self.group_cells(board);
        self.nodes.clear();
        self.edges.clear();
        self.layers.clear();
        self.regions.clear();
        for clue in 0..self.clues.len() {
            if self.clues[clue].groups_left > 0 {
                self.walk_region(board, clue)?;
            }
        }
        Ok(())
    }

    /// The group of an unknown square, if it touches a number.
    pub fn group_of(&self, place: Place) -> Option<usize> {
        Some(self.index[place]).filter(|&group| group != NONE).map(|group| group as usize)
    }

    /// The cells of some layers, in their order.
    pub fn places(&self, layers: Range<usize>) -> impl Iterator<Item = Place> {
        self.layers[layers].iter().flat_map(|layer| self.groups[layer.group].places.iter())
    }

    fn group_cells(&mut self, board: &Board) {
        self.index.clear();
        self.index.resize(board.squares.len(), NONE);
        self.clues.clear();
        self.groups.clear();
        self.cells = 0;
        for (index, &place) in board.clues.iter().enumerate() {
            self.index[place] = index as u32;
            let cells_left = board.squares[place].unknown;
            self.clues.push(Clue {
                place,
                groups: SmallList::default(),
                groups_left: 0,
                cells_left,
                shift: None,
            });
        }
        for &clue in &board.clues {
            // Cells with the same numbers are all first met here, beside their first number.
            let fresh = self.groups.len();
            for place in board.neighbours(clue, Known::Unknown) {
                if self.index[place] != NONE {
                    continue;
                }
                let mut clues = SmallList::default();
                board
                    .neighbours(place, Known::Clue)
                    .for_each(|near| clues.push(self.index[near] as usize));
                let twin = self.groups[fresh..].iter().position(|group| group.clues == clues);
                let group = twin.map_or(self.groups.len(), |twin| fresh + twin);
                if twin.is_none() {
                    self.groups.push(Group { places: SmallList::default(), clues, taken: false });
                    for clue in clues.iter() {
                        self.clues[clue].groups.push(group);
                        self.clues[clue].groups_left += 1;
                    }
                }
                self.groups[group].places.push(place);
                self.index[place] = group as u32;
                self.cells += 1;
            }
        }
    }

    fn walk_region(&mut self, board: &Board, first_clue: usize) -> Result<(), Unsolved> {
        let (first, first_layer) = (self.nodes.len(), self.layers.len());
        self.nodes.push(Node { key: 0, low: 0, high: 0 });
        self.in_progress.clear();
        self.slots_used = 0;
        let (mut current, mut next_clue) = (first..first + 1, Some(first_clue));
        while let Some(clue) = next_clue {
            for group in { self.clues[clue].groups }.iter() {
                if !self.groups[group].taken {
                    current = self.take_group(board, group, current)?;
                }
                if current.is_empty() {
                    return Err(Impossible::Number(board.cell(self.clues[clue].place)).into());
                }
            }
            // Finishing the number that is nearest to done keeps few in progress, and layers small.
            next_clue = self
                .in_progress
                .iter()
                .rev()
                .copied()
                .min_by_key(|&clue| self.clues[clue].groups_left);
        }
        self.regions.push(Region {
            layers: first_layer..self.layers.len(),
            first,
            last: current.start,
        });
        Ok(())
    }

    /// Adds the layer of `group` after the nodes `current`, and returns the nodes that it leads to.
    fn take_group(
        &mut self,
        board: &Board,
        group: usize,
        current: Range<usize>,
    ) -> Result<Range<usize>, Unsolved> {
        self.groups[group].taken = true;
        let Group { places, clues, .. } = self.groups[group];
        let (mut opening, mut unit, mut freed) = (0_u128, 0_u128, 0);
        let mut limits = [(0_u32, 0_u8); 8];
        for (index, limit) in clues.iter().zip(&mut limits) {
            let clue = &mut self.clues[index];
            let shift = match clue.shift {
                Some(shift) => shift,
                None if self.slots_used.trailing_ones() == SLOTS => return Err(Unsolved::TooHard),
                None => {
                    let slot = self.slots_used.trailing_ones();
                    self.slots_used |= 1 << slot;
                    self.in_progress.push(index);
                    opening |= (board.squares[clue.place].need as u128) << (4 * slot);
                    *clue.shift.insert(4 * slot)
                }
            };
            clue.groups_left -= 1;
            clue.cells_left -= places.len() as u8;
            freed |= u32::from(clue.groups_left == 0) << (shift / 4);
            unit |= 1 << shift;
            *limit = (shift, clue.cells_left);
        }
        if freed != 0 {
            self.slots_used &= !freed;
            self.in_progress.retain(|&clue| self.clues[clue].groups_left > 0);
        }
        let (first_node, first_edge) = (self.nodes.len(), self.edges.len());
        for from in current {
            let Node { key, low, high } = self.nodes[from];
            let key = key | opening;
            let (mut fewest, mut most) = (0, places.len() as u8);
            for &(shift, cells_left) in &limits[..clues.len()] {
                let need = (key >> shift) as u8 & 15;
                fewest = fewest.max(need.saturating_sub(cells_left));
                most = most.min(need);
            }
            for mines in fewest..most + 1 {
                let added = u32::from(mines);
                let node = Node {
                    key: key - unit * u128::from(mines),
                    low: low + added,
                    high: high + added,
                };
                let to = self.merge(first_node, node);
                self.edges.push(Edge { from: from as u32, to: to as u32, mines });
            }
            if self.edges.len() > MOST_EDGES {
                return Err(Unsolved::TooHard);
            }
        }
        self.layers.push(Layer { group, edges: first_edge..self.edges.len() });
        Ok(first_node..self.nodes.len())
    }

    /// Adds `node` to the layer that starts at `first`, or widens its twin there.
    #[inline]
    fn merge(&mut self, first: usize, node: Node) -> usize {
        let (layer, end) = (&self.nodes[first..], self.nodes.len());
        let index = match layer.iter().take(SMALL_LAYER).position(|other| other.key == node.key) {
            Some(twin) => first + twin,
            None if layer.len() < SMALL_LAYER => end,
            None => {
                if layer.len() == SMALL_LAYER {
                    self.seen.clear();
                }
                *self.seen.entry(node.key).or_insert(end)
            }
        };
        match self.nodes.get_mut(index) {
            Some(twin) => {
                (twin.low, twin.high) = (twin.low.min(node.low), twin.high.max(node.high))
            }
            None => self.nodes.push(node),
        }
        index
    }
}
