// A recording as JSON that compresses well, for sending it with a lesson.

import type { Recording } from './engine.ts';
import { packChanges, unpackChanges, type PackedChanges } from './packed-changes.ts';
import { differences, packData, sums, unpackData, type Packed } from './packed-data.ts';
import type { Bindings, HeapObject, Page } from './values.ts';

interface PackedPage extends Omit<Page, 'objects' | 'frames'> {
  objects: PackedChanges<HeapObject>;
  frameIds: number[];
  frames: PackedChanges<Bindings>;
}

function packPage({ objects, frames, ...rest }: Page): PackedPage {
  return {
    ...rest,
    objects: packChanges(objects),
    frameIds: differences(frames.keys()),
    frames: packChanges([...frames.values()]),
  };
}

function unpackPage({ objects, frameIds, frames, ...rest }: PackedPage): Page {
  const bindings = unpackChanges(frames);
  return {
    ...rest,
    objects: unpackChanges(objects),
    frames: new Map(sums(frameIds).map((id, index) => [id, bindings[index]])),
  };
}

export function packRecording(recording: Recording): Packed {
  return packData({ ...recording, page: packPage(recording.page) });
}

export function unpackRecording(packed: Packed): Recording {
  const recording = unpackData(packed) as Omit<Recording, 'page'> & { page: PackedPage };
  return { ...recording, page: unpackPage(recording.page) };
}
