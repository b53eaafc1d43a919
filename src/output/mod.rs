//! Judging all that a program printed: every board in it, and the solutions that it lacks.

pub(crate) mod solutions;

use crate::board::{Position, Size, Square, canonical, is_solution};
use crate::notation::parse::find::{NonSquare, ScannedText, find};
use crate::notation::{NoBoardError, NotationError, parse_position};
use std::collections::BTreeSet;

const MAX_BYTES: usize = 1 << 20;
const MAX_MISSING: usize = 100;

/// What one board of an output is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardVerdict {
    /// A solution that wasn't given before.
    Solution,
    /// Two of its queens attack each other.
    Attack,
    /// It has no attack, and too few queens.
    Incomplete,
    /// A solution that was given before.
    Repeat,
}

/// One board of an output.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PrintedBoard {
    /// Its queens.
    pub position: Position,
    /// The line that it starts on, from 1.
    pub line: usize,
    /// What it is.
    pub verdict: BoardVerdict,
}

/// The boards of an output, judged.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The size of its boards.
    pub size: Size,
    /// In the order of the text.
    pub boards: Vec<PrintedBoard>,
    /// How many solutions there are; `None` where counting would take long.
    pub expected: Option<u64>,
    /// The first 100 solutions that weren't given.
    pub missing: Vec<Vec<Square>>,
    /// How many solutions there are up to rotation and reflection.
    unique: Option<u64>,
}

/// Finds every board in a program's output, and judges each. A list beside its own drawing is
/// one board. Of several sizes it takes `size`, or else the one with the most solutions.
///
/// ```
/// use nqueens::{BoardVerdict, check_output};
///
/// let report = check_output("Found:\n[1, 3, 0, 2]\n[3, 2, 1, 0]\n2 in 0.1 s", None)?;
/// assert_eq!(report.boards[1].verdict, BoardVerdict::Attack);
/// assert_eq!((report.expected, report.missing.len()), (Some(2), 1));
/// # Ok::<(), nqueens::NotationError>(())
/// ```
///
/// # Errors
///
/// Text that is over 1 MB, or has no board, is refused with a message that names the cause.
pub fn check_output(text: &str, size: Option<Size>) -> Result<Report, NotationError> {
    if text.len() > MAX_BYTES {
        return Err(NotationError::OutputTooLong);
    }
    let scanned = find(text, size);
    if let Some(report) =
        size.or_else(|| likeliest_size(&scanned)).map(|size| Report::new(&scanned, size))
        && !report.boards.is_empty()
    {
        return Ok(report);
    }
    // There is no full board, but the text may be one position with only some of its queens.
    let alone = parse_position(text, size, None).map(|reading| reading.position);
    match alone {
        Ok(position)
            if !position.queens().is_empty() && (size.is_some() || position.size().get() > 3) =>
        {
            Ok(Report::of(position.size(), vec![(position, 1)]))
        }
        Err(error) if error.needs_size() && !text.trim().is_empty() => Err(error),
        _ => Err(NotationError::NoBoard(no_board_error(text, &scanned, size))),
    }
}

fn likeliest_size(scanned: &ScannedText) -> Option<Size> {
    let mut weights = [(0, 0); Size::MAX as usize + 1];
    for board in &scanned.boards {
        let weight = &mut weights[usize::from(board.position.size().get())];
        *weight = (weight.0 + usize::from(is_solution(&board.position)), weight.1 + 1);
    }
    let sizes = scanned.boards.iter().map(|board| board.position.size());
    sizes.max_by_key(|size| (weights[usize::from(size.get())], *size))
}

fn no_board_error(text: &str, scanned: &ScannedText, size: Option<Size>) -> NoBoardError {
    if let (Some(board), Some(expected)) = (scanned.boards.first(), size) {
        NoBoardError::WrongSize { found: board.position.size(), expected }
    } else if let Some(NonSquare { line, rows, width }) = scanned.non_square {
        NoBoardError::NotSquare { line, rows, width }
    } else if text.trim().is_empty() {
        NoBoardError::Empty
    } else {
        NoBoardError::Unrecognized
    }
}

impl Report {
    /// Whether the boards are a right answer: one solution, all of them, or one of each family of
    /// rotations and reflections. Empty boards may come first.
    pub fn is_right(&self) -> bool {
        let blank = self.boards.iter().take_while(|it| it.position.queens().is_empty()).count();
        let solutions = || self.boards.iter().filter(|it| it.verdict == BoardVerdict::Solution);
        let right = solutions().count();
        let families: BTreeSet<_> =
            solutions().map(|it| canonical(self.size, it.position.queens())).collect();
        let is_each_family = self.unique == Some(right as u64) && families.len() == right;
        // Nobody expects a program to print every solution of a board too large to count.
        let is_enough =
            right == 1 || self.missing.is_empty() || is_each_family || self.expected.is_none();
        right > 0 && blank + right == self.boards.len() && is_enough
    }

    /// Judges the boards of that size, which may be none.
    fn new(scanned: &ScannedText, size: Size) -> Self {
        let ours = scanned.boards.iter().filter(|it| it.position.size() == size);
        let boards = ours.map(|it| (it.position.clone(), scanned.lines[it.lines.first].number));
        Self::of(size, boards.collect())
    }

    /// Judges some boards, each given with its line.
    fn of(size: Size, found: Vec<(Position, usize)>) -> Self {
        let mut given = BTreeSet::new();
        let judged = |(position, line): (Position, _)| {
            let verdict = match position.require_no_conflicts() {
                Err(_) => BoardVerdict::Attack,
                _ if position.queens().len() < size.get().into() => BoardVerdict::Incomplete,
                _ if given.insert(position.queens().to_vec()) => BoardVerdict::Solution,
                _ => BoardVerdict::Repeat,
            };
            PrintedBoard { position, line, verdict }
        };
        let boards = found.into_iter().map(judged).collect();
        let count = solutions::total(&Position::empty(size));
        let expected = count.map(|count| count.total);
        let lacking = expected.map_or(usize::MAX, |total| total as usize - given.len());
        let missing = solutions::solutions(&Position::empty(size))
            .filter(|solution| !given.contains(solution));
        Self {
            missing: missing.take(lacking.min(MAX_MISSING)).collect(),
            unique: count.and_then(|count| count.unique),
            size,
            boards,
            expected,
        }
    }
}
