use serde_json::{Value, json};

use crate::games::read_any;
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
fn the_three_formats_name_the_same_points_and_convert_to_each_other() {
    for text in [
        "h8i9",
        "\u{feff}H8, I9\r\n",
        "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n\r\n9,7\r\nA.zip\r\n2,Freestyle15_1",
        "(;GM[1]PB[aa]C[(;\\] \\\\]\n;B[hh](;W[ig]LB[aa:x][bb:y];B[])(;W[aa]))",
        "(;AB[hh]AW[ig])",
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
fn an_illegal_move_is_refused_with_its_number() {
    for (text, said) in [
        ("h8i9h8", "move 3: the point is taken"),
        ("h8a1i8a2j8a3k8a4l8a5", "move 10: the game is over"),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n16,1,0", "move 2: the point is off the board"),
        ("Piskvorky 15x15\n8,8,0\n9;9,0\n7,7,0", "line 3: expected a move, such as 8,8,0"),
        ("(;SZ[19:9];B[ss])", "line 1: SZ is not the side of a square"),
        (
            "(;RU[renju];B[gh];W[aa];B[ih];W[ac];B[hg];W[ae];B[hi];W[ag];B[hh])",
            "move 9: renju forbids Black a double three",
        ),
        ("(;B[hh]\n;B[ii])", "line 2: move 2: the colours do not alternate"),
        (&"(;".repeat(100_000), "line 1: the file ends inside the game"),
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
