//! Described puzzles as problems.

use std::fmt;
use std::sync::Arc;

use crate::{Message, message};
use meltgrid_grid::Size;
use meltgrid_verify::Shrinker;
use meltgrid_verify::cases::vary::Editor;
use meltgrid_verify::described::{Board, Description, Recipe, Shape};

use crate::comparison::Comparison;
use crate::problem::{Answers, Batch, Case, Cases, Origin, Supply};

/// How many random cases a test set has for each longest side.
const RANDOM_TESTS: [(usize, usize); 3] = [(8, 16), (20, 10), (70, 6)];

/// A described puzzle. The host runs its reference, and any other helpers that it names.
#[derive(Clone, Debug)]
pub struct Described {
    description: Description,
    samples: Vec<Sample>,
    solver: Option<Solver>,
}

#[derive(Clone)]
struct Solver(Arc<dyn Fn(&Board) -> String + Send + Sync>);

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Solver")
    }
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
        Self { description, samples: Vec::new(), solver: None }
    }

    /// Takes the answers from a function, in place of a reference. Reports call it meltgrid's own solver.
    #[doc(hidden)]
    pub fn with_solver(self, solver: impl Fn(&Board) -> String + Send + Sync + 'static) -> Self {
        Self { solver: Some(Solver(Arc::new(solver))), ..self }
    }

    /// Adds a sample, with the name and the text of its answer if it has one.
    pub fn add_sample(&mut self, name: String, board: Board, recorded: Option<(String, String)>) {
        self.samples.push(Sample { name, board, recorded });
    }

    /// What its inputs may be.
    pub fn description(&self) -> &Description {
        &self.description
    }

    /// The longest side among its samples.
    pub fn longest_sample_side(&self) -> Option<usize> {
        self.samples
            .iter()
            .map(|sample| sample.board.size().rows.max(sample.board.size().cols))
            .max()
    }

    fn lazily<'a>(&'a self, recipes: impl IntoIterator<Item = Recipe> + 'a) -> Cases<'a, Board> {
        Box::new(recipes.into_iter().map(|recipe| {
            let description = self.description.clone();
            let make = move || description.draw_valid(recipe);
            Case::named(recipe.shape.name, recipe.size, make).drawn_with(Some(recipe.seed), "shape")
        }))
    }
}

impl Supply for Described {
    type Input = Board;

    fn size(&self, board: &Board) -> Size {
        board.size()
    }

    fn expected(&self, board: &Board) -> Option<String> {
        self.solver.as_ref().map(|Solver(solve)| solve(board))
    }

    fn answers(&self) -> Answers {
        if self.solver.is_some() { Answers::OfASolver } else { Answers::OfAReference }
    }

    fn comparison(&self) -> Comparison {
        match (self.description.checker(), self.description.tolerance()) {
            (Some(_), _) => Comparison::Checker,
            (None, Some(tolerance)) => Comparison::Within(tolerance),
            (None, None) => Comparison::Tokens,
        }
    }

    fn generators(&self) -> &[String] {
        self.description.generators()
    }

    fn parse(&self, text: &str) -> Result<Board, String> {
        let (board, warnings) =
            self.description.read(text.as_bytes()).map_err(|fault| fault.to_string())?;
        match warnings.first() {
            Some(warning) => Err(format!("{}: there is more here than the input", warning.place)),
            None if !self.description.allows(&board) => Err("it breaks a further rule".into()),
            None => Ok(board),
        }
    }

    fn has_validator(&self) -> bool {
        self.description.validator().is_some()
    }

    fn weight(&self, board: &Board) -> u64 {
        board.sum_of_numbers()
    }

    fn largest_number(&self, board: &Board) -> u64 {
        board.largest_number()
    }

    /// Some puzzles want a number for every cell.
    fn output_room(&self, size: Size) -> usize {
        24 * size.area()
    }

    fn smallest_size(&self) -> Size {
        self.description.smallest_size()
    }

    fn longest_sides(&self) -> Size {
        let nearest =
            |rows: usize, cols: usize| self.description.nearest_size(Size::new(rows, cols));
        Size::new(nearest(usize::MAX, 1).rows, self.description.largest_size().cols)
    }

    /// Only a grid that is small enough leaves time for a search in every step.
    fn usual_growth(&self) -> f64 {
        match self.description.largest_size().area() {
            100_000.. => 1.0,
            5000.. => 1.5,
            _ => 2.0,
        }
    }

    fn exposes(&self, family: &str) -> Option<Message> {
        Some(message!(
            "exposes",
            key = format!("shape-{family}"),
            english = Shape::named(family)?.exposes
        ))
    }

    fn conditions(&self, board: &Board) -> Vec<(&'static str, bool)> {
        vec![
            ("when-several-cases", board.cases().len() > 1),
            ("when-several-layers", board.has_several_layers()),
        ]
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
            Batch::Later { longest_side } => self.lazily(description.random_of_later_shapes(
                seed,
                longest_side as u64,
                longest_side,
            )),
            Batch::Largest | Batch::Rivals => {
                let variants = if matches!(batch, Batch::Rivals) { 4 } else { 2 };
                let later = description.largest_of_later_shapes(seed, variants);
                self.lazily([description.largest(seed), later].concat())
            }
            Batch::TestSet => {
                let random =
                    (0..).zip(RANDOM_TESTS).flat_map(move |(stage, (longest_side, count))| {
                        self.cases(Batch::Random { stage, longest_side }, seed).take(count)
                    });
                let samples = self
                    .samples
                    .iter()
                    .map(|sample| Case::given(self, "sample", sample.board.clone()));
                let planned = [description.thinnest(seed), description.largest(seed)].concat();
                Box::new(
                    samples
                        .chain(self.lazily(description.smallest(seed)))
                        .chain(random)
                        .chain(self.lazily(planned)),
                )
            }
        }
    }

    fn resized(&self, origin: &Origin, size: Size) -> Option<Case<Board>> {
        let size = self.description.nearest_size(size);
        self.lazily([Recipe::new(Shape::named(&origin.name)?, size, origin.seed?)]).next()
    }

    fn shrinker(&self, board: Board) -> Shrinker<Board> {
        self.description.shrinker(board)
    }

    fn editor(&self) -> Editor<Board> {
        Editor::new(Arc::new(self.description.clone()))
    }
}
