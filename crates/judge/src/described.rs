//! Described puzzles as problems.

use meltgrid_grid::Size;
use meltgrid_verify::Shrinker;
use meltgrid_verify::described::{Board, Description, Recipe};

use crate::problem::{Batch, Case, Cases, Supply};

/// A described puzzle. The host runs its reference, and its validator if it names one.
#[derive(Clone, Debug)]
pub struct Described {
    description: Description,
    samples: Vec<Sample>,
}

#[derive(Clone, Debug)]
struct Sample {
    name: String,
    board: Board,
    recorded: Option<(String, String)>,
}

impl Described {
    /// A puzzle with no samples yet.
    pub fn new(description: Description) -> Self {
        Self { description, samples: Vec::new() }
    }

    /// Adds a sample, with the name and the text of its answer if it has one.
    pub fn add_sample(&mut self, name: String, board: Board, recorded: Option<(String, String)>) {
        self.samples.push(Sample { name, board, recorded });
    }

    /// What its inputs may be.
    pub fn description(&self) -> &Description {
        &self.description
    }

    fn lazily<'a>(&'a self, recipes: impl IntoIterator<Item = Recipe> + 'a) -> Cases<'a, Board> {
        Box::new(recipes.into_iter().map(|recipe| {
            let description = self.description.clone();
            Case::lazy(recipe.shape.name, recipe.size, move || Some(description.draw(recipe)))
        }))
    }
}

impl Supply for Described {
    type Input = Board;

    fn size(&self, board: &Board) -> Size {
        board.size()
    }

    fn expected(&self, _: &Board) -> Option<String> {
        None
    }

    fn has_reference(&self) -> bool {
        true
    }

    fn has_validator(&self) -> bool {
        self.description.validator().is_some()
    }

    fn weight(&self, board: &Board) -> u64 {
        board.numbers().map(|(_, number)| number.unsigned_abs()).fold(0, u64::saturating_add)
    }

    /// Some puzzles want a number for every cell.
    fn output_room(&self, size: Size) -> usize {
        24 * size.area()
    }

    fn smallest_size(&self) -> Size {
        self.description.smallest_size()
    }

    fn cases(&self, batch: Batch, seed: u64) -> Cases<'_, Board> {
        let description = &self.description;
        match batch {
            Batch::Samples => {
                Box::new(self.samples.iter().cloned().map(|Sample { name, board, recorded }| {
                    Case { recorded, ..Case::given(self, name, board) }
                }))
            }
            Batch::Tiny => {
                let samples =
                    self.cases(Batch::Samples, seed).map(|case| Case { recorded: None, ..case });
                Box::new(self.lazily(description.smallest(seed)).chain(samples))
            }
            Batch::Random { stage, longest_side } => self.lazily(
                (stage << 32..).map(move |index| description.random(seed, index, longest_side)),
            ),
            Batch::Thinnest => self.lazily(description.thinnest(seed)),
            Batch::Later { .. } => self.lazily([]),
            Batch::Largest => self.lazily(description.largest(seed)),
        }
    }

    fn shrinker(&self, board: Board) -> Shrinker<Board> {
        self.description.shrinker(board)
    }
}
