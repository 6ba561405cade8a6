// Works out what an element is to show and where, from its attributes, its children and its links.

import type { FigureOptions, Place } from '../../figure/api.ts';
import { hasEdits } from '../../figure/edit/edits.ts';
import { isLink, LinkError, type LinkPayload } from '../../figure/share/link-format.ts';
import type { Lesson } from '../../lesson/built.ts';
import type { BlockProgram } from '../../lesson/post/blocks.ts';
import { placeOfLink } from '../../lesson/prose-link.ts';
import { writtenPlace } from './attributes.ts';
import { programIn } from './code-blocks.ts';
import type { Loader } from '../handover.ts';
import { Failure } from './failures.ts';
import { badAddress, checkScenario } from './open-lesson.ts';
import { downloaded, exhibitOfCourse, type Exhibit } from './exhibit.ts';

/** A place, or else the one that the attributes or the page's address name. */
export type Wish = Place | 'attributes' | 'address';

export interface Destination {
  exhibit: Exhibit;
  place: Place;
  /** Why it is not the place that was wished for. */
  notice?: Failure;
}

interface OpenedLink {
  program: LinkPayload['program'];
  placeIn(lesson: Lesson): Place;
}

async function openLink(hash: string): Promise<OpenedLink> {
  const { readLink, placeIn } = await downloaded(import('../../figure/share/read-link.ts'));
  try {
    const link = await readLink(hash);
    return { program: link.program, placeIn: ({ sources }) => placeIn(link, sources) };
  } catch (thrown) {
    throw thrown instanceof LinkError ? new Failure({ kind: 'link', fault: thrown.fault }) : thrown;
  }
}

async function openBlocks(
  program: BlockProgram,
  origin: Required<FigureOptions>['origin'],
  { engine }: Loader,
): Promise<Exhibit> {
  const { exhibitOfBlocks } = await downloaded(import('./blocks-exhibit.ts'));
  return exhibitOfBlocks(program, origin, engine);
}

/** Empty unless the element is its page's own figure. */
function addressHash(element: Element): string {
  return element.hasAttribute('primary') ? location.hash : '';
}

export function addressNamesPlace(element: Element): boolean {
  const hash = addressHash(element);
  return isLink(hash) || placeOfLink(hash) !== undefined;
}

async function exhibitOf(element: Element, loader: Loader): Promise<Exhibit> {
  if (element.getAttribute('lesson'))
    return exhibitOfCourse(loader.downloadLesson(element) ?? badAddress(element));
  const own = programIn(element);
  if (own) return openBlocks(own, 'page', loader);
  const hash = addressHash(element);
  const linked = isLink(hash) ? (await openLink(hash)).program : undefined;
  return linked ? openBlocks(linked, 'link', loader) : badAddress(element);
}

async function placeInAttributes(element: Element, lesson: Lesson): Promise<Place> {
  const link = element.getAttribute('link');
  if (!link) return writtenPlace(element);
  const place = (await openLink(link.replace(/^[^#]*/, ''))).placeIn(lesson);
  // This figure is the post's, so what the reader has saved in it still applies.
  return { ...place, edits: hasEdits(place.edits) ? place.edits : undefined };
}

async function placeInAddress(element: Element, lesson: Lesson): Promise<Place> {
  const hash = addressHash(element);
  if (!isLink(hash)) return placeOfLink(hash) ?? placeInAttributes(element, lesson);
  return { edits: {}, ...(await openLink(hash)).placeIn(lesson) };
}

/** If the wished place does not exist, the figure opens at its usual one, with a notice. */
export async function destinationOf(
  element: Element,
  wish: Wish,
  loader: Loader,
): Promise<Destination> {
  const exhibit = await exhibitOf(element, loader);
  const { lesson } = exhibit;
  const usual = async (): Promise<Place> =>
    checkScenario(lesson, await placeInAttributes(element, lesson));
  if (wish === 'attributes') return { exhibit, place: await usual() };
  try {
    const place = wish === 'address' ? await placeInAddress(element, lesson) : wish;
    return { exhibit, place: checkScenario(lesson, place) };
  } catch (thrown) {
    if (!(thrown instanceof Failure) || thrown.passing) throw thrown;
    return { exhibit, place: await usual(), notice: thrown };
  }
}
