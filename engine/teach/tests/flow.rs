//! Going through pages as a screen would.

mod common;

use common::{act, open, play, press, said, tone};
use ponnuki_rules::Colour;
use ponnuki_search::solve::{Goal, Question};
use ponnuki_teach::{Flow, Intent, Page, Pressing, Shape, Tone};

const ATARI: &str = ". . . . ./. . X . ./. X OA X ./. . b . ./. . . . .";
const CHASE: &str = ". . . . ./. . . . ./X X X . ./X OA . O ./. . . . .";
const THREE_POINTS: &str = ". . . . ./. . . . ./O O O O O/XA X X X O/. . . X O";

#[test]
fn a_flow_can_go_to_another_thread() {
    let mut flow = open(ATARI, "goal = 'capture in one'");
    let done = std::thread::spawn(move || {
        play(&mut flow, "C2");
        flow.is_clean()
    });
    assert!(done.join().unwrap());
}

#[test]
fn a_missed_capture_is_refuted_one_move_at_a_time() {
    let mut flow = open(ATARI, "goal = 'capture in one'\nwrong = { A1 = 'Too far.' }");
    flow.act(press(&flow, "A1")).unwrap();
    let view = flow.view();
    assert!(view.is_waiting && view.feedback.is_none() && view.controls.press == Pressing::Off);
    flow.advance().unwrap();
    assert_eq!(flow.view().board.stones(Colour::White).count(), 2);
    assert_eq!((tone(&flow), flow.view().highlights.len()), (Some(Tone::Wrong), 3));
    assert_eq!(said(&flow), ["teach-missed-and-ran", "Too far."]);
    act(&mut flow, Intent::TryAgain);
    play(&mut flow, "C2");
    assert!(flow.is_done() && !flow.is_clean() && flow.view().labels.is_empty());
}

#[test]
fn an_illegal_move_is_refused_and_costs_nothing() {
    let mut flow = open(ATARI, "goal = 'capture in one'");
    play(&mut flow, "C3");
    assert_eq!(said(&flow), ["the point is taken"]);
    assert!(flow.view().refused.is_some());
    play(&mut flow, "C2");
    assert!(flow.is_clean());
}

#[test]
fn hints_narrow_down_to_the_move() {
    let mut flow = open(ATARI, "goal = 'capture in one'\nhint = 'Look below.'");
    let mut hint = || {
        act(&mut flow, Intent::Hint);
        (said(&flow).concat(), flow.view().highlights)
    };
    let idea = hint();
    let area = hint();
    let exact = hint();
    assert_eq!((idea.0.as_str(), idea.1.len(), exact.1.len()), ("Look below.", 0, 1));
    assert!(area.1.len() > 3 && exact.1.iter().all(|point| area.1.contains(point)));
}

#[test]
fn a_sequence_shows_a_refused_move_and_steps_back() {
    let mut flow = open(". X O . ./X OA B O ./. X O . ./. . . . .", "steps = ['B', '!A', 'E1 A1 A: Now it is legal.']");
    let numbers = |flow: &Flow| flow.view().labels.into_values().collect::<Vec<_>>();
    (0..2).for_each(|_| act(&mut flow, Intent::Forward));
    assert_eq!((said(&flow), numbers(&flow)), (vec!["ko".to_owned()], vec!["1".to_owned()]));
    assert!(!flow.is_done());
    (0..9).for_each(|_| act(&mut flow, Intent::Forward));
    assert_eq!((flow.view().step, said(&flow).concat().as_str()), (Some((5, 5)), "Now it is legal."));
    (0..9).for_each(|_| act(&mut flow, Intent::Back));
    assert_eq!(numbers(&flow), ["A", "B"]);
    assert!(flow.is_done());
}

#[test]
fn stray_points_are_crossed_and_the_right_ones_kept() {
    let mut flow = open(ATARI, "press = 'liberties of A'");
    for name in ["C2", "A1"] {
        play(&mut flow, name);
    }
    act(&mut flow, Intent::Submit);
    assert_eq!(said(&flow), ["teach-points-extra", "teach-explain-liberties"]);
    assert_eq!(flow.view().marks.into_values().collect::<Vec<_>>(), [Shape::Cross]);
    act(&mut flow, Intent::Submit);
    assert!(flow.is_done());
}

#[test]
fn a_chase_goes_on_until_the_stones_come_off() {
    let mut flow = open(CHASE, "goal = 'capture A'");
    act(&mut flow, Intent::ShowSolution);
    assert!(flow.view().prisoners.black > 0 && flow.is_done() && !flow.is_clean());
}

#[test]
fn a_problem_built_in_code_is_refuted_and_solved() {
    let game = open(THREE_POINTS, "claims = 'A is unsettled'").page().game().clone();
    let target = game.topology().parse("A2").unwrap();
    let question = Question::new(&game, Goal::Live, Colour::Black, &[target]).unwrap();
    let mut flow = Flow::new(Page::problem(game, question).unwrap().into()).unwrap();
    assert_eq!(flow.view().marks.len(), 5);

    let mut failed = flow.clone();
    play(&mut failed, "A1");
    assert_eq!((tone(&failed), failed.is_done()), (Some(Tone::Wrong), false));
    play(&mut flow, "B1");
    assert_eq!((said(&flow).concat().as_str(), flow.is_clean()), ("teach-solved-live", true));
}
