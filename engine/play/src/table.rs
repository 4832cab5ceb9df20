//! A game on points in progress: how it was set up, and the count at its end.

use std::sync::Arc;
use std::time::Instant;

use ponnuki_records::Record;
use ponnuki_rules::hooks::View;
use ponnuki_rules::{Colour, Count, Fault, GoGame, Move, Phase, PlayError, Point, PointSet, Reason, Start, Survey};
use ponnuki_script::{Choices, Variant};
use ponnuki_search::{Evaluator, dead, finish};

use crate::{Action, Conditions, Line, Seat, Session, Situation, Ticket};

/// Everything that decides a game's first position.
#[derive(Clone, Debug)]
pub struct Setup {
    /// The variant.
    pub variant: Arc<Variant>,
    /// Its size and parameters.
    pub choices: Choices,
    /// Komi, handicap and seed.
    pub start: Start,
}

impl Setup {
    /// The first position.
    ///
    /// # Errors
    /// If the choices do not suit the variant, or its script fails.
    pub fn game(&self) -> Result<GoGame, Fault> {
        GoGame::new(self.variant.rules(&self.choices)?, &self.start)
    }
}

/// A [`Session`] of a game on points, with its count and what its variant wants drawn.
///
/// Reading a table never runs a script, so a copy can be drawn while another thread changes the original.
#[derive(Clone, Debug)]
pub struct Table {
    pub(crate) setup: Setup,
    pub(crate) session: Session<GoGame>,
    pub(crate) count: Option<Count>,
    /// The record that the game was reopened from, less what it said about the end.
    pub(crate) reopened: Option<Arc<Record>>,
    view: View,
}

impl Table {
    /// Begins a game.
    ///
    /// # Errors
    /// As [`Setup::game`].
    pub fn new(mut setup: Setup, conditions: Conditions) -> Result<Self, Fault> {
        setup.choices = setup.variant.complete(&setup.choices);
        let session = Session::new(setup.game()?, conditions);
        let mut table = Self { setup, session, count: None, reopened: None, view: View::default() };
        table.refresh()?;
        Ok(table)
    }

    /// Goes on from the end of a line of play, even if both sides had passed there.
    ///
    /// # Errors
    /// If the variant's script fails.
    pub fn from_line(line: &Line, conditions: Conditions) -> Result<Self, PlayError> {
        let mut table = Self::new(line.setup.clone(), conditions)?;
        line.moves.iter().try_for_each(|&(_, played)| table.session.replay(played, None))?;
        table.play_on(Instant::now())?;
        Ok(table)
    }

    /// How the game was set up.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The seats, clocks and turns.
    pub fn session(&self) -> &Session<GoGame> {
        &self.session
    }

    /// The game as it stands.
    pub fn game(&self) -> &GoGame {
        self.session.game()
    }

    /// The count, while the game is being counted and once it has ended by score.
    pub fn count(&self) -> Option<&Count> {
        self.count.as_ref()
    }

    /// What the variant wants drawn differently.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// What the player to move may know.
    pub fn situation(&self) -> Situation<GoGame> {
        self.session.situation(turns_left(self.game()))
    }

    /// Whether the variant ends in filling territory, and the game has got far enough to play that out.
    pub fn can_play_out(&self) -> bool {
        let game = self.game();
        let turns = self.session.turns().len();
        game.rules().options().hints.filling_phase
            && self.session.phase().is_play()
            && (2 * turns >= game.topology().point_count()
                || (turns > 2 && Survey::new(game.board(), &PointSet::default()).open.is_empty()))
    }

    /// Takes the turn of the side to move. After the second pass, the dead stones are suggested.
    ///
    /// # Errors
    /// As [`Session::act`].
    pub fn act(&mut self, action: Action<Move>, now: Instant) -> Result<(), PlayError> {
        self.session.act(action, now)?;
        Ok(self.refresh()?)
    }

    /// As [`Self::act`], unless the game has changed since `ticket` was taken. A late answer is dropped.
    ///
    /// # Errors
    /// As [`Self::act`].
    pub fn answer(&mut self, ticket: Ticket, action: Action<Move>, now: Instant) -> Result<(), PlayError> {
        if ticket == self.session.ticket() { self.act(action, now) } else { Ok(()) }
    }

    /// Takes back what [`Session::undo`] does.
    ///
    /// # Errors
    /// If the variant's script fails.
    pub fn undo(&mut self, now: Instant) -> Result<(), PlayError> {
        self.session.undo(now)?;
        Ok(self.refresh()?)
    }

    /// Gives up the game for a side, at any time before it is over.
    pub fn resign(&mut self, colour: Colour) {
        if self.session.phase().outcome().is_none() {
            self.session.resign(colour);
            self.count = None;
        }
    }

    /// Starts or pauses the clocks, and ends the game if time has run out.
    pub fn tick(&mut self, running: bool, now: Instant) {
        self.session.check_time(now);
        self.session.set_running(running, now);
    }

    /// Puts somebody else in the seat that is to move.
    pub fn replace_seat_to_move(&mut self, seat: Seat) {
        self.session.replace_seat_to_move(seat);
    }

    /// While counting, marks the group at `point` dead if it is alive, and alive if it is dead.
    ///
    /// # Errors
    /// If the variant's script fails.
    pub fn toggle_dead(&mut self, point: Point) -> Result<(), Fault> {
        let Some(count) = self.count.as_ref().filter(|_| *self.session.phase() == Phase::Counting) else {
            return Ok(());
        };
        let board = self.game().board();
        let mut dead = count.dead;
        for stone in self.group(point).iter() {
            if count.dead.contains(point) {
                dead.remove(stone);
            } else {
                dead.insert(stone);
            }
        }
        // Stones cannot be dead in the territory of stones that are dead themselves.
        if dead.contains(point) {
            let enemy = board.stone(point).map(Colour::opponent);
            let inside = board.flood(point, |next| board.stone(next).is_none() || dead.contains(next));
            inside.into_iter().filter(|&next| board.stone(next) == enemy).for_each(|stone| dead.remove(stone));
        }
        self.count = Some(self.game().count(&dead)?);
        Ok(())
    }

    /// The stones that live or die with the one at `point`: those of its colour that share its ground.
    pub fn group(&self, point: Point) -> PointSet {
        let (board, Some(count)) = (self.game().board(), &self.count) else { return PointSet::default() };
        let Some(colour) = board.stone(point) else { return PointSet::default() };
        let is_dead = count.dead.contains(point);
        let ground = count.survey.surrounded[if is_dead { colour.opponent() } else { colour }];
        let is_friend = |next| board.stone(next) == Some(colour) && count.dead.contains(next) == is_dead;
        let reach = board.flood(point, |next| is_friend(next) || ground.contains(next));
        reach.into_iter().filter(|&next| is_friend(next)).collect()
    }

    /// Accepts the count, which ends the game.
    pub fn count_up(&mut self) {
        if let Some(count) = &self.count {
            self.session.end(count.outcome());
        }
    }

    /// Leaves the count to play on.
    ///
    /// # Errors
    /// If the variant's script fails.
    pub fn play_on(&mut self, now: Instant) -> Result<(), Fault> {
        self.session.resume(now);
        self.refresh()
    }

    /// Brings the count and the view up to date with the session.
    pub(crate) fn refresh(&mut self) -> Result<(), Fault> {
        let game = self.session.game();
        let marked = self.count.take().map(|count| count.dead);
        let dead = match (self.session.phase(), marked) {
            (Phase::Play, _) => None,
            (Phase::Over(outcome), _) if !matches!(outcome.reason, Reason::Score(_)) => None,
            (_, Some(marked)) => Some(marked),
            (Phase::Counting, None) => Some(finish(dead::suggest(game, &Evaluator::default(), self.setup.start.seed))?),
            (Phase::Over(_), None) => Some(PointSet::default()),
        };
        self.count = dead.map(|dead| game.count(&dead)).transpose()?;
        self.view = game.rules().view(game.position())?;
        Ok(())
    }
}

/// A guess at how many more turns a side will take.
pub(crate) fn turns_left(game: &GoGame) -> u32 {
    game.board().empties().len() as u32 / 2 + 10
}
