import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut } from './graph.ts';

const wiring = fc.array(fc.uniqueArray(fc.nat(20), { maxLength: 4 }), { maxLength: 20 });
const columns = fc.integer({ min: 0, max: 4 });
const nodesOf = (lists) => lists.map((after, id) => ({ id: `${id}`, after: after.map(String) }));

test('any graph, cycles and unknown ids included, gives each node a cell of its own', () => {
  const property = fc.property(wiring, columns, (lists, width) => {
    const { rows } = layOut(nodesOf(lists), width);
    expect(rows.flat().sort()).toEqual([...lists.keys()].map(String).sort());
  });
  fc.assert(property, { seed: 1 });
});

test('without a cycle, every dependency is drawn once and points down', () => {
  const property = fc.property(wiring, columns, (lists, width) => {
    const acyclic = lists.map((after, id) => after.filter((other) => other < id));
    const { rows, edges } = layOut(nodesOf(acyclic).reverse(), width);
    expect(edges).toHaveLength(acyclic.flat().length);
    const rowOf = (id) => rows.findIndex((row) => row.includes(id));
    for (const { from, to } of edges) expect(rowOf(from)).toBeLessThan(rowOf(to));
  });
  fc.assert(property, { seed: 1 });
});
