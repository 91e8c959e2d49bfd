//! RenLib's libraries: a tree of moves on 15x15, in preorder.

use super::properties::{Properties, letters, move_step};
use super::sgf_tokens::escape;
use super::{sgf, sgf_tree};
use crate::games::gomoku::rules::{Gomoku, Stone};
use crate::model::{Cell, Format, Import, Malformed, Study};
use crate::text::decode_as;

const SIGNATURE: &[u8] = b"\xffRenLib\xff";
const HEADER: usize = 20;
const HAS_SIBLING: u8 = 0x80;
const HAS_NO_CHILD: u8 = 0x40;
/// In the old form or the new.
const HAS_COMMENT: u8 = 0x28;
const IS_MARKED: u8 = 0x10;
const IS_NO_MOVE: u8 = 0x02;
const HAS_MORE_FLAGS: u8 = 0x01;

pub const FORMAT: Format<Gomoku> = Format {
    name: "RenLib library",
    extensions: &["lib"],
    recognises: |bytes| bytes.starts_with(SIGNATURE),
    read,
    write: None,
};

struct Reader<'a> {
    bytes: &'a [u8],
    at: usize,
    /// All the texts, each with its NUL. They are decoded together, since one is too short to tell its encoding.
    texts: Vec<u8>,
}

impl Reader<'_> {
    fn fault(&self, cause: impl ToString) -> Malformed {
        Malformed::Offset(self.at, cause.to_string())
    }

    fn pair(&mut self) -> Result<[u8; 2], Malformed> {
        let pair = self
            .bytes
            .get(self.at..)
            .and_then(<[u8]>::first_chunk)
            .ok_or_else(|| self.fault("the file ends inside the tree"))?;
        self.at += 2;
        Ok(*pair)
    }

    fn text(&mut self) -> Result<(), Malformed> {
        loop {
            let pair = self.pair()?;
            self.texts.extend(pair.iter().take_while(|&&byte| byte != 0));
            if pair.contains(&0) {
                self.texts.push(0);
                return Ok(());
            }
        }
    }
}

fn read(bytes: &[u8]) -> Result<Import<Gomoku>, Malformed> {
    if !bytes.starts_with(SIGNATURE) || bytes.len() < HEADER {
        return Err(Malformed::Offset(0, "expected RenLib's header".into()));
    }
    let (mut reader, mut study) = (
        Reader { bytes, at: HEADER, texts: Vec::new() },
        Study::new(sgf_tree::GAME, "SZ[15]RU[renju]".into()),
    );
    // Each text's node, and its point if it is a label. A fork is a node and the colour to move there.
    let (mut owners, mut forks) =
        (Vec::new(), Vec::from_iter((bytes.len() > HEADER).then_some((Study::ROOT, Stone::Black))));
    while let Some((parent, stone)) = forks.pop() {
        let is_first = reader.at == HEADER;
        let [place, flags] = reader.pair()?;
        let has_label = flags & HAS_MORE_FLAGS != 0 && reader.pair()?[1] & 1 != 0;
        let cell = place.checked_sub(1).map(|place| Cell::new(place % 16, place / 16));
        if cell.is_some_and(|cell| cell.x.max(cell.y) >= 15) {
            return Err(reader.fault("a move is off the board"));
        }
        let is_move = flags & IS_NO_MOVE == 0 && !(is_first && cell.is_none());
        let mut step = if is_move { move_step(stone, cell) } else { String::new() };
        step.extend(
            cell.filter(|_| flags & IS_MARKED != 0).map(|cell| format!("TR[{}]", letters(cell))),
        );
        let id = if is_first && !is_move {
            Study::ROOT
        } else {
            study.add(parent, step).map_err(|cause| reader.fault(cause))?
        };
        if flags & HAS_COMMENT != 0 {
            owners.push((id, None));
            reader.text()?;
        }
        if has_label {
            // It shows on the point before the move is played.
            owners.push((if cell.is_some() { parent } else { id }, cell));
            reader.text()?;
        }
        forks.extend((flags & HAS_SIBLING != 0).then_some((parent, stone)));
        forks.extend(
            (flags & HAS_NO_CHILD == 0 && !(id == Study::ROOT && reader.at == bytes.len()))
                .then_some((id, if is_move { stone.other() } else { stone })),
        );
    }
    for ((id, cell), text) in owners.into_iter().zip(decode_as(&reader.texts, None).split('\0')) {
        match cell {
            // A backspace parts the title from the rest.
            None => study[id].comment += text.replace('\u{8}', "\n").trim(),
            Some(cell) => {
                let mut step = Properties::of(&study[id].step);
                step.add("LB", format!("{}:{}", letters(cell), escape(text)));
                study[id].step = step.to_string();
            }
        }
    }
    let mut whole = sgf_tree::whole(study, Vec::new());
    whole.is_preferred = true;
    Ok(sgf::with_main_line(whole))
}
