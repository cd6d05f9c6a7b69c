//! What a compiler or a run has shown beyond the judge's own findings.

use serde::Deserialize;
use tsify::Tsify;

#[derive(Clone, Deserialize, Tsify)]
pub struct Remark {
    /// It picks the words in the text `page-doubt` or `page-cause`.
    pub reason: String,
    /// The names or the code that the words speak of.
    #[serde(default)]
    pub what: String,
    #[tsify(optional)]
    pub line: Option<usize>,
}

impl Remark {
    pub fn new(reason: &str, what: impl ToString) -> Self {
        Self { reason: reason.into(), what: what.to_string(), line: None }
    }
}

#[derive(Clone, Default, Deserialize, Tsify)]
pub struct Remarks {
    /// Why the judge may come to another result.
    #[tsify(optional)]
    pub doubt: Option<Remark>,
    /// A fault that is sure.
    #[tsify(optional)]
    pub cause: Option<Remark>,
}

impl Remarks {
    pub fn is_empty(&self) -> bool {
        self.doubt.is_none() && self.cause.is_none()
    }

    /// Fills what is missing here from the others.
    pub fn or(self, others: Self) -> Self {
        Self { doubt: self.doubt.or(others.doubt), cause: self.cause.or(others.cause) }
    }
}
