//! The pages of a lesson in a variant with no grid.

use std::sync::Arc;

use ponnuki_beach::{BeachGame, BeachMove, Body, Pose, Spot, Stone, TURNS, UNIT};
use ponnuki_content::document::Value;
use ponnuki_rules::{Colour, Fault, Message, Refusal, Start};
use ponnuki_search::Level;

use crate::Challenge;
use crate::page::text;
use crate::setting::{Rulebook, Setting};

/// How finely White's drops are tried in proving that a chain lives: one in every square this wide that has any.
const PROOF_STEP: i32 = UNIT / 8;

/// What the learner, who is Black, must bring about with one drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Aim {
    Drop,
    /// All the black stones are one chain.
    Connect,
    Capture,
    /// The first black stone's chain has two eyes.
    Live,
}

/// Stones on a surface, some words, and perhaps a drop to find or a game to win.
#[derive(Clone, Debug)]
pub struct BeachPage {
    game: BeachGame,
    text: Arc<str>,
    right: Option<Arc<str>>,
    wrong: Option<Arc<str>>,
    /// The aim, and a drop that reaches it.
    task: Option<(Aim, Pose)>,
    challenge: Option<Challenge>,
    source: Value,
}

/// Reads `[x, y]` in diameters from the upper left, and then perhaps a turn in degrees and a piece's number from 1.
fn body(value: &Value) -> Result<Body, Fault> {
    let length = |value: &Value| value.number(-100.0..=100.0).map(|it| it * f64::from(UNIT));
    let [x, y, rest @ ..] = &value.clone().list()[..] else {
        return Err(value.fault(Message::new("error-expected-corners").with("key", value.key())));
    };
    let degrees = rest.first().map_or(Ok(0), |it| it.integer(0..=360))?;
    let piece = rest.get(1).map_or(Ok(1), |it| it.integer(1..=100))?;
    let turn = ((degrees * i64::from(TURNS) + 180) / 360) as u8;
    Ok(Body { piece: piece as usize - 1, pose: Pose::new(Spot::rounded(length(x)?, length(y)?), turn) })
}

impl BeachPage {
    pub(crate) fn read(source: Value, lesson: &Setting, rulebook: &Rulebook) -> Result<Self, Fault> {
        let mut table = source.clone().table()?;
        table.take("id");
        let setting = lesson.overridden(&mut table, rulebook)?;
        let mut game = BeachGame::new(rulebook.beach_rules(&setting, &source)?, 0);
        for colour in Colour::BOTH {
            for stone in table.take(colour.name()).map(Value::list).unwrap_or_default() {
                let key = |refusal| if refusal == Refusal::Overlap { "refused-overlap" } else { "refused-off-surface" };
                game.set_up(colour, body(&stone)?).map_err(|refusal| stone.fault(Message::new(key(refusal))))?;
            }
        }
        let aims = [("drop", Aim::Drop), ("connect", Aim::Connect), ("capture", Aim::Capture), ("live", Aim::Live)];
        let mut task = None;
        let mut challenge = None;
        if let Some(goal) = table.take("goal") {
            let answer = body(&table.require("answer")?)?;
            game.set_turn(Colour::Black, answer.piece);
            task = Some((goal.choice(&aims)?, answer.pose));
        } else if let Some(opponent) = table.take("opponent") {
            let level = opponent.integer(1..=Level::STRONGEST_BY_PLAYOUTS.number().into())? as u8;
            let Setting { variant, choices } = setting;
            challenge = Some(Challenge { variant, choices, start: Start::default(), colour: Colour::Black, level });
        }
        let text_of = text(&table.require("text")?)?;
        let [right, wrong] = ["right", "wrong"].map(|key| table.take(key).as_ref().map(text).transpose());
        table.finish()?;
        Ok(Self { game, text: text_of, right: right?, wrong: wrong?, task, challenge, source })
    }

    /// The position with which it opens.
    pub fn game(&self) -> &BeachGame {
        &self.game
    }

    /// A message key or text: what the page says.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// A message key or text: what it says once the learner has succeeded, or has failed.
    pub fn verdict(&self, is_right: bool) -> Option<&str> {
        if is_right { self.right.as_deref() } else { self.wrong.as_deref() }
    }

    /// One drop that does what the page asks, if it asks for a drop.
    pub fn answer(&self) -> Option<Pose> {
        self.task.map(|(_, pose)| pose)
    }

    /// The game that it asks the learner to win, if it does.
    pub fn challenge(&self) -> Option<&Challenge> {
        self.challenge.as_ref()
    }

    /// The position after a drop, and whether that does what the page asks. Any drop that works is right.
    ///
    /// # Errors
    /// If the drop is illegal.
    pub fn attempt(&self, pose: Pose) -> Result<(BeachGame, bool), Refusal> {
        let after = self.game.after(BeachMove::Drop(pose))?;
        let mut black = after.stones().iter().filter(|stone| stone.colour == Colour::Black);
        let is_safe = !after.has_missed() && after.removed().iter().all(|stone| stone.colour == Colour::White);
        let is_reached = match (self.task.map(|(aim, _)| aim), black.next()) {
            (Some(Aim::Connect), Some(first)) => black.all(|stone| stone.chain == first.chain),
            (Some(Aim::Capture), _) => !after.removed().is_empty(),
            (Some(Aim::Live), Some(first)) => lives(&after, first),
            _ => true,
        };
        Ok((after, is_safe && is_reached))
    }

    /// Proves that no stone begins dead, and that the page's answer is right.
    pub(crate) fn check(&self) -> Option<Fault> {
        let is_dead = |stone: &Stone| self.game.liberties(stone.chain, 1).is_empty();
        let key = if self.game.stones().iter().any(is_dead) {
            "error-lesson-no-room"
        } else {
            self.answer().filter(|&pose| !matches!(self.attempt(pose), Ok((_, true))))?;
            "error-lesson-drop-fails"
        };
        Some(self.source.fault(Message::new(key)))
    }

    pub(crate) fn texts(&self) -> impl Iterator<Item = &str> {
        [Some(&self.text), self.right.as_ref(), self.wrong.as_ref()].into_iter().flatten().map(|text| &**text)
    }
}

/// Whether a chain has room for two stones that stays however White drops: whatever White puts there comes off again.
fn lives(game: &BeachGame, stone: &Stone) -> bool {
    let rules = game.rules();
    let stays = |body: Body| {
        let mut game = game.clone();
        game.set_turn(Colour::White, body.piece);
        game.after(BeachMove::Drop(body.pose)).is_ok_and(|next| next.removed().iter().all(|it| it.body != body))
    };
    let drops = rules.ways().flat_map(|(piece, turn)| {
        game.openings(piece, turn, PROOF_STEP).into_iter().map(move |at| Body { piece, pose: Pose::new(at, turn) })
    });
    let threats: Vec<Body> = drops.filter(|&body| stays(body)).collect();
    let is_eye =
        |eye: &&Body| threats.iter().all(|&threat| rules.contact(threat, **eye) != ponnuki_beach::Contact::Overlapping);
    game.liberties(stone.chain, rules.capacity() as usize).iter().filter(is_eye).count() >= 2
}
