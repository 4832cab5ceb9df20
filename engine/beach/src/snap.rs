//! Help for a hand that cannot place a stone to a thousandth of its width.

use crate::finder::Wanted;
use crate::{BeachGame, Body, Pose, Spot, TURNS, UNIT};

/// A piece that is free is drawn into contact from this far away.
const PULL: i32 = UNIT / 5;
/// One that is not slides this far to find room, or somewhat less if it must turn as well.
const SLIDE: i32 = UNIT * 3 / 5;
const SLIDE_TURNED: i32 = UNIT * 2 / 5;

impl BeachGame {
    /// Where the piece in hand would come to rest if it were let go in `pose`: against a stone that is near, or in the
    /// nearest gap, turned as little as it can be. There is no answer if no gap is near.
    pub fn snap(&self, pose: Pose) -> Option<Pose> {
        let piece = self.piece();
        let mut finder = self.finder();
        let at = |spot: Spot| Pose::new(spot, pose.turn());
        if !pose.at.is_near_origin() {
            return None;
        } else if self.fits(Body { piece, pose }).is_ok() {
            let stones = finder.stones.clone();
            return Some(finder.nearest(piece, pose, PULL, &[Wanted { stones: &stones, gap: 0 }]).map_or(pose, at));
        }
        let ways = self.rules().pieces()[piece].turns().len() as u8;
        let others = (1..ways).map(|step| if step % 2 == 1 { step.div_ceil(2) } else { TURNS - step / 2 });
        [0].into_iter().chain(others).find_map(|by| {
            let turned = Pose::new(pose.at, pose.turn() + by);
            let slide = if by == 0 { SLIDE } else { SLIDE_TURNED };
            Some(Pose::new(finder.nearest(piece, turned, slide, &[])?, turned.turn()))
        })
    }
}
