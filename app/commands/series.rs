//! `match`.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;
use std::thread;

use indicatif::{ProgressBar, ProgressStyle};
use ponnuki_play::{Played, Series, Tally};
use ponnuki_records::GameInfo;
use ponnuki_rules::PerColour;
use serde_json::json;

use super::{Failure, Invocation, tell, variant};
use crate::cli::MatchArgs;
use crate::storage;
use crate::text::{Trouble, say};

pub(super) fn play(invocation: &Invocation, arguments: &MatchArgs) -> Result<(), Failure> {
    let setup = variant::setup(invocation, arguments.variant.variant.as_deref(), &arguments.variant.choices)?;
    let players = [0, 1].map(|index| arguments.players[index].clone());
    let rules = setup.game()?.rules().clone();
    if let Some(unable) = players.iter().find(|player| !player.can_play(&rules)) {
        return Err(ponnuki_rules::Message::new("error-engine-rules").with("engine", unable.to_string()).into());
    }
    let (series, next) = (&Series { setup, players, budget: arguments.budget.budget() }, &AtomicU64::new(0));
    let bar = ProgressBar::new(arguments.games);
    bar.set_style(
        ProgressStyle::with_template("{wide_bar} {pos}/{len}  {msg}").unwrap_or(ProgressStyle::default_bar()),
    );
    let mut tally = Tally::default();
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for _ in 0..arguments.jobs {
            let sender = sender.clone();
            // A job ends when the games run out, or when nobody is left to hear of them.
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let mut numbers = numbers.take_while(|&number| number < arguments.games);
            scope.spawn(move || numbers.try_for_each(|number| sender.send((number, series.play(number))).ok()));
        }
        drop(sender);
        results.into_iter().try_for_each(|(number, played)| {
            let played = played?;
            tally.add(&played);
            bar.suspend(|| report(invocation, arguments, number + 1, &played))?;
            bar.set_message(format!("{}–{}", tally.wins[0], tally.wins[1]));
            bar.inc(1);
            Ok::<(), Failure>(())
        })
    })?;
    bar.finish_and_clear();
    summarise(invocation, series, &tally)
}

fn report(invocation: &Invocation, arguments: &MatchArgs, number: u64, played: &Played) -> Result<(), Failure> {
    let session = played.table.session();
    let names = PerColour::from_fn(|colour| session.conditions().seats[colour][0].name());
    if let Some(failure) = &played.failure {
        let cause = Trouble::from(failure.clone()).words(&invocation.text);
        tell(&say!(invocation.text, "match-forfeit", game = number, cause = cause));
    }
    if let Some(folder) = &arguments.folder {
        let mut info = GameInfo::default();
        info.names = PerColour::from_fn(|colour| Some(names[colour].clone()));
        storage::write(
            &folder.join(format!("game-{number:04}.sgf")),
            played.table.to_record(info).to_sgf().as_bytes(),
        )?;
    }
    if !invocation.json {
        return Ok(());
    }
    let (result, moves) = (session.phase().outcome().map(ToString::to_string), session.turns().len());
    let json = json!({"game": number, "black": names.black, "white": names.white, "result": result, "moves": moves});
    invocation.print(json, |_| String::new())
}

fn summarise(invocation: &Invocation, series: &Series, tally: &Tally) -> Result<(), Failure> {
    let seconds = tally.thinking.map(|(time, turns)| time.as_secs_f64() / f64::from(turns.max(1)));
    let json = json!({
        "games": tally.games, "wins": tally.wins, "forfeits": tally.forfeits, "undecided": tally.undecided(),
        "interval": tally.interval(), "seconds_per_move": seconds,
    });
    invocation.print(json, |text| {
        let ([low, high], [first, second]) = (tally.interval().map(|it| (it * 100.0).round()), &series.players);
        let result = say!(
            text,
            "match-result",
            first = first.to_string(),
            second = second.to_string(),
            games = tally.games,
            wins = tally.wins[0],
            losses = tally.wins[1],
            undecided = tally.undecided(),
            low = low,
            high = high,
        );
        let [first, second] = seconds.map(|seconds| format!("{seconds:.3}"));
        format!("{result}\n{}", say!(text, "match-time", first = first, second = second))
    })
}
