//! The manual page, in roff, from the same grammar and words as `--help`.

use clap::{Arg, Command};

use crate::text::{Text, say};

/// Words as roff text, in which a backslash, and a dot or an apostrophe that begins a line, would be commands.
fn escaped(words: &str) -> String {
    let line = |line: &str| format!("\\&{}\n", line.replace('\\', "\\e").replace('-', "\\-"));
    words.lines().map(line).collect()
}

fn heading(words: &str) -> String {
    format!(".SH\n{}", escaped(&words.to_uppercase()))
}

fn argument(argument: &Arg) -> String {
    let help = argument.get_help().map(ToString::to_string).unwrap_or_default();
    format!(".TP\n.B\n{}{}", escaped(&argument.to_string()), escaped(&help))
}

/// A section for each command below this one that can be run. `words` is what is typed to reach it.
fn commands(command: &Command, words: &str) -> String {
    let section = |below: &Command| {
        let words = format!("{words} {}", below.get_name());
        let about = below.get_about().map(ToString::to_string).unwrap_or_default();
        let own: String = below.get_arguments().filter(|it| !it.is_global_set()).map(argument).collect();
        let head = format!(".SS\n{}{}{own}", escaped(&words), escaped(&about));
        if below.is_subcommand_required_set() { commands(below, &words) } else { head + &commands(below, &words) }
    };
    command.get_subcommands().map(section).collect()
}

pub(crate) fn manual(text: &Text) -> String {
    let mut grammar = super::reading::worded(text);
    grammar.build();
    [
        format!(".\\\" -*- coding: UTF-8 -*-\n.TH PONNUKI 6 \"\" \"Ponnuki {}\"\n", env!("CARGO_PKG_VERSION")),
        heading(&say!(text, "manual-name")),
        format!("ponnuki \\- {}", escaped(&say!(text, "home-tagline"))),
        heading(&say!(text, "manual-description")),
        escaped(&say!(text, "command")),
        heading(&say!(text, "usage-options")),
        grammar.get_arguments().map(argument).collect(),
        heading(&say!(text, "usage-commands")),
        commands(&grammar, "ponnuki"),
        heading(&say!(text, "manual-status")),
        escaped(&say!(text, "manual-status-text")),
    ]
    .concat()
}
