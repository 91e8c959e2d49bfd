//! Play where the lanes give no guarantee: in a maze, beside another snake, or after a person has
//! steered. An apple is taken when the snake can be shown to get away afterwards.

use std::collections::VecDeque;

use crate::games::snake::rules::Garden;
use crate::model::{Cell, Grid, Side};

/// The most steps tried in looking for a winding way out.
const WINDING_WORK: usize = 600;

/// Degrees of hunger: when to leave the lanes for an apple, and when to take any risk for one.
const LEAVE_LANES: f32 = 0.5;
const TAKE_ANY_RISK: f32 = 6.0;

/// Odd rows run right and odd columns up, as in `lanes`. A snake that keeps to them always leaves
/// room for its way back. A jump through an edge or a portal is in no lane's way.
fn is_in_lane(from: Cell, to: Cell) -> bool {
    match (i32::from(to.x) - i32::from(from.x), i32::from(to.y) - i32::from(from.y)) {
        (dx @ (-1 | 1), 0) => (dx == 1) == (from.y % 2 == 1),
        (0, dy @ (-1 | 1)) => (dy == -1) == (from.x % 2 == 1),
        _ => true,
    }
}

#[derive(Clone)]
pub struct Survival<'a> {
    garden: &'a Garden,
    /// The step at which each cell comes free.
    free_at: Grid<u32>,
    /// Where the other snake's head may go next.
    contested: Vec<Cell>,
    body: VecDeque<Cell>,
}

/// The earliest way to each cell.
struct Reach {
    from: Grid<Option<Cell>>,
    /// In order of distance, each with its steps.
    cells: Vec<(Cell, u32)>,
}

impl Reach {
    fn path(&self, end: Cell) -> Vec<Cell> {
        let head = self.cells[0].0;
        let mut path: Vec<_> =
            std::iter::successors(Some(end), |&cell| self.from[cell].filter(|&from| from != head))
                .collect();
        path.reverse();
        path
    }
}

impl<'a> Survival<'a> {
    pub fn new(garden: &'a Garden, side: Side) -> Self {
        let (body, other) =
            (garden.snakes[side as usize].body.clone(), garden.snakes.get(1 - side as usize));
        let contested = other
            .iter()
            .flat_map(|other| garden.arena.exits(other.body[0]))
            .map(|(_, cell)| cell)
            .collect();
        let mut survival =
            Self { garden, free_at: Grid::filled(garden.arena.extent(), 0), contested, body };
        // The other snake may eat, so its cells are given a step longer.
        other
            .iter()
            .flat_map(|other| other.body.iter().rev().zip(2..))
            .for_each(|(&cell, step)| survival.free_at[cell] = step);
        survival.stamp();
        survival
    }

    fn stamp(&mut self) {
        let first = 1 + u32::from(self.garden.solid_tails);
        self.body.iter().rev().zip(first..).for_each(|(&cell, step)| self.free_at[cell] = step);
    }

    /// After following `path`, of which only the end may hold an apple.
    fn after(&self, path: &[Cell]) -> Self {
        let free_at = Grid::from_fn(self.free_at.extent(), |cell| {
            self.free_at[cell].saturating_sub(path.len() as u32)
        });
        let mut after =
            Self { garden: self.garden, free_at, contested: Vec::new(), body: self.body.clone() };
        path.iter().for_each(|&cell| after.body.push_front(cell));
        after.body.truncate(
            self.body.len()
                + usize::from(path.last().is_some_and(|end| self.garden.apples.contains(end))),
        );
        after.stamp();
        after
    }

    fn steps_from(&self, cell: Cell, step: u32) -> impl Iterator<Item = Cell> {
        let is_neck = move |next: Cell| step == 1 && self.body.get(1) == Some(&next);
        self.garden
            .arena
            .exits(cell)
            .map(|(_, next)| next)
            .filter(move |&next| self.free_at[next] <= step && !is_neck(next))
    }

    /// The search stops at the first cell for which `is_goal` holds, and does not pass apples.
    fn reach(&self, is_goal: impl Fn(Cell) -> bool) -> Reach {
        self.reach_by(|_, _| true, is_goal)
    }

    fn reach_by(&self, allows: fn(Cell, Cell) -> bool, is_goal: impl Fn(Cell) -> bool) -> Reach {
        let (head, mut next) = (self.body[0], 0);
        let mut reach =
            Reach { from: Grid::filled(self.free_at.extent(), None), cells: vec![(head, 0)] };
        reach.from[head] = Some(head);
        while let Some(&(cell, steps)) = reach.cells.get(next) {
            next += 1;
            for near in self
                .steps_from(cell, steps + 1)
                .filter(|_| steps == 0 || !self.garden.apples.contains(&cell))
            {
                if reach.from[near].is_none()
                    && allows(cell, near)
                    && !(steps == 0 && self.contested.contains(&near))
                {
                    reach.from[near] = Some(cell);
                    reach.cells.push((near, steps + 1));
                    if is_goal(near) {
                        return reach;
                    }
                }
            }
        }
        reach
    }

    /// A way onto a cell that a body has just left, from where it can follow for ever.
    fn way_out(&self) -> Option<Vec<Cell>> {
        let is_trail = |cell: Cell| self.free_at[cell] > 0;
        let reach = self.reach(is_trail);
        match reach.cells[reach.cells.len() - 1] {
            (end, 1..) if is_trail(end) => Some(reach.path(end)),
            _ => {
                let (mut path, mut work) = (Vec::new(), WINDING_WORK);
                self.wind(self.body[0], &mut path, &mut work).then_some(path)
            }
        }
    }

    /// Fills a pocket, hugging its sides, until a way out opens.
    fn wind(&self, from: Cell, path: &mut Vec<Cell>, work: &mut usize) -> bool {
        let step =
            1 + path.iter().map(|cell| u32::from(!self.garden.apples.contains(cell))).sum::<u32>();
        let open = |cell| self.steps_from(cell, step).filter(|next| !path.contains(next));
        let mut nexts: Vec<_> = open(from).collect();
        nexts.sort_by_key(|&next| open(next).count());
        nexts.into_iter().any(|next| {
            path.push(next);
            *work = work.saturating_sub(1);
            let escapes = self.free_at[next] > 0 || (*work > 0 && self.wind(next, path, work));
            path.truncate(path.len() - usize::from(!escapes));
            escapes
        })
    }

    /// Whether each cell of `path` is free by the time that the head comes to it.
    pub fn can_follow(&self, path: &[Cell]) -> bool {
        let from = [&self.body[0]].into_iter().chain(path);
        from.zip(path)
            .zip(1..)
            .all(|((&from, &to), step)| self.steps_from(from, step).any(|it| it == to))
    }

    pub fn is_safe_after(&self, path: &[Cell]) -> bool {
        let after = self.after(path);
        after.body.len() == self.garden.arena.floor().count() || after.way_out().is_some()
    }

    /// The cells that a step to `first` would shut the snake into, if it is certain to die there:
    /// it would fill them before any of their walls had moved.
    pub fn trap(&self, first: Cell) -> Option<Vec<Cell>> {
        let (after, mut pocket, mut opens_at) = (self.after(&[first]), vec![first], u32::MAX);
        let (mut seen, mut next) = (Grid::filled(self.free_at.extent(), false), 0);
        while let Some(&cell) = pocket.get(next) {
            next += 1;
            for (_, near) in self.garden.arena.exits(cell) {
                match after.free_at[near] {
                    0 if !std::mem::replace(&mut seen[near], true) => pocket.push(near),
                    0 => {}
                    step => opens_at = opens_at.min(step),
                }
            }
        }
        // With the step that would leave it, it can make as many as the pocket has cells.
        let could_win = after.body.len() + pocket.len() > self.garden.arena.floor().count();
        (opens_at as usize > pocket.len() && !could_win).then_some(pocket)
    }

    pub fn first_steps(&self) -> impl Iterator<Item = Cell> {
        self.steps_from(self.body[0], 1)
    }

    /// A first step after which the snake can go on living.
    pub fn saving_step(&self) -> Option<Cell> {
        self.steps_from(self.body[0], 1).find(|&cell| self.is_safe_after(&[cell]))
    }

    /// To an apple if that is safe, and else a step that bides its time. `hunger` is the steps without
    /// food for each cell of the board.
    /// `None` when there is nothing left to try.
    pub fn choose(mut self, hunger: f32, whim: usize) -> Option<Vec<Cell>> {
        // Two snakes that each gave way beside the apple would circle it for ever.
        self.contested.retain(|_| hunger <= TAKE_ANY_RISK);
        let meal = |allows| {
            let reach = self.reach_by(allows, |_| false);
            let apples =
                reach.cells.iter().skip(1).filter(|(cell, _)| self.garden.apples.contains(cell));
            apples
                .map(|&(apple, _)| reach.path(apple))
                .find(|path| self.is_safe_after(path) || hunger > TAKE_ANY_RISK)
        };
        // A long snake leaves the lanes only when they have not fed it for a while.
        let is_long = self.body.len() * 12 > self.free_at.extent().area();
        let by_lanes = is_long.then(|| meal(is_in_lane)).flatten();
        if let Some(path) =
            by_lanes.or_else(|| (!is_long || hunger > LEAVE_LANES).then(|| meal(|_, _| true))?)
        {
            return Some(path);
        }
        // The long way round leaves the most room, and an odd whim keeps it from circling for ever.
        let worth = |&cell: &Cell| {
            let after = self.after(&[cell]);
            let way_out = after.way_out().map(|path| {
                if whim.is_multiple_of(7) {
                    whim ^ usize::from(cell.x + cell.y)
                } else {
                    path.len()
                }
            });
            (
                way_out.is_some(),
                !self.contested.contains(&cell),
                hunger > 2.0 * LEAVE_LANES || is_in_lane(self.body[0], cell),
                way_out.unwrap_or_else(|| after.reach(|_| false).cells.len()),
            )
        };
        self.steps_from(self.body[0], 1).max_by_key(worth).map(|cell| vec![cell])
    }
}
