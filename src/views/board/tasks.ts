// Reading tasks out of whatever a panel holds. The data may be half-made or damaged.

import { isRecord, sameData } from '../../replay/data.ts';
import type { GraphNode } from '../../replay/graph.ts';
import type { Content } from '../../replay/panels.ts';
import type { TaskWords } from './words.ts';

/** Past this many a graph says nothing, so the panel shows the text. */
const MOST_TASKS = 200;

/** Stands for the status of a task whose file is empty, as it is in the middle of a `writeFile`. */
const EMPTIED = '\0';

export interface TaskCard extends GraphNode {
  /** What a reader knows it by: the id, or the subject where ids are random. */
  name: string;
  subject: string;
  status: string;
  owner: string;
  /** The names of its unfinished dependencies. */
  waitsFor: string[];
  data: Record<string, unknown>;
}

export interface BoardView {
  revision?: number;
  tasks: TaskCard[];
}

function text(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

export function isTask(
  data: unknown,
): data is Record<string, unknown> & { id: string; status: string } {
  return isRecord(data) && typeof data.id === 'string' && typeof data.status === 'string';
}

function cardsOf(records: unknown[], nameField: 'id' | 'subject'): TaskCard[] | undefined {
  if (records.length > MOST_TASKS || !records.every(isTask)) return undefined;
  const byId = new Map(records.map((data) => [text(data.id), data]));
  if (byId.size < records.length) return undefined;
  const nameOf = (id: string): string => text(byId.get(id)?.[nameField]) || id;
  return [...byId].map(([id, data]) => {
    const listed = data.blocked_by ?? data.blockedBy;
    const after = Array.isArray(listed) ? [...new Set(listed.map(String))] : [];
    return {
      id,
      after,
      name: nameOf(id),
      subject: text(data.subject),
      status: text(data.status),
      owner: text(data.owner),
      waitsFor: after.filter((other) => byId.get(other)?.status !== 'completed').map(nameOf),
      data,
    };
  });
}

/** It keeps the name and the place that it had, so that the picture holds still. */
function emptiedTask(path: string, before: unknown): Record<string, unknown> {
  const was = isRecord(before) ? before[path] : undefined;
  const id = path.slice(path.lastIndexOf('/') + 1, -'.json'.length);
  return { ...(isTask(was) ? was : { id }), status: EMPTIED, owner: '' };
}

/** Undefined when the data is not a board or a folder of tasks. */
export function boardOf(content?: Content, before?: Content): BoardView | undefined {
  const data = content?.data;
  if (!isRecord(data)) return undefined;
  if (content!.several) {
    const records = Object.keys(data)
      .filter((path) => path.endsWith('.json'))
      .map((path) => (data[path] === '' ? emptiedTask(path, before?.data) : data[path]));
    // The ids are random, so their order means nothing.
    const tasks = cardsOf(records, 'subject')?.sort((a, b) => (a.name < b.name ? -1 : 1));
    return tasks && { tasks };
  }
  if (typeof data.tasks !== 'object' || data.tasks === null) return undefined;
  // Other people's boards keep their tasks in a list, or by ids that they do not repeat inside.
  const records = Object.entries(data.tasks).map(([id, task]) =>
    isRecord(task) ? { ...task, id: `${task.id ?? id}` } : task,
  );
  const tasks = cardsOf(records, 'id');
  return (
    tasks && { tasks, revision: typeof data.revision === 'number' ? data.revision : undefined }
  );
}

export function changedTasks({ tasks }: BoardView, earlier?: BoardView): TaskCard[] {
  return tasks.filter(({ data }) => !earlier?.tasks.some((task) => sameData(task.data, data)));
}

export function statusWord(status: string, { statuses, emptyFile }: TaskWords): string {
  if (status === EMPTIED) return emptyFile;
  return Object.hasOwn(statuses, status) ? statuses[status as keyof typeof statuses] : status;
}

export function standingOf({ status, waitsFor }: TaskCard): string {
  if (status === 'pending') return waitsFor.length > 0 ? 'blocked' : 'ready';
  return status === 'in_progress' || status === 'completed' ? status : 'unknown';
}

/** What stands after the status: the owner, or else whether the task can start. */
export function detailOf({ status, owner, waitsFor }: TaskCard, words: TaskWords): string {
  if (owner || status !== 'pending') return owner;
  return waitsFor.length > 0 ? words.waitsFor(waitsFor) : words.ready;
}

type RowPart = 'task' | 'status' | 'detail' | 'id';

/** What a beat can call each part of a task's row. A field alone means that of every task. */
export function namesOf({ id, name, status, owner }: TaskCard): Record<RowPart, string[]> {
  const field = (key: string): string[] => [key, `${name}.${key}`];
  return {
    task: [name, id],
    status: field('status'),
    detail: owner ? field('owner') : status === 'pending' ? field('blocked_by') : [],
    id: id === name ? [] : field('id'),
  };
}
