//! What a player would like to see of a position: where a piece fits, what is connected, and how many liberties are left.

use crate::finder::{MOST_WISHES, Wanted};
use crate::game::Liberty;
use crate::{BeachGame, Body, CLEARANCE, Contact, Pose, Spot, Stone};

/// What connects two friendly stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// The stones, as indices into [`BeachGame::stones`].
    pub stones: [usize; 2],
    /// A free drop that would touch both, unless they touch each other.
    pub bridge: Option<Body>,
}

impl BeachGame {
    /// Places where a piece fits when it is turned so: one for each square, `step` across, that has any.
    pub fn openings(&self, piece: usize, turn: u8, step: i32) -> Vec<Spot> {
        self.finder().spread(piece, turn, step.clamp(CLEARANCE, 4 * crate::UNIT))
    }

    /// Every pair of friends that touch, and enough of those that one drop could join to show every group.
    pub fn links(&self) -> Vec<Link> {
        let stones = self.stones();
        let rules = self.rules();
        let mut finder = self.finder();
        let pairs = (0..stones.len()).flat_map(|second| (0..second).map(move |first| [first, second]));
        let mut pairs: Vec<_> = pairs.filter(|&[a, b]| stones[a].colour == stones[b].colour).collect();
        pairs.sort_by_key(|&[a, b]| stones[a].body.pose.at.distance_squared(stones[b].body.pose.at));
        let mut links = Vec::new();
        let mut groups = stones.iter().map(|stone| stone.chain).collect::<Vec<_>>();
        for [a, b] in pairs {
            let bodies = [stones[a].body, stones[b].body];
            let kept = groups[a];
            let merged = groups[b];
            if rules.contact(bodies[0], bodies[1]) != Contact::Apart {
                links.push(Link { stones: [a, b], bridge: None });
            } else if kept != merged
                && [a, b].iter().all(|&stone| stones[stone].liberty != Liberty::Nowhere)
                && let Some(bridge) =
                    finder.any_piece(&[0, 1].map(|it| Wanted { stones: &bodies[it..=it], gap: rules.reach() }))
            {
                links.push(Link { stones: [a, b], bridge: Some(bridge) });
                groups.iter_mut().filter(|group| **group == merged).for_each(|group| *group = kept);
            }
        }
        links
    }

    /// Up to `most` free drops that would each touch a chain, and could all be made. If there are fewer, making them all
    /// would leave it no liberty.
    pub fn liberties(&self, chain: u32, most: usize) -> Vec<Body> {
        let mut finder = self.finder();
        let mut found = Vec::new();
        let has_any = |stone: &&Stone| stone.chain == chain && stone.liberty != Liberty::Nowhere;
        for stone in self.stones().iter().filter(has_any) {
            let wanted = [Wanted { stones: std::slice::from_ref(&stone.body), gap: self.rules().reach() }];
            while found.len() < most
                && let Some(body) = finder.any_piece(&wanted)
            {
                finder.stones.push(body);
                found.push(body);
            }
        }
        found
    }

    /// A free drop that would leave a chain no liberty, as if it were in atari. One that barely does so may be missed.
    ///
    /// It looks for a drop that blocks all the liberties seen so far, then for a liberty which that drop would leave, and so on.
    pub fn capturing_drop(&self, chain: u32) -> Option<Body> {
        let has_any = |stone: &&Stone| stone.chain == chain && stone.liberty != Liberty::Nowhere;
        let stones: Vec<Body> = self.stones().iter().filter(has_any).map(|stone| stone.body).collect();
        let mut finder = self.finder();
        let mut seen = self.liberties(chain, 2);
        while (1..=MOST_WISHES).contains(&seen.len()) {
            let blocked: Vec<_> = seen.chunks(1).map(|stones| Wanted { stones, gap: -CLEARANCE }).collect();
            let drop = finder.any_piece(&blocked)?;
            finder.stones.push(drop);
            let touching = [Wanted { stones: &stones, gap: self.rules().reach() }];
            let Some(mut left) = finder.any_piece(&touching) else { return Some(drop) };
            // A liberty that is far from the drop rules out many more drops than one that it only just misses.
            let away = left.pose.at - drop.pose.at;
            let beyond = Pose::new(left.pose.at + away + away, left.pose.turn());
            let radius = 2 * (away.x.abs() + away.y.abs());
            left.pose.at = finder.nearest(left.piece, beyond, radius, &touching).unwrap_or(left.pose.at);
            finder.stones.pop();
            seen.push(left);
        }
        None
    }

    /// The stone that covers a point, as an index into [`Self::stones`].
    pub fn stone_at(&self, spot: Spot) -> Option<usize> {
        self.stones().iter().position(|stone| self.rules().pieces()[stone.body.piece].covers(stone.body.pose, spot))
    }
}
