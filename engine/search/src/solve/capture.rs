//! The fight to take a chain off the board.

use ponnuki_rules::{Board, Colour, Game, GoGame, Point, PointSet};

use super::Question;
use super::fight::{Fight, Moves, Standing};
use super::liberties::{Liberties, enemies};
use super::limit::{Halt, Meter};
use super::shut_in::ShutIn;
use super::value::Fate;

/// A target with this many liberties has escaped.
const ESCAPED: usize = 5;
/// With no target, only chains with fewer liberties than this are hunted.
const IGNORED: usize = 4;

pub(super) struct Capture<'a> {
    question: &'a Question,
    /// The liberties with which a chain is out of the chase.
    escaped: usize,
    shut_in: ShutIn<'a>,
}

impl<'a> Capture<'a> {
    pub(super) fn new(question: &'a Question) -> Self {
        let escaped = if question.targets().is_empty() { IGNORED } else { ESCAPED };
        Self { question, escaped, shut_in: ShutIn::new(question) }
    }

    /// Visits each hunted chain that has not escaped.
    #[inline]
    pub(super) fn each_prey(&self, board: &Board, mut visit: impl FnMut(Point, &[Point])) {
        let mut seen = PointSet::default();
        let mut consider = |stone| {
            if seen.insert(board.chain_head(stone)) {
                let liberties = Liberties::at_most(board, stone, self.escaped - 1);
                if !liberties.is_empty() {
                    visit(stone, &liberties);
                }
            }
        };
        match self.question.targets() {
            [] => board.chains_of(self.question.owner()).for_each(consider),
            targets => targets.iter().for_each(|&target| consider(target)),
        }
    }

    fn attacks(&self, board: &Board, prey: Point, liberties: &[Point], moves: &mut Moves) {
        let hunter = self.prover();
        let owner = self.question.owner();
        let count = liberties.len();
        if count == 1 {
            moves.add(liberties[0], 1000);
            // Only a lone stone can come back, so that the capture may need preparing.
            if board.chain_size(prey) > 1 {
                return;
            }
        }
        for &liberty in liberties {
            let gain = Liberties::after(board, owner, liberty, 6) as i32;
            let support = Liberties::after(board, hunter, liberty, 3);
            moves.add_sound(board, hunter, liberty, 70 + 10 * gain + 2 * support as i32 - 8 * count as i32);
            for &next in board.topology().neighbours(liberty) {
                match board.stone(next) {
                    // A net, or a stone from which to approach.
                    None => moves.add_sound(board, hunter, next, 20 + 3 * gain),
                    Some(stone) if stone == hunter && support <= 2 => {
                        moves.add_rescues(board, next, 3 - usize::from(support == 1), 50);
                    }
                    // The prey could connect to this chain, or needs it for an eye.
                    Some(stone) if stone == owner && board.chain_head(next) != board.chain_head(prey) => {
                        moves.add_attacks(board, next, 3, 70);
                    }
                    Some(_) => {}
                }
            }
        }
        enemies(board, prey).for_each(|wall| moves.add_rescues(board, wall, count.clamp(2, 3), 100));
    }

    fn defences(&self, board: &Board, prey: Point, liberties: &[Point], moves: &mut Moves) {
        let owner = self.question.owner();
        let count = liberties.len();
        for &liberty in liberties {
            let after = Liberties::after(board, owner, liberty, 6) as i32;
            let score = if count == 1 { 30 + 15 * after } else { 45 + 20 * (after - count as i32) };
            moves.add(liberty, if after >= self.escaped as i32 { 200 + after } else { score });
            if count > 1 {
                board.adjacent_empties(liberty).for_each(|next| moves.add_sound(board, owner, next, 20));
                board.adjacent_chains(self.prover(), liberty).for_each(|wall| moves.add_attacks(board, wall, 2, 60));
            }
        }
        enemies(board, prey).for_each(|wall| moves.add_attacks(board, wall, count, 90));
    }
}

impl Fight for Capture<'_> {
    fn prover(&self) -> Colour {
        self.question.prover()
    }

    fn horizons(&self) -> &'static [u8] {
        if self.question.targets().is_empty() { &[0, 1, 2] } else { &[0, 1, 2, 3, 4] }
    }

    fn judge(&self, game: &GoGame) -> Standing {
        let is_taken = match self.question.targets() {
            [] => game.position().prisoners()[self.prover()] > self.question.prisoners,
            targets => targets.iter().any(|&target| game.board().stone(target) != Some(self.question.owner())),
        };
        if is_taken {
            return Standing::Won;
        }
        let mut fewest = self.escaped;
        self.each_prey(game.board(), |_, liberties| fewest = fewest.min(liberties.len()));
        if fewest == self.escaped { Standing::Lost } else { Standing::Needs(fewest as u8) }
    }

    fn comeback(&self, game: &GoGame) -> Option<Point> {
        let board = game.board();
        let (mover, last) = game.position().last_move()?;
        let point = board.atari(last.point()?).filter(|_| mover == self.prover() && game.to_move() != mover)?;
        let mut taken = self.question.targets().iter().filter(|&&target| board.stone(target).is_none());
        let was_alone = board.topology().neighbours(point).iter().all(|&next| board.stone(next) == Some(mover));
        (was_alone && taken.clone().next().is_some() && taken.all(|&target| target == point)).then_some(point)
    }

    fn fate_if_shut_in(&mut self, game: &GoGame, nodes: u64, meter: &mut Meter) -> Result<Fate, Halt> {
        self.shut_in.fate(game, nodes, meter)
    }

    fn was_fate_unclear(&self, game: &GoGame) -> bool {
        self.shut_in.was_unclear(game)
    }

    fn moves(&self, board: &Board, mover: Colour, moves: &mut Moves) {
        let mut fewest = self.escaped;
        self.each_prey(board, |_, liberties| fewest = fewest.min(liberties.len()));
        self.each_prey(board, |prey, liberties| {
            if mover == self.prover() {
                self.attacks(board, prey, liberties, moves);
            } else if liberties.len() == fewest {
                self.defences(board, prey, liberties, moves);
            }
        });
    }

    fn widen(&self, board: &Board, turns: usize, zone: &mut PointSet) {
        if turns == 0 {
            return self
                .question
                .targets()
                .iter()
                .for_each(|&target| zone.extend(Liberties::at_most(board, target, usize::MAX)));
        }
        self.each_prey(board, |prey, liberties| {
            if liberties.len() <= turns {
                zone.extend(Liberties::at_most(board, prey, turns));
                for wall in enemies(board, prey) {
                    // The hunter has to fill the shared liberties itself.
                    let theirs = Liberties::at_most(board, wall, turns + liberties.len());
                    if theirs.iter().filter(|liberty| !liberties.contains(liberty)).count() <= turns {
                        zone.extend(theirs);
                    }
                }
            }
        });
    }
}
