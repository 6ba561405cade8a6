// The last process finds all that was called stored, and nothing false.

import type { Outcome, Rule } from '../../src/trace/outcome.ts';

/** A process may give up when the disk fails one of its calls. */
const DISK_ERRORS = ['EIO', 'ENOSPC', 'EACCES'];

/** `written` is in order, and the setup has stored the first. */
export function complaintOf(
  written: string[],
  { output, ends, errors }: Outcome,
): ReturnType<Rule> {
  // A run in which the last reader was killed shows nothing.
  if (ends.at(-1) === 'killed') return undefined;
  const list = /^found (.*)/m.exec(output.at(-1) ?? '')?.[1];
  const hasFailed = errors.some(
    (error) => error && !DISK_ERRORS.includes(error.code ?? ''),
  );
  if (hasFailed || list === undefined) {
    return { en: 'A process failed.', zh: '有一个进程失败了。' };
  }
  const found: string[] = JSON.parse(list);
  if (!found.every((text) => written.includes(text))) {
    return {
      en: 'It found a record that nobody wrote.',
      zh: '它读出了一条谁也没写过的记录。',
    };
  }
  const inOrder = written.filter((text) => found.includes(text));
  if (found.join() !== inOrder.join()) {
    return {
      en: 'It found a record twice, or out of order.',
      zh: '它读出的记录有重复，或者顺序不对。',
    };
  }
  const stored = output.join('').match(/(?<=^stored ).*/gm) ?? [];
  const lost = [written[0], ...stored].find(
    (text) => !found.includes(text),
  );
  if (lost === undefined) return undefined;
  return {
    en: `${lost} was called stored, and is lost.`,
    zh: `${lost} 已经答复“存好了”，却丢了。`,
  };
}

const intact: Rule = (outcome) =>
  complaintOf(['a=1', 'b=2', 'c=3'], outcome);

export default intact;
