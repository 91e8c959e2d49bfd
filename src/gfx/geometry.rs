//! Pixel coordinates. The arithmetic saturates, so that no value can overflow.

pub const WIDTH: usize = 320;
pub const HEIGHT: usize = 240;
pub const SCREEN: Rect = Rect::new(0, 0, WIDTH as i32, HEIGHT as i32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn moved(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x.saturating_add(dx), self.y.saturating_add(dy))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub w: i32,
    pub h: i32,
}

impl Size {
    pub const fn new(w: i32, h: i32) -> Self {
        Self { w, h }
    }
}

/// A rectangle. It is empty when a side is zero or less.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    pub const fn at(corner: Point, size: Size) -> Self {
        Self::new(corner.x, corner.y, size.w, size.h)
    }

    pub const fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub const fn centre(self) -> Point {
        self.corner().moved(self.w / 2, self.h / 2)
    }

    pub const fn right(self) -> i32 {
        self.x.saturating_add(self.w)
    }

    pub const fn bottom(self) -> i32 {
        self.y.saturating_add(self.h)
    }

    pub const fn is_empty(self) -> bool {
        self.w <= 0 || self.h <= 0
    }

    pub const fn contains(self, point: Point) -> bool {
        point.x >= self.x && point.x < self.right() && point.y >= self.y && point.y < self.bottom()
    }

    pub const fn moved(self, dx: i32, dy: i32) -> Self {
        Self::at(self.corner().moved(dx, dy), Size::new(self.w, self.h))
    }

    /// Smaller by `dx` on the left and right, and by `dy` above and below.
    pub const fn inset(self, dx: i32, dy: i32) -> Self {
        let w = self.w.saturating_sub(dx.saturating_mul(2));
        let h = self.h.saturating_sub(dy.saturating_mul(2));
        Self::at(self.corner().moved(dx, dy), Size::new(w, h))
    }

    /// A rectangle of the given size in the middle of this one.
    pub const fn centred(self, w: i32, h: i32) -> Self {
        let corner =
            self.corner().moved(self.w.saturating_sub(w) / 2, self.h.saturating_sub(h) / 2);
        Self::at(corner, Size::new(w, h))
    }

    /// The full-width strip that starts `down` pixels below the top.
    pub const fn band(self, down: i32, h: i32) -> Self {
        Self::new(self.x, self.y.saturating_add(down), self.w, h)
    }

    /// The full-height strip that starts `across` pixels from the left.
    pub const fn column(self, across: i32, w: i32) -> Self {
        Self::new(self.x.saturating_add(across), self.y, w, self.h)
    }

    /// What is left below the first `down` pixels.
    pub const fn below(self, down: i32) -> Self {
        self.band(down, self.h.saturating_sub(down))
    }

    /// What is left to the right of the first `across` pixels.
    pub const fn after(self, across: i32) -> Self {
        self.column(across, self.w.saturating_sub(across))
    }

    #[inline]
    pub fn intersect(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let w = self.right().min(other.right()).saturating_sub(x);
        let h = self.bottom().min(other.bottom()).saturating_sub(y);
        Self::new(x, y, w, h)
    }
}
