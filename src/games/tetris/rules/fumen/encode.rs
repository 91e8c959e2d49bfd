//! Writes a fumen as its own editor does.

use std::fmt;

use super::*;
use crate::games::tetris::rules::{Fill, WIDTH};

const LONGEST_COMMENT: usize = 4095;

/// As JavaScript's `escape`.
fn escape(text: &str) -> String {
    let each = text.encode_utf16().map(|unit| match u8::try_from(unit).map(char::from) {
        Ok(plain) if plain.is_ascii_alphanumeric() || "@*_+-./".contains(plain) => plain.into(),
        Ok(_) => format!("%{unit:02X}"),
        Err(_) => format!("%u{unit:04X}"),
    });
    each.collect()
}

#[derive(Default)]
struct Data {
    digits: Vec<u8>,
    /// Where the count of unchanged pages lies, while it can still grow.
    unchanged_at: Option<usize>,
}

impl Data {
    fn number(&mut self, number: usize, length: usize) {
        self.digits.extend((0..length).map(|place| (number >> (6 * place)) as u8 % 64));
    }

    fn position(&mut self, mut before: Page, mut page: Page) {
        let changes: Vec<_> = (0..CELLS)
            .map(|at| 8 + number_of(*page.cell(at)) - number_of(*before.cell(at)))
            .collect();
        if changes.iter().any(|&change| change != 8) {
            changes
                .chunk_by(|a, b| a == b)
                .for_each(|run| self.number(run[0] * CELLS + run.len() - 1, 2));
            self.unchanged_at = None;
        } else if let Some(at) = self.unchanged_at.filter(|&at| self.digits[at] < 63) {
            self.digits[at] += 1;
        } else {
            self.number(unchanged_run(CELLS), 3);
            self.unchanged_at = Some(self.digits.len() - 1);
        }
    }

    fn action(&mut self, page: &Page, has_comment: bool) {
        let piece = page.piece.map_or(0, |piece| {
            let [dx, dy] = centre_offset(piece.shape, piece.facing);
            let anchor = piece.moved(-dx, -dy).centre;
            let place = (ROWS - 1 - anchor.y as usize) * WIDTH + anchor.x as usize;
            let facing = FACINGS.iter().take_while(|&&facing| facing != piece.facing).count();
            number_of(Some(Fill::Piece(piece.shape))) + 8 * facing + 32 * place
        });
        let flags = [page.rise, page.mirror, page.colours, has_comment, !page.lock];
        self.number(
            piece
                + 32 * CELLS * flags.iter().rev().fold(0, |all, &flag| 2 * all + usize::from(flag)),
            3,
        );
    }

    fn comment(&mut self, comment: &str) {
        let mut escaped = escape(comment);
        escaped.truncate(LONGEST_COMMENT);
        self.number(escaped.len(), 2);
        for four in escaped.as_bytes().chunks(4) {
            self.number(
                four.iter().rev().fold(0, |number, &byte| 96 * number + usize::from(byte - 32)),
                5,
            );
        }
    }
}

impl fmt::Display for Fumen {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.encode(Dialect::Editor))
    }
}

impl Fumen {
    pub fn encode(&self, dialect: Dialect) -> String {
        let (mut data, mut expected) = (Data::default(), Page::default());
        for page in &self.pages {
            let has_comment = page.comment != expected.comment;
            data.position(std::mem::replace(&mut expected, page.following(dialect)), page.clone());
            data.action(page, has_comment);
            if has_comment {
                data.comment(&page.comment);
            }
        }
        let mut text = String::from("v115@");
        for (at, &digit) in data.digits.iter().enumerate() {
            text.extend(
                (at % 47 == 42)
                    .then_some('?')
                    .into_iter()
                    .chain([DIGITS[usize::from(digit)].into()]),
            );
        }
        text
    }
}
