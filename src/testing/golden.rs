//! Golden frames. `RENEW_GOLDEN=1 cargo test screens` writes them afresh.

use std::collections::{BTreeSet, HashSet};
use std::path::PathBuf;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{Rgb, RgbImage};

use crate::gfx::Canvas;
use crate::text::Language;
use crate::ui::{Look, Theme};

/// The four quarters of each picture.
const LOOKS: [(Language, Theme); 4] = [
    (Language::En, Theme::Classic),
    (Language::Zh, Theme::Dark),
    (Language::Vi, Theme::ColourBlind),
    (Language::En, Theme::Green),
];

#[derive(Default)]
pub struct GoldenFrames {
    taken: BTreeSet<PathBuf>,
    changed: Vec<String>,
}

fn folder() -> PathBuf {
    super::project().join("tests/golden")
}

fn is_renewing() -> bool {
    std::env::var_os("RENEW_GOLDEN").is_some()
}

impl GoldenFrames {
    /// Draws one screen in every language and theme.
    pub fn take(&mut self, name: &str, mut draw: impl FnMut(&mut Canvas, Look)) {
        let quarters = LOOKS.map(|(language, theme)| {
            let mut canvas = Canvas::default();
            draw(&mut canvas, Look { language, theme, flashes: true });
            let colours = canvas.pixels().iter().collect::<HashSet<_>>().len();
            // A GIF has 255. It never shows the home screen, whose miniature mixes more.
            let most = if theme == Theme::Green {
                4
            } else if name.starts_with("home") {
                usize::MAX
            } else {
                255
            };
            assert!(colours <= most, "{name} has {colours} colours in {theme:?}");
            canvas
        });
        let picture = RgbImage::from_fn(640, 480, |x, y| {
            let [x, y] = [x as usize, y as usize];
            let [_, r, g, b] =
                quarters[y / 240 * 2 + x / 320].rows()[y % 240][x % 320].to_be_bytes();
            Rgb([r, g, b])
        });
        let path = folder().join(format!("{name}.png"));
        if !image::open(&path).is_ok_and(|golden| golden.into_rgb8() == picture) {
            if is_renewing() {
                let file = std::fs::File::create(&path).unwrap();
                let encoder =
                    PngEncoder::new_with_quality(file, CompressionType::Best, FilterType::NoFilter);
                picture.write_with_encoder(encoder).unwrap();
            } else {
                self.changed.push(name.into());
            }
        }
        assert!(self.taken.insert(path), "two screens are called {name}");
    }

    pub fn close(self) {
        assert!(
            self.changed.is_empty(),
            "these screens differ from tests/golden: {:?}",
            self.changed
        );
        for path in std::fs::read_dir(folder()).unwrap().map(|entry| entry.unwrap().path()) {
            if !self.taken.contains(&path) {
                assert!(is_renewing(), "no screen makes {}", path.display());
                std::fs::remove_file(path).unwrap();
            }
        }
    }
}
