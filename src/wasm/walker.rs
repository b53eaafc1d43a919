use super::json::{object, to_js};
use super::snapshot::Scene;
use super::{clock, position, range_error, squares};
use crate::board::Square;
use crate::explain::tree::Surveyor;
use crate::explain::{gallery, registers, scene};
use crate::search::{Address, Algorithm, Event, Goal, Order, Search, travel};
use wasm_bindgen::prelude::*;

/// Steps between two looks at the clock: well under a millisecond.
const ROUND: u64 = 1 << 14;
/// The steps that one frame may spend on the sizes of folded subtrees.
const SURVEY_BUDGET: u64 = 200_000;
/// Enough to reach the end of any search with ten open lines.
const PREVIEW_BUDGET: u64 = 400_000;

/// A search, with the goal of its current trip.
#[wasm_bindgen]
pub struct Walker {
    search: Search,
    goal: Goal,
    surveyor: Option<Surveyor>,
}

#[wasm_bindgen]
impl Walker {
    /// Pins that attack each other are accepted, so that they can be drawn.
    #[wasm_bindgen(constructor)]
    pub fn new(n: u32, algorithm: &str, by_columns: bool, pins: &[u8]) -> Result<Walker, JsValue> {
        let known = Algorithm::ALL.iter().find(|known| known.name() == algorithm);
        let algorithm = *known.ok_or_else(|| range_error("unknown algorithm"))?;
        let order = if by_columns { Order::Columns } else { Order::Rows };
        let search = Search::allowing_conflicts(position(n, pins)?, algorithm, order);
        Ok(Self { search, goal: Goal::Step(0), surveyor: None })
    }

    /// The message that names two pins that attack each other, if any do.
    pub fn conflict(&self) -> Option<String> {
        self.search.pins().require_peace().err().map(|error| error.to_string())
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
        self.search.event() == Some(Event::Solution)
    }

    /// Takes one step, and returns its event packed.
    pub fn next(&mut self) -> u32 {
        pack(self.search.next())
    }

    /// Undoes one step, and returns its event packed.
    pub fn back(&mut self) -> u32 {
        pack(self.search.back())
    }

    /// Walks, without jumping, up to `steps` or for `millis`. With `until_solution` it
    /// also stops on a solution event.
    pub fn play(&mut self, steps: f64, millis: f64, until_solution: bool) {
        let Search { walk, history, .. } = &mut self.search;
        let last = walk.step().saturating_add(steps as u64);
        let solutions = walk.stats().solutions;
        clock::slice(millis, &mut || {
            let round_end = last.min(walk.step() + ROUND);
            while walk.step() < round_end && !walk.is_done() {
                history.run(walk, round_end - walk.step(), 0);
                if until_solution && walk.stats().solutions > solutions {
                    return true;
                }
            }
            walk.step() == last || walk.is_done()
        });
    }

    #[wasm_bindgen(js_name = aimAtStep)]
    pub fn aim_at_step(&mut self, step: f64) {
        self.goal = Goal::Step(step as u64);
    }

    #[wasm_bindgen(js_name = aimAtNextSolution)]
    pub fn aim_at_next_solution(&mut self) {
        self.goal = Goal::Solution(self.search.stats().solutions + 1);
    }

    #[wasm_bindgen(js_name = aimAtNextDeadEnd)]
    pub fn aim_at_next_dead_end(&mut self) {
        self.goal = Goal::DeadEndAfter(self.search.step());
    }

    /// At the step that lifts the newest queen.
    #[wasm_bindgen(js_name = aimPastSubtree)]
    pub fn aim_past_subtree(&mut self) {
        self.goal = Goal::Address(Address::leaving(self.search.walk.path()));
    }

    /// At the step that places the last queen of `path`.
    #[wasm_bindgen(js_name = aimAtNode)]
    pub fn aim_at_node(&mut self, path: &[u8]) {
        let path: Vec<_> = squares(path).map(|queen| self.search.order.orient(queen)).collect();
        self.goal = Goal::Address(Address::entering(&path));
    }

    /// Moves toward the goal for `millis`, to end on a step from `first` to `last`.
    /// Returns whether the trip is over.
    pub fn travel(&mut self, millis: f64, first: f64, last: f64) -> bool {
        let (first, last) = (first as u64, last as u64);
        clock::slice(millis, &mut || {
            let arrived = self.search.travel(self.goal, ROUND);
            if self.search.step() > last {
                // The way there has its checkpoints now, so this is short.
                self.search.seek(last);
                return true;
            }
            let early = arrived && self.search.step() < first && !self.search.is_done();
            if early {
                self.goal = Goal::Step(first);
            }
            arrived && !early
        })
    }

    /// Runs ahead through a small search, so that its length and solutions are known.
    pub fn preview(&mut self) {
        let Search { walk, history, .. } = &mut self.search;
        if walk.size().get() <= 10 + walk.queens(0).len().min(32) as u8 {
            travel(&mut walk.clone(), history, Goal::Step(u64::MAX), &mut { PREVIEW_BUDGET });
        }
    }

    pub fn state(&self) -> Result<JsValue, JsValue> {
        to_js(&self.search)
    }

    pub fn scene(&self) -> Result<JsValue, JsValue> {
        to_js(&Scene(&self.search))
    }

    pub fn tree(&mut self) -> Result<JsValue, JsValue> {
        let surveyor = self.surveyor.get_or_insert_with(|| Surveyor::new(&self.search));
        to_js(&surveyor.tree(&mut self.search, SURVEY_BUDGET))
    }

    pub fn registers(&self) -> Result<JsValue, JsValue> {
        to_js(&registers::registers(&self.search))
    }

    /// `length` entries of the gallery from `start`, and how many there are in all.
    pub fn gallery(&self, grouped: bool, start: usize, length: usize) -> Result<JsValue, JsValue> {
        let all = gallery::gallery(&self.search, grouped);
        let rest = all.get(start..).unwrap_or_default();
        let members: u32 = all.iter().map(|entry| entry.members).sum();
        to_js(&object! {
            "entries": &rest[..length.min(rest.len())],
            "length": all.len(),
            "members": members,
        })
    }

    /// The steps of the remembered solutions.
    pub fn marks(&self) -> Vec<f64> {
        self.search.history.solutions.iter().map(|found| found.step as f64).collect()
    }

    /// The answer to "what happens next?", with the attacks on the line being filled.
    #[wasm_bindgen(js_name = nextMove)]
    pub fn next_move(&self) -> Result<JsValue, JsValue> {
        let Some((event, step)) = scene::next_move(&self.search) else { return Ok(JsValue::NULL) };
        to_js(
            &object! { "event": event, "step": step, "threats": scene::line_threats(&self.search) },
        )
    }

    pub fn threat(&self, row: u8, col: u8) -> Result<JsValue, JsValue> {
        to_js(&scene::threat(&self.search, Square::new(row, col)))
    }
}

/// An event as one number, which crosses to JavaScript far faster than an object: the
/// kind (0 for none) in the top byte, then six bits each for row, column and the attacker's.
fn pack(event: Option<Event>) -> u32 {
    let bits = |square: Square| u32::from(square.row) << 6 | u32::from(square.col);
    match event {
        None => 0,
        Some(Event::Place(square)) => 1 << 24 | bits(square) << 12,
        Some(Event::Reject { square, by }) => 2 << 24 | bits(square) << 12 | bits(by),
        Some(Event::Backtrack(square)) => 3 << 24 | bits(square) << 12,
        Some(Event::Solution) => 4 << 24,
    }
}
