//! Scripts that are wrong or hostile end in a message, and the game survives.

mod common;

use common::{place, play, scripted};
use ponnuki_rules::PlayError;

/// Runs `body`, from line 2, in a hook. Returns the line and cause of the fault.
fn fault_in_hook(body: &str) -> (Option<usize>, &'static str) {
    let mut game = scripted(&format!("variant.after({{ turn = 2 }}, function(game, move)\n{body}\nend)")).unwrap();
    play(&mut game, "C3").unwrap();
    let before = game.position().fingerprint();
    let Err(PlayError::Fault(fault)) = play(&mut game, "B2") else { panic!("no fault in {body}") };
    assert_eq!((fault.file(), game.position().fingerprint()), ("mine/rules.lua", before));
    (fault.line(), fault.cause().key)
}

#[test]
fn a_mistake_in_a_hook_names_its_line() {
    for (body, key) in [
        ("local x = nil + 1", "error-script-failed"),
        ("error({})", "error-script-failed"),
        ("game:remove(13) error('late')", "error-script-failed"),
        ("game:stone(26)", "error-no-such-point"),
        ("game:stone(1.5)", "error-script-whole"),
        ("game:stone(game:at(0, 0))", "error-script-whole"),
        ("game.stone(1)", "error-script-colon"),
        ("game:win('blue', 'why')", "error-script-colour"),
        ("game:win('black')", "error-script-text"),
        ("game:prisonres('black')", "error-unknown-name-near"),
        ("print(move.color)", "error-unknown-name-near"),
        ("game:get('undeclared')", "error-unknown-name"),
        ("game:random(3)", "error-script-wrong-hook"),
        ("counter = 1", "error-script-frozen"),
        ("variant.view(print)", "error-script-declared-late"),
    ] {
        assert_eq!(fault_in_hook(body), (Some(2), key), "{body}");
    }
}

#[test]
fn a_mistake_in_loading_names_its_line() {
    for (script, key) in [
        ("\nif then", "error-script-syntax"),
        ("\nvariant.aftr(function() end)", "error-unknown-name-near"),
        ("\nvariant:after(function() end, 1)", "error-unknown-name"),
        ("\nvariant.setup({}, function() end)", "error-script-hook-arguments"),
        ("\nvariant.after({ capture = true }, function() end)", "error-unknown-name-near"),
        ("\nlocal goal = variant.params.goal", "error-unknown-name"),
        ("\nfor _ = 1, 100 do variant.view(print) end", "error-script-too-many"),
        ("\nvariant.setup(function() return 3 end)", "error-script-colour"),
        ("\nvariant.board(function() return { points = {}, lines = {} } end)", "error-board-points"),
        ("\nwhile true do end", "error-script-endless"),
    ] {
        let fault = scripted(script).unwrap_err();
        let (file, line, found) = place(&fault);
        assert_eq!((file, line), ("mine/rules.lua", Some(2)), "{script}");
        assert!(found.starts_with(key), "{script}: {found}");
    }
}

#[test]
fn endless_work_is_stopped() {
    for body in [
        "while true do end",
        "while true do pcall(function() while true do end end) end",
        "pcall(function() while true do end end)",
        "string.find(string.rep('a', 5000), string.rep('a-', 20) .. 'b')",
        "local big = string.rep('x', 1e6) while true do local copy = big .. 'y' end",
    ] {
        assert_eq!(fault_in_hook(body), (Some(2), "error-script-endless"), "{body}");
    }
    assert_eq!(fault_in_hook("local function f() return f() + 1 end f()"), (Some(2), "error-script-failed"));
}

#[test]
fn hoarded_memory_is_stopped() {
    let hoard = "local all = {} for i = 1, 1e5 do all[i] = string.rep('x', 1e5) .. i end";
    assert_eq!(fault_in_hook(hoard), (Some(2), "error-script-memory"));
    assert_eq!(fault_in_hook("string.rep('x', 1e8)").1, "error-script-memory");
}

#[test]
fn nothing_outside_the_game_can_be_reached() {
    let names = "io os require load loadstring dofile getfenv setfenv debug coroutine buffer _G getmetatable rawset \
                 collectgarbage newproxy table.move table.create math.random string.pack ('').pack";
    let checks: Vec<_> = names.split(' ').map(|name| format!("assert({name} == nil, \"{name}\")")).collect();
    scripted(&checks.join(" ")).unwrap();
    assert_eq!(scripted("math.floor = nil").unwrap_err().cause().key, "error-script-frozen");
}
