// A lesson's page: its prose around a prediction, a figure and a challenge.

import type { Lesson } from '../lesson/built.ts';
import type { LoadedLesson } from '../lesson/load.ts';
import { parseProse, type Part } from '../lesson/prose.ts';
import type { Language } from '../trace/words.ts';
import { chainOf } from './home-page.ts';
import { html, phrase, plain, type Html } from './html.ts';
import { LABELS } from './labels.ts';
import { lessonUrl, page, type Context } from './layout.ts';
import { proseHtml } from './markdown.ts';

export function lessonPage(
  context: Context,
  loaded: LoadedLesson,
  primary: Html,
  answer?: number,
): string {
  const { course, language } = context;
  const { lesson, written } = loaded;
  const prose =
    loaded.prose.find((one) => one.language === language) ??
    loaded.prose[0] ??
    parseProse('', language, '');

  const parts: Record<Part, Html | undefined> = {
    prediction: predictionForm(loaded, answer, language),
    figure: primary,
    challenge: challengeFigure(lesson, language),
  };
  const blocks = prose.blocks.map((block) =>
    typeof block === 'string'
      ? parts[block]
      : html`<div class="prose column" lang="${LABELS[prose.language].tag}">
          ${proseHtml(block)}
        </div>`,
  );

  // A prediction that comes just before the figure stands beside the opening, where there is room.
  const figure = prose.blocks.indexOf('figure');
  const aside = prose.blocks[figure - 1] === 'prediction' ? figure - 1 : figure;
  const main = html`<article data-lesson="${lesson.id}">
      <div class="opening wide">
        <div>${heading(context, loaded)}${blocks.slice(0, aside)}</div>
        ${blocks.slice(aside, figure)}
      </div>
      ${blocks.slice(figure)}
    </article>
    ${neighbours(context, loaded)}`;

  return page(context, {
    title: `${plain(lesson.title, language)} · ${plain(course.title, language)}`,
    description: written.question && plain(written.question, language),
    path: `${lesson.id}/`,
    lesson: lesson.id,
    main,
  });
}

function heading({ course, language }: Context, loaded: LoadedLesson): Html {
  const { title, question, part } = loaded.written;
  const number = chainOf(course).indexOf(loaded) + 1;
  const place = [LABELS[language].lesson(number), part && [' · ', phrase(part, language)]];
  return html`<div class="column">
    ${number > 0 && html`<p class="eyebrow">${place}</p>`}
    <h1>${phrase(title, language)}</h1>
    ${question && html`<p class="question">${phrase(question, language)}</p>`}
  </div>`;
}

function predictionForm(
  { written: { prediction } }: LoadedLesson,
  answer: number | undefined,
  language: Language,
): Html | undefined {
  if (!prediction || answer === undefined) return undefined;
  const labels = LABELS[language];
  const options = prediction.options.map(
    ({ text }, index) =>
      html`<label>
        <input type="radio" name="answer" value="${index}" required />
        <span>${phrase(text, language)}</span>
        ${index === answer && html`<span class="mark" data-after="any" hidden>${labels.rightAnswer}</span>`}
      </label>`,
  );
  return html`<form class="prediction column" data-answer="${answer}" autocomplete="off">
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
        <a href="#scenario=${prediction.scenario}">${labels.watch}</a>
      </p>
    </div>
  </form>`;
}

function challengeFigure({ id, challenge }: Lesson, language: Language): Html | undefined {
  if (!challenge) return undefined;
  return html`<h2 class="column">${LABELS[language].challenge}</h2>
    <step-board class="wide" lesson="${id}" scenario="challenge">
      <div class="brief">
        <strong>${phrase(challenge.title, language)}</strong>
        <p>${phrase(challenge.brief, language)}</p>
      </div>
    </step-board>`;
}

function neighbours(context: Context, loaded: LoadedLesson): Html | undefined {
  const { course, language } = context;
  const labels = LABELS[language];
  const chain = chainOf(course);
  const index = chain.indexOf(loaded);
  if (index < 0 || chain.length < 2) return undefined;

  const link = (to: LoadedLesson | undefined, rel: string, label: string): Html | undefined =>
    to &&
    html`<a rel="${rel}" href="${lessonUrl(context, to.lesson.id)}">
      <span class="eyebrow">${label}</span>
      <strong>${phrase(to.lesson.title, language)}</strong>
    </a>`;
  return html`<nav class="neighbours column" aria-label="${labels.neighbours}">
    ${link(chain[index - 1], 'prev', labels.previous)}
    ${link(chain[index + 1], 'next', labels.next)}
  </nav>`;
}
