//! Timing, and the table of results.

use std::hint::black_box;
use std::time::Instant;

/// In seconds.
pub fn time<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64()
}

pub fn best_of<T>(tries: usize, mut work: impl FnMut() -> T) -> f64 {
    (0..tries).map(|_| time(&mut work)).fold(f64::MAX, f64::min)
}

pub struct Samples(Vec<f64>);

impl FromIterator<f64> for Samples {
    fn from_iter<I: IntoIterator<Item = f64>>(values: I) -> Self {
        let mut values = Vec::from_iter(values);
        values.sort_by(f64::total_cmp);
        Self(values)
    }
}

impl Samples {
    pub fn median(&self) -> f64 {
        self.0[self.0.len() / 2]
    }

    /// The value that this share of the samples do not exceed.
    pub fn quantile(&self, share: f64) -> f64 {
        self.0[((self.0.len() as f64 * share).ceil() as usize).max(1) - 1]
    }

    pub fn worst(&self) -> f64 {
        self.0[self.0.len() - 1]
    }
}

/// What a figure is held against.
pub enum Against {
    /// `None` is a peer that is not installed.
    Peer(&'static str, Option<f64>),
    Limit(f64),
    Nothing,
}

#[derive(Default)]
pub struct Table {
    rows: Vec<[String; 5]>,
    pub missed_limits: usize,
}

fn seconds(time: f64) -> String {
    match time {
        ..1e-6 => format!("{:.1} ns", time * 1e9),
        ..1e-3 => format!("{:.1} µs", time * 1e6),
        ..1.0 => format!("{:.2} ms", time * 1e3),
        _ => format!("{time:.2} s"),
    }
}

pub fn mebibytes(bytes: f64) -> String {
    format!("{:.2} MiB", bytes / f64::from(1 << 20))
}

pub fn percent(share: f64) -> String {
    format!("{:.2} %", 100.0 * share)
}

pub fn count(number: f64) -> String {
    format!("{number:.0}")
}

impl Table {
    pub fn time(&mut self, work: &str, ours: f64, against: Against) {
        self.row(work, ours, against, seconds);
    }

    /// For a figure of which less is better.
    pub fn row(&mut self, work: &str, ours: f64, against: Against, show: fn(f64) -> String) {
        let (name, theirs, is_missed) = match against {
            Against::Peer(name, theirs) => (name, theirs, false),
            Against::Nothing => {
                return self.rows.push([work, &show(ours), "", "", ""].map(String::from));
            }
            Against::Limit(limit) => ("limit", Some(limit), ours > limit),
        };
        self.missed_limits += usize::from(is_missed);
        let ratio = match theirs {
            _ if is_missed => "**MISSED**".into(),
            Some(theirs) if ours > 0.0 => format!("{:.2}", theirs / ours),
            _ => String::new(),
        };
        let theirs = theirs.map_or("not installed".into(), show);
        self.rows.push([work.into(), show(ours), name.into(), theirs, ratio]);
    }

    /// Names what keeps some work from being measured at all.
    pub fn lacking(&mut self, work: &str, what: &str) {
        self.rows.push([work, "", what, "not installed", ""].map(String::from));
    }

    pub fn print(&self) {
        println!("| Work | Ours | Peer or limit | Theirs | Theirs / ours |\n|---|---|---|---|---|");
        self.rows.iter().for_each(|cells| println!("| {} |", cells.join(" | ")));
    }
}
