//! Turns the reader's yes and no into a grade, by asking again with ko threats.

use ponnuki_rules::{Game, GoGame};

use super::limit::{Halt, Meter};
use super::proof::Proof;
use super::reader::Reader;
use super::value::{Fate, Grade, THREATS, Value};

/// The nodes for the life of a target that is shut in as it stands. They double as the horizon moves out.
const SHUT_IN_NODES: u64 = 3_000;

/// Grades a capture or a connection. Where the chase has no end in sight and the target is shut in, its life decides.
pub(super) fn grade_chase(game: &GoGame, reader: &mut Reader, meter: &mut Meter) -> Result<Value, Halt> {
    let chase = grade(game, reader, meter)?;
    let nodes = reader.scaled(SHUT_IN_NODES);
    if !chase.at_horizon {
        return Ok(chase);
    }
    Ok(match reader.fight.fate_if_shut_in(game, nodes, meter)? {
        Fate::Read(life) if life.grade == Grade::Seki && chase.grade == Grade::Fails => {
            Value { grade: Grade::Fails, ..life }
        }
        Fate::Read(life) if life.grade >= chase.grade => life,
        _ => chase,
    })
}

fn grade(game: &GoGame, reader: &mut Reader, meter: &mut Meter) -> Result<Value, Halt> {
    let is_proving = game.to_move() == reader.fight.prover();
    let plain = reader.read(game, 0, meter)?;
    let mut zone = reader.area(game);
    zone |= &plain.zone;
    let mut at_horizon = false;
    let mut value = |grade, proof: &Proof| {
        zone |= &proof.zone;
        at_horizon |= proof.at_horizon && !proof.won;
        Value { grade, best: proof.best, length: proof.length, zone: Some(zone), at_horizon }
    };
    let mut last = plain;
    // Where nobody may pass, a move elsewhere is not to be had for nothing, and a ko is read as it stands.
    if plain.ko && game.rules().options().passing {
        last = reader.read(game, if plain.won { -THREATS } else { THREATS }, meter)?;
        if last.won != plain.won {
            let grade = if plain.won { Grade::GoodKo } else { Grade::BadKo };
            let (mine, other) = if plain.won == is_proving { (plain, last) } else { (last, plain) };
            value(grade, &other);
            return Ok(value(grade, &mine));
        }
    }
    Ok(value(if last.won { Grade::Succeeds } else { Grade::Fails }, &last))
}
