//! What we write in SGF beyond the standard, and how a variant's move is shown to any viewer.

use ponnuki_records::{NodeId, Record};
use ponnuki_rules::{Board, Colour, Move, PerColour};
use ponnuki_script::Choices;

/// Our own properties. All but the last three stand in the root.
pub(crate) mod property {
    use ponnuki_rules::PerColour;

    pub(crate) const FORMAT: &str = "PKF";
    pub(crate) const VARIANT: &str = "PKV";
    pub(crate) const DIGEST: &str = "PKD";
    /// The width and height that were chosen, which on a graph are not those of `SZ`.
    pub(crate) const SIZE: &str = "PKZ";
    /// Each value is `key=value`.
    pub(crate) const VALUES: &str = "PKP";
    pub(crate) const SEED: &str = "PKS";
    /// What Black and White held before the first move.
    pub(crate) const PRISONERS: &str = "PKH";
    pub(crate) const SEATS: PerColour<&str> = PerColour { black: "PKB", white: "PKW" };
    pub(crate) const TIME: &str = "PKT";
    pub(crate) const ILLEGAL_LOSES: &str = "PKI";
    /// With a move in byo-yomi, where `BL` or `WL` is a period: the main time left, which is 0.
    pub(crate) const MAIN_TIME: &str = "PKM";
    /// In the last node of a game that has been counted or is being counted.
    pub(crate) const DEAD: &str = "PKX";
    /// In the last node, if both sides passed and then chose to play on.
    pub(crate) const RESUMED: &str = "PKR";
}

pub(crate) const TIME_LEFT: PerColour<&str> = PerColour { black: "BL", white: "WL" };
pub(crate) const PERIODS_LEFT: PerColour<&str> = PerColour { black: "OB", white: "OW" };

pub(crate) fn set(
    record: &mut Record,
    node: NodeId,
    name: &'static str,
    values: impl IntoIterator<Item = impl ToString>,
) {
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
pub(crate) fn difference(plain: &mut Board, real: &Board) -> ponnuki_records::Setup {
    let mut setup = ponnuki_records::Setup::default();
    for point in real.topology().points() {
        if plain.stone(point) != real.stone(point) {
            real.stone(point).map_or(&mut setup.cleared, |colour| &mut setup.stones[colour]).insert(point);
            plain.set(point, real.stone(point));
        }
    }
    setup
}
