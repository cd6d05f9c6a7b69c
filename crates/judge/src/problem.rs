//! The little that the judge needs to know about a puzzle.

use std::fmt::{self, Display};

use crate::{Message, message};
use meltgrid_grid::Size;
use meltgrid_verify::cases::vary::{Editor, Resizing};
use meltgrid_verify::{Behaviour, Shrinker};

use crate::comparison::Comparison;

/// A puzzle that programs can be judged on. Only this crate implements it.
pub trait Problem: Supply {}

impl<P: Supply> Problem for P {}

/// The part of [`Problem`] that other crates cannot name.
pub trait Supply {
    /// It prints as the text that a program reads.
    type Input: Clone + PartialEq + Display + 'static;

    fn size(&self, input: &Self::Input) -> Size;

    /// The right output, unless that takes a run of the reference.
    fn expected(&self, input: &Self::Input) -> Option<String>;

    fn answers(&self) -> Answers {
        Answers::Proven
    }

    fn has_reference(&self) -> bool {
        self.answers() == Answers::OfAReference
    }

    /// Whether its inputs come from a puzzle file's shapes, and its answers may be any text.
    fn is_described(&self) -> bool {
        self.answers() != Answers::Proven
    }

    fn comparison(&self) -> Comparison {
        Comparison::Tokens
    }

    /// The paths of the programs that the host runs for further inputs.
    fn generators(&self) -> &[String] {
        &[]
    }

    /// Reads what a generator printed, or an input that was printed. The error gives the place and the cause.
    fn parse(&self, text: &str) -> Result<Self::Input, String>;

    fn has_validator(&self) -> bool {
        false
    }

    /// The sum of the numbers other than the sides, which can make an input slow whatever its size.
    fn weight(&self, _input: &Self::Input) -> u64 {
        0
    }

    /// The largest number in an input other than its sides. A right program may count up to it.
    fn largest_number(&self, _input: &Self::Input) -> u64 {
        0
    }

    /// How many bytes a right output could take.
    fn output_room(&self, _size: Size) -> usize {
        0
    }

    fn smallest_size(&self) -> Size;

    /// The most rows and the most columns, which need not go together.
    fn longest_sides(&self) -> Size;

    /// The power of the number of cells by which the time of a good solution grows.
    fn usual_growth(&self) -> f64;

    /// The family on which a bad algorithm is sure to show, if one is known.
    fn slowest_family(&self) -> Option<&'static str> {
        None
    }

    /// What a family brings out; `None` if there is none of that name.
    fn exposes(&self, family: &str) -> Option<Message>;

    /// Conditions that are particular to the puzzle, as the keys of their texts, and whether each holds.
    fn conditions(&self, _input: &Self::Input) -> Vec<(&'static str, bool)> {
        Vec::new()
    }

    fn cases(&self, batch: Batch, seed: u64) -> Cases<'_, Self::Input>;

    /// A generated case again, at the nearest size to another that its family fits.
    fn resized(&self, origin: &Origin, size: Size) -> Option<Case<Self::Input>>;

    /// The largest cases again, as far as they fit exactly this size.
    fn of_size(&self, size: Size, seed: u64) -> Cases<'_, Self::Input> {
        let resized = self
            .cases(Batch::Largest, seed)
            .filter_map(move |case| self.resized(&case.origin, size));
        Box::new(resized.filter(move |case| case.origin.size == size))
    }

    fn shrinker(&self, input: Self::Input) -> Shrinker<Self::Input>;

    fn editor(&self) -> Editor<Self::Input>;

    /// The known mistakes, each on its own and then in pairs.
    fn suspects(&self) -> Vec<Box<dyn Suspect<Self::Input>>> {
        Vec::new()
    }
}

/// Where a problem's answers come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answers {
    Proven,
    /// From a solver that is tested against a second one.
    OfASolver,
    /// From a user's program.
    OfAReference,
}

pub type Cases<'a, Input> = Box<dyn Iterator<Item = Case<Input>> + 'a>;

/// A kind of case.
#[derive(Clone, Copy)]
pub enum Batch {
    /// The samples of a described puzzle, by which its helpers are checked.
    Samples,
    /// Edge cases and samples.
    Tiny,
    /// Endless random cases, with sides of every magnitude up to this.
    Random {
        stage: u64,
        longest_side: usize,
    },
    Thinnest,
    /// A few random cases of the families that stored seeds do not count through.
    Later {
        longest_side: usize,
    },
    Largest,
    /// The largest cases and more of their kind, to be drawn at a smaller size and timed.
    Rivals,
    /// A teacher's test set.
    TestSet,
}

/// One or two known mistakes.
pub trait Suspect<Input> {
    /// Each one's name, and what to do about it.
    fn mistakes(&self) -> Vec<(&'static str, Message)>;

    /// What a program with them does, if the input is small enough to tell.
    fn behaviour(&self, input: &Input) -> Option<Behaviour>;

    /// The inputs that tell such a program from all others.
    fn telling_inputs(&self) -> Vec<Input>;
}

/// Where a case came from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Origin {
    /// Its family, or the name that it was given.
    pub name: String,
    /// Its sides.
    pub size: Size,
    /// The seed that its family was drawn with.
    pub seed: Option<u64>,
    /// A few words on what its family is.
    about: Option<Message>,
    /// For a case that the search made from another, how it is drawn at other sizes.
    pub(crate) resizing: Option<Resizing>,
}

impl Origin {
    /// The origin of a case that the search made from this one. No seed draws it.
    pub(crate) fn varied(&self, size: Size, resizing: Resizing) -> Self {
        let about = Some(message!("varied"));
        Self { name: self.name.clone(), size, seed: None, about, resizing: Some(resizing) }
    }

    /// Its name and size for a report, with a few words on what its family is.
    pub fn text(&self) -> Message {
        match self.about.clone() {
            Some(about) => message!("case-of-family", case = self.to_string(), about = about),
            None => message!("case-by-name", case = self.to_string()),
        }
    }
}

impl Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.name, self.size)
    }
}

/// An input that is made only when it is needed.
pub struct Case<Input> {
    pub(crate) origin: Origin,
    /// `None` if the judge of the puzzle would never give it.
    pub(crate) make: Box<dyn FnOnce() -> Option<Input>>,
    pub(crate) is_given: bool,
    /// An answer that came with it, and the name of that.
    pub(crate) recorded: Option<(String, String)>,
}

impl<Input: 'static> Case<Input> {
    /// An input from elsewhere, under a name.
    pub fn given(
        problem: &impl Problem<Input = Input>,
        name: impl Into<String>,
        input: Input,
    ) -> Self {
        Self { is_given: true, ..Self::named(name, problem.size(&input), || Some(input)) }
    }

    /// Adds an answer that came with the input. A described puzzle's reference is held to it, and it
    /// serves in place of a reference that is too slow.
    pub fn with_answer(self, name: impl Into<String>, answer: impl Into<String>) -> Self {
        Self { recorded: Some((name.into(), answer.into())), ..self }
    }

    /// Its name and size.
    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub(crate) fn named(
        name: impl Into<String>,
        size: Size,
        make: impl FnOnce() -> Option<Input> + 'static,
    ) -> Self {
        let origin = Origin { name: name.into(), size, seed: None, about: None, resizing: None };
        Self { origin, make: Box::new(make), is_given: false, recorded: None }
    }

    pub(crate) fn made(origin: Origin, input: Input) -> Self {
        Self { origin, make: Box::new(|| Some(input)), is_given: false, recorded: None }
    }

    /// Marks the case as one of a family. `table` starts the keys of the texts about such families.
    pub(crate) fn drawn_with(mut self, seed: Option<u64>, table: &str) -> Self {
        let key = format!("{table}-{}", self.origin.name);
        (self.origin.seed, self.origin.about) = (seed, seed.map(|_| message!("family", key = key)));
        self
    }
}
