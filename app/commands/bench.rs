//! `bench`, `bench playouts` and `bench network`.

use std::time::{Duration, Instant};

use ponnuki_rules::{Fault, GoGame, Message, Rng, Start};
use ponnuki_script::{Catalogue, Choices, Variant};
use ponnuki_search::{Budget, Evaluator, GoPolicy, LightPlayouts, Search, Stop, finish};
use serde_json::json;

use super::{Failure, Invocation, variant};
use crate::cli::{NetworkArgs, VariantArgs};
use crate::text::say;
use crate::{content, networks, speed};

/// Each figure of the table is the best of so many spells, taken in turn with those that it is compared to.
const ROUNDS: usize = 3;
const SPELL: Duration = Duration::from_millis(100);
/// Threads take a while to get going.
const THREADS_SPELL: Duration = Duration::from_secs(1);
const NETWORK_SPELL: Duration = Duration::from_secs(3);

pub(super) fn playouts(invocation: &Invocation, arguments: &VariantArgs, count: u64) -> Result<(), Failure> {
    let setup = variant::setup(invocation, arguments.variant.as_deref(), &arguments.choices)?;
    let game = setup.game()?;
    let began = Instant::now();
    let LightPlayouts { moves, black_wins, .. } = LightPlayouts::run(&game, count, &mut Rng::new(setup.start.seed))?;
    let seconds = began.elapsed().as_secs_f64();
    let topology = game.topology();
    invocation.print(json!({"playouts": count, "moves": moves, "seconds": seconds, "black_wins": black_wins}), |text| {
        let rate = (count as f64 / seconds).round();
        let length = moves / count.max(1);
        let width = topology.width();
        let height = topology.height();
        say!(
            text,
            "bench-playouts",
            variant = setup.variant.id(),
            width = width,
            height = height,
            rate = rate,
            length = length
        )
    })
}

pub(super) fn network(
    invocation: &Invocation,
    size: (usize, usize),
    time: Option<Duration>,
    network: &NetworkArgs,
) -> Result<(), Failure> {
    let empty = start(&*variant::find(invocation, Catalogue::DEFAULT)?, size)?;
    if !Evaluator::network_fits(empty.rules()) {
        return Err(Message::new("error-network-rules").into());
    }
    let evaluator = networks::evaluator(&invocation.store, network.path())?;
    let network = evaluator.network();
    let mut rng = Rng::new(invocation.seed_or_fresh());
    let (evaluations, seconds) = speed::network(network, &empty, time.unwrap_or(NETWORK_SPELL), &mut rng)?;
    invocation.print(json!({"evaluations": evaluations, "seconds": seconds, "network": network.name()}), |text| {
        let rate = (evaluations as f64 / seconds * 10.0).round() / 10.0;
        say!(text, "bench-network", name = network.name(), width = size.0, height = size.1, rate = rate)
    })
}

/// How fast one game is played out.
#[derive(Clone, Copy, Default)]
struct Speed {
    /// Light playouts a second, and their moves a second.
    playouts: f64,
    moves: f64,
    /// Playouts a second in the full search.
    searched: f64,
}

impl Speed {
    fn measure(game: &GoGame, seed: u64) -> Result<Self, Fault> {
        const BATCH: u64 = 20;
        let mut rng = Rng::new(seed);
        let began = Instant::now();
        let mut playouts = 0;
        let mut moves = 0;
        while began.elapsed() < SPELL {
            playouts += BATCH;
            moves += LightPlayouts::run(game, BATCH, &mut rng)?.moves;
        }
        let [playouts, moves] = [playouts, moves].map(|count| count as f64 / began.elapsed().as_secs_f64());
        Ok(Self { playouts, moves, searched: search_rate(game, SPELL, 1, seed)? })
    }

    fn best(self, other: Self) -> Self {
        let light = if self.moves > other.moves { self } else { other };
        Self { searched: self.searched.max(other.searched), ..light }
    }
}

fn search_rate(game: &GoGame, spell: Duration, threads: usize, seed: u64) -> Result<f64, Fault> {
    let mut search = Search::new(game, GoPolicy::new(game), seed)?;
    let began = Instant::now();
    finish(search.run(Budget::time(spell).in_full().on_threads(crate::threads::threads(threads)), &Stop::default()))?;
    Ok(f64::from(search.playouts()) / began.elapsed().as_secs_f64())
}

fn start(variant: &Variant, size: (usize, usize)) -> Result<GoGame, Fault> {
    GoGame::new(variant.rules(&Choices { size: Some(size), ..Choices::default() })?, &Start::default())
}

pub(super) fn table(invocation: &Invocation) -> Result<(), Failure> {
    let catalogue = content::variants(&invocation.store).0;
    let seed = invocation.seed_or_fresh();
    let standard = variant::find(invocation, Catalogue::DEFAULT)?;
    for side in [9, 19] {
        let game = start(&standard, (side, side))?;
        let mut rates = [0.0_f64; 2];
        for threads in [1, 2].repeat(ROUNDS) {
            rates[threads - 1] = rates[threads - 1].max(search_rate(&game, THREADS_SPELL, threads, seed)?);
        }
        let ratio = rates[1] / rates[0];
        invocation.print(json!({"width": side, "height": side, "two_threads": ratio}), |text| {
            say!(text, "bench-threads", width = side, height = side, ratio = text.number(format!("{ratio:.2}")))
        })?;
    }
    let games = catalogue.on_points().filter(|variant| !variant.is_rule_set());
    let mut rows = [(&standard, (9, 9))].into_iter().chain(games.map(|variant| (variant, variant.size())));
    rows.try_for_each(|(variant, size)| row(invocation, variant.id(), &start(variant, size)?, &standard, seed))
}

fn row(invocation: &Invocation, id: &str, game: &GoGame, standard: &Variant, seed: u64) -> Result<(), Failure> {
    let width = game.topology().width();
    let height = game.topology().height();
    let peer = start(standard, (width, height.max(2)))?;
    let mut own = Speed::default();
    let mut usual = Speed::default();
    for _ in 0..ROUNDS {
        own = own.best(Speed::measure(game, seed)?);
        usual = usual.best(Speed::measure(&peer, seed)?);
    }
    let share = own.moves / usual.moves;
    let search_share = own.searched / usual.searched;
    let json = json!({
        "variant": id, "width": width, "height": height, "playouts_per_second": own.playouts,
        "moves_per_second": own.moves, "share_of_standard": share, "search_playouts_per_second": own.searched,
        "search_share_of_standard": search_share,
    });
    invocation.print(json, |text| {
        say!(
            text,
            "bench-row",
            variant = id,
            width = width,
            height = height,
            rate = own.playouts.round(),
            length = (own.moves / own.playouts).round(),
            share = (share * 100.0).round(),
            search = own.searched.round(),
            search_share = (search_share * 100.0).round(),
        )
    })
}
