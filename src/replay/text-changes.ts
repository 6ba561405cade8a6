// Splitting a text into runs of changed and unchanged lines.

export interface TextRun {
  text: string;
  changed: boolean;
}

export function textRuns(now: string, before: string): TextRun[] {
  const [is, was] = [now, before].map((text) => text.split(/(?<=\n)/));
  const same = (a?: string, b?: string): boolean => a?.trimEnd() === b?.trimEnd();
  const shorter = Math.min(is.length, was.length);
  let head = 0;
  while (head < shorter && same(is[head], was[head])) head++;
  let tail = 0;
  while (head + tail < shorter && same(is.at(-1 - tail), was.at(-1 - tail))) tail++;
  // Between the common ends, a line is unchanged if it is in step with either end.
  const shift = is.length - was.length;
  const runs: TextRun[] = [];
  is.forEach((text, index) => {
    const between = index >= head && index < is.length - tail;
    const changed = between && !same(text, was[index]) && !same(text, was[index - shift]);
    const last = runs.at(-1);
    if (last?.changed === changed) last.text += text;
    else runs.push({ text, changed });
  });
  return runs;
}
