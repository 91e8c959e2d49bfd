//! Minesweeper Arbiter's replays. They have no signature, and filler of no fixed length.

use super::bytes::{Bytes, Numbering, Read};
use super::transcript::Transcript;
use crate::games::mines::rules::{Layout, Minesweeper};
use crate::model::MouseButton::*;
use crate::model::MouseChange::*;
use crate::model::{Extent, Format, Import};

pub const FORMAT: Format<Minesweeper> = Format {
    name: "AVF replay",
    extensions: &["avf"],
    recognises: |bytes| matches!(bytes, [_, _, _, _, _, 3..=6, rest @ ..] if rest.array_windows().any(opens_summary)),
    read,
    write: None,
};

const QUESTION_MARKS_ON: u8 = 17;

fn opens_summary(bytes: &[u8; 3]) -> bool {
    matches!(bytes, [b'[', b'0'..=b'3', b'|'])
}

fn layout(bytes: &mut Bytes) -> Read<Layout> {
    bytes.take(5)?;
    let (extent, count) = match bytes.u8()? {
        3 => (Extent::new(8, 8), 10),
        4 => (Extent::new(16, 16), 40),
        5 => (Extent::new(30, 16), 99),
        6 => {
            let [width, height] = bytes.array()?.map(|less_one| less_one.wrapping_add(1));
            (bytes.extent(width, height)?, bytes.u16()?)
        }
        other => return Err(bytes.fault(format_args!("there is no level {other}"))),
    };
    bytes.mines(extent, count, Numbering::YxFrom1)
}

fn read(bytes: &[u8]) -> Read<Import<Minesweeper>> {
    let bytes = &mut Bytes::new(bytes);
    let layout = layout(bytes)?;
    let question_marks = matches!(bytes.seek(opens_summary)?, [.., QUESTION_MARKS_ON, _]);
    let mut game = Transcript::new(layout, 0, question_marks, 16);
    // The summary's time is wrong in some real files, so only the events are believed.
    bytes.seek(|&[byte]| byte == b']')?;
    bytes.u8()?;
    bytes.seek(|event| matches!(event, [_, 0 | 1, 1]))?;
    let mut shifted = false;
    loop {
        let [code, x1, s0, x0, hundredths, y1, s1, y0] = bytes.array()?;
        let Some(seconds) = u16::from_be_bytes([s1, s0]).checked_sub(1) else { break };
        let changes: &[_] = match code {
            1 => &[Move],
            3 => &[Down(Left)],
            // With Shift the left button chords.
            11 => &[Down(Left), Down(Right)],
            5 | 21 if shifted => &[Up(Left), Up(Right)],
            5 | 21 => &[Up(Left)],
            9 => &[Down(Right)],
            17 | 145 => &[Up(Right)],
            33 => &[Down(Middle)],
            65 | 193 => &[Up(Middle)],
            other => return Err(bytes.fault(format_args!("there is no event {other}"))),
        };
        let time = u64::from(seconds) * 1000 + u64::from(hundredths) * 10;
        let [x, y] = [[x1, x0], [y1, y0]].map(|pair| u16::from_be_bytes(pair).into());
        changes.iter().for_each(|&change| game.mouse(time, change, x, y));
        shifted = code == 11 || (shifted && game.is_held(Left));
    }
    bytes.seek(|checksum| checksum == b"cs=")?;
    bytes.take(3 + 16 + 1)?;
    let lines = bytes.rest().split(|&byte| byte == b'\r');
    let mut unlabelled =
        lines.filter(|line| !line.starts_with(b"RealTime:") && !line.starts_with(b"Skin:"));
    Ok(game.finish(unlabelled.next().unwrap_or_default(), false))
}
