// The rule: whoever was told yes is the owner in the task's file.

import type { Outcome } from '../../src/trace/outcome.ts';
import type { Words } from '../../src/trace/words.ts';

export default function claimsHold(
  outcome: Outcome,
): Words | undefined {
  const files = Object.values(outcome.files);
  for (const printed of outcome.output) {
    const [, owner, subject] =
      /^(\S+) claimed (\S+)/.exec(printed) ?? [];
    if (owner === undefined) continue;
    const file = files.find((text) => text.includes(`"${subject}"`));
    if (file?.includes(`"owner": "${owner}"`)) continue;
    return {
      en: `${owner} was told yes, but does not own ${subject}.`,
      zh: `${owner} 以为认领成功了，却不是 ${subject} 的负责人。`,
    };
  }
  return undefined;
}
