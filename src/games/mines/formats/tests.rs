use serde_json::{Value, json};

use crate::games::mines::rules::{Action, Minesweeper, Spot};
use crate::games::read_any;
use crate::model::{Extent, Facts, MouseButton, MouseChange, Random, Rules, Side};
use crate::play::{AnySession, Content, Document, Output};
use crate::testing::{Script, shared};

const PLAY: [&str; 7] = ["time_ms", "won", "left", "right", "double", "bbbv", "bbbv_solved"];

fn read(bytes: impl AsRef<[u8]>) -> Document {
    read_any(bytes.as_ref(), "").unwrap()
}

fn complaint(bytes: impl AsRef<[u8]>, extension: &str) -> String {
    read_any(bytes.as_ref(), extension).err().expect("it should be refused").to_string()
}

fn written(document: &Document, extension: &str) -> Vec<u8> {
    let (Content::Game(replay) | Content::Board(replay)) = &document.content else {
        panic!("it is a position")
    };
    replay.export(extension).unwrap().unwrap()
}

fn play_of(facts: &Facts) -> [Value; 7] {
    PLAY.map(|name| facts[name].clone())
}

/// What ms_toollib makes of an EVF file.
fn play_by_peer(evf: Vec<u8>) -> [Value; 7] {
    use ms_toollib::videos::NewSomeVideo2;
    let mut video = ms_toollib::EvfVideo::new(evf, "");
    video.parse().unwrap();
    video.data.analyse();
    video.data.set_current_time(1e9);
    let game = &video.data;
    let (time, solved) = (game.get_rtime_ms().unwrap(), game.get_bbbv_solved().unwrap());
    let (left, right, double) = (game.get_left(), game.get_right(), game.get_double());
    [
        json!(time),
        json!(game.is_completed),
        json!(left),
        json!(right),
        json!(double),
        json!(game.static_params.bbbv),
        json!(solved),
    ]
}

fn real_files() -> Vec<(String, Vec<u8>, Facts)> {
    let table = std::fs::read_to_string(shared("mines/replays/expected.tsv")).unwrap();
    let mut rows = table.lines().map(|line| line.split('\t'));
    let names: Vec<_> = rows.next().unwrap().skip(1).collect();
    let files = rows.map(|mut row| {
        let file = row.next().unwrap();
        let figures = names.iter().zip(row).filter_map(|(&name, figure)| {
            let figure: u64 = figure.parse().ok()?;
            Some((name.into(), if name == "won" { json!(figure == 1) } else { json!(figure) }))
        });
        (file.into(), std::fs::read(shared("mines/replays").join(file)).unwrap(), figures.collect())
    });
    let files: Vec<_> = files.collect();
    assert_eq!(files.len(), 24);
    files
}

#[test]
#[ignore = "needs ../shared"]
fn real_files_give_the_reference_figures_and_survive_conversion() {
    for (file, bytes, expected) in real_files() {
        let document = read(&bytes);
        for (name, figure) in &expected {
            assert_eq!(&document.facts[name], figure, "{name} of {file}");
        }
        if file.ends_with("abf") {
            assert_eq!(written(&document, "mbf"), bytes);
            continue;
        }
        let evf = written(&document, "evf");
        assert_eq!(play_of(&read(written(&document, "a320")).facts), play_of(&expected), "{file}");
        assert_eq!(play_of(&read(&evf).facts), play_of(&expected), "{file}");
        assert_eq!(play_by_peer(evf), play_of(&expected), "{file}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn cut_files_name_their_format_and_offset_and_damaged_ones_never_panic() {
    let mut random = Random::new(1);
    for (file, bytes, _) in real_files() {
        let extension = &file[file.len() - 3..];
        for cut in [1, 3, bytes.len() / 3, bytes.len() / 2] {
            let format = extension.to_uppercase().replace("ABF", "MBF");
            let said = complaint(&bytes[..cut], extension);
            assert!(
                said.starts_with(&format!("not a valid {format}"))
                    && said.contains(&format!("offset {cut}:")),
                "{file}: {said}"
            );
        }
        for _ in 0..60 {
            let mut damaged = bytes.clone();
            let reach = random.pick(&[40, 400, usize::MAX]).min(bytes.len());
            damaged[random.below(reach)] = random.next_u64() as u8;
            let _ = read_any(&damaged, extension);
        }
    }
}

/// Mostly on safe cells, by every means of input.
fn random_game(seed: u64) -> Script<Minesweeper> {
    let random = &mut Random::new(seed);
    let switches = [0; 2].map(|_| random.pick(&["on", "off"]));
    let mut game = Script::<Minesweeper>::new(
        &format!("left-chord={} question-marks={}", switches[0], switches[1]),
        seed,
    );
    game.act("flag 0,0; flag 1,0; flag 1,0; +left 3,3; -left 3,3; +left 70,70; -left 70,70");
    for _ in 0..random.below(400) {
        let cell = Extent::new(9, 9).cell_at(random.below(81));
        let spot =
            random.pick(&[Spot::middle_of(cell), Spot::middle_of(cell), Spot { x: -5, y: 900 }]);
        let button = random.pick(
            &[MouseButton::Left, MouseButton::Right, MouseButton::Middle]
                [..2 + usize::from(seed.is_multiple_of(3))],
        );
        let mouse = [MouseChange::Move, MouseChange::Down(button), MouseChange::Up(button)]
            .map(|change| Action::Mouse(change, spot));
        let keys = [Action::Open(cell), Action::Flag(cell), Action::Chord(cell), Action::Release];
        let by_key = random.below(5) == 0 && seed.is_multiple_of(2);
        let action = random.pick(if by_key { &keys[..] } else { &mouse });
        let state = game.game();
        let fatal =
            state.targets(&action).iter().any(|&cell| state.layout().unwrap().is_mine(cell));
        if state.ending().is_none() && (!fatal || random.below(10) == 0) {
            game.session.pass(random.pick(&[0, 3, 40, 300, 70_000]), &mut Output::default());
            game.session.act(Side::First, action, &mut Output::default());
        }
    }
    game
}

#[test]
fn ms_toollib_reads_our_evf_back_with_the_same_time_and_counts() {
    for seed in 0..300 {
        let game = Document::of(random_game(seed).session.replay());
        let evf = written(&game, "evf");
        assert_eq!(play_of(&read(&evf).facts), play_of(&game.facts), "seed {seed}");
        assert_eq!(play_by_peer(evf), play_of(&game.facts), "seed {seed}");
    }
}

#[test]
fn a_text_board_reads_the_same_however_it_was_saved() {
    for text in ["..*\n...", "\u{feff}\r\n..* \r\n\r\n...\t\r\n\r\n"] {
        assert_eq!(written(&read(text), "mbf"), [3, 2, 0, 1, 2, 0]);
    }
    assert_eq!(read([3, 2, 0, 1, 2, 0]).facts["bbbv"], 2);
    let largest = read(format!("*{}", vec![".".repeat(255); 255].join("\n").split_off(1)));
    assert_eq!([&largest.facts["width"], &largest.facts["bbbv"]], [255, 1]);
}

#[test]
fn a_bad_board_or_position_is_refused_with_its_place() {
    for (bytes, extension, said) in [
        (
            &b"..*\n\n.."[..],
            "",
            "not a valid Minesweeper board: line 3: 2 cells, where the first row has 3",
        ),
        (
            b"mines 1\n1?\n9?",
            "txt",
            "not a valid Minesweeper position: line 3: expected 0 to 8, ? or F, not '9'",
        ),
        (
            b"mines\n1?",
            "",
            "not a valid Minesweeper position: line 1: expected \"mines\" and their number",
        ),
        (&[b'.'; 256], "", "not a valid Minesweeper board: line 1: the limit is 255x255 cells"),
        (
            &[3, 2, 0, 2, 1, 1, 1, 1],
            "",
            "not a valid MBF board: offset 6: the mine at 1,1 is listed twice",
        ),
        (
            &[3, 2, 0, 1, 3, 0],
            "MBF",
            "not a valid MBF board: offset 4: a mine lies off the 3x2 board",
        ),
        (
            b"Good morning all",
            "evf",
            "not a valid EVF replay: offset 0: version 71 is not one of 0 to 4",
        ),
        (b"Good morning all", "avf", "not a valid AVF replay: offset 5: there is no level 109"),
    ] {
        assert_eq!(complaint(bytes, extension), said);
    }
}

#[test]
fn a_players_name_reads_right_in_each_code_page() {
    use encoding_rs::{GBK, UTF_8, WINDOWS_1252};
    let avf = std::fs::read(crate::testing::project().join("tests/seeds/avf/won.avf")).unwrap();
    let own = read(&avf).facts["player"].as_str().unwrap().to_owned();
    let at = avf.windows(own.len()).rposition(|bytes| bytes == own.as_bytes()).unwrap();
    for (encoding, names) in [
        (WINDOWS_1252, "Jürgen Müller,José García,Søren Kjærgaard,Jääskeläinen,Conceição"),
        (GBK, "王,王芳,王超强,李宇,Wang Wei (王军)"),
        (UTF_8, "Jürgen Müller,王芳,Nguyễn"),
    ] {
        for name in names.split(',') {
            let file = [&avf[..at], &encoding.encode(name).0, &avf[at + own.len()..]].concat();
            assert_eq!(read(file).facts["player"], name, "{encoding:?}");
        }
    }
}

#[test]
fn the_no_flags_bit_is_cleared_only_by_a_flag_on_a_mine() {
    use crate::play::AnySession;
    for (actions, is_set) in
        [("", true), ("flag 1,0; flag 1,0;", true), ("flag 0,0; flag 0,0;", false)]
    {
        let mut game = crate::testing::Script::<super::Minesweeper>::new("size=3x3 mines=1", 1);
        game.act(&format!("lay 3x3 800; open 1,1; {actions} open 2,2"));
        let file = game.session.replay().export("evf").unwrap().unwrap();
        assert_eq!(file[1] & 0x90, 0x80 + 0x10 * u8::from(is_set), "{actions}");
    }
}

#[test]
fn a_text_replay_is_played_with_its_own_cell_size_times_and_chords() {
    let text = b"RawVF_Version: Rev6\r\nPlayer: J\xfcrgen\r\nWidth: 3\r\nMines: 1\r\nSquareSize: 20\r\nBoard:\r\n*00\r\n000\r\n000\r\n\
        Events:\r\n-0.10 lc 2 2 (30 30)\r\n0.00 lr 2 2 (30 30)\r\nnumber1 2 2\r\n0.5 rc (5 5)\r\n0.6 rr 1 1\r\n1.2 sc 2 2 (30 30)\r\n1.25 lr 2 2 (30 30)\r\n1.25 won";
    let facts = crate::games::read_any(text, "txt").unwrap().facts;
    assert_eq!(
        serde_json::json!([facts["player"], facts["won"], facts["time_ms"]]),
        serde_json::json!(["Jürgen", true, 1250])
    );
}
