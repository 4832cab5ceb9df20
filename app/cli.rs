//! The command line's grammar. Its help and its complaints come from Fluent, so nothing here has a doc comment.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use ponnuki_play::Opponent;
use ponnuki_search::solve::Goal;
use ponnuki_teach::problems::Theme;

use crate::text::{Text, say};

#[derive(Debug, Parser)]
#[command(
    name = "ponnuki",
    version,
    disable_help_subcommand = true,
    disable_help_flag = true,
    disable_version_flag = true
)]
pub(crate) struct Cli {
    #[command(flatten)]
    pub(crate) global: Global,
    pub(crate) file: Option<PathBuf>,
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

#[derive(Debug, Default, Args)]
pub(crate) struct Global {
    #[arg(long, global = true, env = "PONNUKI_DATA_DIR", hide_env = true, value_name = "DIR")]
    pub(crate) data_dir: Option<PathBuf>,
    #[arg(long, global = true, value_name = "TAG")]
    pub(crate) lang: Option<String>,
    #[arg(long, global = true, value_name = "N")]
    pub(crate) seed: Option<u64>,
    #[arg(long, global = true)]
    pub(crate) json: bool,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    Learn {
        lesson: Option<String>,
    },
    Practise,
    Play {
        #[command(flatten)]
        variant: VariantArgs,
    },
    Gtp(GtpArgs),
    Info {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        #[command(flatten)]
        reading: ReadingArgs,
    },
    Convert {
        #[command(flatten)]
        record: RecordArgs,
        out: PathBuf,
    },
    Score {
        #[command(flatten)]
        record: RecordArgs,
        #[command(flatten)]
        variant: VariantArgs,
    },
    Solve(SolveArgs),
    Race {
        #[command(flatten)]
        record: RecordArgs,
        #[arg(required = true, num_args = 2.., value_name = "POINT")]
        points: Vec<String>,
    },
    #[command(subcommand)]
    Variant(VariantCommand),
    #[command(subcommand)]
    Lesson(LessonCommand),
    #[command(subcommand)]
    Problem(ProblemCommand),
}

#[derive(Debug, Subcommand)]
pub(crate) enum LessonCommand {
    List,
    New { name: String },
    Check { dir: Option<PathBuf> },
}

#[derive(Debug, Subcommand)]
pub(crate) enum ProblemCommand {
    List {
        #[arg(long, value_name = "T", value_parser = theme)]
        theme: Option<Theme>,
    },
    Generate {
        #[arg(long, value_name = "T", value_parser = theme)]
        theme: Theme,
        #[arg(long, value_name = "N", default_value_t = 1, hide_default_value = true)]
        count: usize,
    },
    Sheet(SheetArgs),
}

#[derive(Debug, Args)]
pub(crate) struct SheetArgs {
    #[arg(long, value_name = "T", value_parser = theme)]
    pub(crate) theme: Option<Theme>,
    #[arg(long, value_name = "N", default_value_t = 12, hide_default_value = true)]
    pub(crate) count: usize,
    #[arg(long, value_name = "R", default_value_t = 700, hide_default_value = true)]
    pub(crate) rating: u16,
    #[arg(long = "out", value_name = "FILE")]
    pub(crate) sheet: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub(crate) struct SolveArgs {
    #[command(flatten)]
    pub(crate) record: RecordArgs,
    #[arg(long, value_parser = goal)]
    pub(crate) goal: Goal,
    #[arg(long, value_name = "POINT")]
    pub(crate) target: Vec<String>,
    #[arg(long = "seconds", value_name = "S", value_parser = seconds)]
    pub(crate) time: Option<std::time::Duration>,
    #[command(flatten)]
    pub(crate) variant: VariantArgs,
}

#[derive(Debug, Subcommand)]
pub(crate) enum VariantCommand {
    List,
    Perft {
        #[arg(value_name = "V")]
        variant: String,
        #[arg(long, value_name = "D")]
        depth: u32,
        #[command(flatten)]
        choices: ChoiceArgs,
    },
}

#[derive(Debug, Args)]
pub(crate) struct VariantArgs {
    #[arg(long, value_name = "V")]
    pub(crate) variant: Option<String>,
    #[command(flatten)]
    pub(crate) choices: ChoiceArgs,
}

#[derive(Debug, Args)]
pub(crate) struct ChoiceArgs {
    #[arg(long, value_name = "N", value_parser = size)]
    pub(crate) size: Option<(usize, usize)>,
    #[arg(long, value_name = "KEY=VALUE", value_parser = assignment)]
    pub(crate) set: Vec<(String, String)>,
}

#[derive(Debug, Args)]
pub(crate) struct ReadingArgs {
    #[arg(long, value_name = "NAME")]
    pub(crate) encoding: Option<String>,
}

#[derive(Debug, Args)]
pub(crate) struct RecordArgs {
    #[arg(value_name = "FILE")]
    pub(crate) record: PathBuf,
    #[command(flatten)]
    pub(crate) reading: ReadingArgs,
}

#[derive(Debug, Args)]
pub(crate) struct GtpArgs {
    #[command(flatten)]
    pub(crate) variant: VariantArgs,
    #[arg(long, value_name = "PLAYER", value_parser = player)]
    pub(crate) bot: Option<Opponent>,
    #[arg(long, value_name = "S", value_parser = seconds, conflicts_with = "playouts")]
    pub(crate) seconds: Option<std::time::Duration>,
    #[arg(long, value_name = "N")]
    pub(crate) playouts: Option<u32>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    pub(crate) threads: Option<u8>,
}

// A parser's own error is never shown: `complain` words it.
type Parsed<T> = Result<T, &'static str>;

fn size(text: &str) -> Parsed<(usize, usize)> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    width.trim().parse().ok().zip(height.trim().parse().ok()).ok_or("size")
}

fn assignment(text: &str) -> Parsed<(String, String)> {
    text.split_once('=').map(|(key, value)| (key.trim().to_lowercase(), value.trim().to_owned())).ok_or("assignment")
}

fn player(text: &str) -> Parsed<Opponent> {
    Opponent::parse(text).ok_or("player")
}

fn goal(text: &str) -> Parsed<Goal> {
    Goal::parse(text).ok_or("goal")
}

fn theme(text: &str) -> Parsed<Theme> {
    Theme::parse(text).ok_or("theme")
}

fn seconds(text: &str) -> Parsed<std::time::Duration> {
    text.trim().parse().ok().and_then(|seconds| std::time::Duration::try_from_secs_f64(seconds).ok()).ok_or("seconds")
}

fn grammar() -> clap::Command {
    let help = Arg::new("help").short('h').long("help").global(true).action(ArgAction::Help);
    Cli::command().arg(help).arg(Arg::new("version").short('V').long("version").action(ArgAction::Version))
}

/// The options that decide the language, read from a command line that may be wrong in other ways.
pub(crate) fn peek(arguments: &[OsString]) -> (Option<PathBuf>, Option<String>) {
    let value = |flag: &str| {
        let spaced = arguments.windows(2).rfind(|pair| pair[0] == flag).map(|pair| pair[1].clone());
        spaced.or(arguments
            .iter()
            .rev()
            .find_map(|word| Some(word.to_str()?.strip_prefix(flag)?.strip_prefix('=')?.into())))
    };
    let data_dir = value("--data-dir").or(std::env::var_os("PONNUKI_DATA_DIR")).filter(|dir| !dir.is_empty());
    (data_dir.map(PathBuf::from), value("--lang").map(|tag| tag.to_string_lossy().into_owned()))
}

/// Why a command line is not to be run.
pub(crate) enum Refused {
    /// It asked for this help or version.
    Answered(String),
    /// It is wrong.
    Usage(String),
}

pub(crate) fn parse(arguments: &[OsString], text: &Text) -> Result<Cli, Refused> {
    let mut grammar = translate(grammar(), "command", text);
    let parsed = grammar.try_get_matches_from_mut(arguments).and_then(|matches| Cli::from_arg_matches(&matches));
    match parsed {
        Ok(Cli { file: Some(file), command: Some(_), .. }) => {
            Err(Refused::Usage(say!(text, "usage-unexpected", word = file.display().to_string())))
        }
        Ok(cli) => Ok(cli),
        Err(error) => Err(match error.kind() {
            ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => Refused::Answered(error.render().to_string()),
            ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => Refused::Usage(error.render().to_string()),
            _ => Refused::Usage(complain(&error, text)),
        }),
    }
}

/// Gives a command and all below it their help: `command-variant-list` for a command, and `option-size` for an option.
fn translate(command: clap::Command, key: &str, text: &Text) -> clap::Command {
    let (arguments, options) = (say!(text, "usage-arguments"), say!(text, "usage-options"));
    let usage = say!(text, "usage-heading");
    command
        .about(text.lookup(key))
        .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}"))
        .subcommand_help_heading(say!(text, "usage-commands"))
        .mut_args(|argument| {
            let help = text.lookup(&format!("option-{}", argument.get_id().as_str().replace('_', "-")));
            let heading = if argument.is_positional() { &arguments } else { &options };
            argument.help(help).help_heading(heading.clone())
        })
        .mut_subcommands(|below| {
            let key = format!("{key}-{}", below.get_name());
            translate(below, &key, text)
        })
}

fn complain(error: &clap::Error, text: &Text) -> String {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (option, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let complaint = match error.kind() {
        ErrorKind::MissingRequiredArgument => say!(text, "usage-missing", option = option),
        ErrorKind::MissingSubcommand => say!(text, "usage-missing", option = context(ContextKind::ValidSubcommand)),
        ErrorKind::InvalidValue if value.is_empty() => say!(text, "usage-no-value", option = option),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            say!(text, "usage-bad-value", option = option, value = value)
        }
        ErrorKind::ArgumentConflict => {
            say!(text, "usage-conflict", option = option, other = context(ContextKind::PriorArg))
        }
        ErrorKind::InvalidSubcommand => say!(text, "usage-unexpected", word = context(ContextKind::InvalidSubcommand)),
        _ => say!(text, "usage-unexpected", word = option),
    };
    let suggested = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand].map(context).concat();
    let advice = match suggested.as_str() {
        "" => say!(text, "usage-see-help"),
        meant => say!(text, "usage-did-you-mean", meant = meant),
    };
    format!("{complaint}\n{advice}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_option_has_help() {
        fn check(command: &clap::Command) {
            let helps = command.get_arguments().map(Arg::get_help).chain([command.get_about()]);
            for help in helps.map(|help| help.unwrap().to_string()) {
                assert!(!help.starts_with("option-") && !help.starts_with("command"), "{help} is missing");
            }
            command.get_subcommands().for_each(check);
        }
        let empty = tempfile::tempdir().unwrap();
        let grammar = translate(grammar(), "command", &Text::load(empty.path(), &mut Vec::new()));
        check(&grammar);
        grammar.debug_assert();
    }
}
