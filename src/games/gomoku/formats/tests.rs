use serde_json::{Value, json};

use super::sgf_tree;
use crate::games::read_any;
use crate::model::{Budget, Study, Whole};
use crate::play::{Content, Document};
use crate::testing::shared;

fn game_of(document: &Document) -> [&Value; 3] {
    ["size", "moves", "winner"].map(|key| &document.facts[key])
}

fn converted(document: &Document, extension: &str) -> Option<Document> {
    let Content::Game(replay) = &document.content else { panic!("it is a game") };
    Some(read_any(&replay.export(extension).unwrap().ok()?, "").unwrap())
}

#[test]
fn the_formats_name_the_same_points_and_convert_to_each_other() {
    for text in [
        "h8i9",
        "\u{feff}H8, I9\r\n",
        "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n\r\n9,7\r\nA.zip\r\n2,Freestyle15_1",
        "(;GM[1]PB[aa]C[(;\\] \\\\]\n;B[hh](;W[ig]LB[aa:x][bb:y];B[])(;W[aa]))",
        "(;AB[hh]AW[ig])",
        "(;AB[hh:hi]AW[ig];AE[hi]PL[B])",
        "1. h8 i9 2.",
        "1) H8; 2) I9",
        "<database><games><game rule='1'><move>h8 i9</move></game></games></database>",
    ] {
        let document = read_any(text.as_bytes(), "").unwrap();
        assert_eq!(
            game_of(&document),
            [&json!(15), &json!([[7, 7], [8, 6]]), &Value::Null],
            "{text}"
        );
        for extension in ["psq", "sgf", "pos", "a320"] {
            assert_eq!(game_of(&converted(&document, extension).unwrap()), game_of(&document));
        }
    }
}

#[test]
fn the_rule_that_a_file_names_is_kept_through_conversion_and_any_other_is_only_assumed() {
    let psq =
        |footer: &str| format!("Piskvorky 15x15, 11:11, 0\n8,8,0\nA.zip\nB.zip\n-1\n{footer}");
    let sgf = |rule: &str| format!("(;GM[4]RU[{rule}];B[hh])");
    let rif = |rule: &str| {
        format!(
            "<database><rules><rule id='7' {rule}/></rules><game rule='7'><move>h8</move></game></database>"
        )
    };
    for (text, rule) in [
        (psq("0,Renju"), "renju"),
        (psq("2,Caro"), "caro"),
        (psq("1,Standard2"), "standard"),
        (psq("1,Freestyle15_1"), "freestyle"),
        (sgf("1"), "standard"),
        (sgf("4"), "renju"),
        (sgf("8"), "caro"),
        (sgf("RIF"), "renju"),
        (sgf("Soosyrv-8"), "renju"),
        (rif("name='New' category='1'"), "renju"),
        (rif("name='Gomoku - Swap 2' category='2'"), "standard"),
    ] {
        let document = read_any(text.as_bytes(), "").unwrap();
        let copies =
            ["psq", "sgf", "a320"].map(|extension| converted(&document, extension).unwrap());
        for each in copies.iter().chain([&document]) {
            assert_eq!((&each.facts["rule"], &each.assumption), (&json!(rule), &None), "{text}");
        }
    }
    for (text, unknown) in [(psq(""), None), ("h8".into(), None), (sgf("Pente"), Some("Pente"))] {
        let mut document = read_any(text.as_bytes(), "").unwrap();
        assert_eq!(document.assumption.as_ref().unwrap().unknown.as_deref(), unknown);
        assert_eq!(document.facts["rule_assumed"], true);
        document.settle("rule=renju".into()).unwrap();
        assert!(document.facts["rule"] == "renju" && !document.facts.contains_key("rule_assumed"));
        assert_eq!(
            document.settle("rule=caro".into()),
            Err(r#"it names its own rule, "renju""#.into())
        );
    }
}

#[test]
fn a_foul_that_ends_a_record_of_renju_loses() {
    let text = b"(;RU[renju];B[gh];W[aa];B[ih];W[ac];B[hg];W[ae];B[hi];W[ag];B[hh])";
    let document = read_any(text, "").unwrap();
    assert_eq!(
        [&document.facts["winner"], &document.facts["foul"]],
        [&json!("white"), &json!([7, 7])]
    );
    assert_eq!(converted(&document, "a320").unwrap().facts["winner"], "white");
}

#[test]
fn other_encodings_and_the_older_formats_are_read() {
    for (bytes, extension, size, moves) in [
        (&b"(;CA[Shift_JIS]PB[\x83\x5c]SZ[19];B[jk])"[..], "", 19, json!([[9, 10]])),
        (b"(;PB[\xd5\xc5\xd5\x5c]SZ[19];B[jk])", "", 19, json!([[9, 10]])),
        (b"Ann\r\nBo\r\n20,2,0\r\n3,1,5\r\n", "", 20, json!([[19, 1], [2, 0]])),
        (&[2, 15 * 3 + 4, 0], "pos", 15, json!([[3, 4], [0, 0]])),
    ] {
        assert_eq!(game_of(&read_any(bytes, extension).unwrap())[..2], [&json!(size), &moves]);
    }
}

#[test]
fn an_illegal_move_is_refused_with_its_number() {
    for (text, said) in [
        ("h8i9h8", "move 3: the point is taken"),
        ("h8a1i8a2j8a3k8a4l8a5", "move 10: the game is over"),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n16,1,0", "move 2: the point is off the board"),
        ("Piskvorky 15x15\n8,8,0\n9;9,0\n7,7,0", "line 3: expected a move, such as 8,8,0"),
        ("(;SZ[19:9];B[ss])", "line 1: SZ is not the side of a square"),
        (
            "(;RU[renju];B[gh];W[aa];B[ih];W[ac];B[hg];W[ae];B[hi];W[ag];B[hh];W[ai])",
            "move 9: renju forbids Black a double three",
        ),
        ("(;B[hh]\n;B[ii])", "line 2: move 2: the colours do not alternate"),
        ("(;GM[1]SZ[19]RU[Japanese];B[pd];W[dp])", "it is a game of Go, under the Japanese rules"),
        ("(;GM[2];B[dd])", "GM[2] is another game than Gomoku"),
        ("(;B[hh](;W[ig])(;W[ih]", "line 1: the file ends inside the game"),
        (&"(;".repeat(10_000), "line 1: the file ends inside the game"),
        (&"(;".repeat(100_000), "20,000 in one line"),
    ] {
        let error = read_any(text.as_bytes(), "").err().unwrap().to_string();
        assert!(error.ends_with(said), "{error}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn real_records_give_the_reference_figures_and_survive_conversion() {
    let table = std::fs::read_to_string(shared("gomoku/records/expected.tsv")).unwrap();
    assert_eq!(table.lines().count(), 14);
    for row in table.lines().skip(1) {
        let file = row.split('\t').next().unwrap();
        let document =
            read_any(&std::fs::read(shared("gomoku/records").join(file)).unwrap(), "").expect(file);
        let ([size, moves, winner], count) =
            (game_of(&document), document.facts["moves"].as_array().unwrap().len());
        let last = &moves[count - 1];
        assert_eq!(
            format!(
                "{file}\t{size}\t{count}\t{},{}\t{}",
                last[0],
                last[1],
                winner.as_str().unwrap_or("none")
            ),
            row
        );
        for extension in ["psq", "sgf"] {
            assert_eq!(
                game_of(&converted(&document, extension).unwrap()),
                game_of(&document),
                "{file}"
            );
        }
    }
}

#[test]
fn a_list_may_end_in_its_result_go_is_named_and_a_pass_is_played() {
    let read = |text: &str| read_any(text.as_bytes(), "").map_err(|error| error.to_string());
    let listed = read("1.h8 i9 2.j10 0-1").unwrap().facts;
    assert!(
        listed["stated_result"] == "white"
            && listed["moves"] == read("h8-i9-j10").unwrap().facts["moves"]
    );
    assert!(read("(;GM[1]SZ[19]KM[6.5];B[pd];W[dp])").is_err_and(|it| it.contains("game of Go")));
    let passed = read("(;GM[4];B[hh];W[];B[aa])").unwrap();
    assert_eq!(converted(&passed, "sgf").unwrap().facts["passes_after"], json!([1]));
    assert!(converted(&passed, "psq").is_none() && converted(&passed, "pos").is_none());
}

fn whole(bytes: &[u8]) -> Box<Whole> {
    read_any(bytes, "").unwrap().whole.unwrap()
}

#[test]
fn an_sgf_is_written_back_with_all_that_it_held() {
    let body = "SZ[15]PB[Ann]PW[Bo]RE[B+R]XY[un\\]known]C[a (b) \\\\ \\] 五];B[hh]LB[aa:x][bb:y]\n(;W[ig]TR[ig]C[main];B[ii])\n(;W[ih]\n(;AB[aa][ab]PL[W])\n(;B[])))\n";
    let first = whole(format!("(;GM[1]AP[x]{body}(;PB[Cy];B[aa])").as_bytes());
    assert_eq!(sgf_tree::write(&first.study), format!("{}{body}", sgf_tree::HEAD));
    assert_eq!(
        first.left_out,
        ["1 other game", "2 variations", "2 comments", "the marks", "the names", "other details"]
    );
    assert_eq!(
        first.entries.iter().map(|it| &*it.title).collect::<Vec<_>>(),
        ["Ann - Bo, B+R", "Cy - ?"]
    );
    assert_eq!(whole(first.entries[0].text.as_bytes()).study, first.study);
    assert_eq!(first.study[Study::ROOT].comment, "a (b) \\ ] 五");
    let deep = format!("(;{})", ";C[]".repeat(crate::model::LONGEST_LINE));
    assert!(
        read_any(deep.as_bytes(), "")
            .is_err_and(|it| it.to_string().ends_with("20,000 in one line"))
    );
}

#[test]
fn stones_that_are_set_up_out_of_turn_keep_their_colours_and_the_side_to_move() {
    let document = read_any(b"(;AB[dh:gh]AW[aa]PL[B])", "").unwrap();
    assert_eq!(document.hint(Default::default(), &Budget::STEADY).unwrap()["win_in"], 1);
    let document = read_any(b"(;AB[dh:gh]AW[aa];W[ch])", "").unwrap();
    assert_eq!(document.hint(Default::default(), &Budget::STEADY).unwrap()["best"], json!([7, 7]));
}

#[test]
fn a_renlib_library_gives_its_tree_with_comments_marks_and_labels() {
    let nodes: [&[u8]; 5] = [
        b"\0\0",
        b"\x78\x08\xbb\xa8\xd4\xc2\x08b\0\0",
        b"\x68\x90",
        b"\x69\x40",
        b"\x69\x41\0\x01A\0",
    ];
    let file = [&b"\xffRenLib\xff\x03\x04"[..], &[0xff; 10], &nodes.concat()].concat();
    assert_eq!(
        sgf_tree::write(&whole(&file).study),
        format!(
            "{}SZ[15]RU[renju];B[hh]LB[ig:A]C[花月\nb]\n(;W[hg]TR[hg];B[ig])\n(;W[ig]))\n",
            sgf_tree::HEAD
        )
    );
    assert_eq!(read_any(&file, "").unwrap().facts["moves"], json!([[7, 7], [7, 6], [8, 6]]));
    assert!(
        read_any(&file[..file.len() - 6], "")
            .is_err_and(|it| it.to_string().ends_with("ends inside the tree"))
    );
}

#[test]
fn a_database_lists_its_games_with_their_players_and_keeps_what_it_cannot_play() {
    let text = "<?xml version='1.0' encoding='UTF-8'?><database><players><player id='1' name='Ann' surname='O&apos;Hara'/>\
        <player id='2' name='Bo' surname='L&#237;'/></players><tournaments><tournament id='1' name='Cup' year='2001'/></tournaments><games>\
        <game black='1' white='2' tournament='1' bresult='1'><move>h8 i9 -- a1</move><info>Fine &amp; short</info></game>\
        <game black='2' white='1' bresult='0.5'><move>h8 z99 i9</move></game></games></database>";
    let entries = whole(text.as_bytes()).entries;
    assert_eq!(
        [&entries[0].title, &entries[1].title],
        ["Ann O'Hara - Bo Lí, B+, Cup, 2001", "Bo Lí - Ann O'Hara, 0"]
    );
    assert!(
        entries[0].text.ends_with("C[Fine & short];B[hh];W[ig];B[];W[ao])\n"),
        "{}",
        entries[0].text
    );
    assert!(entries[1].text.ends_with(";B[hh];C[z99 i9])\n"), "{}", entries[1].text);
    assert!(read_any(&text.as_bytes()[..text.len() - 19], "").is_err());
}
