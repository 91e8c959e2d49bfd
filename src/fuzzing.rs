//! Gives any bytes to one reader, and then uses whatever it accepts. `.fuzz/` calls this.

use std::path::Path;
use std::sync::Arc;

use crate::app::store::bundle::Bundle;
use crate::app::store::memory::Memory;
use crate::app::store::{Folders, Store, StoreEvent, StoreRequest};
use crate::app::worker_for;
use crate::games::{GameId, read_any, read_replay};
use crate::gfx::Canvas;
use crate::model::scripted::{ScriptedLink, SteppingClock};
use crate::model::{
    Assignment, Budget, Effort, EngineFault, Extent, Launcher, Study, resealed, sealed_code,
};
use crate::play::{
    AnyReplay, AnySession, AppContext, Content, DefaultKeys, Document, InlineRunner, StudyContext,
};
use crate::text::decode;
use crate::ui::{Look, Painter};

/// `reader` is the name of a folder in `tests/seeds`. Returns whether the bytes were accepted.
pub fn feed(reader: &str, bytes: &[u8]) -> bool {
    match reader {
        "a320" => {
            let replay = read_replay(resealed(&decode(bytes)).as_bytes(), &Budget::STEADY);
            replay.map(|replay| try_out(&Document::of(replay), bytes)).is_ok()
        }
        "code" => read_any(sealed_code(bytes).as_bytes(), "")
            .map(|document| try_out(&document, bytes))
            .is_ok(),
        "pasted" => read_any(bytes, "").map(|document| try_out(&document, bytes)).is_ok(),
        "data" => {
            let file =
                [b"arcade320 data 1\n", &miniz_oxide::deflate::compress_to_vec_zlib(bytes, 0)[..]]
                    .concat();
            let mut store =
                Store::open(Box::new(Memory::default()), Folders::under(Path::new(""))).0;
            Bundle::unpack(&file).is_ok_and(|it| {
                matches!(store.perform(StoreRequest::Merge(it.into()))[0], StoreEvent::Merged(_))
            })
        }
        "a320study" => read_any(bytes, reader).map(|document| try_out(&document, bytes)).is_ok(),
        "maze" => try_maze(&decode(bytes)),
        "gomocup" => converse("gomoku", &decode(bytes)),
        "tbp" => converse("tetris", &decode(bytes)),
        _ => {
            let formats = GameId::all().flat_map(|game| game.any().formats());
            let extension = if reader == "mines-text" { None } else { Some(&reader) };
            let formats: Vec<_> =
                formats.filter(|format| format.extensions().first() == extension).collect();
            assert!(!formats.is_empty(), "there is no reader {reader}");
            let mut documents = formats.into_iter().filter_map(|format| {
                format.recognises(bytes);
                format.read(bytes).ok()
            });
            documents.next().map(|document| try_out(&document, bytes)).is_some()
        }
    }
}

fn try_out(document: &Document, bytes: &[u8]) {
    // All this is far slower than any reader, so it gets only some of the inputs.
    let lot = crc32fast::hash(bytes);
    if cfg!(fuzzing) && !lot.is_multiple_of(16) {
        return;
    } else if lot.is_multiple_of(7) {
        let _ = document.hint(
            Default::default(),
            &Budget { effort: Effort::Timed(2), clock: &SteppingClock::by(1) },
        );
    }
    document.whole.iter().for_each(|whole| try_study(whole.study.clone()));
    if let Content::Game(replay) | Content::Board(replay) = &document.content {
        check_written(&**replay);
        let mut playback = replay.playback(&Budget::STEADY);
        playback.seek(playback.length());
        playback.draw(
            &mut Painter::new(&mut Canvas::default(), Look::default()),
            AppContext::NONE,
            None,
            &[],
        );
    }
}

/// Goes through some of its nodes in an editor.
fn try_study(mut study: Study) {
    let kit = GameId::known(&study.game).any().study_kit();
    let file = study.encode(Default::default(), (kit.setup)(&study));
    assert_eq!(
        crate::games::read_study(file.as_bytes()).expect("its own file is read").walk().count(),
        study.walk().count()
    );
    let mut editor = (kit.editor)();
    for id in study.walk().step_by(3).take(4).collect::<Vec<_>>() {
        study.at = id;
        editor.follow(&study);
        editor.name_of(&study.present().step);
        let context = StudyContext {
            keys: &DefaultKeys,
            cursor: None,
            tools: editor.tools(),
            tool: editor.tools()[0],
            shows_coach: true,
            comment: &study.present().comment,
            notice: None,
        };
        editor.draw(&context, &mut Painter::new(&mut Canvas::default(), Look::default()));
    }
    (kit.as_text)(&study);
}

/// Whatever the program writes, it must read.
fn check_written(replay: &dyn AnyReplay) {
    for extension in GameId::of(replay).any().exports() {
        if let Some(Ok(file)) = replay.export(extension)
            && let Err(error) = read_any(&file, extension)
        {
            panic!("its own .{extension} is refused: {error}");
        }
    }
}

/// Returns why the outside engine forfeited, if it did.
fn play_a_little(session: &mut dyn AnySession, engine: Option<Launcher>) -> Option<EngineFault> {
    let mut runner = InlineRunner::new(move |topic| worker_for(topic, engine.clone()));
    runner.clock = || Box::new(SteppingClock::by(20));
    session.set_coached(Some(Effort::Light), &mut runner.out);
    runner.play_to(session, 2000, 100);
    check_written(&*session.replay());
    runner.out.fault
}

fn try_maze(text: &str) -> bool {
    let any = GameId::known("snake").any();
    let read = any.flags().iter().find_map(|flag| flag.from_file).expect("it reads mazes");
    let Ok(value) = &read(text) else { return false };
    let setup = any.default_setup().with(&[Assignment { name: "maze", value }]);
    setup.map(|setup| play_a_little(&mut *setup.start(0, None), None)).is_ok()
}

/// Returns whether the engine moved. After `<` the text is what a rival says to us, in swap2 after
/// `<<`. Any other is said to our engine.
fn converse(game: &str, text: &str) -> bool {
    let any = GameId::known(game).any();
    if let Some(said) = text.strip_prefix('<').map(String::from) {
        let swap2 = Assignment { name: "opening", value: "swap2" };
        let setup = any.default_setup().with(&[any.rival_needs().expect("it has rivals")]);
        let setup = setup.expect("a rival's needs are valid");
        let other = setup.with(&[swap2]).ok().filter(|_| said.starts_with('<'));
        // The stones that we lay before the rival moves.
        let ours = if other.is_some() { 3 } else { 1 };
        let mut session = other.unwrap_or(setup).start(0, None);
        let rival: Launcher = Arc::new(move || Ok(Box::new(ScriptedLink::of(said.lines()))));
        session.use_engine();
        let fault = play_a_little(&mut *session, Some(rival));
        let text = session.replay().encode(None);
        // A fault loses the game, and nothing else is a forfeit.
        let is_forfeited = text.contains(" forfeit #") && text.contains("result won");
        assert_eq!(fault.is_some(), is_forfeited, "{fault:?}");
        let lines = text.lines().skip_while(|line| !line.starts_with("length")).skip(1);
        let actions = lines.filter(|line| !line.contains("forfeit")).count();
        return if game == "tetris" { text.contains(" rival ") } else { actions > 1 + ours };
    }
    // An engine that is granted hours may take them.
    let is_brief = |line: &&str| line.len() < 23 || !line.to_lowercase().contains("timeout_turn");
    let mut link =
        ScriptedLink::of(["INFO max_memory 1"].into_iter().chain(text.lines().filter(is_brief)));
    let ended = any.server().expect("it has an engine")(&mut link, &SteppingClock::by(2000));
    assert!(matches!(ended, Ok(()) | Err(EngineFault::Gone)), "{ended:?}");
    let is_move =
        |line: &String| is_move(game, line).unwrap_or_else(|| panic!("{line:?} is no reply"));
    link.heard.iter().filter(|line| is_move(line)).count() > 0
}

/// `None` if the game's protocol does not allow an engine to say `line`.
fn is_move(game: &str, line: &str) -> Option<bool> {
    if game == "tetris" {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        return match message["type"].as_str()? {
            "suggestion" => Some(!message["moves"].as_array()?.is_empty()),
            kind => ["info", "ready"].contains(&kind).then_some(false),
        };
    }
    let is_point = |word: &str| word.parse().is_ok_and(|cell| Extent::new(20, 20).contains(cell));
    let is_other = ["OK", "SWAP"].contains(&line)
        || ["ERROR ", "UNKNOWN ", "FORBID ", "name="].iter().any(|start| line.starts_with(start));
    (is_other || line.split(' ').all(is_point)).then_some(!is_other)
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::feed;
    use crate::testing::{Random, paths_in, project, shared};

    /// Numbers at the edges of the usual types.
    const EDGES: [&str; 8] = ["0", "-1", "127", "255", "256", "65535", "4294967295", "9999999999"];

    fn damage(bytes: &mut Vec<u8>, random: &mut Random) {
        let reach = random.pick(&[60, usize::MAX]).min(bytes.len());
        let start = random.below(reach + 1);
        let span = start..bytes.len().min(start + random.pick(&[0, 1, 1, 1, 2, 30]));
        let from = random.below(bytes.len() + 1);
        let new = match random.below(4) {
            0 => Vec::new(),
            1 => random.pick(&EDGES).into(),
            2 => bytes[from..].iter().take(span.len()).copied().collect(),
            _ => span.clone().map(|_| random.next_u64() as u8).collect(),
        };
        bytes.splice(span, new);
    }

    /// Returns how many of the damaged copies were accepted.
    fn feed_damaged(reader: &str, path: &Path, copies: u64) -> usize {
        let bytes = std::fs::read(path).unwrap();
        assert!(feed(reader, &bytes), "{} is refused", path.display());
        let is_accepted = |&seed: &u64| {
            let (mut bytes, mut random) = (bytes.clone(), Random::new(seed));
            (0..=random.below(3)).for_each(|_| damage(&mut bytes, &mut random));
            std::panic::catch_unwind(|| feed(reader, &bytes))
                .unwrap_or_else(|_| panic!("{} with seed {seed}", path.display()))
        };
        (0..copies).filter(is_accepted).count()
    }

    #[test]
    fn no_reader_panics_on_a_seed_or_a_damaged_copy_of_it() {
        for folder in paths_in(&project().join("tests/seeds")) {
            let reader = folder.file_name().unwrap().to_str().unwrap();
            let accepted = paths_in(&folder).map(|path| feed_damaged(reader, &path, 100));
            assert!(accepted.sum::<usize>() > 0, "no copy got past the reader of {reader}");
        }
    }

    #[test]
    #[ignore = "needs ../shared"]
    fn no_reader_panics_on_a_damaged_copy_of_a_real_file() {
        let folders = ["mines/replays", "gomoku/records"].map(shared);
        let accepted = folders.iter().flat_map(|folder| paths_in(folder)).filter_map(|path| {
            let reader = path.extension()?.to_str()?;
            let is_sample = ["avf", "evf", "rmv", "mvf", "psq", "sgf"].contains(&reader);
            is_sample.then(|| feed_damaged(reader, &path, 20))
        });
        assert!(accepted.sum::<usize>() > 50);
    }
}
