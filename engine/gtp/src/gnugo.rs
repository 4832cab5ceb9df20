//! Finding GNU Go, and telling it the rules.

use std::ffi::OsString;
use std::path::PathBuf;

use ponnuki_play::PlayerError;
use ponnuki_rules::{Ko, Rules};

pub(crate) const NAME: &str = "GNU Go";

/// GNU Go's program, if the site has it.
#[cfg(target_family = "wasm")]
pub fn find_gnugo() -> Option<PathBuf> {
    crate::process::has_gnugo().then(|| "gnugo".into())
}

/// GNU Go's program: the file that `PONNUKI_GNUGO` names, or else one on `PATH` or in the usual folders.
#[cfg(not(target_family = "wasm"))]
pub fn find_gnugo() -> Option<PathBuf> {
    use std::env;

    /// Where systems put it that are often not on `PATH`.
    const FOLDERS: [&str; 5] =
        ["/usr/games", "/usr/local/games", "/usr/local/bin", "/opt/homebrew/bin", "/opt/local/bin"];

    if let Some(named) = env::var_os("PONNUKI_GNUGO") {
        return Some(PathBuf::from(named)).filter(|path| path.is_file());
    }
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = env::split_paths(&path).filter(|folder| folder.is_absolute()).chain(FOLDERS.map(PathBuf::from));
    folders.map(|folder| folder.join(format!("gnugo{}", env::consts::EXE_SUFFIX))).find(|file| file.is_file())
}

pub(crate) fn command(rules: &Rules, seed: u64) -> Result<Vec<OsString>, PlayerError> {
    let program = find_gnugo().ok_or(PlayerError::NoGnuGo)?;
    let options = rules.options();
    // GNU Go takes a seed of 0 to mean the time of day.
    let seed = format!("--seed={}", seed % i32::MAX as u64 + 1);
    let mut flags = vec!["--mode=gtp", "--level=10", &seed];
    flags.push(if options.scoring == ponnuki_rules::Scoring::Area { "--chinese-rules" } else { "--japanese-rules" });
    flags.push(match options.ko {
        Ko::Simple => "--simple-ko",
        Ko::Positional => "--positional-superko",
        Ko::Situational => "--situational-superko",
    });
    flags.extend(options.suicide.then_some("--allow-suicide"));
    Ok([program.into()].into_iter().chain(flags.into_iter().map(OsString::from)).collect())
}

#[cfg(test)]
mod tests {
    use ponnuki_rules::{Options, Scoring, Topology};

    use super::*;

    #[test]
    fn area_scoring_does_not_bring_superko_or_suicide_with_it() {
        let options = Options { scoring: Scoring::Area, ko: Ko::Situational, suicide: true, ..Options::default() };
        let words = command(&Rules::native(Topology::grid(9, 9).unwrap(), options), 0).unwrap();
        for flag in ["--mode=gtp", "--level=10", "--chinese-rules", "--situational-superko", "--allow-suicide"] {
            assert!(words.contains(&flag.into()), "{flag}");
        }
    }
}
