//! The board and bowls that a count is carried out on, and the steps that every way shares.

use super::Frame;
use crate::count::script_lines;
use crate::{Colour, Fault, GoGame, Message, Outcome, PerColour, Point, PointSet, Reason, Scoring, Survey, Topology};

/// A message about one side.
pub(super) fn about(key: &'static str, colour: Colour) -> Message {
    Message::new(key).with("colour", colour.name())
}

/// How many of `total` things to handle in one frame, so that a count is neither a blur nor a bore.
pub(super) fn pace(total: usize) -> usize {
    match total {
        0..=6 => 1,
        7..=20 => 5,
        _ => 10 * total.div_ceil(120),
    }
}

/// A count that is being shown, step by step.
pub(super) struct Demonstration<'a> {
    game: &'a GoGame,
    dead: PointSet,
    scoring: Scoring,
    stones: Vec<Option<Colour>>,
    /// The points that each side gets for surrounding them.
    pub(super) land: PerColour<PointSet>,
    /// The numbers written on the board, which stay until they are cleared.
    pub(super) labels: Vec<(Point, usize)>,
    pub(super) figures: PerColour<f64>,
    figures_name: &'static str,
    frames: Vec<Frame>,
}

impl<'a> Demonstration<'a> {
    /// Takes off the dead stones, fills the false eyes, and points out what counts for nobody.
    /// The figures are then the prisoners held or, by area, the stones on the board.
    pub(super) fn prepare(game: &'a GoGame, dead: &PointSet, scoring: Scoring) -> Self {
        let board = game.board();
        let by_area = scoring == Scoring::Area;
        let points = game.topology().points();
        let dead: PointSet = points.clone().filter(|&at| dead.contains(at) && board.stone(at).is_some()).collect();
        let survey = Survey::new(board, &dead);
        let mut demo = Self {
            game,
            dead,
            scoring,
            stones: points.map(|point| board.stone(point)).collect(),
            land: if by_area { survey.surrounded } else { survey.territory },
            labels: Vec::new(),
            figures: PerColour::from_fn(|colour| game.position().prisoners()[colour].into()),
            figures_name: "ways-figure-prisoners",
            frames: Vec::new(),
        };
        let show = |demo: &mut Self, points: PointSet, key| {
            if by_area {
                demo.tally_stones();
            }
            demo.show(points.iter(), Message::new(key).with("count", points.len()));
        };
        show(&mut demo, PointSet::default(), if by_area { "ways-start-area" } else { "ways-start-territory" });
        if !dead.is_empty() {
            show(&mut demo, dead, "ways-dead");
            for (point, colour) in dead.iter().filter_map(|point| Some((point, board.stone(point)?))) {
                demo.set(&[point], None);
                demo.figures[colour.opponent()] += 1.0;
            }
            show(&mut demo, dead, if by_area { "ways-dead-off" } else { "ways-dead-captured" });
        }
        if !survey.false_eyes.is_empty() {
            for point in survey.false_eyes.iter() {
                demo.set(&[point], Colour::BOTH.into_iter().find(|&colour| survey.surrounded[colour].contains(point)));
            }
            show(&mut demo, survey.false_eyes, "ways-false-eyes");
        }
        let neutral: PointSet = survey.neutral.iter().chain(survey.open.iter()).collect();
        if !neutral.is_empty() {
            show(&mut demo, neutral, "ways-neutral");
        }
        if survey.seki.iter().any(|point| demo.stone(point).is_none()) {
            show(&mut demo, survey.seki, if by_area { "ways-seki-area" } else { "ways-seki-territory" });
        }
        demo
    }

    pub(super) fn topology(&self) -> &'a Topology {
        self.game.topology()
    }

    pub(super) fn stone(&self, point: Point) -> Option<Colour> {
        self.stones[point.index()]
    }

    /// The stones of one colour, row by row.
    pub(super) fn stones(&self, colour: Colour) -> Vec<Point> {
        self.topology().points().filter(|&point| self.stone(point) == Some(colour)).collect()
    }

    /// The points of a side's land that are still empty, row by row.
    pub(super) fn vacant(&self, colour: Colour) -> Vec<Point> {
        self.land[colour].iter().filter(|&point| self.stone(point).is_none()).collect()
    }

    pub(super) fn set(&mut self, points: &[Point], stone: Option<Colour>) {
        for point in points.iter() {
            self.stones[point.index()] = stone;
        }
    }

    /// Writes `first` and the numbers after it on `points`.
    pub(super) fn number(&mut self, points: &[Point], first: usize) {
        self.labels.extend(points.iter().copied().zip(first..));
    }

    /// Starts to keep other figures, and returns the old ones.
    pub(super) fn keep(&mut self, name: &'static str, figures: PerColour<f64>) -> PerColour<f64> {
        self.figures_name = name;
        std::mem::replace(&mut self.figures, figures)
    }

    /// Makes the figures the number of stones on the board.
    pub(super) fn tally_stones(&mut self) {
        self.keep("ways-figure-stones", PerColour::from_fn(|colour| self.stones(colour).len() as f64));
    }

    /// Records a frame of the count as it stands.
    pub(super) fn show(&mut self, highlight: impl IntoIterator<Item = Point>, caption: Message) {
        self.frames.push(Frame {
            stones: self.stones.clone(),
            highlight: highlight.into_iter().collect(),
            labels: self.labels.clone(),
            figures: self.figures,
            figures_name: Message::new(self.figures_name),
            caption,
        });
    }

    /// Takes the figures as scores, adds what is not on the board, and announces the result.
    pub(super) fn finish(mut self) -> Result<Vec<Frame>, Fault> {
        let rules = self.game.rules();
        let position = self.game.position();
        self.figures_name = "ways-figure-score";
        let lines = script_lines(rules, position, &self.dead)?;
        for colour in Colour::BOTH {
            self.award(colour, lines.iter().map(|line| line.points[colour]).sum(), about("ways-variant", colour));
        }
        if self.scoring == Scoring::Area {
            let points = rules.options().compensation.points(position.handicap());
            self.award(Colour::White, points as f64, Message::new("ways-compensation"));
        }
        self.award(Colour::White, position.komi(), Message::new("ways-komi"));
        let tie_break = rules.options().tie_break(self.figures.black - self.figures.white, position.handicap());
        self.award(Colour::Black, tie_break, Message::new("ways-tie-break"));
        let caption = match Outcome::by_margin(self.figures.black - self.figures.white) {
            Outcome { winner: Some(winner), reason: Reason::Score(by) } => about("ways-win", winner).with("points", by),
            _ => Message::new("ways-draw"),
        };
        self.show([], caption);
        Ok(self.frames)
    }

    fn award(&mut self, colour: Colour, points: f64, caption: Message) {
        if points != 0.0 {
            self.figures[colour] += points;
            self.show([], caption.with("points", points));
        }
    }
}
