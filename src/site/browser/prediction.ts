// Lets a reader answer a prediction, and shows their answer again on a later visit.

import { keepProgress, progressOf } from './progress.ts';

export function offerPrediction(form: HTMLFormElement, lesson: string): void {
  const options = [...form.querySelectorAll('input')];
  const chosen = (): number => options.findIndex(({ checked }) => checked);

  function showVerdict(verdict: 'right' | 'wrong' | ''): void {
    form.dataset.verdict = verdict;
    for (const element of form.querySelectorAll<HTMLElement>('[data-after]')) {
      element.hidden = !verdict || !['any', verdict].includes(element.dataset.after!);
    }
  }
  const judge = (): void => showVerdict(`${chosen()}` === form.dataset.answer ? 'right' : 'wrong');

  form.addEventListener('change', () => showVerdict(''));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    judge();
    keepProgress(lesson, { answer: chosen() });
  });

  const earlier = options.find((_, index) => index === progressOf(lesson).answer);
  if (earlier) {
    earlier.checked = true;
    judge();
  }
}
