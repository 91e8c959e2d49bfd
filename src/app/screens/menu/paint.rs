//! The menu's layout and picture.

use super::MenuScreen;
use super::action::{MenuAction, Page};
use super::pages::Pages;
use crate::app::input::Scope;
use crate::app::input::controls::{ACCEPT, ALSO, MORE, NEXT_GAME, RESET, SCREENSHOT};
use crate::app::screens::tabs::draw_tabs;
use crate::app::state::State;
use crate::games::GameId;
use crate::gfx::{Rect, SCREEN};
use crate::play::{
    Control, HINT, LEARN, Legend, MENU, MODES, Prompter, REPLAY, RESTART, Target, legend_column,
};
use crate::text::Text;
use crate::ui::{Colour, Painter, Style};

const PANEL: Rect = SCREEN.inset(10, 6);
const INSIDE: Rect = PANEL.inset(6, 5);
const HEADER: Rect = INSIDE.band(0, 30);
const BODY: Rect = INSIDE.band(35, 154);
const PREVIEW: Rect = BODY.after(BODY.w - 84).centred(84, 84);
const NOTE: Rect = INSIDE.band(189, 13);
const FOOTER: Rect = INSIDE.band(203, 15);
const MAIN_WIDTH: i32 = 116;

pub fn list_area(page: Page) -> Rect {
    match page {
        Page::Main => BODY.column(0, MAIN_WIDTH).moved(0, 5),
        Page::Custom => BODY.column(0, BODY.w - PREVIEW.w - 4),
        _ => BODY,
    }
}

/// A button at the foot of a page.
struct Shortcut(Control, Text);

fn shortcuts(page: Page) -> impl Iterator<Item = (&'static Shortcut, Rect)> {
    const BACK: Shortcut = Shortcut(MENU, Text("menu.back"));
    const GAME: Shortcut = Shortcut(NEXT_GAME, Text("menu.game"));
    const WATCH: Shortcut = Shortcut(ACCEPT, Text("menu.watch"));
    let shortcuts: &[Shortcut] = match page {
        Page::Main => &[Shortcut(ACCEPT, Text("menu.choose")), GAME, BACK],
        Page::Custom => &[Shortcut(ACCEPT, Text("menu.start")), GAME, BACK],
        Page::Settings => &[Shortcut(MORE, Text("menu.change")), BACK],
        Page::Records => &[WATCH, GAME, BACK],
        Page::Replays => &[WATCH, Shortcut(ALSO, Text("menu.keep")), GAME, BACK],
        Page::Keys => &[
            Shortcut(ACCEPT, Text("menu.change")),
            Shortcut(ALSO, Text("menu.add")),
            Shortcut(RESET, Text("menu.default")),
            BACK,
        ],
    };
    let width = FOOTER.w / shortcuts.len() as i32;
    shortcuts.iter().zip((0..).map(move |at| FOOTER.column(at * width, width)))
}

impl MenuScreen {
    pub(super) fn paint(&self, pages: Pages, painter: &mut Painter, keys: &dyn Prompter) {
        let state = pages.0;
        keys.button(SCREEN, Target::Control(MENU));
        keys.button(PANEL, Target::Blank);
        painter.dim();
        painter.panel(PANEL);
        self.draw_header(painter, state.game, keys);
        let (rows, list) =
            (self.rows(state), if self.page == Page::Main { self.main } else { self.list });
        list.draw(painter, &rows, list_area(self.page), keys);
        let note = match (self.page, list.current(&rows).and_then(|row| row.action.as_ref())) {
            (Page::Main, _) => {
                draw_key_card(painter, state);
                None
            }
            (Page::Keys, Some(&MenuAction::Rebind(binding))) => pages.clash_note(binding),
            (Page::Records, _) => Some(pages.totals(self.draft(state))),
            (Page::Replays, _) => Some(pages.replays_note()),
            (Page::Settings, _) if !state.has_speaker => Some(pages.say(Text("menu.no-speaker"))),
            (Page::Custom, action) => {
                painter.recess(PREVIEW);
                self.draft(state).illustrate(None, PREVIEW.inset(1, 1), painter);
                pages.custom_note(self.draft(state), action)
            }
            _ => None,
        };
        painter.text(NOTE, Style::of(Colour::OrangeLight).centred(), note.unwrap_or_default());
        painter.rounded(FOOTER, Colour::Night);
        for (&Shortcut(control, does), area) in shortcuts(self.page) {
            keys.button(area, Target::Control(control));
            let Some(cap) = keys.cap(control) else { continue };
            let width = painter.cap_width(cap) + 3 + painter.width(does);
            painter.prompt(area.centred(width.min(area.w), area.h), [cap], does);
        }
        if let Some(capture) = &self.capture {
            keys.button(SCREEN, Target::Blank);
            let card = BODY.centred(200, 40);
            painter.card(card);
            painter.text(card.band(5, 13), Style::GOLD.centred(), capture.binding.control.label);
            painter.text(
                card.band(21, 13),
                Style::BODY.centred(),
                Text(if keys.is_pad() { "menu.press-button" } else { "menu.press-key" }),
            );
        }
    }

    fn draw_header(&self, painter: &mut Painter, current: GameId, keys: &dyn Prompter) {
        let title =
            if self.page == Page::Main { current.any().info().title } else { self.page.title() };
        draw_tabs(painter, HEADER, current, title, keys);

        painter.fill(INSIDE.band(31, 1), Colour::Night);
        painter.fill(INSIDE.band(32, 1), Colour::Slate);
    }
}

fn draw_key_card(painter: &mut Painter, state: &State) {
    const SHARED: [Legend; 6] = [
        Legend::of(&[HINT]),
        Legend::of(&[RESTART]),
        Legend::of(&[MODES]),
        Legend::of(&[LEARN]),
        Legend::of(&[REPLAY]),
        Legend::of(&[SCREENSHOT]),
    ];
    const ROOM: usize = 11;
    let card = Rect { h: FOOTER.y - BODY.y - 3, ..BODY.after(MAIN_WIDTH + 6) };
    painter.recess(card);
    let legends: Vec<_> =
        state.game.any().legends().iter().chain(&SHARED).copied().take(ROOM).collect();
    let keys = state.settings.keymap.within(Scope::Game(state.game), state.device);
    legend_column(painter, card.centred(card.w - 16, legends.len() as i32 * 14), &keys, &legends);
}
