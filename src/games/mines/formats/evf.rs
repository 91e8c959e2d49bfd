//! Metasweeper's replays, versions 0 to 4.

use super::bytes::{Bytes, Read};
use super::transcript::{EVF_PAUSE, MOUSE_CODES, RECURSIVE_MODES, Transcript};
use crate::games::mines::rules::{Layout, Minesweeper};
use crate::model::{Extent, Format, Import, Millis, MouseButton, MouseChange};

pub const FORMAT: Format<Minesweeper> = Format {
    name: "EVF replay",
    extensions: &["evf"],
    recognises: |bytes| matches!(bytes, [0..=4, summary, _, 1..=255, ..] | [0..=2, summary, 1..=255, ..] if summary & 7 == 0),
    read,
    write: Some(super::evf_writer::write),
};

const TRANSCODED: u8 = 0x08;

fn read(bytes: &[u8]) -> Read<Import<Minesweeper>> {
    let bytes = &mut Bytes::new(bytes);
    let version = bytes.u8()?;
    if version > 4 {
        return Err(bytes.fault(format_args!("version {version} is not one of 0 to 4")));
    }
    let summary = bytes.u8()?;
    bytes.take(usize::from(version >= 3))?;
    let [height, width] = bytes.array()?;
    let (extent, mines, cell_size, mode) =
        (bytes.extent(width, height)?, bytes.u16()?, bytes.u8()?, bytes.u16()?);
    if RECURSIVE_MODES.contains(&mode) {
        return Err(bytes.fault("the recursive modes have rules that arcade320 does not play"));
    }
    let player =
        if version == 4 { skip_to_map(bytes, summary)? } else { skip_to_old_map(bytes, version)? };
    let layout = mine_map(bytes, extent)?;
    if layout.mines().count() != usize::from(mines) {
        return Err(bytes.fault(format_args!("the map does not hold {mines} mines")));
    }
    let mut game = Transcript::new(layout, mode, false, cell_size);
    if version == 4 {
        events(bytes, &mut game, extent)
    } else {
        old_events(bytes, &mut game, extent)
    }?;
    Ok(game.finish(player, version == 4))
}

/// Returns the player's name.
fn skip_to_old_map<'a>(bytes: &mut Bytes<'a>, version: u8) -> Read<&'a [u8]> {
    bytes.take(2 + 3)?;
    let strings =
        (0..7 + u8::from(version >= 2)).map(|_| bytes.string()).collect::<Read<Vec<_>>>()?;
    Ok(strings[1])
}

fn skip_to_map<'a>(bytes: &mut Bytes<'a>, summary: u8) -> Read<&'a [u8]> {
    bytes.take(2 + 4 + 2 + 8 + 8)?;
    let before = if summary & TRANSCODED == 0 { 1 } else { 3 };
    let strings = (0..before + 3).map(|_| bytes.string()).collect::<Read<Vec<_>>>()?;
    bytes.counted(2).map(|_| strings[before])
}

fn mine_map(bytes: &mut Bytes, extent: Extent) -> Read<Layout> {
    let map = bytes.take(extent.area().div_ceil(8))?;
    let mined = (0..extent.area()).filter(|index| map[index / 8] & (0x80 >> (index % 8)) != 0);
    Ok(Layout::new(extent, mined.map(|index| extent.cell_at(index))))
}

fn old_events(bytes: &mut Bytes, game: &mut Transcript, extent: Extent) -> Read<()> {
    loop {
        match bytes.u8()? {
            0 => return bytes.take(32).map(drop),
            255 => return Ok(()),
            code @ 1..=12 => mouse(
                game,
                extent,
                code,
                bytes.number(3)?,
                [bytes.u16()?.into(), bytes.u16()?.into()],
            ),
            other => return Err(bytes.fault(format_args!("there is no event {other}"))),
        }
    }
}

fn events(bytes: &mut Bytes, game: &mut Transcript, extent: Extent) -> Read<()> {
    for _ in 0..bytes.u16()? {
        bytes.string()?;
    }
    let (mut time, mut place) = (0, [0_i32; 2]);
    loop {
        let code = bytes.u8()?;
        let payload = match code {
            0 => return bytes.counted(2).map(drop),
            EVF_PAUSE | 1..=12 | 81..=83 | 99 => 0,
            100..=121 | 201 => 2,
            200 => 10,
            other => return Err(bytes.fault(format_args!("there is no event {other}"))),
        };
        time += bytes.number(if code == EVF_PAUSE { 2 } else { 1 })?;
        bytes.take(payload)?;
        if code == 201 {
            bytes.string()?;
        } else if code <= 12 {
            place = [
                place[0].saturating_add(bytes.i16()?.into()),
                place[1].saturating_add(bytes.i16()?.into()),
            ];
            mouse(game, extent, code, time, place);
        }
    }
}

fn mouse(game: &mut Transcript, extent: Extent, code: u8, time: Millis, [x, y]: [i32; 2]) {
    let flip = |button| {
        if game.is_held(button) { MouseChange::Up(button) } else { MouseChange::Down(button) }
    };
    let change = match code {
        8 => return game.spot(x, y).cell(extent).into_iter().for_each(|cell| game.flag(cell)),
        9 if game.is_held(MouseButton::Left) => MouseChange::Down(MouseButton::Right),
        9 => MouseChange::Down(MouseButton::Left),
        10 => flip(MouseButton::Left),
        11 => flip(MouseButton::Right),
        12 => flip(MouseButton::Middle),
        _ => MOUSE_CODES[usize::from(code) - 1],
    };
    game.mouse(time, change, x, y);
}
