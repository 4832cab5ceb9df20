//! The four formats, and how they are told apart.

use std::path::Path;

use ponnuki_records::{Cause, Format, Reader};

use crate::{SAMPLES, assert_survives, brief, failure, game, handicap_stones, moves, names, read};

const FORMATS: [Format; 4] = [Format::Sgf, Format::Gib, Format::Ngf, Format::Ugf];

#[test]
fn every_format_gives_the_same_game() {
    for (sample, format) in SAMPLES.into_iter().zip(FORMATS) {
        let collection = Reader::new().file_name(Path::new("misnamed.ngf")).read(sample.as_bytes()).unwrap();
        let record = collection.first();
        assert_eq!((collection.format(), collection.warnings()), (format, &[][..]));
        assert_eq!(moves(record), "W R4, B P3, W pass, B C10");
        assert_eq!(names(record, handicap_stones(record).iter()), "D16 Q16 D4");
        assert_eq!(record.summary(), game(SAMPLES[0]).summary(), "{format:?}");
        assert_survives(record);
    }
    let info = game(SAMPLES[0]).info();
    let facts = [info.names.black, info.ranks.white, info.result, info.date, info.event, info.place];
    assert_eq!(facts.map(Option::unwrap), ["さくら", "2K", "W+2.5", "2024-03-09", "Club night", "Kyoto"]);
    assert_eq!((info.komi, info.handicap), (Some(0.0), 3));
}

#[test]
fn marks_line_ends_case_and_spaces_change_nothing() {
    for sample in SAMPLES {
        let marked = format!("\u{feff}{sample}");
        let spaced = sample.replace('\n', " \t\n  ").replace(',', " , ").replace('=', " = ").replace(';', " ; ");
        for variant in [
            marked.clone().into_bytes(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            sample.replace('\n', "\r\n").into_bytes(),
            sample.replace('\n', "\r").into_bytes(),
            format!("\n\n{}", sample.trim_end()).into_bytes(),
            spaced.into_bytes(),
        ] {
            let collection = read(&variant);
            assert_eq!(collection.to_sgf(), game(sample).to_sgf(), "{}", String::from_utf8_lossy(&variant));
            assert_eq!(collection.warnings(), []);
        }
        for variant in [sample.to_ascii_lowercase(), sample.to_ascii_uppercase()] {
            assert_eq!(game(&variant).to_sgf().to_lowercase(), game(sample).to_sgf().to_lowercase());
            assert_eq!(game(&variant).summary().end, game(sample).summary().end);
        }
    }
}

#[test]
fn a_comment_that_quotes_another_format_stays_a_comment() {
    assert_eq!(read("(;C[\n\\\\HS\nPMABWRQQR\n[Header\\]\n])").format(), Format::Sgf);
    assert_eq!(read(format!("{}[ReviewComment]\n(;B[aa])", SAMPLES[3])).format(), Format::Ugf);
}

#[test]
fn only_its_name_gives_away_an_ngf_game_with_no_moves() {
    let header = SAMPLES[2].split("PM").next().unwrap();
    assert_eq!(failure(header), (0, Cause::NoGame));
    let collection = Reader::new().file_name(Path::new("a.NGF")).read(header.as_bytes()).unwrap();
    assert_eq!((collection.first().info().handicap, brief(collection.warnings())), (3, vec!["unfinished".into()]));
}

#[test]
fn ngf_leaves_out_the_half_point_of_an_even_game() {
    let info = game(SAMPLES[2].replace("3\n0\n0\n", "0\n0\n6\n").replace("wins by 2.5", "loses on time")).info();
    assert_eq!((info.komi, info.result.as_deref()), (Some(6.5), Some("B+T")));
}

#[test]
fn a_review_adds_variations_and_comments() {
    let review = "[ReviewNode]\nNODE,1,0,0,0\nNODE,2,2,17,4\nVARIATION,\nNODE,9,1,1,1\nVARIATIONEND,\nNODE,3,1,15,3\n\
                  [ReviewComment]\n.Comment,9\n[2k]: too low\nfar too low\n.Comment,3\nGood.";
    let saved = game(format!("{}{review}", SAMPLES[3])).to_sgf();
    assert!(
        saved.ends_with(";W[qp]\n(;B[oq]C[Good.];W[];B[cj])\n(;B[as]C[[2k\\]: too low\nfar too low]))\n"),
        "{saved}"
    );
}

#[test]
fn a_broken_line_is_named_and_the_rest_is_read() {
    for (sample, good, bad, line) in [(1, "14 16", "14 x", 14), (2, "PMACBPRRP", "PMAC", 14), (3, "OC,B1", "OC", 16)] {
        let collection = read(SAMPLES[sample].replace(good, bad));
        assert_eq!(brief(collection.warnings())[0], format!("line-skipped line={line}"));
        assert!(moves(collection.first()).ends_with("B C10"));
    }
}

#[test]
fn a_hopeless_import_says_where() {
    assert_eq!(failure(SAMPLES[2].replace("\n19\n", "\n91\n")), (11, Cause::Size("91".into())));
    let size = SAMPLES[3].find("Size").unwrap();
    assert_eq!(failure(SAMPLES[3].replace("=19", "=big")), (size, Cause::Size("big".into())));
    assert_eq!(failure(&SAMPLES[1][..30]), (30, Cause::Truncated));
    assert_eq!(failure(&SAMPLES[3][..30]), (30, Cause::Truncated));
}
