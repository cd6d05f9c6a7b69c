//! A grid that the page explores.

mod explored;
mod paint;
mod shapes;

use meltgrid_report::Locale;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use self::explored::{Explore, Explored};
use self::shapes::{Effort, Fault, Picture, Solved, Summary};
use crate::puzzle::with_puzzle;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ onStep(step: number): void }")]
    pub type Listener;

    #[wasm_bindgen(method, js_name = onStep)]
    fn on_step(this: &Listener, step: u32);
}

#[wasm_bindgen]
pub struct Melt(Box<dyn Explore>);

#[wasm_bindgen]
impl Melt {
    /// Reads and solves a grid, or throws a `Fault`.
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &str, text: &str) -> Result<Self, JsValue> {
        with_puzzle!(puzzle, P => match Explored::<P>::read(text) {
            Ok(explored) => Ok(Self(Box::new(explored))),
            Err(error) => Err(Fault::from(error).into_ts().map_err(JsError::from)?.into()),
        })
    }

    pub fn summary(&self) -> Result<Ts<Summary>, JsError> {
        Ok(self.0.summary().into_ts()?)
    }

    /// The fast solvers, and then the proof.
    pub fn solve(&self) -> Result<Vec<Ts<Solved>>, JsError> {
        self.0.solve().iter().map(|solved| Ok(solved.into_ts()?)).collect()
    }

    #[wasm_bindgen(js_name = askOracle)]
    pub fn ask_oracle(&self, listener: &Listener) -> Result<Ts<Solved>, JsError> {
        Ok(self.0.ask_oracle(&mut |step| listener.on_step(step)).into_ts()?)
    }

    pub fn picture(&self, step: u32, locale: &str) -> Result<Ts<Picture>, JsError> {
        Ok(self.0.picture(step, Locale::of_tag(locale).unwrap_or_default()).into_ts()?)
    }

    /// The work of the oracle, the frontier and union-find; none if the grid is too large to watch.
    pub fn efforts(&self, step: u32) -> Result<Vec<Ts<Effort>>, JsError> {
        self.0.efforts(step).iter().map(|effort| Ok(effort.into_ts()?)).collect()
    }

    pub fn image(&self, is_animated: bool) -> Result<Vec<u8>, JsError> {
        Ok(self.0.image(is_animated)?)
    }
}
