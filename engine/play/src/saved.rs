//! A table as an SGF record that any viewer shows, and from which we reopen the game exactly.
//!
//! A reopened table holds on to its record and writes into a copy of that, so what a person added to the file stays.

mod clocks;
mod turns;

use std::sync::Arc;
use std::time::Instant;

use ponnuki_records::{GameInfo, Mark, NodeId, Record};
use ponnuki_rules::{Board, Colour, Game, Message, Move, Outcome, PerColour, Phase, PlayError, PointSet, Reason};
use ponnuki_script::{Catalogue, Choices};

use crate::{Conditions, EngineSpec, Opponent, RecordRules, Seat, Table, TimeControl};

const FORMAT: u32 = 1;

/// Our own properties. All but the last three stand in the root.
pub(crate) mod property {
    use ponnuki_rules::PerColour;

    pub(super) const FORMAT: &str = "PKF";
    pub(crate) const VARIANT: &str = "PKV";
    pub(crate) const DIGEST: &str = "PKD";
    /// The width and height that were chosen, which on a graph are not those of `SZ`.
    pub(super) const SIZE: &str = "PKZ";
    /// Each value is `key=value`.
    pub(super) const VALUES: &str = "PKP";
    pub(crate) const SEED: &str = "PKS";
    /// What Black and White held before the first move.
    pub(super) const PRISONERS: &str = "PKH";
    pub(super) const SEATS: PerColour<&str> = PerColour { black: "PKB", white: "PKW" };
    pub(super) const TIME: &str = "PKT";
    pub(super) const ILLEGAL_LOSES: &str = "PKI";
    /// With a move in byo-yomi, where `BL` or `WL` is a period: the main time left, which is 0.
    pub(super) const MAIN_TIME: &str = "PKM";
    /// In the last node of a game that has been counted or is being counted.
    pub(super) const DEAD: &str = "PKX";
    /// In the last node, if both sides passed and then chose to play on.
    pub(super) const RESUMED: &str = "PKR";
}

const TIME_LEFT: PerColour<&str> = PerColour { black: "BL", white: "WL" };
const PERIODS_LEFT: PerColour<&str> = PerColour { black: "OB", white: "OW" };

fn set(record: &mut Record, node: NodeId, name: &'static str, values: impl IntoIterator<Item = impl ToString>) {
    let values: Vec<String> = values.into_iter().map(|value| value.to_string()).collect();
    record.set_property_list(node, name, &values).expect("our property names are valid");
}

fn pair<T: std::str::FromStr>(record: &Record, name: &str) -> Option<(T, T)> {
    match &record.property_list(record.root(), name)[..] {
        [first, second] => Some((first.trim().parse().ok()?, second.trim().parse().ok()?)),
        _ => None,
    }
}

pub(crate) fn choices(record: &Record) -> Choices {
    let values = record.property_list(record.root(), property::VALUES);
    let values = values.iter().filter_map(|entry| entry.split_once('=')).map(|(k, v)| (k.to_owned(), v.to_owned()));
    let size = pair(record, property::SIZE).unwrap_or((record.topology().width(), record.topology().height()));
    Choices { size: Some(size), values: values.collect() }
}

pub(crate) fn first_prisoners(record: &Record) -> PerColour<u32> {
    let (black, white): (u16, u16) = pair(record, property::PRISONERS).unwrap_or_default();
    PerColour { black: black.into(), white: white.into() }
}

/// Adds a move and, if the variant did more to the board than plain capturing would, a node that sets up the rest.
/// `plain` is the board that a viewer shows at `parent`; it is brought up to date. Returns the last node added.
pub(crate) fn add_turn(
    record: &mut Record,
    parent: NodeId,
    (colour, played): (Colour, Move),
    plain: &mut Board,
    real: &Board,
) -> NodeId {
    let node = record.add_move(parent, colour, played);
    if let Move::Place(point) = played {
        plain.set(point, None);
        plain.place(colour, point);
    }
    if plain.hash() == real.hash() {
        return node;
    }
    let correction = record.add_node(node);
    record.set_setup(correction, &difference(plain, real));
    correction
}

/// What must be set up on `plain` to make it `real`, which is then done.
fn difference(plain: &mut Board, real: &Board) -> ponnuki_records::Setup {
    let mut setup = ponnuki_records::Setup::default();
    for point in real.topology().points() {
        if plain.stone(point) != real.stone(point) {
            real.stone(point).map_or(&mut setup.cleared, |colour| &mut setup.stones[colour]).insert(point);
            plain.set(point, real.stone(point));
        }
    }
    setup
}

impl Table {
    /// The id of the variant that a record names, if it is one of our own games.
    pub fn variant_of(record: &Record) -> Option<String> {
        record.property(record.root(), property::VARIANT).map(String::from)
    }

    /// The game as a record. `given` has the players' names and the date, unless the table was reopened from a record
    /// that still names the same seats. The other facts are the table's, or that record's.
    pub fn to_record(&self, given: GameInfo) -> Record {
        let session = &self.session;
        let variant = &self.setup.variant;
        let start = session.start().position();
        let conditions = session.conditions();
        let topology = start.board().topology();
        let mut record = self.reopened.as_deref().cloned().unwrap_or_else(|| self.first_position());
        let root = record.root();

        let mut info = if self.reopened.is_some() { record.info() } else { given.clone() };
        for colour in Colour::BOTH {
            let seats: Vec<String> = conditions.seats[colour].iter().map(Seat::name).collect();
            if record.property_list(root, property::SEATS[colour]) != seats {
                info.names[colour].clone_from(&given.names[colour]);
            }
        }
        info.komi = Some(start.komi());
        info.handicap = start.handicap();
        info.result = session.phase().outcome().map(Outcome::to_string).or(info.result);
        info.rules = Some(variant.record_name(session.start().rules()));
        record.set_info(&info);
        set(&mut record, root, property::FORMAT, [FORMAT]);
        set(&mut record, root, property::VARIANT, [variant.id()]);
        set(&mut record, root, property::DIGEST, [variant.digest()]);
        set(&mut record, root, property::SIZE, self.setup.choices.size.into_iter().flat_map(<[_; 2]>::from));
        set(&mut record, root, property::VALUES, self.setup.choices.values.iter().map(|(k, v)| format!("{k}={v}")));
        set(&mut record, root, property::SEED, [self.setup.start.seed]);
        let held = [self.setup.start.prisoners.black, self.setup.start.prisoners.white];
        set(&mut record, root, property::PRISONERS, held.into_iter().filter(|_| held != [0, 0]));
        for colour in Colour::BOTH {
            set(&mut record, root, property::SEATS[colour], conditions.seats[colour].iter().map(Seat::name));
        }
        set(&mut record, root, property::TIME, conditions.time);
        if let Some(time) = conditions.time {
            set(&mut record, root, "TM", [time.parts().0.as_secs_f64()]);
            set(&mut record, root, "OT", time.overtime());
        }
        set(&mut record, root, property::ILLEGAL_LOSES, conditions.illegal_move_loses.then_some(1));

        // These go last whether the record is new or not, so that reopening a game does not change its file.
        record.set_setup(root, &record.setup(root));
        record.set_player(root, Some(start.to_move()));
        let end = self.write_turns(&mut record);

        if let Some(count) = &self.count {
            let names: Vec<_> = count.dead.iter().map(|stone| topology.name(stone)).collect();
            set(&mut record, end, property::DEAD, [names.join(" ")]);
            let marks =
                Colour::BOTH.map(|side| count.territory[side].iter().map(move |at| (at, Mark::Territory(side))));
            let marks: Vec<_> = record.marks(end).into_iter().chain(marks.into_iter().flatten()).collect();
            record.set_marks(end, &marks);
        } else if session.game().phase().is_play() && session.turns().last().is_some_and(|it| it.played == Move::Pass) {
            set(&mut record, end, property::RESUMED, [1]);
        }
        record
    }

    /// A record with the start stones and nothing else.
    fn first_position(&self) -> Record {
        let board = self.session.start().board();
        let topology = board.topology();
        let mut record = Record::new(topology.width(), topology.height().max(2)).expect("every board fits a record");
        let mut plain = Board::new(record.topology().clone());
        record.set_setup(record.root(), &difference(&mut plain, board));
        record
    }

    /// Reopens a game that [`Self::to_record`] wrote, with warnings about whatever is not as it was.
    /// A record only names its engines: one that is not among `engines` is replaced by a person.
    ///
    /// # Errors
    /// If the game cannot be played on, because a later version wrote it or its variant has gone or changed too much.
    pub fn from_record(
        record: &Record,
        catalogue: &Catalogue,
        engines: &[EngineSpec],
    ) -> Result<(Self, Vec<Message>), Message> {
        let root = record.root();
        match record.property(root, property::FORMAT).and_then(|format| format.trim().parse::<u32>().ok()) {
            Some(..=FORMAT) => {}
            Some(format) => return Err(Message::new("error-newer-format").with("format", format)),
            None => return Err(Message::new("error-not-our-game")),
        }
        let rules = RecordRules::find(record, catalogue).map_err(|fault| fault.cause().clone())?;
        let mut warnings = rules.warnings().to_vec();
        let unplayable = warnings.first().cloned().unwrap_or(Message::new("error-not-our-game"));
        let Some(Ok(start)) = rules.native_start(record) else { return Err(unplayable) };

        let mut seat = |name: &str| {
            let known = engines.iter().cloned().map(Opponent::Engine).find(|engine| engine.to_string() == name);
            let built_in =
                Opponent::parse(name).filter(|opponent| !matches!(opponent, Opponent::Engine(_) | Opponent::Files(_)));
            known.or(built_in).map(Seat::Computer).unwrap_or_else(|| {
                if name != Seat::Person.name() {
                    warnings.push(Message::new("warning-seat-gone").with("player", name));
                }
                Seat::Person
            })
        };
        let conditions = Conditions {
            seats: PerColour::from_fn(|side| {
                let names = record.property_list(root, property::SEATS[side]);
                names.iter().take(Conditions::MOST_SEATS).map(|name| seat(name)).collect()
            }),
            time: record.property(root, property::TIME).and_then(|time| TimeControl::parse(&time)),
            illegal_move_loses: record.property(root, property::ILLEGAL_LOSES).is_some(),
        };
        let table = Self::new(start.setup, conditions).map_err(PlayError::from).and_then(|it| it.read_turns(record));
        Ok((table.map_err(|_| unplayable)?, warnings))
    }

    fn read_turns(mut self, record: &Record) -> Result<Self, PlayError> {
        for node in record.main_line() {
            let Some((colour, played)) = record.played(node) else { continue };
            let clock = self.session.conditions().time.and_then(|control| clocks::read(record, node, colour, control));
            self.session.replay(played, clock)?;
        }
        // A person may have added nodes with comments after the last move.
        let line = record.path(record.end());
        let last_move = line.iter().rposition(|&node| record.played(node).is_some()).unwrap_or(0);
        let at_end = |name| line[last_move..].iter().find_map(|&node| record.property(node, name));
        if at_end(property::RESUMED).is_some() {
            self.session.resume(Instant::now());
        }
        if let Some(names) = at_end(property::DEAD) {
            let board = self.game().board();
            let points = names.split_whitespace().filter_map(|name| board.topology().parse(name));
            let dead: PointSet = points.filter(|&point| board.stone(point).is_some()).collect();
            self.count = Some(self.game().count(&dead)?);
        }
        if let Some(result) = record.info().result {
            let (winner, how) = result.split_once('+').map_or((None, ""), |(side, how)| (Colour::parse(side), how));
            match (winner, how) {
                (Some(winner), "R") => self.session.resign(winner.opponent()),
                (Some(winner), "T") => self.session.end(Outcome::win(winner, Reason::Time)),
                (Some(winner), "F") if self.session.conditions().illegal_move_loses => {
                    self.session.end(Outcome::win(winner, Reason::IllegalMove));
                }
                (Some(winner), "F") => self.session.end(Outcome::win(winner, Reason::Forfeit)),
                _ if *self.session.phase() == Phase::Counting => self.count_up(),
                _ => {}
            }
        }
        let mut reopened = record.clone();
        turns::clear_end(&mut reopened);
        if self.session.phase().outcome().is_some() {
            reopened.remove_property(record.root(), "RE");
        }
        self.reopened = Some(Arc::new(reopened));
        self.refresh()?;
        Ok(self)
    }
}

impl Seat {
    /// `person`, or the opponent's name.
    pub fn name(&self) -> String {
        match self {
            Self::Person => "person".to_owned(),
            Self::Computer(opponent) => opponent.to_string(),
        }
    }
}
