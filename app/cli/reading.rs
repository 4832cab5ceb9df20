//! Reading a command line, with help and complaints in the user's language.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, CommandFactory, FromArgMatches};
use ponnuki_content::Store;

use ponnuki_content::document::unknown_name;

use super::Cli;
use crate::address;
use crate::text::{Text, say};

/// The grammar, with its help in the user's language.
pub(crate) fn worded(text: &Text) -> clap::Command {
    let help = Arg::new("help").short('h').long("help").global(true).action(ArgAction::Help);
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    translate(Cli::command().arg(help).arg(version), "command", text)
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

pub(crate) fn parse(arguments: &[OsString], store: &Store, text: &Text) -> Result<Cli, Refused> {
    let mut grammar = worded(text);
    let parsed = grammar.try_get_matches_from_mut(arguments).and_then(|matches| Cli::from_arg_matches(&matches));
    match parsed {
        Ok(Cli { file: Some(file), command: Some(_), .. }) => {
            Err(Refused::Usage(say!(text, "usage-unexpected", word = file.display().to_string())))
        }
        Ok(cli) if cli.file.as_ref().and_then(|file| address::in_link(file.to_str()?)).is_some() => Ok(cli),
        // A word with no extension that names no file was meant for a command.
        Ok(Cli { file: Some(file), .. }) if file.extension().is_none() && !store.exists(&file) => {
            let commands: Vec<&str> = grammar.get_subcommands().map(clap::Command::get_name).collect();
            Err(Refused::Usage(text.say(&unknown_name(&file.to_string_lossy(), &commands))))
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
    let arguments = say!(text, "usage-arguments");
    let options = say!(text, "usage-options");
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
    let option = context(ContextKind::InvalidArg);
    let value = context(ContextKind::InvalidValue);
    let complaint = match error.kind() {
        ErrorKind::MissingRequiredArgument | ErrorKind::WrongNumberOfValues | ErrorKind::TooFewValues => {
            say!(text, "usage-missing", option = option)
        }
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
        let grammar = worded(&Text::load(&Store::in_memory(), &mut Vec::new()));
        check(&grammar);
        grammar.debug_assert();
    }
}
