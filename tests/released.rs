//! A program written against the released crate, which uses each of its public names.

use nqueens::{
    Algorithm, Count, Error, Event, Format, Method, NotationError, Order, Position, Reading,
    Search, Size, Square, Stats, count, format_position, parse_position,
};

fn shared<T: Clone + Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe>() {}

#[test]
fn a_released_program_compiles_and_gives_what_it_gave() -> Result<(), Box<dyn std::error::Error>> {
    shared::<(Search, Position, Error, NotationError)>();
    let size = Size::new(8)?;
    let pins = Position::from_chess(size, "b4 d5")?;
    assert!(size.holds(Square::new(7, 7)) && Square::new(0, 0).attacks(Square { row: 2, col: 2 }));
    assert_eq!((Size::MAX, pins.size().get(), pins.conflicts().count()), (32, 8, 0));
    assert_eq!(pins.transposed(), Position::new(size, [Square::new(1, 4), Square::new(3, 3)])?);

    let names: Vec<_> = Algorithm::ALL.iter().map(|algorithm| algorithm.name()).take(5).collect();
    let released = "backtracking branch-and-bound bitmask forward-checking fewest-options";
    assert_eq!(names.join(" "), released);
    assert_eq!((Algorithm::default(), Order::default()), (Algorithm::Backtracking, Order::Rows));

    let mut search = Search::new(pins.clone(), Algorithm::BranchAndBound, Order::Columns)?;
    let kind = |event| match event {
        Event::Place(Square { .. }) => 'p',
        Event::Reject { square: _, by: _ } => 'r',
        Event::Solution => 's',
        Event::Backtrack(_) => 'b',
    };
    assert_eq!(search.by_ref().take(12).map(kind).collect::<String>(), "rpprrrrrrprr");
    assert!(search.next_solution());
    assert_eq!(format_position(&search.position(), Format::Permutation)?, "4 0 7 3 1 6 2 5");
    assert_eq!((search.back(), search.path().len()), (Some(Event::Solution), 6));
    search.seek(u64::MAX);
    let Stats { tries, placements, backtracks, solutions, checks, .. } = search.stats();
    assert_eq!(
        [search.step(), tries, placements, backtracks, solutions, checks],
        [390, 344, 44, 44, 2, 344]
    );
    assert!(search.is_done() && search.event().is_some() && search.pins() == &pins);

    let Count { total, unique, .. } = count(&Position::empty(size), Method::Plain)?;
    assert_eq!((total, unique, count(&pins, Method::Fast)?.total), (92, Some(12), 2));
    let Reading { position, format, .. } = parse_position("2 4 1 3", None, None)?;
    assert_eq!((position.queens().len(), format.name()), (4, "permutation"));
    Ok(())
}

#[test]
fn errors_keep_their_kinds_and_words() -> Result<(), Error> {
    let size = Size::new(8)?;
    let errors = [
        Size::new(33).err(),
        Position::from_chess(size, "j5").err(),
        Position::from_chess(size, "queen").err(),
        count(&Position::from_chess(size, "a1 h8")?, Method::Fast).err(),
        count(&Position::empty(Size::new(23)?), Method::Fast).err(),
    ];
    assert!(matches!(
        &errors,
        [
            Some(Error::Size(33)),
            Some(Error::OffBoard { square: _, size: _ }),
            Some(Error::NotASquare(_)),
            Some(Error::Conflict { first: _, second: _, size: _ }),
            Some(Error::TooLargeToCount { open_lines: 23, limit: 22 }),
        ]
    ));
    assert_eq!(
        errors[3].as_ref().map(Error::to_string).unwrap_or_default(),
        "the pins on h8 (row 0, column 7) and a1 (row 7, column 0) attack each other along a diagonal"
    );
    Ok(())
}
