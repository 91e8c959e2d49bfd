//! A setup with its type hidden, and its rows in a menu.

use super::{AnySession, AnySetup, Card, Game, MenuRow, Session, SetupOf, View};
use crate::gfx::Rect;
use crate::model::{
    Aid, Assignment, Controller, Flag, MatchRound, Measure, Options, Replay, Seat, Setup,
    SetupError, SetupRow, Shown,
};
use crate::text::{Language, Text};
use crate::ui::Painter;

fn declared_rows<S: Setup>() -> impl Iterator<Item = (Flag, &'static SetupRow<S>)> {
    S::OPTIONS.iter().flat_map(|option| option.rows.iter().map(|row| (option.flag, row)))
}

pub fn menu_rows<S: Setup>(setup: &S, options: Options) -> Vec<MenuRow> {
    let rows = declared_rows().enumerate().filter(|(_, (flag, _))| options.include(flag));
    rows.filter_map(|(id, (flag, row))| {
        Some(MenuRow { id, option: flag.name, label: row.label, value: (row.show)(setup)? })
    })
    .collect()
}

pub fn step_row<S: Setup>(setup: &mut S, id: usize, by: i32) {
    if let Some((_, row)) = declared_rows().nth(id) {
        let before = setup.clone();
        (row.step)(setup, by);
        // Options from the command line can rule out a value that the menu offers.
        if setup.check().is_err() {
            *setup = before;
        }
    }
}

impl<G: Game> AnySetup for SetupOf<G> {
    fn game(&self) -> &'static str {
        G::INFO.name
    }

    fn boxed(&self) -> Box<dyn AnySetup> {
        Box::new(Self(self.0.clone()))
    }

    fn line(&self, options: Options) -> String {
        self.0.line(options)
    }

    fn measure(&self) -> Measure {
        G::measure(&self.0)
    }

    fn counts_wins(&self) -> bool {
        G::counts_wins(&self.0)
    }

    fn is_ranked(&self) -> bool {
        G::is_ranked(&self.0)
    }

    fn shows_pace(&self) -> bool {
        G::contest(&self.0).is_some() && G::shows_pace(&self.0)
    }

    fn illustrate(&self, scene: Option<&str>, area: Rect, painter: &mut Painter) {
        painter.within(area, |painter| G::View::illustrate(&self.0, scene, area, painter));
    }

    fn with(&self, values: &[Assignment]) -> Result<Box<dyn AnySetup>, SetupError> {
        let setup = self.0.clone().with(values.iter().copied())?;
        setup.check_new()?;
        Ok(Box::new(Self(setup)))
    }

    fn rows(&self, options: Options) -> Vec<MenuRow> {
        let opponent = Card::opponents_from(G::View::CARDS, &self.line(Options::All)).next();
        let named = |row: MenuRow| match opponent
            .filter(|card| card.assignments().last().is_some_and(|it| it.name == row.option))
        {
            Some(card) => {
                MenuRow { label: Text("setup.opponent"), value: Shown::Name(card.name), ..row }
            }
            None => row,
        };
        menu_rows(&self.0, options).into_iter().map(named).collect()
    }

    fn stepped(&self, row: usize, by: i32) -> Box<dyn AnySetup> {
        let mut setup = self.0.clone();
        step_row(&mut setup, row, by);
        Box::new(Self(setup))
    }

    fn describe(&self, language: Language) -> String {
        let (cards, line, rows) =
            (G::View::CARDS, self.line(Options::Ranked), self.rows(Options::Ranked));
        let is_this = |card: &&Card| {
            G::Setup::parse(card.setup).is_ok_and(|it| it.line(Options::Ranked) == line)
        };
        let is_distinct =
            |card: &&Card| cards.iter().filter(|other| other.name == card.name).count() == 1;
        if let Some(card) = cards.iter().find(is_this).filter(is_distinct) {
            return language.say(card.name);
        }
        let ranked = G::Setup::OPTIONS
            .iter()
            .filter(|option| option.flag.ranked && !option.flag.is_internal);
        let given = ranked.filter_map(|option| Some((option, (option.get)(&self.0)?)));
        let parts = given.enumerate().filter_map(|(place, (option, value))| {
            if place > 1 && (option.get)(&G::Setup::default()).as_ref() == Some(&value) {
                return None;
            } else if (option.flag.name, &*value) == ("players", "2") {
                return Some(language.say(crate::text::Text("modes.two")));
            } else if option.rows.is_empty() {
                return Some(format!("{}={value}", option.flag.name));
            }
            let [row] = option.rows else { return Some(value) };
            Some(match rows.iter().find(|it| it.option == option.flag.name)?.value {
                Shown::Number(number) => format!("{} {number}", language.say(row.label)),
                Shown::Choice("off") => return None,
                Shown::Choice("on") => language.say(row.label),
                choice => language.say(choice),
            })
        });
        parts.collect::<Vec<_>>().join(" · ")
    }

    fn second(&self) -> Option<Controller> {
        G::controllers(&self.0)[1]
    }

    fn start_round(
        &self,
        seed: u64,
        aid: Option<Aid>,
        round: Option<MatchRound>,
    ) -> Box<dyn AnySession> {
        let is_watched = matches!(round, Some(MatchRound { seats: [Seat::Coach(_), _], .. }));
        let replay = Replay {
            aids: aid.into_iter().chain(is_watched.then_some(Aid::Autoplay)).collect(),
            round,
            ..Replay::<G>::new(self.0.clone().for_new_game(), seed)
        };
        Box::new(Session::resume(replay))
    }
}
