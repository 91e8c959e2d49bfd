//! The study boards, from the window to the store.

use super::test_app::TestApp;
use crate::app::Launch;
use crate::app::input::{Data, Input};
use crate::app::screens::{ExerciseScreen, GameScreen, GamesScreen, StudyScreen, ViewerScreen};
use crate::app::store::memory::Memory;
use crate::games::{GameId, read_any, read_study};
use crate::gfx::{Point, Rect};
use crate::model::{MouseButton, MouseChange};
use crate::play::Mouse;
use crate::testing::{GoldenFrames, coached, glance, project};
use crate::text::Text;
use crate::ui::Style;

const TREE: &str = "(;RU[renju]PB[Ann]PW[Bo];B[hh];W[hg];B[ig]C[The flower moon.](;W[gi]LB[aa:A]TR[hh]SQ[ab]CR[ac]MA[ad];B[ih];W[ii];B[gh]C[An open three])(;W[if]))";
const OPENER: &str = "v115@9gE8DeG8CeH8BeG8CeA8JeAgH";
const POSITION: &str = "mines 6\n??????\n??????\n12211?\n00001?";

impl TestApp {
    fn studying(memory: &Memory, key: &str) -> Self {
        let mut test = Self::on(memory, Launch::Home { seed: None });
        test.most_rounds = 4;
        test.keys(key);
        test
    }

    fn types(&mut self, text: &str) -> &mut Self {
        text.chars().for_each(|sign| _ = self.input(Input::Data(Data::Typed(sign.into()))));
        self
    }

    fn drag(&mut self, [from, to]: [[i32; 2]; 2]) -> &mut Self {
        for ([x, y], change) in [
            (from, MouseChange::Down(MouseButton::Left)),
            (to, MouseChange::Move),
            (to, MouseChange::Up(MouseButton::Left)),
        ] {
            self.input(Input::Mouse(Mouse { at: Point::new(x, y), change }));
        }
        self
    }

    fn hover(&mut self, x: i32, y: i32) -> &mut Self {
        self.input(Input::Mouse(Mouse { at: Point::new(x, y), change: MouseChange::Move }))
    }

    fn text(&mut self) -> String {
        self.with_held("Ctrl", "C").copied()
    }

    /// The command so many rows from the end of the list.
    fn command(&mut self, from_end: usize) -> &mut Self {
        self.keys("T").keys(&vec!["Up"; from_end].join(" ")).keys("Enter")
    }
}

fn file(memory: &Memory, extension: &str) -> Vec<String> {
    let contents = memory.contents();
    let files =
        contents.files.iter().filter(|(path, _)| path.extension() == Some(extension.as_ref()));
    files.map(|(_, bytes)| String::from_utf8(bytes.clone()).unwrap()).collect()
}

#[test]
fn a_tree_is_built_turned_undone_saved_and_found_again() {
    let memory = Memory::default();
    let mut test = TestApp::studying(&memory, "F4 E");
    test.keys("Space Right Space PgUp Up Space C").types("better").keys("Enter");
    assert_eq!(test.text(), "h8i9");
    assert_eq!(test.keys("X").text(), "h8i7");
    assert_eq!(test.keys("U Tab").text(), "h8i8");
    test.keys("Tab").wait(1000);
    let mut again = TestApp::studying(&memory, "F4 G PgDn Left Enter");
    assert_eq!(again.text(), "h8i9");
    again.command(6);
    assert!(file(&memory, "sgf")[0].ends_with(";B[hh]\n(;W[ih])\n(;W[ig]C[better]))\n"));

    // Both copies go on with it, and neither loses its work.
    again.keys("Space Left Space").wait(1000);
    test.keys("Up Space").wait(1000).keys("Up Space Esc");
    assert_eq!(file(&memory, "a320study").len(), 2);
}

#[test]
fn nothing_that_was_written_or_drawn_is_lost_unasked() {
    let memory = Memory::default();
    TestApp::studying(&memory, "F4 E C").types("kept").keys("Esc").wait(1000);
    assert!(file(&memory, "a320study")[0].contains("kept"));

    let mut test = TestApp::studying(&Memory::default(), "F3 E");
    let maze = test.click(216, 20).text();
    assert!(maze.lines().next().unwrap().ends_with('#'), "{maze}");
    assert_eq!(test.keys("T Down Left Right Left Left Esc").text(), maze);

    let mut test = TestApp::studying(&Memory::default(), "F1 E");
    let typed = test.keys("2 Space").text();
    assert!(test.keys("X Left Left Space").text() != typed && test.keys("PgUp").text() == typed);
}

#[test]
fn a_new_gomoku_study_keeps_the_rule_and_the_size() {
    let memory = Memory::default();
    let mut test = TestApp::studying(&memory, "F4");
    test.paste("(;RU[renju]SZ[13];B[aa](;W[bb])(;W[cc]))").command(3).keys("Space").command(6);
    let sgf = &file(&memory, "sgf")[0];
    assert!(sgf.contains("RU[renju]") && sgf.contains("SZ[13]") && !sgf.contains("[aa]"), "{sgf}");
}

#[test]
fn a_maze_that_was_played_leads_back_to_its_own_study() {
    let memory = Memory::default();
    let mut test = TestApp::studying(&memory, "F3 E");
    test.click(216, 20).keys("Enter Right").wait(5000).keys("E").click(216, 40).keys("Esc");
    assert_eq!(file(&memory, "a320study").len(), 1);
}

#[test]
fn a_position_that_is_set_up_is_played_on_and_the_game_in_progress_waits() {
    let mut test = TestApp::studying(&Memory::default(), "F4 Left Space");
    test.wait(500).keys("E 2").drag([[79, 116], [124, 116]]).keys("Enter");
    assert!(
        test.is_at::<GameScreen>()
            && test.slot().session.is_assisted()
            && test.app.state.has_waiting()
    );
    assert_eq!(test.click(139, 116).slot().session.replay().facts()["winner"], "black");
}

#[test]
fn a_fast_drag_leaves_no_gap_and_one_undo_takes_it_back() {
    let mut test = TestApp::studying(&Memory::default(), "F2 E");
    let field = |test: &mut TestApp| {
        read_any(test.text().as_bytes(), "").unwrap().facts["pages"][0].clone()
    };
    test.keys("3")
        .drag([[108, 222], [197, 400]])
        .keys("Q")
        .input(Input::Data(Data::Entered("o:tis".into())));
    assert_eq!(
        field(&mut test),
        serde_json::json!({"field": ["TTTTTTTTT."], "comment": "#Q=[O](T)IS"})
    );
    assert_eq!(field(test.keys("U U"))["field"], serde_json::json!([]));
}

#[test]
fn a_perfect_clear_becomes_pages_that_end_in_an_empty_field() {
    let mut test = TestApp::studying(&Memory::default(), "F2");
    test.paste(OPENER).keys("Q").types("TIJL").keys("Enter Z S Ins");
    let pages = read_any(test.text().as_bytes(), "").unwrap().facts["pages"].clone();
    assert_eq!((pages.as_array().unwrap().len(), &pages[4]["field"]), (5, &serde_json::json!([])));
    assert!(test.keys("Home D").is_at::<ExerciseScreen>());
}

#[test]
fn a_pasted_position_is_played_on_a_board_that_fits_it() {
    let mut test = TestApp::studying(&Memory::default(), "F3");
    assert_eq!(test.paste(POSITION).text(), POSITION);
    assert!(test.keys("Enter").is_at::<GameScreen>() && test.slot().session.is_assisted());
    assert_eq!(test.text(), POSITION);
}

#[test]
fn a_maze_that_is_drawn_becomes_a_card_and_a_code() {
    let memory = Memory::default();
    let mut test = TestApp::studying(&memory, "F3 E");
    let code = test.drag([[60, 60], [150, 60]]).with_held("Ctrl Shift", "C").copied();
    test.keys("Esc");
    let played =
        TestApp::studying(&memory, "F3 G PgDn Left Left Enter").slot().session.replay().header();
    assert!(played.setup.contains("xxxxxxx") && played.aids.is_empty());
    assert_eq!(read_any(code.as_bytes(), "").unwrap().facts["setup"], played.setup);
}

#[test]
fn the_viewer_goes_by_moves_and_to_both_ends_and_any_moment_can_be_studied() {
    let replay = coached(GameId::known("tetris"), 1, 20_000).replay();
    let mut test = TestApp::studying(&Memory::default(), "F2");
    let at = |test: &mut TestApp| test.app.stack.showing(&test.app.state).unwrap().at;
    assert!(test.paste(&replay.code().to_string()).is_at::<ViewerScreen>());
    let (second, third) = (at(test.keys("] ]")), at(test.keys("]")));
    assert_eq!(
        [at(test.keys("[")), at(test.keys("End")), at(test.keys("Home"))],
        [second, replay.header().length, 0]
    );
    assert!(third > second && test.keys("] ] E").is_at::<StudyScreen>());
    let field =
        read_any(test.text().as_bytes(), "").unwrap().facts["pages"][0]["field"].to_string();
    assert_eq!(field.matches(char::is_uppercase).count(), 8);
}

#[test]
fn the_kept_studies_of_format_1_open_whole() {
    for game in GameId::all() {
        let text = std::fs::read_to_string(
            project().join(format!("tests/samples/v1/{}.a320study", game.name())),
        )
        .unwrap();
        let (header, study) =
            (crate::model::StudyHeader::read(&text).unwrap(), read_study(text.as_bytes()).unwrap());
        assert_eq!(study.encode(header.date, (game.any().study_kit().setup)(&study)), text);
        assert!(
            TestApp::studying(&Memory::default(), "F1")
                .paste(&text)
                .glance()
                .is_at::<StudyScreen>()
        );
    }
}

pub fn screens(golden: &mut GoldenFrames) {
    let mut test = TestApp::studying(&Memory::default(), "F4 E");
    test.keys("1")
        .glance()
        .keys("2")
        .glance()
        .keys("3")
        .glance()
        .keys("4")
        .glance()
        .keys("5")
        .glance()
        .keys("6")
        .glance();
    test.keys("H")
        .glance()
        .command(2)
        .glance()
        .keys("Esc")
        .paste(TREE)
        .keys("] ] ] ]")
        .shot(golden, "study-gomoku-marks");
    test.keys("End")
        .shot(golden, "study-gomoku")
        .hover(19, 11)
        .glance()
        .keys("A")
        .shot(golden, "study-gomoku-line")
        .keys("N V")
        .shot(golden, "study-variations");
    test.keys("Esc R")
        .glance()
        .keys("Esc C")
        .shot(golden, "study-comment")
        .keys("Esc T")
        .shot(golden, "study-commands");
    test.keys("Up").glance().keys("Enter").glance().keys("Esc").notices();
    test.paste("o1").keys("T Down Down Down Down Left").glance().keys("Esc").notices();
    test.paste("(;RU[renju]AB[gh][ih][hg][hi]AW[aa]PL[B])").click(124, 116).notices();
    test.keys("S")
        .hover(94, 116)
        .glance()
        .paste("h8a1i8a3j8a5")
        .hover(169, 116)
        .glance()
        .keys("Space A A")
        .glance()
        .hover(19, 11)
        .glance();
    test.paste("h8a1i8a3j8a5k8a7l8").keys("Space Enter").glance().notices();
    test.keys("P").wait(1000).command(3).command(2).glance().keys("Esc");
    assert!(
        test.paste("(;PB[Ann]PW[Bo]RE[B+]DT[2001];B[hh])(;PB[Cy]PW[Di];B[aa])")
            .glance()
            .types("ann")
            .is_at::<GamesScreen>()
    );
    assert_eq!(test.shot(golden, "study-games").keys("Enter").text(), "h8");

    test.notices();
    test.keys("F1 E")
        .glance()
        .with_a_finger()
        .keys("1")
        .glance()
        .keys("D")
        .glance()
        .keys("F")
        .glance()
        .keys("X")
        .glance();
    test.keys("Space Right Right Space O Space").notices();
    test.keys("Up Up Up Space")
        .glance()
        .keys("T")
        .glance()
        .keys("Down Enter")
        .glance()
        .types("999")
        .keys("Enter")
        .notices();
    test.paste(POSITION)
        .glance()
        .hover(130, 98)
        .shot(golden, "study-mines")
        .hover(150, 98)
        .glance();
    test.paste("mines 1\n0??\n???");
    (100..200).step_by(10).for_each(|x| _ = test.hover(x, 98).glance());
    test.paste("mines 3\n???????\n1131111").shot(golden, "study-mines-impossible");
    test.paste("mines 1\n1??\n1??")
        .hover(160, 98)
        .glance()
        .paste("mines 2\n1??\n???\n???")
        .glance()
        .hover(180, 108)
        .glance();
    glance(|painter| {
        painter.text(
            Rect::new(0, 0, 312, 13),
            Style::BODY,
            Text("study.guess-flip").with(&[&1_u8, &50_u8]),
        )
    });
    test.paste("mines 1\n1??\n???")
        .hover(180, 98)
        .glance()
        .paste("mines 6\n1??\n???")
        .hover(180, 98)
        .glance()
        .paste("mines 3\n1??\n???")
        .hover(180, 98)
        .glance();
    let lattice: Vec<_> =
        (0..24).map(|y| if y % 2 == 0 { "?".repeat(30) } else { "?3".repeat(14) + "??" }).collect();
    test.paste(&format!("mines 240\n{}", lattice.join("\n"))).glance();
    let wall = |first: &str| {
        format!(
            "mines 99\n{first}{}{}",
            "?".repeat(30 - first.len()),
            format!("\n{}", "?".repeat(30)).repeat(15)
        )
    };
    test.paste(&wall("1")).shot(golden, "study-mines-guesses");
    test.paste(&format!("mines 30\n?1001?????\n?2112?????{}", "\n??????????".repeat(8))).glance();

    test.keys("F2 E 9")
        .glance()
        .drag([[108, 222], [108, 211]])
        .drag([[150, 222], [161, 222]])
        .notices();
    test.keys("0").glance().keys("Q").glance().types("X").keys("Enter").notices();
    test.paste(OPENER)
        .glance()
        .keys("Q")
        .types("TIJL")
        .keys("Enter A")
        .shot(golden, "study-tetris")
        .keys("Z Z")
        .shot(golden, "study-tetris-clear");
    test.keys("S Home A A S").shot(golden, "study-tetris-piece").command(6).notices();
    test.keys("T").glance().keys("Esc Home D").shot(golden, "study-drill");

    test.keys("F3 E")
        .glance()
        .keys("2")
        .glance()
        .keys("3")
        .glance()
        .click(150, 150)
        .glance()
        .click(200, 30)
        .keys("1")
        .drag([[60, 60], [150, 90]])
        .keys("4")
        .click(200, 200);
    test.with_a_finger().shot(golden, "study-snake").click(100, 200).notices();
    test.wait(1000)
        .keys("Esc G PgDn Left")
        .glance()
        .keys("Left")
        .shot(golden, "modes-with-a-maze")
        .keys("E")
        .notices();
    for maze in [
        "..>.x.\n....x.\n....x.\n....x.",
        "..>...\n.xx.xx\n.x..x.\n....x.",
        "..>...\n.x....\n.x.x.x\n.xxx.x",
    ] {
        test.paste(maze).glance();
    }
    test.paste("..>...\n..x...\n.x.x..\n......")
        .keys("Down Left Space")
        .shot(golden, "study-snake-fault");
    test.paste("..>.\n....\n....\n....")
        .keys("Up Up Del")
        .glance()
        .keys("U Left Space")
        .glance()
        .keys("T")
        .glance()
        .keys("Esc");

    test.paste("..>.x\n.....\n.....\n.....").keys("T Down Left").glance().keys("Esc").notices();

    let replay =
        read_any(&std::fs::read(project().join("tests/samples/v1/mines.a320")).unwrap(), "")
            .unwrap();
    let crate::play::Content::Game(replay) = replay.content else { panic!("it is a game") };
    test.paste(&replay.code().to_string()).keys("Space").notices();
    test.keys("Home Space W O Space")
        .glance()
        .keys("Home ]")
        .wait(4000)
        .shot(golden, "viewer-odds")
        .keys("O H H")
        .glance()
        .with_a_finger();
    test.paste(&format!("*{}", ".".repeat(40)))
        .keys("Left Left Left Space")
        .wait(3000)
        .keys("E")
        .notices();
}
