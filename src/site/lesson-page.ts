// A lesson's page: its prose beside a figure that stays in view, and then its challenge.

import type { Lesson } from '../lesson/built.ts';
import type { LoadedLesson } from '../lesson/load/lesson.ts';
import { proseIn, type Block } from '../lesson/load/prose.ts';
import type { Language } from '../trace/words.ts';
import { chainOf, seriesOf } from './contents.ts';
import { editionSwitch } from './edition-switch.ts';
import { html, phrase, plain, type Html } from './html.ts';
import { LABELS } from './labels.ts';
import { pageUrl, page, type Context } from './layout.ts';
import { proseHtml } from './markdown.ts';
import { predictionForm } from './prediction-form.ts';
import { stageBar } from './stage-bar.ts';

/** `parts` are the files of the player that the figure opens with. */
export function lessonPage(
  context: Context,
  loaded: LoadedLesson,
  primary: Html,
  parts: string[],
  answer?: number,
): string {
  const { course, language } = context;
  const { lesson, written } = loaded;
  const original = course.lessons.find(({ folder }) => folder === loaded.folder)!;
  const { blocks, language: proseLanguage } = proseIn(loaded.prose, language);

  function blockHtml(block: Block): Html | undefined {
    if (typeof block !== 'string') {
      return html`<div class="prose" lang="${LABELS[proseLanguage].tag}">${proseHtml(block)}</div>`;
    }
    if (block !== 'prediction' || !written.prediction || answer === undefined) return undefined;
    return predictionForm(written.prediction, answer, language);
  }

  const figure = blocks.indexOf('figure');
  const end = lesson.challenge ? blocks.indexOf('challenge') : blocks.length;
  const closing = blocks.slice(end + 1).map(blockHtml);
  const main = html`<article data-lesson="${original.lesson.id}">
      <div class="guided" data-opening="${lesson.scenarios[0].id}">
        <div class="text">
          ${heading(context, original, loaded)}${blocks.slice(0, figure).map(blockHtml)}
        </div>
        <div class="rail">
          <div class="stage">${primary}${stageBar(context, original, loaded)}</div>
        </div>
        <div class="text">${blocks.slice(figure + 1, end).map(blockHtml)}</div>
      </div>
      ${challengeSection(lesson, language)}
      ${closing.length > 0 && html`<div class="text">${closing}</div>`}
    </article>
    ${neighbours(context, original, loaded.edition?.id)}`;

  return page(context, {
    kind: 'lesson',
    title: `${plain(lesson.title, language)} · ${plain(course.title, language)}`,
    description: written.question && plain(written.question, language),
    path: `${lesson.id}/`,
    main,
    parts,
  });
}

/** An edition has the place in the course of the lesson that it was made from. */
function heading(context: Context, original: LoadedLesson, loaded: LoadedLesson): Html {
  const { course, language } = context;
  const { title, question, part } = loaded.written;
  const series = seriesOf(course).find(({ lessons }) => lessons.includes(original));
  const under = part ?? series?.title;
  const place = series && [
    LABELS[language].lesson(series.lessons.indexOf(original) + 1, series.lessons.length),
    under && [' · ', phrase(under, language)],
  ];
  return html`<div class="heading">
    ${place && html`<p class="eyebrow">${place}</p>`}
    <h1>${phrase(title, language)}</h1>
    ${question && html`<p class="question">${phrase(question, language)}</p>`}
    ${editionSwitch(context, original, loaded)}
  </div>`;
}

function challengeSection({ id, challenge }: Lesson, language: Language): Html | undefined {
  if (!challenge) return undefined;
  return html`<section class="exercise">
    <div class="text prose">
      <p class="eyebrow">${LABELS[language].challenge}</p>
      <h2>${phrase(challenge.title, language)}</h2>
      <p>${phrase(challenge.brief, language)}</p>
    </div>
    <step-board lesson="${id}" scenario="challenge">
      <div class="waiting"></div>
    </step-board>
  </section>`;
}

/** The neighbouring lessons, each in this page's edition if it has one. */
function neighbours(context: Context, loaded: LoadedLesson, editionId?: string): Html | undefined {
  const { course, language } = context;
  const labels = LABELS[language];
  const chain = chainOf(course).map(
    (one) => one.editions.find(({ edition }) => edition?.id === editionId) ?? one,
  );
  const index = chainOf(course).indexOf(loaded);
  if (index < 0 || chain.length < 2) return undefined;

  const link = (to: LoadedLesson | undefined, rel: string, label: string): Html | undefined =>
    to &&
    html`<a rel="${rel}" href="${pageUrl(context, to.lesson.id)}">
      <span class="eyebrow">${label}</span>
      <strong>${phrase(to.lesson.title, language)}</strong>
      <span class="asks">${phrase(to.written.question ?? '', language)}</span>
    </a>`;
  return html`<nav class="neighbours" aria-label="${labels.neighbours}">
    ${link(chain[index - 1], 'prev', labels.previous)}
    ${link(chain[index + 1], 'next', labels.next)}
  </nav>`;
}
