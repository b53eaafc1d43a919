/** The way through the built-in lessons: their parts, and a line on what each teaches. */

/** @type {{ title: string, note: string, summaries: Record<string, string> }[]} */
export const PARTS = [
  {
    title: "The idea",
    note: "All that a first course needs",
    summaries: {
      puzzle: "Meet the puzzle, and get stuck for yourself.",
      backtracking: "Why brute force loses, and how to take a guess back.",
      recursion: "The same search as a program, one line at a time.",
      tree: "Every board that the search visits, in one picture.",
    },
  },
  {
    title: "Better programs",
    note: "Make it fast, and make it right",
    summaries: {
      flags: "Test a square with one look, not one for each queen.",
      bitmasks: "Keep a whole row in one integer.",
      pruning: "Look ahead, and most of the tree is never grown.",
      bugs: "The usual mistakes, each with a program to mend.",
    },
  },
  {
    title: "Going further",
    note: "For a course in AI",
    summaries: {
      propagation: "Forward checking, arc consistency, and what to try first.",
      "local-search": "Never go back: start with a full board, and repair it.",
    },
  },
];
