//! A comment such as `#Q=[H](C)NEXT`, which gives the hold, the current piece and the queue.

use std::collections::VecDeque;

use crate::games::tetris::rules::Shape;

pub struct Quiz {
    pub held: Option<Shape>,
    /// The current piece first.
    pub queue: VecDeque<Shape>,
}

impl Quiz {
    pub fn of(comment: &str) -> Option<Self> {
        let (held, rest) = comment.strip_prefix("#Q=[")?.split(';').next()?.split_once("](")?;
        let (current, next) = rest.split_once(')')?;
        let letters = current.chars().chain(next.chars()).filter(|letter| !letter.is_whitespace());
        Some(Self {
            held: held.parse().ok(),
            queue: letters.map(Shape::of_letter).collect::<Option<_>>()?,
        })
    }
}

/// The comment once `played` has locked, if that changes it.
pub fn after(comment: &str, played: Shape) -> Option<String> {
    let Quiz { mut held, mut queue } = Quiz::of(comment)?;
    let current = queue.pop_front();
    if current != Some(played) {
        held.or_else(|| queue.pop_front()).filter(|&other| other == played)?;
        held = current;
    }
    let rest = comment.split_once(';').map(|(_, rest)| rest);
    let Some(current) = queue.pop_front().or_else(|| held.take()) else {
        return Some(rest.unwrap_or_default().into());
    };
    let (held, next) = (
        held.map(|shape| shape.to_string()).unwrap_or_default(),
        queue.iter().map(Shape::to_string),
    );
    Some(format!(
        "#Q=[{held}]({current}){}{}",
        next.collect::<String>(),
        rest.map(|rest| format!(";{rest}")).unwrap_or_default()
    ))
}
