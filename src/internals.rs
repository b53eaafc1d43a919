//! What Check's judge shares with the solver. It may change in any release.

pub use crate::board::{Mask, canonical, file_name};
pub use crate::explain::scene::{Threat, attacked, conflicts};
pub use crate::explain::tree::{Leaf, NEVER, whole_tree};
pub use crate::notation::parse::find::{Finds, Form, Found, find};
pub use crate::output::is_solution;
pub use crate::output::solutions::{solutions, total};
