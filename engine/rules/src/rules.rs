//! A variant made ready to play, and how it takes one position to the next.

use std::sync::Arc;

use crate::hooks::{Ending, Facts, Filter, Script, View, matching};
use crate::{
    Board, Colour, Fault, Move, NoMove, Options, Outcome, PerColour, Phase, PlayError, Position, Reason, Refusal,
    Topology, TwoPasses,
};

/// A board, options and perhaps a script: all that is the same in every game of a variant at one size.
#[derive(Debug)]
pub struct Rules {
    pub(crate) start: Board,
    pub(crate) options: Options,
    pub(crate) script: Option<Script>,
    /// Whether any filter asks about atari, which is otherwise not worth finding out.
    watches_atari: bool,
}

impl Rules {
    /// Rules whose games begin with the stones of `start`.
    pub fn new(start: Board, options: Options, script: Option<Script>) -> Arc<Self> {
        let mut filters = script.iter().flat_map(|script| script.legal.iter().chain(&script.after).chain(&script.turn));
        let watches_atari = filters.any(|filter| filter.atari.is_some());
        Arc::new(Self { start, options, script, watches_atari })
    }

    /// Rules with an empty start and no script.
    pub fn native(topology: Arc<Topology>, options: Options) -> Arc<Self> {
        Self::new(Board::new(topology), options, None)
    }

    /// The board's shape.
    #[inline]
    pub fn topology(&self) -> &Arc<Topology> {
        self.start.topology()
    }

    /// The native rules.
    #[inline]
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// Whether this is ordinary Go under some rule set: a grid, no script, and an end by two passes.
    pub fn is_ordinary(&self) -> bool {
        self.script.is_none()
            && self.topology().is_grid()
            && self.options.passing
            && self.options.two_passes == TwoPasses::End
    }

    /// What the variant wants drawn differently in a position.
    ///
    /// # Errors
    /// If its script fails.
    pub fn view(&self, position: &Position) -> Result<View, Fault> {
        self.script.as_ref().map_or_else(|| Ok(View::default()), |script| script.hooks.view(position))
    }

    /// Every test of a move in play except repetition.
    #[inline(always)]
    pub(crate) fn admit(&self, position: &Position, played: Move) -> Result<(), PlayError> {
        let board = &position.board;
        let colour = position.to_move();
        match played {
            Move::Pass if !self.options.passing => return Err(Refusal::NoPassing.into()),
            Move::Pass => {}
            Move::Place(point) if board.stone(point).is_some() => return Err(Refusal::Occupied.into()),
            Move::Place(point) => {
                if board.is_suicide(colour, point) && (!self.options.suicide || board.size_after(colour, point) == 1) {
                    return Err(Refusal::Suicide.into());
                }
            }
        }
        match &self.script {
            Some(script) if !script.legal.is_empty() => self.ask_legal(script, position, played),
            _ => Ok(()),
        }
    }

    /// Whether a hook could make this move's result differ from the native one.
    pub(crate) fn is_hooked(&self, position: &Position, played: Move) -> bool {
        self.script
            .as_ref()
            .is_some_and(|script| self.facts_for(script.after.iter().chain(&script.turn), position, played).is_some())
    }

    /// Makes an admitted move. When play ends by score the phase becomes `Counting`, for the caller to settle.
    #[inline(always)]
    pub(crate) fn advance(&self, position: &mut Position, played: Move) -> Result<(), Fault> {
        let Position { board, tally, .. } = position;
        let colour = tally.to_move;
        let opponent = tally.to_move.opponent();
        tally.previous_hash = Some(board.hash());
        tally.turns += 1;
        tally.last = Some((colour, played));
        tally.to_move = opponent;
        let mut enemies = 0;
        let effect = match played {
            Move::Place(point) => {
                if self.script.is_some() {
                    let around = board.topology().neighbours(point).iter().rev();
                    enemies = around.fold(0, |bits, &next| bits << 1 | u8::from(board.stone(next) == Some(opponent)));
                }
                let effect = board.place(colour, point);
                tally.prisoners[colour] += u32::from(effect.captured);
                tally.prisoners[opponent] += u32::from(effect.lost);
                tally.passed = PerColour::default();
                effect
            }
            Move::Pass => {
                tally.passed[colour] = true;
                if tally.passed[opponent] && self.options.two_passes == TwoPasses::End {
                    position.phase = Phase::Counting;
                }
                Default::default()
            }
        };
        position.tally.ko = effect.ko.map(|point| (opponent, point));
        let Some(script) = &self.script else { return Ok(()) };
        let size = played.point().map_or(0, |point| position.board.chain_size(point) as u32) + u32::from(effect.lost);
        let atari = self.watches_atari && touches_chain_with(1, &position.board, opponent, played);
        let facts =
            Facts { colour, played, turn: position.turns(), captures: effect.captured.into(), size, atari, enemies };
        if script.after.iter().chain(&script.turn).any(|filter| filter.matches(&facts)) {
            follow_up(script, position, &facts)?;
        }
        Ok(())
    }

    /// The phase of a game whose player to move has no move.
    pub(crate) fn without_move(&self, stuck: Colour) -> Phase {
        match self.options.no_move {
            NoMove::Loses => Phase::Over(Outcome::win(stuck.opponent(), Reason::NoMove(stuck))),
            NoMove::Wins => Phase::Over(Outcome::win(stuck, Reason::NoMove(stuck))),
            NoMove::Scores => Phase::Counting,
        }
    }

    /// The facts of a move not yet made, if any of `filters` passes them.
    #[inline]
    fn facts_for<'a>(
        &self,
        mut filters: impl Iterator<Item = &'a Filter> + Clone,
        position: &Position,
        played: Move,
    ) -> Option<Facts> {
        let board = &position.board;
        let colour = position.to_move();
        let turn = position.turns() + 1;
        if !filters.clone().any(|filter| filter.may_match(colour, played, turn)) {
            return None;
        }
        let (captures, size) =
            played.point().map_or((0, 0), |point| (board.captures(colour, point), board.size_after(colour, point)));
        let atari = self.watches_atari && touches_chain_with(2, board, colour.opponent(), played);
        let facts = Facts { colour, played, turn, captures: captures as u32, size: size as u32, atari, enemies: 0 };
        filters.any(|filter| filter.matches(&facts)).then_some(facts)
    }

    fn ask_legal(&self, script: &Script, position: &Position, played: Move) -> Result<(), PlayError> {
        let Some(facts) = self.facts_for(script.legal.iter(), position, played) else { return Ok(()) };
        for index in matching(&script.legal, &facts) {
            if let Some(reason) = script.hooks.legal(index, position, &facts)? {
                return Err(Refusal::Script(reason).into());
            }
        }
        Ok(())
    }
}

/// Whether a move's point is next to a chain of `owner`'s with exactly one liberty, or two.
fn touches_chain_with(liberties: usize, board: &Board, owner: Colour, played: Move) -> bool {
    played.point().is_some_and(|point| {
        let has_them = |head| board.some_liberties(head, &mut [head; 3][..=liberties]) == liberties;
        board.adjacent_chains(owner, point).any(has_them)
    })
}

/// Runs the `after` and `turn` hooks of a move that has been made.
fn follow_up(script: &Script, position: &mut Position, facts: &Facts) -> Result<(), Fault> {
    for index in matching(&script.after, facts) {
        let before = position.board.hash();
        let ending = script.hooks.after(index, position, facts)?;
        if position.board.hash() != before {
            for captor in [facts.colour, facts.colour.opponent()] {
                position.tally.prisoners[captor] += position.board.sweep(captor.opponent());
            }
            position.tally.ko = None;
        }
        match ending {
            Some(Ending::Decided(outcome)) => {
                position.phase = Phase::Over(outcome);
                return Ok(());
            }
            Some(Ending::Score) => position.phase = Phase::Counting,
            None => {}
        }
    }
    for index in matching(&script.turn, facts) {
        if let Some(next) = script.hooks.turn(index, position, facts)? {
            position.tally.to_move = next;
        }
    }
    Ok(())
}
