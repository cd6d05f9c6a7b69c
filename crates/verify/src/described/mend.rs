//! Brings a painted or an edited case into line with the rules that tie its parts together.

use crate::cases::draft::Rectangle;

use super::bound::Values;
use super::case::Case;
use super::rules::Rules;

/// A file that asks for more rectangles than this gets no boards, in place of all memory being used up.
const MOST_REPEATED: usize = 1_000_000;

impl Rules {
    /// Mends the numbers first, since the other rules depend on them. How often each kind of cell occurs is
    /// left as it is, so the case may still be invalid.
    pub fn mend(&self, case: &mut Case) {
        let size = case.values().size;
        let layers = case.layers;
        if let Some(list) = &self.layout.list {
            case.list = list.covering(&case.levels, std::mem::take(&mut case.list));
            let (least, most) = self.numbers[list.count].bounds.counts(case.values()).into_inner();
            case.list.truncate(most);
            // Rectangles may overlap, so a list that is too short can repeat some.
            if !list.is_of_points() && case.list.len() < least {
                case.list =
                    case.list.iter().cycle().take(least.min(MOST_REPEATED)).cloned().collect();
            }
            case.levels = Rectangle::paint_all(&case.list, size);
            case.numbers[list.count] = case.list.len() as i64;
        }
        for (index, number) in self.numbers.iter().enumerate() {
            if self.layout.list.as_ref().is_none_or(|list| list.count != index) {
                let (least, most) = number.bounds.range(case.values()).into_inner();
                case.numbers[index] = case.numbers[index].min(most).max(least);
            }
        }

        let values = Values { size, layers, numbers: &case.numbers };
        for kind in &self.alphabet.kinds {
            let (low, high) = kind.levels_in(values).into_inner();
            if (low..=high) != kind.levels {
                let is_of_kind = |level: u64| kind.levels.contains(&level);
                case.levels = case
                    .levels
                    .map(|level| if is_of_kind(level) { level.min(high).max(low) } else { level });
            }
        }
        // Deleting a line at the edge makes other cells the corners.
        for (cell, level) in self.frame.corners(case.levels.size()) {
            case.levels[cell] = level;
        }
        self.placed.iter().for_each(|placed| placed.put_in(&mut case.levels, values));
    }
}
