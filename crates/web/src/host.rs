//! The judge's host in a browser: it passes each run to the page.

use std::cell::RefCell;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use meltgrid_judge::message;
use meltgrid_judge::{
    BlindSpots, Ending, Error, Host, Inspection, Limits, Outcome, Pending, Progress, Role, Runtime,
};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::remark::Remarks;
use crate::text::Text;

/// A browser has only a clock, and a garbage collection can stop a program for a while.
const SHORTEST_LIMIT: Duration = Duration::from_millis(120);

#[wasm_bindgen(typescript_custom_section)]
const PAGE_HOST: &str = "export interface PageHost {
    run(request: RunRequest): Promise<RunOutcome>;
    prepareInspection(): Promise<void>;
    progress(text: Text): unknown;
}";

#[wasm_bindgen(typescript_custom_section)]
const RUN_ENDING: &str = r#"export type RunEnding =
    "finished" | "out-of-time" | "out-of-memory" | "out-of-stack" | "out-of-output" | { crashed: string };"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "PageHost")]
    pub type PageHost;

    #[wasm_bindgen(method, catch, js_name = run)]
    async fn ask_to_run(this: &PageHost, request: Ts<RunRequest>) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = prepareInspection)]
    async fn prepare_inspection(this: &PageHost) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, js_name = progress)]
    fn tell(this: &PageHost, text: Ts<Text>);
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RunRequest {
    input: String,
    /// Whether to print a trace when it goes wrong or is stopped.
    is_inspected: bool,
    /// Whether it may share its worker with the runs before it.
    is_warm: bool,
    milliseconds: f64,
    memory_bytes: f64,
    output_bytes: usize,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RunOutcome {
    #[tsify(type = "RunEnding")]
    ending: Ending,
    stdout: String,
    stderr: String,
    milliseconds: f64,
    /// About how much memory it took while it ran.
    grown_bytes: f64,
    #[serde(default)]
    remarks: Remarks,
}

pub(crate) struct Browser {
    page: PageHost,
    runtime: Runtime,
    /// The inputs whose runs had remarks, each as a hash.
    remarks: RefCell<Vec<(u64, Remarks)>>,
    /// What the page has thrown. The judge's errors cannot carry it.
    thrown: RefCell<Option<JsValue>>,
}

impl Browser {
    pub fn new(page: PageHost, runtime: Runtime) -> Self {
        Self { page, runtime, remarks: RefCell::default(), thrown: RefCell::default() }
    }

    /// What the runs on that input have raised, or else those on any.
    pub fn remarks_on(&self, input: Option<&str>) -> Remarks {
        let wanted = input.map(hash);
        let all = self.remarks.borrow();
        let meant = all.iter().filter(|(known, _)| wanted.is_none_or(|wanted| wanted == *known));
        meant.fold(Remarks::default(), |first, (_, later)| first.or(later.clone()))
    }

    /// About how many times as long a program takes here as under the command. The judge is given
    /// times that are divided by this. `docs/performance.md` has the measurements.
    fn slowdown(&self) -> f64 {
        if self.runtime == Runtime::Node { 1.0 } else { 2.0 }
    }

    /// What to throw for an error of the judge, which is the page's own exception if that was the cause.
    pub fn thrown(&self, error: Error) -> JsValue {
        self.thrown.take().unwrap_or_else(|| JsError::from(error).into())
    }

    fn pending<'a, T>(
        &'a self,
        work: impl Future<Output = Result<T, JsValue>> + 'a,
    ) -> Pending<'a, T> {
        Box::pin(async {
            work.await.map_err(|exception| {
                self.thrown.replace(Some(exception));
                Error::Host("the page could not run the program".into())
            })
        })
    }

    async fn ask(
        &self,
        role: Role,
        is_warm: bool,
        input: String,
        limits: Limits,
    ) -> Result<Outcome, JsValue> {
        let key = hash(&input);
        let time = limits.time.mul_f64(self.slowdown()).max(SHORTEST_LIMIT);
        let request = RunRequest {
            input,
            is_inspected: role == Role::Inspected,
            is_warm,
            milliseconds: time.as_secs_f64() * 1e3,
            memory_bytes: (limits.memory_mb << 20) as f64,
            output_bytes: limits.output_bytes,
        };
        let reply = self.page.ask_to_run(request.into_ts().map_err(JsError::from)?).await?;
        let reply: RunOutcome = Ts::new_unchecked(reply).to_rust().map_err(JsError::from)?;
        let mut outcome = Outcome::new(reply.ending, reply.stdout);
        outcome.stderr = reply.stderr;
        let seconds = reply.milliseconds / 1e3 / self.slowdown();
        outcome.time = Duration::try_from_secs_f64(seconds).unwrap_or_default();
        outcome.memory_bytes = reply.grown_bytes as u64;
        if !reply.remarks.is_empty() {
            self.remarks.borrow_mut().push((key, reply.remarks));
        }
        Ok(outcome)
    }

    async fn ask_warm(
        &self,
        role: Role,
        inputs: Vec<String>,
        mut limits: Limits,
    ) -> Result<Vec<Outcome>, JsValue> {
        let mut outcomes = Vec::new();
        for input in inputs {
            let start = self.elapsed();
            let mut outcome = self.ask(role, true, input, limits).await?;
            // The judge sizes its batches by these times, so they include the way to the worker and back.
            outcome.time = self.elapsed().saturating_sub(start);
            if !matches!(outcome.ending, Ending::Finished | Ending::Crashed(_)) {
                break;
            }
            limits.time = limits.time.saturating_sub(outcome.time);
            outcomes.push(outcome);
        }
        Ok(outcomes)
    }
}

fn hash(input: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(input)
}

impl Host for Browser {
    fn run(&self, role: Role, input: String, limits: Limits) -> Pending<'_, Outcome> {
        self.pending(self.ask(role, false, input, limits))
    }

    /// A fresh run of JavaScript has to start a worker. Those of the other languages are quick already.
    fn warm_up(&self, _: Role) -> Pending<'_, bool> {
        Box::pin(async { Ok(self.runtime == Runtime::Node) })
    }

    fn run_warm(
        &self,
        role: Role,
        inputs: Vec<String>,
        limits: Limits,
    ) -> Pending<'_, Vec<Outcome>> {
        self.pending(self.ask_warm(role, inputs, limits))
    }

    fn inspection(&self) -> Pending<'_, Inspection> {
        self.pending(async { self.page.prepare_inspection().await.map(|_| Inspection::Plain) })
    }

    fn elapsed(&self) -> Duration {
        Duration::from_secs_f64(crate::now() / 1e3)
    }

    fn blind_spots(&self) -> BlindSpots {
        BlindSpots::ALL
    }

    fn progress(&self, progress: Progress) {
        let text = Text::from(match progress {
            Progress::Searching(count) => {
                message!("page-searching", cases = message!("cases", count = count))
            }
            Progress::Choosing(_) => message!("page-choosing"),
            Progress::Shrinking(size) => message!("page-shrinking", size = size.to_string()),
            _ => message!("page-explaining"),
        });
        if let Ok(text) = text.into_ts() {
            self.page.tell(text);
        }
    }
}
