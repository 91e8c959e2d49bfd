//! What the browser's tests cannot see from outside. They are in `web/tests/`.

use super::keys;
use super::lens::Lens;
use super::messages::{Reply, ToPage};
use super::page::Page;
use crate::gfx::{Point, Rect};
use crate::model::Date;
use crate::play::{BoardPlace, Key};

fn tell(page: &mut Page, message: serde_json::Value) -> Vec<Reply> {
    let message: ToPage = serde_json::from_value(message).unwrap();
    page.take(message, Vec::new(), || 0.0, Date::default()).0.into_iter().map(|it| it.0).collect()
}

#[test]
fn the_lens_keeps_cells_large_and_points_at_what_it_shows() {
    let board = BoardPlace::new(Rect::new(10, 40, 300, 160), 10);
    for ratio in [1.0, 2.0, 2.625, 3.0] {
        let mut lens = Lens::default();
        lens.resize([360.0, 330.0], ratio);
        lens.follow(board);
        assert!(f64::from(lens.view().unwrap().zoom * board.cell) >= 40.0 * ratio);
        assert_eq!(lens.point([181.0, 166.0]), Some(board.area.centre()));
        lens.drag([9000.0; 2]);
        assert_eq!(lens.point([0.0; 2]), Some(board.area.corner()));
        lens.centre_on(Point::new(309, 199));
        assert_eq!(lens.point([359.0, 329.0]), Some(Point::new(309, 199)));
        lens.pinch(0.01);
        assert!(f64::from(lens.view().unwrap().zoom * board.area.w) <= 360.0 * ratio);
    }
}

#[test]
fn keys_go_by_place_and_their_letters_are_learnt() {
    let names = ["KeyA", "Digit1", "Numpad1", "ArrowUp", "Space", "F4", "F5", "MetaLeft"]
        .map(|code| keys::at_place(code).map_or("", Key::name));
    assert_eq!(names, ["A", "1", "Num1", "Up", "Space", "F4", "", ""]);
    let mut layout = crate::app::input::Layout::default();
    assert!(
        keys::learn(&mut layout, "Semicolon", "m") && !keys::learn(&mut layout, "Semicolon", "M")
    );
    assert_eq!(layout.with_letter(Key::named("M")), Key::named(";"));
}

#[test]
fn a_page_has_no_row_for_quitting_or_for_its_size_and_its_codes_are_links() {
    use serde_json::json;
    let mut page = Page::default();
    let open = json!({"busy": [1], "language": "en", "link": "https://a.b/", "isStill": true, "isTouched": false, "seed": [0, 1]});
    tell(&mut page, json!({"open": open}));
    let mut press = |codes: &str| {
        let strokes = codes.split(' ').flat_map(|code| {
            [true, false].map(|down| json!({"key": {"code": code, "key": "", "isDown": down}}))
        });
        strokes.flat_map(|it| tell(&mut page, it)).collect::<Vec<_>>()
    };
    let replies = press("Escape ArrowUp ArrowUp Enter Enter Escape ArrowUp Enter Enter");
    assert!(replies.iter().any(|it| matches!(it, Reply::FullScreen { is_on: true })));
    assert!(
        replies
            .iter()
            .any(|it| matches!(it, Reply::Copy { text } if text.starts_with("https://a.b/#a320:")))
    );
    press("F3 ArrowDown Escape");
    assert!(tell(&mut page, json!("serve")).iter().any(
        |it| matches!(it, Reply::Put { path } if path.replace('\\', "/") == "saves/2/snake.a320")
    ));
}
