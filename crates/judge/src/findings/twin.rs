//! Is there an input that passes, one small edit away from the one that fails?

use std::time::Duration;

use crate::{Message, message};
use meltgrid_verify::cases::vary::Difference;
use meltgrid_verify::task::Input;

use crate::error::Judged;
use crate::session::Session;
use crate::trial::TINY_AREA;
use crate::{Runtime, Trial, Verdict};

/// How many neighbours are tried. Each takes Java a tenth of a second, and a hang longer still.
const MOST_TRIES: usize = 40;
const MOST_SLOW_TRIES: usize = 12;

/// An input on which the program is right, though it differs from a failing one by a single edit.
#[derive(Clone, Debug)]
pub struct Twin {
    pub input: Input,
    /// The right answer, which the program gave.
    pub answer: String,
    pub difference: Message,
}

/// A twin with the failure's own answer is preferred, since the edit then matters only to the program.
pub async fn twin(
    session: &Session<'_>,
    failure: &Trial,
    deadline: Duration,
) -> Judged<Option<Twin>> {
    if failure.size.area() > TINY_AREA {
        return Ok(None);
    }
    let is_slow =
        session.runtime() == Some(Runtime::Jvm) || failure.verdict() == Verdict::TimeLimit;
    let neighbours = session.editor.neighbours(&failure.input);
    let mut first = None;
    for (input, difference) in neighbours.take(if is_slow { MOST_SLOW_TRIES } else { MOST_TRIES }) {
        if session.host.elapsed() >= deadline {
            break;
        } else if input == failure.input || session.helpers.refusal(&input).await?.is_some() {
            continue;
        }
        let trial = session.run_briefly(input).await?;
        let Some(answer) = trial.expected.clone().filter(|_| !trial.failed()) else { continue };
        let margin = session.editor.form().margin();
        let difference = match difference {
            Difference::Cell((row, col)) => {
                message!("twin-cell", row = row + margin + 1, col = col + margin + 1)
            }
            Difference::Number => message!("twin-number"),
            // A grid that was padded to the least size may take the new line in place of its padding.
            Difference::MoreRows | Difference::MoreCols if trial.size == failure.size => continue,
            Difference::MoreRows => message!("twin-row"),
            Difference::MoreCols => message!("twin-col"),
        };
        let twin = Twin { input: trial.input, answer, difference };
        if trial.expected == failure.expected {
            return Ok(Some(twin));
        }
        first.get_or_insert(twin);
    }
    Ok(first)
}
