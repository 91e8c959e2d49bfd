//! The controls that belong to no game.

use crate::games::GameId;
use crate::model::Direction;
use crate::play::PadButton::{self, East, L1, North, R1, South, West};
use crate::play::{
    CONFIRM, Control, DOWN, HINT, Key, LEARN, LEFT, Legend, MENU, MODES, REPLAY, RESTART, RIGHT, UP,
};
use crate::text::Text;

pub const MUTE: Control = Control::new("mute", Text("keys.mute"), &[Key::named("M")]);
/// A browser keeps the keys from F5 on for itself.
const fn key(on_a_desktop: &str, in_a_browser: &str) -> Key {
    Key::named(if cfg!(target_family = "wasm") { in_a_browser } else { on_a_desktop })
}

pub const CLIP: Control = Control::new("gif", Text("keys.gif"), &[key("F9", "J")]);
pub const PERF_OVERLAY: Control = Control::new("gauges", Text("keys.gauges"), &[key("F10", "`")]);
pub const FULL_SCREEN: Control =
    Control::new("full-screen", Text("settings.full-screen"), &[key("F11", "\\")]);
pub const SCREENSHOT: Control =
    Control::new("screenshot", Text("keys.screenshot"), &[key("F12", "K")]);

pub const PROGRESS: Control = Control::new("progress", Text("progress.title"), &[Key::named("P")]);

pub const STUDY: Control = Control::new("study", Text("study.title"), &[Key::named("E")]);

pub const EVERYWHERE: &[Control] = &[
    MENU,
    CONFIRM,
    RESTART,
    HINT,
    REPLAY,
    MUTE,
    CLIP,
    PERF_OVERLAY,
    FULL_SCREEN,
    SCREENSHOT,
    MODES,
    LEARN,
    PROGRESS,
    STUDY,
];

/// The control that switches to `game`.
pub fn switch_to(game: GameId) -> Control {
    static KEYS: [Key; 8] = {
        let key = Key::named;
        [key("F1"), key("F2"), key("F3"), key("F4"), key("F5"), key("F6"), key("F7"), key("F8")]
    };
    Control::new(game.name(), game.any().info().title, &KEYS[game.index()..][..1])
}

pub const PLAY: Control = Control::new("play", Text("viewer.play"), &[Key::SPACE]).on_pad(&[South]);
pub const STEP_BACK: Control = Control::new("step-back", Text("viewer.step-back"), &[Key::LEFT])
    .on_pad(&[PadButton::Arrow(Direction::Left)])
    .repeating();
pub const STEP: Control = Control::new("step", Text("viewer.step"), &[Key::RIGHT])
    .on_pad(&[PadButton::Arrow(Direction::Right)])
    .repeating();
pub const FASTER: Control = Control::new("faster", Text("viewer.faster"), &[Key::UP])
    .on_pad(&[PadButton::Arrow(Direction::Up)]);
pub const SLOWER: Control = Control::new("slower", Text("viewer.slower"), &[Key::DOWN])
    .on_pad(&[PadButton::Arrow(Direction::Down)]);
pub const REWIND: Control =
    Control::new("rewind", Text("viewer.rewind"), &[Key::PAGE_UP]).on_pad(&[L1]).repeating();
pub const SKIP: Control =
    Control::new("skip", Text("viewer.skip"), &[Key::PAGE_DOWN]).on_pad(&[R1]).repeating();
pub const NEXT_MARK: Control =
    Control::new("next-mark", Text("viewer.next-mark"), &[Key::TAB]).on_pad(&[North]);
pub const LAST_MOVE: Control =
    Control::new("last-move", Text("viewer.last-move"), &[Key::named("[")]).by_place().repeating();
pub const NEXT_MOVE: Control =
    Control::new("next-move", Text("viewer.next-move"), &[Key::named("]")]).by_place().repeating();
pub const TO_START: Control = Control::new("start", Text("viewer.start"), &[Key::named("Home")]);
pub const TO_END: Control = Control::new("end", Text("viewer.end"), &[Key::named("End")]);
pub const IN_VIEWER: &[Control] = &[
    PLAY, STEP_BACK, STEP, FASTER, SLOWER, REWIND, SKIP, NEXT_MARK, LAST_MOVE, NEXT_MOVE, TO_START,
    TO_END,
];

// The keys of menus are fixed, so that no rebinding can lock a player out.
const fn fixed(label: &'static str, keys: &'static [Key]) -> Control {
    Control::new("", Text(label), keys)
}
pub const ROW_UP: Control = UP.repeating();
pub const ROW_DOWN: Control = DOWN.repeating();
pub const LESS: Control = LEFT.repeating();
pub const MORE: Control = RIGHT.repeating();
pub const PAGE_UP: Control = fixed("menu.choose", &[Key::PAGE_UP]).repeating();
pub const PAGE_DOWN: Control = fixed("menu.choose", &[Key::PAGE_DOWN]).repeating();
pub const ACCEPT: Control = fixed("menu.choose", &[Key::ENTER]).on_pad(&[South]);
pub const ALSO: Control = fixed("menu.add", &[Key::SPACE]).on_pad(&[West]);
pub const NEXT_GAME: Control = fixed("menu.game", &[Key::TAB]).on_pad(&[R1]);
/// On a pad, wherever the menu's key means going back.
pub const BACK: PadButton = East;
pub const RESET: Control = fixed("menu.default", &[Key::DELETE]).on_pad(&[North]);
/// Outside the games a pad has a button to spare for it.
pub const TO_PROGRESS: Control =
    fixed("progress.title", &[Key::named("P")]).on_pad(&[PadButton::L2]);
pub const TO_DAILY: Control = fixed("daily.title", &[Key::named("D")]).on_pad(&[PadButton::R2]);
pub const TO_LOBBY: Control = fixed("modes.two", &[Key::named("2")]).on_pad(&[West]);
pub const SHARE: Control = fixed("share.title", &[Key::named("S")]).on_pad(&[PadButton::R2]);

pub const DAILY_COPYING: Legend = Legend::keys(&[SHARE], Text("daily.copy"));

pub const IN_MENUS: &[Control] = &[
    ROW_UP,
    ROW_DOWN,
    LESS,
    MORE,
    PAGE_UP,
    PAGE_DOWN,
    ACCEPT,
    MENU,
    ALSO,
    NEXT_GAME,
    RESET,
    TO_PROGRESS,
    SHARE,
];

pub const AT_HOME: &[Control] =
    &[ROW_UP, ROW_DOWN, LESS, MORE, ACCEPT, MENU, TO_LOBBY, ALSO, NEXT_GAME, TO_PROGRESS, TO_DAILY];
/// Not even a control that works everywhere can take these from a menu.
pub const RESERVED: &[Control] = IN_MENUS.split_at(8).0;
