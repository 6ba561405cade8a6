import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut } from './graph.ts';

const wiring = fc.array(fc.uniqueArray(fc.nat(20), { maxLength: 4 }), { maxLength: 20 });
const columns = fc.integer({ min: 0, max: 4 });
const nodesOf = (lists) => lists.map((after, id) => ({ id: `${id}`, after: after.map(String) }));

test('any graph, cycles and unknown ids included, gives each node a cell of its own', () => {
  const property = fc.property(wiring, columns, (lists, width) => {
    const { cells } = layOut(nodesOf(lists), width);
    const places = new Set([...cells.values()].map(({ row, column }) => `${row} ${column}`));
    expect(places.size).toBe(lists.length);
  });
  fc.assert(property, { seed: 1 });
});

test('without a cycle, every dependency is drawn once and points down', () => {
  const property = fc.property(wiring, columns, (lists, width) => {
    const acyclic = lists.map((after, id) => after.filter((other) => other < id));
    const { cells, edges } = layOut(nodesOf(acyclic).reverse(), width);
    expect(edges).toHaveLength(acyclic.flat().length);
    for (const { from, to } of edges) expect(cells.get(from).row).toBeLessThan(cells.get(to).row);
  });
  fc.assert(property, { seed: 1 });
});
