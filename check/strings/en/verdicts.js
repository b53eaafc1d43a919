/** The verdicts and their evidence, by key. ../translate.js describes the forms of an entry. */
export const VERDICTS = {
  // The title of each verdict.
  "kind.correct": "Correct",
  "kind.unsafe": "An attacked square",
  "kind.missed": "A square passed over",
  "kind.not-undone": "A move not undone",
  "kind.wrong-answer": "A wrong answer",
  "kind.endless": "It doesn't end",
  "kind.error": "An error",
  "kind.unconfirmed": "Not confirmed",
  "kind.unread": "No verdict",

  // What a correct verdict claims.
  "correct.first": "It gives one right solution at n = {sizes}.",
  "correct.all": "It gives all the solutions at n = {sizes}.",
  "correct.count": "It gives the right count of solutions at n = {sizes}.",
  "correct.all.unique":
    "It gives one solution of each kind, up to rotation and reflection, at n = {sizes}.",
  "correct.count.unique":
    "It gives the right count, up to rotation and reflection, at n = {sizes}.",
  "correct.leetcode-51": "It answers LeetCode 51 at n = {sizes}.",
  "correct.leetcode-52": "It answers LeetCode 52 at n = {sizes}.",
  "correct.none": "There is no solution at n = {sizes}, and it gives none.",
  "correct.withSquares": "It keeps to the task's pins and blocked squares.",

  // What held, in a verdict that isn't confirmed.
  "held.answer": "Its answer is right at n = {sizes}.",
  "held.search": {
    0: "No wrong step was seen in its search at n = {n}.",
    one: "At n = {n} its search reaches one solution, with no wrong step.",
    other: "At n = {n} its search reaches {count} solutions, with no wrong step.",
  },

  // Faults of the search.
  "problem.attacked": "Line {line} put a queen on {square}, which the queen on {queen} attacks.",
  "problem.offBoard":
    "Line {line} put a queen on {square}, which is off the board. Check where the loop ends.",
  "problem.pastLastRow":
    "Line {line} put a queen on {square}, past the end of the board. Check the base case.",
  "problem.refused": [
    "Line {line} turned down {square}, which is safe and leads to a solution. The test is too strict.",
    "The search turned down {square}, which is safe and leads to a solution. The test is too strict.",
  ],
  "problem.neverTried": [
    "The search never tries {crossLine}, though {square} is safe and leads to a solution. Check the bounds of the loop on line {line}.",
    "The search never tries {crossLine}, though {square} is safe and leads to a solution. Check the bounds of the loop.",
  ],
  "problem.leftEarly": [
    "Line {line} left {filledLine} before trying {square}, which is safe and leads to a solution. Is there a `return` or a `break` inside the loop?",
    "The search left {filledLine} before trying {square}, which is safe and leads to a solution. Is there a `return` or a `break` inside the loop?",
  ],
  "problem.skipped": [
    "The search passed over {square}, which is safe and leads to a solution. Check which squares the loop on line {line} visits, and that each move is undone.",
    "The search passed over {square}, which is safe and leads to a solution. Check which squares the loop visits, and that each move is undone.",
  ],
  "problem.leftBlocking": [
    "`{variable}` is not put back when a queen is lifted, as on {queen}. So line {line} later passed over {square}, which is safe.",
    "Something is not put back when a queen is lifted, as on {queen}. So the search later passed over {square}, which is safe.",
  ],
  "problem.leftUnguarded":
    "`{variable}` is not put back as it was when a queen is lifted, as on {queen}. So line {line} later put a queen on {square}, which is attacked.",
  "problem.rowChanged":
    "`{variable}` itself is changed for the call on line {line}, and is not changed back, so the next square's call goes a row too far. Pass `{variable} + 1` instead.",
  "problem.queenKept":
    "`{variable}` keeps a queen after the call on line {line} has returned, so the next square's call starts a row too far. Take her off after the call.",
  "problem.sameRow": "The call on line {line} passes on the same `{variable}` that it was given.",
  "problem.sameSquare":
    "Line {line} puts a queen on {square} again and again. Check that the loop moves on to the next square after a call returns.",

  // Faults of the answer.
  "problem.wrongBoards": [
    "At n = {n} it gives {allBoards} boards, and only {rightBoards} of them can be part of the answer.",
    "At n = {n} it gives {allBoards} boards, and none is a solution.",
    "The board that it gives at n = {n} is no solution.",
  ],
  "problem.emptyLists":
    "At n = {n} it gives empty lists in place of boards. Store a copy of each board: the search goes on to empty the original.",
  "problem.breaksTask":
    "At n = {n} it gives a board that lacks a pinned queen, or has a queen on a blocked square.",
  "problem.wrongCount": [
    "At n = {n} it gives the count as {text}, and the right count is {expected}.",
    "At n = {n} it gives the count as {text}.",
  ],
  "problem.denied": [
    "At n = {n} it reports no solution, and the right count is {expected}.",
    "At n = {n} it reports no solution, though there are some.",
  ],
  "problem.tooFew": "At n = {n} it gives {solutions} of the {expected} solutions.",
  "problem.noBoard": "At n = {n} it gives a count but no board, and the task asks for boards.",
  "problem.silent": "At n = {n} it gives no answer, though it gives one at other sizes.",
  "problem.printsNothing": [
    "At n = {n} it runs to its end and prints nothing, though the right count is {expected}.",
    "At n = {n} it runs to its end and prints nothing.",
  ],
  "problem.notRowStrings":
    'LeetCode 51 wants a list of boards to be returned, each a list of strings such as `".Q.."`. At n = {n} it returns something else.',
  "problem.notANumber":
    "LeetCode 52 wants a number to be returned. At n = {n} it returns something else.",
  "problem.secondCall":
    "At n = {n} a second call gives another answer than the first: something is kept from the call before. LeetCode makes many calls in one run.",

  // Faults of the run.
  "problem.tooDeep": [
    "The recursion never ends: line {line} goes on calling. Check the base case, and that each call moves on a row.",
    "The recursion never ends. Check the base case, and that each call moves on a row.",
  ],
  "problem.stillRunning": [
    "The program was stopped at line {line}, still running after far more work than this needs. Check that each loop and each call moves on.",
    "The program was stopped, still running after far more work than this needs. Check that each loop and each call moves on.",
  ],
  "problem.stillPrinting": [
    "The program was stopped at line {line}, after printing a megabyte. Check that the loop around it ends.",
    "The program was stopped after printing a megabyte. Check that its loops end.",
  ],
  "problem.outOfMemory": [
    "The program was stopped at line {line}, which asked for too much memory.",
    "The program was stopped when it asked for too much memory.",
  ],
  "problem.passedByValue":
    "Line {line} takes `{variable}` by value, so the function changes only its own copy. Pass it by reference, with `&`, and the program is right.",
  "problem.syntaxError": [
    "Line {line} can't be read: `{text}`.",
    "The call can't be read: `{text}`.",
  ],
  "problem.error": ["Line {line} stopped with `{text}`.", "The program stopped with `{text}`."],
  "problem.failedTest": [
    "Its own test on line {line} fails: `{text}`.",
    "One of its own tests fails: `{text}`.",
  ],
  "problem.crashed": "Line {line} shows that the program crashed: `{text}`.",

  // Doubts, each with the question that would settle it.
  "problem.noAnswer": "No board and no count was found in what it prints or returns.",
  "question.noAnswer":
    "What should it give? Print the boards or their count, or type a call that returns them.",
  "problem.someSolutions": [
    "At n = {n} it gives {solutions} of the {expected} solutions, and each is right.",
    "At n = {n} it gives {solutions} solutions, and each is right.",
  ],
  "question.someSolutions": "Should it give one solution, or all of them? Choose the task.",
  "problem.noCount": "At n = {n} it gives boards, but no count was found.",
  "question.noCount": "Should it give the count? Print it, or choose another task.",
  "problem.leftover": [
    "At n = {n} it also gives `{text}`, which looks like an answer but can't be read as a solution.",
    "At n = {n} it leaves a gap for each solution, with no board in it.",
  ],
  "question.leftover":
    "Is that meant as a solution? If not, leave it out. If so, print it as rows of `Q` and `.`, or as a list of columns.",
  "problem.repeated": "At n = {n} it gives the solution `{text}` more than once.",
  "question.repeated": "Is that meant? If not, give each solution once.",
  "problem.unclearCount": [
    "At n = {n} it also gives the number {text}, and the count of solutions is {expected}.",
    "At n = {n} it also gives the number {text}.",
  ],
  "question.unclearCount":
    "Is that meant as the count? If not, print a word beside it, such as `steps`.",
  "problem.alsoDenies": "At n = {n} it gives an answer, and also says that there is no solution.",
  "question.alsoDenies": "Does the search return false even after it has found one?",
  "problem.unexplainedQueen":
    "But at n = {n} it seems to put a queen on {square}, which isn't safe, so that may be luck.",
  "question.unexplainedQueen":
    "Does it test that queen later? If another variable gives the square, choose it under Change.",
  "problem.unexplainedSkip":
    "But at n = {n} it goes on after a solution, and passes over {square}, which leads to another.",
  "question.unexplainedSkip": "Should it give one solution, or all of them? Choose the task.",
  "problem.startsWithQueens":
    "Its search doesn't start at the first row of an empty board, so it can't reach every solution.",
  "question.startsWithQueens":
    "Is a queen placed first on purpose? If so, add it to the task as a pin. If not, start at the first row.",
  "problem.changesOnSecondCall":
    "But at n = {n} a second call gives another answer: something is kept from the call before.",
  "question.changesOnSecondCall":
    "Is it meant to be called only once? If not, reset its results at the start.",
  "problem.randomSearchFailed":
    "At n = {n} it ends without a solution. It uses random numbers, so that may be bad luck.",
  "question.randomSearchFailed":
    "Is it allowed to fail? If not, let it start again until it succeeds.",
  "problem.tooLong": [
    "At n = {n} it was stopped at line {line}, after more work than Check allows. It may be only slow, or endless.",
    "It was stopped after more work than Check allows. It may be only slow, or endless.",
  ],
  "question.tooLong":
    "Does it end on a smaller board? Write the size in one place, as in `N = 6`, so that Check can change it.",
  "problem.tooLargeToCount": "The solutions of n = {n} are too many to count here.",
  "question.tooLargeToCount": "What does it give on a board of 16×16 or less?",
  "problem.noSize": "It gives a number, but nothing says for which board.",
  "question.noSize": "What is n? Type it under Change.",
  "problem.otherSize":
    "It works on a board of size {n}, and the task's pins and blocked squares are for another.",
  "question.otherSize": "Which size is meant? Type it under Change.",
  "problem.sizeMismatch": "It solves n = {n}, but its input or its own message says n = {text}.",
  "question.sizeMismatch":
    "Does it use the size that it is given? If {n} is meant, type that under Change.",
  "problem.provesLittle": "But a board with one solution or none says little about a search.",
  "question.provesLittle":
    "What does it give on a board that has several? Try n = 6, under Change.",
  "problem.backstop":
    "It was stopped by the clock, in work that Check can't count, so nothing follows from that.",
  "question.backstop":
    "Does one line do a great deal of work? If not, the computer may have been busy: check it again.",
  "problem.guessedCall":
    "Nothing in the program starts it, so Check tried `{text}`, and that gave no right answer.",
  "question.guessedCall": "Which call starts it? Type it under Change.",
  "problem.guessedSize":
    "With {n} in place of {text} it goes wrong, but something else in it may depend on that number.",
  "question.guessedSize": "Is it meant only for n = {text}? If so, type that under Change.",
  "problem.guessedInput":
    "Each of its questions was answered with a board size, and that gave no right answer.",
  "question.guessedInput":
    "Does it ask for anything else? Write that input into it, or type the call that starts the search.",

  // What is needed, where a program or a text can't be checked.
  "problem.needsModule": [
    "Line {line} needs `{text}`, which isn't available here.",
    "It needs `{text}`, which isn't available here.",
  ],
  "question.needsModule":
    "Can you take that part out? If not, run the program yourself and paste its output.",
  "problem.needsNumpy": "Line {line} imports NumPy, which isn't available here.",
  "question.needsNumpy":
    "Can it use plain lists? If not, run the program yourself and paste its output.",
  "problem.needsWindow":
    "Line {line} imports `{text}`, which needs a window, and a program runs here without one.",
  "question.needsWindow": "Can you paste the search alone, and print its answer?",
  "problem.needsPage":
    "Line {line} uses `{text}`, which needs a web page, and a program runs here without one.",
  "question.needsPage": "Can you paste the search alone, and print its answer?",
  "problem.needsSystem": [
    "Line {line} needs a file, a process, a device or a network, and there is none here: `{text}`.",
    "It needs a file, a process, a device or a network, and there is none here: `{text}`.",
  ],
  "question.needsSystem":
    "Can you take that part out? If not, run the program yourself and paste its output.",
  "problem.needsPython2": [
    "Line {line} is Python 2, and Check runs Python 3.",
    "This is Python 2, and Check runs Python 3.",
  ],
  "question.needsPython2":
    "Can you write `print(x)`, `range` and `input` in place of `print x`, `xrange` and `raw_input`? If not, run it yourself and paste its output.",
  "problem.unsupported": [
    "Line {line} uses `{text}`, which Check can't run. That is a gap in Check, not a fault in the program.",
    "It uses `{text}`, which Check can't run. That is a gap in Check, not a fault in the program.",
  ],
  "question.unsupported":
    "Can you write that part another way? If not, Check can follow the program's log.",
  "problem.nothingSeen": "No search and no answer was found.",
  "question.nothingSeen":
    "Which call starts it? If nothing in the program does, type that call under Change.",
  "problem.noBoardFound": "{Text}. If your program printed this, check the program itself.",
  "problem.onePosition":
    "This is one position on a board of size {n}, with only some of its queens.",
  "problem.positionWithoutSize":
    "These queens fill no board, and the text gives no size. Give n, or put them on the board.",
  "problem.badLogLine": "Line {line} should be NQ1, then n (1 to 32), the row and the column.",
  "problem.badLogStep":
    "Line {line} is not a next step of a search that fills one row or column at a time.",
  "problem.noAnswer.log": "The log has no board and no count, so there is no answer to confirm.",
  "question.noAnswer.log": "What does the program give? Paste all that it prints.",

  "refusal.textTooLong": "The text is over 1 MB, too long to check. Try a smaller n.",
  "refusal.programTooLong": "The program is over 100 KB, too long to follow.",
  "refusal.emptyFile": "This file is empty.",
  "refusal.notText": "This is not a text file. Open the program's own file, or paste its text.",
  "refusal.cannotRun":
    "This language can't run here, but Check can follow a log that the program prints.",

  // Likely causes.
  "cause.alongRow": "Every such mistake is along a row.",
  "cause.alongColumn": "Every such mistake is along a column.",
  "cause.risingDiagonal": "Every such mistake is on a rising diagonal.",
  "cause.fallingDiagonal": "Every such mistake is on a falling diagonal.",
  "cause.bothDiagonals": "Every such mistake is on a diagonal.",
  "cause.onlyNeighboursTested":
    "Neighbours never attack, so only the nearest queens may be compared.",
  "cause.firstQueenUntested":
    "Every such mistake is with the first queen, so a loop may stop one short.",
  "cause.emptyBoards":
    "Every board is empty: each was probably stored without a copy, or printed after its queens were taken back.",
  "cause.sameBoard": "Every board is the same: each was probably stored without a copy.",
  "cause.tooManyQueens": "A board has too many queens: some were not removed on the way back.",
  "cause.oneQueenShort":
    "Every board is one queen short: the base case may come one row too soon, or the search may never back up.",
  "cause.oneEndCut":
    "Each lacks its first or its last queen: check the bounds where a board is stored or printed.",
  "cause.offTheEdge": "A queen is off the edge of the board: check where the loop ends.",
  "cause.repeats": "Some are given more than once.",
  "cause.noBaseCase": "It goes on trying squares on a full board, so the base case may be missing.",
  "cause.resultDropped":
    "The search does reach a solution. Check the base case, and that the result of each recursive call is passed on.",
  "cause.startsLate":
    "The search starts after the first row, so that row never gets its queen tried.",
  "cause.undeclaredOuter":
    "A function that assigns to `{variable}` gets a new variable of its own. Start it with `nonlocal {variable}`, or with `global {variable}` if that is outside every function.",

  // Squares and lines, as the program numbers them.
  square: "row {row}, column {col}",
  row: "row {row}",
  column: "column {col}",

  // The steps of a search.
  "step.start": "The board is empty. Step forward to follow the search.",
  "step.place": "Line {line} puts a queen on {square}.",
  "step.placeAttacked": "Line {line} puts a queen on {square}, which the queen on {queen} attacks.",
  "step.reject": "{Square} is turned down: the queen on {queen} attacks it.",
  "step.skip": "{Square} is safe, but gets no queen.",
  "step.solution": "The board is full: solution {count}.",
  "step.backtrack": "The queen on {square} is taken back.",
  "step.last": "That is the last step.",
  "step.stopped": "The program gets no further.",
  "step.stoppedAt": "The program gets no further than {square}.",
  "step.lastRecorded": "The rest of the search was not recorded.",

  // The table of evidence.
  "evidence.title": "Evidence",
  "evidence.size": "Size",
  "evidence.expected": "Expected",
  "evidence.given": "Given",
  "evidence.search": "Search",
  "evidence.n": "n = {n}",
  "evidence.show": "Show n = {n}: {result}",
  "result.right": "right",
  "result.wrong": "wrong",
  "result.unconfirmed": "not confirmed",
  "result.skipped": "passed over",
  "cell.boards": { 0: "no board", one: "1 board", other: "{count} boards" },
  "cell.wrongBoards": "{count} wrong",
  "cell.rightAndWrong": "{solutions} right, {count} wrong",
  "cell.boardsAndCount": "{boards}, count {text}",
  "cell.anyBoard": "any 1 of {count}",
  "cell.unknown": "not counted",
  "cell.denies": "“no solution”",
  "cell.nothing": "no answer",
  "cell.error": "an error",
  "cell.stopped": "stopped",
  "cell.notRun": "can't run",
  "cell.searchRight": "no fault",
  "cell.searchPartial": "start only",
  "cell.searchWrong": "a wrong step",
  "cell.notFollowed": "–",

  // What was understood.
  "understood.rows": "`{function}` fills rows, and `{variable}` gives the column.",
  "understood.columns": "`{function}` fills columns, and `{variable}` gives the row.",
  "understood.logRows": "The log fills rows, and is taken to be whole.",
  "understood.logColumns": "The log fills columns, and is taken to be whole.",
  "understood.replaced": "n = {n} stands in place of {replaced}.",
  "understood.call": "It was started with `{call}`.",
  "understood.input": "Its input was answered with {input}.",
  "understood.language": "Read as {language}.",
  "understood.other": "Read as another language.",
  "understood.output": "Read as output.",
  "understood.log": "Read as a log.",

  // The boards of an output.
  "boards.attack": "With attacks",
  "boards.incomplete": "Incomplete",
  "boards.breaksTask": "Against the task",
  "boards.repeat": "Repeated",
  "boards.missing": "Missing",
  "boards.solution": "Right",
  "boards.progress": "On the way",
  "boards.firstOnly": "{heading} (the first {count})",
  "boards.button": "{heading}: {count}",
  "board.attack": "The queens that are joined attack each other.",
  "board.incomplete": "It has too few queens.",
  "board.breaksTask": "It lacks a pinned queen, or has a queen on a blocked square.",
  "board.repeat": "This solution was given before.",
  "board.missing": "This solution is not in the output.",
  "board.solution": "This is a solution.",
  "board.progress": "This was taken for a start or a step, not for an answer.",
  "board.line": "Board {count}, from line {first}.",
  "board.lines": "Board {count}, from lines {first} to {last}.",
};
