// A lesson's prediction, as a form that holds its own answer.

import type { LessonFile } from '../lesson/schema.ts';
import type { Language } from '../trace/words.ts';
import { html, phrase, type Html } from './html.ts';
import { LABELS } from './labels.ts';

export function predictionForm(
  prediction: NonNullable<LessonFile['prediction']>,
  answer: number,
  language: Language,
): Html {
  const labels = LABELS[language];
  const options = prediction.options.map(
    ({ text }, index) =>
      html`<label>
        <input type="radio" name="answer" value="${index}" required />
        <span>${phrase(text, language)}</span>
        ${index === answer && html`<span class="mark" data-after="any" hidden>${labels.rightAnswer}</span>`}
      </label>`,
  );
  // Options are judged by how the run ends, so that is where the link leads.
  return html`<form class="prediction" data-answer="${answer}" autocomplete="off">
    <p class="eyebrow">${labels.predict}</p>
    <fieldset>
      <legend>${phrase(prediction.question, language)}</legend>
      ${options}
    </fieldset>
    <button class="button">${labels.check}</button>
    <div aria-live="polite">
      <p class="verdict" data-after="any" hidden>
        <strong data-after="right" hidden>${labels.right}</strong>
        <strong data-after="wrong" hidden>${labels.wrong}</strong>
        ${phrase(prediction.explanation, language)}
        <a href="#scenario=${prediction.scenario}&amp;step=end">${labels.watch}</a>
      </p>
    </div>
  </form>`;
}
