//! Boards other than the plain grid: lattices that wrap or have holes, and graphs with any lines at all.

use std::sync::Arc;

use super::{BoardError, Topology};
use crate::Point;

/// How the points of a rectangle are joined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    /// Across and down, as in Go.
    #[default]
    Grid,
    /// As a grid, and from each edge round to the opposite one.
    Torus,
    /// Each row lies half a step to the right of the one above, so that a point has six neighbours.
    Hexagonal,
}

impl Shape {
    /// Every shape.
    pub const ALL: &[Self] = &[Self::Grid, Self::Torus, Self::Hexagonal];

    /// What a manifest calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Grid => "grid",
            Self::Torus => "torus",
            Self::Hexagonal => "hexagonal",
        }
    }

    /// Whether a board of this shape usually has a point in column `x` and row `y`. A hexagon lacks two corners.
    pub fn covers(self, (width, height): (usize, usize), x: usize, y: usize) -> bool {
        let cut = if self == Self::Hexagonal { width.min(height).saturating_sub(1) / 2 } else { 0 };
        x + y >= cut && x + y + cut + 2 <= width + height
    }
}

/// A board of any form, before it has been checked. Points are named by their index.
#[derive(Clone, Debug, Default)]
pub struct Graph {
    /// Where each point is drawn. y grows downward.
    pub places: Vec<[f32; 2]>,
    /// The pairs of points that are neighbours.
    pub lines: Vec<(usize, usize)>,
    /// Further places where a point is drawn faintly, beside neighbours that lie far from its own place.
    pub echoes: Vec<(usize, [f32; 2])>,
    /// Names the points by dealing them into rows of this length.
    pub columns: Option<usize>,
}

impl Graph {
    /// Checks the board and names its points: as `columns` says, or else by their places if those lie on a grid, or
    /// else in rows that make a rough square.
    ///
    /// # Errors
    /// If there are too few or too many points, or a line, a point or an echo makes no sense.
    pub fn build(self) -> Result<Arc<Topology>, BoardError> {
        let mut board = Topology::join(self.places, self.lines.into_iter())?;
        for (index, &(point, place)) in self.echoes.iter().enumerate() {
            let point = board.point(point).filter(|_| index < Point::LIMIT && place.iter().all(|it| it.is_finite()));
            board.echoes.push((point.ok_or(BoardError::Echo(index))?, place));
        }
        if let Some(columns) = self.columns {
            let rows = board.point_count().div_ceil(columns.max(1));
            check_sides(columns, rows.max(2))?;
            board.width = columns;
            board.height = rows;
        } else if let Some((size, spots)) = grid_spots(&board.places) {
            board.name_by(size, spots);
            board.is_ruled = true;
        }
        Ok(Arc::new(board))
    }
}

/// A width and a height, and each point's column and row.
type Spots = ((usize, usize), Vec<[u8; 2]>);

/// The columns and rows of places that are all different and lie on a grid of a playable size.
fn grid_spots(places: &[[f32; 2]]) -> Option<Spots> {
    let least = [0, 1].map(|axis| places.iter().map(|place| place[axis]).fold(f32::MAX, f32::min));
    let spots: Vec<[u8; 2]> = places.iter().map(|at| [0, 1].map(|axis| (at[axis] - least[axis]) as u8)).collect();
    let [width, height] = [0, 1].map(|axis| spots.iter().map(|spot| usize::from(spot[axis]) + 1).fold(0, usize::max));
    let is_sound = |index: usize| {
        (0..2).all(|axis| places[index][axis] - least[axis] == f32::from(spots[index][axis]))
            && !spots[..index].contains(&spots[index])
    };
    (check_sides(width, height).is_ok() && (0..places.len()).all(is_sound)).then_some(((width, height), spots))
}

pub(super) fn check_sides(width: usize, height: usize) -> Result<(), BoardError> {
    let wrong = [width, height].into_iter().find(|side| !Topology::SIDES.contains(side));
    wrong.map_or(Ok(()), |side| Err(BoardError::Side(side)))
}

impl Topology {
    /// A board with a point in each column and row for which `has_point` is true. Points keep the names that they
    /// would have on a full grid.
    ///
    /// # Errors
    /// If a side is outside [`Self::SIDES`], or a point has no neighbour.
    pub fn lattice(
        shape: Shape,
        (width, height): (usize, usize),
        has_point: impl Fn(usize, usize) -> bool,
    ) -> Result<Arc<Self>, BoardError> {
        check_sides(width, height)?;
        let all = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let spots: Vec<[u8; 2]> = all.filter(|&(x, y)| has_point(x, y)).map(|(x, y)| [x as u8, y as u8]).collect();
        if shape == Shape::Grid && spots.len() == width * height {
            return Self::grid(width, height);
        }
        let wraps = shape == Shape::Torus;
        let find = |x: isize, y: isize| {
            let (x, y) = if wraps { (x.rem_euclid(width as isize), y.rem_euclid(height as isize)) } else { (x, y) };
            spots.binary_search_by_key(&(y, x), |&[x, y]| (y.into(), x.into())).ok()
        };
        let steps: &[(isize, isize)] =
            if shape == Shape::Hexagonal { &[(1, 0), (0, 1), (-1, 1)] } else { &[(1, 0), (0, 1)] };
        let lines = spots.iter().enumerate().flat_map(|(from, &[x, y])| {
            steps.iter().filter_map(move |&(dx, dy)| Some((from, find(isize::from(x) + dx, isize::from(y) + dy)?)))
        });
        let place = |&spot: &[u8; 2]| match (shape, spot.map(f32::from)) {
            (Shape::Hexagonal, [x, y]) => [x + y / 2.0, y * 0.75_f32.sqrt()],
            (_, place) => place,
        };
        let mut board = Self::join(spots.iter().map(place).collect(), lines).map_err(|error| match error {
            BoardError::Point(index) => BoardError::Alone(spots[index][0].into(), spots[index][1].into()),
            other => other,
        })?;
        if wraps {
            let margin = (width.min(height) as isize / 4).clamp(1, 2);
            let columns = 0..width as isize;
            let rows = 0..height as isize;
            let around =
                (-margin..rows.end + margin).flat_map(|y| (-margin..columns.end + margin).map(move |x| (x, y)));
            let outside = around.filter(|(x, y)| !columns.contains(x) || !rows.contains(y));
            board.echoes =
                outside.filter_map(|(x, y)| Some((board.point(find(x, y)?)?, [x as f32, y as f32]))).collect();
        }
        board.name_by((width, height), spots);
        Ok(Arc::new(Self { wraps, is_ruled: shape != Shape::Hexagonal, ..board }))
    }

    fn name_by(&mut self, (width, height): (usize, usize), spots: Vec<[u8; 2]>) {
        let mut cells = vec![None; width * height];
        for (point, &[x, y]) in self.points().zip(&spots) {
            cells[usize::from(y) * width + usize::from(x)] = Some(point);
        }
        self.width = width;
        self.height = height;
        self.cells = cells;
        self.spots = spots;
    }
}
