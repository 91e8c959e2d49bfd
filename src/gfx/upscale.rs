//! Enlargement of the canvas into a buffer of any size.

use std::ops::{Deref, DerefMut, Range};

use super::stretch::stretch;
use super::{Canvas, Point, Rect, SCREEN, Size, WIDTH};
use crate::cpu::widely_vectorised;

/// A window's pixels. They begin a cache line, which makes them much quicker to write.
pub struct WindowBuffer {
    memory: Vec<u32>,
    used: Range<usize>,
}

impl WindowBuffer {
    fn black(length: usize) -> Self {
        let memory = vec![0; length + 15];
        let start = memory.as_ptr().addr().wrapping_neg() % 64 / 4;
        Self { memory, used: start..start + length }
    }
}

impl Deref for WindowBuffer {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        &self.memory[self.used.clone()]
    }
}

impl DerefMut for WindowBuffer {
    fn deref_mut(&mut self) -> &mut [u32] {
        &mut self.memory[self.used.clone()]
    }
}

/// Where the canvas lies in a window. One value serves drawing and the mouse, so they agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    window: Size,
    /// `None` where the picture's size is no whole multiple of the canvas's.
    scale: Option<i32>,
    picture: Rect,
}

impl Viewport {
    /// The largest whole scale that fits, centred. A window too small for scale 1 crops it.
    pub fn fit(window: Size) -> Self {
        let window = Size::new(window.w.max(0), window.h.max(0));
        let scale = (window.w / SCREEN.w).min(window.h / SCREEN.h).max(1);
        let picture =
            Rect::at(Point::default(), window).centred(SCREEN.w * scale, SCREEN.h * scale);
        Self { window, scale: Some(scale), picture }
    }

    /// As large as fits, at any scale from 1 up.
    pub fn fill(window: Size) -> Self {
        let whole = Self::fit(window);
        let height = window.h.min(window.w / 4 * 3) / 3 * 3;
        match height > whole.picture.h {
            true => {
                Self { scale: None, picture: whole.area().centred(height / 3 * 4, height), ..whole }
            }
            false => whole,
        }
    }

    /// The largest whole scale that leaves room on `screen` for a title bar and a task bar.
    pub fn comfortable_scale(screen: Size) -> i32 {
        Self::fit(Size::new(screen.w * 9 / 10, screen.h * 9 / 10)).picture.h / SCREEN.h
    }

    /// A window that the canvas fills exactly.
    pub fn exact(scale: u8) -> Self {
        Self::fit(Size::new(SCREEN.w * i32::from(scale), SCREEN.h * i32::from(scale)))
    }

    pub fn window(self) -> Size {
        self.window
    }

    /// A black buffer of the window's size.
    pub fn buffer(self) -> WindowBuffer {
        WindowBuffer::black(self.window.w as usize * self.window.h as usize)
    }

    /// The canvas pixel under a window pixel. It may lie off the canvas.
    pub fn to_canvas(self, point: Point) -> Point {
        let inside = point.moved(-self.picture.x, -self.picture.y);
        let shrunk = |at: i32| {
            (i64::from(at) * i64::from(SCREEN.h)).div_euclid(self.picture.h.into()) as i32
        };
        Point::new(shrunk(inside.x), shrunk(inside.y))
    }

    /// Enlarges the whole canvas into `target`, which came from [`Self::buffer`].
    pub fn upscale(self, canvas: &Canvas, target: &mut [u32]) {
        self.upscale_part(canvas, SCREEN, target);
    }

    /// Enlarges the rows that differ from `shown`, and copies them into it. Returns the parts of
    /// the window that have changed: one for each run of rows.
    pub fn upscale_changes(
        self,
        canvas: &Canvas,
        shown: &mut Canvas,
        target: &mut [u32],
    ) -> Vec<Rect> {
        let mut changes: Vec<Rect> = Vec::new();
        for (y, (row, old)) in canvas.rows().iter().zip(&mut shown.rows.0).enumerate() {
            if row == old {
                continue;
            }
            let differs = |x: &usize| row[*x] != old[*x];
            let left = (0..WIDTH).find(differs).unwrap_or(0) as i32;
            let right = (0..WIDTH).rfind(differs).unwrap_or(0) as i32 + 1;
            match changes.last_mut().filter(|run| run.bottom() == y as i32) {
                Some(run) => {
                    let (left, right) = (left.min(run.x), right.max(run.right()));
                    *run = Rect::new(left, run.y, right - left, run.h + 1);
                }
                None => changes.push(Rect::new(left, y as i32, right - left, 1)),
            }
            *old = *row;
        }
        for run in &mut changes {
            *run = self.upscale_part(canvas, *run, target);
        }

        changes.retain(|run| !run.is_empty());
        changes
    }

    pub fn area(self) -> Rect {
        Rect::at(Point::default(), self.window)
    }

    /// Returns the part of the window that shows `part` of the canvas.
    fn upscale_part(self, canvas: &Canvas, part: Rect, target: &mut [u32]) -> Rect {
        let [x, y] = [part.x, part.y].map(|at| at * self.picture.h / SCREEN.h);
        let [right, bottom] =
            [part.right(), part.bottom()].map(|at| (at * self.picture.h + SCREEN.h - 1) / SCREEN.h);
        let enlarged = Rect::new(x, y, right - x, bottom - y);
        match self.scale {
            Some(scale) => (part.y..part.bottom())
                .for_each(|y| self.upscale_row(y, scale, &canvas.rows()[y as usize], target)),
            None => stretch(canvas, self.picture, enlarged, target, self.window.w as usize),
        }
        enlarged.moved(self.picture.x, self.picture.y).intersect(self.area())
    }

    fn upscale_row(self, y: i32, scale: i32, row: &[u32; WIDTH], target: &mut [u32]) {
        let area = self.picture.band(y * scale, scale).intersect(self.area());

        if area.is_empty() {
            return;
        }
        let stride = self.window.w as usize;
        let start = area.y as usize * stride + area.x as usize;
        let first = start..start + area.w as usize;
        // Columns are cropped only at scale 1, so the offset needs no scaling.
        let source = &row[(area.x - self.picture.x) as usize..];
        for copy in 0..area.h as usize {
            let start = start + copy * stride;
            // Where it is done by shuffles, widening again is quicker than copying.
            if copy > 0 && scale > 4 {
                target.copy_within(first.clone(), start);
            } else {
                widely_vectorised(
                    #[inline(always)]
                    || widen(source, scale as usize, &mut target[start..][..first.len()]),
                );
            }
        }
    }
}

#[inline(always)]
fn widen(source: &[u32], scale: usize, target: &mut [u32]) {
    // A constant factor lets the compiler use vector shuffles.
    #[inline(always)]
    fn by<const SCALE: usize>(source: &[u32], target: &mut [u32]) {
        for (wide, &pixel) in target.as_chunks_mut::<SCALE>().0.iter_mut().zip(source) {
            *wide = [pixel; SCALE];
        }
    }
    match scale {
        1 => by::<1>(source, target),
        2 => by::<2>(source, target),
        3 => by::<3>(source, target),
        4 => by::<4>(source, target),
        _ => target.chunks_mut(scale).zip(source).for_each(|(wide, &pixel)| wide.fill(pixel)),
    }
}
