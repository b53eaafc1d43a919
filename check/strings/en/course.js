/** The words of "Write it yourself", but for its hints. ../translate.js describes an entry. */
export const COURSE = {
  "course.invitation": "No program yet? Write it yourself",
  "course.continue": "Go on writing it yourself",
  "course.stages": "Stages",
  "course.place": "Write it yourself: stage {number} of {count}",
  "course.stageName": "Stage {number}: {title}",
  "course.stagePassed": "Stage {number}: {title}, passed",
  "course.language": "Language",
  "course.versions": "Version",
  "course.version": "Version {number}, {time}",
  "course.leave": "Check any program",
  "course.next": "Next stage",
  "course.finish": "Check a program of your own",
  "course.running": "Trying it on the boards…",
  "course.changed": "The code has changed. Check it again.",
  "course.example": "For example",
  "course.call": "The call",
  "course.expected": "Should return",
  "course.given": "Yours returns",
  "course.queensLeft": "`queens` after it",
  "course.printed": "It printed",
  "course.score": "Right on {right} of {count} cases. This is the first that fails.",
  "course.wanted": "The right squares are green.",
  "course.wantedSolution": "The green squares make one solution.",
  "course.search": "Your search on {n}×{n}",
  "course.greedy": "Your greedy queens on {n}×{n}",
  "course.gallery": "Some of the boards that it was tried on. The coloured squares are safe.",
  "course.hint": "Give me a hint",
  "course.anotherHint": "Another hint",
  "course.hints": "Hints",
  "course.reveal": "Reveal a line of the solution",
  "course.solution": "A solution",
  "course.hiddenLine": "A hidden line",
  "course.checks": "Checks on {n}×{n}",
  "course.checkCount": "{count}",
  "course.allowed": "To pass, at most",
  "course.unknownStage": "A link can lead to these stages: {ids}.",

  "offer.safe":
    "This is a test of one square, with no search yet. The course can try it on boards.",
  "offer.greedy": "These loops never take a queen back. The course goes from there to a search.",
  "offer.count":
    "This is LeetCode's starter, with no search yet. The course has hints for it, and smaller stages that lead up to it.",
  "offer.boards":
    "This is LeetCode's starter, with no search yet. The course has hints for it, and smaller stages that lead up to it.",
  "offer.go": "Go on with it in the course",

  // Each stage: its short name, its headline, its task, and what is said once it is passed.
  "stage.safe": "Safe?",
  "stage.safe.title": "Is this square safe?",
  "stage.safe.task":
    "`queens` lists the column of each row's queen, so `[0, 4]` means column 0 in row 0, and column 4 in row 1. Make `{name}` return `{no}` if a queen shares a column or a diagonal with the square at `row` and `col`, and `{yes}` if none does.",
  "stage.safe.passed":
    "`{name}` is right about all {count} squares. The whole search will rest on it.",
  "stage.row": "A row",
  "stage.row.title": "Where can the next queen go?",
  "stage.row.task":
    "The board is `n` squares wide. Make `{name}` return the safe columns of the next row, from left to right. Let `{isSafe}` do the testing.",
  "stage.row.passed":
    "`{name}` is right on all {count} boards. These are the choices that a search has.",
  "stage.greedy": "Greedy",
  "stage.greedy.title": "Take the first square that fits.",
  "stage.greedy.task":
    "Make `{name}` give each empty row a queen, on its leftmost safe square. Stop when the board is full or a row has no safe square, and return `queens`.",
  "stage.greedy.passed":
    "`{name}` is right on all {count} boards. Now watch it get stuck: it can never take a queen back.",
  "stage.recursion": "Recursion",
  "stage.recursion.title": "Place one queen. Pass on the rest.",
  "stage.recursion.task":
    "Do the same with no loop over the rows: `{name}` adds one queen to `queens`, on the leftmost safe square, and calls itself. It returns `{yes}` if the board gets full, and `{no}` if it gets stuck.",
  "stage.recursion.passed":
    "`{name}` is right on all {count} boards. Each row now has a call of its own, which could try another square.",
  "stage.undo": "Undo",
  "stage.undo.title": "When you are stuck, take it back.",
  "stage.undo.task":
    "Make `{name}` try each safe column: add the queen, call itself, and remove her if that fails. It returns `{yes}` with a solution in `queens`, or `{no}` with `queens` as it came.",
  "stage.undo.passed": "`{name}` is right on all {count} boards. You have written backtracking.",
  "stage.count": "Count",
  "stage.count.title": "Count them all.",
  "stage.count.task":
    "Don't stop at the first solution. Make `{name}` return the number of ways to finish the board that it is given.",
  "stage.count.passed":
    "`{name}` is right on all {count} boards. Every branch is explored, and undone.",
  "stage.boards": "Collect",
  "stage.boards.title": "Collect the boards.",
  "stage.boards.task":
    'This is LeetCode 51. Make `{name}` return a list of all the solutions, in any order. Each is a list of `n` strings, such as `".Q.."`, one for each row.',
  "stage.boards.passed": "`{name}` finds every solution at all {count} sizes, as LeetCode 51 asks.",
  "stage.fast": "Faster",
  "stage.fast.title": "Make it faster.",
  "stage.fast.task":
    "`{isSafe}` looks at every queen, for every square. Make `{name}` count with a flag for each column and diagonal, or with bit masks. It is measured in checks: one for each turn of a loop, and for each item of a list that is searched.",
  "stage.fast.passed":
    "`{name}` is right on all {count} boards, with few checks. You have finished the course.",

  "course.passed": "Passed",
  "course.notYet": "Not yet",

  // Why a stage is not passed.
  "flaw.returnsNothing": "Your `{name}` returns `{nothing}` for this board, and no answer.",
  "flaw.wrongForm":
    "Your `{name}` should return {form}, and for this board it returns something else.",
  "flaw.notColumns": "Your `{name}` leaves something in `queens` that is no column's number.",
  "flaw.changesQueens": "Your `{name}` changes `queens`. It should only look at them.",
  "flaw.callsSafe": "Your `{name}` calls {square} safe, but the queen on {attacker} attacks it.",
  "flaw.callsAttacked": "Your `{name}` turns down {square}, but no queen attacks it.",
  "flaw.listsAttacked": "Your `{name}` lists {square}, but the queen on {attacker} attacks it.",
  "flaw.lacksSafe": "Your `{name}` leaves out {square}, which is safe.",
  "flaw.outOfOrder": "Your `{name}` should list each of these columns once, from left to right.",
  "flaw.offBoard":
    "Your `{name}` goes off this board, whose rows and columns run from 0 to {last}.",
  "flaw.movesGiven": "Your `{name}` loses or moves a queen that was on this board already.",
  "flaw.placesAttacked":
    "Your `{name}` puts a queen on {square}, but the queen on {attacker} attacks it.",
  "flaw.notLeftmost": "Your `{name}` passes over {square}, the leftmost safe square of its row.",
  "flaw.stopsEarly": "Your `{name}` stops here, though {square} is safe.",
  "flaw.saysFull":
    "Your `{name}` returns `{yes}`, but the board that it leaves in `queens` is not full.",
  "flaw.saysStuck": "Your `{name}` returns `{no}`, but this board is full.",
  "flaw.notUndone": "Your `{name}` returns `{no}`, but leaves `queens` changed, as on this board.",
  "flaw.givesUp": "Your `{name}` returns `{no}`, but this board can be finished.",
  "flaw.wrongCount":
    "Your `{name}` counts {given} for this board, and the right count is {expected}.",
  "flaw.repeatsBoard": "Your `{name}` gives this board more than once.",
  "flaw.lacksBoard": "Your `{name}` leaves out this solution.",
  "flaw.noRecursion":
    "Every answer is right, but `{name}` fills this board without recursion. Let it place one queen, and call itself for the rest.",
  "flaw.noSearch":
    "Every board is right, but no search for them was seen. This stage asks `{name}` to find them.",
  "flaw.tooManyChecks":
    "Every count is right, but `{name}` makes {after} checks on this board. To pass, it may make {allowed}.",
  "flaw.notCounted":
    "Every count is right, but the checks of `{name}` could not be counted. Try it with plain loops, and without printing.",
  "flaw.noFunction":
    "This stage calls `{name}`, and there is no function of that name. Its first line is `{firstLine}`.",
  "flaw.otherParameters":
    "Your `{name}` doesn't take or return what this stage needs. Its first line must be `{firstLine}`.",
  "flaw.exits": "The program ends itself before `{name}` has been tried on every board.",
  "flaw.helper": "First mend a function from an earlier stage.",
  "flaw.forgotUndo": "Does it take back each queen that it has tried?",
  "flaw.keepsState":
    "It is right when this is its first call, so something is kept from the call before.",

  "form.safe": "`{yes}` or `{no}`",
  "form.row": "a list of columns",
  "form.greedy": "the list `queens`",
  "form.recursion": "`{yes}` or `{no}`",
  "form.undo": "`{yes}` or `{no}`",
  "form.count": "a whole number",
  "form.boards": "boards of `n` strings, each with one `Q` among dots",
  "form.fast": "a whole number",
};
