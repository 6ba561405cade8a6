// Laying out a dependency graph on a grid, by dependency depth.

export interface GraphNode {
  id: string;
  /** The nodes that come before it. */
  after: string[];
}

export interface GraphLayout {
  rows: string[][];
  /** An edge that passes a row runs down a numbered lane at the left. */
  edges: { from: string; to: string; lane?: number }[];
  lanes: number;
}

/** In file order, but each node after its dependencies. A cycle is cut where it closes. */
function depthsOf(nodes: GraphNode[]): Map<string, number> {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const entered = new Set<string>();
  const depths = new Map<string, number>();
  function visit(id: string): number {
    const node = byId.get(id);
    if (node && !entered.has(id)) {
      entered.add(id);
      depths.set(id, Math.max(-1, ...node.after.map(visit)) + 1);
    }
    return depths.get(id) ?? -1;
  }
  for (const { id } of nodes) visit(id);
  return depths;
}

function rowsOf(nodes: GraphNode[], columns: number): string[][] {
  const depths = depthsOf(nodes);
  // In a single column, a new node then leaves the others where they were.
  if (columns < 2) return [...depths.keys()].map((id) => [id]);
  const layers: string[][] = [];
  for (const [id, depth] of depths) (layers[depth] ??= []).push(id);
  // A node stands near those that it waits for, so that fewer edges cross.
  const places = new Map<string, number>();
  const afters = new Map(nodes.map(({ id, after }) => [id, after]));
  function pull(id: string): number {
    const known = afters.get(id)!.flatMap((other) => places.get(other) ?? []);
    return known.reduce((sum, place) => sum + place, 0) / (known.length || 1);
  }
  for (const layer of layers) {
    layer.sort((a, b) => pull(a) - pull(b));
    layer.forEach((id, index) => places.set(id, index - layer.length / 2));
  }
  return layers.flatMap((layer) =>
    Array.from({ length: Math.ceil(layer.length / columns) }, (_, row) =>
      layer.slice(row * columns, (row + 1) * columns),
    ),
  );
}

export function layOut(nodes: GraphNode[], columns: number): GraphLayout {
  const rows = rowsOf(nodes, columns);
  const rowsById = new Map(rows.flatMap((ids, row) => ids.map((id) => [id, row])));
  const rowOf = (id: string): number => rowsById.get(id) ?? 0;
  const edges: GraphLayout['edges'] = [];
  const taken: [number, number][][] = [];
  for (const from of rowsById.keys()) {
    const targets = nodes.filter((node) => node.after.includes(from)).map((node) => node.id);
    const far = targets.filter((to) => rowOf(to) !== rowOf(from) + 1);
    edges.push(...targets.filter((to) => !far.includes(to)).map((to) => ({ from, to })));
    if (far.length === 0) continue;
    const passed = [from, ...far].map(rowOf);
    const [top, bottom] = [Math.min(...passed), Math.max(...passed)];
    let lane = 0;
    while (taken[lane]?.some(([start, end]) => start <= bottom && top <= end)) lane++;
    (taken[lane] ??= []).push([top, bottom]);
    edges.push(...far.map((to) => ({ from, to, lane })));
  }
  return { rows, edges, lanes: taken.length };
}
