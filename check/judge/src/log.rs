//! The log of a program in any language: a line `NQ1 n row column` for each queen placed.
//! Nothing is printed for a backtrack, since the next placement shows how far it went back.

use crate::finding::{Finding, Problem};
use crate::search::{Search, Timestamp};
use nqueens::{Order, Size};

/// The 1 is the format's version.
const TAG: &str = "NQ1";

struct Entry {
    n: i64,
    square: [i64; 2],
    when: Timestamp,
}

pub struct Log {
    pub searches: Vec<Search>,
    /// The other lines, and for each line of the text how many bytes of them come before it.
    pub output: String,
    pub printed: Vec<usize>,
}

/// Where the tag starts in a line of the log, unless it is quoted, as in the code that prints it.
fn tagged(line: &str) -> Option<usize> {
    line.find(TAG).filter(|&at| !line[..at].ends_with(['"', '\'', '`']))
}

pub fn is_log(text: &str) -> bool {
    text.lines().any(|line| tagged(line).is_some())
}

fn log_error(problem: Problem, line: u32) -> Box<Finding> {
    Box::new(Finding { line: Some(line), ..Finding::new(problem) })
}

pub fn read(text: &str) -> Result<Log, Box<Finding>> {
    let mut entries = Vec::new();
    let mut output = String::new();
    let mut printed = Vec::new();
    let last = text.trim_end().lines().count();
    for (time, line) in text.lines().enumerate() {
        printed.push(output.len());
        let Some(at) = tagged(line) else {
            output.extend([line, "\n"]);
            continue;
        };
        output.push_str(&line[..at]);
        let numbers = line[at + TAG.len()..]
            .split_whitespace()
            .map(|word| word.parse::<i16>().map(i64::from));
        let when = Timestamp { time, line: time as u32 + 1 };
        match numbers.collect::<Result<Vec<_>, _>>().as_deref() {
            Ok(&[n @ 1..=32, row, col]) => entries.push(Entry { n, square: [row, col], when }),
            // The log may have been cut off in mid-line.
            _ if time + 1 == last && !entries.is_empty() => {}
            _ => return Err(log_error(Problem::BadLogLine, when.line)),
        }
    }
    if entries.is_empty() {
        return Err(log_error(Problem::BadLogLine, 1));
    }
    let mut all = Vec::new();
    for entries in entries.chunk_by(|a, b| a.n == b.n) {
        all.extend(
            searches_in_any_order(entries).map_err(|line| log_error(Problem::BadLogStep, line))?,
        );
    }
    Ok(Log { searches: all, output, printed })
}

/// Tries the entries as a search by rows, then by columns. The right order is the one whose line
/// advances by one at a time. If neither fits, tries again allowing for rows that had queens from
/// the start. The error is the furthest line that any attempt reached.
fn searches_in_any_order(entries: &[Entry]) -> Result<Vec<Search>, u32> {
    let mut furthest = 0;
    for may_skip_rows in [false, true] {
        for order in [Order::Rows, Order::Columns] {
            match searches(entries, order, may_skip_rows) {
                Ok(searches) => return Ok(searches),
                Err(line) => furthest = furthest.max(line),
            }
        }
    }
    Err(furthest)
}

/// The searches, or the first line that doesn't fit.
fn searches(entries: &[Entry], order: Order, may_skip_rows: bool) -> Result<Vec<Search>, u32> {
    let oriented = |&Entry { square: [row, col], .. }: &Entry| {
        if order == Order::Rows { [row, col] } else { [col, row] }
    };
    let n = entries[0].n;
    let start = oriented(&entries[0])[0];
    let has_zero = entries.iter().any(|entry| entry.square.contains(&0));
    let base = i64::from(!has_zero && (start == 1 || start == n));
    let upward = start - base == n - 1 && n > 1;
    let size = Size::new(n as u32).map_err(|_| entries[0].when.line)?;
    let is_filled = |row: &u8| entries.iter().any(|it| oriented(it)[0] - base == i64::from(*row));
    let skipped_rows: Vec<_> =
        (0..size.get()).filter(|row| may_skip_rows && !is_filled(row)).collect();
    let empty = Search {
        upward,
        starts_with_queens: !skipped_rows.is_empty(),
        skipped_rows,
        ..Search::new(size, order, base == 1)
    };

    let mut searches = Vec::new();
    let mut search = empty.clone();
    let mut path = vec![0];
    let close = |search: &mut Search, path: &mut Vec<usize>, depth: usize, when: Timestamp| {
        for node in path.drain(depth..) {
            search.nodes[node].ended = when;
            search.nodes[node].lifted = when;
        }
    };
    for entry in entries {
        let [row, col] = oriented(entry).map(|it| it - base);
        let is_earlier = |skipped: &&u8| (i64::from(**skipped) < row) != upward;
        let skipped = empty.skipped_rows.iter().filter(is_earlier).count() as i64;
        let depth = usize::try_from(if upward { n - 1 - row } else { row } - skipped).ok();
        let depth = depth.filter(|&it| it < path.len()).ok_or(entry.when.line)?;
        close(&mut search, &mut path, depth + 1, entry.when);
        let Some(square) = search.square([row, col]) else {
            search.off_board = Some(([row, col], entry.when));
            break;
        };
        if search.nodes[path[depth]].children.iter().any(|&it| search.nodes[it].square == square) {
            // The same first queen again is a new search.
            if depth > 0 || search.nodes.len() <= 2 {
                return Err(entry.when.line);
            }
            close(&mut search, &mut path, 0, entry.when);
            searches.push(std::mem::replace(&mut search, empty.clone()));
            path.push(0);
        }
        path.push(search.add(path[depth], square, entry.when));
    }
    let last = entries[entries.len() - 1].when;
    close(&mut search, &mut path, 0, Timestamp { time: last.time + 1, ..last });
    searches.push(search);
    Ok(searches)
}
