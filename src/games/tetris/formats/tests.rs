use serde_json::{Value, json};

use super::*;
use crate::games::tetris::Tetris;
use crate::games::tetris::rules::fumen::{Dialect, Fumen, Page};
use crate::games::tetris::rules::{Piece, Shape};
use crate::games::{read_any, read_replay};
use crate::model::Budget;
use crate::play::{AnySession, Content};
use crate::testing::{Script, shared_lines};

#[test]
#[ignore = "needs ../shared"]
fn every_reference_fumen_decodes_and_round_trips() {
    let cases = shared_lines::<Value>("tetris/fumen.jsonl");
    assert_eq!(cases.len(), 64);
    for (line, case) in (1..).zip(cases) {
        let text = case["fumen"].as_str().unwrap();
        let (fumen, document) =
            (text.parse::<Fumen>().unwrap(), read_any(text.as_bytes(), "").unwrap());
        assert_eq!(fumen.pages.len(), case["pages"].as_array().unwrap().len());
        for (index, page) in fumen.pages.iter().enumerate() {
            let (ours, theirs) = (&document.facts["pages"][index], &case["pages"][index]);
            assert_eq!(
                [&ours["field"], &ours["comment"]],
                [&theirs["field"], &theirs["comment"]],
                "line {line}, page {index}"
            );
            assert_eq!(json!(page.piece.map(Piece::sorted_blocks)), theirs["piece"]["cells"]);
            assert_eq!(row_text(&page.garbage), theirs["garbage"]);
            assert_eq!(
                [page.lock, page.rise, page.mirror],
                ["lock", "rise", "mirror"].map(|flag| theirs["flags"][flag] == true)
            );
        }
        let Content::Board(replay) = document.content else { panic!("a fumen is a board") };
        let written = read_replay(replay.encode(None).as_bytes(), &Budget::STEADY)
            .unwrap()
            .export("fumen")
            .unwrap()
            .unwrap();
        assert_eq!(String::from_utf8(written).unwrap().parse(), Ok(fumen), "line {line}");
    }
}

pub fn with_comment(comment: &str) -> String {
    Fumen { pages: vec![Page { comment: comment.into(), colours: true, ..Page::default() }] }
        .to_string()
}

#[test]
fn a_link_reads_the_same_however_it_was_pasted() {
    assert_eq!(with_comment(""), "v115@vhAAgH");
    let plain = with_comment("Tetris 俄罗斯 🧱 100%, and long enough to be broken");
    assert!(
        plain.contains('?') && plain.parse::<Fumen>().unwrap().pages[0].comment.contains("🧱 100%")
    );
    let data = &plain[5..];
    for pasted in [
        format!("https://example.org/?d115@{data}&page=2"),
        format!("<https://example.org/?v115%40{}>", data.replace('?', "%3F")),
        format!("https://example.org/?D115@{data}"),
        format!("[setup](https://example.org/?m115%2540{data}#top)"),
        format!(" v115@{}\r\n", data.replace('?', "\r\n")),
    ] {
        assert_eq!(pasted.parse::<Fumen>(), plain.parse(), "{pasted}");
    }
}

#[test]
fn bad_data_is_refused_with_its_cause() {
    for (text, cause) in [
        ("v115@vhAAg", "ends inside"),
        ("v115@vhA!gH", "foreign"),
        ("v115@AAAAAA", "colour"),
        ("v115@AevhAgH", "passes the last cell"),
        ("v115@vhABAA", "off the field"),
        (&format!("v115@{}", format!("vh/{}", "AAA".repeat(64)).repeat(400)), "20,000 pages"),
    ] {
        let said = read_any(text.as_bytes(), "").err().unwrap().to_string();
        assert!(said.starts_with("not a valid fumen") && said.contains(cause), "{said}");
    }
}

#[test]
fn a_game_is_written_as_one_page_a_piece() {
    let mut game = Script::<Tetris>::new("mode=dig rows=14", 3);
    let written = game.coach_until(|_| false).session.replay().export("fumen").unwrap().unwrap();
    let pages = String::from_utf8(written).unwrap().parse::<Fumen>().unwrap().pages;
    assert_eq!(pages.len() as u32, game.game().position().tally.pieces);
    assert_eq!(
        pages.last().unwrap().following(Dialect::Editor).matrix,
        game.game().position().matrix
    );
}

#[test]
fn a_quiz_gives_the_hint_its_piece() {
    let advice = read_any(with_comment("#Q=[](T)").as_bytes(), "")
        .unwrap()
        .hint(Default::default(), &Budget::STEADY)
        .unwrap();
    let placements = advice["placements"].as_array().unwrap();
    assert!(placements.len() == 34 && placements.contains(&advice["best"]));
}

#[test]
fn the_older_version_has_two_rows_fewer() {
    let pages = |text: &str| text.parse::<Fumen>().unwrap().pages;
    assert_eq!(pages("v110@7eAA4G"), pages("v115@vhAAgH"));
    // The values are those that tetris-fumen reads.
    let page = pages("v110@neI3qbTVI").remove(0);
    assert_eq!(row_text(&page.matrix.rows[0]), "XXXXXXXXX.");
    assert_eq!(json!(page.piece.unwrap().sorted_blocks()), json!([[6, 1], [6, 2], [7, 1], [7, 2]]));
}

#[test]
fn a_quiz_advances_as_in_fumen_and_survives_in_a_replay() {
    for (before, locked, after) in [
        ("#Q=[](T)IO", "T", "#Q=[](I)O"),
        ("#Q=[](T)IO", "I", "#Q=[T](O)"),
        ("#Q=[S](T)IO", "S", "#Q=[T](I)O"),
        ("#Q=[S](T)IO", "I", "#Q=[S](T)IO"),
        ("#Q=[S](T)", "S", "#Q=[](T)"),
        ("#Q=[](T)", "T", ""),
        ("#Q=[S]()TIO", "S", "#Q=[](T)IO"),
        ("#Q=[S]()TIO", "T", "#Q=[S](I)O"),
        ("#Q=[]()TIO", "I", "#Q=[](T)IO"),
        ("#Q=[]()TIO", "", "#Q=[](T)IO"),
        ("#Q=[] (T) I O", "T", "#Q=[](I)O"),
        ("#Q=[](T)IO, then win", "T", "#Q=[](I)O,thenwin"),
        ("#Q=[](T);#Q=[](O)L", "T", "#Q=[](O)L"),
        ("#Q=[]();#Q=[](O)L", "O", "#Q=[](L)"),
        ("Go on", "T", "Go on"),
    ] {
        let piece = locked.parse::<Shape>().ok().map(Piece::spawned);
        let first = Page { comment: before.into(), piece, ..Page::default() };
        let second = first.following(Dialect::Editor);
        assert_eq!(second.comment, after, "{before} {locked}");
        let load = Action::Load(Arc::new(Fumen { pages: vec![first, second] }));
        assert_eq!(load.to_string().parse(), Ok(load));
    }
    assert_eq!(Dialect::Replay.next_comment("#Q=[S]()TIO", Some(Shape::S)), "#Q=[T](I)O");
}
