//! The commands that need no window.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod support;

use std::process::Stdio;

use support::{Folder, GAMES, files_in, run, sample};

fn with_replay(name: &str) -> (Folder, String) {
    let (folder, text) = (Folder::new(), std::fs::read_to_string(sample(name)).unwrap());
    folder.write("game.a320", &text);
    (folder, text)
}

#[test]
fn the_kept_replays_of_format_1_still_reach_their_outcome() {
    for game in GAMES {
        let facts = Folder::new().info(&sample(&format!("{game}.a320")));
        assert!(facts["game"] == game && facts["finished"] == true, "{facts}");
    }
}

#[test]
fn the_kept_replays_of_format_2_still_reach_their_outcome_and_are_written_back_as_they_are() {
    let (folder, mut samples) = (Folder::new(), files_in(&sample("../v2")));
    samples.retain(|path| path.extension().unwrap() == "a320");
    assert_eq!(samples.len(), 8);
    for path in samples {
        assert_eq!(folder.info(&path)["finished"], true);
        run(folder.command("convert -o copy.a320").arg(&path));
        assert!(
            folder.read("copy.a320").starts_with(b"arcade320 replay 2\n")
                && folder.read("copy.a320") == std::fs::read(path).unwrap()
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_there_is_one_clear_line() {
    assert!(Folder::new().run("snake").complaint().contains("no display"));
}

#[test]
fn bad_arguments_exit_2_and_name_the_cause() {
    let (folder, _) = with_replay("mines.a320");
    for (arguments, cause) in [
        ("chess", "chess"),
        ("mines --level hard", "beginner, intermediate, expert"),
        ("mines --size 31x5", "30x24"),
        ("mines --size 3x3 --mines 9", "no safe cell"),
        ("mines --scale 0", "--scale"),
        ("--lang fr", "--lang"),
        ("autoplay tetris --games 0", "--games"),
        ("--seed 3 autoplay mines", "after its name"),
        ("render game.a320 -o out.jpg", ".png or .gif"),
        ("convert game.a320 -o out.doc", ".a320"),
    ] {
        let ran = folder.run(arguments);
        assert!(ran.code == 2 && ran.errors.contains(cause), "{arguments}: {}", ran.errors);
    }
}

#[test]
fn autoplay_gives_the_same_games_whatever_the_jobs() {
    let folder = Folder::new();
    let [one, two] = [1, 2].map(|jobs| {
        let facts = folder
            .run(&format!(
                "autoplay gomoku --level 0 --games 4 --seed 8 --jobs {jobs} --save {jobs} --json"
            ))
            .json();
        assert!(facts["games"] == 4 && facts["won"] == 4 && facts["seconds"].is_f64(), "{facts}");
        [8, 9, 10, 11].map(|seed| folder.read(&format!("{jobs}/gomoku-{seed}.a320")))
    });
    assert!(one == two && one[0] != one[1]);
    assert_eq!(folder.info("1/gomoku-8.a320".as_ref())["assisted"], true);
}

#[test]
fn hint_advises_in_an_unfinished_game_only() {
    let (folder, _) = with_replay("unfinished-gomoku.a320");
    let (advice, moves) = (
        folder.run("hint game.a320 --time 200 --json").json(),
        &folder.info("game.a320".as_ref())["moves"],
    );
    assert!(advice["best"][1].is_u64() && !moves.as_array().unwrap().contains(&advice["best"]));
    let (folder, _) = with_replay("gomoku.a320");
    assert_eq!(folder.run("hint game.a320").complaint(), "arcade320: game.a320: the game is over");
}

#[test]
fn a_replay_saved_by_a_windows_editor_reads_the_same() {
    let (folder, text) = with_replay("mines.a320");
    let crlf = text.replace('\n', " \r\n\r\n").to_uppercase();
    let utf16: Vec<u8> =
        format!("\u{feff}{crlf}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}{crlf}").into_bytes(), utf16, text.trim_end().into()] {
        folder.write("对局.TXT", bytes);
        assert_eq!(folder.run("convert 对局.TXT -o copy.A320").code, 0);
        assert!(folder.read("copy.A320") == text.as_bytes());
    }
}

#[test]
fn a_cut_or_edited_replay_is_refused_with_its_line() {
    let (folder, text) = with_replay("mines.a320");
    let lines: Vec<_> = text.lines().collect();
    for number in 2..lines.len() {
        let mut edited = lines.clone();
        let line = lines[number - 1].replacen(' ', " 1", 1);
        edited[number - 1] = &line;
        for damaged in [lines[..number].join("\n"), edited.join("\n")] {
            let ran = folder.write("bad.a320", damaged).run("convert bad.a320 -o out.a320");
            assert!(ran.complaint().starts_with(&format!("arcade320: bad.a320: line {number}: ")));
        }
    }
    assert!(!folder.path().join("out.a320").exists());
}

#[test]
fn a_replay_past_the_limits_or_from_a_newer_version_is_refused() {
    let (folder, text) = with_replay("mines.a320");
    for (bad, cause) in [
        (text.clone() + &"\n".repeat(16 << 20), "16 MiB"),
        (text.replace("length ", "length 99999"), "24 hours"),
        (text.replace("setup ", &"setup ".repeat(1000)), "4 KiB"),
        ("h8".to_owned() + &" ".repeat(4 << 20), "4 MiB"),
        ("(;B[hh])".to_owned() + &" ".repeat(64 << 20), "64 MiB"),
        (text.replace("replay 1", "replay 99"), "newer version"),
    ] {
        assert!(
            folder.write("bad.txt", bad).run("info bad.txt").complaint().contains(cause),
            "{cause}"
        );
    }
    assert!(folder.run("info missing.a320").complaint().starts_with("arcade320: missing.a320: "));
}

#[test]
fn render_draws_a_moment_or_a_stretch() {
    let (folder, _) = with_replay("tetris.a320");
    for arguments in [
        "-o end.png",
        "-o start.PNG --at 0",
        "-o big.png --scale 3",
        "-o part.gif --from 1000 --at 5000 --speed 2",
    ] {
        assert_eq!(folder.run(&format!("render game.a320 {arguments}")).code, 0);
    }
    assert!(folder.read("end.png") != folder.read("start.PNG"));
    assert_eq!(image::image_dimensions(folder.path().join("big.png")).unwrap(), (960, 720));
    let gif = folder.read("part.gif");
    let frames = gif::Decoder::new(&gif[..]).unwrap().into_iter();
    assert_eq!(frames.map(|frame| frame.unwrap().delay).sum::<u16>(), 202);
    assert!(folder.run("render game.a320 -o no/folder.png").complaint().contains("no/folder.png"));
}

#[test]
fn render_refuses_a_very_long_gif_and_says_what_to_do() {
    let folder = Folder::new();
    folder.run("autoplay snake --save . --json").json();
    assert!(folder.run("render snake-0.a320 -o long.gif").complaint().contains("--speed"));
    assert_eq!(files_in(folder.path()).len(), 1);
}

#[test]
fn standard_input_is_a_source_and_a_closed_pipe_is_no_error() {
    let (folder, _) = with_replay("snake.a320");
    let file = std::fs::File::open(sample("snake.a320")).unwrap();
    assert_eq!(run(folder.command("info -").stdin(file)).out, folder.run("info game.a320").out);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let ran = run(folder.command("info game.a320").stdout(Stdio::from(writer)));
    assert_eq!((ran.code, &*ran.errors), (0, ""));
}

#[test]
fn a_fumen_link_is_a_source() {
    let (folder, link) = (Folder::new(), "https://example.org/?v115@bhF8NeAgH");
    assert_eq!(
        folder.run(&format!("info {link} --json")).json()["pages"][0]["field"][0],
        "XXXXXX...."
    );
    assert_eq!(folder.run(&format!("convert {link} -o out.fumen")).code, 0);
    assert_eq!(folder.read("out.fumen"), b"v115@bhF8NeAgH\n");
    assert!(folder.run("info v115@bhF8Ne").complaint().contains("ends inside a page"));
}

#[test]
fn a_replay_holds_a_players_own_maze_and_a_bad_one_is_refused_with_its_line() {
    let folder = Folder::new();
    folder.write("own.txt", "\u{feff}..>...\r\n.##...\r\n\r\n...... \r\n......\r\n");
    folder.run("autoplay snake --maze own.txt --save . --json").json();
    folder.write("own.txt", "..>...\n.##..\n");
    assert!(folder.info("snake-0.a320".as_ref())["length"].as_u64() > Some(10));
    assert_eq!(
        folder.run("snake --maze own.txt").complaint(),
        "arcade320: own.txt: line 2: 5 cells, where the first row has 6"
    );
}

#[test]
fn every_verb_has_an_example_a_completion_and_a_section_of_the_manual() {
    let folder = Folder::new();
    let [completions, manual] = ["completions bash", "manual"].map(|verb| folder.run(verb).out);
    for verb in "open info render convert hint autoplay engine completions manual".split(' ') {
        assert!(folder.run(&format!("{verb} --help")).out.contains("Example"), "{verb}");
        assert!(completions.contains(&format!("arcade320,{verb})")), "{verb}");
        assert!(manual.contains(&format!(".SH \"arcade320 {verb}\"")), "{verb}");
    }
    assert!(manual.contains("no\\-guess") && manual.contains("\\-\\-jobs"));
    assert_eq!(
        folder.run("--version").out.trim(),
        concat!("arcade320 ", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn a_rule_is_said_to_be_assumed_until_it_is_given_and_convert_tells_what_it_loses() {
    let (folder, moves) = (Folder::new(), "h8a1i8o3j9a15j10o15");
    let info = |more: &str| folder.run(&format!("info {moves} --json {more}")).json();
    assert!(info("")["rule_assumed"] == true && info("--rule renju")["rule_assumed"].is_null());
    let best =
        |more: &str| folder.run(&format!("hint {moves} --json {more}")).json()["best"].clone();
    assert!(best("") == serde_json::json!([9, 7]) && best("--rule renju") != best(""));

    assert_eq!(folder.run(&format!("hint {moves} --json")).json()["rule_assumed"], true);
    assert!(folder.run(&format!("convert {moves} -o a.sgf")).errors.contains("names no rule"));
    let kept = folder.run(&format!("convert {moves} --rule renju -o b.psq"));
    assert!(
        kept.code == 0
            && kept.errors.is_empty()
            && folder.info("b.psq".as_ref())["rule"] == "renju"
    );
    assert!(folder.run("convert b.psq -o c.pos").errors.contains("rule is freestyle, not renju"));
}

#[test]
#[ignore = "needs ../shared"]
fn the_files_that_were_misread_give_their_right_values_and_players_files_open() {
    use serde_json::json;
    let (folder, shared) = (Folder::new(), support::project().join("../shared"));
    for (file, key, right) in [
        ("renju-footer.psq", "rule", json!("renju")),
        ("ru4.sgf", "rule", json!("renju")),
        ("sjis.sgf", "size", json!(19)),
        ("std.sgf", "finished", json!(false)),
        ("numbered.txt", "moves", json!([[7, 7], [8, 6], [9, 5]])),
        ("two-names.rec", "moves", json!([[9, 9], [8, 8], [9, 8]])),
        ("two-names.rec", "size", json!(20)),
        ("one.rif", "moves", json!([[7, 7], [7, 6], [7, 8]])),
        ("one.rif", "rule", json!("renju")),
        ("binary.pos", "moves", json!([[7, 7], [6, 6], [8, 8]])),
        ("mini-list.fumen", "game", json!("tetris")),
        ("v110.fumen", "game", json!("tetris")),
        ("small.rawvf", "won", json!(true)),
    ] {
        assert_eq!(folder.info(&shared.join("faults").join(file))[key], right, "{file}");
    }
    let go = run(folder.command("info").arg(shared.join("faults/go.sgf")));
    assert!(go.complaint().contains("Go"));

    let mut files = files_in(&shared.join("real-files"));
    files.retain(|path| path.extension().is_some_and(|end| end != "md" && end != "txt"));
    assert!(files.len() > 30);
    for path in files {
        let (facts, name) = (folder.info(&path), path.file_name().unwrap().to_string_lossy());
        assert!(facts["rule"].as_str().is_none_or(|rule| name.starts_with(rule)), "{name}");
    }
}

#[test]
fn each_puzzles_position_is_a_source_whose_hint_agrees_with_its_solution() {
    let folder = Folder::new();
    for (game, least) in [("mines", 500), ("tetris", 300)] {
        let all = folder.run(&format!("puzzles {game} --json")).json();
        let puzzles = all["puzzles"].as_array().unwrap();
        assert!(puzzles.len() >= least);
        for puzzle in puzzles
            .iter()
            .step_by(23)
            .filter(|it| game == "mines" || it["theme"] == "perfect-clear")
        {
            assert!(puzzle["id"].is_string() && puzzle["rating"].is_u64());
            let hint = folder
                .write("position", puzzle["position"].as_str().unwrap())
                .run("hint position --json")
                .json();
            assert_eq!(
                hint[if game == "mines" { "proven_safe" } else { "perfect_clear" }],
                puzzle["solution"]
            );
        }
    }
}

#[test]
fn puzzles_are_made_of_a_files_mistakes() {
    let folder = Folder::new();
    folder.write("game.pos", "h8a15g8a13f8a7o1");
    let found = &folder.run("puzzles gomoku --from game.pos --json").json()["puzzles"];
    let missed =
        found.as_array().unwrap().iter().find(|it| it["position"] == "h8a15g8a13f8a7").unwrap();
    assert!(
        missed["rule"] == "freestyle" && missed["solution"].as_array().unwrap().len() == 3,
        "{missed}"
    );
    assert!(folder.run("puzzles mines --from game.pos").complaint().contains("a game of gomoku"));
}

#[test]
fn a_code_is_a_source_that_says_what_its_own_source_says() {
    let folder = Folder::new();
    let mut sources = Vec::from(GAMES.map(|game| sample(&format!("{game}.a320"))));
    sources.extend(["h8i9j10", "v115@vhAAgH", "mines 1\n1?\n??", "*..\n..."].map(Into::into));
    for source in sources {
        let code = run(folder.command("share").arg(&source)).out;
        assert!(code.starts_with("a320:") && code.lines().count() == 1);
        let link = format!("https://example.org/#{code}");
        assert_eq!(folder.info(link.as_ref()), folder.info(&source));
        assert!(
            run(folder.command("info").arg(&code[..code.len() - 3]))
                .complaint()
                .contains("cut short")
        );
    }
}

#[test]
fn the_kept_codes_of_format_1_open_as_they_did() {
    for line in std::fs::read_to_string(sample("codes.txt")).unwrap().lines() {
        let (code, facts) = line.split_once(' ').unwrap();
        let (said, kept) =
            (Folder::new().info(code.as_ref()), facts.parse::<serde_json::Value>().unwrap());
        assert!(kept.as_object().unwrap().iter().all(|(key, value)| said[key] == *value), "{said}");
    }
}

#[test]
fn a_daily_is_a_short_code_of_its_date() {
    let folder = Folder::new();
    for game in GAMES {
        let daily = folder.run(&format!("daily {game} --date 2028-02-29 --json")).json();
        let code = daily["code"].as_str().unwrap();
        let facts = folder.info(code.as_ref());
        assert!(
            code.len() <= 60
                && daily["date"] == "2028-02-29"
                && facts["date"] == daily["date"]
                && facts["game"] == game
        );
        assert!(!folder.run(&format!("hint {code} --json")).json()["steps"].is_null());
    }
    assert!(folder.run("daily mines --date 2027-02-29 --json").errors.contains("expected a date"));
}

#[test]
fn stats_reads_the_kept_history_of_format_1_however_an_editor_has_saved_it() {
    let (folder, text) = (Folder::new(), std::fs::read_to_string(sample("history.txt")).unwrap());
    assert_eq!(folder.run("stats --json").json()["games"], serde_json::json!([]));
    for text in [text.clone(), format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"))] {
        std::fs::create_dir_all(folder.path().join("data")).unwrap();
        folder.write("data/history.txt", text);
        assert_eq!(folder.run("stats --csv").out.lines().count(), 1 + GAMES.len());
        for game in GAMES {
            let line = &folder.run(&format!("stats {game} --json")).json()["games"][0];
            assert!(
                line["date"].is_string()
                    && line["time_ms"] == folder.info(&sample(&format!("{game}.a320")))["time_ms"]
            );
        }
    }
}

const RICH_SGF: &str = "(;GM[4]SZ[15]RU[renju]PB[Ann]PW[李]RE[B+R];B[hh]C[The centre \\] first]TR[hh](;W[hi];B[ii])(;W[ii]C[Indirect]))(;GM[4]SZ[15];B[gg])";

#[test]
fn sgf_is_converted_whole_and_other_formats_say_what_they_leave_out() {
    let folder = Folder::new();
    folder.write("games.sgf", RICH_SGF);
    assert_eq!(folder.run("convert games.sgf -o copy.sgf").errors, "");
    let copy = String::from_utf8(folder.read("copy.sgf")).unwrap();
    for part in [
        "PB[Ann]",
        "PW[李]",
        "RE[B+R]",
        "C[The centre \\] first]",
        "TR[hh]",
        "(;W[ii]C[Indirect])",
        "B[gg]",
    ] {
        assert!(copy.contains(part), "{part} in {copy}");
    }
    folder.write("game.sgf", RICH_SGF.rsplit_once("(;GM").unwrap().0);
    folder.run("convert game.sgf -o game.a320study");
    folder.run("convert game.sgf -o direct.sgf");
    assert_eq!(folder.run("convert game.a320study -o back.sgf").errors, "");
    assert!(folder.read("back.sgf") == folder.read("direct.sgf"));
    let ran = folder.run("convert games.sgf -o copy.psq");
    for part in ["leaves out", "other game", "variation", "comment", "names"] {
        assert!(ran.code == 0 && ran.errors.contains(part), "{part} in {}", ran.errors);
    }
}

#[test]
fn hint_compares_lines_best_first() {
    let lines = &Folder::new().run("hint h8a1i8a3j8a5 --lines 3 --json").json()["lines"];
    let [first, second, third] = lines.as_array().unwrap().as_slice() else { panic!("{lines}") };
    assert!(first["win_in"] == 3 && second["win_in"] == 3 && third["win_in"] != 3, "{lines}");
    assert!(
        first["move"] != second["move"]
            && first["line"][0] == first["move"]
            && first["chance"] == 100
    );
}

#[test]
fn a_match_needs_two_sides_and_autoplay_stops_when_it_is_won() {
    let folder = Folder::new();
    for (arguments, cause) in [
        ("snake --first-to 2", "--players 2"),
        ("tetris --players 2", "--mode versus"),
        ("tetris --mode versus --level 8", "4.5, 5, 6, 7"),
        ("mines --players 2", "--mode hunt"),
        ("gomoku --first-to 0", "--first-to"),
    ] {
        let ran = folder.run(arguments);
        assert!(ran.code == 2 && ran.errors.contains(cause), "{arguments}: {}", ran.errors);
    }
    let facts = folder
        .run("autoplay mines --mode hunt --opponent 1 --first-to 3 --save hunts --json")
        .json();
    assert!(facts["won"] == 3 && facts["games"].as_u64() < Some(6), "{facts}");
    assert_eq!(folder.info("hunts/mines-0.a320".as_ref())["found"][0], 26);
    assert!(
        folder
            .run("convert hunts/mines-0.a320 -o hunt.evf")
            .complaint()
            .contains("cannot hold a hunt")
    );
}
