// A second source, which knows nothing of the solver or the wasm: a recorded list of moves.
import { storeOf } from "../../www/element/internal.js";

const attacks = (a, b) =>
  a.row === b.row || a.col === b.col || Math.abs(a.row - b.row) === Math.abs(a.col - b.col);

function recording(n, moves) {
  const lines = [...Array(n).keys()];
  const root = { parent: null, square: null, from: 0, until: null };
  const [nodes, paths, open] = [[root], [[]], [root]];
  for (const [at, { type, row, col }] of moves.entries()) {
    if (type === "backtrack") open.pop().until = at + 1;
    else {
      nodes.push({
        parent: nodes.indexOf(open.at(-1)),
        square: { row, col },
        from: at + 1,
        until: null,
      });
      open.push(nodes.at(-1));
    }
    paths.push(open.slice(1).map(({ square }) => square));
  }
  const unknown = { leaf: null, size: null, solutions: null };
  const tree = {
    nodes: nodes.map((node) => ({ ...node, ...unknown })),
    whole: true,
    pending: false,
  };
  const stepOfNode = (path) =>
    paths.findIndex((other) => JSON.stringify(other) === JSON.stringify(path));

  return {
    panels: ["tree"],
    step: 0,
    onSolution: false,
    get done() {
      return this.step === moves.length;
    },
    play(steps) {
      this.step = Math.min(this.step + steps, moves.length);
    },
    seek(goal) {
      this.step = Array.isArray(goal) ? stepOfNode(goal) : Math.min(Number(goal), moves.length);
      return [];
    },
    state() {
      const { step, done } = this;
      const placements = nodes.filter(({ from }) => from <= step).length - 1;
      const stats = {
        tries: placements,
        placements,
        backtracks: step - placements,
        solutions: 0,
        checks: 0,
      };
      return {
        n,
        step,
        done,
        event: moves[step - 1] ?? null,
        pins: [],
        path: paths[step],
        queens: paths[step],
        stats,
      };
    },
    stats() {
      return this.state().stats;
    },
    frame() {
      const state = this.state();
      const hit = (row) =>
        lines.filter((col) => state.path.some((queen) => attacks(queen, { row, col })));
      return {
        kind: "recording",
        ...state,
        order: "rows",
        line: state.path.length,
        solved: false,
        exhausted: false,
        deadEnd: false,
        atLeaf: false,
        blocked: [],
        tried: [],
        threats: [],
        conflicts: [],
        lookahead: null,
        solutionSteps: [],
        furthest: moves.length,
        total: moves.length,
        attacked: lines.map((row) => hit(row).reduce((mask, col) => mask | (1 << col), 0)),
        files: lines.map((col) => "abcdefgh"[col]),
        tree,
      };
    },
    free() {},
  };
}

window.replay = (element, moves) => storeOf(element).useSource(({ n }) => recording(n, moves));
