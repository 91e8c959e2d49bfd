//! Reads a fumen out of any text that holds one.

use std::str::FromStr;

use super::*;
use crate::games::tetris::rules::{Block, Fill, Piece, WIDTH};
use crate::model::Malformed;

const ROWS_OF_V110: usize = 21;

/// Undoes JavaScript's `escape`, and with it the percent signs of a link.
fn unescape(text: &str) -> String {
    if !text.contains('%') {
        return text.into();
    }
    let (mut pieces, mut units) = (text.split('%'), Vec::new());
    units.extend(pieces.next().unwrap_or_default().encode_utf16());
    for piece in pieces {
        let (digits, length) = piece.strip_prefix('u').map_or((piece, 2), |wide| (wide, 4));
        let code =
            digits.get(..length).filter(|code| code.bytes().all(|digit| digit.is_ascii_hexdigit()));
        match code.and_then(|code| u16::from_str_radix(code, 16).ok()) {
            Some(unit) => units.extend([unit].into_iter().chain(digits[length..].encode_utf16())),
            None => units.extend("%".encode_utf16().chain(piece.encode_utf16())),
        }
    }
    String::from_utf16_lossy(&units)
}

/// Where the data begins, and the rows of its version. The mark's letter only chooses a view.
fn find_mark(text: &str) -> Option<(usize, usize)> {
    text.match_indices('@').find_map(|(at, _)| match text.as_bytes()[..at] {
        [.., view, b'1', b'1', last @ (b'5' | b'0')] if b"vmdVMD".contains(&view) => {
            Some((at + 1, if last == b'5' { ROWS } else { ROWS_OF_V110 }))
        }
        _ => None,
    })
}

pub fn is_in(text: &str) -> bool {
    find_mark(&unescape(&unescape(text))).is_some()
}

struct Digits<'a> {
    all: &'a [u8],
    at: usize,
    rows: usize,
}

impl Digits<'_> {
    fn fault(&self, cause: &str) -> Malformed {
        Malformed::Offset(self.at, cause.into())
    }

    fn cells(&self) -> usize {
        (self.rows + 1) * WIDTH
    }

    /// The least significant digit comes first.
    fn number(&mut self, length: u32) -> Result<usize, Malformed> {
        (0..length).try_fold(0, |number, place| {
            let digit =
                self.all.get(self.at).ok_or_else(|| self.fault("the data ends inside a page"))?;
            let value = DIGITS
                .iter()
                .position(|other| other == digit)
                .ok_or_else(|| self.fault("a foreign character"))?;
            self.at += 1;
            Ok(number | value << (6 * place))
        })
    }

    /// Returns how many further pages have no field of their own.
    fn position(&mut self, page: &mut Page) -> Result<usize, Malformed> {
        let (mut cell, cells) = (0, self.cells());
        while cell < cells {
            let run = self.number(2)?;
            if run == unchanged_run(cells) && cell == 0 {
                return self.number(1);
            }
            let end = cell + run % cells + 1;
            if end > cells {
                return Err(self.fault("a run passes the last cell"));
            }
            for index in cell..end {
                let fill = page.cell(index + CELLS - cells);
                *fill = match (number_of(*fill) + run / cells).wrapping_sub(8) {
                    0 => None,
                    number @ 1..=7 => Some(Fill::Piece(SHAPES[number - 1])),
                    8 => Some(Fill::Garbage),
                    _ => return Err(self.fault("a cell has no such colour")),
                };
            }
            cell = end;
        }
        Ok(0)
    }

    fn action(&mut self, page: &mut Page) -> Result<(), Malformed> {
        let (action, cells) = (self.number(3)?, self.cells());
        let (facing, place, flags) =
            (FACINGS[action / 8 % 4], action / 32 % cells, action / 32 / cells);
        page.piece = (action % 8).checked_sub(1).map(|number| {
            let (shape, centre) = (
                SHAPES[number],
                Block {
                    x: (place % WIDTH) as i8,
                    y: (self.rows - 1) as i8 - (place / WIDTH) as i8,
                },
            );
            let [dx, dy] = centre_offset(shape, facing);
            Piece { shape, facing, centre }.moved(dx, dy)
        });
        let is_off = |Block { x, y }| x as usize >= WIDTH || y as usize >= ROWS;
        if page.piece.is_some_and(|piece| piece.blocks().into_iter().any(is_off)) {
            return Err(self.fault("a piece lies off the field"));
        }
        [page.rise, page.mirror, page.colours] = [1, 2, 4].map(|flag| flags & flag != 0);
        page.lock = flags & 16 == 0;
        if flags & 8 != 0 {
            page.comment = self.comment()?;
        }
        Ok(())
    }

    fn comment(&mut self) -> Result<String, Malformed> {
        let (length, mut escaped) = (self.number(2)?, String::new());
        while escaped.len() < length {
            let four = self.number(5)?;
            escaped.extend(
                (0..4).map(|place| char::from(32 + (four / 96_usize.pow(place) % 96) as u8)),
            );
        }
        Ok(unescape(&escaped[..length]))
    }
}

impl FromStr for Fumen {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        Self::decode(text, Dialect::Editor)
    }
}

impl Fumen {
    pub fn decode(text: &str, dialect: Dialect) -> Result<Self, Malformed> {
        /// A comment is repeated on every later page, so a short text could ask for a great deal.
        const MOST_COMMENT_BYTES: usize = 4 << 20;
        let text = unescape(&unescape(text));
        let (start, rows) =
            find_mark(&text).ok_or(Malformed::Whole("there is no v115@ or v110@".into()))?;
        // Up to whatever ends a link.
        let digits = text[start..].chars().take_while(|&digit| !"&#>)]\"'".contains(digit));
        let data: String = digits.filter(|&digit| digit != '?' && !digit.is_whitespace()).collect();
        let (mut digits, mut pages) =
            (Digits { all: data.as_bytes(), at: 0, rows }, Vec::<Page>::new());

        let (mut unchanged, mut comment_bytes) = (0, 0);
        while digits.at < data.len() || pages.is_empty() {
            let mut page = pages.last().map(|page| page.following(dialect)).unwrap_or_default();
            unchanged = if unchanged > 0 { unchanged - 1 } else { digits.position(&mut page)? };
            digits.action(&mut page)?;
            comment_bytes += page.comment.len();
            if pages.len() == MOST_PAGES || comment_bytes > MOST_COMMENT_BYTES {
                return Err(digits.fault("the limits are 20,000 pages and 4 MiB of comments"));
            }
            pages.push(page);
        }
        Ok(Self { pages })
    }
}
