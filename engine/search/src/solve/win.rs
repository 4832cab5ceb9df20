//! Winning outright: depth-first proof-number search (Ayumu Nagai's df-pn) over every legal move.

use ponnuki_rules::{Colour, Fault, Game, GoGame, Move, PerColour, Phase, PointSet, PositionMap};

use super::liberties::Liberties;
use super::limit::{Halt, Meter};
use super::stack::{Stack, Step};

const INFINITE: u32 = u32::MAX / 2;
/// The table drops its open positions at this size, which takes about 250 MB.
const MAX_ENTRIES: usize = 7_000_000;
/// A game that goes on longer cannot be solved.
const MAX_PLY: usize = 400;

// The work that an unread position will take is guessed in tenths of a doubling: more for each empty point, and less
// for the side with more liberties, more of them on its weakest chain, and fewer chains.
const PER_EMPTY: i32 = 5;
const PER_LIBERTY: i32 = 3;
const PER_WEAKEST: i32 = 8;
const PER_CHAIN: i32 = 2;

/// How much work it would take to show that the prover wins, and that it does not.
#[derive(Clone, Copy)]
struct ProofNumbers {
    work: [u32; 2],
    /// Once it is decided, how many plies the proof lasts.
    length: u16,
}

impl ProofNumbers {
    fn decided(won: bool, length: u16) -> Self {
        Self { work: if won { [0, INFINITE] } else { [INFINITE, 0] }, length }
    }

    fn is_decided(self) -> bool {
        self.work.contains(&0)
    }
}

#[derive(Clone, Copy)]
struct Child {
    played: Move,
    key: u64,
    numbers: ProofNumbers,
}

/// The result of a game played perfectly.
pub(super) struct Ending {
    pub(super) won: bool,
    /// The move of the side to move, if that side succeeds.
    pub(super) best: Option<Move>,
    pub(super) length: u16,
}

pub(super) struct Win {
    prover: Colour,
    stack: Stack,
    table: PositionMap<ProofNumbers>,
    children: Vec<Child>,
}

impl Win {
    pub(super) fn new(prover: Colour) -> Self {
        Self { prover, stack: Stack::default(), table: PositionMap::default(), children: Vec::new() }
    }

    pub(super) fn read(&mut self, game: &GoGame, meter: &mut Meter) -> Result<Ending, Halt> {
        if let Some(won) = self.result(game)? {
            return Ok(Ending { won, best: None, length: 0 });
        }
        self.stack.start(game);
        self.children.clear();
        let (numbers, best) = self.search(0, game.position().fingerprint(), [INFINITE; 2], meter)?;
        Ok(Ending { won: numbers.work[0] == 0, best, length: numbers.length })
    }

    /// Whether the prover has won, once play has ended. In a count, every stone is taken to be alive.
    fn result(&self, game: &GoGame) -> Result<Option<bool>, Fault> {
        Ok(match game.phase() {
            Phase::Play => None,
            Phase::Counting => Some(game.count(&PointSet::default())?.outcome().winner == Some(self.prover)),
            Phase::Over(outcome) => Some(outcome.winner == Some(self.prover)),
        })
    }

    /// Which of the two numbers `colour` wants to bring to zero.
    fn side(&self, colour: Colour) -> usize {
        usize::from(colour != self.prover)
    }

    fn search(
        &mut self,
        ply: usize,
        key: u64,
        bounds: [u32; 2],
        meter: &mut Meter,
    ) -> Result<(ProofNumbers, Option<Move>), Halt> {
        if ply >= MAX_PLY {
            return Err(Halt::Spent);
        }
        let first = self.children.len();
        let own = self.side(self.stack.at(ply).to_move());
        self.expand(ply, meter)?;
        let result = loop {
            let children = &self.children[first..];
            let Some(best) =
                (0..children.len()).min_by_key(|&i| (children[i].numbers.work[own], children[i].numbers.length))
            else {
                return Err(Halt::Spent);
            };
            let child = children[best];
            let mut numbers = children[best].numbers;
            let theirs = children.iter().map(|child| child.numbers.work[1 - own]);
            let total = theirs.fold(0, |sum, work| (sum + work).min(INFINITE - 1));
            if numbers.work[own] == 0 {
                break (ProofNumbers::decided(own == 0, numbers.length + 1), Some(child.played));
            } else if total == 0 {
                let longest = children.iter().map(|child| child.numbers.length).max().unwrap_or(0);
                break (ProofNumbers::decided(own != 0, longest + 1), None);
            }
            numbers.work[1 - own] = total;
            if numbers.work[0] >= bounds[0] || numbers.work[1] >= bounds[1] {
                break (numbers, None);
            }
            let rivals = children.iter().enumerate().filter(|&(index, _)| index != best);
            let second = rivals.map(|(_, rival)| rival.numbers.work[own]).min().unwrap_or(INFINITE);
            // Staying with a move until it is well behind the next saves expanding both again and again.
            let mut inner = [bounds[1 - own] - total + child.numbers.work[1 - own]; 2];
            inner[own] = bounds[own].min(second.saturating_add(second / 2 + 1));
            self.stack.play(ply, child.played)?;
            self.children[first + best].numbers = self.search(ply + 1, child.key, inner, meter)?.0;
        };
        self.children.truncate(first);
        if self.table.len() >= MAX_ENTRIES {
            self.table.retain(|_, numbers| numbers.is_decided() && numbers.length > 4);
            if self.table.len() >= MAX_ENTRIES / 2 {
                self.table.clear();
            }
        }
        self.table.insert(key, result.0);
        Ok(result)
    }

    /// Lists the legal moves, stopping at one that is known to succeed.
    fn expand(&mut self, ply: usize, meter: &mut Meter) -> Result<(), Halt> {
        let game = self.stack.at(ply);
        let own = self.side(game.to_move());
        for played in game.topology().points().map(Move::Place).chain([Move::Pass]) {
            let is_taken = played.point().is_some_and(|point| self.stack.at(ply).board().stone(point).is_some());
            if is_taken || self.stack.play(ply, played)? != Step::Made {
                continue;
            }
            meter.tick()?;
            let key = self.stack.at(ply + 1).position().fingerprint();
            let numbers = match (self.result(self.stack.at(ply + 1))?, self.table.get(&key)) {
                (Some(won), _) => ProofNumbers::decided(won, 0),
                (None, Some(&known)) => known,
                (None, None) => self.appraise(ply + 1, key)?,
            };
            self.children.push(Child { played, key, numbers });
            if numbers.work[own] == 0 && (ply > 0 || numbers.length == 0) {
                break;
            }
        }
        Ok(())
    }

    /// Looks for a capture that ends the game, and otherwise guesses the work from the liberties of both sides.
    fn appraise(&mut self, ply: usize, key: u64) -> Result<ProofNumbers, Fault> {
        let board = self.stack.at(ply).board();
        let mover = self.stack.at(ply).to_move();
        let mut strength = PerColour::<i32>::default();
        let mut captures = PointSet::default();
        for colour in Colour::BOTH {
            let mut fewest = 5;
            for head in board.chains_of(colour) {
                fewest = Liberties::up_to(board, head, fewest).len();
                strength[colour] -= PER_CHAIN;
                captures.extend(board.atari(head).filter(|_| colour != mover));
            }
            let is_liberty =
                |&&point: &&_| board.topology().neighbours(point).iter().any(|&next| board.stone(next) == Some(colour));
            strength[colour] +=
                PER_LIBERTY * board.empties().iter().filter(is_liberty).count() as i32 + PER_WEAKEST * fewest as i32;
        }
        let size = PER_EMPTY * board.empties().len().min(30) as i32;
        for point in captures.iter() {
            if self.stack.play(ply, Move::Place(point))? == Step::Made
                && self.result(self.stack.at(ply + 1))? == Some(mover == self.prover)
            {
                let numbers = ProofNumbers::decided(mover == self.prover, 1);
                self.table.insert(key, numbers);
                return Ok(numbers);
            }
        }
        let lead = strength[self.prover] - strength[self.prover.opponent()];
        let guess = |tenths: i32| {
            let tenths = tenths.clamp(0, 200) as u32;
            ((10 + tenths % 10) << (tenths / 10)) / 10
        };
        Ok(ProofNumbers { work: [guess(size - lead), guess(size + lead)], length: 0 })
    }
}
