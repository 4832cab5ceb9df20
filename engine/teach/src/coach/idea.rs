//! The things that a move can overlook.

use ponnuki_rules::{Message, Move, PointSet};
use ponnuki_search::solve::Question;
use serde::{Deserialize, Serialize};

/// What a mistake overlooked, or a good move saw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Idea {
    /// Enemy stones could have been captured, and can now get away.
    MissedCapture,
    /// Stones in atari could have been saved.
    IgnoredAtari,
    /// The move left its own chain with one liberty.
    SelfAtari,
    /// The move ran on in a ladder that works, or gave chase in one that does not.
    FailedLadder,
    /// Two chains could have been put in atari at once.
    MissedDoubleAtari,
    /// Two chains could have been joined, and can now be cut.
    AllowedCut,
    /// The move filled an eye.
    FilledOwnEye,
    /// One point decided whether a group lives.
    MissedVitalPoint,
    /// A capturing race that was won is now lost.
    LostRace,
    /// There was still something to play for.
    EarlyPass,
    /// The move was spent where all was settled.
    WastedMove,
    /// A weak group was left to be attacked.
    WeakGroup,
    /// A weak group was defended, but not well.
    PoorDefence,
    /// An enemy group could have been attacked.
    MissedAttack,
    /// The move was spent on stones that were better given up.
    NotWorthSaving,
    /// The move answered one that could have been ignored.
    NeedlessAnswer,
    /// The move was small, and a big one waited elsewhere.
    SmallMove,
    /// A bigger endgame move should have come first.
    EndgameOrder,
    /// The move made an empty triangle.
    PoorShape,
    /// Another move was better, for no reason that has a name.
    BetterMove,
}

impl Idea {
    /// Every idea.
    pub const ALL: &[Self] = &[
        Self::MissedCapture,
        Self::IgnoredAtari,
        Self::SelfAtari,
        Self::FailedLadder,
        Self::MissedDoubleAtari,
        Self::AllowedCut,
        Self::FilledOwnEye,
        Self::MissedVitalPoint,
        Self::LostRace,
        Self::EarlyPass,
        Self::WastedMove,
        Self::WeakGroup,
        Self::PoorDefence,
        Self::MissedAttack,
        Self::NotWorthSaving,
        Self::NeedlessAnswer,
        Self::SmallMove,
        Self::EndgameOrder,
        Self::PoorShape,
        Self::BetterMove,
    ];

    /// The name that files and JSON use.
    pub fn id(self) -> &'static str {
        self.keys().0
    }

    /// A heading for a mistake of this kind.
    pub fn name(self) -> Message {
        Message::new("coach-idea").with("idea", self.id())
    }

    /// The message that explains such a mistake.
    pub(super) fn explanation(self) -> &'static str {
        self.keys().1
    }

    fn keys(self) -> (&'static str, &'static str) {
        match self {
            Self::MissedCapture => ("missed-capture", "coach-missed-capture"),
            Self::IgnoredAtari => ("ignored-atari", "coach-ignored-atari"),
            Self::SelfAtari => ("self-atari", "coach-self-atari"),
            Self::FailedLadder => ("failed-ladder", "coach-failed-ladder"),
            Self::MissedDoubleAtari => ("missed-double-atari", "coach-missed-double-atari"),
            Self::AllowedCut => ("allowed-cut", "coach-allowed-cut"),
            Self::FilledOwnEye => ("filled-own-eye", "coach-filled-own-eye"),
            Self::MissedVitalPoint => ("missed-vital-point", "coach-missed-vital-point"),
            Self::LostRace => ("lost-race", "coach-lost-race"),
            Self::EarlyPass => ("early-pass", "coach-early-pass"),
            Self::WastedMove => ("wasted-move", "coach-wasted-move"),
            Self::WeakGroup => ("weak-group", "coach-weak-group"),
            Self::PoorDefence => ("poor-defence", "coach-poor-defence"),
            Self::MissedAttack => ("missed-attack", "coach-missed-attack"),
            Self::NotWorthSaving => ("not-worth-saving", "coach-not-worth-saving"),
            Self::NeedlessAnswer => ("needless-answer", "coach-needless-answer"),
            Self::SmallMove => ("small-move", "coach-small-move"),
            Self::EndgameOrder => ("endgame-order", "coach-endgame-order"),
            Self::PoorShape => ("poor-shape", "coach-poor-shape"),
            Self::BetterMove => ("better-move", "coach-better-move"),
        }
    }
}

/// Each step in a lost ladder costs little, as the opponent must answer it. It is a mistake at this share of the usual cost.
pub(super) const LADDER_STEP: f32 = 0.4;

/// One thing that a move overlooked.
#[derive(Clone, Debug)]
pub(super) struct Oversight {
    pub(super) idea: Idea,
    /// The stones that it is about, as they stand after the move.
    pub(super) stones: PointSet,
    /// Whether they are the mover's.
    pub(super) is_own: bool,
    /// What the mover could have achieved, and a move that does it.
    pub(super) chance: Option<(Question, Move)>,
    /// Whether the stones are expected to die one way and to live the other, rather than only to suffer.
    pub(super) is_deadly: bool,
}

impl Oversight {
    /// One that the solver has no part in.
    pub(super) fn new(idea: Idea, stones: PointSet, is_own: bool) -> Self {
        Self { idea, stones, is_own, chance: None, is_deadly: false }
    }

    /// What it must cost to be told, as a share of the least mistake.
    pub(super) fn least_cost(&self) -> f32 {
        if self.idea == Idea::FailedLadder && self.is_own { LADDER_STEP } else { 1.0 }
    }
}
