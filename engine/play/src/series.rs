//! A series of games between two computer players.

use std::time::{Duration, Instant};

use ponnuki_rules::{Colour, Fault, Game, Outcome, PlayError, Reason, Rng};
use ponnuki_search::Stop;

use crate::cpu::Stopwatch;
use crate::{BeachTable, Conditions, Opponent, PlayerError, Resources, Seat, Setup, Table, Tabletop};

/// A game that takes more turns than this for each point is left undecided.
const TURNS_A_POINT: usize = 20;

/// Two players and a game. Each game follows from its number and the set-up's seed, so they can be played in any order.
#[derive(Clone, Debug)]
pub struct Series {
    /// The game.
    pub setup: Setup,
    /// The first has Black in the even games, from 0, and in every game with a handicap.
    pub players: [Opponent; 2],
    /// What the players think with.
    pub resources: Resources,
}

/// One game of a series. Players are named by their index.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Played<T = Table> {
    /// The game as it ended.
    pub table: T,
    /// Who won.
    pub winner: Option<usize>,
    /// Why the loser could not go on, if that is how it ended.
    pub failure: Option<PlayerError>,
    /// The processor time that each player used, and over how many turns.
    pub thinking: [(Duration, u32); 2],
}

impl Series {
    /// Plays one game, under the variant's tournament conditions if it has any. Dead stones are as suggested.
    ///
    /// # Errors
    /// If the variant's script fails.
    pub fn play(&self, number: u64) -> Result<Played, Fault> {
        let begin = |setup: Setup, conditions: Conditions| {
            let conditions = conditions.in_tournament(setup.game()?.rules());
            let table = Table::new(setup, conditions)?;
            Ok((TURNS_A_POINT * table.game().topology().point_count(), table))
        };
        self.run(number, begin, |table, has_failed| {
            if has_failed {
                table.session.end(Outcome::win(table.game().to_move().opponent(), Reason::Forfeit));
            }
            table.count_up();
        })
    }

    /// Plays one game of a variant that has no grid.
    ///
    /// # Errors
    /// If the set-up does not suit the variant.
    pub fn play_beach(&self, number: u64) -> Result<Played<BeachTable>, Fault> {
        self.run(number, |setup, conditions| Ok((usize::MAX, BeachTable::new(&setup, conditions)?)), |_, _| {})
    }

    /// `begin` gives the most turns that the game may take, and its table. `finish` is told whether a player failed.
    fn run<T: Tabletop>(
        &self,
        number: u64,
        begin: impl FnOnce(Setup, Conditions) -> Result<(usize, T), Fault>,
        finish: impl FnOnce(&mut T, bool),
    ) -> Result<Played<T>, Fault> {
        let mut rng = Rng::new(Rng::new(self.setup.start.seed).next_u64() ^ number);
        let mut setup = self.setup.clone();
        setup.start.seed = rng.next_u64();
        let first_is_black = number.is_multiple_of(2) || !setup.start.handicap.is_empty();
        let index = |colour: Colour| usize::from((colour == Colour::Black) != first_is_black);
        let mut conditions = Conditions::default();
        for colour in Colour::BOTH {
            conditions.seats[colour] = vec![Seat::Computer(self.players[index(colour)].clone())];
        }
        let mut players = self.players.each_ref().map(|player| T::player(player, rng.next_u64(), &self.resources));
        let (most_turns, mut table) = begin(setup, conditions)?;
        let mut failure = None;
        let mut thinking = [(Duration::ZERO, 0); 2];
        table.tick(true, Instant::now());
        while table.session().phase().is_play() && failure.is_none() && table.session().turns().len() < most_turns {
            let colour = table.session().game().to_move();
            let stopwatch = Stopwatch::for_this_thread();
            let answer = players[index(colour)].choose(&table.situation(), &Stop::default());
            let (time, turns) = &mut thinking[index(colour)];
            *time += players[index(colour)].time_spent_elsewhere().unwrap_or_else(|| stopwatch.elapsed());
            *turns += 1;
            match answer.map(|action| table.answer(table.session().ticket(), action, Instant::now())) {
                Ok(Err(PlayError::Fault(fault))) | Err(PlayerError::Fault(fault)) => return Err(fault),
                // A player's move is legal, so it is refused only when its time has run out.
                Ok(_) => {}
                Err(error) => failure = Some(error),
            }
        }
        finish(&mut table, failure.is_some());
        let winner = table.session().phase().outcome().and_then(|outcome| outcome.winner).map(index);
        Ok(Played { table, winner, failure, thinking })
    }
}

/// The results of a series so far.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Tally {
    /// How many games have been played.
    pub games: u64,
    /// Each player's wins, forfeits of the other included.
    pub wins: [u64; 2],
    /// How often each player lost by failing, by time or by an illegal move.
    pub forfeits: [u64; 2],
    /// The processor time that each player has used, and over how many turns.
    pub thinking: [(Duration, u32); 2],
}

impl Tally {
    /// Counts one game.
    pub fn add<T: Tabletop>(&mut self, played: &Played<T>) {
        self.games += 1;
        if let (Some(winner), Some(outcome)) = (played.winner, played.table.session().phase().outcome()) {
            self.wins[winner] += 1;
            self.forfeits[1 - winner] +=
                u64::from(matches!(outcome.reason, Reason::Forfeit | Reason::Time | Reason::IllegalMove));
        }
        for (total, (time, turns)) in self.thinking.iter_mut().zip(played.thinking) {
            *total = (total.0 + time, total.1 + turns);
        }
    }

    /// The games that nobody won.
    pub fn undecided(&self) -> u64 {
        self.games - self.wins[0] - self.wins[1]
    }

    /// Wilson's 95% interval for the first player's share of the wins, with an undecided game as half of one.
    pub fn interval(&self) -> [f64; 2] {
        const Z: f64 = 1.96;
        let games = self.games as f64;
        let score = self.wins[0] as f64 + self.undecided() as f64 / 2.0;
        let spread = Z * (score * (games - score) / games.max(1.0) + Z * Z / 4.0).sqrt();
        [-spread, spread].map(|offset| ((score + Z * Z / 2.0 + offset) / (games + Z * Z)).clamp(0.0, 1.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let percent = |games, won| {
            Tally { games, wins: [won, games - won], ..Tally::default() }.interval().map(|it| (it * 1000.0).round())
        };
        assert_eq!(
            (percent(100, 90), percent(10, 10), percent(0, 0)),
            ([826.0, 945.0], [722.0, 1000.0], [0.0, 1000.0])
        );
    }
}
