use serde::Deserialize;

use super::*;
use crate::cpu::{ALLOWED, Vectors};
use crate::testing::{Random, shared_lines};

const INK: Rgb = Rgb(0x11_2233);

fn picture(canvas: &Canvas, w: usize, h: usize) -> Vec<String> {
    let row =
        |row: &[u32; WIDTH]| row[..w].iter().map(|&p| if p == 0 { '.' } else { '#' }).collect();
    canvas.rows()[..h].iter().map(row).collect()
}

fn stones() -> Sheet {
    Sheet::embedded(include_bytes!("../../assets/stones.png"))
}

#[test]
fn no_coordinate_panics_or_escapes_the_clip() {
    let edges = [i32::MIN, i32::MIN + 1, -70_000, -321, -9, -1, 0, 1, 7, 100, 239, 320, i32::MAX];
    let (mut random, sheet, other) = (Random::new(1), stones(), Canvas::default());
    let clip = Rect::new(5, 6, 200, 100);
    let mut canvas = Canvas::default();
    canvas.set_clip(clip);
    for _ in 0..3000 {
        let mut any = || random.pick(&edges);
        let (at, area) = (Point::new(any(), any()), Rect::new(any(), any(), any(), any()));
        let sprite = sheet.whole().part(Rect::new(any(), any(), any(), any()));
        canvas.fill(area, INK);
        canvas.fill_alpha(area, INK, 100);
        canvas.fill_checker(area, INK);
        canvas.outline(area, INK);
        canvas.line(at, area.corner(), INK);
        canvas.chord(area, Angle(any()), Angle(any()), INK);
        for sprite in [sprite, sheet.whole()] {
            canvas.tile(at, sprite);
            canvas.masked(at, sprite);
            canvas.blend(at, sprite);
            canvas.stencil(at, sprite, INK);
            canvas.scaled(area, sprite);
        }
        canvas.three_digits(at, &sheet, any().into());
        canvas.text(at, "Aệ雷\n", 2, INK);
        canvas.shrink(at, &other, |_| INK.0);
    }
    for (index, &pixel) in canvas.pixels().iter().enumerate() {
        let at = Point::new((index % WIDTH) as i32, (index / WIDTH) as i32);
        assert!(clip.contains(at) || pixel == 0, "{at:?} was painted");
    }
}

#[test]
fn a_line_is_the_same_from_either_end() {
    for (from, to) in [((0, 0), (5, 2)), ((5, 2), (0, 0))] {
        let mut canvas = Canvas::default();
        canvas.line(Point::new(from.0, from.1), Point::new(to.0, to.1), INK);
        assert_eq!(picture(&canvas, 7, 3), ["##.....", "..##...", "....##."]);
    }
}

#[test]
fn blits_match_the_arithmetic_pixel_by_pixel() {
    let (mut random, sheet) = (Random::new(2), stones());
    type Blit = fn(&mut Canvas, Point, Sprite);
    type Rule = fn(u32, u32) -> u32;
    let blend: Rule = |source, under| {
        let rest = f64::from(255 - (source >> 24)) / 255.0;
        let channel = |shift: u32| {
            let kept = (f64::from(under >> shift & 255) * rest).round() as u32;
            ((source >> shift & 255) + kept) << shift
        };
        channel(0) | channel(8) | channel(16)
    };
    let cases: [(Blit, Rule); 4] = [
        (Canvas::tile, |source, _| source & 0xff_ffff),
        (
            Canvas::masked,
            |source, under| if source >> 31 == 1 { source & 0xff_ffff } else { under },
        ),
        (
            |c, at, s| c.stencil(at, s, INK),
            |source, under| if source >> 31 == 1 { INK.0 } else { under },
        ),
        (Canvas::blend, blend),
    ];
    for (blit, rule) in cases.iter().cycle().take(400) {
        let mut between = |low: i32, high: i32| low + random.below((high - low) as usize) as i32;
        let sprite = sheet.whole().part(Rect::new(
            between(0, 30),
            between(0, 9),
            between(1, 60),
            between(1, 30),
        ));
        let at = Point::new(between(-20, 330), between(-20, 250));
        let clip =
            Rect::new(between(-9, 60), between(-9, 60), between(200, 340), between(150, 260));
        let under = between(0, 1 << 24) as u32;
        let mut canvas = Canvas::default();
        canvas.clear(Rgb(under));
        canvas.set_clip(clip);
        blit(&mut canvas, at, sprite);
        let area = Rect::at(at, sprite.size()).intersect(clip);
        for (index, &pixel) in canvas.pixels().iter().enumerate() {
            let Point { x, y } = Point::new((index % WIDTH) as i32, (index / WIDTH) as i32);
            let expected = match area.contains(Point { x, y }) {
                true => rule(sprite.row(y - at.y)[(x - at.x) as usize], under),
                false => under,
            };
            assert_eq!(pixel, expected, "at {x},{y}");
        }
    }
}

const VECTORS: [Vectors; 3] = [Vectors::Portable, Vectors::Avx2, Vectors::Avx512];

#[test]
fn every_kernel_draws_as_its_plain_version_does() {
    let (sheet, mut canvases) = (stones(), VECTORS.map(|_| Canvas::default()));
    for seed in 0..3000 {
        for (canvas, vectors) in canvases.iter_mut().zip(VECTORS) {
            ALLOWED.set(vectors);
            let is_plain = vectors == Vectors::Portable;
            let mut random = Random::new(seed);
            let mut between =
                |low: i32, high: i32| low + random.below((high - low) as usize) as i32;
            let (at, longest) = (Point::new(between(-30, 330), between(-20, 245)), between(2, 150));
            let area = Rect::new(at.x, at.y, between(1, longest), between(1, longest));
            let sprite = sheet.whole().part(Rect { x: between(0, 30), y: between(0, 9), ..area });
            let colour = Rgb(between(0, 1 << 24) as u32);
            canvas.set_clip(Rect::new(between(-60, 60), between(-60, 60), between(200, 440), 300));
            match seed % 9 {
                0 => canvas.tile(at, sprite),
                1 => canvas.masked(at, sprite),
                2 => canvas.stencil(at, sprite, colour),
                3 => canvas.blend(at, sprite),
                4 => canvas.fill_alpha(area, colour, seed as u8),
                5 => canvas.text(at, "Wavy ệ 雷, 1%", 1, colour),
                // The short cuts of these are held against the general loop.
                6 if is_plain => canvas.spans(area).for_each(|(_, span)| span.fill(colour.0)),
                6 => canvas.fill(area, colour),
                kind => {
                    let start = Angle(between(0, 24) * 240);
                    let span = if kind == 7 { Angle::FULL } else { Angle(between(1, 24) * 240) };
                    let draw = if is_plain { Canvas::any_chord } else { Canvas::chord };
                    draw(canvas, area, start, span, colour);
                }
            }
        }
        let [plain, others @ ..] = &canvases;
        assert!(others.iter().all(|canvas| canvas.pixels() == plain.pixels()), "seed {seed}");
    }
}

#[test]
fn copies_and_lattices_equal_their_definitions() {
    let (mut random, mut copies) = (Random::new(5), 0);
    let mut between = |low: i32, high: i32| low + random.below((high - low) as usize) as i32;
    let mut numbered = Canvas::default();
    numbered.rows.0.as_flattened_mut().iter_mut().zip(1..).for_each(|(pixel, n)| *pixel = n);
    for round in 0..600 {
        ALLOWED.set(VECTORS[round % 3]);
        let from = Rect::new(between(-9, 60), between(-9, 60), between(0, 20), between(0, 20));
        let to = Rect { x: between(-9, 60), y: between(-9, 60), ..from };
        let (clip, pitch) = (Rect::new(between(0, 9), between(0, 9), 64, 64), between(1, 9));
        let [mut copied, mut dotted] = [numbered.clone(), numbered.clone()];
        for canvas in [&mut copied, &mut dotted] {
            canvas.set_clip(clip);
        }
        let can_copy = !from.is_empty()
            && [from, to].iter().all(|&area| area.intersect(clip) == area)
            && from.intersect(to).is_empty();
        assert_eq!(copied.repeat(from, to.corner()), can_copy);
        copies += usize::from(can_copy);
        dotted.lattice(from, (pitch as u8).try_into().unwrap(), Rgb(0));
        let pixel = |canvas: &Canvas, at: Point| canvas.rows()[at.y as usize][at.x as usize];
        for at in (0..90 * 90).map(|index| Point::new(index % 90, index / 90)) {
            let is_copy = can_copy && to.contains(at);
            let source = if is_copy { at.moved(from.x - to.x, from.y - to.y) } else { at };
            assert_eq!(pixel(&copied, at), pixel(&numbered, source));
            let is_on_pitch = (at.x - from.x) % pitch == 0 && (at.y - from.y) % pitch == 0;
            let is_dot = is_on_pitch && from.intersect(clip).contains(at);
            assert_eq!(pixel(&dotted, at), if is_dot { 0 } else { pixel(&numbered, at) });
        }
    }
    assert!(copies > 100);
}

#[test]
fn the_changes_reported_cover_every_window_pixel_that_changed() {
    let mut random = Random::new(4);
    for size in [Size::new(100, 90), Size::new(700, 500), Size::new(1000, 760)] {
        let (viewport, mut canvas, mut shown) =
            (Viewport::fit(size), Canvas::default(), Canvas::default());
        let (mut buffer, mut window, mut whole) =
            (viewport.buffer(), viewport.buffer(), viewport.buffer());
        for colour in 1..20 {
            for _ in 0..random.below(4) {
                let [x, y, w, h] = [330, 250, 60, 30].map(|bound| random.below(bound) as i32);
                canvas.ellipse(Rect::new(x - 9, y - 9, w, h), Rgb(colour));
            }
            for area in viewport.upscale_changes(&canvas, &mut shown, &mut buffer) {
                for start in (area.y..area.bottom()).map(|y| (y * size.w + area.x) as usize) {
                    window[start..][..area.w as usize]
                        .copy_from_slice(&buffer[start..][..area.w as usize]);
                }
            }
            viewport.upscale(&canvas, &mut whole);
            assert!(*window == *whole);
            assert_eq!(viewport.upscale_changes(&canvas, &mut shown, &mut buffer), []);
        }
    }
}

#[test]
fn scaling_repeats_the_nearest_pixel() {
    let sheet = stones();
    let (mut small, mut large) = (Canvas::default(), Canvas::default());
    small.blend(Point::default(), sheet.whole());
    large.scaled(Rect::new(0, 0, 68 * 3, 34 * 2), sheet.whole());
    for (x, y) in (0..68 * 3).flat_map(|x| (0..34 * 2).map(move |y| (x, y))) {
        assert_eq!(large.rows()[y][x], small.rows()[y / 2][x / 3]);
    }
}

#[test]
fn complementary_chords_tile_an_ellipse() {
    let mut random = Random::new(3);
    for _ in 0..300 {
        let area = Rect::new(0, 0, 1 + random.below(40) as i32, 1 + random.below(40) as i32);
        let (start, span) = (random.below(8) as i32 * 720, (1 + random.below(7) as i32) * 720);
        let mut parts = [(); 3].map(|()| Canvas::default());
        parts[0].chord(area, Angle(start), Angle(span), Rgb(1));
        parts[1].chord(area, Angle(start + span), Angle(Angle::FULL.0 - span), Rgb(1));
        parts[2].ellipse(area, Rgb(1));
        for at in 0..WIDTH * 41 {
            assert_eq!(parts[0].pixels()[at] + parts[1].pixels()[at], parts[2].pixels()[at]);
        }
    }
}

#[test]
fn every_window_pixel_shows_the_canvas_pixel_that_the_mouse_maps_to() {
    let mut canvas = Canvas::default();
    canvas.rows.0.as_flattened_mut().iter_mut().zip(1..).for_each(|(pixel, n)| *pixel = n);
    let sizes = [
        (0, 0),
        (1, 1),
        (100, 900),
        (320, 240),
        (700, 500),
        (1000, 721),
        (1281, 961),
        (1700, 1250),
    ];
    for ((w, h), vectors) in sizes.into_iter().flat_map(|size| VECTORS.map(|kind| (size, kind))) {
        ALLOWED.set(vectors);
        let viewport = Viewport::fit(Size::new(w, h));
        let mut buffer = viewport.buffer();
        viewport.upscale(&canvas, &mut buffer);
        for (index, &pixel) in (0..).zip(buffer.iter()) {
            let at = viewport.to_canvas(Point::new(index % w, index / w));
            let expected = if SCREEN.contains(at) { at.y * SCREEN.w + at.x + 1 } else { 0 };
            assert_eq!(pixel, expected as u32, "{w}x{h}");
        }
    }
    let centre = Viewport::fit(Size::new(1000, 600)).to_canvas(Point::new(500, 300));
    assert_eq!(centre, Point::new(160, 120));
}

#[derive(Deserialize)]
struct QtChord {
    w: i32,
    h: i32,
    start: i32,
    span: i32,
    rows: Vec<String>,
}

impl QtChord {
    /// The distance from a pixel's centre to the true outline, which is sampled densely.
    fn distance_to_outline(&self, x: usize, y: usize) -> f64 {
        let span = f64::from(self.span.clamp(-5760, 5760));
        let on_arc = |part: f64| {
            let angle = ((f64::from(self.start) + span * part) / 16.0).to_radians();
            let (a, b) = (f64::from(self.w) / 2.0, f64::from(self.h) / 2.0);
            (a + a * angle.cos(), b - b * angle.sin())
        };
        let (from, to) = (on_arc(0.0), on_arc(1.0));
        let on_line =
            |part: f64| (from.0 + (to.0 - from.0) * part, from.1 + (to.1 - from.1) * part);
        let parts = (0..=20_000).map(|step| f64::from(step) / 20_000.0);
        let outline = parts.flat_map(|part| [on_arc(part), on_line(part)]);
        outline.map(|p| (p.0 - x as f64 - 0.5).hypot(p.1 - y as f64 - 0.5)).fold(f64::MAX, f64::min)
    }
}

#[test]
#[ignore = "needs ../shared"]
fn chords_agree_with_qt() {
    let cases: Vec<QtChord> = shared_lines("gfx/chords.jsonl");
    assert_eq!(cases.len(), 120);
    let (mut filled, mut differing) = (0, 0);
    for (line, case) in (1..).zip(&cases) {
        let mut canvas = Canvas::default();
        canvas.chord(Rect::new(0, 0, case.w, case.h), Angle(case.start), Angle(case.span), INK);
        let ours = picture(&canvas, case.w as usize, case.h as usize);
        for (y, (ours, theirs)) in ours.iter().zip(&case.rows).enumerate() {
            filled += theirs.matches('#').count();
            for x in (0..ours.len()).filter(|&x| ours[x..=x] != theirs[x..=x]) {
                differing += 1;
                assert!(case.distance_to_outline(x, y) <= 0.15, "line {line}, pixel {x},{y}");
            }
        }
    }
    assert!(differing * 100 < filled, "{differing} of {filled} pixels differ");
}

#[test]
fn at_a_fractional_scale_every_pixel_is_as_large_and_as_sharp_and_the_mouse_finds_it() {
    for (window, scale) in [(Size::new(1920, 1080), 4.5), (Size::new(700, 900), 2.1875)] {
        let (viewport, mut canvas, mut shown) =
            (Viewport::fill(window), Canvas::default(), Canvas::default());
        let (mut buffer, mut random) = (viewport.buffer(), crate::testing::Random::new(1));
        let corners = [Point::new(0, 0), Point::new(319, 239)];
        for at in (0..30)
            .map(|_| Point::new(random.below(320) as i32, random.below(240) as i32))
            .chain(corners)
        {
            canvas.clear(Rgb(0));
            canvas.dot(at, Rgb(0xff));
            viewport.upscale_changes(&canvas, &mut shown, &mut buffer);
            let area = buffer.iter().sum::<u32>() as f32 / 255.0;
            assert!((area / (scale * scale) - 1.0).abs() < 0.02, "{area} at {at:?}");
            let pure: Vec<_> = (0..).zip(&*buffer).filter(|(_, pixel)| **pixel == 0xff).collect();
            assert!(pure.len() as f32 >= (scale - 1.0).floor().powi(2));
            for (index, _) in pure {
                assert_eq!(viewport.to_canvas(Point::new(index % window.w, index / window.w)), at);
            }
        }
    }
    assert_eq!(Viewport::fill(Size::new(1000, 720)), Viewport::fit(Size::new(1000, 720)));
}

#[test]
fn the_first_window_suits_the_screen() {
    let screens = [[640, 200], [1366, 768], [1920, 1080], [2560, 1440], [3840, 2160], [1080, 1920]];
    assert_eq!(
        screens.map(|[w, h]| Viewport::comfortable_scale(Size::new(w, h))),
        [1, 2, 4, 5, 8, 3]
    );
}
