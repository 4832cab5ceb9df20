//! What to play when behind: a move that still wins if the opponent makes only the moves that look best.
//!
//! Against perfect play all losing moves are alike, but opponents are not perfect. The natural replies are those that
//! the learnt values choose with no search. A line that beats them is sought by limited discrepancy search (Harvey
//! and Ginsberg): first with our own likeliest moves alone, and then with ever more departures from them.

use std::collections::HashMap;

use ponnuki_rules::Move;

use super::deadline::Deadline;
use super::model::{Grid, State};
use super::values::Values;
use crate::end_step;

const MOST_DEPARTURES: usize = 40;
/// Beyond this many positions, growing the map would hold up the answer.
const MEMORY: usize = 100_000;

/// The earliest of `moves` that is found, in the time, to beat every natural reply.
pub(super) async fn first_trap(
    grid: &Grid,
    values: &Values,
    moves: &[(Move, State)],
    deadline: &Deadline<'_>,
) -> Option<Move> {
    let mut search = TrapSearch { grid, values, deadline, known: HashMap::new() };
    let mut found = moves.len();
    for departures in 0..=MOST_DEPARTURES {
        let earlier = moves[..found].iter().position(|(_, next)| search.beats_replies(next, departures));
        found = earlier.unwrap_or(found);
        end_step().await;
    }
    moves.get(found).map(|&(played, _)| played)
}

struct TrapSearch<'a> {
    grid: &'a Grid,
    values: &'a Values,
    deadline: &'a Deadline<'a>,
    /// For positions with the opponent to move: whether we won, and with how many departures allowed.
    known: HashMap<State, (bool, usize)>,
}

impl TrapSearch<'_> {
    /// Whether we win from `state`, where the opponent is to move. Once time is up, nothing more is found to win.
    fn beats_replies(&mut self, state: &State, departures: usize) -> bool {
        if state.is_over() {
            return state.lead() < 0;
        }
        match self.known.get(state) {
            Some(&(wins, allowed)) if wins || allowed >= departures => return wins,
            _ if self.deadline.has_passed() => return false,
            _ => {}
        }
        let replies = self.values.favourites(self.grid, self.grid.successors(state));
        let wins = replies.iter().all(|(_, next)| self.has_win(next, departures));
        if self.known.len() < MEMORY {
            self.known.insert(*state, (wins, departures));
        }
        wins
    }

    /// Whether we win from `state`, where we are to move. Playing our `n`th alternative is `n` departures.
    fn has_win(&mut self, state: &State, departures: usize) -> bool {
        if state.is_over() {
            return state.lead() > 0;
        }
        let ranked = self.values.ranked(self.grid, self.grid.successors(state));
        ranked.iter().zip((0..=departures).rev()).any(|((_, (_, next)), left)| self.beats_replies(next, left))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use ponnuki_rules::Rng;

    use super::*;
    use crate::Stop;

    /// Whether the mover wins, trying everything against an opponent who makes only natural moves.
    fn can_win(grid: &Grid, values: &Values, state: &State) -> bool {
        let survives = |next: State| match next.is_over() {
            true => next.lead() < 0,
            false => values.favourites(grid, grid.successors(&next)).iter().all(|(_, at)| can_win(grid, values, at)),
        };
        if state.is_over() { state.lead() > 0 } else { grid.successors(state).any(|(_, next)| survives(next)) }
    }

    #[test]
    fn a_trap_is_found_just_when_a_full_search_finds_one() {
        let grid = Grid::new(5, 5).unwrap();
        let values = Values::embedded().unwrap();
        let stop = Stop::default();
        let mut rng = Rng::new(1);
        let mut found = 0;
        for _ in 0..40 {
            let mut state = State { bonus: -5, turns_left: 24, is_black: true, ..State::default() };
            while state.turns_left > 5 {
                let stones: Vec<_> = grid.successors(&state).filter(|(_, next)| !next.after_pass).collect();
                state = rng.choose(&stones).unwrap().1;
            }
            let moves: Vec<_> = grid.successors(&state).map(|(_, next)| (Move::Pass, next)).collect();
            let trap = crate::finish(first_trap(&grid, values, &moves, &Deadline::start(Some(Duration::MAX), &stop)));
            assert_eq!(trap.is_some(), can_win(&grid, values, &state), "{state:?}");
            found += usize::from(trap.is_some());
        }
        assert!((1..40).contains(&found), "{found}");
    }
}
