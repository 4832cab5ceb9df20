//! Plays out a race of one group against several on its liberty counts alone, as no formula covers every case.

use std::collections::HashMap;

use ponnuki_rules::{Colour, PerColour};

use super::{Group, RaceError, Winner};

/// The most states that are worked through, and the most liberties, which bound the depth of the search.
const MAX_STATES: usize = 300_000;
const MAX_LIBERTIES: usize = 120;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Counts {
    outside: usize,
    /// The lone group's is the sum of the others'.
    shared: usize,
    eye: usize,
    /// The enemy stones in the eye.
    filled: usize,
}

impl Counts {
    fn liberties(&self) -> usize {
        self.outside + self.shared + self.eye - self.filled
    }
}

/// The outcome with each side first. One colour has exactly one of the groups.
pub(super) fn play_out(groups: &[Group]) -> Result<PerColour<Winner>, RaceError> {
    if groups.iter().map(|group| group.exclusive() + group.shared).sum::<usize>() > MAX_LIBERTIES {
        return Err(RaceError::TooLarge);
    }
    let mut groups = groups.to_vec();
    let black = groups.iter().filter(|group| group.colour == Colour::Black).count();
    let lone = if black == 1 { Colour::Black } else { Colour::White };
    groups.sort_by_key(|group| group.colour != lone);
    let counts = |&Group { outside, shared, eye_shape: (eye, filled), .. }| Counts { outside, shared, eye, filled };
    let state: Vec<Counts> = groups.iter().map(counts).collect();
    let mut known = HashMap::new();
    let mut winner = |first| {
        Ok(match value(&state, first == lone, false, &mut known)? {
            0 => Winner::Seki,
            1 => Winner::Side(first),
            _ => Winner::Side(first.opponent()),
        })
    };
    Ok(PerColour { black: winner(Colour::Black)?, white: winner(Colour::White)? })
}

type Known = HashMap<(Vec<Counts>, bool, bool), i8>;

/// 1 if the side to move wins, −1 if it loses and 0 for seki. The lone group comes first in `state`.
fn value(state: &[Counts], is_lone: bool, after_pass: bool, known: &mut Known) -> Result<i8, RaceError> {
    let key = (state.to_vec(), is_lone, after_pass);
    if let Some(&value) = known.get(&key) {
        return Ok(value);
    } else if known.len() >= MAX_STATES {
        return Err(RaceError::TooLarge);
    }
    let is_own = |index: usize| (index == 0) == is_lone;
    if state.iter().enumerate().any(|(index, group)| !is_own(index) && group.liberties() <= 1) {
        return Ok(1);
    }
    let mut best = -1;
    for next in successors(state, is_own) {
        if best < 1 && next.iter().all(|group| group.liberties() > 0) {
            best = best.max(-value(&next, !is_lone, false, known)?);
        }
    }
    if best < 1 {
        best = best.max(if after_pass { 0 } else { -value(state, !is_lone, true, known)? });
    }
    known.insert(key, best);
    Ok(best)
}

fn successors(state: &[Counts], is_own: impl Fn(usize) -> bool) -> Vec<Vec<Counts>> {
    let mut all = Vec::new();
    for (index, &group) in state.iter().enumerate() {
        let mut add = |changed: Counts| {
            let mut next = state.to_vec();
            next[index] = changed;
            next[0].shared -= group.shared - changed.shared;
            all.push(next);
        };
        let open = group.eye - group.filled;
        if is_own(index) && open == 1 && group.filled > 0 {
            // Taking the stones in an eye leaves a smaller one.
            add(Counts { eye: group.filled, filled: 0, ..group });
        }
        if !is_own(index) && group.outside > 0 {
            add(Counts { outside: group.outside - 1, ..group });
        }
        if !is_own(index) && open > 1 {
            add(Counts { filled: group.filled + 1, ..group });
        }
        if index > 0 && group.shared > 0 {
            add(Counts { shared: group.shared - 1, ..group });
        }
    }
    all
}
