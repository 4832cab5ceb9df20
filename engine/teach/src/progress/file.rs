//! A learner's file, which also serves for export.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use ponnuki_content::Source;
use ponnuki_content::document::{Fields, Value, normalise};
use ponnuki_rules::{Fault, Message, Point};
use ponnuki_search::Level;

use super::attempts::{Attempts, FirstAttempt, LAST_TIME, LatestAttempt};
use super::recall::{DIFFICULTIES, Recall, STABILITIES};
use super::sitting::{MOST_REPEATS, Sitting};
use super::{GameResult, Learner, Matchup, Mistake, tidy};
use crate::problems::Problem;

const FORMAT: i64 = 2;
/// More than a lesson's file has room for.
const MOST_PAGES: i64 = 1_000_000;

impl Learner {
    /// Reads a learner's file. A lesson or problem that is there twice is merged.
    ///
    /// # Errors
    /// At the first value that makes no sense, or if a later version wrote the file.
    pub fn parse(source: &Source) -> Result<Self, Fault> {
        let mut table = Fields::parse(source, FORMAT)?;
        let mut learner = Self::new(table.require("name")?.text()?);
        if let Some(sitting) = table.take("sitting") {
            learner.sitting = read_sitting(sitting.table()?)?;
        }
        for lesson in items(&mut table, "lesson") {
            learner.read_lesson(lesson.table()?)?;
        }
        for theme in items(&mut table, "theme") {
            learner.read_theme(theme.table()?)?;
        }
        for game in items(&mut table, "game") {
            learner.games.note(&read_result(game.table()?)?);
        }
        for mistake in items(&mut table, "mistake") {
            learner.note_mistake(&read_mistake(mistake.table()?)?);
        }
        table.finish()?;
        learner.rate_afresh();
        Ok(learner)
    }

    fn read_lesson(&mut self, mut table: Fields) -> Result<(), Fault> {
        let id = table.require("id")?;
        let time = read_time(&table.require("time")?)?;
        for page in items(&mut table, "done") {
            self.study(id.text()?, time).pages.insert(normalise(&page.plain()?));
        }
        for number in items(&mut table, "pages") {
            self.study(id.text()?, time).numbers.insert(number.integer(1..=MOST_PAGES)? as usize - 1);
        }
        table.finish()
    }

    fn read_theme(&mut self, mut table: Fields) -> Result<(), Fault> {
        let theme = normalise(table.require("id")?.text()?);
        for row in table.require("problems")?.list() {
            let misshapen = row.fault(Message::new("error-progress-row"));
            let row = row.list();
            let [id, rating, time, solved, later @ ..] = &row[..] else { return Err(misshapen) };
            let rating = rating.integer(0..=u16::MAX.into())? as u16;
            let first =
                FirstAttempt { time: read_time(time)?, solved: solved.boolean()?, rating, theme: theme.clone() };
            let last = match later {
                [] => LatestAttempt::new(first.solved, first.time),
                [time] => LatestAttempt::Clean(read_time(time)?),
                [time, solved, stability, difficulty] => LatestAttempt::Failed(Recall {
                    time: read_time(time)?,
                    solved: solved.boolean()?,
                    stability: stability.number(STABILITIES)?,
                    difficulty: difficulty.number(DIFFICULTIES)?,
                }),
                _ => return Err(misshapen),
            };
            self.absorb(id.text()?, &Attempts { first, last });
        }
        table.finish()
    }
}

fn items(table: &mut Fields, key: &'static str) -> Vec<Value> {
    table.take(key).map(Value::list).unwrap_or_default()
}

fn read_time(value: &Value) -> Result<u64, Fault> {
    Ok(value.integer(0..=LAST_TIME as i64)? as u64)
}

fn read_result(mut table: Fields) -> Result<GameResult, Fault> {
    // A level that a later version added counts as the highest here.
    let level = Level::new(table.require("level")?.integer(1..=u8::MAX.into())? as u8).unwrap_or(Level::STRONGEST);
    let result = GameResult {
        time: read_time(&table.require("time")?)?,
        id: tidy(table.require("id")?.text()?),
        board: tidy(table.require("board")?.text()?),
        matchup: Matchup { level, handicap: table.require("handicap")?.integer(0..=Point::LIMIT as i64)? as usize },
        won: table.require("won")?.boolean()?,
    };
    table.finish().map(|()| result)
}

fn read_mistake(mut table: Fields) -> Result<Mistake, Fault> {
    let read_problem = |line: Value| {
        let problem = Problem::from_line(line.text()?).map_err(|cause| line.fault(cause))?;
        Ok::<_, Fault>((problem.id().to_owned(), problem.to_line()))
    };
    let mistake = Mistake {
        time: read_time(&table.require("time")?)?,
        game: tidy(table.require("game")?.text()?),
        number: table.require("move")?.integer(1..=u32::MAX.into())? as usize,
        idea: normalise(table.require("idea")?.text()?),
        problem: table.take("problem").map(read_problem).transpose()?,
    };
    table.finish().map(|()| mistake)
}

fn read_sitting(mut table: Fields) -> Result<Sitting, Fault> {
    let sitting = Sitting {
        time: read_time(&table.require("time")?)?,
        recent: items(&mut table, "recent").iter().map(|id| id.text().map(tidy)).collect::<Result<_, _>>()?,
        repeats: table.require("repeats")?.integer(0..=MOST_REPEATS.into())? as u8,
    };
    table.finish().map(|()| sitting)
}

impl fmt::Display for Learner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# A learner's progress in Ponnuki. docs/progress.md describes this file.")?;
        writeln!(f, "format = {FORMAT}\nname = {}", Quoted(self.name()))?;
        if self.sitting != Sitting::default() {
            let Sitting { time, recent, repeats } = &self.sitting;
            writeln!(f, "\n[sitting]\ntime = {time}\nrecent = [{}]\nrepeats = {repeats}", quoted_list(recent))?;
        }
        for (id, studied) in &self.lessons {
            writeln!(f, "\n[[lesson]]\nid = {}\ntime = {}", Quoted(id), studied.time)?;
            if !studied.pages.is_empty() {
                writeln!(f, "done = [{}]", quoted_list(&studied.pages))?;
            }
            if !studied.numbers.is_empty() {
                writeln!(f, "pages = {:?}", studied.numbers.iter().map(|page| page + 1).collect::<Vec<_>>())?;
            }
        }
        let mut themes: BTreeMap<&str, Vec<_>> = BTreeMap::new();
        for (id, tried) in &self.problems {
            themes.entry(&tried.first.theme).or_default().push((id, tried));
        }
        for (theme, problems) in themes {
            writeln!(f, "\n[[theme]]\nid = {}\nproblems = [", Quoted(theme))?;
            problems.into_iter().try_for_each(|(id, tried)| write_row(f, id, tried))?;
            writeln!(f, "]")?;
        }
        for GameResult { time, id, board, matchup, won } in &self.games.0 {
            writeln!(f, "\n[[game]]\nid = {}\ntime = {time}\nboard = {}", Quoted(id), Quoted(board))?;
            writeln!(f, "level = {}\nhandicap = {}\nwon = {won}", matchup.level.number(), matchup.handicap)?;
        }
        for Mistake { time, game, number, idea, problem } in &self.mistakes.0 {
            writeln!(
                f,
                "\n[[mistake]]\ngame = {}\nmove = {number}\ntime = {time}\nidea = {}",
                Quoted(game),
                Quoted(idea)
            )?;
            if let Some((_, line)) = problem {
                writeln!(f, "problem = {}", Quoted(line))?;
            }
        }
        Ok(())
    }
}

fn write_row(f: &mut fmt::Formatter<'_>, id: &str, Attempts { first, last }: &Attempts) -> fmt::Result {
    write!(f, "[{},{},{},{}", Quoted(id), first.rating, first.time, first.solved)?;
    match last {
        _ if *last == LatestAttempt::new(first.solved, first.time) => {}
        LatestAttempt::Clean(time) => write!(f, ",{time}")?,
        LatestAttempt::Failed(Recall { time, solved, stability, difficulty }) => {
            write!(f, ",{time},{solved},{stability},{difficulty}")?;
        }
    }
    writeln!(f, "],")
}

fn quoted_list<'a>(ids: impl IntoIterator<Item = &'a String>) -> String {
    ids.into_iter().map(|id| Quoted(id).to_string()).collect::<Vec<_>>().join(", ")
}

/// Text as a TOML string.
struct Quoted<'a>(&'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for letter in self.0.chars() {
            match letter {
                '"' | '\\' => write!(f, "\\{letter}")?,
                // Reading makes an unusual space plain wherever it seems to be outside a string.
                _ if letter.is_control() || letter.is_whitespace() && letter != ' ' => {
                    write!(f, "\\u{:04X}", u32::from(letter))?;
                }
                _ => f.write_char(letter)?,
            }
        }
        f.write_char('"')
    }
}
