//! Parses an output once, and splits it into a part for each board size that it is about.

use super::items::{self, Content, Item};
use super::statements::{Certainty, Count, Statement};
use super::words;
use crate::task::Expected;
use nqueens::internals::{find, is_solution};
use nqueens::{Position, Size};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub struct Output {
    pub items: Vec<Item>,
    /// Each with its line, from 1.
    statements: Vec<(usize, Statement)>,
    /// The rows and the width of the first drawing that isn't square.
    pub non_square: Option<(usize, usize)>,
    blank_lines: usize,
}

/// The part of an output that is about one size.
#[derive(Default)]
pub struct Part<'a> {
    pub items: Vec<&'a Item>,
    pub statements: Vec<(usize, &'a Statement)>,
    pub counts: Vec<Count>,
    pub non_square: Option<(usize, usize)>,
    pub blank_lines: usize,
}

impl Output {
    /// `size` helps to tell a board from noise.
    pub fn read(text: &str, size: Option<Size>) -> Self {
        // Any digit would pass for a 1×1 board.
        let scanned = find(text, size.filter(|size| size.get() > 1));
        let (mut items, is_data) = items::items(&scanned);
        let mut statements = Vec::new();
        for (line, is_data) in scanned.lines.iter().zip(is_data) {
            let words = if is_data { items::label(&line.text) } else { &line.text };
            let mut statement = Statement::read(words);
            statement.counts.retain(|count| !is_data || count.certainty >= Certainty::Found);
            if !words.trim().is_empty() {
                statements.push((line.number, statement));
            }
        }
        let boards = items.iter().filter(|item| matches!(item.content, Content::Board(_)));
        let board_lines: BTreeSet<_> =
            boards.flat_map(|item| item.lines.first..=item.lines.last).collect();
        let free = scanned.lines.iter().filter(|line| !board_lines.contains(&line.number));
        let rows = table_rows(free.map(|line| (line.number, line.text.as_str())));
        items.retain(|item| !rows.contains_key(&item.lines.first));
        statements.retain(|(line, _)| !rows.contains_key(line));
        statements.extend(rows);
        statements.sort_by_key(|(line, _)| *line);
        Self {
            items,
            statements,
            non_square: scanned.non_square.map(|non_square| (non_square.rows, non_square.width)),
            blank_lines: text.lines().filter(|line| line.trim().is_empty()).count(),
        }
    }

    pub fn boards(&self) -> impl Iterator<Item = &Position> {
        self.items.iter().filter_map(|item| match &item.content {
            Content::Board(board) => Some(board),
            _ => None,
        })
    }

    /// The sizes that it names anywhere.
    pub fn named_sizes(&self) -> impl Iterator<Item = Size> {
        self.statements.iter().filter_map(|(_, statement)| statement.size)
    }

    /// The sizes that it names beside a count or a denial.
    pub fn answered_sizes(&self) -> BTreeSet<Size> {
        let answers = self.statements.iter().filter(|(_, it)| it.denies || !it.counts.is_empty());
        answers.filter_map(|(_, statement)| statement.size).collect()
    }

    /// The size with the most solutions, or else with the most boards.
    pub fn likeliest_size(&self) -> Option<Size> {
        self.board_counts()
            .into_iter()
            .max_by_key(|&(size, count)| (count, size))
            .map(|(size, _)| size)
    }

    /// The sizes that it gives solutions for. A partial board can look like a smaller solution, so
    /// a lesser size counts only if it is named, or if all its boards are solutions.
    pub fn solved_sizes(&self) -> BTreeSet<Size> {
        let named: BTreeSet<_> = self.named_sizes().chain(self.likeliest_size()).collect();
        let board_counts = self.board_counts().into_iter().filter(|(size, (solutions, boards))| {
            *solutions > 0 && (solutions == boards || named.contains(size))
        });
        board_counts.map(|(size, _)| size).collect()
    }

    /// For each size, how many solutions and how many boards there are.
    fn board_counts(&self) -> BTreeMap<Size, (usize, usize)> {
        let mut board_counts = BTreeMap::<Size, (usize, usize)>::new();
        for board in self.boards() {
            let (solutions, boards) = board_counts.entry(board.size()).or_default();
            *solutions += usize::from(is_solution(board));
            *boards += 1;
        }
        board_counts
    }

    /// The whole output as one part.
    pub fn whole(&self) -> Part<'_> {
        self.part(self.items.iter(), self.statements.iter())
    }

    /// The whole output as one part, without remarks such as "no solution for n = 2" about other
    /// sizes below 4. Many programs print those as a special case.
    pub fn about(&self, size: Size) -> Part<'_> {
        let is_aside = |it: &Statement| {
            it.size.is_some_and(|named| named != size && named.get() < 4 && it.denies)
        };
        self.part(self.items.iter(), self.statements.iter().filter(|(_, it)| !is_aside(it)))
    }

    fn part<'a>(
        &self,
        items: impl Iterator<Item = &'a Item>,
        statements: impl Iterator<Item = &'a (usize, Statement)>,
    ) -> Part<'a> {
        let statements: Vec<_> = statements.map(|(line, statement)| (*line, statement)).collect();
        Part {
            items: items.collect(),
            counts: final_counts(&statements),
            statements,
            non_square: self.non_square,
            blank_lines: self.blank_lines,
        }
    }

    /// A part for each size. A line is about the size that it names, or else the one that was last
    /// named, drawn or searched. `searches` has the line at which each search began.
    pub fn parts(&self, sizes: &[Size], searches: &[(usize, Size)]) -> Vec<Part<'_>> {
        let drawn = |item: &Item| match &item.content {
            Content::Board(board) => Some(board.size()).filter(|size| sizes.contains(size)),
            _ => None,
        };
        let mut current: BTreeMap<usize, Size> = searches.iter().copied().collect();
        current.extend(self.items.iter().filter_map(|item| Some((item.lines.first, drawn(item)?))));
        current.extend(self.statements.iter().filter_map(|(line, it)| Some((*line, it.size?))));
        let size_at = |line: usize| {
            let latest = current.range(..=line).next_back().or(current.first_key_value());
            latest.map_or(sizes[0], |(_, size)| *size)
        };
        let part = |&size: &Size| {
            let is_about =
                |item: &&Item| drawn(item).unwrap_or_else(|| size_at(item.lines.first)) == size;
            let statements = self.statements.iter().filter(|(line, _)| size_at(*line) == size);
            Part { blank_lines: 0, ..self.part(self.items.iter().filter(is_about), statements) }
        };
        sizes.iter().map(part).collect()
    }
}

impl Part<'_> {
    /// The number after a line, if there is just one. A console's own last words are left aside.
    pub fn only_number_after(&self, line: usize) -> Option<&Count> {
        let is_aside = |word| words::is_progress(word) || words::is_about_exit(word);
        let later = self.statements.iter().filter(|(at, _)| *at > line).map(|(_, it)| it);
        let own = later.filter(|it| !words::of(&it.wording).any(is_aside));
        let mut counts = own.flat_map(|it| &it.counts);
        counts.next().filter(|_| counts.next().is_none())
    }

    /// The first of a series of lines that suggests a list of boards: `Solution 1`, `Solution 2`,
    /// or a line of numbers for each queen.
    pub fn series_of_boards(&self, size: Size) -> Option<String> {
        let mut by_wording = BTreeMap::<&str, Vec<&Statement>>::new();
        for (_, statement) in self.statements.iter().filter(|(_, it)| !it.counts.is_empty()) {
            by_wording.entry(&statement.wording).or_default().push(statement);
        }
        let suggests_boards = |(wording, series): &(&str, Vec<&Statement>)| {
            let has_number = |at: usize| {
                let number = Some(at as u64 + 1);
                series.get(at).is_some_and(|it| it.counts.iter().any(|count| count.value == number))
            };
            let is_numbered =
                has_number(0) && has_number(1) && words::of(wording).any(words::is_answer);
            let has_lines_for_each = size.get() > 1
                && series.len().is_multiple_of(size.get().into())
                && series.iter().all(|it| it.counts.len() > 1)
                && !words::of(wording).any(words::is_progress);
            is_numbered || has_lines_for_each
        };
        by_wording.into_iter().find(suggests_boards).map(|(_, series)| series[0].text.clone())
    }
}

/// The counts, without those of a series that counts up as solutions are found.
fn final_counts(statements: &[(usize, &Statement)]) -> Vec<Count> {
    let mut by_wording = BTreeMap::<&str, Vec<&[Count]>>::new();
    for (_, statement) in statements.iter().filter(|(_, it)| !it.counts.is_empty()) {
        by_wording.entry(&statement.wording).or_default().push(&statement.counts);
    }
    let mut counts = Vec::new();
    for mut series in by_wording.into_values() {
        let is_list = series.len() > 1;
        let as_part_of_series = |count: &Count| match count.certainty {
            Certainty::Possible if is_list => {
                Count { certainty: Certainty::Listed, ..count.clone() }
            }
            _ => count.clone(),
        };
        series.dedup();
        let goes_up = |pair: &[&[Count]]| {
            pair[0]
                .iter()
                .zip(pair[1])
                .any(|(a, b)| a.value.is_some_and(|a| Some(a + 1) == b.value))
        };
        if series.len() == 1 || !series.windows(2).all(goes_up) {
            counts.extend(series.into_iter().flatten().map(as_part_of_series));
        }
    }
    counts
}

/// The rows of a table of sizes and their counts, by line. Lines count as such a table only if most
/// of them have the right count.
fn table_rows<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> BTreeMap<usize, Statement> {
    const MAX_LINES: usize = 200;
    let row = |(line, text): (usize, &str)| Some((line, Statement::read(text).as_table_row()?));
    let rows: Vec<_> = lines.take(MAX_LINES).filter_map(row).collect();
    let testable =
        rows.iter().filter(|(_, row)| row.size.is_some_and(|size| (4..=12).contains(&size.get())));
    let is_right = |(_, row): &&(usize, Statement)| {
        let size = row.size.filter(|size| (4..=12).contains(&size.get()));
        let total = size.and_then(|size| Expected::of(&Position::empty(size)).total);
        total.is_some() && row.counts.iter().any(|count| count.value == total)
    };
    let is_table = rows.is_sorted_by(|(_, a), (_, b)| a.size < b.size)
        && rows.iter().filter(is_right).count() > (testable.count() / 2).max(1);
    if is_table { rows.into_iter().collect() } else { BTreeMap::new() }
}
