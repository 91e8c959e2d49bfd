//! A hint's reasoning, in words.

use crate::games::snake::rules::Garden;
use crate::games::snake::solver::Survival;
use crate::model::{Cell, Direction, Explanation, Side, plainly};
use crate::text::{Message, Text};

fn word(way: Direction) -> Message {
    plainly(
        ["snake-hint.right", "snake-hint.up", "snake-hint.left", "snake-hint.down"][way as usize],
    )
}

pub fn explain(garden: &Garden, side: Side, route: &[(Direction, Cell)]) -> Explanation {
    let (snake, survival) = (&garden.snakes[side as usize], Survival::new(garden, side));
    let path: Vec<_> = route.iter().map(|step| step.1).collect();
    let open: Vec<_> = survival.first_steps().collect();
    let others = garden
        .arena
        .exits(snake.body[0])
        .filter(|(_, cell)| *cell != path[0] && open.contains(cell));
    let trap = others
        .filter_map(|(way, cell)| Some((way, survival.trap(cell)?)))
        .max_by_key(|trap| trap.1.len());
    let is_blocked =
        garden.arena.step(snake.body[0], snake.heading).is_none_or(|ahead| !open.contains(&ahead));
    let apple = path.last().copied().filter(|end| garden.apples.contains(end));
    let (pattern, nudge, reason, cells, dangers) = match (trap, apple) {
        (Some((way, pocket)), _) => {
            let reason = Message::new(Text("snake-hint.trap"), &[&pocket.len()]).and([word(way)]);
            (
                Some(plainly("snake-hint.name-trap")),
                "snake-hint.look-at-turns",
                reason,
                open,
                pocket,
            )
        }
        _ if is_blocked => {
            (None, "snake-hint.look-at-turns", plainly("snake-hint.blocked"), open, Vec::new())
        }
        (_, Some(apple)) => {
            let straight = apple.steps_to(snake.body[0]);
            let text = Text(match survival.is_safe_after(&path) {
                true if path.len() > straight + 2 => "snake-hint.detour",
                true => "snake-hint.apple",
                false => "snake-hint.risky",
            });
            (
                None,
                "snake-hint.look-at-apple",
                Message::new(text, &[&path.len()]),
                vec![apple],
                Vec::new(),
            )
        }
        _ => (
            None,
            "snake-hint.look-at-tail",
            plainly("snake-hint.wait"),
            vec![snake.tail()],
            Vec::new(),
        ),
    };
    Explanation::new(
        pattern,
        [plainly(nudge), reason, plainly("snake-hint.go").and([word(route[0].0)])],
        cells,
        dangers,
        path,
    )
}

#[cfg(test)]
#[path = "explain_tests.rs"]
mod tests;
