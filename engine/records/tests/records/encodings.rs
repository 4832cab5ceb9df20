//! How the encoding is chosen.

use encoding_rs::Encoding;
use ponnuki_records::{COMMON_ENCODINGS, Cause, ReadError, Reader};

use crate::{brief, failure, read};

const TEXTS: [(&str, &str); 7] = [
    ("Shift_JIS", "黒の表の石は、ここで取られてしまいます。"),
    ("EUC-JP", "黒の表の石は、ここで取られてしまいます。"),
    ("ISO-2022-JP", "黒の表の石は、ここで取られてしまいます。"),
    ("GBK", "黑棋在这里应该先打吃，然后再连接。"),
    ("Big5", "黑棋在這裡應該先叫吃，然後就能成功連接。"),
    ("EUC-KR", "흑은 여기서 단수를 치고 이어야 합니다."),
    ("windows-1251", "Чёрные должны сначала поставить атари."),
];

fn encode(label: &str, text: &str) -> Vec<u8> {
    Encoding::for_label(label.as_bytes()).unwrap().encode(text).0.into_owned()
}

#[test]
fn an_encoding_is_honoured_if_named_and_guessed_if_not() {
    for (label, text) in TEXTS {
        for declaration in [format!("CA[{label}]"), String::new()] {
            let collection = read(encode(label, &format!("(;C[{text}]{declaration};B[aa])")));
            let record = collection.first();
            assert_eq!((collection.encoding(), record.comment(record.root()).unwrap().as_str()), (label, text));
            assert_eq!(collection.warnings().len(), usize::from(declaration.is_empty()), "{label}");
        }
    }
}

fn black_players(bytes: &[u8]) -> Vec<String> {
    read(bytes).games().iter().map(|game| game.info().names.black.unwrap()).collect()
}

#[test]
fn each_game_of_a_collection_is_decoded_by_its_own_declaration() {
    // 表, 江, 功 and 淺 end in the byte of `\` or `]`.
    let games = [
        ("ISO-8859-1", "José"),
        ("UTF-8", "李昌镐"),
        ("Shift_JIS", "(大江) ｱ表"),
        ("Big5", "成功"),
        ("GBK", "淺"),
        ("EUC-KR", "이세돌"),
        ("ISO-2022-JP", "井山裕太 ぼ江"),
    ];
    let written = |(label, name): (&str, &str), is_named_first| {
        let charset = format!("CA[{label}]");
        let (before, after) = if is_named_first { (charset.as_str(), "") } else { ("", charset.as_str()) };
        encode(label, &format!("(;{before}PB[{name}]{after}C[CA[KOI8-R\\] :)](;B[aa]C[{name}])(;B[bb]C[{name}]))\r\n"))
    };
    for first in games {
        for second in games {
            for is_named_first in [true, false] {
                let bytes = [first, second, first].map(|game| written(game, is_named_first)).concat();
                assert_eq!(black_players(&bytes), [first.1, second.1, first.1], "{first:?} {second:?}");
                assert_eq!(read(&bytes).to_sgf().matches(second.1).count(), if first == second { 9 } else { 3 });
            }
        }
    }
}

#[test]
fn a_game_that_names_no_encoding_does_not_take_its_neighbours() {
    let latin = b"(;CA[ISO-8859-1]PB[Jos\xe9])".as_slice();
    assert_eq!(black_players(&[latin, "(;PB[李昌镐])".as_bytes()].concat()), ["José", "李昌镐"]);
    assert_eq!(black_players(&["\u{feff}(;PB[李昌镐])".as_bytes(), latin].concat()), ["李昌镐", "José"]);
    let japanese = encode("Shift_JIS", "(;PB[本因坊秀策の表])");
    assert_eq!(black_players(&[&japanese, "(;CA[UTF-8]PB[李昌镐])".as_bytes()].concat()), ["本因坊秀策の表", "李昌镐"]);
    // Alone, so short a name would be misread. Its neighbour gives the detector a hint.
    assert_eq!(black_players(&encode("GBK", "(;CA[GB2312]PB[常昊])(;PB[古力])")), ["常昊", "古力"]);
}

#[test]
fn a_long_collection_with_no_declarations_opens() {
    assert_eq!(black_players(&b"(;PB[Jos\xe9])".repeat(100_000)), vec!["José"; 100_000]);
}

#[test]
fn latin_1_needs_no_declaration() {
    for name in ["Loïc", "Benoît", "Anaïs", "Éric", "José", "Jörg", "Søren", "Núñez", "João", "Jürgen Weiß"]
    {
        assert_eq!(black_players(&encode("latin1", &format!("(;SZ[9]PB[{name}];B[aa])"))), [name]);
    }
}

#[test]
fn a_declaration_that_does_not_fit_is_overruled() {
    let collection = read(encode("EUC-KR", &format!("(;CA[UTF-8]C[{}])", TEXTS[5].1)));
    assert_eq!(brief(collection.warnings()), [r#"wrong-encoding declared="UTF-8" encoding="EUC-KR""#]);
    assert_eq!(read("(;CA[EUC-KR]PB[돌])").encoding(), "UTF-8");
    assert_eq!(read("(;CA[UTF-16]PB[바둑])").encoding(), "UTF-8");
}

#[test]
fn a_declaration_that_fits_is_honoured_but_doubted_if_utf8_fits_too() {
    let collection = read("(;CA[ISO-8859-1]PB[Jörg])");
    assert_eq!(brief(collection.warnings()), [r#"maybe-utf8 encoding="windows-1252""#]);
}

#[test]
fn one_broken_character_does_not_garble_the_rest() {
    let collection = read([&b"(;PB[\xE5\x88]"[..], "PW[大竹英雄])".as_bytes()].concat());
    assert_eq!(collection.first().info().names.white.unwrap(), "大竹英雄");
    assert_eq!(brief(collection.warnings()), [r#"damaged-text encoding="UTF-8""#]);
    let cut = [&encode("Shift_JIS", "(;CA[Shift_JIS]PB[大竹英雄]C[")[..], b"\x95 ])"].concat();
    assert_eq!(black_players(&cut), ["大竹英雄"]);
}

#[test]
fn the_caller_has_the_last_word() {
    let bytes = encode("GBK", "(;CA[latin1]PB[古力])");
    let name = |reader: Reader| reader.read(&bytes).unwrap().first().info().names.black.unwrap();
    assert_eq!(name(Reader::new()), "¹ÅÁ¦");
    assert_eq!(name(Reader::new().encoding("CP936")), "古力");
    assert!(matches!(Reader::new().encoding("klingon").read(&bytes), Err(ReadError::UnknownEncoding(_))));
}

#[test]
fn the_menu_spells_encodings_as_they_are_reported() {
    for &label in COMMON_ENCODINGS {
        let bytes: Vec<u8> = match label {
            "UTF-16LE" => "\u{feff}(;B[aa])".encode_utf16().flat_map(u16::to_le_bytes).collect(),
            "UTF-16BE" => "\u{feff}(;B[aa])".encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => b"(;B[aa])".to_vec(),
        };
        assert_eq!(Reader::new().encoding(label).read(&bytes).unwrap().encoding(), label);
        assert_eq!(read(&bytes).encoding(), if label.starts_with("UTF-16") { label } else { "UTF-8" });
    }
}

#[test]
fn offsets_count_the_bytes_of_the_file() {
    let head = format!("(;CA[Shift_JIS]C[{}]", "囲碁".repeat(500));
    let whole = format!("{head}SZ[40])");
    let too_large = Cause::Size("40".into());
    assert_eq!(failure(encode("Shift_JIS", &whole)), (encode("Shift_JIS", &head).len(), too_large.clone()));
    assert_eq!(failure(format!("\u{feff}{whole}")), (3 + head.len(), too_large.clone()));
    let wide: Vec<u8> = format!("\u{feff}{whole}").encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(failure(wide), (2 + 2 * head.chars().count(), too_large));
}
