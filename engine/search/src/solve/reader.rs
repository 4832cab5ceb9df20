//! Depth-first reading of a local fight. Start at [`Reader::search`].
//!
//! The *prover* must bring the goal about, and the *blocker* has only to prevent it. A [`Fight`] says how the goal stands
//! and suggests moves. The two sides are read differently:
//!
//! - The prover tries only the suggested moves, and pays for slow or unlikely ones out of an allowance of *effort*. A
//!   line that it cannot pay for fails at the *horizon*, and the position is then read again with more effort.
//! - The blocker's moves are not guessed. It is made to play elsewhere, and the proof that this loses yields a *zone*
//!   outside which one more stone changes nothing. Every move in that zone is then tried. This follows the relevancy
//!   zones of Thomas Thomsen's lambda search.

use ponnuki_rules::{Board, Colour, Game, GoGame, Move, Point, PointSet, PositionMap, Rng};

use super::fight::{Fight, Moves, NATURAL, Standing};
use super::liberties::{Liberties, enemies};
use super::limit::{Halt, Meter};
use super::proof::Proof;
use super::stack::{Stack, Step};
use super::value::{Fate, Grade};

/// No line is followed further. The longest ladders need about 300 plies.
const MAX_PLY: usize = 400;
/// The table starts afresh at this size, which takes about 60 MB.
const MAX_ENTRIES: usize = 400_000;
/// How many natural moves the blocker tries before asking what the threat is.
const FIRST_TRIES: usize = 2;

/// The nodes for the life of a chain that a line leaves shut in. They double as the horizon moves out.
const SHUT_IN_NODES: u64 = 100;
const MOST_DOUBLINGS: u8 = 6;
/// How many moves the owner of a chain that is shut in is taken to have before it is captured.
const SHUT_IN_TURNS: u8 = 5;

/// A move of the prover's that scores less than `DIRECT` costs one more effort, and less than `LIKELY`, two.
const DIRECT: i32 = 60;
const LIKELY: i32 = 30;
/// The score of the move that was best when the position was read with less effort.
const REMEMBERED: i32 = 900;

/// What a line carries with it, besides the game.
#[derive(Clone, Copy)]
struct Node {
    /// How many moves deep it is, which is also the place of its game on the stack.
    ply: usize,
    /// What the prover may still spend.
    effort: u8,
    /// The prover's ko threats or, if negative, the blocker's.
    threats: i8,
    /// Whether the last move was free of charge, as it answered an atari or took a sacrifice.
    is_forced: bool,
    /// How many moves the prover needed before the last move. One that does not lower this costs at least one effort.
    needed: u8,
}

impl Node {
    /// Charges for the prover's last move, which has left it needing `needs` more and so costs `needs` − 1. There is no
    /// result if the effort would not also pay for the moves to come, even if each brought the goal one nearer.
    fn charged(self, needs: u8, is_proving: bool) -> Option<Self> {
        let is_free = is_proving || self.is_forced;
        let charge = if is_free { 0 } else { (needs - 1).max(u8::from(needs >= self.needed)) };
        let still_to_pay = needs.saturating_sub(1) * needs.saturating_sub(2) / 2;
        (self.effort >= charge + still_to_pay).then(|| Self { effort: self.effort - charge, needed: needs, ..self })
    }
}

/// The hashes by which a position is known.
struct Keys {
    /// For a result that no ko threat could change.
    plain: u64,
    /// For a result that holds only with the present ko threats.
    with_threats: u64,
    /// For seeing that a line has come round in a circle. It leaves out what only grows, such as the count of turns.
    on_path: u64,
}

/// Reads one fight, and remembers its results from one call to the next.
pub(super) struct Reader<'a> {
    pub(super) fight: Box<dyn Fight + 'a>,
    /// How far beyond the fight's own last horizon to read.
    pub(super) extra_effort: u8,
    /// Whether the rules are those of ordinary Go, in which nothing but the stones and the ko bears on a fight.
    is_ordinary: bool,
    stack: Stack,
    /// Each result, with the effort that was allowed.
    table: PositionMap<(u8, Proof)>,
    /// The positions of the line that is being read.
    path: Vec<u64>,
    /// Lists that are kept to save allocating.
    spare_lists: Vec<Moves>,
    /// The best answer to the stone last tried.
    last_answer: Option<Point>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(game: &GoGame, fight: impl Fight + 'a) -> Self {
        Self {
            fight: Box::new(fight),
            extra_effort: 0,
            is_ordinary: game.rules().is_ordinary(),
            stack: Stack::default(),
            table: PositionMap::default(),
            path: Vec::new(),
            spare_lists: Vec::new(),
            last_answer: None,
        }
    }

    /// Reads `game` to each horizon in turn, until the result is certain or the last is reached.
    pub(super) fn read(&mut self, game: &GoGame, threats: i8, meter: &mut Meter) -> Result<Proof, Halt> {
        let mut proof = Proof::default();
        let horizons = self.fight.horizons();
        let beyond = (1..=self.extra_effort).map(|more| horizons[horizons.len() - 1] + more);
        for effort in horizons.iter().copied().chain(beyond) {
            proof = self.read_to(game, threats, effort, meter)?;
            if !proof.at_horizon {
                break;
            }
        }
        Ok(proof)
    }

    /// Reads `game` once, allowing the prover so much effort.
    fn read_to(&mut self, game: &GoGame, threats: i8, effort: u8, meter: &mut Meter) -> Result<Proof, Halt> {
        self.stack.start(game);
        self.path.clear();
        self.search(Node { ply: 0, effort, threats, is_forced: true, needed: u8::MAX }, meter)
    }

    /// A number of nodes, doubled for each of the first steps by which the horizon has moved out.
    pub(super) fn scaled(&self, nodes: u64) -> u64 {
        nodes << self.extra_effort.min(MOST_DOUBLINGS)
    }

    /// The points that bear on the fight whatever is played.
    pub(super) fn area(&self, game: &GoGame) -> PointSet {
        let mut zone = PointSet::default();
        self.fight.widen(game.board(), 0, &mut zone);
        zone
    }

    /// Fills `moves` with those that the side to move would think of.
    pub(super) fn suggest(&self, game: &GoGame, moves: &mut Moves) {
        moves.clear();
        self.fight.moves(game.board(), game.to_move(), moves);
        if !self.is_ordinary {
            moves.add_emergencies(game.board(), game.to_move(), game.to_move() != self.fight.prover());
        }
    }

    /// Reads the position at `node`: judges it, looks it up, and only then tries moves.
    fn search(&mut self, node: Node, meter: &mut Meter) -> Result<Proof, Halt> {
        meter.tick()?;
        let game = self.stack.at(node.ply);
        let prover = self.fight.prover();
        if !game.phase().is_play() {
            let won = game.phase().outcome().is_some_and(|outcome| outcome.winner == Some(prover));
            return Ok(Proof { won, ..Proof::default() });
        }
        let needs = match self.fight.judge(game) {
            Standing::Won => return self.confirm_win(node, meter),
            Standing::Lost => return self.confirm_loss(node, meter),
            Standing::Needs(needs) => needs,
        };
        let is_proving = game.to_move() == prover;
        let Some(node) = node.charged(needs, is_proving).filter(|node| node.ply < MAX_PLY) else {
            return Ok(Proof { at_horizon: true, ..Proof::default() });
        };

        let keys = self.keys(node, is_proving);
        let mut earlier_best = None;
        for (effort, known) in [keys.plain, keys.with_threats].iter().filter_map(|key| self.table.get(key)) {
            if !known.at_horizon || *effort >= node.effort {
                return Ok(*known);
            }
            earlier_best = known.best.or(earlier_best);
        }
        // Going round in a circle gains the prover nothing.
        if self.path.contains(&keys.on_path) {
            return Ok(Proof { ko: true, ..Proof::default() });
        }

        let mut moves = self.spare_lists.pop().unwrap_or_default();
        self.suggest(game, &mut moves);
        if let Some(point) = earlier_best.and_then(Move::point) {
            moves.add(point, REMEMBERED);
        }
        self.path.push(keys.on_path);
        let proof = if is_proving { self.prove(node, &mut moves, meter) } else { self.block(node, &mut moves, meter) }?;
        self.path.pop();
        self.spare_lists.push(moves);

        if self.table.len() >= MAX_ENTRIES {
            self.table.clear();
        }
        self.table.insert(if proof.ko { keys.with_threats } else { keys.plain }, (node.effort, proof));
        Ok(proof)
    }

    fn keys(&self, node: Node, is_proving: bool) -> Keys {
        let scramble = |number: u64| Rng::new(number).next_u64();
        let game = self.stack.at(node.ply);
        let ko = game.position().ko().map_or(0, |point| point.index() + 1);
        let situation = game.board().hash() ^ scramble((ko * 2 + usize::from(is_proving)) as u64);
        let plain = if self.is_ordinary { situation } else { game.position().fingerprint() };
        // Counting down from the top keeps these numbers apart from those of the ko.
        let threats = scramble(u64::MAX - u64::from(node.threats.cast_unsigned()));
        Keys { plain, with_threats: plain ^ threats, on_path: situation ^ threats }
    }

    /// The result where the fight looks won, which stands unless the blocker can retake a ko or play a snapback.
    fn confirm_win(&mut self, node: Node, meter: &mut Meter) -> Result<Proof, Halt> {
        let mut summary = Proof::success();
        if let Some(point) = self.fight.comeback(self.stack.at(node.ply)).filter(|_| node.ply < MAX_PLY)
            && let Some(line) = self.try_stone(node, point, &mut summary, meter)?
            && !line.won
        {
            return Ok(line);
        }
        Ok(summary)
    }

    /// The result where the fight looks lost, which stands unless a target is shut in and can be killed.
    fn confirm_loss(&mut self, node: Node, meter: &mut Meter) -> Result<Proof, Halt> {
        let nodes = self.scaled(SHUT_IN_NODES);
        let proof = match self.fight.fate_if_shut_in(self.stack.at(node.ply), nodes, meter)? {
            Fate::Free => Proof::default(),
            Fate::Unclear => Proof { at_horizon: true, ..Proof::default() },
            Fate::Read(value) => {
                let least_winning_grade = match node.threats {
                    ..0 => Grade::Succeeds,
                    0 => Grade::GoodKo,
                    1.. => Grade::BadKo,
                };
                Proof {
                    won: value.grade >= least_winning_grade,
                    ko: matches!(value.grade, Grade::BadKo | Grade::GoodKo),
                    best: value.best,
                    length: value.length,
                    blocker_turns: SHUT_IN_TURNS,
                    zone: value.zone.unwrap_or_default(),
                    ..Proof::default()
                }
            }
        };
        Ok(if proof.won { proof } else { self.failure(node, proof) })
    }

    /// Adds to a failure's zone the points on which it rests.
    fn failure(&self, node: Node, mut proof: Proof) -> Proof {
        // At the horizon, the moves that were tried say enough about which first moves could matter.
        if !proof.at_horizon {
            self.fight.widen(self.stack.at(node.ply).board(), 0, &mut proof.zone);
        }
        proof
    }

    /// Tries the prover's moves, the likeliest first, until one wins.
    fn prove(&mut self, node: Node, moves: &mut Moves, meter: &mut Meter) -> Result<Proof, Halt> {
        let mut summary = Proof::default();
        while let Some((score, point)) = moves.take(i32::MIN) {
            let surcharge = u8::from(score < DIRECT) + u8::from(score < LIKELY);
            let Some(effort) = node.effort.checked_sub(surcharge) else {
                summary.at_horizon = true;
                summary.zone.insert(point);
                continue;
            };
            let Some(line) = self.try_stone(Node { effort, ..node }, point, &mut summary, meter)? else { continue };
            if line.won {
                return Ok(line);
            }
            self.suggest_last_answer(node, moves);
        }
        // Barred from a ko, the prover may wait and see whether the blocker can afford to end it.
        if self.stack.at(node.ply).position().ko().is_some() {
            let line = self.try_elsewhere(node, meter)?;
            if line.won {
                return Ok(line);
            }
            summary.absorb(&line);
        }
        Ok(self.failure(node, summary))
    }

    /// Tries the blocker's natural moves, then a move elsewhere, and then all that could stop what that allowed.
    fn block(&mut self, node: Node, moves: &mut Moves, meter: &mut Meter) -> Result<Proof, Halt> {
        let mut summary = Proof::success();
        if let Some(line) = self.try_blocks(node, moves, FIRST_TRIES, NATURAL, &mut summary, meter)? {
            return Ok(line);
        }
        let threat = self.try_elsewhere(node, meter)?;
        if !threat.won {
            return Ok(threat);
        }
        summary.absorb(&threat);
        summary.blocker_turns = threat.blocker_turns.saturating_add(1);
        let board = self.stack.at(node.ply).board();
        let mut zone = threat.zone;
        self.fight.widen(board, summary.blocker_turns.into(), &mut zone);
        if self.is_ordinary {
            moves.retain(|point| zone.contains(point));
        }
        for point in zone.iter().filter(|&point| board.stone(point).is_none()) {
            moves.add(point, 0);
        }
        if let Some(line) = self.try_blocks(node, moves, usize::MAX, i32::MIN, &mut summary, meter)? {
            return Ok(line);
        }
        self.fight.widen(self.stack.at(node.ply).board(), usize::from(summary.blocker_turns) + 1, &mut summary.zone);
        Ok(summary)
    }

    /// Tries so many of the blocker's moves with at least such a score, and returns the first that holds.
    fn try_blocks(
        &mut self,
        node: Node,
        moves: &mut Moves,
        tries: usize,
        least_score: i32,
        summary: &mut Proof,
        meter: &mut Meter,
    ) -> Result<Option<Proof>, Halt> {
        for _ in 0..tries {
            let Some((_, point)) = moves.take(least_score) else { break };
            match self.try_stone(node, point, summary, meter)? {
                Some(line) if !line.won => return Ok(Some(line)),
                Some(_) => self.suggest_last_answer(node, moves),
                None => {}
            }
        }
        Ok(None)
    }

    /// The opponent's key point is one's own: the answer that refuted a move is worth trying soon.
    fn suggest_last_answer(&self, node: Node, moves: &mut Moves) {
        let board = self.stack.at(node.ply).board();
        let Some(point) = self.last_answer.filter(|&point| board.stone(point).is_none()) else { return };
        moves.add(point, if self.fight.is_wide() { LIKELY } else { DIRECT + 10 });
    }

    /// Reads on after a stone, if it can be played. Either way, `summary` takes in what the result rests on.
    fn try_stone(
        &mut self,
        node: Node,
        point: Point,
        summary: &mut Proof,
        meter: &mut Meter,
    ) -> Result<Option<Proof>, Halt> {
        let prover = self.fight.prover();
        let is_proving = self.stack.at(node.ply).to_move() == prover;
        let played = Move::Place(point);
        let mut next = self.node_after(node, point);
        let mut step = self.stack.play(node.ply, played)?;
        // A side that has a ko threat spends it to retake.
        let repeats = step == Step::Repeats;
        let own_threat = if is_proving { 1 } else { -1 };
        if repeats && node.threats.signum() == own_threat {
            next.threats -= own_threat;
            step = self.stack.retake(node.ply, played)?;
        }
        let is_made = step == Step::Made;
        let mut line = if is_made { self.search(next, meter)? } else { Proof::default() };
        self.last_answer = line.best.and_then(Move::point);

        line.zone.insert(point);
        if !is_made || (line.won && line.length > 0) {
            add_supports(self.stack.at(node.ply).board(), prover, point, &mut line.zone);
            if is_made && is_proving {
                // The blocker may have time to attack the new stone itself.
                let most = usize::from(line.blocker_turns.min(2)) + 1;
                line.zone.extend(Liberties::at_most(self.stack.at(next.ply).board(), point, most));
            }
        }
        let line = Proof { best: Some(played), length: line.length + 1, ko: line.ko || repeats, ..line };
        summary.absorb(&line);
        Ok(is_made.then_some(line))
    }

    /// The node after a stone on `point`, which says what the stone will be charged.
    fn node_after(&self, node: Node, point: Point) -> Node {
        let next = Node { ply: node.ply + 1, is_forced: false, ..node };
        let game = self.stack.at(node.ply);
        let mover = game.to_move();
        if mover != self.fight.prover() {
            return next;
        }
        let board = game.board();
        let last = game.position().last_stone();
        let is_wide = self.fight.is_wide();
        let is_answer = last.is_some_and(|last| answers(board, mover, last, point));
        let is_forced = is_answer || (is_wide && board.captures(mover, point) > 0);
        // In a wide fight, every move costs something unless it chases the stone just played.
        let chases = |last| board.adjacent_chains(mover.opponent(), point).any(|head| head == board.chain_head(last));
        let needed = if is_wide && !last.is_some_and(chases) { 0 } else { node.needed };
        Node { is_forced, needed, ..next }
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
        board.atari(own).is_some_and(|exit| exit == point || board.counter_captures(own).any(|at| at == point))
    };
    board.stone(last) == Some(mover.opponent())
        && (board.atari(last) == Some(point) || board.adjacent_chains(mover, last).any(rescues))
}

/// Adds the points where one more blocking stone would change what a stone on `point` captures, or whether it is legal.
fn add_supports(board: &Board, prover: Colour, point: Point, zone: &mut PointSet) {
    let around_victims = board.victims(prover, point).flat_map(|victim| enemies(board, victim));
    for own in board.adjacent_chains(prover, point).chain(around_victims) {
        zone.extend(Liberties::at_most(board, own, 2));
    }
}
