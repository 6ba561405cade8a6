// The limit on the size of a source file, in any language.

import { LIMITS } from './limits.ts';
import { EngineError } from './problem.ts';

export function checkSize(path: string, bytes: number): void {
  if (bytes <= LIMITS.source) return;
  const message = `${path} is over the limit of 1 MB for a source file.`;
  throw new EngineError('limit', message, { file: path, limit: 'source' });
}
