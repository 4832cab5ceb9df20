//! The judge of a problem with no grid, which is to reach an aim with one drop.

use std::sync::Arc;

use ponnuki_beach::{BeachGame, BeachMove, Body, Contact, Pose, Stone, UNIT};
use ponnuki_rules::{Colour, Message};
use ponnuki_search::{end_step, finish};

use crate::Words;
use crate::judge::{Ruling, Standing};

/// How finely White's drops are tried in proving that a chain lives: one in every square this wide that has any.
const PROOF_STEP: i32 = UNIT / 8;

/// What the learner, who is Black, must bring about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DropGoal {
    /// The stone stays on the surface.
    Drop,
    /// All the black stones are one chain.
    Connect,
    Capture,
    /// The first black stone's chain has two eyes.
    Live,
}

/// Any drop that reaches the goal is right.
#[derive(Clone, Debug)]
pub(crate) struct DropJudge {
    pub(crate) goal: DropGoal,
    /// The author's drop, which is shown as the solution.
    pub(crate) answer: Pose,
    /// The author's words for any drop that fails.
    pub(crate) wrong: Option<Arc<str>>,
}

impl DropJudge {
    pub(crate) async fn rule(&self, game: &BeachGame, pose: Pose) -> Ruling {
        if self.works(game, pose).await {
            return Ruling::new(Standing::Solved, Message::new("beach-page-right"));
        }
        Ruling::new(Standing::Failed, self.wrong.clone().map_or(Message::new("beach-page-wrong").into(), Words::Text))
    }

    pub(crate) fn is_answer_right(&self, game: &BeachGame) -> bool {
        finish(self.works(game, self.answer))
    }

    async fn works(&self, game: &BeachGame, pose: Pose) -> bool {
        let Ok(after) = game.after(BeachMove::Drop(pose)) else { return false };
        if after.has_missed() || after.removed().iter().any(|stone| stone.colour == Colour::Black) {
            return false;
        }
        let mut black = after.stones().iter().filter(|stone| stone.colour == Colour::Black);
        match (self.goal, black.next()) {
            (DropGoal::Connect, Some(first)) => black.all(|stone| stone.chain == first.chain),
            (DropGoal::Capture, _) => !after.removed().is_empty(),
            (DropGoal::Live, Some(first)) => lives(&after, first).await,
            _ => true,
        }
    }
}

/// Whether a chain has room for two stones that stays however White drops: whatever White puts there comes off again.
async fn lives(game: &BeachGame, stone: &Stone) -> bool {
    let rules = game.rules();
    let mut eyes = game.liberties(stone.chain, rules.capacity() as usize);
    for (piece, turn) in rules.ways() {
        let mut white_first = game.clone();
        white_first.set_turn(Colour::White, piece);
        for at in game.openings(piece, turn, PROOF_STEP) {
            let threat = Body { piece, pose: Pose::new(at, turn) };
            let after = white_first.after(BeachMove::Drop(threat.pose));
            if after.is_ok_and(|after| after.removed().iter().all(|stone| stone.body != threat)) {
                eyes.retain(|&eye| rules.contact(threat, eye) != Contact::Overlapping);
            }
            end_step().await;
        }
    }
    eyes.len() >= 2
}
