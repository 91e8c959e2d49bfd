//! The blitter beside pixman, SDL2 and `memset`, timed by criterion.

mod peers;

use std::collections::HashMap;
use std::hint::black_box;
use std::time::Duration;

use arcade320::workloads::{Canvas, Point, Rect, Rgb, Sheet, Vectors, Viewport, limit_vectors};
use criterion::Criterion;
use peers::{Library, Pixman, Sdl};

use crate::table::Against::Peer;
use crate::table::Table;

const ROUNDS: usize = 7;
const GROUND: u32 = 0x33_6699;
const INK: u32 = 0xe0_a020;
/// SDL2 divides by 256 and truncates, which leaves a channel up to 2.8 below the exact blend.
const ROUNDING: u8 = 3;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Tile,
    Masked,
    Alpha,
    Disc,
}

/// A square to draw, with its pixels as straight `0xAARRGGBB`.
struct Work {
    kind: Kind,
    side: i32,
    pixels: Vec<u32>,
}

impl Work {
    fn new(kind: Kind, side: i32) -> Self {
        let pixel = |index: i32| {
            let [dx, dy] = [index % side, index / side].map(|at| 2 * at + 1 - side);
            let (inside, colour) =
                (dx * dx + dy * dy <= side * side, index as u32 * 0x1_0305 % (1 << 24));
            match kind {
                Kind::Tile => 255 << 24 | colour,
                Kind::Alpha => (index as u32 % 256) << 24 | colour,
                _ if !inside => 0,
                Kind::Masked => 255 << 24 | colour | 1,
                Kind::Disc => 255 << 24 | INK,
            }
        };
        Self { kind, side, pixels: (0..side * side).map(pixel).collect() }
    }

    fn sheet(&self) -> Sheet {
        let picture = image::RgbaImage::from_fn(self.side as u32, self.side as u32, |x, y| {
            image::Rgba(
                self.pixels[(y * self.side as u32 + x) as usize].rotate_left(8).to_be_bytes(),
            )
        });
        let mut png = std::io::Cursor::new(Vec::new());
        picture.write_to(&mut png, image::ImageFormat::Png).expect("memory can be written");
        Sheet::embedded(png.into_inner().leak())
    }

    /// Unaligned and unclipped.
    fn place(&self, turn: u8) -> Point {
        Point::new(
            i32::from(turn) * 37 % (320 - self.side),
            i32::from(turn) * 53 % (240 - self.side),
        )
    }
}

struct Timer {
    criterion: Criterion,
    folder: tempfile::TempDir,
    round: usize,
    /// By the name of the work.
    fastest: HashMap<String, f64>,
}

impl Timer {
    fn new() -> Self {
        let folder = tempfile::tempdir().expect("there is a temporary folder");
        let criterion = Criterion::default()
            .output_directory(folder.path())
            .warm_up_time(Duration::from_millis(30))
            .measurement_time(Duration::from_millis(100))
            .sample_size(20)
            .nresamples(2000);
        Self { criterion, folder, round: 0, fastest: HashMap::new() }
    }

    /// One call, in seconds: the lowest median of the rounds so far. `work` is given a number that goes round.
    fn time(&mut self, name: &str, mut work: impl FnMut(u8)) -> f64 {
        let (mut turn, id) = (0_u8, format!("{name} {}", self.round));
        self.criterion.bench_function(&id, |bencher| {
            bencher.iter(|| {
                turn = turn.wrapping_add(1);
                work(black_box(turn));
            });
        });
        let estimates = std::fs::read(self.folder.path().join(id).join("new/estimates.json"));
        let estimates: serde_json::Value =
            serde_json::from_slice(&estimates.expect("criterion keeps them"))
                .expect("they are JSON");
        let median = estimates["median"]["point_estimate"].as_f64().expect("there is a median");
        let fastest = self.fastest.entry(name.into()).or_insert(f64::MAX);
        *fastest = fastest.min(median * 1e-9);
        *fastest
    }
}

fn is_same_picture(ours: &[u32], theirs: &[u32], tolerance: u8) -> bool {
    let checksum = |pixels: &[u32]| {
        crc32fast::hash(
            &pixels.iter().flat_map(|pixel| (pixel << 8).to_le_bytes()).collect::<Vec<_>>(),
        )
    };
    let is_near = |(ours, theirs): (&u32, &u32)| {
        (0..3).all(|channel| {
            ours.to_le_bytes()[channel].abs_diff(theirs.to_le_bytes()[channel]) <= tolerance
        })
    };
    checksum(ours) == checksum(theirs) || ours.iter().zip(theirs).all(is_near)
}

/// In several rounds, so that a busy moment of the machine does not fall on one side alone.
pub fn run(table: &mut Table) {
    let mut timer = Timer::new();
    (1..ROUNDS).for_each(|_| measure(&mut timer, &mut Table::default()));
    measure(&mut timer, table);
}

fn measure(timer: &mut Timer, table: &mut Table) {
    timer.round += 1;
    let mut canvas = Canvas::default();
    let peers: [(_, Option<Box<dyn Library>>); 2] =
        [("pixman", Pixman::load()), ("SDL2", Sdl::load())];
    for (name, kind, side) in [
        ("Tile of 20", Kind::Tile, 20),
        ("Masked sprite of 16", Kind::Masked, 16),
        ("Alpha sprite of 16", Kind::Alpha, 16),
        ("Disc of 10", Kind::Disc, 10),
        ("Disc of 100", Kind::Disc, 100),
    ] {
        let work = Work::new(kind, side);
        let (sheet, places) =
            (work.sheet(), std::array::from_fn::<_, 256, _>(|turn| work.place(turn as u8)));
        let sprite = black_box(sheet.whole());
        let draw = |canvas: &mut Canvas, at: Point| match kind {
            Kind::Tile => canvas.tile(at, sprite),
            Kind::Masked => canvas.masked(at, sprite),
            Kind::Alpha => canvas.blend(at, sprite),
            Kind::Disc => canvas.ellipse(Rect::new(at.x, at.y, work.side, work.side), Rgb(INK)),
        };
        let paths = [Vectors::Portable, Vectors::Avx2, Vectors::Avx512].into_iter();
        let ours: Vec<_> = paths
            .filter(|&vectors| limit_vectors(vectors) == vectors)
            .map(|vectors| {
                let name = format!("{name} with {vectors:?}");
                (timer.time(&name, |turn| draw(&mut canvas, places[usize::from(turn)])), name)
            })
            .collect();
        canvas.clear(Rgb(GROUND));
        draw(&mut canvas, places[7]);
        for (peer, library) in &peers {
            let theirs = library.as_ref().map(|library| {
                let mut target = library.prepare(&work);
                (target.draw)(places[7]);
                let tolerance = if kind == Kind::Alpha && *peer == "SDL2" { ROUNDING } else { 0 };
                let is_same =
                    is_same_picture(canvas.rows().as_flattened(), target.pixels(), tolerance);
                assert!(is_same, "{peer} does other work for {name}");
                timer.time(&format!("{name} by {peer}"), |turn| {
                    (target.draw)(places[usize::from(turn)])
                })
            });
            ours.iter().for_each(|(ours, name)| table.time(name, *ours, Peer(peer, theirs)));
        }
    }

    let (viewport, mut bytes) = (Viewport::exact(4), vec![0_u8; 1280 * 960 * 4]);
    let ours =
        timer.time("Clear", |turn| black_box(&mut canvas).clear(Rgb(GROUND + u32::from(turn))));
    let theirs =
        timer.time("Clear by memset", |turn| black_box(&mut bytes[..320 * 240 * 4]).fill(turn));
    table.time("Clear", ours, Peer("memset", Some(theirs)));
    let mut window = viewport.buffer();
    let ours = timer.time("Upscale", |_| viewport.upscale(&canvas, black_box(&mut window)));
    let theirs = timer.time("Upscale by memset", |turn| black_box(&mut bytes[..]).fill(turn));
    table.time("Upscale by 4", ours, Peer("memset", Some(theirs)));
}
