//! One board, on which game follows game.

use std::sync::Arc;

use ponnuki_network::Input;
use ponnuki_rules::{Game, GoGame, Move, PerColour, Rng, Topology};

use crate::opening;
use crate::player::Player;
use crate::professional::ProfessionalGame;

/// Every board is laid on one of this side, so that the trainer has one shape to deal with.
const CANVAS: usize = 19;
/// The points, the global inputs and the temperature.
pub(crate) const RECORD_BYTES: usize = 4 * (CANVAS * CANVAS + 19 + 1);

/// How often a finished game's stones are set up again, as they are for the count.
const RECOUNTS: u32 = 2;

pub(crate) struct Slot<'a> {
    records: &'a [ProfessionalGame],
    rng: Rng,
    topology: Arc<Topology>,
    /// Whether it only glances at many professional games, and plays none out.
    browses: bool,
    round: Round,
}

/// One game, and who plays it.
struct Round {
    game: GoGame,
    players: PerColour<Player>,
    /// Whether komi is changed now and then to make the game close, so that the win rate has something to say.
    is_kept_close: bool,
    turns_left: usize,
    recounts_left: u32,
}

impl Round {
    fn new(game: GoGame, turns_left: usize, rng: &mut Rng) -> Self {
        let players = PerColour::from_fn(|_| Player::new(rng));
        Self { game, players, is_kept_close: rng.chance(0.6), turns_left, recounts_left: RECOUNTS }
    }
}

impl<'a> Slot<'a> {
    pub(crate) fn new(records: &'a [ProfessionalGame], seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let topology = opening::board(&mut rng);
        let is_full_size = topology.point_count() == CANVAS * CANVAS;
        let browses = is_full_size && rng.chance(0.3);
        // Beginning in the middle keeps the slots from going through their games in step.
        let game = if is_full_size {
            opening::professional(records, &mut rng)
        } else {
            opening::fragment(&topology, records, &mut rng)
        };
        let turns = 1 + rng.below(if browses { 8 } else { topology.point_count() });
        Self { records, topology, browses, round: Round::new(game, turns, &mut rng), rng }
    }

    pub(crate) fn describe(&self, record: &mut [u8; RECORD_BYTES]) {
        let input = Input::new(&self.round.game);
        let words = record.as_chunks_mut().0;
        for (index, planes) in input.planes.iter().enumerate() {
            words[index / input.width * CANVAS + index % input.width] = planes.to_le_bytes();
        }
        let temperature = self.round.players[self.round.game.to_move()].temperature;
        for (word, value) in words[CANVAS * CANVAS..].iter_mut().zip(input.globals.iter().chain([&temperature])) {
            *word = value.to_le_bytes();
        }
    }

    /// Takes a turn, given the point of the canvas that was drawn and the mover's lead.
    pub(crate) fn advance(&mut self, drawn: usize, lead: f32) {
        let Self { round, rng, .. } = self;
        let game = &mut round.game;
        let mover = game.to_move();
        if round.is_kept_close && rng.chance(if self.browses { 0.5 } else { 0.12 }) {
            let limit = (self.topology.point_count() as f64).min(80.0);
            let fair = game.position().komi() + mover.sign() * f64::from(lead + 6.0 * (rng.fraction() - 0.5));
            game.set_komi(((2.0 * fair).round() / 2.0).clamp(-limit, limit));
        }
        let reflex = round.players[mover].reflex(game, rng).map(Move::Place).filter(|&it| game.check(it).is_ok());
        let chosen = self.topology.at(drawn % CANVAS, drawn / CANVAS).map_or(Move::Pass, Move::Place);
        game.play(reflex.unwrap_or(chosen)).expect("only legal moves are drawn");
        round.turns_left -= 1;
        if !game.phase().is_play() && round.recounts_left > 0 {
            round.recounts_left -= 1;
            round.turns_left = round.turns_left.min(2 + rng.below(12));
            *game = opening::set_up_again(game, rng);
        } else if rng.chance(0.02) {
            *game = opening::set_up_again(game, rng);
        }
        if !game.phase().is_play() || round.turns_left == 0 {
            self.begin_round();
        }
    }

    fn begin_round(&mut self) {
        let Self { records, rng, topology, .. } = self;
        let points = topology.point_count();
        let (game, turns) = match (points == CANVAS * CANVAS, rng.below(100)) {
            (_, 0..12) if self.browses => (opening::fragment(topology, records, rng), 8),
            _ if self.browses => (opening::professional(records, rng), 8),
            (true, 0..45) => (opening::professional(records, rng), points),
            (false, 0..40) => (opening::fragment(topology, records, rng), points),
            _ => (opening::fresh(topology, rng), points * 5 / 4),
        };
        self.round = Round::new(game, turns, rng);
    }
}
