/** The words of homework, by key. ../translate.js describes the forms of an entry. */

const SOME_WAY = [
  "Place {n} queens on the {n}×{n} board, so that none attacks another.",
  "Place n queens on an n×n board, so that none attacks another.",
];
const EVERY_WAY = [
  "Find every way to place {n} queens on the {n}×{n} board, so that none attacks another.",
  "Find every way to place n queens on an n×n board, so that none attacks another.",
];
const COUNT_WAYS = [
  "Count the ways to place {n} queens on the {n}×{n} board, so that none attacks another.",
  "Count the ways to place n queens on an n×n board, so that none attacks another.",
];

export const HOMEWORK = {
  // The task in words.
  "homework.goal.auto": SOME_WAY,
  "homework.goal.first": SOME_WAY,
  "homework.goal.all": EVERY_WAY,
  "homework.goal.count": COUNT_WAYS,
  "homework.goal.leetcode-51": EVERY_WAY,
  "homework.goal.leetcode-52": COUNT_WAYS,
  "homework.answer.auto": "Print or return one solution, all of them, or their number.",
  "homework.answer.first": "Print or return one solution, as a board or as a list of columns.",
  "homework.answer.all": "Print or return each solution once, as a board or as a list of columns.",
  "homework.answer.count": "Print or return the number.",
  "homework.answer.leetcode-51":
    'Return them from `solveNQueens(n)`, each as a list of strings such as `".Q.."`.',
  "homework.answer.leetcode-52": "Return the number from `totalNQueens(n)`.",
  "homework.square": "row {row}, column {col} ({name})",
  "homework.pins": {
    one: "A queen must stand on {squares}.",
    other: "Queens must stand on {squares}.",
  },
  "homework.blocked": {
    one: "No queen may stand on {squares}.",
    other: "These must stay empty: {squares}.",
  },
  "homework.size": ["Check tries only n = {n}.", "Check tries it at several sizes."],
  "homework.numbering": "Rows and columns count from 0, at the top left.",

  // What a student sees.
  "welcome.homework": "Your homework",
  "welcome.homeworkText":
    "Write it in the box, and check it as often as you like. Your work stays on this device.",
  "texts.homework": "Homework",
  "note.editedHomework": "Your work is saved on this device, for this homework.",
  "homework.task": "The homework's task",
  "homework.save": "Save to hand in",

  // The teacher's dialog.
  "homework.set": "Set homework",
  "homework.starter": "Starter code",
  "homework.starterHint": "Optional. Up to 12,000 characters.",
  "homework.useBox": "Use the text in the box",
  "homework.upload": "Upload the page to your site and enter its folder above.",
  "homework.longLink":
    "This link has over {count} characters, and some mail programs cut such a link. Put it on your course's page, or shorten the starter code.",
  "homework.preview": "What students see",
  "homework.giveSize": "Give n to set a board of your own, whose answer can't be looked up.",
  "homework.pressSquare": "Press a square to pin a queen, and again to block it.",
  "homework.solutions": {
    0: "This board has no solution.",
    one: "For you only: this board has 1 solution.",
    other: "For you only: this board has {count} solutions.",
  },
  "homework.toMark":
    "Keep the link. When the work is in, open it and drop the class's files on the page: they are marked for this task.",
  "homework.mark": "Mark a class for this task",
};
