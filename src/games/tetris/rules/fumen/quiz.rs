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

/// How a page with no comment of its own gets one.
#[derive(Clone, Copy)]
pub enum Dialect {
    /// As in fumen itself.
    Editor,
    /// As released replays hold their fumens, which must never read otherwise.
    Replay,
}

impl Dialect {
    pub fn next_comment(self, comment: &str, locked: Option<Shape>) -> String {
        let next = match self {
            Self::Editor => in_editor(comment, locked),
            Self::Replay => locked.and_then(|played| in_replay(comment, played)),
        };
        next.unwrap_or_else(|| comment.into())
    }
}

/// `None` if `comment` is no quiz. Fumen drops its spaces, and takes any text after it as the queue.
fn in_editor(comment: &str, locked: Option<Shape>) -> Option<String> {
    let mut text = comment.starts_with("#Q=").then(|| comment.replace(char::is_whitespace, ""))?;
    let is_piece = |letter: &str| letter.is_empty() || letter.parse::<Shape>().is_ok();
    let parts = |text: &str| {
        let (held, rest) = text.strip_prefix("#Q=[")?.split_once("](")?;
        let (current, queue) =
            rest.split_once(')').filter(|it| is_piece(held) && is_piece(it.0))?;
        Some([held, current, queue].map(String::from))
    };
    parts(&text)?;
    if text.starts_with("#Q=[]();") {
        text.drain(..8);
    }
    let Some([mut held, mut current, mut queue]) = parts(&text) else { return Some(text) };
    let draw = |queue: &mut String| match queue.chars().next() {
        None | Some(';') => String::new(),
        Some(_) => queue.remove(0).into(),
    };
    match locked.map(|shape| shape.to_string()) {
        Some(played) if played == current => current = draw(&mut queue),
        Some(played) if played == held => held = std::mem::replace(&mut current, draw(&mut queue)),
        Some(played) if queue.starts_with(&played) && (held.is_empty() || current.is_empty()) => {
            draw(&mut queue);
            held += &std::mem::replace(&mut current, draw(&mut queue));
        }
        _ => {}
    }
    if current.is_empty() {
        current = if held.is_empty() { draw(&mut queue) } else { std::mem::take(&mut held) };
    }
    Some(match current.is_empty() {
        true => queue.chars().skip(1).collect(),
        false => format!("#Q=[{held}]({current}){queue}"),
    })
}

/// `None` if the comment stays as it is.
fn in_replay(comment: &str, played: Shape) -> Option<String> {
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
