//! What only the real window shows. These need Xvfb, xdotool, xwd, setxkbmap and Openbox.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]
#![cfg(target_os = "linux")]

mod support;

use std::io::{BufRead, BufReader};

use image::imageops::{self, FilterType};
use support::desktop::{Desktop, eventually};
use support::files_in;

/// The actions of a replay, without their times.
fn actions(replay: &str) -> Vec<&str> {
    let timed = replay.lines().filter(|line| line.starts_with(char::is_numeric));
    timed.map(|line| line.split_once(' ').unwrap().1.rsplit_once(" #").unwrap().0).collect()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn minesweeper_is_won_with_the_mouse() {
    let mut desktop = Desktop::new();
    desktop.start("mines --seed 7 --scale 2");
    let click = |cell: u32| desktop.click(2 * (80 + cell % 9 * 20), 2 * (38 + cell / 9 * 20), 1);
    click(40);
    let laid = || Some(desktop.saved("mines").split_once("lay 9x9 ")?.1[..21].to_owned());
    let hex: Vec<u32> = eventually("the layout", || {
        desktop.xdotool("key Escape Escape");
        laid()
    })
    .chars()
    .map(|digit| digit.to_digit(16).unwrap())
    .collect();
    (0..81).filter(|&cell| hex[cell as usize / 4] & (8 >> (cell % 4)) == 0).for_each(click);
    let game = eventually("the end", || desktop.finished_game());
    assert_eq!([&game["game"], &game["won"]], [&serde_json::json!("mines"), &true.into()]);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn tetris_and_snake_are_played_to_the_end_from_the_home_screen() {
    for (keys, figure, least) in
        [("F2 Left Up z Down --repeat 30 space", "pieces", 8), ("F3 Down", "steps", 9)]
    {
        let mut desktop = Desktop::new();
        desktop.start("").xdotool(&format!("key {}", keys.replace("--", "key --")));
        let game = eventually("the end", || desktop.finished_game());
        assert!(game["finished"] == true && game[figure].as_u64() >= Some(least), "{game}");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn gomoku_answers_scattered_stones_with_five_in_a_row() {
    let mut desktop = Desktop::new();
    desktop.start("gomoku --scale 1");
    let mut points = (0..64).cycle();
    let game = eventually("the end", || {
        let point = points.next().unwrap();
        desktop.click(19 + point % 8 * 30, 11 + point / 8 * 30, 1);
        desktop.finished_game()
    });
    assert_eq!(game["winner"], "white");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn no_key_or_click_is_lost_or_reordered_however_short() {
    let mut desktop = Desktop::new();
    desktop.start("mines").xdotool("mousemove --window $W 250 120");
    desktop.xdotool(&"click --delay 0 3 key --delay 0 f ".repeat(200));
    desktop.quit();
    let saved = desktop.saved("mines");
    let verbs: Vec<_> =
        actions(&saved).iter().map(|action| action.split(' ').next().unwrap()).collect();
    assert_eq!(verbs, ["+right", "-right", "flag"].repeat(200));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_held_key_acts_once_and_keys_lie_in_their_places_in_any_layout() {
    // The key codes of the letter H, and of a US keyboard's Z and the keypad's 4.
    let (z, keypad_left) = (52, 83);
    for (layout, h) in [("ru", 43), ("fr", 43), ("de", 43), ("us -variant dvorak", 44)] {
        let mut desktop = Desktop::new();
        assert!(desktop.tool("setxkbmap").args(layout.split(' ')).status().unwrap().success());
        desktop.start("tetris").xdotool("keydown space sleep 1.2 keyup space");
        desktop.xdotool(&format!("key {z} {keypad_left} {h}"));
        desktop.quit();
        let saved = desktop.saved("tetris");
        assert_eq!(actions(&saved), ["drop", "+counter", "-counter", "+left", "-left"], "{layout}");
        assert!(saved.contains("aids hint"), "{layout}");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and ALSA's library"]
fn sound_comes_back_when_a_device_that_failed_works_again() {
    let mut desktop = Desktop::new();
    // The stand-in device fails at its first write, and opens its file anew for each use.
    let sound = desktop.folder.path().join("sound.raw");
    std::os::unix::fs::symlink("/dev/full", &sound).unwrap();
    desktop.start("mines").xdotool("key Escape sleep 0.6");
    std::fs::remove_file(&sound).unwrap();
    eventually("the sound", || {
        desktop.xdotool("key Down sleep 0.2");
        std::fs::read(&sound).ok().filter(|bytes| bytes.iter().any(|&byte| byte != 0))
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_window_equals_the_screenshot_at_any_size_and_the_mouse_follows() {
    let mut desktop = Desktop::new();
    desktop.start("mines --scale 1").xdotool("key F12 windowmove $W 0 0");
    let output = desktop.program.as_mut().unwrap().0.stdout.take().unwrap();
    let path = BufReader::new(output).lines().next().unwrap().unwrap();
    let file = image::open(desktop.folder.path().join(path)).unwrap().into_rgb8();
    for (width, height, scale) in [(320, 240, 1), (1000, 600, 2), (100, 50, 1), (1300, 1100, 4)] {
        let mut expected = image::RgbImage::new(width, height);
        let large = imageops::resize(&file, 320 * scale, 240 * scale, FilterType::Nearest);
        let margin = |window: u32, picture: u32| (i64::from(window) - i64::from(picture)) / 2;
        imageops::replace(
            &mut expected,
            &large,
            margin(width, large.width()),
            margin(height, large.height()),
        );
        desktop.xdotool(&format!("windowsize $W {width} {height}"));
        eventually("the same pixels", || (desktop.picture() == expected).then_some(()));
    }
    // The last pixel of the first cell, and the first of the next one along the diagonal.
    desktop.click(10 + 4 * 90 - 1, 70 + 4 * 48 - 1, 3);
    desktop.click(10 + 4 * 90, 70 + 4 * 48, 3);
    desktop.quit();
    let saved = desktop.saved("mines");
    assert!(saved.contains("+right 15,15 ") && saved.contains("+right 16,16 "), "{saved}");
}

#[test]
#[ignore = "needs Xvfb, xdotool and Openbox"]
fn minimising_releases_keys_and_pauses_and_the_restored_window_repaints() {
    let mut desktop = Desktop::managed();
    desktop.start("tetris --scale 2").xdotool("keydown Left windowminimize --sync $W");
    eventually("the pause", || desktop.saved("tetris").contains("release").then_some(()));
    desktop.xdotool("keyup Left windowactivate --sync $W");
    let painted = |size| {
        let picture = desktop.picture();
        (picture.dimensions() == size && picture[(size.0 / 2, size.1 / 2)].0 != [0; 3])
            .then_some(())
    };
    eventually("the picture", || painted((640, 480)));
    desktop.xdotool("key F11");
    eventually("the full screen", || painted((1600, 1200)));
    desktop.xdotool("key F11");
    eventually("the window again", || painted((640, 480)));
    assert_eq!(actions(&desktop.saved("tetris")), ["+left", "release"]);
}

#[test]
#[ignore = "needs Xvfb, xdotool and Openbox"]
fn a_game_survives_every_way_of_ending_the_program() {
    let mut desktop = Desktop::managed();
    for (pieces, way) in (1..).zip(["close", "INT", "TERM", "destroy", "server"]) {
        desktop.start("tetris").xdotool("key q space F12");
        eventually("the keys", || {
            (files_in(&desktop.data("screenshots")).len() == pieces).then_some(())
        });
        match way {
            "close" => drop(desktop.xdotool("key alt+F4")),
            "destroy" => drop(desktop.xdotool("windowclose $W")),
            "server" => desktop.server.signal("TERM"),
            signal => desktop.program.as_ref().unwrap().signal(signal),
        }
        desktop.ended();
        assert_eq!(
            desktop.folder.info(&desktop.data("saves/1/tetris.a320"))["pieces"],
            pieces,
            "{way}"
        );
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and ALSA's library"]
fn sound_reaches_the_device_unless_it_is_muted() {
    let heard = |arguments: &str, keys: &str| {
        let mut desktop = Desktop::new();
        desktop.start(arguments).xdotool(&format!("key {keys} sleep 1"));
        let bytes = std::fs::read(desktop.folder.path().join("sound.raw")).unwrap_or_default();
        let left =
            bytes.as_chunks::<4>().0.iter().map(|frame| i16::from_le_bytes([frame[0], frame[1]]));
        left.collect::<Vec<_>>()
    };
    // The menu's tick is 30 ms of 880 Hz.
    let tick = heard("mines", "Escape");
    let rises = tick.windows(2).filter(|pair| pair[0] <= 0 && pair[1] > 0).count();
    assert!((25..=27).contains(&rises), "{rises}");
    assert!(heard("mines --mute", "Escape").is_empty() && heard("mines", "m Escape").is_empty());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn play_goes_on_with_a_full_disk_no_sound_device_and_an_unreachable_input_method() {
    let mut desktop = Desktop::new();
    desktop.folder.write("alsa.conf", "");
    let mut command = desktop.tool("sh");
    let no_room = "trap '' XFSZ; ulimit -f 0; exec \"$0\" tetris --data-dir data";
    desktop.start_by(command.args(["-c", no_room, support::PROGRAM]).env("XMODIFIERS", "@im=ibus"));
    desktop.xdotool("key --repeat 30 space key r space m");
    let errors = desktop.quit();
    assert!(errors.lines().count() == 1 && errors.contains("Play goes on"), "{errors}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn f9_writes_a_gif_and_open_shows_a_replay_that_can_be_taken_over() {
    let mut desktop = Desktop::new();
    desktop.folder.write("game.a320", std::fs::read(support::sample("tetris.a320")).unwrap());
    desktop.start("open game.a320").xdotool("key Next Next F9 Return q space");
    desktop.quit();
    assert!(desktop.saved("tetris").contains("aids take-over"));
    let gif = std::fs::File::open(&files_in(&desktop.data("screenshots"))[0]).unwrap();
    assert!(gif::Decoder::new(gif).unwrap().into_iter().count() > 10);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_window_has_the_class_that_the_desktop_entry_names() {
    let entry = include_str!("../assets/desktop/arcade320.desktop");
    let class = entry.lines().find_map(|line| line.strip_prefix("StartupWMClass=")).unwrap();
    let mut desktop = Desktop::new();
    let name = desktop.start("").xdotool(&format!("search --class ^{class}$ getwindowname"));
    assert_eq!(name.trim(), "arcade320");
}

#[test]
#[ignore = "needs Xvfb, xdotool and ALSA's library"]
fn a_first_start_suits_the_screen_and_plays_music_and_a_setting_fills_the_window() {
    let mut desktop = Desktop::new();
    desktop.folder.write("data/settings.toml", "fill = true");
    assert_eq!(desktop.start("").picture().dimensions(), (1280, 960));
    eventually("two seconds of music", || {
        let bytes = std::fs::read(desktop.folder.path().join("sound.raw")).ok()?;
        (bytes.iter().filter(|&&byte| byte != 0).count() > 2 * 4 * 48_000).then_some(())
    });
    desktop.xdotool("key F1 windowmove $W 0 0 windowsize $W 800 600");
    eventually("the corner", || {
        let picture = desktop.picture();
        (picture.dimensions() == (800, 600) && picture[(799, 599)].0 != [0; 3]).then_some(())
    });
    // Either side of the first cell's far corner, at a scale of 2.5.
    desktop.click(224, 119, 3);
    desktop.click(225, 120, 3);
    desktop.quit();
    let saved = desktop.saved("mines");
    assert!(saved.contains("+right 15,15 ") && saved.contains("+right 16,16 "), "{saved}");
}
