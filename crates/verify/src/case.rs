//! Which inputs to try, and in what order.

use std::collections::HashSet;
use std::fmt;

use crate::cases::Recipe;
use meltgrid_grid::{Grid, Size};

use crate::dice::Dice;
use crate::puzzle::sketch;
use crate::{Family, Puzzle};

/// An input that is cheap to hold and says where it came from.
///
/// ```
/// use meltgrid_verify::{Case, Swans};
///
/// let case = Case::<Swans>::random(1, 0, 20);
/// assert_eq!(case.grid(), Case::<Swans>::random(1, 0, 20).grid());
/// ```
#[derive(Clone, Debug)]
pub struct Case<P: Puzzle>(Source<P>);

#[derive(Clone, Debug)]
enum Source<P: Puzzle> {
    Given { name: String, grid: P::Grid },
    Drawn(Recipe<Family<P>>),
}

impl<P: Puzzle> Case<P> {
    /// A grid from elsewhere, under a name.
    pub fn given(name: impl Into<String>, grid: P::Grid) -> Self {
        Self(Source::Given { name: name.into(), grid })
    }

    /// A family's grid, at the nearest size that fits it.
    pub fn drawn(family: &'static Family<P>, size: Size, seed: u64) -> Self {
        let side = |side: usize| side.clamp(1, meltgrid_grid::MAX_SIDE);
        let size = family.nearest_size(Size::new(side(size.rows), side(size.cols)));
        Self(Source::Drawn(Recipe::new(family, size, seed)))
    }

    /// The statement's samples.
    pub fn samples() -> Vec<Self> {
        let sample = |(index, text): (usize, &&str)| {
            Self::given(format!("sample-{}", index + 1), text.parse().expect("samples are valid"))
        };
        P::SAMPLES.iter().enumerate().map(sample).collect()
    }

    /// Tiny inputs, smallest first, with a witness to each known mistake among them.
    pub fn edge_cases() -> Vec<Self> {
        let witnesses = P::MISTAKES.iter().map(|mistake| (mistake.name, mistake.sketch));
        let mut cases: Vec<Self> = Vec::new();
        for (name, text) in P::EDGE_CASES.iter().copied().chain(witnesses) {
            let grid = sketch::<P>(text);
            if cases.iter().all(|case| case.grid() != grid) {
                cases.push(Self::given(name, grid));
            }
        }
        cases.sort_by_key(|case| case.size().area());
        cases
    }

    /// The `index`th of a seed's endless cases. The families of the first release take turns, with
    /// sides of every magnitude up to `longest_side`, or as long as the family needs.
    pub fn random(seed: u64, index: u64, longest_side: usize) -> Self {
        let families = first_families::<P>();
        let family = &families[(index % families.len() as u64) as usize];
        Self::of_any_size(family, &mut Dice::new(seed, index), longest_side)
    }

    /// What [`random`](Self::random) leaves out: the `index`th case of each family that was added
    /// after the first release. Each depends on its own family alone, so it never changes either.
    pub fn random_of_later_families(seed: u64, index: u64, longest_side: usize) -> Vec<Self> {
        let draw = |family| Self::of_any_size(family, &mut Dice::new(seed, index), longest_side);
        later_families::<P>().iter().map(draw).collect()
    }

    /// The `index`th of a seed's endless cases of exactly one size; `None` if no family of the
    /// first release fits it.
    pub fn random_of_size(seed: u64, index: u64, size: Size) -> Option<Self> {
        size.check().ok()?;
        let fitting = || first_families::<P>().iter().filter(|family| family.fits(size));
        let family = fitting().nth(index.checked_rem(fitting().count() as u64)? as usize)?;
        Some(Self::drawn(family, size, Dice::new(seed, index).seed()))
    }

    /// Every family at the longest and thinnest sizes that the judge allows.
    pub fn thinnest(seed: u64) -> Vec<Self> {
        let of = |families: &'static [Family<P>]| {
            P::THIN_SIZES.iter().flat_map(move |&size| {
                let fitting = families.iter().filter(move |family| family.fits(size));
                fitting.map(move |family| Self::drawn(family, size, seed))
            })
        };
        of(first_families::<P>()).chain(later_families::<P>().chunks(1).flat_map(of)).collect()
    }

    /// Every family at its full size.
    pub fn largest(seed: u64) -> Vec<Self> {
        P::FAMILIES.iter().map(|family| Self::drawn(family, family.full_size, seed)).collect()
    }

    /// The families that are slowest for one of our solvers, to time another against them. They
    /// are drawn at the nearest size that fits, which may be past the judge's constraints.
    pub fn worst(size: Size) -> Vec<Self> {
        P::WORST.iter().map(|name| Self::named(name, size, 1)).collect()
    }

    /// A few large grids that last few steps, so that even a naive solver is quick.
    pub(crate) fn large_but_brief(seed: u64) -> Vec<Self> {
        P::LARGE_BUT_BRIEF.iter().map(|&(name, size)| Self::named(name, size, seed)).collect()
    }

    /// A judge's test set: the samples, the edge cases, every family of the first release at a size
    /// that can be read and at its full size, and the thinnest solid grids. No grid appears twice.
    pub fn test_set(seed: u64) -> Vec<Self> {
        let families = || first_families::<P>().iter();
        let readable = families().map(|family| Self::drawn(family, Size::new(14, 23), seed));
        let thin = Self::thinnest(seed).into_iter().filter(|case| case.name() == "solid");
        let largest = families().map(|family| Self::drawn(family, family.full_size, seed));
        let given = Self::samples().into_iter().chain(Self::edge_cases());
        let mut seen = HashSet::new();
        let all = given.chain(readable).chain(thin).chain(largest);
        all.filter(|case| seen.insert(case.grid().to_cells())).collect()
    }

    fn named(family: &str, size: Size, seed: u64) -> Self {
        Self::drawn(P::family(family).expect("the tables name real families"), size, seed)
    }

    fn of_any_size(family: &'static Family<P>, dice: &mut Dice, longest_side: usize) -> Self {
        let shortest = *P::Grid::JUDGE.sides.start();
        let scale = dice.magnitude(longest_side.saturating_sub(shortest).max(1));
        let [rows, cols] = [(); 2].map(|()| shortest + dice.within(scale / 4..=scale));
        Self::drawn(family, Size::new(rows, cols), dice.seed())
    }

    /// Its name at an index of a test set, such as `07-maze-14x23`.
    pub fn file_stem(&self, index: usize) -> String {
        let size = self.seed().map_or(String::new(), |_| format!("-{}", self.size()));
        format!("{:02}-{}{size}", index + 1, self.name())
    }

    /// The family's name, or the given one.
    pub fn name(&self) -> &str {
        match &self.0 {
            Source::Given { name, .. } => name,
            Source::Drawn(recipe) => recipe.shape.name,
        }
    }

    /// The grid's sides.
    pub fn size(&self) -> Size {
        match &self.0 {
            Source::Given { grid, .. } => grid.size(),
            Source::Drawn(recipe) => recipe.size,
        }
    }

    /// The seed that the family was drawn with.
    pub fn seed(&self) -> Option<u64> {
        match self.0 {
            Source::Given { .. } => None,
            Source::Drawn(recipe) => Some(recipe.seed),
        }
    }

    /// Makes the grid.
    pub fn grid(&self) -> P::Grid {
        match &self.0 {
            Source::Given { grid, .. } => grid.clone(),
            Source::Drawn(Recipe { shape, size, seed, .. }) => {
                shape.generate(*size, *seed).expect("the size was fitted to the family")
            }
        }
    }
}

impl<P: Puzzle> fmt::Display for Case<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Source::Given { name, grid } => write!(f, "{name}, {}", grid.size()),
            Source::Drawn(recipe) => recipe.fmt(f),
        }
    }
}

fn first_families<P: Puzzle>() -> &'static [Family<P>] {
    &P::FAMILIES[..P::FIRST_FAMILIES]
}

fn later_families<P: Puzzle>() -> &'static [Family<P>] {
    &P::FAMILIES[P::FIRST_FAMILIES..]
}
