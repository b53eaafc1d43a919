//! Prints the first solution for a board: `cargo run --example first_solution -- 8`.

use nqueens::{Algorithm, Format, Order, Position, Search, Size, format_position};
use std::process::ExitCode;

fn first_solution(n: &str) -> Result<String, Box<dyn std::error::Error>> {
    let n = n.parse().map_err(|_| format!("n must be a whole number from 1 to 32, not {n:?}"))?;
    let mut search = Search::new(Position::empty(Size::new(n)?), Algorithm::Bitmask, Order::Rows)?;
    if search.next_solution() {
        Ok(format_position(&search.position(), Format::Matrix)?)
    } else {
        Ok(format!("No solution exists for a {n}×{n} board."))
    }
}

fn main() -> ExitCode {
    match first_solution(std::env::args().nth(1).as_deref().unwrap_or("8")) {
        Ok(text) => {
            println!("{text}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
