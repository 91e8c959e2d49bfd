//! A hint's reasoning, in words.

use super::threats::{Made, Threat, made};
use crate::games::gomoku::rules::{Line, Position, Stage, Stones};
use crate::model::{Cell, Explanation, Extent, plainly};
use crate::text::{Message, Text};

/// Such as `H8`.
pub fn point_name(extent: Extent, cell: Cell) -> String {
    format!("{}{}", char::from(b'A' + cell.x), extent.height - cell.y)
}

pub fn threat_name(threat: Threat) -> Message {
    plainly(
        [
            "gomoku-hint.name-open-three",
            "gomoku-hint.name-four",
            "gomoku-hint.name-double-three",
            "gomoku-hint.name-four-three",
            "gomoku-hint.name-open-four",
            "gomoku-hint.name-renju-trap",
            "gomoku-hint.name-five",
        ][threat as usize],
    )
}

fn meaning(threat: Threat) -> Message {
    plainly(
        [
            "gomoku-hint.open-three",
            "gomoku-hint.four",
            "gomoku-hint.double-three",
            "gomoku-hint.four-three",
            "gomoku-hint.open-four",
            "gomoku-hint.trap",
            "gomoku-hint.five",
        ][threat as usize],
    )
}

/// How many fours in a row `line` wins by, if that is all it takes.
fn fours_to_win(position: &Position, mut stones: Stones, line: &[Cell]) -> Option<usize> {
    let own = position.to_move();
    for (count, turn) in (1..).zip(line.chunks(2)) {
        let Made { threat, fives, .. } = made(position.rule, &stones, turn[0], own)?;
        if threat >= Threat::OpenFour {
            return Some(count);
        }
        let block = turn.get(1).filter(|&block| fives.contains(block))?;
        (stones[turn[0]], stones[*block]) = (Some(own), Some(own.other()));
    }
    None
}

pub fn opening(stage: Stage, line: &[Cell]) -> Explanation {
    let words = match stage {
        Stage::Offering { .. } => {
            ["gomoku-hint.fifths", "gomoku-hint.worst-counts", "gomoku-hint.offer"]
        }
        Stage::Keeping => ["gomoku-hint.fifths", "gomoku-hint.worst-counts", "gomoku-hint.keep"],
        _ if line.is_empty() => ["gomoku-hint.swap", "gomoku-hint.compared", "gomoku-hint.pick"],
        _ => ["gomoku-hint.swap", "gomoku-hint.even", "gomoku-hint.lay"],
    };
    Explanation::new(None, words.map(plainly), Vec::new(), Vec::new(), line.into())
}

/// `chance` is White's.
pub fn picking(chance: u8) -> Explanation {
    let words = [
        plainly("gomoku-hint.swap"),
        Message::new(Text("gomoku-hint.white-has"), &[&chance]),
        plainly("gomoku-hint.pick"),
    ];
    Explanation::new(None, words, Vec::new(), Vec::new(), Vec::new())
}

/// `line` begins with the move.
pub fn explain(
    position: &Position,
    line: &[Cell],
    win_in: Option<usize>,
    chance: u8,
) -> Explanation {
    let (rule, best, own) = (position.rule, line[0], position.to_move());
    let stones = position.stones();
    let (ours, theirs) = (made(rule, &stones, best, own), made(rule, &stones, best, own.other()));
    let open_fours = |stones: &Stones| -> Vec<Made> {
        position
            .extent
            .cells()
            .filter_map(|cell| made(rule, stones, cell, own.other()))
            .filter(|it| it.threat == Threat::OpenFour)
            .collect()
    };
    let mut after = stones.clone();
    after[best] = Some(own);
    let stopped = open_fours(&stones).into_iter().next().filter(|_| open_fours(&after).is_empty());
    let allies =
        || Line::all(rule, &stones, best, own).iter().flat_map(Line::allies).collect::<Vec<_>>();
    let fours = win_in.and_then(|_| fours_to_win(position, stones.clone(), line));
    let making = |it: Made| {
        (
            Some(if it.is_double_four() {
                plainly("gomoku-hint.name-double-four")
            } else {
                threat_name(it.threat)
            }),
            true,
            if it.is_double_four() {
                plainly("gomoku-hint.double-four")
            } else {
                meaning(it.threat)
            },
            it.stones,
            if it.threat == Threat::Trap { it.fives } else { Vec::new() },
        )
    };
    let blocking =
        |pattern, reason, it: Made| (Some(plainly(pattern)), false, reason, it.stones, Vec::new());
    let (pattern, is_attack, reason, cells, dangers) = match (ours, theirs) {
        (Some(it), _) if it.threat == Threat::Five => making(it),
        (_, Some(it)) if it.threat == Threat::Five => {
            let is_five = |cell| {
                made(rule, &after, cell, own.other()).is_some_and(|it| it.threat == Threat::Five)
            };
            let text = if position.extent.cells().any(is_five) {
                "gomoku-hint.too-late"
            } else {
                "gomoku-hint.block-four"
            };
            blocking("gomoku-hint.name-block-four", plainly(text), it)
        }
        (Some(it), _)
            if it.threat >= Threat::OpenFour
                || win_in.is_some() && it.threat >= Threat::DoubleThree =>
        {
            making(it)
        }
        _ if let Some(count) = fours => (
            Some(plainly("gomoku-hint.name-fours")),
            true,
            Message::new(Text("gomoku-hint.fours"), &[&count]),
            allies(),
            Vec::new(),
        ),
        _ if win_in.is_some() => (
            Some(plainly("gomoku-hint.name-threats")),
            true,
            plainly("gomoku-hint.threats"),
            allies(),
            Vec::new(),
        ),
        _ if let Some(it) = stopped => {
            blocking("gomoku-hint.name-block-three", plainly("gomoku-hint.block-three"), it)
        }
        (Some(it), _) => making(it),
        (_, Some(it)) => blocking(
            "gomoku-hint.name-prevention",
            plainly("gomoku-hint.prevention").and([threat_name(it.threat)]),
            it,
        ),
        _ => {
            let reason = Message::new(
                Text(if allies().is_empty() { "gomoku-hint.space" } else { "gomoku-hint.build" }),
                &[&allies().len()],
            );
            (None, true, reason, allies(), Vec::new())
        }
    };
    let nudge = plainly(match is_attack {
        _ if cells.is_empty() => "gomoku-hint.look-around",
        true => "gomoku-hint.look-at-yours",
        false => "gomoku-hint.look-at-theirs",
    });
    let point = point_name(position.extent, best);

    let last = match win_in {
        Some(plies) => Message::new(Text("gomoku-hint.wins"), &[&point, &plies.div_ceil(2)]),
        None => Message::new(Text("gomoku-hint.play"), &[&point, &chance]),
    };
    Explanation::new(pattern, [nudge, reason, last], cells, dangers, line.into())
}

#[cfg(test)]
#[path = "explain_tests.rs"]
mod tests;
