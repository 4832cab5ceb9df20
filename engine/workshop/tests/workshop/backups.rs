//! The zip of all of a user's files.

use ponnuki_play::{Request, Resources};
use ponnuki_rules::Fault;
use ponnuki_workshop::{Backup, UnzipBackup, ZipBackup};

use crate::packs::zip;

const LABEL: (&str, &[u8]) = ("backup.toml", b"format = 1");

fn unzip(bytes: Vec<u8>) -> Result<Backup, Fault> {
    UnzipBackup { path: "all.zip".into(), bytes }.answer(&Resources::default())
}

#[test]
fn files_of_any_name_come_back_under_names_that_every_system_allows() {
    let mut backup = Backup::default();
    let long = format!("games/{}.sgf", "碁".repeat(80));
    let names = ["games/a:b.sgf", "games/a?b.sgf", "games/con.sgf", "games/Jörg.sgf", "games/dot.", &long];
    for name in names {
        backup.add(name, name.into());
    }
    let bytes = ZipBackup { path: "all.zip".into(), backup: backup.clone() }.answer(&Resources::default()).unwrap();
    assert!(Backup::is_in(&bytes));
    let read = unzip(bytes).unwrap();
    assert!(read.files().eq(backup.files()));
    assert_eq!(read.files().count(), names.len());
    assert!(read.files().any(|(name, _)| name == "games/Jörg.sgf"));
}

#[test]
fn a_backup_that_was_unpacked_and_zipped_again_reads_the_same() {
    let bytes = zip(&[
        ("__MACOSX/all/._backup.toml", b""),
        ("all/", b""),
        ("all/.DS_Store", b""),
        ("all/backup.toml", b"\xef\xbb\xbfformat = 1\r\n"),
        ("all\\games\\one.sgf", b"(;)"),
    ]);
    assert!(Backup::is_in(&bytes));
    assert_eq!(unzip(bytes).unwrap().files().collect::<Vec<_>>(), [("games/one.sgf", &b"(;)"[..])]);
    assert!(!Backup::is_in(&zip(&[("pack.toml", b"format = 1"), ("lessons/club/backup.toml", b"")])));
}

#[test]
fn a_backup_that_is_unsafe_or_too_large_or_too_new_is_refused() {
    let refusal = |files: &[(&str, &[u8])]| unzip(zip(files)).unwrap_err().cause().to_string();
    for name in ["../x.sgf", "games/../../x.sgf", "games\\..\\..\\x", "/etc/x", "C:/x", "games/link", "games/nul.sgf"] {
        assert!(refusal(&[LABEL, (name, b"")]).starts_with("error-pack-path"), "{name}");
    }
    assert!(refusal(&[LABEL, ("games/a", b""), ("games/a", b"")]).starts_with("error-pack-twice"));
    assert!(refusal(&[("backup.toml", b"format = 2")]).starts_with("error-newer-format"));

    let zeros = vec![0; Backup::SIZE_LIMIT / 2 + 1];
    assert!(refusal(&[LABEL, ("games/a", &zeros), ("games/b", &zeros)]).starts_with("error-backup-too-large"));
}
