//! What a placement does, in words.

use crate::games::tetris::rules::{
    Block, Button, Mode, Observation, Piece, Shape, Spin, Step, WIDTH, route,
};
use crate::games::tetris::solver::{Placement, Stack, placements};
use crate::model::{Cell, Explanation, HintStage, Order, plainly};
use crate::text::{Message, Text};

pub fn cells(piece: Piece) -> Vec<Cell> {
    piece.blocks().map(|block| Cell::new(block.x as u8, block.y as u8)).into()
}

/// With a run of the same tap said once.
pub fn keys(steps: &[Step]) -> Vec<Message> {
    let word = |step: Step| {
        plainly(match step {
            Step::Tap(Button::Left) => "tetris-hint.left",
            Step::Tap(Button::Right) => "tetris-hint.right",
            Step::Hold(Button::Left, _) => "tetris-hint.left-wall",
            Step::Hold(Button::Right, _) => "tetris-hint.right-wall",
            Step::Tap(Button::Clockwise) => "tetris-hint.turn-right",
            Step::Tap(Button::Counter) => "tetris-hint.turn-left",
            Step::Tap(Button::Hold) => "tetris-hint.hold",
            Step::Tap(Button::Drop) => "tetris-hint.drop",
            Step::Hold(_, 2..) => "tetris-hint.floor",
            _ => "tetris-hint.down",
        })
    };
    let run = |run: &[Step]| match run.len() {
        1 => word(run[0]),
        times => Message::new(Text("tetris-hint.times"), &[&times]).and([word(run[0])]),
    };
    steps.chunk_by(|a, b| a == b).map(run).collect()
}

fn heights(stack: &Stack) -> [u8; WIDTH] {
    stack.0.map(|column| 32 - column.trailing_zeros() as u8)
}

/// The empty cells that have a block over them.
pub fn holes(stack: &Stack) -> Vec<Cell> {
    let cells =
        (0..).zip(heights(stack)).flat_map(|(x, height)| (0..height).map(move |y| Cell::new(x, y)));
    cells.filter(|cell| !stack.is_filled(*cell)).collect()
}

/// Where a T could spin and clear two rows or more.
fn t_slot(stack: &Stack) -> Option<Piece> {
    let clears =
        |it: &Placement| it.spin == Spin::Full && { *stack }.lock(it.piece).count_ones() >= 2;
    placements(stack, Shape::T).into_iter().find(clears).map(|it| it.piece)
}

/// The open cells of the lowest column, where it lies two or more below all the others.
fn well(stack: &Stack) -> Vec<Cell> {
    let mut columns: Vec<_> = heights(stack).into_iter().zip(0..).collect();
    columns.order();
    let [(floor, x), (rim, _), ..] = columns[..] else { return Vec::new() };
    (floor..rim).filter(|_| rim >= floor + 2).map(|y| Cell::new(x, y)).collect()
}

/// Why `played` was worse than `better`, where that is a matter of burns or the well.
pub fn classic_fault(stack: &Stack, played: Piece, better: Piece) -> Option<Message> {
    let [own, best] = [played, better].map(|piece| { *stack }.lock(piece).count_ones());
    let covers = |piece: Piece| {
        well(stack).first().is_some_and(|floor| cells(piece).iter().any(|cell| cell.x == floor.x))
    };
    match (own, best) {
        (..4, 4) => Some(plainly("tetris.missed-quad")),
        (0, _) if covers(played) && (best > 0 || !covers(better)) => {
            Some(plainly("tetris.covered-well"))
        }
        (1..4, _) if own > best => Some(Message::new(Text("tetris.needless-burn"), &[&own])),
        (0, 1..) => Some(plainly("tetris.missed-burn")),
        _ => None,
    }
}

/// `clear` is the pieces of a perfect clear that begins with this one.
pub fn explain(
    observation: &Observation,
    Placement { piece, spin }: Placement,
    clear: Option<usize>,
) -> Explanation {
    let (position, is_classic) =
        (&observation.board.position, observation.setup.mode == Mode::Classic);
    let (before, mut after) = (Stack::of(&position.matrix), Stack::of(&position.matrix));
    let lines = after.lock(piece).count_ones();
    let [old_holes, new_holes] = [&before, &after].map(holes);
    let [old_slot, new_slot] = [&before, &after].map(|stack| t_slot(stack).filter(|_| !is_classic));
    let keeps_well = lines == 0
        && well(&before).first().is_some_and(|floor| well(&after).first() == Some(floor));
    let says = |text, figure: usize| Message::new(Text(text), &[&figure]);
    let (pattern, reason, lit, dangers) = match clear {
        Some(1) => (
            Some("tetris-hint.name-perfect-clear"),
            plainly("tetris-hint.clears-all"),
            None,
            Vec::new(),
        ),
        Some(pieces) => (
            Some("tetris-hint.name-perfect-clear"),
            says("tetris-hint.perfect-clear", pieces),
            None,
            Vec::new(),
        ),
        _ if spin != Spin::None && lines > 0 => (
            Some("tetris-hint.name-t-spin"),
            says("tetris-hint.t-spin", lines as usize),
            None,
            Vec::new(),
        ),
        _ if lines == 4 => {
            (Some("tetris-hint.name-quad"), plainly("tetris-hint.quad"), None, Vec::new())
        }
        _ if new_holes.len() < old_holes.len() => (
            Some("tetris-hint.name-uncover"),
            says("tetris-hint.uncover", old_holes.len() - new_holes.len()),
            None,
            old_holes,
        ),
        _ if let Some(slot) = new_slot.filter(|_| lines == 0) => (
            Some("tetris-hint.name-t-slot"),
            plainly(if old_slot.is_some() {
                "tetris-hint.keeps-slot"
            } else {
                "tetris-hint.builds-slot"
            }),
            Some(cells(slot)),
            Vec::new(),
        ),
        _ if lines > 0 && is_classic => (
            Some("tetris-hint.name-burn"),
            says("tetris-hint.burn", lines as usize),
            None,
            Vec::new(),
        ),
        _ if lines > 0 => (None, says("tetris-hint.clears", lines as usize), None, Vec::new()),
        _ if new_holes.len() > old_holes.len() => {
            let covered: Vec<_> =
                new_holes.into_iter().filter(|hole| !old_holes.contains(hole)).collect();
            (None, says("tetris-hint.overhang", covered.len()), None, covered)
        }
        _ if keeps_well => (
            Some("tetris-hint.name-well"),
            says("tetris-hint.well", usize::from(well(&before)[0].x) + 1),
            Some(well(&before)),
            Vec::new(),
        ),
        _ => (None, plainly("tetris-hint.fits"), None, Vec::new()),
    };
    let [first, .., last] = piece.sorted_blocks().map(|Block { x, .. }| x as u8);
    let columns = first.saturating_sub(1)..=(last + 1).min(WIDTH as u8 - 1);
    let holds = position.piece.is_some_and(|it| it.shape != piece.shape);
    let nudge = Message::new(
        Text(if holds { "tetris-hint.look-and-hold" } else { "tetris-hint.look" }),
        &[&(columns.start() + 1), &(columns.end() + 1), &piece.shape],
    );

    let spawned = Piece::spawned(piece.shape);
    let start = position
        .piece
        .filter(|_| !holds)
        .or(position.matrix.moved(spawned, 0, -1))
        .unwrap_or(spawned);
    let steps = route(&position.matrix, start, piece, Some(spin), true)
        .filter(|_| !is_classic)
        .map(|steps| {
            holds
                .then_some(Step::Tap(Button::Hold))
                .into_iter()
                .chain(steps)
                .chain([Step::Tap(Button::Drop)])
                .collect::<Vec<_>>()
        });
    let last = steps.map_or(plainly("tetris-hint.there"), |steps| {
        plainly("tetris-hint.keys").and(keys(&steps))
    });
    let surface = columns.map(|x| Cell::new(x, heights(&before)[usize::from(x)])).collect();
    let mut explanation = Explanation::new(
        pattern.map(plainly),
        [nudge, reason, last],
        surface,
        dangers,
        cells(piece),
    );
    lit.into_iter().for_each(|lit| explanation[HintStage::Reason].cells = lit);
    explanation
}

#[cfg(test)]
#[path = "explain_tests.rs"]
mod tests;
