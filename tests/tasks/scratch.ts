// A real, empty folder that is removed when the test ends.

import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export function scratch(): string {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'stepboard-')));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}
