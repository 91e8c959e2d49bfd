//! `completions` and `manual`.

use std::io::{self, Write};

use clap::{Command, CommandFactory};
use clap_mangen::Man;

use super::{Cli, Failure};

/// Print completions for a shell
#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(arcade320 completions bash)")]
pub struct Completions {
    #[arg(ignore_case = true)]
    shell: clap_complete::Shell,
}

/// Print the manual page
#[derive(clap::Args)]
#[command(after_help = "Example:\n  arcade320 manual | man -l -")]
pub struct Manual;

fn print(text: &[u8]) -> Result<(), Failure> {
    io::stdout().write_all(text).map_err(Failure::io("standard output"))
}

impl Completions {
    pub fn run(self) -> Result<(), Failure> {
        // The generator panics if it cannot write, so it is not given the real output.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "arcade320", &mut script);
        print(&script)
    }
}

impl Manual {
    pub fn run(self) -> Result<(), Failure> {
        print(&page().map_err(Failure::io("the manual page"))?)
    }
}

/// One page, with a section for each game and verb.
fn page() -> io::Result<Vec<u8>> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let (mut page, top) = (Vec::new(), Man::new(command.clone()).section("6"));
    top.render_title(&mut page)?;
    top.render_name_section(&mut page)?;
    top.render_synopsis_section(&mut page)?;
    top.render_options_section(&mut page)?;
    top.render_extra_section(&mut page)?;
    command.get_subcommands().try_for_each(|verb| add_verb(verb, &mut page))?;
    top.render_version_section(&mut page)?;
    Ok(page)
}

fn add_verb(verb: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    // Of autoplay's games one stands for all, since their setup flags are those of play.
    let flags = verb.get_subcommands().last().into_iter().flat_map(Command::get_arguments);
    let flags = flags.filter(|flag| flag.get_help_heading().is_none());
    let is_new = |flag: &&clap::Arg| verb.get_arguments().all(|own| own.get_id() != flag.get_id());
    let (man, mut parts) = (Man::new(verb.clone().args(flags.filter(is_new))), Vec::new());
    man.render_description_section(&mut parts)?;
    man.render_synopsis_section(&mut parts)?;
    man.render_options_section(&mut parts)?;
    man.render_extra_section(&mut parts)?;
    writeln!(page, ".SH \"arcade320 {}\"", verb.get_name())?;
    String::from_utf8_lossy(&parts).lines().try_for_each(|line| match line.starts_with(".SH") {
        true => writeln!(page, ".PP"),
        false => writeln!(page, "{line}"),
    })
}
