//! The work that `benches/` times. None of this is part of the public interface.

use std::path::Path;
use std::sync::Arc;

use crate::app::input::Input;
use crate::app::store::{Folders, Storage, Store, StoreRequest, Stored};
use crate::app::{App, Effect, HostEvent, Launch, worker_for};
pub use crate::cpu::{Vectors, limit_vectors};
pub use crate::desktop::all_cores;
pub use crate::desktop::clock::Stopwatch;
use crate::desktop::disk::Disk;
pub use crate::games::workloads::*;
use crate::games::{GameId, read_replay};
pub use crate::gfx::{Canvas, Point, Rect, Rgb, Sheet, Size, Viewport};
use crate::model::{Budget, Effort, HintStage, MAX_BYTES, Millis, Random, restored, stripped};
use crate::play::{
    AnyReplay, AnySession, AppContext, Briefing, Gesture, InlineRunner, Key, Phase, Trigger,
};
use crate::text::Language;
use crate::ui::{Look, Painter};

const HOUR: Millis = 3_600_000;

fn runner() -> InlineRunner {
    InlineRunner::new(|topic| worker_for(topic, None))
}

/// A game that the coach plays.
pub struct Coached {
    session: Box<dyn AnySession>,
    runner: InlineRunner,
}

impl Coached {
    /// `switch` names a control of the view to press first, such as an overlay's.
    pub fn new(game: &str, setup: &str, seed: u64, switch: Option<&str>) -> Self {
        let any = GameId::known(game).any();
        let mut session = any.parse_setup(setup).expect("the setup is valid").start(seed, None);
        let mut runner = runner();
        for &control in any.controls().iter().filter(|control| Some(control.name) == switch) {
            session.handle(Gesture::Press(control), &mut runner.out);
        }
        session.set_coached(Some(Effort::Light), &mut runner.out);
        Self { session, runner }
    }

    /// Returns whether the game is still on.
    pub fn play(&mut self, time: Millis) -> bool {
        let end = self.session.now() + time;
        self.runner.play_to(&mut *self.session, end, 50);
        self.session.phase() == Phase::Running
    }

    /// Plays on, and leaves out that the coach did.
    pub(crate) fn unassisted(&mut self, time: Millis) -> Arc<dyn AnyReplay> {
        self.play(time);
        let bare =
            stripped(&self.session.replay().encode(None)).replace("aids autoplay", "aids none");
        read_replay(restored(&bare).unwrap_or_default().as_bytes(), &Budget::STEADY)
            .expect("it has just been written")
    }

    /// Asks for the first step of a hint, and waits for it.
    pub fn hint(&mut self) {
        let out = &mut self.runner.out;
        self.session.set_coached(None, out);
        self.session.hint(HintStage::Nudge, out);
        self.runner.pass(&mut *self.session, 0);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.session.draw(&mut Painter::new(canvas, Look::default()), AppContext::NONE);
    }
}

/// Has the coach play `game` for an hour. Returns the work of one seek to a random moment of it.
pub fn seeking(game: &str, setup: &str) -> impl FnMut() + use<> {
    let mut coached = Coached::new(game, setup, 1, None);
    assert!(coached.play(HOUR), "the game should last an hour");
    let (mut playback, mut random) =
        (coached.session.replay().playback(&Budget::STEADY), Random::new(1));
    move || playback.seek(random.below(HOUR as usize) as Millis)
}

/// Stores `count` finished games of each setup under `folder`, as if a person had played them.
pub fn fill_store(folder: &Path, setups: &[[&str; 2]], count: u64) {
    let (mut store, ..) = Store::open(Box::new(Disk), Folders::under(folder));
    for (seed, [game, setup]) in
        (0..count).flat_map(|seed| setups.iter().map(move |setup| (seed, setup)))
    {
        store
            .perform(StoreRequest::Archive(Coached::new(game, setup, seed, None).unassisted(HOUR)));
    }
}

/// Makes the history under `folder` this long, by repeating its lines.
pub fn lengthen_history(folder: &Path, games: usize) {
    let path = Folders::under(folder).history();
    let bytes = Disk.read(&path, MAX_BYTES).ok().flatten().expect("there is a history");
    let lines: Vec<_> = bytes.split_inclusive(|&byte| byte == b'\n').collect();
    Disk.write(
        &path,
        &Vec::from_iter((0..games).map(|game| lines[game * lines.len() / games])).concat(),
    )
    .expect("the folder can be written");
}

/// Returns the work from the key for a game's Progress page to its chart, the reading of the file included.
pub fn opening_charts(folder: &Path, game: &str) -> impl FnMut() + use<> {
    let (mut store, stored, _) = Store::open(Box::new(Disk), Folders::under(folder));
    let launch = Launch::Game {
        game: GameId::known(game),
        options: Vec::new(),
        has_engine: false,
        first_to: None,
        seed: None,
    };
    let (mut app, mut canvas) =
        (App::new(stored, launch, Language::En, 1).expect("it names no setup"), Canvas::default());
    move || {
        for key in ["P", "Esc"].map(|name| Trigger::Key(Key::named(name))) {
            [Input::Down(key), Input::Up(key)].into_iter().for_each(|input| app.input(input));
            for effect in app.take_effects() {
                if let Effect::Store(request) = effect {
                    store
                        .perform(request)
                        .into_iter()
                        .for_each(|event| app.hear(HostEvent::Store(event)));
                }
            }
            app.draw(&mut canvas);
        }
    }
}

type Work<'a> = &'a mut dyn FnMut();

/// The app with no window. Each call plays every game in turn for an hour, by random keys, and
/// hands the drawing of each whole frame to its argument.
pub fn hours_of_play() -> impl FnMut(&mut dyn FnMut(Work)) {
    const KEYS: &str = "Left Right Up Down Space Space Enter Z C F";
    let keys: Vec<_> = KEYS.split(' ').map(Key::named).collect();
    let app = App::new(Stored::default(), Launch::Home { seed: None }, Language::En, 1);
    let (mut app, mut runner) = (app.expect("it names no setup"), runner());
    let (mut now, mut random, mut canvas) = (0, Random::new(1), Canvas::default());
    move |frame| {
        for beat in 0..HOUR / 250 {
            let switch = Key::named(["F1", "F2", "F3", "F4"][(beat / 240 % 4) as usize]);
            let key = if beat % 240 == 0 { switch } else { random.pick(&keys) };
            now += 250;
            app.advance(now);
            [Input::Down(Trigger::Key(key)), Input::Up(Trigger::Key(key))]
                .into_iter()
                .for_each(|input| app.input(input));
            for effect in app.take_effects() {
                if let Effect::Work(order) = effect
                    && let Some(answer) = runner.carry_out(order)
                {
                    app.hear(HostEvent::Answer(answer, None));
                }
            }
            frame(&mut || app.draw(&mut canvas));
        }
    }
}

/// Reads a file as `open` does. Returns how many games it lists.
pub fn open_file(bytes: &[u8]) -> usize {
    crate::games::read_any(bytes, "").expect("it is valid").whole.map_or(0, |it| it.entries.len())
}

/// Makes a file of `assets/puzzles/`. `report` hears of the themes still wanted, and the puzzles so far.
pub fn generate_puzzles(game: &str, report: impl FnMut(&[&str], usize)) -> Option<String> {
    Some(PUZZLE_GENERATORS.iter().find(|it| it.0 == game)?.1.run(all_cores, report))
}

/// Hands `open` the work of showing each of a game's lesson stages and puzzles, the reading of the
/// files included, and `hint` that of its first hint.
pub fn each_exercise(game: &str, open: &mut dyn FnMut(Work), hint: &mut dyn FnMut(Work)) {
    let (any, mut canvas, mut runner) = (GameId::known(game).any(), Canvas::default(), runner());
    let (teacher, setup) = (any.teacher(), any.default_setup());
    let tasks = || {
        let stages =
            teacher.lessons().iter().flat_map(|file| file.read().stages).map(|stage| stage.task);
        stages.chain(teacher.puzzles().into_iter().map(|puzzle| puzzle.task)).collect::<Vec<_>>()
    };
    for index in 0..tasks().len() {
        let mut attempt = None;
        open(&mut || {
            let opened =
                attempt.insert(teacher.attempt(&tasks()[index], &*setup).expect("it is valid"));
            opened.draw(
                &mut Painter::new(&mut canvas, Look::default()),
                AppContext::NONE,
                Briefing::NONE,
            );
        });
        let mut attempt = attempt.expect("it has been opened");
        hint(&mut || {
            attempt.hint(HintStage::Nudge, &mut runner.out);
            runner.answer();
        });
    }
}
