//! Turns the reader's yes and no into a grade, by asking again with ko threats and from the other side.

use ponnuki_rules::{Game, GoGame};

use super::limit::{Halt, Meter};
use super::proof::Proof;
use super::reader::Reader;
use super::value::{Fate, Grade, Value};

/// How many ko threats a side is given to see whether they matter.
const THREATS: i8 = 2;
/// The nodes for the life of a target that is shut in as it stands. They double as the horizon moves out.
const SHUT_IN_NODES: u64 = 3_000;

/// Grades a capture or a connection. Where the chase has no end in sight and the target is shut in, its life decides.
pub(super) fn grade_chase(game: &GoGame, reader: &mut Reader, meter: &mut Meter) -> Result<Value, Halt> {
    let chase = grade(game, reader, None, meter)?;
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

/// Grades the fight of `reader`. In life and death, `eyes` reads the owner's fight for two eyes, which tells seki from life.
pub(super) fn grade(
    game: &GoGame,
    reader: &mut Reader,
    mut eyes: Option<&mut Reader>,
    meter: &mut Meter,
) -> Result<Value, Halt> {
    let is_proving = game.to_move() == reader.fight.prover();
    if let Some(eyes) = eyes.as_deref_mut() {
        // Two eyes are found much sooner than every attack is refuted, so look for both at each horizon.
        for &effort in reader.fight.horizons() {
            let kill = reader.read_to(game, 0, effort, meter)?;
            if kill.won {
                break;
            }
            let life = eyes.read_to(game, -THREATS, effort, meter)?;
            if life.won {
                let zone = Some(eyes.area(game));
                return Ok(Value {
                    grade: Grade::Fails,
                    best: life.best,
                    length: life.length,
                    zone,
                    at_horizon: false,
                });
            }
        }
    }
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
            if reader.fight.is_exhaustive() && [plain, last].iter().any(|proof| proof.at_horizon || proof.escaped) {
                return Err(Halt::Spent);
            }
            let grade = if plain.won { Grade::GoodKo } else { Grade::BadKo };
            let (mine, other) = if plain.won == is_proving { (plain, last) } else { (last, plain) };
            value(grade, &other);
            return Ok(value(grade, &mine));
        }
    }
    let Some(eyes) = eyes.filter(|_| !last.won) else {
        return Ok(value(if last.won { Grade::Succeeds } else { Grade::Fails }, &last));
    };
    let life = eyes.read(game, 0, meter)?;
    value(Grade::Fails, &last);
    if last.at_horizon || last.escaped || life.at_horizon {
        Err(Halt::Spent)
    } else if life.won {
        // The second eye hangs on a ko, but the group cannot be captured however that ends.
        Ok(value(Grade::Fails, &last))
    } else {
        Ok(value(Grade::Seki, if is_proving { &life } else { &last }))
    }
}
