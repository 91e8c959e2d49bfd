//! Our coaches as engines, and outside engines as rivals.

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
