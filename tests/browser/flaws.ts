// Finds what a reader cannot read in a figure's panels, lanes and outcome.

/** Runs in the page, and gives the function that does. That lists the flaws of one figure. */
export function flawFinder() {
  const PARTS = '.panel, .lane, .shared-value, .brief, .sequence, .outcome.ended, .arrow, .clock';
  const SLACK = 1.5;
  const rectOf = (element) => element.getBoundingClientRect();
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const holds = (outer, inner) =>
    inner.left >= outer.left - SLACK &&
    inner.right <= outer.right + SLACK &&
    inner.top >= outer.top - SLACK &&
    inner.bottom <= outer.bottom + SLACK;
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  /** The boxes that would cut it off, or that it must not leave. */
  function framesOf(element) {
    const frames = [];
    for (let up = element; up; up = up.parentElement) {
      const isFrame = up.matches('.card, .picture, .workbench, .task, .lane, .fitted');
      if (isFrame || getComputedStyle(up).overflowY !== 'visible') frames.push(up);
    }
    return frames;
  }

  /** Each line of each text, as tall as its letters. */
  function linesIn(part) {
    const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    const lines = [];
    for (let node; (node = walker.nextNode());) {
      const element = node.parentElement;
      const text = node.data.trim();
      if (!text || !isShown(element) || element.closest('.unseen')) continue;
      const style = getComputedStyle(element);
      // Only a screen reader meets this.
      if (style.clipPath === 'inset(50%)') continue;
      const { a = 1, b = 0 } = element.getScreenCTM?.() ?? {};
      const size = Number.parseFloat(style.fontSize) * Math.hypot(a, b);
      const range = new Range();
      range.setStart(node, node.data.indexOf(text));
      range.setEnd(node, node.data.indexOf(text) + text.length);
      for (const { left, right, top, bottom } of range.getClientRects()) {
        const middle = (top + bottom) / 2;
        const rect = { left, right, top: middle - size * 0.45, bottom: middle + size * 0.45 };
        // A lane leaves out whole the lines of code that it has no room for.
        const around = element.closest('.around');
        if (right - left < 1 || (around && !meet(rectOf(around), rect))) continue;
        // The space at the end of a wrapped line hangs over the edge.
        if (style.whiteSpace === 'pre-wrap') rect.right = Math.max(left, right - size * 0.6);
        lines.push({ element, text, size, rect });
      }
    }
    return lines;
  }

  function flawsOfText(root) {
    const lines = [...root.querySelectorAll(PARTS)].flatMap(linesIn);
    return lines.flatMap(({ element, text, size, rect }, at) => {
      const frame = framesOf(element).find((each) => !holds(rectOf(each), rect));
      const over = lines.slice(0, at).find((other) => meet(other.rect, rect));
      return [
        frame && `"${text}" is cut off by .${frame.classList[0]}`,
        over && `"${text}" covers "${over.text}"`,
        size < 10.95 && `"${text}" is ${size.toFixed(1)} px`,
      ];
    });
  }

  function flawsOfParts(root) {
    const rows = '.head, .challenge, .caption, .bar, .extra-row, .controls';
    const parts = [...root.querySelectorAll(`${PARTS}, ${rows}`)].filter(
      // The arrows hang between others, and the buttons can stick to the foot of the window.
      (part) =>
        isShown(part) && !part.matches('.arrow') && getComputedStyle(part).position !== 'sticky',
    );
    return parts.flatMap((part, at) => {
      const over = parts
        .slice(0, at)
        .find((other) => !other.contains(part) && meet(rectOf(other), rectOf(part)));
      return [
        over && `.${part.classList[0]} covers .${over.classList[0]}`,
        !holds(rectOf(root.querySelector('.card')), rectOf(part)) &&
          `.${part.classList[0]} is out of the figure`,
      ];
    });
  }

  /** It is in view somewhere, and no panel that is open has folded it away. */
  function isInView(root, subject) {
    const drawn = [...root.querySelectorAll('[data-subject]')].filter(({ dataset }) =>
      `:${subject}`.endsWith(`:${dataset.subject}`),
    );
    const seen = drawn.filter(
      (each) =>
        isShown(each) && framesOf(each).every((frame) => holds(rectOf(frame), rectOf(each))),
    );
    const panelOf = (element) => element.closest('.panel');
    const isSeenBeside = (each) => seen.some((other) => panelOf(other) === panelOf(each));
    return seen.length > 0 && drawn.filter(panelOf).every(isSeenBeside);
  }

  function flawsIn(root, subjects) {
    const hidden = subjects.filter((subject) => !isInView(root, subject));
    const flaws = [
      ...flawsOfParts(root),
      ...flawsOfText(root),
      ...hidden.map((subject) => `the subject ${subject} is not in view`),
    ];
    return [...new Set(flaws.filter(Boolean))];
  }

  /** A box is measured in one frame and folded in the next, which can resize its neighbour. */
  async function comeToRest(root) {
    const stateOf = () =>
      `${[...root.querySelectorAll('.fitted')].map((box) => [box.clientHeight, box.scrollHeight])}`;
    for (let still = 0, before; still < 2;) {
      await new Promise(requestAnimationFrame);
      const state = stateOf();
      const isPending = root.querySelector('[aria-busy=true], .own-view:empty');
      still = isPending || state !== before ? 0 : still + 1;
      before = state;
    }
  }

  return async ({ shadowRoot }, subjects = []) => {
    await comeToRest(shadowRoot);
    return flawsIn(shadowRoot, subjects);
  };
}
