//! A game of Beach Go as JSON. The record holds its own surface and stones, so it outlives any change to its variant.

use std::sync::Arc;

use ponnuki_beach::{BeachGame, BeachMove, BeachRules, Piece, Pose, ShapeError, Spot, Surface};
use ponnuki_content::Source;
use ponnuki_rules::{Colour, Fault, Message, Options, Outcome, PerColour, Reason};
use serde::{Deserialize, Serialize};

use super::BeachTable;
use crate::clock::parse_seconds;
use crate::{Clock, Conditions, Opponent, Seat, Session, TimeControl, Turn};

const FORMAT: u32 = 1;

type Ring = Vec<[i32; 2]>;

#[derive(Clone, Debug, Deserialize, Serialize)]
struct Shape {
    parts: Vec<Ring>,
    rounding: i32,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
struct Entry {
    /// Where the piece went, and its turn. A pass has none.
    drop: Option<(i32, i32, u8)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    periods: Option<u32>,
}

/// A record that has been read, but whose moves the judge has not yet seen.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct BeachRecord {
    format: u32,
    variant: String,
    date: Option<String>,
    #[serde(default)]
    names: PerColour<Option<String>>,
    #[serde(default)]
    seats: PerColour<Vec<String>>,
    time: Option<String>,
    result: Option<String>,
    komi: f64,
    reach: i32,
    #[serde(default)]
    miss_costs_turn: bool,
    /// As text, since many readers of JSON would round a number this long.
    seed: String,
    outline: Ring,
    #[serde(default)]
    holes: Vec<Ring>,
    pieces: Vec<Shape>,
    moves: Vec<Entry>,
}

fn ring(corners: &[Spot]) -> Ring {
    corners.iter().map(|corner| [corner.x, corner.y]).collect()
}

fn spots(ring: &Ring) -> Vec<Spot> {
    ring.iter().map(|&[x, y]| Spot::new(x, y)).collect()
}

impl BeachRecord {
    /// The extension of its files.
    pub const EXTENSION: &str = "json";

    /// The record of a game, with its players' names and its date.
    pub fn of(table: &BeachTable, names: PerColour<Option<String>>, date: Option<String>) -> Self {
        let session = &table.session;
        let rules = table.game().rules();
        let entry = |turn: &Turn<BeachMove>| Entry {
            drop: if let BeachMove::Drop(pose) = turn.played {
                Some((pose.at.x, pose.at.y, pose.turn()))
            } else {
                None
            },
            seconds: turn.clock.map(|clock| clock.main.as_millis() as f64 / 1000.0),
            periods: turn.clock.map(|clock| clock.periods).filter(|&left| left > 0),
        };
        let shape = |piece: &Piece| Shape { parts: piece.parts(0).map(ring).collect(), rounding: piece.rounding() };
        Self {
            format: FORMAT,
            variant: table.variant.clone(),
            date,
            names,
            seats: PerColour::from_fn(|side| session.conditions().seats[side].iter().map(Seat::name).collect()),
            time: session.conditions().time.map(|time| time.to_string()),
            result: session.phase().outcome().map(Outcome::to_string),
            komi: rules.komi(),
            reach: rules.reach(),
            miss_costs_turn: rules.miss_costs_turn(),
            seed: table.seed.to_string(),
            outline: ring(rules.surface().outline()),
            holes: rules.surface().holes().iter().map(|hole| ring(hole)).collect(),
            pieces: rules.pieces().iter().map(shape).collect(),
            moves: session.turns().iter().map(entry).collect(),
        }
    }

    /// Reads a file.
    ///
    /// # Errors
    /// If it is not such a record, or a later version wrote it.
    pub fn parse(source: &Source) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        let fault = |error: serde_json::Error| {
            let detail = error.to_string();
            let cause =
                Message::new("error-beach-record").with("detail", detail.split(" at line ").next().unwrap_or(""));
            Fault::new(source.path(), Some(error.line().max(1)), cause)
        };
        match serde_json::from_str(source.text()).map_err(fault)? {
            Version { format: ..=FORMAT } => serde_json::from_str(source.text()).map_err(fault),
            Version { format } => {
                Err(Fault::new(source.path(), None, Message::new("error-newer-format").with("format", format)))
            }
        }
    }

    /// The text of its file, with a line for each fact and each move.
    pub fn to_json(&self) -> String {
        let Ok(serde_json::Value::Object(mut facts)) = serde_json::to_value(self) else { return String::new() };
        let moves = facts.remove("moves").and_then(|moves| moves.as_array().cloned()).unwrap_or_default();
        let facts: String = facts.iter().map(|(key, value)| format!("  \"{key}\": {value},\n")).collect();
        let moves: Vec<String> = moves.iter().map(|entry| format!("\n    {entry}")).collect();
        format!("{{\n{facts}  \"moves\": [{}\n  ]\n}}\n", moves.join(","))
    }

    /// The id of its variant.
    pub fn variant(&self) -> &str {
        &self.variant
    }

    /// The players' names.
    pub fn names(&self) -> &PerColour<Option<String>> {
        &self.names
    }

    /// When it began.
    pub fn date(&self) -> Option<&str> {
        self.date.as_deref()
    }

    /// Its result, as SGF would write it.
    pub fn result(&self) -> Option<&str> {
        self.result.as_deref()
    }

    /// How many moves it lists.
    pub fn move_count(&self) -> usize {
        self.moves.len()
    }

    /// How many discs across its surface is, to the nearest.
    pub fn size(&self) -> usize {
        let along = |axis: usize| self.outline.iter().map(move |corner| i64::from(corner[axis]));
        let span = [0, 1].map(|axis| along(axis).max().unwrap_or(0) - along(axis).min().unwrap_or(0));
        (span[0].max(span[1]) as f64 / f64::from(ponnuki_beach::UNIT)).round() as usize
    }

    /// Plays the game again, as far as its first impossible move, with warnings about whatever is not as it was.
    ///
    /// # Errors
    /// If its surface, its stones or its options are unsound.
    pub fn table(&self) -> Result<(BeachTable, Vec<Message>), Message> {
        let range = |key, min: f64, max: f64| {
            Message::new("error-expected-number").with("key", key).with("min", min).with("max", max)
        };
        if !Options::KOMI.contains(&self.komi) {
            return Err(range("komi", *Options::KOMI.start(), *Options::KOMI.end()));
        } else if !BeachRules::REACHES.contains(&self.reach) {
            return Err(range("reach", 0.0, (*BeachRules::REACHES.end()).into()));
        }
        let seed = self.seed.trim().parse().map_err(|_| range("seed", 0.0, u64::MAX as f64))?;
        let mut warnings = Vec::new();
        let mut seat = |name: &String| {
            let opponent = Opponent::parse(name).filter(Opponent::plays_without_grid);
            if opponent.is_none() && !name.trim().eq_ignore_ascii_case(&Seat::Person.name()) {
                warnings.push(Message::new("warning-seat-gone").with("player", name.as_str()));
            }
            opponent.map_or(Seat::Person, Seat::Computer)
        };
        let conditions = Conditions {
            seats: PerColour::from_fn(|side| {
                self.seats[side].iter().take(Conditions::MOST_SEATS).map(&mut seat).collect()
            }),
            time: self.time.as_deref().and_then(TimeControl::parse),
            illegal_move_loses: false,
        };
        let mut session = Session::new(BeachGame::new(Arc::new(self.rules()?), seed), conditions);
        match self.moves.iter().position(|entry| entry.replay(&mut session).is_err()) {
            Some(index) => warnings.insert(0, Message::new("warning-impossible-drop").with("move", index + 1)),
            None => match self
                .result
                .as_deref()
                .and_then(|it| it.split_once('+'))
                .map(|(side, how)| (Colour::parse(side), how.trim()))
            {
                Some((Some(winner), "R" | "r")) => session.resign(winner.opponent()),
                Some((Some(winner), "T" | "t")) => session.end(Outcome::win(winner, Reason::Time)),
                _ => {}
            },
        }
        Ok((BeachTable { variant: self.variant.clone(), seed, session }, warnings))
    }

    fn rules(&self) -> Result<BeachRules, ShapeError> {
        if self.pieces.len() > BeachRules::MOST_PIECES {
            return Err(ShapeError::SetSize(BeachRules::MOST_PIECES));
        }
        let piece = |shape: &Shape| Piece::new(&shape.parts.iter().map(spots).collect::<Vec<_>>(), shape.rounding);
        let surface = Surface::new(spots(&self.outline), self.holes.iter().map(spots).collect())?;
        let rules = BeachRules::new(surface, self.pieces.iter().map(piece).collect::<Result<_, _>>()?)?;
        Ok(rules.with_komi(self.komi).with_reach(self.reach).with_miss_costing_turn(self.miss_costs_turn))
    }
}

impl Entry {
    fn replay(&self, session: &mut Session<BeachGame>) -> Result<(), ponnuki_rules::PlayError> {
        let clock = session.conditions().time.map(Clock::new).and_then(|mut clock| {
            clock.main = parse_seconds(&self.seconds?.to_string())?;
            clock.periods = clock.periods.min(self.periods.unwrap_or(0));
            Some(clock)
        });
        let played =
            self.drop.map_or(BeachMove::Pass, |(x, y, turn)| BeachMove::Drop(Pose::new(Spot::new(x, y), turn)));
        session.replay(played, clock)
    }
}
