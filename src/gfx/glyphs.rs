//! The shape of each character: Latin from the project's sheet, Vietnamese composed from it, and
//! Han from BoutiqueBitmap 9x9.

use std::cell::RefCell;
use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::LazyLock;

use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude as eg;
use u8g2_fonts::types::{FontColor, VerticalPosition};
use u8g2_fonts::{FontRenderer, fonts};

use super::{Sheet, Size};

/// Capitals stand in rows 4 to 10, which leaves room above for two stacked accents.
pub const LINE_HEIGHT: i32 = 13;

const ROWS: usize = LINE_HEIGHT as usize;
const CELL: Size = Size::new(8, LINE_HEIGHT);
const CELLS_IN_A_ROW: usize = 16;
const SPACE_WIDTH: u8 = 2;
/// What follows `' '..='~'` on the sheet.
const EXTRAS: &str = "�đĐı←↑→↓◂▸★…·×\u{300}\u{301}\u{309}\u{303}\u{323}\u{302}\u{306}\u{31b}";
const CAPITAL_TOP: usize = 4;
const SMALL_TOP: usize = 6;

const CIRCUMFLEX: char = '\u{302}';
const BREVE: char = '\u{306}';
const HORN: char = '\u{31b}';
const DOT_BELOW: char = '\u{323}';
const TONES: [char; 5] = ['\u{300}', '\u{301}', '\u{309}', '\u{303}', DOT_BELOW];

/// A vowel without a tone, then with each of `TONES`.
struct Vowel {
    forms: &'static str,
    base: char,
    mark: Option<char>,
}

const VOWELS: [Vowel; 12] = {
    const fn vowel(forms: &'static str, base: char, mark: Option<char>) -> Vowel {
        Vowel { forms, base, mark }
    }
    [
        vowel("aàáảãạ", 'a', None),
        vowel("ăằắẳẵặ", 'a', Some(BREVE)),
        vowel("âầấẩẫậ", 'a', Some(CIRCUMFLEX)),
        vowel("eèéẻẽẹ", 'e', None),
        vowel("êềếểễệ", 'e', Some(CIRCUMFLEX)),
        vowel("iìíỉĩị", 'i', None),
        vowel("oòóỏõọ", 'o', None),
        vowel("ôồốổỗộ", 'o', Some(CIRCUMFLEX)),
        vowel("ơờớởỡợ", 'o', Some(HORN)),
        vowel("uùúủũụ", 'u', None),
        vowel("ưừứửữự", 'u', Some(HORN)),
        vowel("yỳýỷỹỵ", 'y', None),
    ]
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Glyph {
    /// Bit 0 is the leftmost pixel.
    pub rows: [u16; ROWS],
    pub width: u8,
}

impl Glyph {
    /// Adds a two-row `mark` with its corner at `left`, `top`.
    fn add(&mut self, mark: Glyph, left: u8, top: usize) {
        let inked = mark.rows.iter().filter(|&&row| row != 0);
        for (row, ink) in self.rows[top..].iter_mut().zip(inked) {
            *row |= ink << left;
        }
        self.width = self.width.max(left + mark.width);
    }
}

static LATIN: LazyLock<Vec<Glyph>> = LazyLock::new(|| {
    let sheet = Sheet::embedded(include_bytes!("../../assets/font.png"));
    let read = |index: usize| {
        let cell =
            sheet.cell(CELL, (index % CELLS_IN_A_ROW) as i32, (index / CELLS_IN_A_ROW) as i32);
        let rows: [u16; ROWS] = std::array::from_fn(|y| cell.bits(y as i32) as u16);
        let ink = rows.iter().fold(0, |all, row| all | row);
        Glyph { rows, width: if ink == 0 { SPACE_WIDTH } else { ink.ilog2() as u8 + 1 } }
    };
    (0..(' '..='~').count() + EXTRAS.chars().count()).map(read).collect()
});

/// The character's glyph, or a box if the fonts have none.
#[inline]
pub fn glyph(character: char) -> Glyph {
    thread_local!(static MADE: RefCell<HashMap<char, Glyph>> = RefCell::default());
    match character {
        ' '..='~' => LATIN[character as usize - ' ' as usize],
        _ => MADE.with_borrow_mut(|made| {
            *made.entry(character).or_insert_with(|| find(character).unwrap_or_else(|| latin('�')))
        }),
    }
}

pub fn has_glyph(character: char) -> bool {
    find(character).is_some()
}

fn find(character: char) -> Option<Glyph> {
    on_sheet(character).or_else(|| vietnamese(character)).or_else(|| han(character))
}

fn on_sheet(character: char) -> Option<Glyph> {
    (' '..='~').chain(EXTRAS.chars()).position(|other| other == character).map(|at| LATIN[at])
}

fn latin(character: char) -> Glyph {
    on_sheet(character).expect("the character is on the sheet")
}

fn vietnamese(letter: char) -> Option<Glyph> {
    let small = letter.to_lowercase().next()?;
    let (vowel, form) = VOWELS
        .iter()
        .find_map(|vowel| Some((vowel, vowel.forms.chars().position(|form| form == small)?)))?;
    let tone = form.checked_sub(1).map(|tone| TONES[tone]);
    let above = tone.filter(|&tone| tone != DOT_BELOW);
    let capital = letter.is_uppercase();
    let mut glyph = latin(match vowel.base {
        base if capital => base.to_ascii_uppercase(),
        'i' if above.is_some() => 'ı',
        base => base,
    });
    if glyph.width == 1 && above.is_some() {
        glyph = Glyph { rows: glyph.rows.map(|row| row << 1), width: 2 };
    }
    let body = glyph.width;
    let centred = |mark: Glyph| body.saturating_sub(mark.width).div_ceil(2);
    let top = if capital { CAPITAL_TOP } else { SMALL_TOP };
    let mut free = top - 3;
    match vowel.mark {
        Some(HORN) => glyph.add(latin(HORN), body - 1, top - 1),
        Some(mark) => {
            // A capital has four rows for two marks, so the lower one rests on it.
            let row = if capital && above.is_some() { top - 2 } else { free };
            glyph.add(latin(mark), centred(latin(mark)), row);
            free = row.saturating_sub(3);
        }
        None => {}
    }
    match tone {
        Some(DOT_BELOW) if glyph.rows[ROWS - 1] != 0 => glyph.add(latin(DOT_BELOW), body, ROWS - 1),
        Some(DOT_BELOW) => glyph.add(latin(DOT_BELOW), body / 2, ROWS - 1),
        Some(tone) => glyph.add(latin(tone), centred(latin(tone)), free),
        None => {}
    }
    Some(glyph)
}

fn han(character: char) -> Option<Glyph> {
    const FONT: FontRenderer = FontRenderer::new::<fonts::u8g2_font_boutique_bitmap_9x9_t_gb2312>();
    const BASELINE: eg::Point = eg::Point::new(0, 10);
    if character.is_control() {
        return None;
    }
    let mut glyph = Glyph::default();
    let ink = FontColor::Transparent(BinaryColor::On);
    let drawn =
        FONT.render(character, BASELINE, VerticalPosition::Baseline, ink, &mut glyph).ok()?;
    // The advance includes the gap that the pen adds after every glyph.
    glyph.width = (drawn.advance.x - 1).max(0) as u8;
    // The font centres these, as Traditional Chinese does. Simplified sets them low on the left.
    if "，。、".contains(character) {
        let spare_rows = glyph.rows.iter().rev().take_while(|&&row| row == 0).count();
        let spare_columns = glyph.rows.iter().fold(0, |all, row| all | row).trailing_zeros();
        glyph.rows.rotate_right(spare_rows - 1);
        glyph.rows = glyph.rows.map(|row| row >> spare_columns);
    }
    Some(glyph)
}

impl eg::OriginDimensions for Glyph {
    fn size(&self) -> eg::Size {
        eg::Size::new(u16::BITS, ROWS as u32)
    }
}

impl eg::DrawTarget for Glyph {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = eg::Pixel<BinaryColor>>,
    {
        for eg::Pixel(at, _) in pixels {
            if let Some(row) = self.rows.get_mut(at.y as usize) {
                *row |= 1u16.checked_shl(at.x as u32).unwrap_or(0);
            }
        }
        Ok(())
    }
}

#[test]
fn the_134_vietnamese_letters_all_look_different() {
    let small = VOWELS.iter().flat_map(|vowel| vowel.forms.chars()).chain(['đ', 'd']);
    let letters: Vec<char> = small.flat_map(|c| c.to_uppercase().chain([c])).collect();
    assert_eq!(letters.iter().filter(|letter| !letter.is_ascii()).count(), 134);
    let shapes: std::collections::HashSet<_> = letters.iter().map(|&c| find(c).unwrap()).collect();
    assert_eq!(shapes.len(), letters.len());
}

#[test]
fn han_characters_stand_in_rows_3_to_11() {
    let rows = han('事').unwrap().rows;
    let inked: Vec<usize> = (0..ROWS).filter(|&y| rows[y] != 0).collect();
    assert_eq!(inked, (3..=11).collect::<Vec<_>>());
}
