//! Panels and other furniture.

use super::{Art, Colour, Copier, Painter, Style};
use crate::gfx::{Point, Rect, SCREEN, Size, Sprite};
use crate::text::Words;

static BACKDROP: Art = Art::new(include_bytes!("../../assets/backdrop.png"));
static ICONS: Art = Art::new(include_bytes!("../../assets/icons.png"));
static STARS: Art = Art::new(include_bytes!("../../assets/stars.png"));

pub(super) const ICON: Size = Size::new(9, 11);

/// A cell of `assets/icons.png`, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    LeftClick,
    RightClick,
    BothButtons,
    Play,
    Pause,
    StepBack,
    StepForward,
    Pointer,
}

impl Painter<'_> {
    /// The wallpaper.
    pub fn backdrop(&mut self) {
        let (tile, mut bands) = (self.sheet(&BACKDROP).whole(), Copier::<1>::default());
        for y in (0..SCREEN.h).step_by(tile.size().h as usize) {
            bands.draw(self, SCREEN.band(y, tile.size().h), Some(0), |painter| {
                for x in (0..SCREEN.w).step_by(tile.size().w as usize) {
                    painter.canvas.tile(Point::new(x, y), tile);
                }
            });
        }
    }

    /// A raised plate.
    pub fn panel(&mut self, area: Rect) {
        self.plate(area, Colour::Navy, Colour::Slate, Colour::Night);
    }

    /// The plate of something that can be chosen.
    pub fn choice_plate(&mut self, area: Rect, is_selected: bool) {
        match is_selected {
            true => self.plate(area, Colour::BlueDark, Colour::Yellow, Colour::YellowDark),
            false => self.panel(area),
        }
    }

    /// A raised plate in any colours.
    pub fn plate(&mut self, area: Rect, face: Colour, lit: Colour, shaded: Colour) {
        self.furnish(area);
        self.fill(area.inset(2, 2), face);
        // In the green theme a dark plate would run into the backdrop.
        let is_dark = [face, shaded].map(|it| self.rgb(it)) == [self.rgb(Colour::Ink); 2];
        self.rim(area, lit, if is_dark { self.or_in_green(shaded, lit) } else { shaded });
    }

    /// A raised frame around `opening`, which is left for the caller to fill.
    pub fn frame(&mut self, opening: Rect, breadth: i32) {
        let face = opening.inset(2 - breadth, 2 - breadth);
        let (across, down) = (face.band(0, breadth - 2), face.column(0, breadth - 2));
        for side in
            [across, across.moved(0, face.h - across.h), down, down.moved(face.w - down.w, 0)]
        {
            self.fill(side, Colour::Slate);
        }
        self.rim(face.inset(-2, -2), Colour::Steel, Colour::Navy);
    }

    /// The outer two pixels of a plate.
    fn rim(&mut self, area: Rect, lit: Colour, shaded: Colour) {
        let (across, down) = (area.inset(1, 0).band(0, 1), area.inset(0, 1).column(0, 1));
        for side in [across, across.moved(0, area.h - 1), down, down.moved(area.w - 1, 0)] {
            self.fill(side, Colour::Ink);
        }
        self.bevel(area.inset(1, 1), lit, shaded);
    }

    /// A panel headed by a picture and a name. Returns the space left in it.
    pub fn side_panel(&mut self, area: Rect, emblem: Sprite, title: impl Words) -> Rect {
        self.outline(area, Colour::Black);
        self.panel(area);
        let inside = area.inset(4, 5);
        let Size { w, h } = emblem.size();
        self.canvas
            .masked(inside.band(0, 24).centred(w, h).corner().moved(0, (h - 24) / 4), emblem);
        self.text(inside.band(if h > 24 { 28 } else { 25 }, 13), Style::GOLD.centred(), title);
        self.fill(inside.band(40, 1), Colour::Night);
        self.fill(inside.band(41, 1), Colour::Slate);
        inside.below(44)
    }

    /// Behind the selected row of a list.
    pub fn highlight(&mut self, line: Rect) {
        self.rounded(line, self.or_in_green(Colour::YellowDark, Colour::Yellow));
        self.rounded(line.inset(1, 1), Colour::BlueDark);
    }

    /// A value between two arrows.
    pub fn choice(&mut self, line: Rect, is_selected: bool, value: impl Words) {
        let [arrows, style] =
            if is_selected { [Style::GOLD; 2] } else { [Style::QUIET, Style::BODY] };
        self.text(line, arrows, "◂");
        self.text(line, arrows.right(), "▸");
        self.text(line.inset(6, 0), style.centred(), value);
    }

    /// A dark recess.
    pub fn recess(&mut self, area: Rect) {
        self.furnish(area);
        self.fill(area.inset(1, 1), Colour::Ink);
        self.bevel(area, Colour::Black, Colour::Slate);
    }

    /// A dark card. Its shadow lies one pixel outside `area`.
    pub fn card(&mut self, area: Rect) {
        self.furnish(area.inset(-1, -1));
        self.rounded(area.inset(-1, -1), Colour::Ink);
        self.rounded(area, Colour::Steel);
        self.rounded(area.inset(1, 1), Colour::Night);
    }

    pub fn icon(&mut self, at: Point, icon: Icon) {
        self.canvas.masked(at, self.sheet(&ICONS).cell(ICON, icon as i32, 0));
    }

    /// Three stars in the middle of `area`, of which `earned` are lit.
    pub fn stars(&mut self, area: Rect, earned: u8, is_large: bool) {
        let (size, top) = if is_large { (13, 0) } else { (7, 13) };
        for star in 0..3 {
            let sprite = self.sheet(&STARS).whole().part(Rect::new(
                size * i32::from(star >= earned),
                top,
                size,
                size,
            ));
            self.canvas.masked(
                area.centred(3 * size, size).corner().moved(i32::from(star) * size, 0),
                sprite,
            );
        }
    }

    /// A small label over a value in a recess. `area` is 28 pixels high, or 34 for a large value.
    pub fn figure(&mut self, area: Rect, label: impl Words, style: Style, value: impl Words) {
        self.text(area.band(0, 13).inset(1, 0), Style::QUIET, label);
        self.recess(area.below(13));
        self.text(area.below(13).inset(4, 0), style.right(), value);
    }
}
