//! The steps of a problem of the catalogue, as its oracle tells them.

mod image;
mod look;
pub mod sheets;
mod text;

use meltgrid_grid::Size;
use meltgrid_verify::task::{Input, Moment, Name, Steps, Task, View};

use crate::Locale;

/// Knows when an oracle offers a view. It runs the oracle again to get some, since all could fill the memory.
pub struct Story<'a> {
    task: &'a dyn Task,
    input: &'a Input,
    moments: Vec<Moment>,
}

/// Which views to draw.
#[derive(Clone, Copy)]
pub enum Selection {
    All,
    /// Those of the step with this number.
    Step(usize),
    /// So many at the start and as many at the end, or all if hardly any would be left out.
    Ends(usize),
    /// At most so many, spread evenly.
    Evenly(usize),
}

/// A view, with its words in one language.
struct Page {
    /// Its place among all views.
    place: usize,
    view: View,
    title: String,
    counters: Vec<String>,
}

impl<'a> Story<'a> {
    /// Runs the oracle, however long that takes. `None` if the puzzle's oracle tells no steps.
    pub fn of(task: &'a dyn Task, input: &'a Input) -> Option<Self> {
        let mut steps = Steps::keeping(Vec::new());
        task.tell(input, &mut steps);
        (!steps.moments.is_empty()).then_some(Self { task, input, moments: steps.moments })
    }

    /// Whether the oracle is sure to be quick on an input.
    pub fn is_quick(task: &dyn Task, input: &Input) -> bool {
        task.facts().cells_for_steps.is_some_and(|most| input.size().area() <= most)
    }

    /// The number of the last step, in whichever case has the most.
    pub fn last_step(&self) -> usize {
        self.moments.iter().map(|moment| moment.number).max().unwrap_or(0)
    }

    fn places(&self, selection: Selection) -> Vec<usize> {
        let count = self.moments.len();
        match selection {
            Selection::Step(number) => {
                (0..count).filter(|&place| self.moments[place].number == number).collect()
            }
            Selection::Ends(each) if count > 2 * each + 2 => {
                (0..each).chain(count - each..count).collect()
            }
            Selection::Evenly(most) if count > most => {
                (0..most).map(|index| index * (count - 1) / (most - 1)).collect()
            }
            _ => (0..count).collect(),
        }
    }

    fn pages(&self, selection: Selection, locale: Locale) -> Vec<Page> {
        let places = self.places(selection);
        let mut steps = Steps::keeping(places.clone());
        self.task.tell(self.input, &mut steps);
        let page = |(place, (moment, view)): (usize, (Moment, View))| {
            let counter =
                |(name, value): &(Name, String)| format!("{}: {value}", self.words(name, locale));
            let counters = view.counters.iter().map(counter).collect();
            Page { place, title: self.title(moment, view.remark, locale), counters, view }
        };
        places.into_iter().zip(steps.views).map(page).collect()
    }

    /// Such as `case 2, second 3: it hits the wall`.
    fn title(&self, moment: Moment, remark: Option<Name>, locale: Locale) -> String {
        let numbered =
            |name: Name, number: usize| self.words(name, locale).replace("{}", &number.to_string());
        let mut title =
            numbered(if moment.number == 0 { "start" } else { moment.unit }, moment.number);
        if moment.case > 0 {
            title = format!("{}, {title}", numbered("case", moment.case));
        }
        match remark {
            Some(remark) => format!("{title}: {}", self.words(remark, locale)),
            None => title,
        }
    }

    fn words(&self, name: Name, locale: Locale) -> String {
        let words = self.task.facts().words.get(name);
        debug_assert!(words.is_some(), "{name} has no words");
        words.map_or(name.into(), |words| match locale {
            Locale::English => words.english.clone(),
            Locale::Korean => words.korean.clone(),
        })
    }
}

impl Page {
    fn size(&self) -> Size {
        let cells = || self.view.cells.keys();
        let end = |lines: Option<usize>| lines.map_or(0, |last| last + 1);
        Size::new(end(cells().map(|cell| cell.0).max()), end(cells().map(|cell| cell.1).max()))
    }

    /// How many characters its longest text has.
    fn longest_text(&self) -> usize {
        self.view.cells.values().map(|spot| spot.text.len()).max().unwrap_or(1)
    }
}
