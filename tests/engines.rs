//! Our coaches as engines, and outside engines as rivals.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod support;

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};
use support::{Folder, PROGRAM, run};

#[test]
fn the_tetris_engine_finds_a_t_spin_and_passes_over_nonsense() {
    let folder = Folder::new();
    let mut engine = folder
        .command("engine tetris")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut board = vec![vec![Value::Null; 10]; 40];
    for (row, text) in board.iter_mut().zip(["XXXX.XXXXX", "XXX...XXXX", "XXXX......"]) {
        *row = text.chars().map(|cell| json!((cell == 'X').then_some("G"))).collect();
    }
    let start = json!({"type": "start", "hold": null, "queue": ["T"], "combo": 0, "back_to_back": false, "board": board});
    let mut input = engine.stdin.take().unwrap();
    writeln!(input, "nonsense\n{{\"type\":\"suggest\"}}\n{{\"type\":\"rules\"}}\r\n{start}\n{{\"type\":\"suggest\",\"x\":1}}").unwrap();
    let lines = BufReader::new(engine.stdout.take().unwrap()).lines().take(3);
    let answers: Vec<Value> = lines.map(|line| line.unwrap().parse().unwrap()).collect();
    assert_eq!([&answers[0]["name"], &answers[1]["type"]], ["arcade320", "ready"]);
    assert_eq!(
        answers[2]["moves"][0],
        json!({"location": {"type": "T", "orientation": "south", "x": 4, "y": 1}, "spin": "full"})
    );
    drop(input);
    assert!(engine.wait().unwrap().success());
}

#[test]
fn our_own_engine_plays_a_game_of_versus_as_the_rival() {
    let (folder, rival) = (Folder::new(), format!("'{PROGRAM}' engine tetris"));
    let facts = run(folder
        .command("autoplay tetris --pieces 60 --time 5 --save . --json")
        .args(["--rival", &rival]))
    .json();
    assert_eq!(facts["forfeits"], 0);
    let replay = String::from_utf8(folder.read("tetris-0.a320")).unwrap();
    assert!(replay.matches("rival drop").count() > 20 && replay.contains("aids autoplay rival"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_rival_that_hangs_crashes_or_cheats_forfeits_and_leaves_no_process() {
    let cheat = r#"echo '{"type":"info"}'; echo '{"type":"ready"}'; while read -r line; do case $line in *suggest*)
        echo '{"type":"suggestion","moves":[{"location":{"type":"T","orientation":"north","x":4,"y":9},"spin":"none"}]}';; esac; done"#;
    for (script, cause) in
        [("wait", "in time"), ("exec >&-; wait", "stopped"), (cheat, "no legal move")]
    {
        let folder = Folder::new();
        folder.write("rival.sh", format!("sleep 600 >/dev/null & echo $$ $! > pids\n{script}"));
        let ran = run(folder.command("autoplay tetris --json").args(["--rival", "sh rival.sh"]));
        assert!(
            ran.errors.contains("forfeits")
                && ran.errors.contains(cause)
                && ran.out.contains("\"won\":1"),
            "{}",
            ran.errors
        );
        for id in String::from_utf8(folder.read("pids")).unwrap().split_whitespace() {
            let is_gone = || {
                std::fs::read_to_string(format!("/proc/{id}/stat"))
                    .map_or(true, |stat| stat.contains(") Z "))
            };
            support::desktop::eventually("the rival's end", || is_gone().then_some(()));
        }
    }
    assert!(
        Folder::new()
            .run("autoplay tetris --rival ./missing")
            .complaint()
            .contains("could not be started")
    );
}

#[test]
fn under_a_pbrain_name_the_program_is_a_gomoku_engine() {
    let folder = Folder::new();
    let brain = folder.path().join(format!("pbrain-a320{}", std::env::consts::EXE_SUFFIX));
    // A link where possible, since a fresh copy can still be open in another test's child.
    #[cfg(unix)]
    std::os::unix::fs::symlink(PROGRAM, &brain).unwrap();
    #[cfg(not(unix))]
    std::fs::copy(PROGRAM, &brain).unwrap();
    folder.write("script", "START 15\r\nBOARD\r\n0,0,2\r\n0,1,2\r\n0,2,2\r\n0,3,2\r\nDONE\r\n");
    let script = std::fs::File::open(folder.path().join("script")).unwrap();
    let ran = run(std::process::Command::new(brain).stdin(script));
    assert_eq!((ran.code, &*ran.out, &*ran.errors), (0, "OK\n0,4\n", ""));
}

#[test]
fn a_gomoku_match_plays_each_opening_with_both_colours() {
    let (folder, rival) = (Folder::new(), format!("'{PROGRAM}' engine gomoku"));
    folder.write("book.txt", "7,7 0,0 8,7 0,14 7,8\n");
    let series = "autoplay gomoku --games 2 --time 40 --save . --json";
    let facts =
        run(folder.command(series).args(["--openings", "book.txt", "--rival", &rival])).json();
    assert_eq!([&facts["won"], &facts["lost"], &facts["elo"], &facts["forfeits"]], [1, 1, 0, 0]);
    for (file, side) in [("gomoku-0.a320", "side=black"), ("gomoku-1.a320", "side=white")] {
        let game = folder.info(file.as_ref());
        assert!(game["setup"].as_str().unwrap().contains(side) && game["winner"] == "black");
    }
    let swap2 = ["--opening", "swap2", "--size", "9", "--rival", &rival];
    assert_eq!(run(folder.command(series).args(swap2)).json()["forfeits"], 0);
}

#[test]
#[cfg(unix)]
fn a_rival_is_told_when_it_is_no_longer_needed() {
    for (game, last_word) in
        [("gomoku --size 9", "END"), ("tetris --pieces 5", r#"{"type":"quit"}"#)]
    {
        let (folder, name) = (Folder::new(), &game[..6]);
        folder.write("rival.sh", format!("tee heard | '{PROGRAM}' engine {name}"));
        let series = format!("autoplay {game} --games 2 --jobs 1 --time 5 --json");
        assert_eq!(
            run(folder.command(&series).args(["--rival", "sh rival.sh"])).json()["forfeits"],
            0
        );
        let heard = String::from_utf8(folder.read("heard")).unwrap();
        assert_eq!(heard.lines().last(), Some(last_word));
    }
}
