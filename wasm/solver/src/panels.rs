//! What the panels beside the board ask of a backtracking search.

use crate::search::SearchHandle;
use nqueens::internals::predict::Outcome;
use nqueens::internals::tree::Nodes;
use nqueens::internals::{self, calls, gallery};
use serde::Serialize;
use shapes::{JsSquare, SearchEvent, Square, Threat, Thrown, Tree, list, to_js};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// One call of the recursive function.
#[derive(Serialize, Tsify)]
pub struct Call {
    /// The line that it fills; null for a full board.
    line: Option<u8>,
    /// The square of that line that it tried last.
    tried: Option<u8>,
    /// The solutions that its own calls have returned; null while that is being worked out.
    found: Option<u64>,
    returned: bool,
}

impl From<calls::Call> for Call {
    fn from(calls::Call { line, tried, found, returned }: calls::Call) -> Self {
        Self { line, tried, found, returned }
    }
}

/// An algorithm's arrays and masks.
#[derive(Serialize, Tsify)]
pub struct Data {
    /// What the code calls an index into the registers.
    index: &'static str,
    registers: Vec<Register>,
}

/// An array or a mask. `src/search/data.rs` explains the fields.
#[derive(Serialize, Tsify)]
struct Register {
    name: &'static str,
    kind: &'static str,
    cells: Vec<Option<u8>>,
    active: Option<u8>,
}

impl From<internals::Register> for Register {
    fn from(internals::Register { name, kind, cells, active, .. }: internals::Register) -> Self {
        Self { name, kind, cells, active }
    }
}

/// One cell of a register, on the board.
#[derive(Serialize, Tsify)]
pub struct Cell {
    /// The squares that it is about.
    line: Vec<Square>,
    /// Where each cell of its register belongs.
    places: Vec<Option<Square>>,
}

/// One page of the solutions so far.
#[derive(Serialize, Tsify)]
pub struct Gallery {
    entries: Vec<GalleryEntry>,
    /// The entries on all pages.
    length: usize,
    /// The solutions that those stand for.
    members: u32,
}

#[derive(Serialize, Tsify)]
struct GalleryEntry {
    number: u32,
    step: u64,
    queens: Vec<Square>,
    members: u32,
}

impl From<gallery::Entry> for GalleryEntry {
    fn from(gallery::Entry { number, step, queens, members }: gallery::Entry) -> Self {
        Self { number, step, queens: list(queens), members }
    }
}

/// The answer to a guess at the next queen's square.
#[derive(Serialize, Tsify)]
pub struct Feedback {
    #[serde(with = "GuessOutcome")]
    #[tsify(type = "GuessOutcome")]
    outcome: Outcome,
    /// The next event that isn't a rejection.
    answer: Option<SearchEvent>,
    /// The number of steps until that event is on the board.
    steps: u64,
    /// The attack on the guess, then those that force the search to backtrack.
    threats: Vec<Threat>,
}

#[derive(Serialize, Tsify)]
#[serde(remote = "Outcome", rename_all = "camelCase")]
enum GuessOutcome {
    Right,
    Attacked,
    Blocked,
    Elsewhere,
    Tried,
    Removed,
    Used,
    TooFar,
    TooSoon,
}

fn tree_nodes(with_rejected: bool) -> Nodes {
    if with_rejected { Nodes::Tries } else { Nodes::Placements }
}

#[wasm_bindgen]
impl SearchHandle {
    /// Undefined if it is too large to draw.
    #[wasm_bindgen(js_name = wholeTree)]
    pub fn whole_tree(&self, with_rejected: bool) -> Result<Option<Ts<Tree>>, Thrown> {
        self.0.whole_tree(tree_nodes(with_rejected)).map(|tree| to_js(tree.into())).transpose()
    }

    /// Only the nodes that have been visited. Undefined if they are too many to draw.
    #[wasm_bindgen(js_name = treeSoFar)]
    pub fn tree_so_far(&self, with_rejected: bool) -> Result<Option<Ts<Tree>>, Thrown> {
        self.0.tree_so_far(tree_nodes(with_rejected)).map(|tree| to_js(tree.into())).transpose()
    }

    #[wasm_bindgen(js_name = foldedTree)]
    pub fn folded_tree(&mut self, with_rejected: bool) -> Result<Ts<Tree>, Thrown> {
        to_js(self.0.folded_tree(tree_nodes(with_rejected)).into())
    }

    /// Outermost first.
    pub fn calls(&mut self) -> Result<Vec<Ts<Call>>, Thrown> {
        self.0.calls().into_iter().map(|call| to_js(call.into())).collect()
    }

    pub fn data(&self) -> Result<Ts<Data>, Thrown> {
        let data = self.0.data();
        to_js(Data { index: data.index, registers: list(data.registers) })
    }

    pub fn cell(&self, register: usize, cell: u8) -> Result<Option<Ts<Cell>>, Thrown> {
        let Some(line) = self.0.squares_of_cell(register, cell) else { return Ok(None) };
        let Some(places) = self.0.places_of_cells(register) else { return Ok(None) };
        let places = places.into_iter().map(|place| place.map(Square::from)).collect();
        to_js(Cell { line: list(line), places }).map(Some)
    }

    /// A page of the gallery of the first `count` solutions.
    pub fn gallery(
        &self,
        count: usize,
        grouped: bool,
        start: usize,
        length: usize,
    ) -> Result<Ts<Gallery>, Thrown> {
        let all = gallery::gallery(&self.0.search, count, grouped);
        to_js(Gallery {
            length: all.len(),
            members: all.iter().map(|entry| entry.members).sum(),
            entries: list(all.into_iter().skip(start).take(length)),
        })
    }

    /// A `guess` of `None` is the guess that the search backtracks.
    pub fn feedback(&self, guess: Option<JsSquare>) -> Result<Ts<Feedback>, Thrown> {
        let feedback = self.0.feedback(guess.as_ref().map(JsSquare::square));
        to_js(Feedback {
            outcome: feedback.outcome,
            answer: feedback.answer.map(SearchEvent::from),
            steps: feedback.steps,
            threats: list(feedback.threats),
        })
    }
}
