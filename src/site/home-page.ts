// The home page: a pitch, a live figure and the contents.

import type { Course } from '../lesson/course.ts';
import type { LoadedLesson } from '../lesson/load.ts';
import { say, type Language } from '../trace/words.ts';
import { html, phrase, plain, type Html } from './html.ts';
import { LABELS } from './labels.ts';
import { lessonUrl, page, type Context } from './layout.ts';

/** The lessons that have a number, a next and a previous. */
export function chainOf({ lessons }: Course): LoadedLesson[] {
  return lessons.filter(({ written }) => !written.standalone);
}

export function homePage(context: Context, figure: Html): string {
  const { course, language } = context;
  const { title, headline = title, pitch, opening } = course;
  const labels = LABELS[language];
  const chain = chainOf(course);
  const first = chain[0] ?? opening;

  const main = html`<div class="hero wide">
      <div>
        <h1>${phrase(headline, language)}</h1>
        ${pitch && html`<p class="question">${phrase(pitch, language)}</p>`}
      </div>
      <a class="button" href="${lessonUrl(context, first.lesson.id)}">${labels.start}</a>
    </div>
    ${figure}
    <p class="under-figure wide">
      <a href="${lessonUrl(context, opening.lesson.id)}">${labels.readLesson}</a>
    </p>
    <div class="contents wide">
      <h2 id="contents">${labels.contents}</h2>
      ${partsOf(chain, language).map((part) => contentsOf(part, chain, context))}
    </div>`;

  const description = pitch && plain(pitch, language);
  const lesson = opening.lesson.id;
  return page(context, { title: plain(title, language), description, path: '', lesson, main });
}

/** Runs of lessons under one heading. */
function partsOf(chain: LoadedLesson[], language: Language): LoadedLesson[][] {
  const heading = ({ written }: LoadedLesson): string => say(written.part ?? '', language);
  const parts: LoadedLesson[][] = [];
  for (const lesson of chain) {
    const last = parts.at(-1);
    if (last && heading(last[0]) === heading(lesson)) last.push(lesson);
    else parts.push([lesson]);
  }
  return parts;
}

function contentsOf(part: LoadedLesson[], chain: LoadedLesson[], context: Context): Html {
  const { language } = context;
  const labels = LABELS[language];
  const heading = part[0].written.part;
  const start = chain.indexOf(part[0]) + 1;
  const items = part.map(
    ({ lesson, written }, index) =>
      html`<li data-lesson="${lesson.id}">
        <a href="${lessonUrl(context, lesson.id)}">
          <span class="number-in-course">${start + index}</span>
          <strong>${phrase(lesson.title, language)}</strong>
          <span class="asks">${phrase(written.question ?? '', language)}</span>
          <span class="marks">
            <span class="mark answered" hidden>${labels.answered}</span>
            <span class="mark passed" hidden>${labels.passed}</span>
          </span>
        </a>
      </li>`,
  );
  return html`<section>
    ${heading && html`<h3>${phrase(heading, language)}</h3>`}
    <ol start="${start}">
      ${items}
    </ol>
  </section>`;
}
