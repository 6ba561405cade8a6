// A figure in a page. Its children show until the player has loaded, and where no script runs.

import type { Lesson } from '../lesson/built.ts';
import type { FunctionInfo } from '../trace/trace.ts';
import type { Language } from '../trace/words.ts';
import { codeLines } from './code.ts';
import { html, phrase, type Html } from './html.ts';
import { LABELS } from './labels.ts';

const MOST_LINES = 60;

export function primaryFigure(lesson: Lesson, focus: FunctionInfo, language: Language): Html {
  const { file, line, endLine } = focus;
  const lines = codeLines(lesson.sources[file])
    .slice(line - 1, Math.min(endLine, line + MOST_LINES))
    .map((code, index) => html`<span class="line" data-line="${line + index}">${code}</span>`);
  return html`<step-board class="wide" lesson="${lesson.id}" primary>
    <div class="first-frame">
      <p class="frame-title">${phrase(lesson.title, language)}</p>
      <p class="frame-controls"><noscript>${LABELS[language].needsScript}</noscript></p>
      <p class="frame-file">${file}</p>
      <pre class="code" tabindex="0"><code>${lines}</code></pre>
    </div>
  </step-board>`;
}

export function challengeFigure({ id, challenge }: Lesson, language: Language): Html | undefined {
  if (!challenge) return undefined;
  return html`<h2 class="column">${LABELS[language].challenge}</h2>
    <step-board class="wide" lesson="${id}" scenario="challenge">
      <div class="first-frame">
        <p class="frame-title">${phrase(challenge.title, language)}</p>
        <p class="frame-controls">${phrase(challenge.brief, language)}</p>
      </div>
    </step-board>`;
}
