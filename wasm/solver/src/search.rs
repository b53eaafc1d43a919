//! A backtracking search: making one, moving in it, and its present step.

use crate::memory;
use crate::setup::{JsDestination, JsOptions};
use nqueens::Event;
use nqueens::internals::{Inspector, Moment};
use shapes::{JsBoard, JsSquare, Lookahead, Scene, State, Stats, Thrown};
use shapes::{clock, list, squares, to_js};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Steps are `f64` here, since a `u64` would reach JavaScript as a BigInt.
#[wasm_bindgen]
pub struct SearchHandle(pub(crate) Inspector);

#[wasm_bindgen]
impl SearchHandle {
    /// Pins that attack each other are accepted, so that they can be drawn.
    #[wasm_bindgen(constructor)]
    pub fn new(board: &JsBoard, options: &JsOptions) -> Result<Self, Thrown> {
        memory::require_headroom()?;
        let search_options = options.for_backtracking()?;
        Ok(Self(Inspector::new(board.position()?, search_options, options.order())))
    }

    #[wasm_bindgen(getter)]
    pub fn step(&self) -> f64 {
        self.0.search.step() as f64
    }

    #[wasm_bindgen(getter)]
    pub fn done(&self) -> bool {
        self.0.search.is_done()
    }

    #[wasm_bindgen(getter, js_name = onSolution)]
    pub fn on_solution(&self) -> bool {
        self.0.search.event() == Some(Event::Solution)
    }

    /// Takes up to `steps`, without jumping, for at most `millis`. With `until_solution` it also
    /// stops on a solution event.
    pub fn play(&mut self, steps: f64, millis: f64, until_solution: bool) -> Result<(), Thrown> {
        let search = &self.0.search;
        let last = search.step().saturating_add(steps as u64);
        let last_solution = if until_solution { search.stats().solutions + 1 } else { u64::MAX };
        self.in_rounds(millis, |inspector| inspector.play_round(last, last_solution))?;
        Ok(())
    }

    #[wasm_bindgen(js_name = startSeek)]
    pub fn start_seek(&mut self, destination: &JsDestination) {
        self.0.start_seek(destination.destination());
    }

    /// Seeks for `millis`, to end on a step from `first` to `last`. Returns whether it has ended.
    #[wasm_bindgen(js_name = continueSeek)]
    pub fn continue_seek(&mut self, millis: f64, first: f64, last: f64) -> Result<bool, Thrown> {
        let range = first as u64..=last as u64;
        self.in_rounds(millis, |inspector| inspector.seek_round(&range))
    }

    /// Runs ahead through a small search, so that its length and solutions are known.
    pub fn preview(&mut self) {
        self.0.preview();
    }

    /// About how much of the tree comes before the node at the end of `path`, from 0 to 1.
    #[wasm_bindgen(js_name = shareBefore)]
    pub fn share_before(&self, path: Vec<JsSquare>) -> f64 {
        self.0.share_before(&squares(&path))
    }

    pub fn state(&self) -> Result<Ts<State>, Thrown> {
        to_js(State::from(&self.0.search))
    }

    pub fn stats(&self) -> Result<Ts<Stats>, Thrown> {
        to_js(Stats::from(self.0.search.stats()))
    }

    pub fn scene(&self) -> Result<Ts<Scene>, Thrown> {
        let search = &self.0.search;
        let now = Moment::of(search);
        to_js(Scene {
            attacked: Scene::attacked_on(&search.position()),
            line: now.row,
            tried: list(now.squares(now.tried)),
            exhausted: now.exhausted,
            dead_end: now.is_dead_end(),
            at_leaf: now.is_leaf(),
            solved: now.is_solved(),
            threats: list(now.threats()),
            lookahead: self.0.lookahead().map(Lookahead::from),
            furthest: self.0.furthest_step(),
            total: self.0.last_step(),
            solution_steps: self.0.solution_steps(),
            ..Scene::of_pins(search.pins())
        })
    }

    /// Repeats `round` until it returns true, or for `millis`. Memory is asked for beforehand,
    /// since running out in mid-round would trap, and leave this search impossible to free.
    fn in_rounds(
        &mut self,
        millis: f64,
        mut round: impl FnMut(&mut Inspector) -> bool,
    ) -> Result<bool, Thrown> {
        memory::require_headroom()?;
        let mut has_room = true;
        let has_ended = clock::slice(millis, || {
            has_room = self.0.reserve_round();
            !has_room || round(&mut self.0)
        });
        if has_room { Ok(has_ended) } else { Err(Thrown::out_of_memory()) }
    }
}
