//! Reads a position from standard input, and prints how it was read and the board.
//!
//! ```text
//! echo "b4 d5" | cargo run --example read_position -- [size] [format]
//! ```

use nqueens::{Format, Size, format_position, parse_position};

fn run() -> Result<(), Box<dyn std::error::Error>> {
    let mut size = None;
    let mut format = None;
    for argument in std::env::args().skip(1) {
        match argument.parse() {
            Ok(n) => size = Some(Size::new(n)?),
            Err(_) => format = Some(argument.parse()?),
        }
    }
    let reading = parse_position(&std::io::read_to_string(std::io::stdin())?, size, format)?;
    println!("{}\n{}", reading.explanation, format_position(&reading.position, Format::Grid)?);
    Ok(())
}

fn main() {
    if let Err(error) = run() {
        eprintln!("{error}");
        std::process::exit(1);
    }
}
