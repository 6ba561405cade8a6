// The next start of the program.

import { readFileSync } from 'node:fs';

try {
  const { theme } = JSON.parse(readFileSync('config.json', 'utf8'));
  console.log(`theme: ${theme}`);
} catch {
  console.log('config.json is not JSON');
}
