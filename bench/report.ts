// Prints figures as a Markdown table.

import { median, quantile, scoreOf, type Figure, type Unit } from './figures.ts';

const HEADINGS = ['measure', 'Stepboard', 'against', 'ratio', 'target'];

function rounded(value: number): string {
  return value.toLocaleString('en', { maximumFractionDigits: Math.abs(value) < 100 ? 1 : 0 });
}

/** The median, and the quartiles where they differ. */
function summary(samples: number[], unit: Unit): string {
  const [low, high] = [0.25, 0.75].map((share) => rounded(quantile(samples, share)));
  const middle = rounded(median(samples)) + (unit === 'count' ? '' : ` ${unit}`);
  return low === high ? middle : `${middle} (${low}–${high})`;
}

function verdict(figure: Figure): string {
  const { target } = figure;
  if (!target) return '';
  const score = scoreOf(figure);
  const [text, isMet] =
    'atMost' in target
      ? [`≤ ${target.atMost}`, score <= target.atMost]
      : [`≥ ${target.atLeast}`, score >= target.atLeast];
  return `${text}: ${isMet ? 'met' : 'MISSED'}`;
}

function cellsOf(figure: Figure): string[] {
  const { name, unit, samples, against, asGain } = figure;
  const ratio = scoreOf(figure).toLocaleString('en', { maximumSignificantDigits: 3 });
  return [
    name,
    summary(samples, unit),
    against ? `${against.name}: ${summary(against.samples, unit)}` : '',
    against ? `${ratio}× ${asGain ? 'better' : 'the cost'}` : '',
    verdict(figure),
  ];
}

export function table(figures: Figure[]): string {
  const rows = [HEADINGS, ...figures.map(cellsOf)];
  const widths = HEADINGS.map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const rule = widths.map((width) => '-'.repeat(width));
  return rows
    .toSpliced(1, 0, rule)
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
    .join('\n');
}
