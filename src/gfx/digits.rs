//! Three-digit displays made of tiles.

use super::{Canvas, Point, Sheet, Size};

const MINUS: i32 = 10;
const TILES: i32 = 11;

impl Canvas {
    /// Shows `value`, held within -99 to 999. `tiles` is one row: 0 to 9, then a minus sign.
    pub fn three_digits(&mut self, at: Point, tiles: &Sheet, value: i64) {
        let strip = tiles.whole().size();
        let tile = Size::new(strip.w / TILES, strip.h);
        for (place, digit) in (0..).zip(digits(value)) {
            self.tile(at.moved(place * tile.w, 0), tiles.cell(tile, digit, 0));
        }
    }
}

fn digits(value: i64) -> [i32; 3] {
    let shown = value.clamp(-99, 999).abs() as i32;
    [if value < 0 { MINUS } else { shown / 100 }, shown / 10 % 10, shown % 10]
}

#[test]
fn a_display_keeps_its_sign_and_stops_at_its_limits() {
    assert_eq!(digits(7), [0, 0, 7]);
    assert_eq!(digits(-2), [MINUS, 0, 2]);
    assert_eq!(digits(1234), [9, 9, 9]);
    assert_eq!(digits(i64::MIN), [MINUS, 9, 9]);
}
