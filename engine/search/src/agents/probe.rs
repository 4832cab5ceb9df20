//! Finds out whether the fast model is true of a game, by asking its options and then by playing it.
//!
//! A script can do anything, so a few lines of play are evidence and no proof. Hence the test is repeated before every
//! move, and only moves that the rules allow are ever offered.

use ponnuki_rules::{
    Colour, Cycle, Fault, Game, GoGame, Ko, Move, Outcome, Phase, PlayError, Rng, Rollout, Scoring, TwoPasses,
};

use super::deadline::Deadline;
use super::model::{Bits, Grid, PASS, State};

/// How many lines of play the model must get right.
const LINES: usize = 12;
/// How often every second line passes when it could place a stone.
const PASS_CHANCE: f32 = 0.2;
/// A game that can last longer than this is taken to have no turn limit.
const LONGEST: u8 = 128;
/// Komi beyond this decides the game on any board that the model holds.
const DECISIVE_KOMI: f64 = 100.0;

/// A game in play, as the model sees it.
#[derive(Clone, Debug)]
pub struct ModelGame {
    pub grid: Grid,
    pub state: State,
    /// The moves that both the rules and the model allow, and where they lead. There is at least one.
    pub(crate) moves: Vec<(Move, State)>,
}

impl ModelGame {
    /// The model of `game`, unless the rules disagree with it or time runs out.
    pub fn probe(game: &GoGame, deadline: &Deadline) -> Result<Option<Self>, Fault> {
        let Some(grid) = grid_for(game) else { return Ok(None) };
        let mut rng = Rng::new(game.board().hash());
        let Some(turns_left) = turns_left(game, deadline, &mut rng)? else { return Ok(None) };
        let state = state_of(game, turns_left)?;
        for line in 0..LINES {
            let pass_chance = if line % 2 == 0 { 0.0 } else { PASS_CHANCE };
            if !agrees(game.clone(), &grid, state, pass_chance, deadline, &mut rng)? {
                return Ok(None);
            }
        }
        let follow = |legal| Some((legal, grid.play(&state, bit(legal))?));
        let moves: Vec<_> = game.legal_moves()?.into_iter().filter_map(follow).collect();
        Ok((!moves.is_empty()).then_some(Self { grid, state, moves }))
    }
}

fn grid_for(game: &GoGame) -> Option<Grid> {
    let topology = game.topology();
    let options = game.rules().options();
    let fits = topology.is_grid()
        && (options.ko, options.cycle, options.suicide) == (Ko::Simple, Cycle::Allowed, false)
        && (options.passing, options.two_passes) == (true, TwoPasses::End)
        && (options.scoring, options.counting) == (Scoring::Stones, false);
    Grid::new(topology.width(), topology.height()).filter(|_| fits && game.phase().is_play())
}

fn bit(played: Move) -> Bits {
    played.point().map_or(PASS, |point| 1 << point.index())
}

fn stones(game: &GoGame, colour: Colour) -> Bits {
    game.board().stones(colour).map(|point| bit(Move::Place(point))).sum()
}

fn state_of(game: &GoGame, turns_left: u8) -> Result<State, Fault> {
    let colour = game.to_move();
    let mut state = State {
        own: stones(game, colour),
        other: stones(game, colour.opponent()),
        ko: game.position().ko().map_or(0, |point| bit(Move::Place(point))),
        bonus: 0,
        turns_left,
        after_pass: game.position().has_passed(colour.opponent()),
        is_black: colour == Colour::Black,
    };
    let bonus = Rollout::new(game).margin()? * colour.sign() - f64::from(state.lead()) / 2.0;
    // Any fraction of a point breaks ties just as a half does.
    let bonus = bonus.clamp(-DECISIVE_KOMI, DECISIVE_KOMI);
    state.bonus = (bonus.floor() + bonus.ceil()) as i16;
    Ok(state)
}

/// Makes one of the `legal` moves at random, and says which. It passes only by `pass_chance` or for want of a stone.
fn wander(game: &mut GoGame, legal: &[Move], pass_chance: f32, rng: &mut Rng) -> Result<Option<Move>, Fault> {
    let stones = legal.strip_suffix(&[Move::Pass]).unwrap_or(legal);
    let played = rng.choose(stones).copied().filter(|_| !rng.chance(pass_chance)).unwrap_or(Move::Pass);
    Ok(PlayError::legality(game.play(played))?.then_some(played))
}

/// How long a line lasts in which nobody passes by choice.
fn turns_left(game: &GoGame, deadline: &Deadline, rng: &mut Rng) -> Result<Option<u8>, Fault> {
    let mut line = game.clone();
    for turns in 1..=LONGEST {
        let legal = line.legal_moves()?;
        if deadline.has_passed() || wander(&mut line, &legal, 0.0, rng)?.is_none() {
            break;
        }
        if !line.phase().is_play() {
            return Ok(Some(turns));
        }
    }
    Ok(None)
}

/// Whether the model has the same moves, stones, turns, end and winner as the rules along one random line.
fn agrees(
    mut game: GoGame,
    grid: &Grid,
    mut state: State,
    pass_chance: f32,
    deadline: &Deadline,
    rng: &mut Rng,
) -> Result<bool, Fault> {
    while !state.is_over() {
        let legal = game.legal_moves()?;
        let same_moves = legal.iter().copied().map(bit).eq(grid.successors(&state).map(|(played, _)| played));
        if !same_moves || deadline.has_passed() {
            return Ok(false);
        }
        let played = wander(&mut game, &legal, pass_chance, rng)?;
        let Some(next) = played.and_then(|played| grid.play(&state, bit(played))) else { return Ok(false) };
        state = next;
        let colour = game.to_move();
        let real = (stones(&game, colour), stones(&game, colour.opponent()), colour == Colour::Black);
        if real != (state.own, state.other, state.is_black) {
            return Ok(false);
        }
    }
    let real = state_of(&game, 0)?;
    let winner = Outcome::by_margin(f64::from(state.lead()) * game.to_move().sign()).winner;
    Ok(real.bonus == state.bonus && matches!(game.phase(), Phase::Over(outcome) if outcome.winner == winner))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use ponnuki_content::{Folder, Shelf, disk};
    use ponnuki_rules::Start;
    use ponnuki_script::{Catalogue, Choices};

    use super::*;
    use crate::Stop;

    /// Little Go on a board of `size`, with `extra` added to its script.
    fn little_go(size: (usize, usize), extra: &str) -> GoGame {
        let shipped = disk::shipped(Shelf::Variants).into_iter().find(|folder| folder.name() == "little-go").unwrap();
        let text = |name| shipped.required(name).unwrap().text();
        let mut folder = Folder::new("changed");
        folder.add("variant.toml", text("variant.toml").as_bytes());
        folder.add("rules.lua", format!("{}\n{extra}", text("rules.lua")).as_bytes());
        let choices = Choices { size: Some(size), ..Choices::default() };
        let rules = Catalogue::new([folder]).get("changed").unwrap().rules(&choices).unwrap();
        GoGame::new(rules, &Start::default()).unwrap()
    }

    fn probed_turns(game: &GoGame) -> Option<u8> {
        let model = ModelGame::probe(game, &Deadline::start(Some(Duration::MAX), &Stop::default())).unwrap();
        model.map(|model| model.state.turns_left)
    }

    #[test]
    fn the_model_agrees_with_the_rules_throughout_random_games() {
        let mut rng = Rng::new(1);
        for (size, games) in [((5, 5), 30), ((3, 3), 30), ((4, 6), 10), ((7, 7), 2), ((8, 8), 1)] {
            let start = little_go(size, "");
            for mut game in vec![start; games] {
                while game.phase().is_play() {
                    let left = size.0 * size.1 - 1 - game.position().turns() as usize;
                    assert_eq!(probed_turns(&game), Some(left as u8), "{size:?}\n{:?}", game.board());
                    let legal = game.legal_moves().unwrap();
                    wander(&mut game, &legal, 0.05, &mut rng).unwrap();
                }
            }
        }
    }

    #[test]
    fn the_turn_limit_is_the_one_that_the_script_enforces() {
        let game = little_go((5, 5), "variant.after({ turn = 10 }, function(game) game:finish() end)");
        assert_eq!(probed_turns(&game), Some(10));
    }

    #[test]
    fn other_games_do_not_fit() {
        assert_eq!(probed_turns(&little_go((9, 9), "")), None);
        for extra in [
            "variant.after({ captures = true }, function(game) game:finish() end)",
            "variant.after({ turn = 24 }, function(game, move) game:win(move.colour, 'last') end)",
            "variant.legal({ captures = true }, function() return 'peace' end)",
        ] {
            assert_eq!(probed_turns(&little_go((5, 5), extra)), None, "{extra}");
        }
    }
}
