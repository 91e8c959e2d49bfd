//! The lobby's picture.

use super::{Item, LobbyScreen, tally_words, unfinished};
use crate::app::input::controls::{ACCEPT, NEXT_GAME};
use crate::app::input::{Device, Scope};
use crate::app::places::Place;
use crate::app::screens::tabs::{draw_foot, draw_head};
use crate::app::state::State;
use crate::gfx::Rect;
use crate::model::Side;
use crate::play::{Legend, Prompter, Target, legend_row};
use crate::text::{Text, Words};
use crate::ui::{Colour, Painter, Style};

const SEATS: [Rect; 2] = [Rect::new(3, 31, 155, 120), Rect::new(162, 31, 155, 120)];
const OPTIONS: Rect = Rect::new(3, 152, 314, 34);
const BUTTONS: Rect = Rect::new(3, 188, 314, 19);

/// Draws the items, and makes a button of each.
struct Items<'a> {
    all: Vec<Item>,
    selected: Item,
    keys: &'a dyn Prompter,
}

impl Items<'_> {
    fn index(&self, item: Item) -> usize {
        self.all.iter().position(|&other| other == item).unwrap_or(0)
    }

    fn button(&self, painter: &mut Painter, area: Rect, item: Item, label: impl Words) {
        self.keys.button(area, Target::Item(self.index(item)));
        painter.choice_plate(area, item == self.selected);
        painter.text(
            area,
            if item == self.selected { Style::GOLD } else { Style::BODY }.centred(),
            label,
        );
    }

    fn choice(
        &self,
        painter: &mut Painter,
        area: Rect,
        item: Item,
        label: Text,
        value: impl Words,
    ) {
        let field = area.after(62);
        self.keys.button(area, Target::Item(self.index(item)));
        self.keys.button(field.column(0, field.w / 3), Target::Less(self.index(item)));
        if item == self.selected {
            painter.highlight(area);
        }
        painter.text(area.column(3, 60), Style::QUIET, label);
        painter.choice(field.column(0, field.w - 6), item == self.selected, value);
    }
}

impl LobbyScreen {
    pub(super) fn paint(&self, state: &State, painter: &mut Painter, keys: &dyn Prompter) {
        painter.backdrop();
        draw_head(painter, self.game, Text("modes.two"), keys);
        let items = Items { all: self.rows(state).concat(), selected: self.selected, keys };
        Side::BOTH.into_iter().for_each(|side| self.draw_seat(side, &items, state, painter));

        painter.panel(OPTIONS);
        let area = |place: usize| {
            OPTIONS
                .inset(2, 2)
                .band(15 * (place % 2) as i32, 15)
                .column(156 * (place / 2) as i32, 154)
        };
        let options: Vec<_> = self.options().collect();
        for (place, row) in options.iter().enumerate() {
            items.choice(painter, area(place), Item::Option(row.id), row.label, row.value);
        }
        items.choice(
            painter,
            area(options.len().max(2)),
            Item::FirstTo,
            Text("match.first-to"),
            self.first_to,
        );

        match unfinished(state).and_then(|slot| slot.session.scoreboard()) {
            Some(board) => {
                let [won, lost] = Side::BOTH.map(|side| board.wins(side));
                items.button(
                    painter,
                    BUTTONS.column(0, 155),
                    Item::Resume,
                    Text("match.resume").with(&[&won, &lost]),
                );
                items.button(painter, BUTTONS.after(159), Item::Start, Text("match.new"));
            }
            None => items.button(
                painter,
                BUTTONS.centred(155, BUTTONS.h),
                Item::Start,
                Text("menu.start"),
            ),
        }
        let language = state.look().language;
        let note = match self.selected {
            Item::Who(_) => None,
            Item::Option(id) => options
                .iter()
                .find(|row| row.id == id)
                .and_then(|row| row.about())
                .map(|it| language.say(it)),
            Item::FirstTo => Text::about("first-to").map(|it| language.say(it)),
            Item::Resume => {
                unfinished(state).and_then(|slot| slot.session.scoreboard()).map(|it| {
                    language.say(Text("match.resume-about").with(&[
                        &it.name(Side::First),
                        &it.name(Side::Second),
                        &it.round.first_to,
                    ]))
                })
            }
            _ => tally_words(state, &self.seats(state)),
        };
        let about = note.unwrap_or_else(|| language.say(Text("match.about")));
        let starts =
            matches!(self.selected, Item::Who(_) | Item::Option(_) | Item::FirstTo | Item::Start);
        let accept = if starts {
            Legend::keys(&[ACCEPT], Text("menu.start"))
        } else {
            Legend::of(&[ACCEPT])
        };
        draw_foot(painter, about.as_str(), &[accept, Legend::of(&[NEXT_GAME]), Legend::BACK], keys);
    }

    fn draw_seat(&self, side: Side, items: &Items, state: &State, painter: &mut Painter) {
        let (area, pairing, place) =
            (SEATS[side as usize], self.game.any().pairing(), self.places[side]);
        let place = if place == Place::Open && pairing.keys.is_none() && !items.keys.is_pad() {
            Place::Keys
        } else {
            place
        };
        let seat = &self.seats(state)[side as usize];
        painter.panel(area);
        let inside = area.inset(3, 3);
        items.keys.button(inside.band(0, 80), Target::Item(items.all.len() + side as usize));
        let (face, words, help) =
            (inside.band(0, 34).column(0, 34), inside.band(0, 34).after(39), inside.band(36, 44));
        painter.recess(face);
        match place {
            Place::Open => painter.text(face, Style::QUIET.large().centred(), "?"),
            _ => pairing.draw_face(painter, face, side, pairing.card(seat)),
        }
        let style = if place == Place::Open { Style::QUIET } else { Style::GOLD };
        painter.shortened(words.band(3, 13), style, pairing.name(seat));
        let (line, steers, is_touch) =
            (words.band(17, 13), Style::of(Colour::GreenLight), items.keys.is_touch());
        match place {
            Place::Open => painter.text(line, Style::QUIET, Text("match.open")),
            Place::Keys if is_touch => painter.text(line, steers, Text("match.touch")),
            Place::Keys if pairing.keys.is_none() => {
                painter.text(line, steers, Text("match.mouse"))
            }
            Place::Keys => painter.text(line, steers, Text("match.keyboard")),
            Place::Pad(pad) => {
                painter.text(line, steers, Text("match.pad").with(&[&(pad as u8 + 1)]))
            }
            Place::Coach(_) => painter.text(line, steers, Text("match.coach")),
        }

        painter.recess(help);
        let set = pairing.keys.filter(|_| self.places.are_people()).map(|sets| sets[side as usize]);
        let said = match place {
            Place::Coach(_) => pairing.card(seat).map(|card| card.about),
            Place::Open if is_touch => Some(Text("match.tap-to-join")),
            Place::Open if pairing.keys.is_none() => Some(Text("match.join-pad")),
            Place::Open => Some(Text(["match.join-left", "match.join-right"][side as usize])),
            _ if pairing.keys.is_none() => {
                Some(pairing.in_turn.map_or(Text("match.in-turn"), |it| it.rule))
            }
            Place::Keys if is_touch => Some(Text("match.own-buttons")),
            Place::Keys if set.is_some() => None,
            Place::Pad(_) => None,
            _ => Some(Text("match.as-alone")),
        };
        match (said, set) {
            (Some(said), _) => painter.whole_passage(help.inset(4, 2), Style::BODY.centred(), said),
            (None, set) => {
                let own = self.game.any().legends();
                let (device, legends) = match place {
                    Place::Pad(_) => (Device::Pad, &own[..own.len().min(6)]),
                    _ => (Device::Keyboard, set.map_or(&[][..], |set| set.legends)),
                };
                let (caps, rows) = (
                    state.settings.keymap.within(Scope::Game(self.game), device),
                    legends.chunks(2),
                );
                let block = help.centred(help.w - 2, 14 * rows.len() as i32);
                (0..).zip(rows).for_each(|(row, pair)| {
                    legend_row(painter, block.band(14 * row, 14), &caps, pair)
                });
            }
        }

        let who = pairing.card(seat).map_or(Text("match.person"), |card| card.name);
        items.choice(painter, inside.band(82, 15), Item::Who(side), Text("match.who"), who);
        let buttons = self.buttons(side);
        let width = inside.w / buttons.len().max(1) as i32;
        for (place, (item, label)) in
            (0..).zip(buttons.into_iter().zip(["match.name", "menu.keys", "match.handling"]))
        {
            items.button(
                painter,
                inside.band(98, 16).column(width * place, width),
                item,
                Text(label),
            );
        }
    }
}
