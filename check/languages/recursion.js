/**
 * The functions that can lead to a recursion, and whether each is part of one.
 * @template Callee
 * @param {Map<Callee, Set<Callee>>} graph For each function, those that it calls.
 */
export function leadingToRecursion(graph) {
  const calls = new Map([...graph].map(([node, callees]) => [node, new Set(callees)]));
  for (const reach of calls.values())
    for (const other of reach) for (const further of calls.get(other) ?? []) reach.add(further);
  const isRecursive = (/** @type {Callee} */ node) => !!calls.get(node)?.has(node);
  const leading = [...calls].filter(([, reach]) => [...reach].some(isRecursive));
  return new Map(leading.map(([node]) => [node, isRecursive(node)]));
}
