// Expected: `log` always starts with its three synced lines. Its tail may be absent, cut short, zero-filled or whole.
import fs from 'node:fs/promises';

await fs.appendFile('log', 'new\n');
