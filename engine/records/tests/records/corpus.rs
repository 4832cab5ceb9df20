//! Public files, as servers and editors really wrote them.

use std::collections::HashMap;
use std::fs;
use std::io::{BufReader, Read};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use ponnuki_records::{Collection, Reader};

use crate::{assert_survives, brief, game, read};

fn corpus(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("PONNUKI_CORPUS").expect("PONNUKI_CORPUS names the folder")).join(name)
}

/// Each row of a folder's table, by column, with the file that it describes.
fn rows(folder: &str, table: &str) -> Vec<(HashMap<String, String>, Collection)> {
    let text = fs::read_to_string(corpus(folder).join(table)).unwrap();
    let mut lines = text.lines().map(|line| line.split('\t').map(str::to_owned));
    let columns: Vec<String> = lines.next().unwrap().collect();
    let rows = lines.map(|cells| columns.iter().cloned().zip(cells).collect::<HashMap<_, _>>());
    rows.map(|row| {
        let path = corpus(folder).join(&row["file"]);
        let opened = Reader::new().file_name(&path).read(&std::fs::read(&path).unwrap());
        let collection = opened.unwrap_or_else(|error| panic!("{}: {error}", row["file"]));
        collection.games().iter().for_each(assert_survives);
        (row, collection)
    })
    .collect()
}

#[test]
#[ignore = "needs PONNUKI_CORPUS"]
fn real_records_match_their_reference_values() {
    let rows = rows("records", "expected.tsv");
    let mut differences = Vec::new();
    assert_eq!(rows.len(), 77);
    for (row, collection) in rows {
        let summary = collection.first().summary();
        // The table names encodings as Python does, and the reader as browsers do.
        let encoding = match (row["encoding"].as_str(), collection.encoding()) {
            (python @ ("ascii" | "utf-8"), "UTF-8")
            | (python @ ("shift_jis" | "cp932"), "Shift_JIS")
            | (python @ ("gb2312" | "gb18030"), "GBK")
            | (python @ "cp949", "EUC-KR")
            | (python @ "latin-1", "windows-1252") => python,
            (_, other) => other,
        };
        for (column, found) in [
            ("size", collection.first().topology().width().to_string()),
            ("moves", summary.end.move_number.to_string()),
            ("black_stones", summary.stones.black.to_string()),
            ("white_stones", summary.stones.white.to_string()),
            ("black_player", summary.info.names.black.unwrap_or_default()),
            ("encoding", encoding.to_owned()),
        ] {
            if row[column] != "?" && row[column] != found {
                differences.push(format!("{}: {column} is {found}, not {}", row["file"], row[column]));
            }
        }
    }
    assert!(differences.is_empty(), "{differences:#?}");
}

/// These have no reference values. But a misread coordinate or handicap soon makes a move illegal, and each file's
/// header states its length and result.
#[test]
#[ignore = "needs PONNUKI_CORPUS"]
fn imported_games_are_legal_and_agree_with_their_headers() {
    for (file, moves, black, result) in [
        ("katrain-test.gib", 232, "kim", Some("W+T")),
        ("rooklift-3handicap.gib", 252, "Silver Star", Some("B+4")),
        ("sabaki-euc-kr.gib", 49, "dustkd1015", Some("B+T")),
        ("sabaki-gb2312.gib", 268, "石下之臣", Some("W+11")),
        ("sabaki-utf8.gib", 118, "jy512", None),
        ("rooklift-3handicap.ngf", 283, "ekfshddl", Some("B+34")),
        ("sabaki-even.ngf", 333, "CYY", Some("B+0.5")),
        ("sabaki-gb2312.ngf", 211, "李载雄", None),
        ("sabaki-handicap2.ngf", 189, "p81587", Some("W+R")),
        ("sabaki-amateur.ugf", 254, "kaziwami", Some("B+7.5")),
        ("sabaki-review.ugi", 222, "ken03110", Some("B+2.5")),
    ] {
        let summary =
            Reader::new().read(&std::fs::read(corpus("records").join(file)).unwrap()).unwrap().first().summary();
        let found = (summary.end.move_number, summary.info.names.black.as_deref(), summary.info.result.as_deref());
        assert_eq!((found, summary.warnings), ((moves, Some(black), result), vec![]), "{file}");
    }
}

#[test]
#[ignore = "needs PONNUKI_CORPUS"]
fn games_with_cycles_open_and_their_first_illegal_move_is_named() {
    let rows = rows("repetition", "index.tsv");
    assert_eq!(rows.len(), 47);
    for (row, collection) in rows {
        let summary = collection.first().summary();
        assert_eq!(summary.end.move_number.to_string(), row["moves"], "{}", row["file"]);
        let kind = match (row["first_event"].as_str(), row["cycle_length_or_stones"].as_str()) {
            ("repeat", "2") => Some("ko"),
            ("repeat" | "none", _) => None,
            (kind, _) => Some(kind),
        };
        let expected = kind.map(|kind| format!("{kind} move={} point={:?}", row["at_move"], row["point"]));
        let first = brief(&summary.warnings).into_iter().find(|warning| !warning.starts_with("twice"));
        assert_eq!(first, expected, "{}", row["file"]);
    }
}

#[test]
#[ignore = "needs PONNUKI_CORPUS"]
fn every_professional_game_opens_and_survives_saving() {
    const BLOCK: usize = 512;
    let mut xz = Command::new("xz").arg("-dc").arg(corpus("pro-games.tar.xz")).stdout(Stdio::piped()).spawn().unwrap();
    let mut archive = BufReader::new(xz.stdout.take().unwrap());
    let mut header = [0; BLOCK];
    let mut count = 0;
    // In a tar archive, a header gives a member's size in octal and its kind. The content follows in whole blocks.
    while archive.read_exact(&mut header).is_ok() {
        let size = usize::from_str_radix(str::from_utf8(&header[124..135]).unwrap(), 8).unwrap_or(0);
        let mut content = vec![0; size.next_multiple_of(BLOCK)];
        archive.read_exact(&mut content).unwrap();
        if header[156] == b'0' {
            let collection = read(&content[..size]);
            let record = collection.first();
            let saved = collection.to_sgf();
            let again = game(&saved);
            assert_eq!(record.summary(), again.summary(), "{saved}");
            assert_eq!(record.to_sgf(), again.to_sgf());
            if count % 16 == 0 {
                assert_survives(record);
            }
            count += 1;
        }
    }
    assert!(xz.wait().unwrap().success());
    assert_eq!(count, 63_042);
}
