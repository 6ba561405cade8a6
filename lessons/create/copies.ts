// Two ways to copy a board. Only one leaves the original alone.

interface SmallBoard {
  revision: number;
  tasks: Record<string, string>;
}

function copyBothWays(first: SmallBoard, second: SmallBoard): void {
  const shallow = { ...first };
  const deep = structuredClone(second);
  shallow.tasks.review = 'pending';
  deep.tasks.review = 'pending';
  console.log('first has', Object.keys(first.tasks));
  console.log('second has', Object.keys(second.tasks));
}

copyBothWays(
  { revision: 3, tasks: { check: 'pending' } },
  { revision: 3, tasks: { check: 'pending' } },
);
