//! KataGo as an analyst, through its extensions to GTP.

use ponnuki_rules::{Colour, Fault, Game, GoGame, Message, Move, PlayError, Rules};
use ponnuki_search::{Analyst, Assessment, Effort, Stop, Subject};

use super::engine::{EnginePlayer, Running};
use crate::{EngineSpec, PlayerError};

/// Another move is about as good as the best if it had this share of its visits, and comes this near in points.
const RIVAL_SHARE: f64 = 0.2;
const RIVAL_POINTS: f64 = 0.7;

impl EngineSpec {
    /// Whether it is KataGo, going by what it is called, and can analyse games under these rules.
    pub fn can_analyse(&self, rules: &Rules) -> bool {
        EnginePlayer::can_play(rules)
            && [&self.name, &self.command].iter().any(|it| it.to_lowercase().contains("katago"))
    }

    /// It as an analyst. The program is started when it is first asked, and must know KataGo's `kata-search_analyze`.
    pub fn analyst(&self) -> Box<dyn Analyst> {
        Box::new(KataGo { engine: self.clone(), running: None })
    }
}

struct KataGo {
    engine: EngineSpec,
    running: Option<Running>,
}

impl KataGo {
    fn ask(&mut self, subject: Subject, effort: Effort, stop: &Stop) -> Result<Assessment, PlayerError> {
        let mut running =
            self.running.take().map_or_else(|| Running::start(&self.engine.name, &self.engine.words()?), Ok)?;
        running.catch_up(subject, stop)?;
        let visits = if effort == Effort::Survey { 16 } else { 80 };
        running.demand(&format!("kata-set-param maxVisits {visits}"), stop)?;
        let command = format!("kata-search_analyze {} ownership true", subject.game.to_move().name());
        let answer = running.demand(&command, stop)?;
        self.running = Some(running);
        let unreadable = || Message::new("error-engine-babbles").with("engine", self.engine.name.as_str());
        read(&answer, subject.game).ok_or_else(|| PlayerError::Engine(unreadable()))
    }
}

impl Analyst for KataGo {
    fn assess(&mut self, subject: Subject, effort: Effort, stop: &Stop) -> Result<Assessment, Fault> {
        match self.ask(subject, effort, stop) {
            Ok(assessment) => Ok(assessment),
            Err(PlayerError::Fault(fault)) => Err(fault),
            Err(PlayerError::Engine(cause)) => Err(Fault::new(&self.engine.name, None, cause)),
            Err(_) => Ok(Assessment::new(0.5, None)),
        }
    }
}

/// What KataGo says of one move, for the side that makes it.
struct Info {
    visits: f64,
    chance: f64,
    lead: f64,
    /// The move, and those that it expects to follow.
    line: Vec<Move>,
}

fn read_info(text: &str, game: &GoGame) -> Option<Info> {
    let after = |key| text.split_whitespace().skip_while(move |&word| word != key).skip(1);
    let number = |key| after(key).next()?.parse().ok().filter(|number: &f64| number.is_finite());
    let line: Vec<Move> = after("pv").map_while(|name| game.topology().parse_move(name)).collect();
    PlayError::legality(game.check(*line.first()?)).ok()?.then_some(())?;
    Some(Info { visits: number("visits")?, chance: number("winrate")?, lead: number("scoreLead")?, line })
}

/// Reads the last report of an answer, in which the best move comes first.
fn read(answer: &str, game: &GoGame) -> Option<Assessment> {
    let report = answer.lines().rfind(|line| line.trim_start().starts_with("info "))?;
    let (moves, ownership) = report.split_once(" ownership ")?;
    let infos: Vec<Info> = moves.split("info ").filter_map(|info| read_info(info, game)).collect();
    let (best, colour) = (infos.first()?, game.to_move());
    let black_chance = if colour == Colour::Black { best.chance } else { 1.0 - best.chance };
    let mut assessment = Assessment::new(black_chance.clamp(0.0, 1.0) as f32, Some(best.lead * colour.sign()));
    let shares = ownership.split_whitespace().map_while(|word| word.parse::<f32>().ok());
    assessment.ownership = shares.map(|share| share * colour.sign() as f32).collect();
    let rivals =
        infos.iter().filter(|it| it.visits >= RIVAL_SHARE * best.visits && it.lead >= best.lead - RIVAL_POINTS);
    assessment.best = rivals.map(|rival| rival.line[0]).take(3).collect();
    assessment.line = best.line[1..].to_vec();
    (assessment.ownership.len() == game.topology().point_count()).then_some(assessment)
}

#[cfg(test)]
mod tests {
    use ponnuki_rules::{Options, Start, Topology};

    use super::*;

    #[test]
    fn a_report_is_turned_to_blacks_side_and_a_short_one_is_refused() {
        let start = Start { to_move: Some(Colour::White), ..Start::default() };
        let game = GoGame::new(Rules::native(Topology::grid(2, 2).unwrap(), Options::default()), &start).unwrap();
        let report = "\ninfo move A1 visits 10 winrate 0.75 scoreLead 2.5 order 0 pv A1 B2 pass \
            info move B1 visits 5 winrate 0.7 scoreLead 2.25 order 1 pv B1 \
            info move A2 visits 4 winrate 0.1 scoreLead -3 order 2 pv A2 ownership 1 0.5 0 -1\nplay A1";
        let (found, named) = (read(report, &game).unwrap(), |name| game.topology().parse_move(name).unwrap());
        assert_eq!((found.black_chance, found.black_lead), (0.25, Some(-2.5)));
        assert_eq!(found.ownership, [-1.0, -0.5, 0.0, 1.0]);
        assert_eq!([found.best, found.line], [["A1", "B1"].map(named), ["B2", "pass"].map(named)]);
        assert_eq!(read(&report.replace(" -1\n", "\n"), &game), None);
    }
}
