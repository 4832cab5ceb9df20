//! The learner's way up the levels: noting results, and offering the next opponent.

use ponnuki_play::{Conditions, Opening, Opponent, Room, Seat, Setup};
use ponnuki_rules::handicap::{self, Order};
use ponnuki_rules::{Colour, GoGame};
use ponnuki_search::Level;
use ponnuki_teach::progress::{GameResult, Rung, Suggestion};

use crate::gui::context::{Cx, now};
use crate::text::{Text, say};

/// The name under which results are kept. Rule sets of one game share it.
fn board(setup: &Setup, game: &GoGame) -> String {
    format!("{} {}x{}", setup.variant.family(), game.topology().width(), game.topology().height())
}

/// The learner's side and opponent, if one person plays one level from the start, and gives it no stones.
fn pairing(Conditions { seats, .. }: &Conditions, handicap: usize) -> Option<(Colour, Rung)> {
    let (colour, level) = match (&seats.black[..], &seats.white[..]) {
        ([Seat::Person], [Seat::Computer(Opponent::Level(level))]) => (Colour::Black, *level),
        ([Seat::Computer(Opponent::Level(level))], [Seat::Person]) if handicap == 0 => (Colour::White, *level),
        _ => return None,
    };
    Some((colour, Rung { level, handicap }))
}

/// The result of a game that counts, once it is over. With no grid, all surfaces and stones count as one board.
pub(crate) fn result(room: &Room) -> Option<GameResult> {
    let opening = &room.line().opening;
    let on_points = opening.setup().zip(room.game().points());
    let board = on_points.map_or(opening.variant_id().to_owned(), |(setup, game)| board(setup, game));
    let (colour, rung) = pairing(room.conditions(), on_points.map_or(0, |(setup, _)| setup.start.handicap.len()))?;
    let won = room.phase().outcome()?.winner? == colour;
    Some(GameResult { time: now(), id: format!("{:016x}", opening.seed()), board, rung, won })
}

/// Another opponent for the next game, if this one is over and calls for that.
pub(crate) fn change_after(cx: &Cx, room: &Room) -> Option<Suggestion> {
    let result = result(room)?;
    let suggestion = match room.line().opening.setup().zip(room.line().start.points()) {
        Some((setup, start)) => suggestion(cx, setup, start),
        None => cx.learner.suggest_opponent(&result.board, 0, Opponent::strongest_level(room.game())),
    };
    suggestion.filter(|suggestion| suggestion.is_step_up.is_some())
}

/// Whom to play in a game that would begin as `start` does, without its handicap stones.
pub(crate) fn suggestion(cx: &Cx, setup: &Setup, start: &GoGame) -> Option<Suggestion> {
    let stones = start.topology().point_count() - start.board().empties().len();
    let takes_handicap = start.rules().options().handicap && stones == start.position().handicap();
    let most_stones = if takes_handicap { handicap::limit(start.topology()) } else { 0 };
    cx.learner.suggest_opponent(&board(setup, start), most_stones, Level::strongest_for(start.rules()))
}

/// The komi of a game with so many handicap `stones`, unless it is the usual one. They take the place of komi, leaving
/// only the half point that prevents a draw.
pub(crate) fn komi_with(stones: usize, game: &GoGame) -> Option<f64> {
    (stones > 0).then_some(game.rules().options().komi.fract())
}

/// The same game against another opponent. A learner who takes stones plays Black.
pub(crate) fn rematch(room: &Room, rung: Rung) -> (Opening, Conditions) {
    let mut opening = room.line().opening.clone();
    let mut conditions = room.conditions().clone();
    let stones = opening.setup().map_or(0, |setup| setup.start.handicap.len());
    let colour =
        pairing(&conditions, stones).filter(|_| rung.handicap == 0).map_or(Colour::Black, |(colour, _)| colour);
    conditions.seats[colour] = vec![Seat::Person];
    conditions.seats[colour.opponent()] = vec![Seat::Computer(Opponent::Level(rung.level))];
    if let (Opening::Chosen(setup), Some(game)) = (&mut opening, room.game().points())
        && rung.handicap != stones
    {
        setup.start.handicap = handicap::points(game.topology(), rung.handicap, Order::Traditional).unwrap_or_default();
        setup.start.komi = komi_with(rung.handicap, game);
        setup.start.to_move = None;
    }
    (opening, conditions)
}

/// Why the opponent should change, if it should.
pub(crate) fn reason(text: &Text, suggestion: Suggestion) -> Option<String> {
    Some(say!(text, if suggestion.is_step_up? { "ladder-winning" } else { "ladder-losing" }))
}

/// The words of a button that takes a suggestion up.
pub(crate) fn offer(text: &Text, rung: Rung) -> String {
    say!(text, "ladder-offer", level = rung.level.number(), stones = rung.handicap)
}
