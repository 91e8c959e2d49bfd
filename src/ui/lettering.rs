//! Words in boxes: alignment, shadows, titles and wrapping.

use std::cell::RefCell;
use std::sync::LazyLock;

use super::{Colour, Painter};
use crate::gfx::{LINE_HEIGHT, Point, Rect, Sheet, Size, text_width};
use crate::text::{Language, Words};

/// Between the lines of a passage.
const PITCH: i32 = 11;

/// The rows of each digit and capital, as bits.
static TINY: LazyLock<[[u32; 5]; 36]> = LazyLock::new(|| {
    let sheet = Sheet::embedded(include_bytes!("../../assets/font-tiny.png"));
    let rows =
        |index| std::array::from_fn(|y| sheet.cell(Size::new(4, 5), index, 0).bits(y as i32));
    std::array::from_fn(|index| rows(index as i32))
});

#[derive(Clone, Copy, PartialEq, Eq)]
enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy)]
pub struct Style {
    colour: Colour,
    align: Align,
    shadow: bool,
    large: bool,
}

impl Style {
    pub const BODY: Self = Self::of(Colour::White);
    pub const QUIET: Self = Self::of(Colour::Steel);
    pub const GOLD: Self = Self::of(Colour::Yellow);

    pub const fn of(colour: Colour) -> Self {
        Self { colour, align: Align::Left, shadow: true, large: false }
    }

    pub const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    /// Without a shadow, for dark text on a light ground.
    pub const fn flat(self) -> Self {
        Self { shadow: false, ..self }
    }

    /// At double size, if that fits the box.
    pub const fn large(self) -> Self {
        Self { large: true, ..self }
    }
}

/// Splits off as much of `text` as fits in `width`: at a space or a path's slash if there is one, and never before
/// closing punctuation.
fn first_line(text: &str, width: i32) -> (&str, &str) {
    let (mut used, mut last_break) = (-1, None);
    for (at, character) in text.char_indices() {
        let may_lead = !"，。：；！？、）".contains(character);
        if character == ' '
            || text[..at].ends_with(['/', '\\'])
            || (character >= '\u{2e80}' && may_lead)
        {
            last_break = Some(at).filter(|&at| at > 0);
        }
        used += text_width(character.encode_utf8(&mut [0; 4])) + 1;
        if used > width && at > 0 {
            let (line, rest) = text.split_at(last_break.unwrap_or(at));
            return (line, rest.trim_start());
        }
    }
    (text, "")
}

fn lines(mut text: &str, width: i32) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let line;
        (line, text) = first_line(text, width);
        Some(line).filter(|line| !line.is_empty())
    })
}

impl Painter<'_> {
    /// Hands `words` to `take` as a string, in a buffer that is used again.
    fn spelled<T>(
        &mut self,
        words: impl Words,
        take: impl FnOnce(&mut Self, &mut String) -> T,
    ) -> T {
        thread_local!(static BUFFER: RefCell<String> = const { RefCell::new(String::new()) });
        BUFFER.with_borrow_mut(|buffer| {
            buffer.clear();
            words.write(self.look.language, buffer);
            take(self, buffer)
        })
    }

    pub fn width(&mut self, words: impl Words) -> i32 {
        self.spelled(words, |_, text| text_width(text))
    }

    /// One line, level with the middle of `area`. A line too long for it ends in an ellipsis.
    pub fn text(&mut self, area: Rect, style: Style, words: impl Words) {
        self.spelled(words, |painter, text| {
            let mut width = text_width(text);
            if width > area.w {
                #[cfg(test)]
                crate::testing::note_text_cut(text);
                while text.pop().is_some() && text_width(text) + 6 > area.w {}
                text.push('…');
                width = text_width(text);
            }
            painter.write_line(area, style, text, width);
        });
    }

    /// Wrapped lines from the top of `area`. Returns their height.
    pub fn paragraph(&mut self, area: Rect, style: Style, words: impl Words) -> i32 {
        self.spelled(words, |painter, text| {
            let mut height = 0;
            for line in lines(text, area.w) {
                if height + LINE_HEIGHT > area.h {
                    #[cfg(test)]
                    crate::testing::note_text_cut(text);
                    break;
                }
                painter.write_line(area.band(height, LINE_HEIGHT), style, line, text_width(line));
                height += LINE_HEIGHT;
            }
            height
        })
    }

    /// Wrapped lines set closely in the middle of `area`. Where they do not all fit, `turn` picks
    /// a part of them: it goes from 0 to 255 as time passes.
    pub fn passage(&mut self, area: Rect, style: Style, turn: u8, words: impl Words) {
        self.spelled(words, |painter, text| {
            let (count, room) = (lines(text, area.w).count(), (area.h / PITCH).max(1) as usize);
            let part = count.div_ceil(room) * usize::from(turn) / 256;
            // Vietnamese stacks its marks, so it takes what room there is.
            let (shown, most) = (
                count.clamp(1, room) as i32,
                if painter.look.language == Language::Vi { LINE_HEIGHT } else { PITCH },
            );
            let pitch = (area.h / shown).clamp(PITCH, most);
            let block = area.centred(area.w, shown * pitch);
            for (row, line) in (0..).zip(lines(text, area.w).skip(part * room).take(room)) {
                painter.write_line(block.band(row * pitch, pitch), style, line, text_width(line));
            }
            // Dots say that more is to come.
            for dot in (0..3).filter(|_| (part + 1) * room < count) {
                painter.fill(
                    Rect::new(area.right() - 1 - 2 * dot, block.bottom() - 1, 1, 1),
                    Colour::Yellow,
                );
            }
        });
    }

    /// One line, cut short with dots if it is too wide.
    pub fn shortened(&mut self, area: Rect, style: Style, words: impl Words) {
        self.spelled(words, |painter, text| {
            let mut text = text.as_str();
            if text_width(text) <= area.w {
                return painter.write_line(area, style, text, text_width(text));
            }
            let dots = text_width("…");
            while !text.is_empty() && (text_width(text) + dots >= area.w || text.ends_with(' ')) {
                text = &text[..text.floor_char_boundary(text.len() - 1)];
            }
            let width = text_width(text);
            painter.write_line(area.column(0, width), style, text, width);
            painter.write_line(area.column(width + 1, dots), style, "…", dots);
        });
    }

    /// A passage that must fit.
    pub fn whole_passage(&mut self, area: Rect, style: Style, words: impl Words) {
        #[cfg(test)]
        self.spelled(&words, |_, text| {
            if lines(text, area.w).count() as i32 > area.h / PITCH {
                crate::testing::note_text_cut(text);
            }
        });
        self.passage(area, style, 0, words);
    }

    /// The size that [`Self::paragraph`] needs when it may be `width` wide.
    pub fn paragraph_size(&mut self, width: i32, words: impl Words) -> Size {
        self.spelled(words, |_, text| {
            lines(text, width).fold(Size::default(), |size, line| {
                Size::new(size.w.max(text_width(line)), size.h + LINE_HEIGHT)
            })
        })
    }

    /// Up to eight digits and capitals of 3x5 pixels, centred on `centre`.
    pub fn tiny(&mut self, centre: Point, colour: Colour, words: impl Words) {
        self.spelled(words, |painter, text| {
            let (mut rows, mut width) = ([0; 5], 0);
            for index in text.chars().filter_map(|sign| sign.to_digit(36)).take(8) {
                rows.iter_mut()
                    .zip(TINY[index as usize])
                    .for_each(|(row, bits)| *row |= bits << width);
                width += 4;
            }
            let corner = centre.moved(1 - i32::from(width) / 2, -2);
            painter.canvas.stamp(corner, width, &rows, painter.rgb(colour));
        });
    }

    fn write_line(&mut self, area: Rect, style: Style, text: &str, width: i32) {
        let scale = if style.large && 2 * width <= area.w { 2 } else { 1 };
        let spare = area.w - width * scale;
        let across = match style.align {
            Align::Left => 0,
            Align::Centre => spare / 2,
            Align::Right => spare,
        };
        // Capitals sit one row below the middle of their line.
        let at = area.corner().moved(across, (area.h - (LINE_HEIGHT + 1) * scale).div_euclid(2));
        self.furnish(Rect::new(at.x, at.y + 3 * scale, width * scale, 9 * scale));
        if style.shadow {
            self.canvas.text(at.moved(1, scale), text, scale as u8, self.rgb(Colour::Ink));
        }
        self.canvas.text(at, text, scale as u8, self.rgb(style.colour));
    }
}

#[test]
fn lines_break_at_spaces_between_han_and_inside_long_words() {
    let wrapped = |text, width| lines(text, width).collect::<Vec<_>>();
    assert_eq!(wrapped("one two three", 36), ["one two", "three"]);
    assert_eq!(wrapped("aaaaaaaa", 20), ["aaaa", "aaaa"]);
    assert_eq!(wrapped("一二三，四", 30), ["一二", "三，四"]);
    assert_eq!(wrapped("one/three", 36), ["one/", "three"]);
    assert_eq!(wrapped("ab", 0), ["a", "b"]);
}
