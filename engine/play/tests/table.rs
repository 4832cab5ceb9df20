//! Turn order, undo, clocks and counting.

mod common;

use std::time::{Duration, Instant};

use common::{drawn, play, play_at, result, seated, setup, table};
use ponnuki_play::{Action, Conditions, Seat, Table, TimeControl, Trial, TrialVerdict};
use ponnuki_rules::handicap::{self, Order};
use ponnuki_rules::{Colour, Game, Move, PerColour, Phase, Refusal};
use ponnuki_search::Stop;

#[test]
fn undo_restores_the_ko_and_the_prisoners() {
    let mut table = Table::new(drawn("standard", "..... ..... ..... XO... O.O.."), Conditions::default()).unwrap();
    play(&mut table, "B1 E5").unwrap();
    table.undo(Instant::now()).unwrap();
    assert_eq!(play(&mut table, "A1"), Err(Refusal::Ko.into()));
    table.undo(Instant::now()).unwrap();
    assert_eq!(table.game().position().prisoners(), PerColour::default());
    assert!(!table.session().can_undo());
}

#[test]
fn undo_against_the_computer_takes_back_both_moves_or_while_it_thinks_one() {
    let mut table = Table::new(setup("standard", 9), seated("person", "level-1")).unwrap();
    play(&mut table, "C3 G7 C7 G3").unwrap();
    table.undo(Instant::now()).unwrap();
    assert_eq!(table.session().turns().len(), 2);

    play(&mut table, "E5").unwrap();
    let asked = table.session().ticket();
    table.undo(Instant::now()).unwrap();
    assert_eq!(table.session().turns().len(), 2);
    play(&mut table, "E5").unwrap();
    table.answer(asked, Action::Move(Move::Pass), Instant::now()).unwrap();
    assert_eq!(table.session().turns().len(), 3, "the late reply is dropped");
}

#[test]
fn partners_take_turns_in_rotation_and_either_resigns_for_the_team() {
    let mut table = Table::new(setup("standard", 9), seated("person level-1", "level-2 level-3 random")).unwrap();
    let mut order = Vec::new();
    for name in "A1 A3 A5 A7 C1 C3 C5".split(' ') {
        order.push(table.session().seat_to_move().map(Seat::name).unwrap());
        play(&mut table, name).unwrap();
    }
    assert_eq!(order.join(" "), "person level-2 level-1 level-3 person random level-1");
    table.undo(Instant::now()).unwrap();
    assert_eq!(table.session().turns().len(), 4);
    play(&mut table, "E5").unwrap();
    table.resign(table.session().resigner().unwrap());
    assert_eq!(result(&table).unwrap(), "W+R");
}

#[test]
fn white_moves_first_after_a_handicap() {
    let mut setup = setup("chinese", 9);
    setup.start.handicap = handicap::points(setup.game().unwrap().topology(), 3, Order::Traditional).unwrap();
    let table = Table::new(setup, seated("person", "level-1")).unwrap();
    assert_eq!((table.game().to_move(), table.game().position().handicap()), (Colour::White, 3));
}

#[test]
fn a_clock_runs_only_for_the_side_to_move_and_not_while_paused() {
    let mut conditions = Conditions::default();
    conditions.time = Some(TimeControl::Absolute(Duration::from_secs(60)));
    let mut table = Table::new(setup("standard", 9), conditions).unwrap();
    let began = Instant::now();
    let at = |seconds| began + Duration::from_secs(seconds);
    table.tick(true, at(0));
    play_at(&mut table, "C3", at(50)).unwrap();
    play_at(&mut table, "G7", at(100)).unwrap();
    table.tick(false, at(105));
    table.tick(true, at(1000));
    assert_eq!(table.session().time_left(at(1001)), Some(Duration::from_secs(4)));
    assert_eq!(play_at(&mut table, "E5", at(1006)), Err(Refusal::NotInPlay.into()));
    assert_eq!(result(&table).unwrap(), "W+T");
}

#[test]
fn under_tournament_conditions_an_illegal_move_loses() {
    let mut conditions = Conditions::default();
    conditions.illegal_move_loses = true;
    let mut table = Table::new(setup("little-go", 5), conditions).unwrap();
    assert_eq!(play(&mut table, "A2 A1 B1 A1"), Err(Refusal::Suicide.into()));
    assert_eq!(result(&table).unwrap(), "B+F");
}

const WITH_A_DEAD_STONE: &str = "..XO. ..XO. O.XO. ..XO. ..XO.";

fn counted(rows: &str) -> Table {
    let mut table = Table::new(drawn("standard", rows), Conditions::default()).unwrap();
    play(&mut table, "pass pass").unwrap();
    table
}

#[test]
fn two_passes_suggest_the_dead_and_a_press_changes_that() {
    let mut table = counted(WITH_A_DEAD_STONE);
    let stone = table.game().topology().parse("A3").unwrap();
    assert_eq!(table.count().unwrap().dead.iter().collect::<Vec<_>>(), [stone]);
    table.toggle_dead(stone).unwrap();
    assert!(table.count().unwrap().dead.is_empty());
    table.toggle_dead(stone).unwrap();
    table.count_up();
    assert_eq!(result(&table).unwrap(), "B+6");
    table.undo(Instant::now()).unwrap();
    assert_eq!(*table.session().phase(), Phase::Counting);
    table.play_on(Instant::now()).unwrap();
    assert_eq!((table.count(), table.session().seat_to_move()), (None, Some(&Seat::Person)));
}

#[test]
fn marking_a_group_dead_revives_the_stones_inside_it() {
    let mut table = counted(WITH_A_DEAD_STONE);
    table.toggle_dead(table.game().topology().parse("C3").unwrap()).unwrap();
    assert_eq!(table.count().unwrap().dead, table.game().board().stones(Colour::Black).collect());
}

/// Puts the group at A6 on trial, marking it dead if it was not, and plays `tries` and then passes for its owner.
fn trial_verdict(rows: &str, tries: &str) -> TrialVerdict {
    let mut counted = counted(rows);
    let stone = counted.game().topology().parse("A6").unwrap();
    if !counted.count().unwrap().dead.contains(stone) {
        counted.toggle_dead(stone).unwrap();
    }
    let (trial, mut table) = Trial::begin(&counted, stone).unwrap().unwrap();
    let mut attacker = trial.attacker(1);
    let mut tries = tries.split(' ');
    while trial.verdict(&table) == TrialVerdict::Open {
        if table.session().seat_to_move() == Some(&Seat::Person) {
            play(&mut table, tries.next().unwrap_or("pass")).unwrap();
        } else {
            table.act(attacker.choose(&table.situation(), &Stop::default()).unwrap(), Instant::now()).unwrap();
        }
    }
    trial.verdict(&table)
}

#[test]
fn a_trial_shows_whether_a_group_is_really_dead() {
    let straight_three = "...OX.. OOOOX.X XXXXXX. ....... ....... ....... .......";
    assert_eq!(trial_verdict(straight_three, "B7"), TrialVerdict::Saved);
    assert_eq!(trial_verdict(straight_three, "A7"), TrialVerdict::Captured);
    assert_eq!(trial_verdict(straight_three, "pass"), TrialVerdict::Captured);
}

#[test]
fn the_filling_phase_can_be_played_out_only_where_the_variant_has_one() {
    let walls = "A3 A4 B3 B4 C3 C4 D3 D4 E3 E4 A2 A5 B1 C5";
    for (id, expected) in [("no-pass", true), ("standard", false)] {
        let mut table = table(id, 5);
        assert!(!table.can_play_out());
        play(&mut table, walls).unwrap();
        assert_eq!(table.can_play_out(), expected);
    }
}

#[test]
fn marking_a_group_dead_leaves_the_dead_of_a_neighbour_alone() {
    let mut table = counted(".O.XO.O ...XOO. XXXXO.O .....OO XXXXOO. ...XO.O ...XOO.");
    let at = |table: &Table, name| table.game().topology().parse(name).unwrap();
    let invader = at(&table, "B7");
    if !table.count().unwrap().dead.contains(invader) {
        table.toggle_dead(invader).unwrap();
    }
    table.toggle_dead(at(&table, "A3")).unwrap();
    assert!([invader, at(&table, "A3")].iter().all(|&stone| table.count().unwrap().dead.contains(stone)));
}
