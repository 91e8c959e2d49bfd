//! The menu's layout and picture.

use super::MenuScreen;
use super::action::{MenuAction, Page};
use super::pages::Pages;
use crate::app::input::controls::{
    ACCEPT, ALSO, MORE, NEXT_GAME, RESET, SCREENSHOT, SHARE, TO_PROGRESS,
};
use crate::app::input::{Device, Scope};
use crate::app::screens::tabs::draw_tabs;
use crate::app::state::State;
use crate::games::GameId;
use crate::gfx::{Rect, SCREEN};
use crate::model::Side;
use crate::play::{HINT, LEARN, Legend, MENU, Prompter, REPLAY, Target, Twin, legend_column};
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
        Page::Main => BODY.column(0, MAIN_WIDTH).band(-1, 168),
        Page::Custom => BODY.column(0, BODY.w - PREVIEW.w - 4),
        _ => BODY,
    }
}

fn legends(page: Page) -> &'static [Legend] {
    const GAME: Legend = Legend::of(&[NEXT_GAME]);
    const CHOOSE: Legend = Legend::of(&[ACCEPT]);
    const WATCH: Legend = Legend::keys(&[ACCEPT], Text("menu.watch"));
    const PROGRESS: Legend = Legend::of(&[TO_PROGRESS]);
    const BACK: Legend = Legend::BACK;
    match page {
        Page::Main => const { &[CHOOSE, Legend::of(&[LEARN]), PROGRESS, GAME, BACK] },
        Page::Share | Page::Open | Page::Merge => &[CHOOSE, BACK],
        Page::Custom => const { &[Legend::keys(&[ACCEPT], Text("menu.start")), GAME, BACK] },
        Page::Settings => const { &[Legend::keys(&[MORE], Text("menu.change")), BACK] },
        Page::Records => {
            const { &[WATCH, Legend::keys(&[ALSO], Text("name.name")), PROGRESS, BACK] }
        }
        Page::Replays => {
            const {
                &[
                    WATCH,
                    Legend::keys(&[ALSO], Text("menu.keep")),
                    Legend::of(&[SHARE]),
                    Legend::keys(&[RESET], Text("replays.delete")),
                    BACK,
                ]
            }
        }
        Page::Keys => {
            const {
                &[
                    Legend::keys(&[ACCEPT], Text("menu.change")),
                    Legend::of(&[ALSO]),
                    Legend::of(&[RESET]),
                    BACK,
                ]
            }
        }
    }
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
            (Page::Replays, Some(MenuAction::Watch(name)))
                if self.to_delete.as_ref() == Some(name) =>
            {
                Some(pages.say(Text("replays.once-more")))
            }
            (Page::Share, Some(&MenuAction::Share(form))) => {
                Some(pages.say(super::passing_on::about(form)))
            }
            (Page::Merge, _) => Some(pages.say(Text("merge.about"))),
            (Page::Open, _) => Some(pages.say(Text("share.about-open"))),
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
        draw_buttons(painter, legends(self.page), keys);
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

/// They share the whole footer, so that each is easy to hit.
fn draw_buttons(painter: &mut Painter, legends: &[Legend], keys: &dyn Prompter) {
    let spare = FOOTER.w - legends.iter().map(|legend| legend.width(painter, keys)).sum::<i32>();
    let (mut rest, margin) = (FOOTER, spare.max(0) / legends.len() as i32);
    for legend in legends {
        let width = margin + legend.draw(painter, rest.after(margin / 2), keys);
        keys.button(rest.column(0, width), Target::Control(legend.controls[0]));
        rest = rest.after(width);
    }
}

fn draw_key_card(painter: &mut Painter, state: &State) {
    const SHARED: [Legend; 4] = [
        Legend::of(&[HINT]),
        Legend::of(&[crate::app::input::controls::STUDY]),
        Legend::of(&[REPLAY]),
        Legend::of(&[SCREENSHOT]),
    ];
    const ROOM: usize = 11;
    let card = Rect { h: FOOTER.y - BODY.y - 3, ..BODY.after(MAIN_WIDTH + 6) };
    painter.recess(card);
    if state.is_touched {
        return painter.whole_passage(
            card.inset(12, 4),
            Style::of(Colour::Mist).centred(),
            state.slot().session.touch().help.unwrap_or(Text("menu.choose")),
        );
    }
    let (keys, session) = (
        state.settings.keymap.within(Scope::Game(state.game), state.device),
        &state.slot().session,
    );
    if let Some(sets) = state
        .game
        .any()
        .pairing()
        .keys
        .filter(|_| session.is_paired() && state.device == Device::Keyboard)
    {
        for (side, hint) in
            Side::BOTH.into_iter().zip([Legend::of(&[HINT]), Legend::of(&[Twin::HINT.key])])
        {
            let (column, style) =
                (card.inset(4, 8).column(card.w / 2 * side as i32, card.w / 2 - 6), Style::GOLD);
            painter.shortened(column.band(0, 13), style, session.name_of(side));
            legend_column(
                painter,
                column.below(18),
                &keys,
                &[sets[side as usize].legends, &[hint]].concat(),
            );
        }
        return;
    }
    let in_turn = state.game.any().pairing().in_turn.filter(|_| session.setup().second().is_some());
    let own = in_turn.map_or(session.legends(), |it| it.legends);
    // On a pad the others wait for the end of the game.
    let shared = if state.device == Device::Pad { &SHARED[..1] } else { &SHARED };
    let legends: Vec<_> = own.iter().chain(shared).copied().take(ROOM).collect();
    legend_column(painter, card.centred(card.w - 16, legends.len() as i32 * 14), &keys, &legends);
}
