// The home page: a pitch, a live figure that tells a story, and the contents.

import type { LoadedLesson } from '../lesson/load/lesson.ts';
import { chainOf, partsOf, seriesOf, type Series } from './contents.ts';
import { html, phrase, plain, type Html } from './html.ts';
import { LABELS } from './labels.ts';
import { pageUrl, page, type Context } from './layout.ts';
import { STORY_MOMENT_MS } from './story-pace.ts';
import type { StoryStep } from './story-steps.ts';

export function homePage(context: Context, figure: Html, steps: StoryStep[]): string {
  const { course, language } = context;
  const { title, headline = title, pitch, opening, story } = course;
  const labels = LABELS[language];
  const first = chainOf(course)[0] ?? opening;

  const main = html`<div class="hero">
      <div class="pitch">
        <h1>${phrase(headline, language)}</h1>
        ${pitch && html`<p class="question">${phrase(pitch, language)}</p>`}
        <p class="actions">
          ${story.length > 0 && storyButton(context)}
          <a class="button onward" href="${pageUrl(context, first.lesson.id)}">${labels.start}</a>
        </p>
      </div>
      <div class="stage">${figure}</div>
      ${story.length > 0 && storyList(context, steps)}
      <p class="under-figure">
        <a href="${pageUrl(context, opening.lesson.id)}">${labels.readLesson}</a>
      </p>
    </div>
    <div class="contents" id="contents">
      ${seriesOf(course).map((series) => contentsOf(series, context))}
    </div>`;

  return page(context, {
    kind: 'home',
    title: plain(title, language),
    description: pitch && plain(pitch, language),
    path: '',
    main,
  });
}

function storyButton({ course, language }: Context): Html {
  const labels = LABELS[language];
  const seconds = Math.round((course.story.length * STORY_MOMENT_MS) / 1000);
  return html`<button class="button main play-story">
    <span data-when="stopped">${labels.playStory(seconds)}</span>
    <span data-when="playing">${labels.pauseStory}</span>
  </button>`;
}

/** The figure opens on the first moment. */
function storyList({ course, language }: Context, steps: StoryStep[]): Html {
  const moments = course.story.map(({ link, text }, index) => {
    const { scenario, step } = steps[index];
    const data = html`data-scenario="${scenario}" data-step="${step}"`;
    const current = index === 0 && html`aria-current="step"`;
    return html`<li><a href="${link}" ${data} ${current}>${phrase(text, language)}</a></li>`;
  });
  return html`<ol class="story">
    ${moments}
  </ol>`;
}

function contentsOf(series: Series, context: Context): Html {
  const { language } = context;
  const labels = LABELS[language];
  const { title = labels.contents, pitch, lessons } = series;
  const part = (run: LoadedLesson[]): Html => {
    const heading = run[0].written.part;
    const start = lessons.indexOf(run[0]) + 1;
    return html`<div class="part">
      ${heading && html`<h3>${phrase(heading, language)}</h3>`}
      <ol start="${start}">
        ${run.map((loaded, index) => lessonCard(loaded, start + index, context))}
      </ol>
    </div>`;
  };
  return html`<section>
    <h2>${phrase(title, language)}</h2>
    ${pitch && html`<p class="question">${phrase(pitch, language)}</p>`}
    ${partsOf(series).map(part)}
  </section>`;
}

function lessonCard({ lesson, written }: LoadedLesson, number: number, context: Context): Html {
  const { language } = context;
  const labels = LABELS[language];
  return html`<li data-lesson="${lesson.id}">
    <a href="${pageUrl(context, lesson.id)}">
      <span class="number-in-course">${number}</span>
      <strong>${phrase(lesson.title, language)}</strong>
      <span class="asks">${phrase(written.question ?? '', language)}</span>
      <span class="marks">
        <span class="mark answered" hidden>${labels.answered}</span>
        <span class="mark passed" hidden>${labels.passed}</span>
      </span>
    </a>
  </li>`;
}
