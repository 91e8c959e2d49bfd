//! `autoplay`.

use std::num::NonZero;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use super::Failure;
use super::games::{GameChoice, read_text};
use super::output::{Printer, progress_bar, warn};
use crate::app::store::Storage;
use crate::desktop::all_cores;
use crate::desktop::clock::Stopwatch;
use crate::desktop::disk::Disk;
use crate::model::{Effort, EngineFault, Millis};
use crate::play::{AnySession, Match};

/// Let the coach play, with no window
#[derive(clap::Args)]
#[command(
    subcommand_value_name = "GAME",
    subcommand_help_heading = "Games",
    disable_help_subcommand = true
)]
#[command(
    after_help = "The flags follow the game: see arcade320 autoplay GAME --help.\n\nExample:\n  arcade320 autoplay mines --level expert --games 1000"
)]
pub struct Autoplay {
    #[command(subcommand)]
    choice: GameChoice<MatchFlags>,
}

#[derive(clap::Args)]
struct MatchFlags {
    /// How many games to play, or with --first-to the most [default: 1, or 1000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=10_000_000))]
    games: Option<u64>,
    /// The first game's seed. Each next game takes the next
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<u8>>,
    /// Think for this long a move, on both sides [default: a fixed amount of work, so results repeat]
    #[arg(long, value_name = "MS")]
    time: Option<Millis>,
    /// Write each game's replay into DIR
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Begin from the openings in FILE, one a line as x,y pairs [default: random even ones]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    #[command(flatten)]
    printer: Printer,
}

impl Autoplay {
    pub fn run(self) -> Result<(), Failure> {
        let choice = self.choice.read_files()?;
        let (setup, flags) = (choice.setup()?, choice.flags);
        let openings = flags.openings.as_deref().map(read_text).transpose()?;
        let threads = rayon::ThreadPoolBuilder::new()
            .num_threads(flags.jobs.map_or(0, |jobs| jobs.get().into()));
        let threads =
            threads.build().map_err(|error| Failure::of("cannot start the threads", error))?;
        let games = flags.games.unwrap_or(if choice.first_to.is_some() { 1000 } else { 1 });
        let (bar, failure, watch) = (progress_bar(games), OnceLock::new(), Stopwatch::start());
        let has_rival = choice.rival.is_some();
        let forfeits = AtomicU64::new(0);
        let each = |seed: u64, session: &dyn AnySession, fault: Option<EngineFault>| {
            bar.inc(1);
            match fault {
                Some(fault @ EngineFault::Absent(_)) => {
                    drop(failure.set(Failure::of("--rival", fault)))
                }
                Some(fault) => {
                    forfeits.fetch_add(1, Ordering::Relaxed);
                    bar.suspend(|| {
                        warn(format_args!("the rival forfeits with seed {seed}: {fault}"))
                    });
                }
                None => {}
            }
            if let Some(folder) = &flags.save {
                let path = folder.join(format!("{}-{seed}.a320", setup.game()));
                if let Err(error) = Disk.write(&path, session.replay().encode(None).as_bytes()) {
                    failure.get_or_init(|| Failure::io(path.display())(error));
                }
            }
            failure.get().is_none()
        };
        let games = Match {
            seed: flags.seed,
            games: games as usize,
            first_to: choice.first_to,
            effort: flags.time.map_or(Effort::Steady, Effort::Timed),
            rival: choice.rival,
            openings: openings.as_deref(),
            threads: all_cores,
            clock: || Box::new(Stopwatch::start()),
            each: &each,
        };
        let facts = threads.install(|| choice.game.any().play_match(&*setup, &games));
        drop(games);
        bar.finish_and_clear();
        failure.into_inner().map_or(Ok(()), Err)?;
        let path = flags.openings.unwrap_or_default();
        let mut facts =
            facts.map_err(|cause| Failure::of(path.display(), cause))?.unwrap_or_default();
        facts.extend(
            has_rival.then(|| ("forfeits".into(), forfeits.load(Ordering::Relaxed).into())),
        );
        facts.insert("seconds".into(), watch.time().as_secs_f64().into());
        flags.printer.print(facts)
    }
}
