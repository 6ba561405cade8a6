// Two ways to copy a board. Only one leaves the original alone.

interface SmallBoard {
  revision: number;
  tasks: Record<string, string>;
}

function copyBothWays(board: SmallBoard): void {
  const shallow = { ...board };
  const deep = structuredClone(board);
  deep.tasks.review = 'pending';
  shallow.tasks.notes = 'pending';
  console.log('The original has', Object.keys(board.tasks));
}

copyBothWays({ revision: 3, tasks: { check: 'pending' } });
