//! Damaged files never cause a panic, and whatever opens can be saved and opened again unchanged.

use ponnuki_records::{Picture, ReadError, Reader};
use ponnuki_rules::Rng;

use crate::{SAMPLES, game, handicap_stones};

const TREE: &str = r"(;CA[UTF-8]SZ[5]HA[2]KM[375]AB[aa:bb]AW[cc]PL[W]C[表\]\\];W[ca]LB[aa:A]TR[bb]L[dd](;B[tt]AE[aa])(;B[cb]M[ee]))(;SZ[2:3];B[aa])";

const SPLINTERS: [&str; 20] = [
    "(",
    ")",
    ";",
    "[",
    "]",
    "\\",
    "\r",
    "\n",
    "\0",
    ":",
    ",",
    "碁",
    "B[aa]",
    "SZ[2]",
    "CA[sjis]",
    "99999999999999999999",
    "\u{feff}",
    "\n[ReviewNode]\nNODE,1,1,3,3\nVARIATION\n",
    "\n[ReviewComment]\n.Comment,1\n",
    "\nIDB[1]x\nGI\n",
];

fn mutate(bytes: &mut Vec<u8>, rng: &mut Rng) {
    let at = rng.below(bytes.len() + 1);
    let end = bytes.len().min(at + rng.below(12));
    match rng.below(9) {
        0 => bytes.truncate(at),
        1 | 2 => drop(bytes.drain(at..end)),
        3 => drop(bytes.splice(at..at, bytes[at..end].to_vec())),
        4 | 5 => drop(bytes.splice(at..end.min(at + 1), [rng.next_u64() as u8])),
        _ => drop(bytes.splice(at..at, rng.choose(&SPLINTERS).unwrap().bytes())),
    }
}

#[test]
fn damaged_files_open_or_fail_cleanly() {
    let mut rng = Rng::new(1);
    let mut opened = 0;
    let mut refused = 0;
    for seed in SAMPLES.into_iter().chain([TREE, TREE]).cycle().take(12_000) {
        let mut bytes = seed.as_bytes().to_vec();
        (0..=rng.below(6)).for_each(|_| mutate(&mut bytes, &mut rng));
        match Reader::new().read(&bytes) {
            Ok(collection) => {
                opened += 1;
                for record in collection.games() {
                    let saved = record.to_sgf();
                    let again = game(&saved);
                    assert_eq!((again.to_sgf(), again.summary()), (saved, record.summary()));
                    assert_eq!(handicap_stones(&again), handicap_stones(record));
                    let node = record.nodes().last().unwrap();
                    if rng.chance(0.02) {
                        let svg = Picture::new(&record.state(node).board).marks(&record.marks(node)).to_string();
                        assert!(svg.ends_with("</svg>\n"));
                    }
                }
            }
            Err(ReadError::Malformed { offset, .. }) => {
                refused += 1;
                assert!(offset <= bytes.len());
            }
            Err(other) => panic!("{other}"),
        }
    }
    assert!(opened > 6_000 && refused > 500, "{opened} opened and {refused} were refused");
}
