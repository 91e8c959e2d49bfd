//! Viennasweeper's replays, versions 1 and 2.

use super::bytes::{Bytes, Numbering, Read};
use super::transcript::{MOUSE_CODES, Transcript};
use crate::games::mines::rules::Minesweeper;
use crate::model::{Cell, Format, Import, MouseButton, MouseChange};

pub const FORMAT: Format<Minesweeper> = Format {
    name: "RMV replay",
    extensions: &["rmv"],
    recognises: |bytes| bytes.starts_with(SIGNATURE),
    read,
    write: None,
};

const SIGNATURE: &[u8] = b"*rmv";
/// Version 1 counts pixels from the window's corner, not the board's.
const V1_BOARD_CORNER: [i32; 2] = [12, 56];

fn read(bytes: &[u8]) -> Read<Import<Minesweeper>> {
    let bytes = &mut Bytes::new(bytes);
    if bytes.take(4)? != SIGNATURE {
        return Err(bytes.fault("it does not begin with *rmv"));
    }
    let (is_v2, length_sizes) = match bytes.u16()? {
        1 => (false, [2, 2, 2, 2, 2, 2, 0, 4, 2]),
        2 => (true, [0, 2, 2, 2, 2, 2, 2, 4, 2]),
        other => return Err(bytes.fault(format_args!("version {other} is neither 1 nor 2"))),
    };
    // The file's own size is wrong in real files of version 2.
    bytes.take(if is_v2 { 2 + 4 } else { 4 })?;
    let lengths =
        length_sizes.into_iter().map(|size| bytes.number(size)).collect::<Read<Vec<_>>>()?;
    let mut sections = lengths.into_iter().map(|length| bytes.section(length as usize));
    let mut next = || sections.next().expect("there are nine sections");
    let [_result, _program, mut player, mut board, mut flags, properties, _extensions, mut events] =
        [next()?, next()?, next()?, next()?, next()?, next()?, next()?, next()?];

    board.take(4)?;
    let property = |index: usize| properties.rest().get(index).copied();
    let cell_size = property(6).filter(|_| is_v2).unwrap_or(16);
    let (layout, mode) = (board.board(Numbering::XyFrom0)?, property(2).unwrap_or(0).into());
    let mut game = Transcript::new(layout, mode, property(0) > Some(0), cell_size);
    for _ in 0..if flags.rest().is_empty() { 0 } else { flags.u16()? } {
        game.flag(Cell::new(flags.u8()?, flags.u8()?));
    }
    play(&mut events, is_v2, &mut game)?;
    let player = if player.u16()? > 0 { player.counted(1)? } else { b"" };
    Ok(game.finish(player, is_v2 || property(4) == Some(1)))
}

fn play(events: &mut Bytes, is_v2: bool, game: &mut Transcript) -> Read<()> {
    let (mut time, mut x, mut y, mut begun) = (0, 0_i32, 0_i32, false);
    loop {
        let change = match events.u8()? {
            code @ 1..=7 => {
                time = events.number(3)?;
                events.u8()?;
                let corner = if is_v2 { [0, 0] } else { V1_BOARD_CORNER };
                (x, y) =
                    (i32::from(events.i16()?) - corner[0], i32::from(events.i16()?) - corner[1]);
                MOUSE_CODES[usize::from(code) - 1]
            }
            28 if is_v2 => {
                time += events.number(1)?;
                let nibbles = events.u8()? as i8;
                (x, y) = (x + i32::from(nibbles >> 4), y + i32::from(nibbles << 4 >> 4));
                MouseChange::Move
            }
            15..=17 => return Ok(()),
            // A timestamp, or how a cell looks.
            code @ (0 | 9..=14 | 18..=27) => {
                events.take(if code == 0 { 4 } else { 2 })?;
                continue;
            }
            other => return Err(events.fault(format_args!("there is no event {other}"))),
        };
        // The recording starts at the first release.
        if !std::mem::replace(&mut begun, true) {
            game.mouse(time, MouseChange::Down(MouseButton::Left), x, y);
        }
        game.mouse(time, change, x, y);
    }
}
