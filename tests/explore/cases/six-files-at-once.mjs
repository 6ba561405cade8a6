// Expected: one outcome, and the search finishes.
import fs from 'node:fs/promises';

await Promise.all([1, 2, 3, 4, 5, 6].map((n) => fs.writeFile(`part-${n}`, 'x')));
