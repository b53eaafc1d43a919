//! A local search. It moves by the same methods as a backtracking search.

use crate::memory;
use crate::setup::{JsDestination, JsOptions};
use nqueens::{LocalSearch, internals};
use serde::Serialize;
use shapes::{JsBoard, Scene, SearchEvent, Square, State, Stats, Threat, Thrown};
use shapes::{clock, list, to_js};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Steps between two readings of the clock: about a millisecond on the largest board.
const ROUND: u64 = 128;

#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum LocalEvent {
    Move { from: Square, to: Square },
    Restart,
    Solution,
}

impl From<nqueens::LocalEvent> for LocalEvent {
    fn from(event: nqueens::LocalEvent) -> Self {
        match event {
            nqueens::LocalEvent::Move { from, to } => {
                Self::Move { from: from.into(), to: to.into() }
            }
            nqueens::LocalEvent::Restart => Self::Restart,
            nqueens::LocalEvent::Solution => Self::Solution,
        }
    }
}

/// The public `state` of a local search.
#[derive(Serialize, Tsify)]
pub struct LocalState {
    n: u8,
    step: u64,
    done: bool,
    event: Option<LocalEvent>,
    queens: Vec<Square>,
    conflicts: u32,
    stats: LocalStats,
}

#[derive(Serialize, Tsify)]
struct LocalStats {
    moves: u64,
    restarts: u64,
}

/// What the views know of a local search beyond its `Scene`.
#[derive(Serialize, Tsify)]
pub struct LocalScene {
    event: Option<LocalEvent>,
    /// The number of attacking pairs.
    pairs: u32,
    /// As many of those as can be drawn.
    attacks: Vec<Threat>,
    costs: Vec<Cost>,
    moves: u64,
    restarts: u64,
    /// The step at which it gives up.
    limit: u64,
    /// The step of the plot's first point.
    first: usize,
    plot: Vec<PlotPoint>,
}

/// A square that a queen could move to, and the attacking pairs that would be left.
#[derive(Serialize, Tsify)]
struct Cost {
    square: Square,
    pairs: u16,
}

#[derive(Serialize, Tsify)]
struct PlotPoint {
    pairs: u16,
    restart: bool,
}

#[wasm_bindgen]
pub struct LocalHandle {
    search: LocalSearch,
    /// The step that the present seek goes to.
    goal: u64,
}

#[wasm_bindgen]
impl LocalHandle {
    /// Pins that attack each other are accepted, so that they can be drawn.
    #[wasm_bindgen(constructor)]
    pub fn new(board: &JsBoard, options: &JsOptions) -> Result<Self, Thrown> {
        memory::require_headroom()?;
        let options = options.for_local_search()?;
        let search = LocalSearch::allowing_conflicts(board.position()?, &options)?;
        Ok(Self { search, goal: 0 })
    }

    #[wasm_bindgen(getter)]
    pub fn step(&self) -> f64 {
        self.search.step() as f64
    }

    #[wasm_bindgen(getter)]
    pub fn done(&self) -> bool {
        self.search.is_done()
    }

    #[wasm_bindgen(getter, js_name = onSolution)]
    pub fn on_solution(&self) -> bool {
        self.search.event() == Some(nqueens::LocalEvent::Solution)
    }

    pub fn next(&mut self) -> Result<Option<Ts<LocalEvent>>, Thrown> {
        memory::require_headroom()?;
        self.search.next().map(|event| to_js(event.into())).transpose()
    }

    pub fn back(&mut self) -> Result<Option<Ts<LocalEvent>>, Thrown> {
        self.search.back().map(|event| to_js(event.into())).transpose()
    }

    /// Takes up to `steps`, for at most `millis`.
    pub fn play(&mut self, steps: f64, millis: f64) -> Result<(), Thrown> {
        self.move_toward(self.search.step().saturating_add(steps as u64), millis)?;
        Ok(())
    }

    /// Every destination but a step is the end, since a solution is the last event.
    #[wasm_bindgen(js_name = startSeek)]
    pub fn start_seek(&mut self, destination: &JsDestination) {
        self.goal = destination.step().map_or(u64::MAX, |step| step as u64);
    }

    /// Seeks for `millis`, to end on a step from `first` to `last`. Returns whether it has ended.
    #[wasm_bindgen(js_name = continueSeek)]
    pub fn continue_seek(&mut self, millis: f64, first: f64, last: f64) -> Result<bool, Thrown> {
        self.move_toward(self.goal.min(last as u64).max(first as u64), millis)
    }

    /// The public `state`.
    pub fn state(&self) -> Result<Ts<LocalState>, Thrown> {
        let search = &self.search;
        to_js(LocalState {
            n: search.pins().size().get(),
            step: search.step(),
            done: search.is_done(),
            event: search.event().map(LocalEvent::from),
            queens: list(search.position().queens()),
            conflicts: search.conflicts(),
            stats: LocalStats { moves: search.stats().moves, restarts: search.stats().restarts },
        })
    }

    /// The state in a backtracking search's terms, so that the two can be drawn and compared alike.
    /// The path is all queens but the pins, and each queen that is placed or moved is a placement.
    #[wasm_bindgen(js_name = commonState)]
    pub fn common_state(&self) -> Result<Ts<State>, Thrown> {
        let search = &self.search;
        let pins = search.pins().queens();
        let position = search.position();
        let path = list(position.queens().iter().filter(|queen| !pins.contains(queen)));
        let placements = search.stats().moves + path.len() as u64 * (search.stats().restarts + 1);
        to_js(State {
            n: position.size().get(),
            step: search.step(),
            done: search.is_done(),
            event: self.on_solution().then_some(SearchEvent::Solution),
            pins: list(pins),
            path,
            queens: list(position.queens()),
            stats: Stats {
                tries: placements,
                placements,
                backtracks: 0,
                solutions: self.on_solution().into(),
                checks: search.known_steps()[search.step() as usize].checks,
            },
        })
    }

    pub fn scene(&self) -> Result<Ts<Scene>, Thrown> {
        let search = &self.search;
        let steps = search.known_steps();
        let furthest = steps.len() - 1;
        let ends_solved = steps[furthest].event == Some(nqueens::LocalEvent::Solution);
        let is_full = search.position().queens().len() == usize::from(search.pins().size().get());
        to_js(Scene {
            solved: is_full && search.conflicts() == 0,
            furthest: furthest as u64,
            total: search.is_complete().then_some(furthest as u64),
            solution_steps: Vec::from_iter(ends_solved.then_some(furthest as u64)),
            ..Scene::of_pins(search.pins())
        })
    }

    /// The plot has the steps from `first` to `last`, as far as they are known.
    #[wasm_bindgen(js_name = localScene)]
    pub fn local_scene(&self, first: usize, last: usize) -> Result<Ts<LocalScene>, Thrown> {
        let search = &self.search;
        let cost = |(square, pairs)| Cost { square: Square::from(&square), pairs };
        let plot = search.known_steps().iter().take(last + 1).skip(first).map(|step| PlotPoint {
            pairs: step.conflicts,
            restart: step.event == Some(nqueens::LocalEvent::Restart),
        });
        to_js(LocalScene {
            event: search.event().map(LocalEvent::from),
            pairs: search.conflicts(),
            attacks: list(internals::conflicts(&search.position())),
            costs: search.costs().into_iter().map(cost).collect(),
            moves: search.stats().moves,
            restarts: search.stats().restarts,
            limit: search.limit(),
            first,
            plot: plot.collect(),
        })
    }

    /// Returns whether it has reached `step` or the end within `millis`.
    fn move_toward(&mut self, step: u64, millis: f64) -> Result<bool, Thrown> {
        memory::require_headroom()?;
        let search = &mut self.search;
        Ok(clock::slice(millis, || {
            search.seek(step.min(search.known_steps().len() as u64 + ROUND));
            search.step() == step || search.is_done()
        }))
    }
}
