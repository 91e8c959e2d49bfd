//! The menu's layout and picture.

use super::{Command, Context, Menu, Page};
use crate::app::keymap::{RESTART, SCREENSHOT, Scope};
use crate::games::GameId;
use crate::gfx::{Point, Rect, SCREEN};
use crate::play::{HINT, Key, Legend, REPLAY, legend_column};
use crate::text::Text;
use crate::ui::{Cap, Colour, Painter, Style};

pub const PANEL: Rect = SCREEN.inset(10, 6);
const INSIDE: Rect = PANEL.inset(6, 5);
const HEADER: Rect = INSIDE.band(0, 30);
const BODY: Rect = INSIDE.band(35, 154);
const NOTE: Rect = INSIDE.band(189, 13);
const FOOTER: Rect = INSIDE.band(203, 15);
const MAIN_WIDTH: i32 = 116;

pub fn tab(game: GameId) -> Rect {
    HEADER.column(32 * game.index() as i32, 31)
}

pub fn list_area(page: Page) -> Rect {
    if page == Page::Main { BODY.column(0, MAIN_WIDTH).moved(0, 5) } else { BODY }
}

/// A key named at the foot of a page. A click on it presses that key.
struct Shortcut(Key, Text);

fn shortcuts(page: Page) -> impl Iterator<Item = (&'static Shortcut, Rect)> {
    const BACK: Shortcut = Shortcut(Key::ESC, Text("menu.back"));
    const GAME: Shortcut = Shortcut(Key::TAB, Text("menu.game"));
    const WATCH: Shortcut = Shortcut(Key::ENTER, Text("menu.watch"));
    let shortcuts: &[Shortcut] = match page {
        Page::Main => &[Shortcut(Key::ENTER, Text("menu.choose")), GAME, BACK],
        Page::NewGame => &[Shortcut(Key::ENTER, Text("menu.start")), GAME, BACK],
        Page::Settings => &[Shortcut(Key::RIGHT, Text("menu.change")), BACK],
        Page::Records => &[WATCH, GAME, BACK],
        Page::Replays => &[WATCH, Shortcut(Key::SPACE, Text("menu.keep")), GAME, BACK],
        Page::Keys => &[
            Shortcut(Key::ENTER, Text("menu.change")),
            Shortcut(Key::SPACE, Text("menu.add")),
            Shortcut(Key::DELETE, Text("menu.default")),
            BACK,
        ],
    };
    let width = FOOTER.w / shortcuts.len() as i32;
    shortcuts.iter().zip((0..).map(move |at| FOOTER.column(at * width, width)))
}

pub fn footer_key(page: Page, point: Point) -> Option<Key> {
    shortcuts(page).find(|(_, area)| area.contains(point)).map(|(shortcut, _)| shortcut.0)
}

impl Menu {
    pub fn draw(&self, painter: &mut Painter, context: &Context) {
        painter.veil(SCREEN, Colour::Black, 200);
        painter.panel(PANEL);
        self.draw_header(painter, context.game);
        let (rows, list) =
            (self.rows(context), if self.page == Page::Main { self.main } else { self.list });
        list.draw(painter, &rows, list_area(self.page));
        let note = match (self.page, list.current(&rows).and_then(|row| row.command.as_ref())) {
            (Page::Main, _) => {
                draw_key_card(painter, context);
                None
            }
            (Page::Keys, Some(&Command::Rebind(binding))) => context.clash_note(binding),
            (Page::Records, _) => Some(context.totals(self.draft(context))),
            (Page::Replays, _) => Some(context.replays_note()),
            (Page::Settings, _) if !context.has_speaker => {
                Some(context.language.say(Text("menu.no-speaker")))
            }
            (Page::NewGame, command) => context.new_game_note(self.draft(context), command),
            _ => None,
        };
        painter.text(NOTE, Style::of(Colour::OrangeLight).centred(), note.unwrap_or_default());
        painter.rounded(FOOTER, Colour::Night);
        for (&Shortcut(key, does), area) in shortcuts(self.page) {
            let cap = Cap::Key(key.legend());
            let width = painter.cap_width(cap) + 3 + painter.width(does);
            painter.prompt(area.centred(width.min(area.w), area.h), [cap], does);
        }
        if let Some(capture) = &self.capture {
            let card = BODY.centred(200, 40);
            painter.card(card);
            painter.text(card.band(5, 13), Style::GOLD.centred(), capture.binding.control.label);
            painter.text(card.band(21, 13), Style::BODY.centred(), Text("menu.press-key"));
        }
    }

    fn draw_header(&self, painter: &mut Painter, current: GameId) {
        for game in GameId::all() {
            let area = tab(game);
            match game == current {
                true => painter.plate(area, Colour::BlueDark, Colour::Yellow, Colour::YellowDark),
                false => painter.recess(area.inset(1, 1)),
            }
            let emblem = painter.sheet(game.any().info().emblem).whole();
            painter.canvas.masked(area.centred(24, 24).corner(), emblem);
        }
        let title =
            if self.page == Page::Main { current.any().info().title } else { self.page.title() };
        painter.text(
            HEADER.after(32 * GameId::COUNT as i32 + 4),
            Style::GOLD.large().centred(),
            title,
        );
        painter.fill(INSIDE.band(31, 1), Colour::Night);
        painter.fill(INSIDE.band(32, 1), Colour::Slate);
    }
}

fn draw_key_card(painter: &mut Painter, context: &Context) {
    const SHARED: [Legend; 4] = [
        Legend::of(&[HINT]),
        Legend::of(&[RESTART]),
        Legend::of(&[REPLAY]),
        Legend::of(&[SCREENSHOT]),
    ];
    const ROOM: usize = 11;
    let card = Rect { h: FOOTER.y - BODY.y - 3, ..BODY.after(MAIN_WIDTH + 6) };
    painter.recess(card);
    let legends: Vec<_> =
        context.game.any().legends().iter().chain(&SHARED).copied().take(ROOM).collect();
    let keys = context.settings.keymap.within(Scope::Game(context.game));
    legend_column(painter, card.centred(card.w - 16, legends.len() as i32 * 14), &keys, &legends);
}
