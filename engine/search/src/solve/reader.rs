//! Depth-first reading of a local fight, with a growing horizon and a table of positions.
//!
//! The blocker's moves are not guessed. It is made to play elsewhere, and the proof that this loses yields a zone
//! outside which one more stone changes nothing; every move in that zone is then tried. This follows the relevancy
//! zones of Thomas Thomsen's lambda search.

use ponnuki_rules::{Board, Colour, Game, GoGame, Move, Point};

use super::fight::{Fight, Moves, NATURAL, Standing};
use super::limit::{Halt, Meter};
use super::shut_in::{Fate, ShutIn};
use super::solver::Grade;
use super::stack::{Stack, Step, Table, mix};
use super::zone::{Zone, enemies};

/// No line is followed further. The longest ladders need about 300 plies.
const MAX_PLY: usize = 400;
/// The table starts afresh at this size, which takes about 60 MB.
const MAX_ENTRIES: usize = 400_000;
/// How many natural moves the blocker tries before asking what the threat is.
const FIRST_TRIES: usize = 2;

/// The nodes for the life of a chain that a line leaves shut in. They double as the horizon moves out.
const SHUT_IN_NODES: u64 = 100;
const MOST_DOUBLINGS: u8 = 6;
/// How many moves its owner is taken to have before it is captured.
const SHUT_IN_TURNS: u8 = 5;

/// A move of the prover's that scores less than `DIRECT` costs one more effort, and less than `LIKELY`, two.
const DIRECT: i32 = 60;
const LIKELY: i32 = 30;

/// The result of reading one position.
#[derive(Clone, Copy, Default)]
pub(super) struct Proof {
    /// Whether the prover succeeds.
    pub(super) won: bool,
    /// A failure that more effort might overturn.
    pub(super) at_horizon: bool,
    /// A failure that rests on the fight leaving its area.
    pub(super) escaped: bool,
    /// Whether ko threats could change the result.
    pub(super) ko: bool,
    /// The move of the side to move, if that side succeeds.
    pub(super) best: Option<Move>,
    /// The plies of the longest resistance.
    pub(super) length: u16,
    /// How many moves a blocker who always plays elsewhere gets to make.
    turns: u8,
    pub(super) zone: Zone,
}

impl Proof {
    /// Takes in what another line depends on.
    fn absorb(&mut self, line: &Self) {
        self.at_horizon |= line.at_horizon;
        self.escaped |= line.escaped;
        self.ko |= line.ko;
        self.length = self.length.max(line.length);
        self.zone |= &line.zone;
    }
}

/// Where a search stands.
#[derive(Clone, Copy)]
struct Node {
    ply: usize,
    /// What the prover may still spend. A move that leaves it needing n more costs n − 1.
    effort: u8,
    /// The prover's ko threats or, if negative, the blocker's.
    threats: i8,
    /// Whether the last move was free of charge, as it answered an atari or took a sacrifice.
    is_forced: bool,
    /// The last move costs at least one unless it left the prover needing fewer moves than this.
    needed: u8,
}

pub(super) struct Reader<'a> {
    pub(super) fight: Box<dyn Fight + 'a>,
    /// How far beyond the fight's own last horizon to read.
    pub(super) further: u8,
    /// In a capture, the reading that takes over where a target's liberties are no escape.
    pub(super) shut_in: Option<ShutIn<'a>>,
    is_ordinary: bool,
    stack: Stack,
    /// Each result, with the effort that was allowed.
    table: Table<(u8, Proof)>,
    path: Vec<u64>,
    spare: Vec<Moves>,
    /// The best answer to the stone last tried.
    answer: Option<Point>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(game: &GoGame, fight: impl Fight + 'a) -> Self {
        let fight = Box::new(fight);
        let is_ordinary = game.rules().is_ordinary();
        let (stack, table, path, spare) = Default::default();
        Self { fight, further: 0, shut_in: None, is_ordinary, stack, table, path, spare, answer: None }
    }

    /// Reads `game` to each horizon in turn, until the result is certain or the last is reached.
    pub(super) fn read(&mut self, game: &GoGame, threats: i8, meter: &mut Meter) -> Result<Proof, Halt> {
        let mut proof = Proof::default();
        let horizons = self.fight.horizons();
        let beyond = (1..=self.further).map(|more| horizons[horizons.len() - 1] + more);
        for effort in horizons.iter().copied().chain(beyond) {
            proof = self.read_to(game, threats, effort, meter)?;
            if !proof.at_horizon {
                break;
            }
        }
        Ok(proof)
    }

    pub(super) fn read_to(&mut self, game: &GoGame, threats: i8, effort: u8, meter: &mut Meter) -> Result<Proof, Halt> {
        self.stack.start(game);
        self.path.clear();
        self.search(Node { ply: 0, effort, threats, is_forced: true, needed: u8::MAX }, meter)
    }

    /// A number of nodes, doubled for each of the first steps by which the horizon has moved out.
    pub(super) fn scaled(&self, nodes: u64) -> u64 {
        nodes << self.further.min(MOST_DOUBLINGS)
    }

    /// The points that bear on the fight whatever is played.
    pub(super) fn area(&self, game: &GoGame) -> Zone {
        let mut zone = Zone::default();
        self.fight.widen(game.board(), 0, &mut zone);
        zone
    }

    /// The moves that the side to move would think of.
    pub(super) fn suggest(&self, game: &GoGame, moves: &mut Moves) {
        moves.clear();
        self.fight.moves(game.board(), game.to_move(), moves);
        if !self.is_ordinary {
            moves.add_emergencies(game.board(), game.to_move(), game.to_move() != self.fight.prover());
        }
    }

    fn search(&mut self, mut node: Node, meter: &mut Meter) -> Result<Proof, Halt> {
        meter.tick()?;
        let game = self.stack.at(node.ply);
        let prover = self.fight.prover();
        if !game.phase().is_play() {
            let won = game.phase().outcome().is_some_and(|outcome| outcome.winner == Some(prover));
            return Ok(Proof { won, ..Proof::default() });
        }
        let needs = match self.fight.judge(game) {
            Standing::Won => {
                let mut all = Proof { won: true, ..Proof::default() };
                let Some(point) = self.fight.comeback(game).filter(|_| node.ply < MAX_PLY) else { return Ok(all) };
                return Ok(self.try_stone(node, point, &mut all, meter)?.filter(|line| !line.won).unwrap_or(all));
            }
            Standing::Lost => return self.last_chance(node, meter),
            Standing::Escaped => return Ok(self.failure(node, Proof { escaped: true, ..Proof::default() })),
            Standing::Needs(needs) => needs,
        };
        let is_proving = game.to_move() == prover;
        let charge = if is_proving || node.is_forced { 0 } else { (needs - 1).max(u8::from(needs >= node.needed)) };
        let still_to_pay = needs.saturating_sub(1) * needs.saturating_sub(2) / 2;
        if node.effort < charge + still_to_pay || node.ply >= MAX_PLY {
            return Ok(self.failure(node, Proof { at_horizon: true, ..Proof::default() }));
        }
        node.effort -= charge;
        node.needed = needs;

        let ko = game.position().ko().map_or(0, |point| point.index() + 1);
        let situation = mix(game.board().hash(), (ko * 2 + usize::from(is_proving)) as u64);
        let key = if self.is_ordinary { situation } else { game.position().fingerprint() };
        let salt = u64::MAX - u64::from(node.threats.cast_unsigned());
        let mut hint = None;
        for (effort, known) in [key, mix(key, salt)].iter().filter_map(|key| self.table.get(key)) {
            if !known.at_horizon || *effort >= node.effort {
                return Ok(*known);
            }
            hint = known.best.or(hint);
        }
        if self.path.contains(&mix(situation, salt)) {
            return Ok(Proof { ko: true, ..Proof::default() });
        }

        self.path.push(mix(situation, salt));
        let mut moves = self.spare.pop().unwrap_or_default();
        self.suggest(game, &mut moves);
        if let Some(point) = hint.and_then(Move::point) {
            moves.add(point, 900);
        }
        let proof = if is_proving { self.prove(node, &mut moves, meter) } else { self.block(node, &mut moves, meter) }?;
        self.spare.push(moves);
        self.path.pop();
        if self.table.len() >= MAX_ENTRIES {
            self.table.clear();
        }
        self.table.insert(if proof.ko { mix(key, salt) } else { key }, (node.effort, proof));
        Ok(proof)
    }

    /// The result where the fight itself is lost, which stands unless a target is shut in.
    fn last_chance(&mut self, node: Node, meter: &mut Meter) -> Result<Proof, Halt> {
        let nodes = self.scaled(SHUT_IN_NODES);
        let fate = match &mut self.shut_in {
            Some(shut_in) => shut_in.fate(self.stack.at(node.ply), nodes, meter)?,
            None => Fate::Free,
        };
        let proof = match fate {
            Fate::Free => Proof::default(),
            Fate::Unclear => Proof { at_horizon: true, ..Proof::default() },
            Fate::Read(value) => {
                let needed = match node.threats {
                    ..0 => Grade::Succeeds,
                    0 => Grade::GoodKo,
                    1.. => Grade::BadKo,
                };
                Proof {
                    won: value.grade >= needed,
                    ko: matches!(value.grade, Grade::BadKo | Grade::GoodKo),
                    best: value.best,
                    length: value.length,
                    turns: SHUT_IN_TURNS,
                    zone: value.zone.unwrap_or_default(),
                    ..Proof::default()
                }
            }
        };
        Ok(if proof.won { proof } else { self.failure(node, proof) })
    }

    fn failure(&self, node: Node, mut proof: Proof) -> Proof {
        // At the horizon, the moves that were tried say enough about which first moves could matter.
        if !self.fight.is_exhaustive() && !proof.at_horizon {
            self.fight.widen(self.stack.at(node.ply).board(), 0, &mut proof.zone);
        }
        proof
    }

    fn prove(&mut self, node: Node, moves: &mut Moves, meter: &mut Meter) -> Result<Proof, Halt> {
        let mut all = Proof::default();
        while let Some((score, point)) = moves.take(i32::MIN) {
            let surcharge =
                if self.fight.is_exhaustive() { 0 } else { u8::from(score < DIRECT) + u8::from(score < LIKELY) };
            let Some(effort) = node.effort.checked_sub(surcharge) else {
                all.at_horizon = true;
                all.zone.add(point);
                continue;
            };
            let Some(line) = self.try_stone(Node { effort, ..node }, point, &mut all, meter)? else { continue };
            if line.won {
                return Ok(line);
            }
            self.note_refutation(node, moves);
        }
        // Barred from a ko, the prover may wait and see whether the blocker can afford to end it.
        if self.stack.at(node.ply).position().ko().is_some() {
            let line = self.try_elsewhere(node, meter)?;
            if line.won {
                return Ok(line);
            }
            all.absorb(&line);
        }
        Ok(self.failure(node, all))
    }

    fn block(&mut self, node: Node, moves: &mut Moves, meter: &mut Meter) -> Result<Proof, Halt> {
        let mut all = Proof { won: true, ..Proof::default() };
        let is_exhaustive = self.fight.is_exhaustive();
        let tries = if is_exhaustive { usize::MAX } else { FIRST_TRIES };
        if let Some(line) = self.try_blocks(node, moves, (tries, NATURAL), &mut all, meter)? {
            return Ok(line);
        }
        let threat = self.try_elsewhere(node, meter)?;
        if !threat.won {
            return Ok(threat);
        }
        all.absorb(&threat);
        all.turns = threat.turns.saturating_add(1);
        if !is_exhaustive {
            let board = self.stack.at(node.ply).board();
            let mut zone = threat.zone;
            self.fight.widen(board, all.turns.into(), &mut zone);
            if self.is_ordinary {
                moves.retain(|point| zone.has(point));
            }
            zone.empties(board).for_each(|point| moves.add(point, 0));
        }
        if let Some(line) = self.try_blocks(node, moves, (usize::MAX, i32::MIN), &mut all, meter)? {
            return Ok(line);
        }
        self.fight.widen(self.stack.at(node.ply).board(), usize::from(all.turns) + 1, &mut all.zone);
        Ok(all)
    }

    /// Tries so many of the blocker's moves with at least such a score, and returns the first that holds.
    fn try_blocks(
        &mut self,
        node: Node,
        moves: &mut Moves,
        (tries, least): (usize, i32),
        all: &mut Proof,
        meter: &mut Meter,
    ) -> Result<Option<Proof>, Halt> {
        for _ in 0..tries {
            let Some((_, point)) = moves.take(least) else { break };
            match self.try_stone(node, point, all, meter)? {
                Some(line) if !line.won => return Ok(Some(line)),
                Some(_) => self.note_refutation(node, moves),
                None => {}
            }
        }
        Ok(None)
    }

    /// The opponent's key point is one's own: the answer that refuted a move is worth trying soon.
    fn note_refutation(&self, node: Node, moves: &mut Moves) {
        let board = self.stack.at(node.ply).board();
        if let Some(point) = self.answer.filter(|&point| board.stone(point).is_none()) {
            moves.add(
                point,
                if self.fight.is_exhaustive() {
                    150
                } else if self.fight.is_wide() {
                    LIKELY
                } else {
                    DIRECT + 10
                },
            );
        }
    }

    /// Reads on after a stone, if it can be played, and notes in `all` what the result depends on.
    fn try_stone(
        &mut self,
        node: Node,
        point: Point,
        all: &mut Proof,
        meter: &mut Meter,
    ) -> Result<Option<Proof>, Halt> {
        let game = self.stack.at(node.ply);
        let prover = self.fight.prover();
        let played = Move::Place(point);
        let mover = game.to_move();
        let last = game.position().last_stone();
        let board = game.board();
        let is_wide = mover == prover && self.fight.is_wide();
        let is_answer = mover == prover && last.is_some_and(|last| answers(board, mover, last, point));
        let is_forced = is_answer && !self.fight.is_exhaustive() || is_wide && board.captures(mover, point) > 0;
        let chases = |last| board.adjacent_chains(mover.opponent(), point).any(|head| head == board.chain_head(last));
        let needed = if is_wide && !last.is_some_and(chases) { 0 } else { node.needed };
        let mut next = Node { ply: node.ply + 1, is_forced, needed, ..node };
        let own_threat = if mover == prover { 1 } else { -1 };
        let mut step = self.stack.play(node.ply, played)?;
        let repeats = step == Step::Repeats;
        if repeats && node.threats.signum() == own_threat {
            next.threats -= own_threat;

            step = self.stack.retake(node.ply, played)?;
        }
        let mut line = if step == Step::Made { self.search(next, meter)? } else { Proof::default() };
        self.answer = line.best.and_then(Move::point);
        if line.won && line.length > 0 || step != Step::Made {
            add_supports(self.stack.at(node.ply).board(), prover, point, &mut line.zone);
            if step == Step::Made && mover == prover {
                line.zone.add_if_short(self.stack.at(next.ply).board(), point, usize::from(line.turns.min(2)) + 1);
            }
        }
        line.zone.add(point);
        let line = Proof { best: Some(played), length: line.length + 1, ko: line.ko || repeats, ..line };
        all.absorb(&line);
        Ok((step == Step::Made).then_some(line))
    }

    fn try_elsewhere(&mut self, node: Node, meter: &mut Meter) -> Result<Proof, Halt> {
        self.stack.play_elsewhere(node.ply);
        let line = self.search(Node { ply: node.ply + 1, is_forced: false, ..node }, meter)?;
        Ok(Proof { best: Some(Move::Pass), length: line.length + 1, ..line })
    }
}

/// Whether a stone on `point` takes the stone at `last`, or rescues a chain that it put in atari.
fn answers(board: &Board, mover: Colour, last: Point, point: Point) -> bool {
    let rescues = |own: Point| {
        board
            .atari(own)
            .is_some_and(|exit| exit == point || enemies(board, own).any(|foe| board.atari(foe) == Some(point)))
    };
    board.stone(last) == Some(mover.opponent())
        && (board.atari(last) == Some(point) || board.adjacent_chains(mover, last).any(rescues))
}

/// Adds the points where one more blocking stone would change what a stone on `point` captures, or whether it is legal.
fn add_supports(board: &Board, prover: Colour, point: Point, zone: &mut Zone) {
    board.adjacent_chains(prover, point).for_each(|own| zone.add_if_short(board, own, 2));
    for victim in board.victims(prover, point) {
        enemies(board, victim).for_each(|own| zone.add_if_short(board, own, 2));
    }
}
