//! The home screen: the games, with the coach at play in the selected one.

use std::cell::RefCell;

use super::keymap::switch_to;
use crate::games::GameId;
use crate::gfx::{Canvas, Point, Rect, SCREEN};
use crate::model::{Effort, Millis, Random};
use crate::play::{
    AnySession, CONFIRM, DOWN, DefaultKeys, Driver, KeyFinder, Legend, Output, Phase, Surroundings,
    Task, UP, legend_row,
};
use crate::text::Text;
use crate::ui::{Art, Cap, Colour, Painter, Style};

static LOGO: Art = Art::new(include_bytes!("../../assets/logo.png"));
const CARDS: Rect = Rect::new(8, 52, 130, 164);
const MONITOR: Rect = Rect::new(144, 52, 168, 162);
/// The demonstration needs no more frames than this.
const DEMO_FRAME: Millis = 33;
/// How long the end of a demonstration stays, and how long one may run.
const DEMO_LINGER: Millis = 2000;
const DEMO_LONGEST: Millis = 5 * 60 * 1000;

pub struct Home {
    pub demo: Box<dyn AnySession>,
    shown: GameId,
    picture: RefCell<Canvas>,
}

fn card(game: GameId) -> Rect {
    let pitch = CARDS.h / GameId::COUNT as i32;
    CARDS.band(game.index() as i32 * pitch, pitch - 2)
}

impl Home {
    pub fn new(game: GameId, seeds: &mut Random, tasks: &mut Vec<Task>) -> Self {
        let mut demo = game.any().default_setup().start(seeds.next_u64(), None);
        let mut out = Output::default();
        demo.set_driver(Driver::Coach(Effort::Light), &mut out);
        tasks.append(&mut out.tasks);
        Self { demo, shown: game, picture: RefCell::default() }
    }

    /// The game that a click here would start.
    pub fn game_at(&self, point: Point) -> Option<GameId> {
        let on_card = GameId::all().find(|&game| card(game).contains(point));
        on_card.or(Some(self.shown).filter(|_| MONITOR.contains(point)))
    }

    /// Plays on in silence, and starts afresh after the end or for another game.
    pub fn pass(
        &mut self,
        game: GameId,
        elapsed: Millis,
        seeds: &mut Random,
        tasks: &mut Vec<Task>,
    ) {
        let mut out = Output::default();
        self.demo.pass(elapsed, &mut out);
        if game != self.shown || self.demo.now() >= self.closing_time() {
            *self = Self::new(game, seeds, tasks);
        } else {
            tasks.append(&mut out.tasks);
        }
    }

    fn closing_time(&self) -> Millis {
        match self.demo.phase() {
            Phase::Over(ending) => ending.at + DEMO_LINGER,
            _ => DEMO_LONGEST,
        }
    }

    pub fn deadline(&self, now: Millis) -> Millis {
        let left = self.closing_time().saturating_sub(self.demo.now());
        now + self.demo.quiet_for().unwrap_or(left).min(left).max(DEMO_FRAME)
    }

    pub fn draw(
        &self,
        painter: &mut Painter,
        keys: &dyn KeyFinder,
        in_play: impl Fn(GameId) -> bool,
    ) {
        painter.backdrop();
        let logo = painter.sheet(&LOGO).whole();
        painter
            .canvas
            .blend(SCREEN.band(4, 44).centred(logo.size().w, logo.size().h).corner(), logo);
        for game in GameId::all() {
            draw_card(painter, game, game == self.shown, keys, in_play(game));
        }
        painter.panel(MONITOR);
        let glass = MONITOR.inset(3, 3).band(0, SCREEN.h / 2 + 2);
        painter.recess(glass);
        let mut picture = self.picture.borrow_mut();
        self.demo.draw(&mut Painter::new(&mut picture, painter.look), Surroundings::NONE);
        painter.miniature(glass.corner().moved(1, 1), &picture);
        let caption = MONITOR.inset(6, 3).below(glass.h + 3);
        let blurb = self.shown.any().info().blurb;
        painter.paragraph(caption, Style::of(Colour::Mist).centred(), blurb);
        let legends = [
            Legend::keys(&[UP, DOWN], Text("menu.choose")),
            Legend::keys(&[CONFIRM], Text("menu.play")),
            Legend::MENU,
        ];
        legend_row(painter, SCREEN.band(220, 14), &DefaultKeys, &legends);
    }
}

fn draw_card(
    painter: &mut Painter,
    game: GameId,
    selected: bool,
    keys: &dyn KeyFinder,
    in_play: bool,
) {
    let (area, info) = (card(game), game.any().info());
    match selected {
        true => painter.plate(area, Colour::BlueDark, Colour::Yellow, Colour::YellowDark),
        false => painter.panel(area),
    }
    let emblem = painter.sheet(info.emblem).whole();
    painter.canvas.masked(area.column(6, 24).centred(24, 24).corner(), emblem);
    let mut words = area.inset(6, 0).after(29);
    if let Some(key) = keys.key(switch_to(game)) {
        let cap = Cap::Key(key.legend());
        words.w -= painter.cap_width(cap);
        painter.cap(area.after(words.right() - area.x), cap);
    }
    if in_play {
        painter.text(
            words.below(area.h / 2).band(-2, 13),
            Style::of(Colour::GreenLight),
            Text("shell.paused"),
        );
        words = words.band(0, area.h - 13);
    }
    painter.text(words, if selected { Style::GOLD } else { Style::BODY }, info.title);
}
