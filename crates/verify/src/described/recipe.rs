//! Which boards to try, and in what order.

use std::sync::Arc;

use meltgrid_grid::Size;

use super::board::Case;
use super::paint::{self, BARE_VARIANTS, VARIANTS};
use super::{Board, Description, Shape};
use crate::cases::dice::Dice;

/// How many shapes there were when puzzle files were first released. Stored seeds count through
/// just those.
const FIRST_SHAPES: usize = 10;

/// An input of several cases has one at the recipe's size. The others have sides of at most the first of
/// these, or the second if there are many. A statement may allow a hundred cases at full size, but a judge's
/// time limit is never meant for that.
const COMPANION_SIDES: [usize; 2] = [12, 4];

/// A board that is cheap to hold: a `shape`, a `size` and a `seed`.
pub type Recipe = crate::cases::Recipe<Shape>;

impl Description {
    /// The recipe's board, at the nearest size that is allowed. It obeys the file, unless bounds that name
    /// other numbers leave no room at that size. It need not obey a validator or a
    /// [further rule](Self::with_rule).
    pub fn draw(&self, recipe: Recipe) -> Board {
        let size = self.nearest_size(recipe.size);
        let mut dice = Dice::new(recipe.seed, 1);
        let mut cases = self.companions(&mut dice, recipe, size);
        let own = paint::case(&self.rules, recipe.shape, size, recipe.seed);
        cases.insert(dice.below(cases.len() + 1), own);
        Board { rules: Arc::clone(&self.rules), cases }
    }

    /// The same board, if it obeys the file and any further rule. Of several cases, those that break a
    /// rule on their own are left out, since few inputs would be valid otherwise.
    pub fn draw_valid(&self, recipe: Recipe) -> Option<Board> {
        let mut board = self.draw(recipe);
        if board.cases.len() > 1 && !self.allows(&board) {
            let area = board.size().area();
            let valid = board.cases().filter(|case| self.allows(case));
            board.cases = valid.flat_map(|case| case.cases).collect();
            board.cases.iter().find(|case| case.levels.size().area() == area)?;
        }
        Some(board).filter(|board| self.allows(board))
    }

    /// The cases that go with the recipe's own. Most inputs have one or two, since a program that forgets to
    /// reset something is right on any single case.
    fn companions(&self, dice: &mut Dice, recipe: Recipe, own: Size) -> Vec<Case> {
        let (least, most) = self.rules.layout.case_counts().into_inner();
        let count = match dice.below(10) {
            0..=2 => 1,
            3..=6 => 2,
            7 | 8 => 3,
            _ => dice.one_of(&[most, most.div_ceil(4)]),
        };
        let longest = COMPANION_SIDES[usize::from(count > 3)];
        let companion = |_| {
            let is_alike = dice.per_mille(400);
            let [rows, cols] = [own.rows, own.cols].map(|side| side.min(longest));
            let [rows, cols] =
                [rows, cols].map(|side| if is_alike { side } else { dice.within(1..=side) });
            let size = Some(self.nearest_size(Size::new(rows, cols)))
                .filter(|size| size.area() < own.area());
            let shape = dice.one_of(&[recipe.shape, &Shape::ALL[0], &Shape::ALL[2]]);
            paint::case(&self.rules, shape, size.unwrap_or(own), dice.seed())
        };
        (1..count.clamp(least, most)).map(companion).collect()
    }

    /// The `index`th of a seed's endless recipes, with sides of every magnitude from the least up
    /// to `longest_side`, or a little past the least if that is more.
    pub fn random(&self, seed: u64, index: u64, longest_side: usize) -> Recipe {
        let (mut dice, least) = (Dice::new(seed, index), self.smallest_size());
        let sizes = &self.rules.sizes;
        let largest = (sizes.layers.end() * sizes.rows.end()).max(*sizes.cols.end());
        let room = longest_side.min(largest).saturating_sub(least.rows.min(least.cols)).max(4);
        let scale = if dice.per_mille(500) { room } else { dice.magnitude(room) };
        // One side in ten is at its least, which gives single rows and columns.
        let [rows, cols] = [least.rows, least.cols].map(|least| {
            least + if dice.per_mille(100) { 0 } else { dice.within(scale / 6..=scale) }
        });
        // Noise and mixed cells find the most, so they get half of all turns.
        let turn = (index % (2 * FIRST_SHAPES as u64 - 4)) as usize;
        let shape = &Shape::ALL[if turn < FIRST_SHAPES { turn } else { turn % 2 * 2 }];
        Recipe::new(shape, self.nearest_size(Size::new(rows, cols)), dice.seed())
    }

    /// The smallest size, filled in the plainest ways and then at random.
    pub fn smallest(&self, seed: u64) -> Vec<Recipe> {
        let size = self.smallest_size();
        let plain = (0..BARE_VARIANTS).map(|variant| recipe("solid", size, seed, variant));
        plain
            .chain((BARE_VARIANTS..VARIANTS).map(|variant| recipe("mixed", size, seed, variant)))
            .collect()
    }

    /// The longest and thinnest sizes.
    pub fn thinnest(&self, seed: u64) -> Vec<Recipe> {
        let sizes = [Size::new(1, usize::MAX), Size::new(usize::MAX, 1)]
            .map(|size| self.nearest_size(size));
        let at = |size: Size| {
            let kinds = [
                ("solid", 0),
                ("solid", 1),
                ("noise", 4),
                ("noise", 5),
                ("mixed", 6),
                ("patches", 7),
            ];
            kinds.map(|(shape, variant)| recipe(shape, size, seed, variant))
        };
        sizes.into_iter().filter(|_| !self.rules.is_square()).flat_map(at).collect()
    }

    /// The shapes of the first release at the largest size, and those where it matters with their
    /// colours swapped too.
    pub fn largest(&self, seed: u64) -> Vec<Recipe> {
        let size = self.largest_size();
        let again = [("solid", 1), ("maze", 1), ("corridors", 1), ("noise", 4), ("mixed", 5)];
        let all = Shape::ALL[..FIRST_SHAPES].iter().map(|shape| (shape.name, 0)).chain(again);
        all.map(|(shape, variant)| recipe(shape, size, seed, variant)).collect()
    }

    /// What [`random`](Self::random) leaves out: the `index`th recipe of each later shape.
    #[doc(hidden)]
    pub fn random_of_later_shapes(
        &self,
        seed: u64,
        index: u64,
        longest_side: usize,
    ) -> Vec<Recipe> {
        let Recipe { size, seed, .. } = self.random(seed, index, longest_side);
        Shape::ALL[FIRST_SHAPES..].iter().map(|shape| Recipe::new(shape, size, seed)).collect()
    }

    /// What [`largest`](Self::largest) leaves out: each later shape, bare, in its first few `variants`.
    #[doc(hidden)]
    pub fn largest_of_later_shapes(&self, seed: u64, variants: u64) -> Vec<Recipe> {
        let of = |shape: &'static Shape| {
            (0..variants.min(BARE_VARIANTS))
                .map(move |variant| recipe(shape.name, self.largest_size(), seed, variant))
        };
        Shape::ALL[FIRST_SHAPES..].iter().flat_map(of).collect()
    }
}

fn recipe(shape: &str, size: Size, seed: u64, variant: u64) -> Recipe {
    let shape = Shape::named(shape).expect("the tables name real shapes");
    Recipe::new(shape, size, Dice::new(seed, variant).seed() / VARIANTS * VARIANTS + variant)
}
