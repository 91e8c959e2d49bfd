//! A step of a study: a fumen's page with its queue. A line of them is a fumen.

use std::fmt;
use std::str::FromStr;

use crate::games::tetris::rules::fumen::{Dialect, Fumen, Page, Quiz, ROWS};
use crate::games::tetris::rules::{EMPTY_ROW, Piece, Queue, Shape, Tetris};
use crate::model::{ParseError, Study};

pub const GAME: &str = "tetris";

#[derive(Clone, Default, PartialEq)]
pub struct Sheet {
    /// With no comment.
    pub page: Page,
    /// From before the page's piece.
    pub queue: Queue,
}

impl Sheet {
    pub fn of(step: &str) -> Self {
        step.parse().expect("a study's steps are checked")
    }

    /// The next one, with no piece yet.
    pub fn following(&self) -> Self {
        let played = self.page.piece.filter(|_| self.page.lock);
        Self {
            page: self.page.following(Dialect::Editor),
            queue: played.map_or(self.queue.clone(), |piece| self.queue.after(piece.shape)),
        }
    }

    pub fn with(mut self, piece: Piece) -> Self {
        self.page.piece = Some(piece);
        self
    }

    /// A queue that is known goes into the comment as a quiz, and a pattern as it is typed.
    pub fn page_with(&self, comment: &str) -> Page {
        let letters = |shapes: &[Shape]| shapes.iter().map(Shape::to_string).collect::<String>();
        let known = self.queue.known();
        let (current, next) = known.split_at(known.len().min(1));
        let (lead, between) = match self.queue.is_pattern() || self.queue.is_empty() {
            true => (self.queue.to_string(), " "),
            false => (
                format!(
                    "#Q=[{}]({}){}",
                    letters(self.queue.held.as_slice()),
                    letters(current),
                    letters(next)
                ),
                ";",
            ),
        };
        let parts = [&lead, comment].into_iter().filter(|part| !part.is_empty());
        Page { comment: parts.collect::<Vec<_>>().join(between), ..self.page.clone() }
    }
}

impl fmt::Display for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", Fumen { pages: vec![self.page.clone()] }, self.queue)
    }
}

impl FromStr for Sheet {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (fumen, queue) = text.split_once(' ').ok_or(ParseError)?;
        let page = fumen.parse::<Fumen>().map_err(|_| ParseError)?.pages.swap_remove(0);
        Ok(Self { page: Page { comment: String::new(), ..page }, queue: queue.parse()? })
    }
}

fn study_of_pages(pages: &[Page], shown: usize) -> Study {
    let (mut study, mut last) = (Study::new(GAME, String::new()), Study::ROOT);
    for (index, page) in pages.iter().enumerate() {
        let (first, rest) = page.comment.split_once(' ').unwrap_or((&page.comment, ""));
        let (queue, comment) =
            match (Quiz::of(&page.comment), first.parse().ok().filter(Queue::is_pattern)) {
                (Some(Quiz { held, queue }), _) => {
                    (Queue::of(held, queue), page.comment.split_once(';').map_or("", |it| it.1))
                }
                (None, Some(pattern)) if first.len() > 1 => (pattern, rest),
                _ => (Queue::default(), &*page.comment),
            };
        last = if index == 0 { last } else { study.add(last, String::new()).unwrap_or(last) };
        study[last].step =
            Sheet { page: Page { comment: String::new(), ..page.clone() }, queue }.to_string();
        study[last].comment = comment.into();
        study.at = if index == shown { last } else { study.at };
    }
    study
}

/// A fumen that has not been played on keeps its pages.
pub fn study_of(game: &Tetris) -> Study {
    if let Some(fumen) = game.practice.fumen.as_ref().filter(|_| game.practice.is_untouched()) {
        return study_of_pages(&fumen.pages, game.practice.page);
    }
    let (position, mut page) = (game.position(), Page { colours: true, ..Page::default() });
    page.matrix = position.matrix.clone();
    page.matrix.rows[ROWS..].fill(EMPTY_ROW);
    let shapes =
        position.piece.map(|piece| piece.shape).into_iter().chain(position.queue.iter().copied());
    Study::new(GAME, Sheet { page, queue: Queue::of(position.held, shapes) }.to_string())
}

/// Of the line through the present node.
pub fn fumen_of(study: &Study) -> Fumen {
    let mut pages: Vec<_> = study
        .line()
        .into_iter()
        .map(|id| Sheet::of(&study[id].step).page_with(&study[id].comment))
        .collect();
    pages[0].colours = true;
    Fumen { pages }
}
