//! Choosing a game's board, settings and players.

mod clock;
mod seats;

use std::sync::Arc;

use eframe::egui::Ui;
use ponnuki_beach::BeachGame;
use ponnuki_play::{Conditions, Line, Opponent, Seat, Setup, find_gnugo};
use ponnuki_rules::handicap::{self, Order};
use ponnuki_rules::{Colour, Fault, GoGame, Message};
use ponnuki_script::Variant;
use ponnuki_teach::Tone;

use self::clock::ClockForm;
use crate::gui::board::{BoardView, Scene};
use crate::gui::context::{Cx, Place, Screen, Services};
use crate::gui::jobs::{Task, finished};
use crate::gui::layout::{self, Part};
use crate::gui::parts::links;
use crate::gui::parts::players::first_players;
use crate::gui::parts::rules_form::{self, RulesForm};
use crate::gui::{beach, widgets, words};
use crate::route::Route;
use crate::text::{Trouble, say};

/// What the game starts from.
enum Origin {
    Rules(RulesForm),
    /// A position in a record, whose rules are settled.
    Line(Box<Line>),
}

/// The first position without handicap stones or, with no grid, a sample of the stones.
#[derive(Clone)]
enum Preview {
    OnPoints(GoGame),
    Gridless(BeachGame),
}

impl Preview {
    fn of(setup: &Setup) -> Result<Self, Fault> {
        Ok(if setup.variant.is_gridless() {
            Self::Gridless(beach::sample(setup.beach_game()?))
        } else {
            Self::OnPoints(setup.game()?)
        })
    }

    fn on_points(&self) -> Option<&GoGame> {
        if let Self::OnPoints(game) = self { Some(game) } else { None }
    }

    fn suits(&self, opponent: &Opponent) -> bool {
        self.on_points().map_or(opponent.suits_no_grid(), |game| opponent.suits(game.rules()))
    }
}

pub(crate) struct NewGame {
    origin: Origin,
    conditions: Conditions,
    clock: ClockForm,
    is_tournament: bool,
    /// The preview, and whether GNU Go is installed.
    preparing: Option<Task<(Result<Preview, Fault>, bool)>>,
    prepared: Option<Result<Preview, Fault>>,
    has_gnugo: bool,
    board: BoardView,
}

impl NewGame {
    pub(super) fn of(services: &Services, variant: Arc<Variant>) -> Self {
        Self::new(services, Origin::Rules(RulesForm::new(variant)))
    }

    pub(super) fn from_line(services: &Services, line: Box<Line>) -> Self {
        let mover = line.game.position().to_move();
        let mut screen = Self::new(services, Origin::Line(line));
        if mover == Colour::White {
            let seats = &mut screen.conditions.seats;
            std::mem::swap(&mut seats.black, &mut seats.white);
        }
        screen.is_tournament = false;
        screen
    }

    fn new(services: &Services, origin: Origin) -> Self {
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
        screen.prepare(services);
        screen
    }

    fn prepare(&mut self, services: &Services) {
        let source = match &self.origin {
            Origin::Rules(form) => Err(form.setup()),
            Origin::Line(line) => Ok(Preview::OnPoints(line.game.clone())),
        };
        self.preparing =
            Some(services.jobs.spawn(move |_| (source.or_else(|setup| Preview::of(&setup)), find_gnugo().is_some())));
    }

    /// Why the game cannot start as it is.
    fn obstacle(&self, cx: &Cx, preview: &Preview) -> Option<Trouble> {
        let seats = &self.conditions.seats;
        seats.black.iter().chain(&seats.white).find_map(|seat| match seat {
            Seat::Computer(opponent) if !preview.suits(opponent) => {
                Some(Message::new("error-engine-rules").with("engine", words::seat(&cx.text, seat)).into())
            }
            Seat::Computer(Opponent::GnuGo) if !self.has_gnugo => Some(Trouble::no_gnugo()),
            _ => None,
        })
    }

    fn handicap_points(&self, game: &GoGame) -> Vec<ponnuki_rules::Point> {
        let Origin::Rules(form) = &self.origin else { return Vec::new() };
        handicap::points(game.topology(), form.handicap.min(rules_form::handicap_limit(game)), Order::Traditional)
            .unwrap_or_default()
    }

    fn start(&self, cx: &mut Cx, game: Option<&GoGame>) {
        let mut conditions = self.conditions.clone();
        conditions.time = self.clock.control();
        if let Some(game) = game.filter(|_| self.is_tournament) {
            conditions = conditions.in_tournament(game.rules());
        }
        match &self.origin {
            Origin::Rules(form) => {
                let mut setup: Setup = form.setup();
                setup.start.handicap = game.map(|game| self.handicap_points(game)).unwrap_or_default();
                setup.start.komi = form.komi;
                setup.start.seed = cx.seed();
                cx.go(Place::Instead, Route::Game { setup: Box::new(setup), conditions, lesson_side: None });
            }
            Origin::Line(line) => cx.go(Place::Instead, Route::GameFrom { line: line.clone(), conditions }),
        }
    }

    fn form_ui(&mut self, ui: &mut Ui, cx: &mut Cx, preview: Option<&Preview>) {
        let mut changed = false;
        let game = preview.and_then(Preview::on_points);
        if let Origin::Rules(form) = &mut self.origin {
            widgets::soft(ui, cx.text.lookup(form.game(&cx.library.catalogue).summary()));
            links::rulebook_ui(ui, cx, &form.setup().variant);
            changed |= form.size_ui(ui, cx);
            changed |= form.setup().variant.is_gridless() && form.params_ui(ui, cx);
        }
        seats::show(ui, cx, &mut self.conditions.seats, |it| preview.is_none_or(|preview| preview.suits(it)));
        if let Some(game) = game {
            seats::ranks_ui(ui, cx, &self.conditions.seats, game);
        }
        if let (Origin::Rules(form), Some(game)) = (&mut self.origin, game) {
            seats::suggestion_ui(ui, cx, &mut self.conditions.seats, form, game);
            changed |= form.details_ui(ui, cx, game);
        }
        if let (Origin::Rules(form), Some(Preview::Gridless(game))) = (&mut self.origin, preview) {
            form.komi_ui(ui, cx, game.rules().komi());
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
            self.prepared = Some(prepared);
            self.has_gnugo = has_gnugo;
        }
        let (board, panel) = layout::split(ui, 540.0);
        let prepared = self.prepared.clone();
        let preview = prepared.as_ref().and_then(|prepared| prepared.as_ref().ok());
        let panel = if panel.top() > board.top() { panel.union(board) } else { panel };
        match preview.filter(|_| !panel.intersects(board)) {
            Some(Preview::OnPoints(game)) => {
                let mut scene = Scene::picture(game.board());
                for point in self.handicap_points(game) {
                    scene.stones[point.index()] = Some(Colour::Black);
                }
                self.board.show(ui, cx, board, &scene);
            }
            Some(Preview::Gridless(game)) => beach::picture(ui, board, game),
            None => {}
        }
        let title = match &self.origin {
            Origin::Rules(form) => cx.text.lookup(form.game(&cx.library.catalogue).name()),
            Origin::Line(_) => say!(cx.text, "play-from-here"),
        };
        layout::panel(ui, cx, panel, &title, |ui, cx, part| match (part, &prepared) {
            (Part::Body, _) => self.form_ui(ui, cx, preview),
            (Part::Actions, Some(Ok(preview))) => {
                let obstacle = self.obstacle(cx, preview);
                if let Some(obstacle) = &obstacle {
                    widgets::remark(ui, Tone::Wrong, obstacle.words(&cx.text));
                }
                let button = |ui: &mut Ui| widgets::primary(ui, say!(cx.text, "start-game"));
                if ui.add_enabled_ui(obstacle.is_none(), button).inner && self.preparing.is_none() {
                    self.start(cx, preview.on_points());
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
