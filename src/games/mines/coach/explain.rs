//! A hint's reasoning, in words.

use super::review::percent;
use crate::games::mines::rules::Position;
use crate::games::mines::solver::deduction::{Chain, Deduction, Number, Rule};
use crate::games::mines::solver::proof::Proof;
use crate::games::mines::solver::{Analysis, Why};
use crate::model::{Cell, Explanation, plainly};
use crate::text::{Message, Text};

pub fn start(cell: Cell) -> Explanation {
    let words = ["mines-hint.start", "mines-hint.start-why", "mines-hint.start-here"].map(plainly);
    Explanation::new(None, words, Vec::new(), Vec::new(), vec![cell])
}

fn nudge(numbers: usize) -> Message {
    Message::new(
        Text(if numbers == 1 { "mines-hint.look-at-one" } else { "mines-hint.look-at" }),
        &[&numbers],
    )
}

/// Such as `1-2`, with the smaller first.
fn figures(numbers: &[Number], figure: fn(&Number) -> usize) -> String {
    numbers.iter().rev().map(|it| figure(it).to_string()).collect::<Vec<_>>().join("-")
}

/// The numbers and mines of a 1-2-1 or a 1-2-2-1 that begins with `pair`. None of it is reduced
/// beyond the mines of `chain`.
fn wall(pair: &Deduction, chain: &Chain, position: &Position) -> Option<(Vec<Cell>, Vec<Cell>)> {
    let ([two, one], &[mine]) = (&pair.numbers[..], &pair.mines[..]) else { return None };
    let [dx, dy] = [
        i32::from(two.cell.x) - i32::from(one.cell.x),
        i32::from(two.cell.y) - i32::from(one.cell.y),
    ];
    let (extent, earlier) =
        (position.tiles.extent(), chain.0.iter().take_while(|it| !std::ptr::eq(*it, pair)));
    let known: Vec<_> = earlier.flat_map(|it| &it.mines).collect();
    let along = |from: Cell, steps: i32| extent.offset(from, steps * dx, steps * dy);
    // What the number so many steps beyond the 1 still needs, and whether its cells are just the three that face it.
    let reads = |steps: i32| {
        let cell = along(one.cell, steps)?;
        let covered = extent.around(cell).filter(|&near| position.tiles[near].number().is_none());
        let (mines, open): (Vec<_>, Vec<_>) = covered.partition(|near| known.contains(&near));
        let faces = open.len() == 3
            && (-3..0).all(|step| along(mine, steps + step).is_some_and(|it| open.contains(&it)));
        Some((usize::from(position.tiles[cell].number()?).checked_sub(mines.len())?, faces))
    };
    let (length, other) = match [1, 2, 3].map(reads) {
        _ if dx.abs() + dy.abs() != 1 || one.need != 1 => return None,
        [Some((2, true)), Some((1, _)), _] => (3, along(mine, -2)?),
        [Some((2, true)), Some((2, true)), Some((1, _))] => (4, along(mine, -1)?),
        _ => return None,
    };
    Some(((0..length).filter_map(|steps| along(one.cell, steps)).collect(), vec![mine, other]))
}

pub fn deduced(chain: &Chain, position: &Position) -> Explanation {
    let (key, last, mut mines) = (chain.key(), chain.last(), chain.mines());
    let mut cells: Vec<_> = key.numbers.iter().map(|number| number.cell).collect();
    let needs: Vec<_> = key.numbers.iter().map(|number| number.need).collect();
    let shown = key.numbers.first().map_or(0, |number| number.shown);
    let figured = |text| Message::new(Text(text), &[&shown]);
    let (name, reason) = match key.rule {
        Rule::Single => (
            plainly("mines-hint.name-satisfied"),
            figured(if shown == 0 { "mines-hint.zero" } else { "mines-hint.satisfied" }),
        ),
        Rule::Pair
            if let Some((numbers, facing)) =
                wall(key, chain, position).filter(|_| last.rule == Rule::Single) =>
        {
            let (name, reason) = if numbers.len() == 3 {
                ("1-2-1", "mines-hint.one-two-one")
            } else {
                ("1-2-2-1", "mines-hint.one-two-two-one")
            };
            let shown: String = numbers
                .iter()
                .filter_map(|&it| Some(position.tiles[it].number()?.to_string()))
                .collect::<Vec<_>>()
                .join("-");
            let lead = if shown == name {
                Message::new(Text("mines-hint.name-figures"), &[&name])
            } else {
                Message::new(Text("mines-hint.reduced"), &[&shown, &name])
            };
            cells = numbers;
            mines.extend(facing.into_iter().filter(|cell| !chain.mines().contains(cell)));
            (Message::new(Text("mines-hint.name-figures"), &[&name]), plainly(reason).and([lead]))
        }
        Rule::Pair => {
            let [plain, reduced] = [|it: &Number| it.shown.into(), |it: &Number| it.need]
                .map(|figure| figures(&key.numbers, figure));
            let name = Message::new(Text("mines-hint.name-figures"), &[&reduced]);
            let lead = if plain == reduced {
                name.clone()
            } else {
                Message::new(Text("mines-hint.reduced"), &[&plain, &reduced])
            };
            let reason =
                Text(if key.mines.is_empty() { "mines-hint.shared" } else { "mines-hint.more" });
            (name, Message::new(reason, &[&key.mines.len()]).and([lead]))
        }
        Rule::Squeeze => (
            plainly(if needs == [3, 1, 1] {
                "mines-hint.name-one-three-one"
            } else {
                "mines-hint.name-three-numbers"
            }),
            figured("mines-hint.squeeze"),
        ),
        Rule::Overflow => (
            plainly(if needs == [2, 2, 2] {
                "mines-hint.name-two-two-two"
            } else {
                "mines-hint.name-three-numbers"
            }),
            figured("mines-hint.overflow"),
        ),
        Rule::Count if cells.is_empty() => (
            plainly("mines-hint.name-counting"),
            Message::new(Text("mines-hint.all-found"), &[&position.mines]),
        ),
        Rule::Count => (
            plainly("mines-hint.name-counting"),
            Message::new(Text("mines-hint.counting"), &[&needs.iter().sum::<usize>()]),
        ),
    };
    let nudge = if key.rule == Rule::Count {
        plainly("mines-hint.look-at-counter")
    } else {
        nudge(cells.len())
    };
    let conclusion = match &last.numbers[..] {
        [number] if key.rule != Rule::Single && last.rule == Rule::Single => {
            Message::new(Text("mines-hint.then-safe"), &[&number.shown])
        }
        _ => plainly("mines-hint.so-safe"),
    };
    Explanation::new(Some(name), [nudge, reason, conclusion], cells, mines, vec![last.safe[0]])
}

pub fn case_split(proof: &Proof) -> Explanation {
    let last = if proof.uses_count { "mines-hint.breaks-count" } else { "mines-hint.breaks" };
    let nudge = if proof.uses_count {
        plainly("mines-hint.look-at-counter")
    } else {
        nudge(proof.numbers.len())
    };
    let words = [nudge, plainly("mines-hint.suppose"), plainly(last)];
    Explanation::new(
        Some(plainly("mines-hint.name-case-split")),
        words,
        proof.numbers.clone(),
        Vec::new(),
        vec![proof.cell],
    )
}

pub fn guess(cell: Cell, why: Why, analysis: &Analysis) -> Explanation {
    let safest = analysis.safest().map_or(0.0, |safest| analysis.safety(safest));
    let [own, most] = [analysis.safety(cell), safest].map(percent);
    let (name, reason) = match why {
        _ if !analysis.exact => (None, "mines-hint.estimate"),
        Why::Searched => (None, "mines-hint.searched"),
        Why::CoinFlip => (Some(plainly("mines-hint.name-coin-flip")), "mines-hint.coin-flip"),
        Why::Outlook if own < most => (None, "mines-hint.outlook"),
        Why::Outlook | Why::Safest => (None, "mines-hint.safest"),
    };
    let nudge =
        plainly(if analysis.exact { "mines-hint.must-guess" } else { "mines-hint.too-hard" });
    let words = [
        nudge,
        Message::new(Text(reason), &[&most]),
        Message::new(Text("mines-hint.guess"), &[&own]),
    ];
    Explanation::new(name, words, Vec::new(), Vec::new(), vec![cell])
}

#[cfg(test)]
#[path = "explain_tests.rs"]
mod tests;
