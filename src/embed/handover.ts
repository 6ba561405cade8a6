// What the loader and the player hand each other. They are separate downloads, and neither imports
// the other.

import type { Figure, Place } from '../figure/api.ts';
import type { PackedLesson } from '../lesson/published.ts';

/** The part of an element's shadow tree that needs no player: its children and a message. */
export interface Cover {
  /** Where the figure goes. */
  root: ShadowRoot;
  /** While this is hidden the figure shows, and otherwise the element's children. */
  slot: HTMLSlotElement;
  /** Shows a message, or with no arguments takes it away. */
  tell(text?: string, retry?: () => void): void;
  /** The element is in another document, which has dropped every adopted sheet. */
  adopted(): void;
}

export interface LessonDownload {
  id: string;
  course: URL;
  lesson: Promise<PackedLesson>;
}

export interface EngineDownload {
  url: string;
  script: Promise<Blob | undefined>;
}

export interface Loader {
  /** Goes on with the download that the loader began. Nothing, if the element names no lesson. */
  downloadLesson(element: Element): LessonDownload | undefined;
  /** The sandbox's engine, if the loader began its download for the element's code blocks. */
  engine?: EngineDownload;
  /** The path of this player from the root of a course, which tells one version from another. */
  player: string;
  /** Starts the element again, with the player that its lesson names. */
  restart(): void;
}

export interface Controller {
  /** The figure, once it is in view. */
  figure(): Figure | undefined;
  ready(): Promise<void>;
  goTo(step: number): void;
  show(place: Place): void;
  focus(options?: FocusOptions): void;
  /** An attribute has changed. */
  update(): void;
  /** The element is in another document. */
  adopted(): void;
  destroy(): void;
}

/** What the player's entry exports. */
export interface Player {
  control(element: HTMLElement, cover: Cover, loader: Loader): Controller;
}
