//! Turns the searches' yes and no into verdicts with ko and seki, for one position or for every move from it.

use ponnuki_rules::{Fault, Game, GoGame, Move, PlayError};

use super::capture::Capture;
use super::connect::Connect;
use super::life::Life;
use super::limit::{Halt, Meter};
use super::reader::{Proof, Reader};
use super::shut_in::{Fate, ShutIn};
use super::win::Win;
use super::zone::{Liberties, Zone};
use super::{Goal, Limit, Question, Reading, Solution, Verdict};

/// How many ko threats a side is given to see whether they matter.
const THREATS: i8 = 2;
/// The nodes that each move gets at first, when all are tried. Those left open get four times more, and so on.
const FIRST_RATION: u64 = 2_000;

/// The nodes for the life of a target that is shut in as it stands. They double as the horizon moves out.
const SHUT_IN_NODES: u64 = 3_000;

/// How well the prover does, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Grade {
    Fails,
    Seki,
    /// A ko in which the prover needs the first threat.
    BadKo,
    GoodKo,
    Succeeds,
}

/// What reading a position has shown.
#[derive(Clone, Copy)]
pub(super) struct Value {
    pub(super) grade: Grade,
    pub(super) best: Option<Move>,
    pub(super) length: u16,
    /// Outside it, one more stone changes nothing. The whole board may matter to a win.
    pub(super) zone: Option<Zone>,
    /// Whether reading beyond the horizon could change the grade.
    pub(super) at_horizon: bool,
}

pub(super) enum Engine<'a> {
    /// A fight and, for life and death, the owner's fight for two eyes.
    Local(Box<Reader<'a>>, Option<Box<Reader<'a>>>),
    Whole(Win),
    /// The question is about another board.
    None,
}

pub(super) struct Solver<'a> {
    pub(super) question: &'a Question,
    pub(super) engine: Engine<'a>,
    pub(super) meter: Meter,
    pub(super) is_deep: bool,
}

impl<'a> Solver<'a> {
    pub(super) fn new(game: &GoGame, question: &'a Question, limit: &Limit) -> Self {
        let life = |prover| Box::new(Reader::new(game, Life::new(game.board(), question, prover)));
        let engine = match question.goal() {
            _ if !question.fits(game) => Engine::None,
            Goal::Capture | Goal::Save => {
                let mut reader = Reader::new(game, Capture::new(question));
                reader.shut_in = Some(ShutIn::new(question));
                Engine::Local(Box::new(reader), None)
            }
            Goal::Connect | Goal::Cut => Engine::Local(Box::new(Reader::new(game, Connect::new(question))), None),
            Goal::Kill | Goal::Live => Engine::Local(life(question.prover()), Some(life(question.owner()))),
            Goal::Win => Engine::Whole(Win::new(question.colour())),
        };
        Self { question, engine, meter: Meter::new(limit), is_deep: limit.is_deep }
    }

    /// Reads a position. There is no value if the limit was reached first.
    pub(super) fn value(&mut self, game: &GoGame) -> Result<Option<Value>, Fault> {
        let value = match &mut self.engine {
            Engine::Local(reader, None) => grade_chase(game, reader, &mut self.meter),
            Engine::Local(reader, eyes) => grade(game, reader, eyes.as_deref_mut(), &mut self.meter),
            Engine::Whole(win) => win.read(game, &mut self.meter).map(|ending| Value {
                grade: if ending.won { Grade::Succeeds } else { Grade::Fails },
                best: ending.best,
                length: ending.length,
                zone: None,
                at_horizon: false,
            }),
            Engine::None => Err(Halt::Spent),
        };
        match value {
            Ok(value) => Ok(Some(value)),
            Err(Halt::Spent) => Ok(None),
            Err(Halt::Fault(fault)) => Err(fault),
        }
    }

    /// Reads the position after a legal move. In a local fight a pass stands for a move elsewhere, and ends nothing.
    pub(super) fn value_after(&mut self, game: &GoGame, played: Move) -> Result<Option<Value>, Fault> {
        let mut next = game.clone();
        if played == Move::Pass && self.question.goal() != Goal::Win {
            next.set_to_move(game.to_move().opponent());
        } else if !PlayError::legality(next.play(played))? {
            return Ok(None);
        }
        self.value(&next)
    }

    /// Whether the side to move gets nothing at all.
    pub(super) fn is_hopeless(&self, game: &GoGame, grade: Grade) -> bool {
        grade == if game.to_move() == self.question.prover() { Grade::Fails } else { Grade::Succeeds }
    }

    pub(super) fn verdict(&self, grade: Grade) -> Verdict {
        match grade {
            Grade::Seki => Verdict::Seki,
            Grade::BadKo | Grade::GoodKo => Verdict::Ko,
            _ if (grade == Grade::Succeeds) == (self.question.colour() == self.question.prover()) => Verdict::Yes,
            _ => Verdict::No,
        }
    }

    pub(super) fn reading(&mut self, game: &GoGame) -> Result<Reading, Fault> {
        let Some(value) = self.trusted_value(game)? else {
            return Ok(Reading {
                verdict: Verdict::Unknown,
                best: None,
                needs_threat: false,
                nodes: self.meter.used(),
            });
        };
        let best = match value.best {
            Some(best) if !self.is_hopeless(game, value.grade) && PlayError::legality(game.check(best))? => Some(best),
            _ => None,
        };
        let bad_ko = if self.question.colour() == self.question.prover() { Grade::BadKo } else { Grade::GoodKo };
        Ok(Reading {
            verdict: self.verdict(value.grade),
            best,
            needs_threat: value.grade == bad_ko,
            nodes: self.meter.used(),
        })
    }

    /// Grades every move at the present horizon. Also says whether any of the grades rests on that horizon.
    pub(super) fn try_all(&mut self, game: &GoGame) -> Result<(Solution, bool), Fault> {
        self.meter.ration(u64::MAX);
        let mut moves = Vec::new();
        let mut undecided = game.legal_moves()?;
        let Some(root) = self.value(game)? else {
            return Ok((Solution { verdict: Verdict::Unknown, moves, undecided, nodes: self.meter.used() }, true));
        };
        let is_proving = game.to_move() == self.question.prover();
        if !is_proving && self.is_hopeless(game, root.grade) {
            undecided.clear();
        }
        let mut at_horizon = root.at_horizon;
        // A prover who fails still tries every move, as the search suggests only the likely ones.
        let mut graded = Vec::new();
        let mut elsewhere = None;
        let mut ration = FIRST_RATION;
        if !undecided.is_empty() && self.question.goal() != Goal::Win {
            self.meter.hold_back();
            elsewhere = self.value_after(game, Move::Pass)?;
        }
        while !undecided.is_empty() && !self.meter.is_spent() && ration < u64::MAX {
            for played in std::mem::take(&mut undecided) {
                self.meter.ration(ration);
                let value = match elsewhere.filter(|value| is_elsewhere(game, played, value)) {
                    _ if root.best == Some(played) && !self.is_hopeless(game, root.grade) => Some(root),
                    // These are no easier to read than the pass was.
                    None if elsewhere.is_none() && root.zone.is_some() && is_elsewhere(game, played, &root) => None,
                    None => self.value_after(game, played)?,
                    same => same,
                };
                at_horizon |= value.is_some_and(|value| value.at_horizon);
                match value {
                    Some(value) => graded.push((played, value.grade)),
                    None => undecided.push(played),
                }
            }
            ration = ration.saturating_mul(4);
        }
        let grades = graded.iter().map(|&(_, grade)| grade);
        let grade = if is_proving { grades.fold(root.grade, Grade::max) } else { root.grade };
        if !self.is_hopeless(game, grade) {
            let works = |other: Grade| self.verdict(other) == self.verdict(grade) || (other > grade) == is_proving;
            moves.extend(graded.iter().filter(|&&(_, other)| works(other)).map(|&(played, _)| played));
        }
        moves.sort();
        Ok((Solution { verdict: self.verdict(grade), moves, undecided, nodes: self.meter.used() }, at_horizon))
    }
}

/// Whether a move is as good as a pass, for all that `value` depends on: away from the fight, and neither a threat nor a risk.
fn is_elsewhere(game: &GoGame, played: Move, value: &Value) -> bool {
    let (board, Some(point), Some(zone)) = (game.board(), played.point(), &value.zone) else {
        return played == Move::Pass;
    };
    let is_calm =
        |&next: &_| !zone.has(next) && (board.stone(next).is_none() || Liberties::up_to(board, next, 4).len() > 3);
    !zone.has(point)
        && board.topology().neighbours(point).iter().all(is_calm)
        && (game.rules().is_ordinary() || Liberties::after(board, game.to_move(), point, 3) > 2)
}

/// Grades a capture or a connection. Where the chase has no end in sight and the target is shut in, its life decides.
fn grade_chase(game: &GoGame, reader: &mut Reader, meter: &mut Meter) -> Result<Value, Halt> {
    let chase = grade(game, reader, None, meter)?;
    let nodes = reader.scaled(SHUT_IN_NODES);
    let Some(shut_in) = reader.shut_in.as_mut().filter(|_| chase.at_horizon) else { return Ok(chase) };
    Ok(match shut_in.fate(game, nodes, meter)? {
        Fate::Read(life) if life.grade == Grade::Seki && chase.grade == Grade::Fails => {
            Value { grade: Grade::Fails, ..life }
        }
        Fate::Read(life) if life.grade >= chase.grade => life,
        _ => chase,
    })
}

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
