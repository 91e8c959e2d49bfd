//! Finding a safe cell as a person would, by the simplest rule that gives one.

use std::collections::{BTreeMap, BTreeSet};

use super::board::{Board, Known, Place};
use crate::games::mines::rules::Position;
use crate::model::{Budget, Cell};

/// The most steps of the search for numbers that use up the counter.
const COUNTING_WORK: usize = 4000;

/// In order of difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    /// A number needs all of its cells, or none.
    Single,
    /// The first number needs as many more than the second as it has cells of its own.
    Pair,
    /// The first needs all that two others can share with it, and all its own cells.
    Squeeze,
    /// Two others must put into the first one's cells all that it needs.
    Overflow,
    /// Numbers that share no cell need every mine that is left.
    Count,
}

/// A number, less the mines that have been proved beside it.
#[derive(Clone, Debug)]
pub struct Number {
    pub cell: Cell,
    pub shown: u8,
    pub need: usize,
    pub open_to: Vec<Cell>,
}

#[derive(Clone, Debug)]
pub struct Deduction {
    pub rule: Rule,
    pub numbers: Vec<Number>,
    pub mines: Vec<Cell>,
    pub safe: Vec<Cell>,
}

/// Deductions in order, each of which the last one rests on. Only the last finds a safe cell.
pub struct Chain(pub Vec<Deduction>);

struct Deducer<'a> {
    position: &'a Position,
    board: Board,
    done: Vec<Deduction>,
    /// For each proved mine, its place in `done`.
    proved_by: BTreeMap<Place, usize>,
}

fn without(cells: &[Cell], others: &[&Number]) -> Vec<Cell> {
    cells
        .iter()
        .copied()
        .filter(|cell| others.iter().all(|other| !other.open_to.contains(cell)))
        .collect()
}

fn single(number: &Number) -> Option<Deduction> {
    let found =
        |mines, safe| Deduction { rule: Rule::Single, numbers: vec![number.clone()], mines, safe };
    match number.need {
        0 => Some(found(Vec::new(), number.open_to.clone())),
        need => (need == number.open_to.len()).then(|| found(number.open_to.clone(), Vec::new())),
    }
}

/// Sets `first` against one or two `others`, by the most or the least that they can share with it.
fn compare(rule: Rule, first: &Number, others: &[&Number]) -> Option<Deduction> {
    let own = without(&first.open_to, others);
    let outside: Vec<_> =
        others.iter().flat_map(|other| without(&other.open_to, &[first])).collect();
    let shared: usize =
        others.iter().map(|other| other.open_to.len()).sum::<usize>() - outside.len();
    let needs: usize = others.iter().map(|other| other.need).sum();
    let (mines, safe) = match rule {
        Rule::Overflow
            if shared + own.len() == first.open_to.len() && needs == first.need + outside.len() =>
        {
            (outside, own)
        }
        Rule::Pair | Rule::Squeeze if first.need == needs + own.len() => (own, outside),
        _ => return None,
    };
    let numbers = [first].iter().chain(others).map(|&number| number.clone()).collect();
    (mines.len() + safe.len() > 0).then_some(Deduction { rule, numbers, mines, safe })
}

/// Adds to `chosen` numbers that share no cell and need `mines` in all.
fn use_up<'a>(
    numbers: &'a [Number],
    mines: usize,
    chosen: &mut Vec<&'a Number>,
    work: &mut usize,
) -> bool {
    mines == 0
        || numbers.iter().enumerate().any(|(index, number)| {
            *work = work.saturating_sub(1);
            if *work == 0
                || number.need > mines
                || without(&number.open_to, chosen).len() < number.open_to.len()
            {
                return false;
            }
            chosen.push(number);
            use_up(&numbers[index + 1..], mines - number.need, chosen, work)
                || chosen.pop().is_none()
        })
}

impl<'a> Deducer<'a> {
    fn new(position: &'a Position) -> Self {
        Self { position, board: Board::new(position), done: Vec::new(), proved_by: BTreeMap::new() }
    }

    fn take(&mut self, deduction: Deduction) {
        for &mine in &deduction.mines {
            let place = self.board.place(mine);
            if self.board.is_unknown(place) {
                self.board.settle(place, true);
                self.proved_by.insert(place, self.done.len());
            }
        }
        self.done.push(deduction);
    }

    fn numbers(&self) -> Vec<Number> {
        let number = |&clue: &Place| Number {
            cell: self.board.cell(clue),
            shown: self.position.tiles[self.board.cell(clue)].number().unwrap_or(0),
            need: self.board.squares[clue].need.max(0) as usize,
            open_to: self
                .board
                .neighbours(clue, Known::Unknown)
                .map(|near| self.board.cell(near))
                .collect(),
        };
        self.board.clues.iter().map(number).filter(|number| !number.open_to.is_empty()).collect()
    }

    fn apply(&self, rule: Rule, numbers: &[Number]) -> Vec<Deduction> {
        // They are in reading order, so those in reach lie in one stretch.
        let touching = |first: &'_ Number| {
            let rows = [first.cell.y.saturating_sub(2), first.cell.y.saturating_add(3)];
            let [from, to] = rows.map(|y| numbers.partition_point(|it| it.cell.y < y));
            let shares = |other: &&Number| {
                other.cell != first.cell
                    && other.cell.x.abs_diff(first.cell.x) <= 2
                    && other.open_to.iter().any(|cell| first.open_to.contains(cell))
            };
            numbers[from..to].iter().filter(shares).collect::<Vec<_>>()
        };
        let mut found = Vec::new();
        match rule {
            Rule::Single => found.extend(numbers.iter().filter_map(single)),
            Rule::Pair => numbers.iter().for_each(|first| {
                found.extend(
                    touching(first).into_iter().filter_map(|other| compare(rule, first, &[other])),
                )
            }),
            Rule::Squeeze | Rule::Overflow => {
                for first in numbers {
                    let near = touching(first);
                    for (index, &second) in near.iter().enumerate() {
                        found.extend(
                            near[..index]
                                .iter()
                                .filter_map(|&third| compare(rule, first, &[second, third])),
                        );
                    }
                }
            }
            Rule::Count => {
                let (mut chosen, mines) = (Vec::new(), self.board.mines.max(0) as usize);
                if mines <= 60 && use_up(numbers, mines, &mut chosen, &mut { COUNTING_WORK }) {
                    let unknown: Vec<_> =
                        self.board.unknown_places().map(|place| self.board.cell(place)).collect();
                    let (safe, numbers) =
                        (without(&unknown, &chosen), chosen.into_iter().cloned().collect());
                    found.extend(
                        Some(Deduction { rule, numbers, mines: Vec::new(), safe })
                            .filter(|it| !it.safe.is_empty()),
                    );
                }
            }
        }
        found
    }

    /// The places in `done` of all that `deduction` rests on.
    fn support(&self, deduction: &Deduction) -> BTreeSet<usize> {
        if deduction.rule == Rule::Count {
            return self.proved_by.values().copied().collect();
        }
        let (mut support, mut open) = (BTreeSet::new(), vec![(deduction, self.done.len())]);
        while let Some((deduction, before)) = open.pop() {
            // A mine among its own open cells was proved after it, or at the same time.
            let was_known = |number: &Number, place: &Place| {
                self.proved_by.contains_key(place)
                    && !number.open_to.contains(&self.board.cell(*place))
            };
            let beside = deduction.numbers.iter().flat_map(|it| {
                self.board
                    .around(self.board.place(it.cell))
                    .into_iter()
                    .filter(move |place| was_known(it, place))
            });
            let earlier = beside
                .filter_map(|place| self.proved_by.get(&place).copied())
                .filter(|&index| index < before);
            open.extend(
                earlier
                    .filter(|&index| support.insert(index))
                    .map(|index| (&self.done[index], index)),
            );
        }
        support
    }
}

/// `None` if it would take a case split. `position` must be possible.
pub fn simplest(position: &Position, budget: &Budget) -> Option<Chain> {
    deduce(Deducer::new(position), budget)
}

/// From `numbers` alone, with `mines` taken as proved.
pub fn among(
    position: &Position,
    numbers: &[Cell],
    mines: Vec<Cell>,
    budget: &Budget,
) -> Option<Chain> {
    let mut deducer = Deducer::new(position);
    let places: Vec<_> = numbers.iter().map(|&cell| deducer.board.place(cell)).collect();
    deducer.board.clues.retain(|clue| places.contains(clue));
    mines.into_iter().for_each(|mine| {
        deducer.take(Deduction {
            rule: Rule::Single,
            numbers: Vec::new(),
            mines: vec![mine],
            safe: Vec::new(),
        })
    });
    deduce(deducer, budget)
}

fn deduce(mut deducer: Deducer, budget: &Budget) -> Option<Chain> {
    const RULES: [Rule; 5] = [Rule::Single, Rule::Pair, Rule::Squeeze, Rule::Overflow, Rule::Count];

    loop {
        let numbers = deducer.numbers();
        let rules = RULES.into_iter().take_while(|&rule| rule == Rule::Single || !budget.expired());
        let found =
            rules.map(|rule| deducer.apply(rule, &numbers)).find(|found| !found.is_empty())?;
        let supported =
            found.iter().filter(|it| !it.safe.is_empty()).map(|it| (deducer.support(it), it));
        let hardest =
            |support: &BTreeSet<usize>| support.iter().map(|&index| deducer.done[index].rule).max();
        if let Some((support, last)) =
            supported.min_by_key(|(support, _)| (hardest(support), support.len()))
        {
            return Some(Chain(
                support.iter().map(|&index| &deducer.done[index]).chain([last]).cloned().collect(),
            ));
        }
        found.into_iter().for_each(|deduction| deducer.take(deduction));
    }
}

impl Chain {
    pub fn last(&self) -> &Deduction {
        &self.0[self.0.len() - 1]
    }

    /// The latest of the hardest.
    pub fn key(&self) -> &Deduction {
        self.0.iter().max_by_key(|deduction| deduction.rule).unwrap_or(self.last())
    }

    pub fn mines(&self) -> Vec<Cell> {
        distinct(self.0.iter().flat_map(|it| it.mines.iter().copied()))
    }

    pub fn numbers(&self) -> Vec<Cell> {
        distinct(self.0.iter().flat_map(|it| &it.numbers).map(|number| number.cell))
    }
}

fn distinct(cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
    cells
        .map(|cell| [cell.y, cell.x])
        .collect::<BTreeSet<_>>()
        .into_iter()
        .map(|[y, x]| Cell::new(x, y))
        .collect()
}
