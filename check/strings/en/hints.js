/** The hints of "Write it yourself". Values such as `{undo}` are code in the learner's language. */
export const HINTS = {
  // For each stage, from the gentlest.
  "hint.safe.1":
    "Take one queen, at row `r` and column `c`. When is she in the same column as the square?",
  "hint.safe.2": "On a diagonal, the square is as many columns away from her as it is rows away.",
  "hint.safe.3":
    "It is `row - r` rows away, and `{abs}(c - col)` columns away. Return `{no}` if those are equal, or if `c` is `col`.",
  "hint.row.1": "Go through every column of the row: `{eachColumn}`.",
  "hint.row.2": "For each one, ask `{isSafe}(queens, row, col)`.",
  "hint.row.3": "If it is safe, add `col` to `columns`. Return the list after the loop.",
  "hint.greedy.1": "Repeat for as long as `{length}` is less than `n`.",
  "hint.greedy.2":
    "Each time, get the choices from `{safeColumns}(queens, n)`. The leftmost is the first.",
  "hint.greedy.3":
    "If there is no choice, leave the loop with `break`. If there is, add the first to `queens`.",
  "hint.recursion.1":
    "Start with the base case, which needs no further call: is `{length}` already `n`?",
  "hint.recursion.2": "Then get the safe columns. If there is none, it is stuck: return `{no}`.",
  "hint.recursion.3":
    "Add the first of them to `queens`, and return whatever `{name}(queens, n)` returns.",
  "hint.undo.1": "Loop over all of `{safeColumns}(queens, n)`, and not only its first column.",
  "hint.undo.2":
    "Choose with `{choose}`. Then explore: if `{name}(queens, n)` succeeds, return `{yes}` at once.",
  "hint.undo.3": "If it fails, undo with `{undo}`, and let the loop go on to the next column.",
  "hint.count.1": "A full board is one solution, so the base case returns 1.",
  "hint.count.2": "For each safe column, add what `{name}(queens, n)` returns to `total`.",
  "hint.count.3": "Choose before that call, and always undo after it, with `{undo}`.",
  "hint.boards.1": "Search as you did to count: choose, explore, undo. Only the base case is new.",
  "hint.boards.2":
    "When the board is full, make a new list with one string for each queen, and add it to `boards`.",
  "hint.boards.3": "The string for a queen in column `col` is `{drawRow}`.",
  "hint.fast.1":
    "All the squares of a rising diagonal have the same `row + col`. Those of a falling one have the same `row - col`, and adding `n` keeps that from being negative.",
  "hint.fast.2": "A square is safe if none of its three flags is set. That takes no loop.",
  "hint.fast.3":
    "Return 1 if `row` is `n`. For each safe column: set its flags, add the count for `row + 1`, and clear them.",

  // For the mistake that the failing cases point to. A stage may have its own wording.
  "mistake.printsInstead":
    "It prints, and returns nothing. Printing only shows a value: `return` hands it to the caller.",
  "mistake.noReturn":
    "Some way through the function ends without a `return`. Look at the end, and at the line where it calls itself, if it does.",
  "mistake.noReturn.safe":
    "If the loop ends and no queen has attacked, it still has to return `{yes}`.",
  "mistake.printsInstead.boards":
    "It prints, and returns an empty list. Printing only shows a board: add it to `boards` too.",
  "mistake.keepsState":
    "A variable outside the function, or a default argument, still holds what the last call left in it. Start afresh in each call.",
  "mistake.ignoresGiven":
    "`queens` may have queens in it already. Keep them, and start at row `{length}`.",
  "mistake.inverted":
    "Its answers are exactly the wrong way round. `{isSafe}` gives `{yes}` when no queen attacks.",
  "mistake.alwaysTrue":
    "It calls every square safe. Inside the loop, it has to return `{no}` when a queen attacks.",
  "mistake.alwaysFalse":
    "It turns down every square, once there is a queen. Return `{no}` only if she attacks it.",
  "mistake.missesColumn":
    "It sees the diagonals, but not a queen straight above the square, in the same column.",
  "mistake.missesDiagonals":
    "It sees the column, but neither diagonal. Compare how far apart the rows are with how far apart the columns are.",
  "mistake.missesRising":
    "It misses one diagonal: queens above and to the right. The columns may differ either way, and `{abs}` drops the sign.",
  "mistake.missesFalling":
    "It misses one diagonal: queens above and to the left. The columns may differ either way, and `{abs}` drops the sign.",
  "mistake.onlyFirstQueen":
    "It looks only at the first queen. Does it return `{yes}` inside the loop? That must wait until all have been seen.",
  "mistake.onlyLastQueen":
    "It sees attacks from the row just above, but misses some from further up. Any one queen is enough to say `{no}`.",
  "mistake.skipsFirstQueen": "It never looks at the queen of row 0. Check where the loop starts.",
  "mistake.skipsLastQueen":
    "It never looks at the queen of the row just above. Check where the loop ends.",
  "mistake.tooStrict":
    "It sees an attack where there is none. Work its test by hand for this board: are rows compared with rows, and columns with columns?",
  "mistake.skipsFirstColumn": "It never lists column 0. Check where the loop starts.",
  "mistake.skipsLastColumn": "It never lists the last column. Check where the loop ends.",
  "mistake.pastLastColumn": "It tries column `n`, and the last column is `n - 1`.",
  "mistake.onlyFirstColumn":
    "It never lists more than one column. Is there a `return` inside the loop, or is the list made anew in it?",
  "mistake.wrongRow":
    "Check what it asks `{isSafe}`: first `queens`, then the row, which is `{length}`, and then the column.",
  "mistake.oneQueenOnly":
    "It adds one queen, and stops. The same has to happen for the next row, and the next.",
  "mistake.noStuckCase":
    "On this board a row has no safe column. Test for that before you take the first one, and stop there.",
  "mistake.noBaseCase":
    "It never succeeds. The base case comes first: when `{length}` is `n`, the board is full.",
  "mistake.noBaseCase.count":
    "It always counts 0. A full board has to count as 1, and each call's count has to be added up.",
  "mistake.noBaseCase.fast":
    "It always counts 0. Reaching row `n` has to count as 1, and each call's count has to be added up.",
  "mistake.baseCaseEarly":
    "It may take a board for full too soon. It is full when `{length}` is exactly `n`.",
  "mistake.resultDropped":
    "It calls itself, but doesn't use what that call returns. The answer has to be passed back up.",
  "mistake.neverRetries":
    "It tries only the first safe column of each row. When that call fails, don't return: undo with `{undo}`, and try the next.",
  "mistake.neverTests":
    "It takes any column, attacked or not. Try only those of `{safeColumns}(queens, n)`.",
  "mistake.neverTests.fast":
    "No square is ever turned down. Does `mark` set the three flags, and does the search test them?",
  "mistake.forgotUndo":
    "A queen that was tried stays in `queens`. After the call that explores, take her back with `{undo}`.",
  "mistake.losesSolution":
    "It finds the solution, but doesn't leave it in `queens`. Add to that very list, not to a copy, and undo only after a call fails.",
  "mistake.stopsAtFirst":
    "It stops at the first solution. Nothing inside the loop should `return`.",
  "mistake.sharedTotal":
    "Its counts only ever grow, so the calls share one total. Give each call a total of its own, which starts at 0.",
  "mistake.wrongWidth":
    "Its rows are not `n` characters long. A queen in column `col` has `col` dots before her, and `n - col - 1` after her.",
  "mistake.noCopy":
    "Every board is the same one. The search goes on changing its list, so store a new list for each solution.",
  "mistake.notStrings":
    'Each row must be one string of `n` characters, such as `".Q.."`, and each board a list of `n` of them.',
  "mistake.flagsLetThrough":
    "It lets an attacked square through. Are all three flags set and tested, each with the same number both times?",
  "mistake.flagsStay":
    "It misses solutions. Are all three flags cleared after the call, and does each diagonal have a flag of its own?",

  // For a slip that shows in the text. One on the line of an error is said in the verdict.
  "slip.assigns":
    "The test in line {line} has one `=`, which gives a variable a value. To compare two values, write `==`.",
  "slip.swaps": "Line {line} gives the column before the row. The row has to come first.",
  "slip.removesByPosition":
    "Line {line} removes the item at position `col`, and not the last queen. Take her back with `{undo}`.",
  "slip.noCall": "Line {line} names `pop`, but doesn't call it. That takes brackets: `{undo}`.",
  "slip.forIn":
    "In line {line}, `in` goes through the list's positions, as text. Write `of` to go through its items.",
  "slip.noSize": "Line {line} asks for `size`, which an array doesn't have. Write `length`.",
  "slip.copiesBoards":
    "The function in line {line} gets a copy of the list of boards, so what it adds is lost. Put `&` before that parameter's name.",
  "slip.storesPastEnd": "The list has no place for that row yet. Add one with `{choose}`.",
  "slip.otherName": "In {language} that is `{idiom}`.",
};
