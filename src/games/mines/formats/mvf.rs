//! The replays of Minesweeper Clone 0.97 beta, which sample the mouse and shuffle the bits.

use super::bytes::{Bytes, Numbering, Read};
use super::transcript::Transcript;
use crate::games::mines::rules::Minesweeper;
use crate::model::{Format, Import, Malformed, MouseButton, MouseChange, Order};

pub const FORMAT: Format<Minesweeper> = Format {
    name: "MVF replay",
    extensions: &["mvf"],
    recognises: |bytes| bytes.starts_with(SIGNATURE),
    read,
    write: None,
};

const SIGNATURE: &[u8] = &[0x11, 0x4d];
const VERSION_AT: usize = 27;
/// The header, then date, level, mode, time, two 3BVs and three counts of clicks.
const QUESTION_MARKS_AT: usize = 74 + 7 + 2 + 3 + 4 + 6;

/// Where each of a sample's 40 plain bits lies.
fn bit_order(key: u16) -> [usize; 40] {
    let (a, b) = (f64::from(key).sqrt(), (f64::from(key) + 1000.0).sqrt());
    let c = (a + 1000.0).sqrt();
    let values = [
        (c + 1000.0).cos(),
        b.sqrt().sin(),
        c.cos(),
        (a.sqrt() + 1000.0).sin(),
        (b + 1000.0).sqrt().cos(),
    ];
    let digit = |at: usize| {
        (values[at / 8].abs() * 1e8).round() as u32 / 10_u32.pow(7 - at as u32 % 8) % 10
    };
    let mut order = std::array::from_fn(|at| at);
    order.order_by_key(|&at| digit(at));
    order
}

fn read(bytes: &[u8]) -> Read<Import<Minesweeper>> {
    let bytes = &mut Bytes::new(bytes);
    let header = bytes.take(QUESTION_MARKS_AT)?;
    if !header.starts_with(SIGNATURE) {
        return Err(bytes.fault(
            "it does not begin as those of Minesweeper Clone 0.97 do, and older ones are not read",
        ));
    } else if header[VERSION_AT] != b'5' {
        return Err(Malformed::Offset(
            VERSION_AT,
            "only those of Minesweeper Clone 0.97 beta can be read".into(),
        ));
    }
    let question_marks = bytes.u8()? != 0;
    let mut game = Transcript::new(bytes.board(Numbering::XyFrom1)?, 0, question_marks, 16);
    let (player, order) = (bytes.counted(1)?, bit_order(bytes.u16()?));
    for _ in 0..bytes.number(3)? {
        let sample = bytes.take(5)?;
        let field = |from: usize, bits: usize| {
            (0..bits)
                .map(|bit| {
                    i32::from(sample[order[from + bit] / 8] >> (order[from + bit] % 8) & 1) << bit
                })
                .sum::<i32>()
        };
        let (time, x, y) =
            ((field(28, 10) * 1000 + field(21, 7) * 10) as u64, field(12, 9), field(3, 9));
        game.mouse(time, MouseChange::Move, x, y);
        for down in [true, false] {
            for (button, bit) in
                [(MouseButton::Left, 2), (MouseButton::Right, 0), (MouseButton::Middle, 1)]
            {
                if (field(bit, 1) == 1) == down && game.is_held(button) != down {
                    game.mouse(
                        time,
                        if down { MouseChange::Down(button) } else { MouseChange::Up(button) },
                        x,
                        y,
                    );
                }
            }
        }
    }
    Ok(game.finish(player, false))
}
