//! One subcommand for each game, with the flags of its setup.

use std::path::Path;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, Subcommand};

use super::Failure;
use crate::app::NamedValue;
use crate::app::store::Storage;
use crate::desktop::disk::Disk;
use crate::desktop::link;
use crate::games::GameId;
use crate::model::{Assignment, Choice, Launcher, MOST_WINS, SetupError, assignments};
use crate::play::AnySetup;
use crate::text::decode;

/// A game, its setup flags as given, and further flags that all games take.
pub struct GameChoice<Flags> {
    pub game: GameId,
    pub options: Vec<NamedValue>,
    pub rival: Option<Launcher>,
    pub first_to: Option<u8>,
    pub flags: Flags,
}

/// Of a file that a flag names.
pub fn read_text(path: &Path) -> Result<String, Failure> {
    const MAX_BYTES: usize = 64 << 10;
    match Disk.read(path, MAX_BYTES).map_err(Failure::io(path.display()))? {
        Some(bytes) if bytes.len() <= MAX_BYTES => Ok(decode(&bytes).into()),
        Some(_) => Err(Failure::of(path.display(), "larger than the limit of 64 KiB")),
        None => Err(Failure::of(path.display(), "there is no such file")),
    }
}

impl<Flags> GameChoice<Flags> {
    /// Puts the contents of any file that a flag names in its place. A built-in name comes first.
    pub fn read_files(mut self) -> Result<Self, Failure> {
        let any = self.game.any();
        for option in &mut self.options {
            let flag = any.flags().into_iter().find(|flag| flag.name == option.name);
            let reader = flag.and_then(|flag| flag.from_file);
            let Some(reader) =
                reader.filter(|_| any.default_setup().with(&[option.assignment()]).is_err())
            else {
                continue;
            };
            // What names no file is left to be refused as a value.
            let path = Path::new(&option.value);
            if path.exists() {
                let value = reader(&read_text(path)?);
                option.value = value.map_err(|cause| Failure::of(path.display(), cause))?;
            }
        }
        Ok(self)
    }

    pub fn setup(&self) -> Result<Box<dyn AnySetup>, SetupError> {
        let values: Vec<_> = self.options.iter().map(NamedValue::assignment).collect();
        let setup = self.game.any().default_setup().with(&values)?;
        match (self.first_to, setup.second()) {
            (Some(_), None) => {
                let two = assignments(self.game.any().pairing().people);
                let flags: String =
                    two.iter().map(|it| format!(" --{} {}", it.name, it.value)).collect();
                Err(SetupError::Conflict(format!("--first-to needs two sides, as with{flags}")))
            }
            _ => Ok(setup),
        }
    }
}

impl<Flags: Args> Subcommand for GameChoice<Flags> {
    fn augment_subcommands(command: Command) -> Command {
        command.subcommands(GameId::all().map(|game| {
            let options = game.any().flags().into_iter().map(|flag| {
                let option = Arg::new(flag.name).long(flag.name).value_name(flag.value_name);
                option.help(flag.help).conflicts_with_all(flag.excludes).help_heading("Setup")
            });
            let command = Flags::augment_args(Command::new(game.name()));
            let command = command.mut_args(|flag| {
                let is_idle = flag.get_id() == "openings" && !game.any().has_openings();
                flag.hide(is_idle)
            });
            let rival = game.any().rival_needs().map(|_| {
                let parser = |command: &str| {
                    link::launcher(command).ok_or("expected a program and its arguments")
                };
                Arg::new("rival")
                    .long("rival")
                    .value_name("COMMAND")
                    .value_parser(parser)
                    .help("Make an outside engine the opponent")
            });
            let first_to = Arg::new("first-to")
                .long("first-to")
                .value_name("N")
                .value_parser(clap::value_parser!(u8).range(1..=MOST_WINS.into()))
                .help("Play a match, until one of two sides has won N rounds")
                .help_heading("Setup");
            command.about(game.any().info().about).args(rival).args(options).arg(first_to)
        }))
    }

    fn augment_subcommands_for_update(command: Command) -> Command {
        Self::augment_subcommands(command)
    }

    fn has_subcommand(name: &str) -> bool {
        GameId::named(name).is_some()
    }
}

impl<Flags: Args> FromArgMatches for GameChoice<Flags> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let chosen =
            matches.subcommand().and_then(|(name, matches)| Some((GameId::named(name)?, matches)));
        let (game, matches) =
            chosen.ok_or_else(|| clap::Error::new(ErrorKind::MissingSubcommand))?;
        let options = game.any().flags().into_iter().filter_map(|flag| {
            Some(NamedValue {
                name: flag.name,
                value: matches.get_one::<String>(flag.name)?.clone(),
            })
        });
        let (mut options, rival): (Vec<_>, _) =
            (options.collect(), matches.try_get_one::<Launcher>("rival").ok().flatten().cloned());
        if let Some(Assignment { name, value }) =
            game.any().rival_needs().filter(|_| rival.is_some())
        {
            if options
                .iter()
                .any(|given| given.name == name && !given.value.eq_ignore_ascii_case(value))
            {
                return Err(clap::Error::raw(
                    ErrorKind::ArgumentConflict,
                    format!("--rival needs --{name} {value}"),
                ));
            }
            options.insert(0, NamedValue { name, value: value.into() });
        }
        let first_to = matches.get_one("first-to").copied();
        Ok(Self { game, options, rival, first_to, flags: Flags::from_arg_matches(matches)? })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|parsed| *self = parsed)
    }
}

/// Reads a flag's value as one of the names of `T`.
pub fn choice<T: Choice + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::VARIANTS.iter().map(|choice| choice.name()))
        .try_map(|name| T::named(&name).map_err(|expected| expected.0))
}

pub fn any_game() -> impl TypedValueParser<Value = GameId> {
    PossibleValuesParser::new(GameId::all().map(GameId::name)).map(|name| GameId::known(&name))
}
