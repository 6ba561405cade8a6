// A beat names bytes by the first and the last of them, as in `8-15`.

import type { ByteRange } from '../../trace/values.ts';

export function rangeNamed(name: string): ByteRange | undefined {
  const [, first, last] = /^(\d+)-(\d+)$/.exec(name) ?? [];
  return Number(first) <= Number(last) ? [Number(first), Number(last) + 1] : undefined;
}
