//! Choosing a game's board, settings and players.

mod clock;
mod rules;
mod seats;

use std::sync::Arc;

use eframe::egui::Ui;
use ponnuki_play::{Conditions, Line, Opponent, Seat, Setup, Table, find_gnugo};
use ponnuki_rules::handicap::{self, Order};
use ponnuki_rules::{Colour, Fault, GoGame, Message, Rules};
use ponnuki_script::Variant;
use ponnuki_search::Level;
use ponnuki_teach::Tone;

use self::clock::ClockForm;
pub(super) use self::rules::RulesForm;
use super::game::GameScreen;
use super::rulebook;
use crate::gui::board::{BoardView, Scene};
use crate::gui::context::{Cx, Place, Screen};
use crate::gui::jobs::{Task, finished};
use crate::gui::layout::{self, Part};
use crate::gui::{widgets, words};
use crate::text::{Trouble, say};

/// What the game starts from.
enum Origin {
    Rules(RulesForm),
    /// A position in a record, whose rules are settled.
    Line(Box<Line>),
}

pub(crate) struct NewGame {
    origin: Origin,
    conditions: Conditions,
    clock: ClockForm,
    is_tournament: bool,
    /// The first position without handicap stones, and whether GNU Go is installed.
    preparing: Option<Task<(Result<GoGame, Fault>, bool)>>,
    prepared: Option<Result<GoGame, Fault>>,
    has_gnugo: bool,
    board: BoardView,
}

/// A person against the gentlest computer, under the variant's tournament conditions if it has any.
pub(super) fn usual_conditions(rules: &Rules) -> Conditions {
    first_players().in_tournament(rules)
}

fn first_players() -> Conditions {
    let mut conditions = Conditions::default();
    conditions.seats.white = vec![Seat::Computer(Opponent::Level(Level::WEAKEST))];
    conditions
}

impl NewGame {
    pub(super) fn of(cx: &Cx, variant: Arc<Variant>) -> Self {
        Self::new(cx, Origin::Rules(RulesForm::new(variant)))
    }

    pub(super) fn play_on_from(cx: &mut Cx, line: Line) {
        let mover = line.game.position().to_move();
        let mut screen = Self::new(cx, Origin::Line(Box::new(line)));
        if mover == Colour::White {
            let seats = &mut screen.conditions.seats;
            std::mem::swap(&mut seats.black, &mut seats.white);
        }
        screen.is_tournament = false;
        cx.go(Place::OnTop, screen);
    }

    fn new(cx: &Cx, origin: Origin) -> Self {
        let mut screen = Self {
            origin,
            conditions: first_players(),
            clock: ClockForm::default(),
            is_tournament: true,
            preparing: None,
            prepared: None,
            has_gnugo: true,
            board: BoardView::default(),
        };
        screen.prepare(cx);
        screen
    }

    fn prepare(&mut self, cx: &Cx) {
        let source = match &self.origin {
            Origin::Rules(form) => Err(form.setup()),
            Origin::Line(line) => Ok(line.game.clone()),
        };
        self.preparing = Some(cx.jobs.spawn(move |_| (source.or_else(|setup| setup.game()), find_gnugo().is_some())));
    }

    /// Why the game cannot start as it is.
    fn obstacle(&self, cx: &Cx, game: &GoGame) -> Option<Trouble> {
        let seats = &self.conditions.seats;
        seats.black.iter().chain(&seats.white).find_map(|seat| match seat {
            Seat::Computer(opponent) if !opponent.can_play(game.rules()) => {
                Some(Message::new("error-engine-rules").with("engine", words::seat(&cx.text, seat)).into())
            }
            Seat::Computer(Opponent::GnuGo) if !self.has_gnugo => Some(Trouble::no_gnugo()),
            _ => None,
        })
    }

    fn handicap_points(&self, game: &GoGame) -> Vec<ponnuki_rules::Point> {
        let Origin::Rules(form) = &self.origin else { return Vec::new() };
        handicap::points(game.topology(), form.handicap.min(rules::handicap_limit(game)), Order::Traditional)
            .unwrap_or_default()
    }

    fn start(&self, cx: &mut Cx, game: &GoGame) {
        let mut conditions = self.conditions.clone();
        conditions.time = self.clock.control();
        if self.is_tournament {
            conditions = conditions.in_tournament(game.rules());
        }
        match &self.origin {
            Origin::Rules(form) => {
                let mut setup: Setup = form.setup();
                (setup.start.handicap, setup.start.komi, setup.start.seed) =
                    (self.handicap_points(game), form.komi, cx.seed());
                cx.open(Place::Instead, move |services| GameScreen::start(services, setup, conditions));
            }
            Origin::Line(line) => {
                let line = line.clone();
                cx.open(Place::Instead, move |services| {
                    Ok(GameScreen::new(services, Table::from_line(&line, conditions)?))
                });
            }
        }
    }

    fn form_ui(&mut self, ui: &mut Ui, cx: &mut Cx, game: Option<&GoGame>) {
        let mut changed = false;
        if let Origin::Rules(form) = &mut self.origin {
            widgets::soft(ui, cx.text.lookup(form.game(&cx.library.catalogue).summary()));
            rulebook::link_ui(ui, cx, &form.setup().variant);
            changed |= form.size_ui(ui, cx);
        }
        seats::show(ui, cx, &mut self.conditions.seats, game.map(|game| &**game.rules()));
        if let (Origin::Rules(form), Some(game)) = (&mut self.origin, game) {
            seats::suggestion_ui(ui, cx, &mut self.conditions.seats, form, game);
            changed |= form.details_ui(ui, cx, game);
        }
        let tournament = game.and_then(|game| game.rules().options().tournament);
        if let Some(tournament) = tournament {
            ui.checkbox(&mut self.is_tournament, say!(cx.text, "tournament"));
            if let Some(limit) = tournament.move_limit {
                widgets::soft(ui, say!(cx.text, "tournament-time", seconds = limit.as_secs_f64()));
            }
            if tournament.illegal_move_loses {
                widgets::soft(ui, say!(cx.text, "tournament-illegal"));
            }
        }
        if !(self.is_tournament && tournament.is_some()) {
            self.clock.show(ui, cx);
        }
        if changed {
            self.prepare(cx);
        }
    }
}

impl Screen for NewGame {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if let Some((prepared, has_gnugo)) = finished(&mut self.preparing) {
            (self.prepared, self.has_gnugo) = (Some(prepared), has_gnugo);
        }
        let (board, panel) = layout::split(ui, 540.0);
        let prepared = self.prepared.clone();
        let game = prepared.as_ref().and_then(|prepared| prepared.as_ref().ok());
        let panel = if panel.top() > board.top() { panel.union(board) } else { panel };
        if let Some(game) = game.filter(|_| !panel.intersects(board)) {
            let mut scene = Scene::picture(game.board());
            self.handicap_points(game).iter().for_each(|point| scene.stones[point.index()] = Some(Colour::Black));
            self.board.show(ui, cx, board, &scene);
        }
        let title = match &self.origin {
            Origin::Rules(form) => cx.text.lookup(form.game(&cx.library.catalogue).name()),
            Origin::Line(_) => say!(cx.text, "play-from-here"),
        };
        layout::panel(ui, cx, panel, &title, |ui, cx, part| match (part, &prepared) {
            (Part::Body, _) => self.form_ui(ui, cx, game),
            (Part::Actions, Some(Ok(game))) => {
                let obstacle = self.obstacle(cx, game);
                if let Some(obstacle) = &obstacle {
                    widgets::remark(ui, Tone::Wrong, obstacle.words(&cx.text));
                }
                let button = |ui: &mut Ui| widgets::primary(ui, say!(cx.text, "start-game"));
                if ui.add_enabled_ui(obstacle.is_none(), button).inner && self.preparing.is_none() {
                    self.start(cx, game);
                }
            }
            (Part::Actions, Some(Err(fault))) => {
                widgets::remark(ui, Tone::Wrong, Trouble::from(fault.clone()).words(&cx.text));
            }
            (Part::Actions, None) => {}
        });
    }

    fn library_changed(&mut self, cx: &mut Cx) {
        if let Origin::Rules(form) = &mut self.origin {
            form.reload(&cx.library.catalogue);
            self.prepare(cx);
        }
    }
}
