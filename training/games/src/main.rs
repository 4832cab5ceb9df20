//! Keeps many games going for `training/train.py`, which labels their positions and says what to play.
//!
//! `ponnuki-training-games RECORDS GAMES SEED` repeats two steps until its input ends, all in little-endian words of 32 bits:
//!
//! 1. For each game it writes the features of 19×19 points (0 off the board), the global inputs, and the temperature at
//!    which to draw a move.
//! 2. For each game it reads two floats: the index of the move that was drawn, with 361 for a pass, and the mover's lead.

mod opening;
mod player;
mod professional;
mod slot;

use std::error::Error;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::{env, thread};

use ponnuki_rules::Rng;

use slot::{RECORD_BYTES, Slot};

const ANSWER_BYTES: usize = 8;

fn main() -> Result<(), Box<dyn Error>> {
    let [folder, count, seed] = env::args().skip(1).collect::<Vec<_>>().try_into().or(Err("RECORDS GAMES SEED"))?;
    let records = professional::read_all(Path::new(&folder))?;
    let mut rng = Rng::new(seed.parse()?);
    let mut slots: Vec<Slot> = (0..count.parse::<usize>()?).map(|_| Slot::new(&records, rng.next_u64())).collect();
    let mut positions = vec![[0; RECORD_BYTES]; slots.len()];
    let mut answers = vec![[0; ANSWER_BYTES]; slots.len()];
    // Half the cores are left to the trainer.
    let share = slots.len().div_ceil(thread::available_parallelism()?.get().div_ceil(2));
    loop {
        thread::scope(|scope| {
            for (slots, positions) in slots.chunks_mut(share).zip(positions.chunks_mut(share)) {
                scope.spawn(|| {
                    for (slot, position) in slots.iter().zip(positions) {
                        slot.describe(position);
                    }
                });
            }
        });
        let exchange = io::stdout()
            .write_all(positions.as_flattened())
            .and_then(|()| io::stdout().flush())
            .and_then(|()| io::stdin().read_exact(answers.as_flattened_mut()));
        match exchange {
            Err(error) if matches!(error.kind(), ErrorKind::UnexpectedEof | ErrorKind::BrokenPipe) => return Ok(()),
            other => other?,
        }
        for (slot, answer) in slots.iter_mut().zip(&answers) {
            let [index, lead] = [0, 1].map(|word| f32::from_le_bytes(answer.as_chunks().0[word]));
            slot.advance(index as usize, lead);
        }
    }
}
