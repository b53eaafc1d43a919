/** The way through the built-in lessons: each part's name, and the ids of its lessons. */
export const PARTS = /** @type {const} */ ([
  { name: "idea", ids: ["puzzle", "backtracking", "recursion", "tree"] },
  { name: "programs", ids: ["flags", "bitmasks", "pruning", "bugs"] },
  { name: "further", ids: ["propagation", "local-search"] },
]);
