//! Limits that may depend on an input's other numbers, such as `rows * cols - 1`.

use std::ops::RangeInclusive;

use meltgrid_grid::{Size, quoted};

/// One of the numbers that an input has beside its grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Rows,
    Cols,
    Side,
    Layers,
    /// An index into `Rules::numbers`.
    Number(usize),
}

/// The value of every field in one case.
#[derive(Clone, Copy)]
pub struct Values<'a> {
    /// The sides of one layer.
    pub size: Size,
    pub layers: usize,
    pub numbers: &'a [i64],
}

impl Values<'_> {
    pub fn of(&self, field: Field) -> i64 {
        match field {
            Field::Rows | Field::Side => self.size.rows as i64,
            Field::Cols => self.size.cols as i64,
            Field::Layers => self.layers as i64,
            Field::Number(index) => self.numbers[index],
        }
    }
}

/// A sum of products. Each has a constant factor and any number of fields.
#[derive(Clone, Debug)]
pub struct Bound(Vec<(i64, Vec<Field>)>);

impl Bound {
    pub fn constant(number: i64) -> Self {
        Self(vec![(number, Vec::new())])
    }

    /// Reads numbers and names that are joined by `+`, `-` and `*`.
    pub fn parse(text: &str, field_named: &dyn Fn(&str) -> Option<Field>) -> Result<Self, String> {
        let mut terms = Vec::new();
        for term in text.replace('-', "+-").trim_start().trim_start_matches('+').split('+') {
            let (mut constant, factors) =
                term.strip_prefix('-').map_or((1_i64, term), |rest| (-1, rest));
            let mut fields = Vec::new();
            for factor in factors.split('*').map(str::trim) {
                match (factor.parse::<i64>(), field_named(factor)) {
                    (Ok(number), _) => constant = constant.saturating_mul(number),
                    (_, Some(field)) => fields.push(field),
                    _ if factor.is_empty() => {
                        return Err("expected numbers and names, joined by `+`, `-` and `*`".into());
                    }
                    _ => {
                        return Err(format!(
                            "{} is not a number, a side, or a number that comes earlier in the input",
                            quoted(factor)
                        ));
                    }
                }
            }
            terms.push((constant, fields));
        }
        Ok(Self(terms))
    }

    pub fn names(&self, field: Field) -> bool {
        self.0.iter().any(|(_, fields)| fields.contains(&field))
    }

    pub fn value(&self, values: Values) -> i64 {
        *self.extremes(&|field| values.of(field)..=values.of(field)).start()
    }

    /// A range that holds its value whenever each field is within its own.
    pub fn extremes(&self, range_of: &dyn Fn(Field) -> RangeInclusive<i64>) -> RangeInclusive<i64> {
        let (mut least, mut most) = (0_i64, 0_i64);
        for (constant, fields) in &self.0 {
            let (mut low, mut high) = (*constant, *constant);
            for (first, last) in fields.iter().map(|&field| range_of(field).into_inner()) {
                let mut products = [(low, first), (low, last), (high, first), (high, last)]
                    .map(|(left, right)| left.saturating_mul(right));
                products.sort_unstable();
                (low, high) = (products[0], products[3]);
            }
            (least, most) = (least.saturating_add(low), most.saturating_add(high));
        }
        least..=most
    }
}

/// The least and the most that something may be.
#[derive(Clone, Debug)]
pub struct Bounds {
    pub least: Bound,
    pub most: Bound,
}

impl Bounds {
    pub fn range(&self, values: Values) -> RangeInclusive<i64> {
        self.least.value(values)..=self.most.value(values)
    }

    /// The same for a count, which is never below 0.
    pub fn counts(&self, values: Values) -> RangeInclusive<usize> {
        as_counts(self.range(values))
    }

    /// A range that holds that of every case.
    pub fn widest(&self, range_of: &dyn Fn(Field) -> RangeInclusive<i64>) -> RangeInclusive<i64> {
        *self.least.extremes(range_of).start()..=*self.most.extremes(range_of).end()
    }
}

pub fn as_counts(range: RangeInclusive<i64>) -> RangeInclusive<usize> {
    let count = |number: i64| usize::try_from(number.max(0)).unwrap_or(usize::MAX);
    count(*range.start())..=count(*range.end())
}
