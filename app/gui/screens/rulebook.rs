//! A variant's rules page: its description, the tests that its author has captioned, and its options in words.

use std::sync::Arc;

use eframe::egui::Ui;
use ponnuki_rules::{Cycle, Fault, Ko, NoMove, Options, Scoring, TwoPasses};
use ponnuki_script::Variant;
use ponnuki_teach::Tone;
use ponnuki_workshop::Example;

use crate::gui::board::BoardView;
use crate::gui::context::{Cx, Screen, Services};
use crate::gui::layout::{self, Part};
use crate::gui::parts::picture::{Picture, examples, first_position, scene};
use crate::gui::parts::sum;
use crate::gui::{theme, widgets};
use crate::text::{Text, say};

pub(super) struct Rulebook {
    variant: Arc<Variant>,
    /// The game that it is a rule set of, or else itself.
    game: Arc<Variant>,
    /// Its options, if it has a grid.
    options: Option<Options>,
    picture: Picture,
    examples: Vec<(String, Example)>,
    example: usize,
    /// How many moves before the example's end the board is.
    steps_back: usize,
    board: BoardView,
}

impl Rulebook {
    pub(super) fn new(services: &Services, variant: Arc<Variant>) -> Result<Self, Fault> {
        let family = services.library.catalogue.get(variant.family()).filter(|_| variant.is_rule_set());
        Ok(Self {
            game: family.unwrap_or(&variant).clone(),
            options: first_position(&variant)?.points().map(|first| first.rules().options().clone()),
            picture: Picture::of(&variant)?,
            examples: examples(&variant).collect(),
            example: 0,
            steps_back: 0,
            board: BoardView::default(),
            variant,
        })
    }

    fn body_ui(&self, ui: &mut Ui, cx: &Cx) {
        if self.variant.is_rule_set() {
            widgets::soft(ui, say!(cx.text, "rules-of-game", game = cx.text.lookup(self.game.name())));
        }
        widgets::prose(ui, widgets::strong(cx.text.lookup(self.variant.summary()), 17.0));
        for paragraph in cx.text.lookup(self.variant.description()).lines().filter(|line| !line.trim().is_empty()) {
            widgets::prose(ui, paragraph.trim());
        }
        let Some(options) = &self.options else { return };
        widgets::caption(ui, say!(cx.text, "rules-also"));
        for fact in facts(&cx.text, options) {
            widgets::soft(ui, fact);
        }
    }

    fn example_ui(&mut self, ui: &mut Ui, cx: &Cx) {
        if self.examples.len() > 1 {
            let names = (0..self.examples.len()).map(|at| (at, say!(cx.text, "rules-example", number = at + 1)));
            if widgets::chips(ui, &mut self.example, names) {
                self.steps_back = 0;
            }
        }
        let Some((caption, example)) = self.examples.get(self.example) else { return };
        widgets::remark(ui, Tone::Neutral, cx.text.lookup(caption));
        if let Some(count) = example.count.as_ref().filter(|_| ui.ctx().content_rect().height() > 700.0) {
            sum::totals(ui, cx, count);
        }
        let steps = [
            (1, say!(cx.text, "step-back"), self.steps_back + 1 < example.steps.len()),
            (-1, say!(cx.text, "step-forward"), self.steps_back > 0),
        ];
        if let Some(step) = (example.steps.len() > 1).then(|| widgets::button_row(ui, &steps)).flatten() {
            self.steps_back = self.steps_back.saturating_add_signed(step);
        }
    }
}

/// The options in words, so that even a variant with no description has its rules stated.
fn facts(text: &Text, options: &Options) -> Vec<String> {
    let repetition = match (options.ko, options.cycle) {
        (Ko::Positional, _) => "fact-positional",
        (Ko::Situational, _) => "fact-situational",
        (Ko::Simple, Cycle::Allowed) => "fact-ko",
        (Ko::Simple, Cycle::NoResult) => "fact-ko-no-result",
        (Ko::Simple, Cycle::Forbidden) => "fact-ko-forbidden",
    };
    let passing = match (options.passing, options.two_passes) {
        (false, _) => "fact-no-passing",
        (true, TwoPasses::End) => "fact-passes-end",
        (true, TwoPasses::Continue) => "fact-passes-continue",
    };
    let mut keys = vec![if options.suicide { "fact-suicide" } else { "fact-no-suicide" }, repetition, passing];
    keys.extend((passing != "fact-passes-end").then_some(match options.no_move {
        NoMove::Loses => "fact-no-move-loses",
        NoMove::Wins => "fact-no-move-wins",
        NoMove::Scores => "fact-no-move-scores",
    }));
    if options.ends_by_score() {
        keys.push(match options.scoring {
            Scoring::Territory => "fact-territory",
            Scoring::Area => "fact-area",
            Scoring::Stones => "fact-stones",
        });
        keys.extend((!options.counting).then_some("fact-all-alive"));
        keys.extend((options.komi != 0.0).then_some("fact-komi"));
    }
    keys.into_iter().map(|key| say!(text, key, komi = options.komi)).collect()
}

impl Screen for Rulebook {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (board, panel) = layout::split(ui, 480.0);
        match self.examples.get(self.example) {
            Some((_, it)) => drop(self.board.show(ui, cx, board, &scene(it, it.steps.len() - 1 - self.steps_back))),
            None => self.picture.show(ui, cx, board),
        }
        layout::panel(ui, cx, panel, &cx.text.lookup(self.variant.name()), |ui, cx, part| match part {
            // On a phone, what the board shows is told first, and all of it scrolls.
            Part::Body if theme::is_phone(ui.ctx()) => {
                self.example_ui(ui, cx);
                self.body_ui(ui, cx);
            }
            Part::Actions if theme::is_phone(ui.ctx()) => {}
            Part::Body => self.body_ui(ui, cx),
            Part::Actions => self.example_ui(ui, cx),
        });
    }
}
