//! What a variable's name suggests. Names are used only where the values are inconclusive.

fn last_word(name: &str) -> String {
    name.rsplit('.').next().unwrap_or(name).replace('_', "").to_lowercase()
}

pub fn is_size(name: &str) -> bool {
    let name = last_word(name);
    name.ends_with("size") || ["n", "dim", "dimension", "numqueens", "nqueens"].contains(&&*name)
}

pub fn is_row(name: &str) -> bool {
    let name = last_word(name);
    name.contains("row") && !name.ends_with('s') || ["r", "y", "rank"].contains(&&*name)
}

pub fn is_column(name: &str) -> bool {
    let name = last_word(name);
    name.contains("col") && !name.ends_with('s') || ["c", "x", "file"].contains(&&*name)
}

/// Whether a parameter by this name would say how far the search has come.
pub fn is_depth(name: &str) -> bool {
    is_row(name)
        || is_column(name)
        || ["i", "k", "depth", "level", "index", "idx"].contains(&&*last_word(name))
}
