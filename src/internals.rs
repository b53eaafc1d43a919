//! What this project's own wasm modules use beyond the public interface. It may change in any release.

pub use crate::board::{Attack, Mask, canonical, file_name, is_solution};
pub use crate::count::{Job, Question, Tally};
pub use crate::explain::inspector::{Destination, Inspector};
pub use crate::explain::scene::{Threat, attacked, conflicts};
pub use crate::explain::{Moment, calls, gallery, lookahead, predict, tree};
pub use crate::notation::message::excerpt;
pub use crate::notation::parse::find::{Form, FoundBoard, ScannedText, Span, find};
pub use crate::notation::{ReadAs, blocked};
pub use crate::output::solutions::{solutions, total};
pub use crate::play::{Grade, challenge, family, next_challenge_seed};
pub use crate::random::Random;
pub use crate::search::{Data, Register, Removal, SearchOptions};
