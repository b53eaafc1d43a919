//! What a variable's name suggests. Names are used only where the values are inconclusive.
//! They are English, Spanish, and Chinese in characters or in pinyin.

/// The part after the last dot, in lower case and without underscores: `self.board_size` gives
/// `boardsize`.
fn normalized(name: &str) -> String {
    name.rsplit('.').next().unwrap_or(name).replace('_', "").to_lowercase()
}

pub fn is_size(name: &str) -> bool {
    let name = normalized(name);
    name.ends_with("size")
        || ["n", "dim", "dimension", "numqueens", "nqueens"].contains(&&*name)
        || ["tam", "tamaño", "tamano", "tamanio", "numreinas", "nreinas"].contains(&&*name)
        || ["大小", "棋盘大小", "皇后数"].contains(&&*name)
}

/// A plural such as `rows` names a collection or a count, so it is left out, here and for columns.
pub fn is_row(name: &str) -> bool {
    let name = normalized(name);
    (name.contains("row") || name.contains("fila")) && !name.ends_with('s')
        || ["r", "y", "rank", "行", "hang"].contains(&&*name)
}

pub fn is_column(name: &str) -> bool {
    let name = normalized(name);
    name.contains("col") && !name.ends_with('s')
        || ["c", "x", "file", "列", "lie"].contains(&&*name)
}

/// Whether a parameter by this name would say how far the search has come.
pub fn is_depth(name: &str) -> bool {
    is_row(name)
        || is_column(name)
        || ["i", "k", "depth", "level", "index", "idx", "nivel", "etapa"]
            .contains(&&*normalized(name))
}
