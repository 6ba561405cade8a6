// Lists every distinct power cut, lazily and simplest first.
//
// A cut answers one question for each file, and one for each group of changes to names. Only what
// the surviving names lead to is asked about, so a file that is lost anyway multiplies nothing.

import type { Survivors } from '../../../trace/survivors.ts';
import { Digest } from '../digest.ts';
import { numberOf } from '../key.ts';
import { inodeAt, ROOT } from '../state.ts';
import type { NameChange } from '../state.ts';
import { fileSelection, folderSelection } from './choices.ts';
import { namesAfter } from './cut.ts';
import { bytesOf, canCombineAll, everyFileRemains, SHORT_OPTIONS } from './file-remains.ts';
import { shortOption } from './file-remains.ts';
import type { FileRemains, FileRisk } from './file-remains.ts';
import { everyNameRemains, nameRules } from './name-remains.ts';
import type { NameRemains, NameRules } from './name-remains.ts';
import type { Risks } from './risks.ts';

/** More files than this that keep everything are named at once, as `*@new`. */
const MAX_NAMED = 3;

/** After this many repeats in a row, one is listed, so that a search gets the chance to stop. */
const MAX_REPEATS = 2000;

/** Answers with the same key leave the same. */
type Answer = { key: string; option?: string; names?: NameRemains };
type Extreme = 'nothing' | 'everything';
type Question = Record<Extreme, Answer> & { answers(): Iterable<Answer> };

/** A cut: one of the two extremes, and the answers in which it departs from that. */
interface Departures {
  from: Extreme;
  answers: Map<Question, Answer>;
}

/** Passes over repeats, and works each answer out once however often it is listed. */
function distinct(source: Iterator<Answer>): () => Iterable<Answer> {
  const known: Answer[] = [];
  const keys = new Set<string>();
  return function* () {
    for (let index = 0; ; index++) {
      while (index === known.length) {
        const next = source.next();
        if (next.done) return;
        if (!keys.has(next.value.key)) known.push(next.value);
        keys.add(next.value.key);
      }
      yield known[index];
    }
  };
}

function fileQuestion(risk: FileRisk): Question {
  function answer(remains: FileRemains, option = fileSelection(risk, remains)): Answer {
    return { option, key: new Digest().bytes(bytesOf(risk, remains)).toString() };
  }
  const short = (option: string): Answer => answer(shortOption(risk, option), option);
  const [nothing, everything] = [short('old'), short('new')];
  function* answers(): Generator<Answer> {
    yield* [nothing, everything, ...SHORT_OPTIONS.slice(2).map(short)];
    for (const remains of everyFileRemains(risk)) yield answer(remains);
  }
  return { nothing, everything, answers: distinct(answers()) };
}

function groupQuestion(rules: NameRules, group: NameChange[]): Question {
  const answer = (names: NameRemains): Answer => ({ names, key: rules.keyOf(names) });
  const [nothing, everything] = [[], group].map((kept) => answer(rules.keep(kept)));
  function* answers(): Generator<Answer> {
    yield* [nothing, everything];
    for (const remains of everyNameRemains(rules, group)) yield answer(remains);
  }
  return { nothing, everything, answers: distinct(answers()) };
}

/** The questions about each inode. A group that spans folders is listed under each. */
function questionsOf(risks: Risks): Map<number, Question[]> {
  const questions = new Map<number, Question[]>();
  for (const [ino, risk] of risks.byInode) {
    questions.set(ino, risk.kind === 'file' ? [fileQuestion(risk)] : []);
  }
  const rules = nameRules(risks);
  for (const group of rules.groups()) {
    const question = groupQuestion(rules, group);
    const folders = new Set(group.flatMap(({ edits }) => edits.map(({ folder }) => folder)));
    for (const folder of folders) questions.get(folder)?.push(question);
  }
  return questions;
}

/** Walks what a cut leaves. Gives the questions that it met, in order, and a digest of it all. */
function walk(
  { state }: Risks,
  questions: Map<number, Question[]>,
  cut: Departures,
): { met: Map<Question, Answer>; key: string } {
  const met = new Map<Question, Answer>();
  const key = new Digest();
  const inodes = new Map([[ROOT, 0]]);
  // The map grows while it is walked.
  for (const ino of inodes.keys()) {
    const inode = inodeAt(state, ino);
    const answers = (questions.get(ino) ?? []).map((question) => {
      met.set(question, cut.answers.get(question) ?? question[cut.from]);
      return met.get(question)!;
    });
    key.text(inode.kind).word(inode.mode).word(inode.uid).number(inode.times.mtimeMs);
    if (inode.kind === 'folder') {
      const edits = answers.flatMap(({ names }) => [...names!.edits.values()]);
      const list = namesAfter(inode, edits);
      key.word(list.length);
      for (const [name, child] of list) key.text(name).word(numberOf(inodes, child));
    } else if (inode.kind === 'link') key.text(inode.target);
    else key.text(answers[0]?.key ?? state.cache.digest(ino, inode.synced).toString());
  }
  return { met, key: key.toString() };
}

function survivorsOf(
  { byInode }: Risks,
  questions: Map<number, Question[]>,
  met: Map<Question, Answer>,
): Survivors {
  const kept = new Set([...met.values()].flatMap(({ names }) => names?.kept ?? []));
  const folders: [string, string][] = [];
  const files: [string, string][] = [];
  for (const [ino, risk] of byInode) {
    if (risk.kind === 'file') {
      const option = met.get(questions.get(ino)![0])?.option;
      if (option) files.push([risk.path, option]);
    } else if (risk.changes.some((change) => kept.has(change))) {
      // A count would also bring changes in other folders, in an order that a search ignores.
      const isCount = risk.changes.every(
        (change) => kept.has(change) && change.edits.every(({ folder }) => folder === ino),
      );
      folders.push([risk.path, isCount ? `${risk.changes.length}` : folderSelection(risk, kept)]);
    }
  }
  const whole = files.filter(([, option]) => option === 'new').length;
  const usual = whole > MAX_NAMED && whole * 2 > files.length ? 'new' : 'old';
  const named = files.filter(([, option]) => option !== usual);
  return Object.fromEntries([...folders, ...(usual === 'new' ? [['*', usual]] : []), ...named]);
}

/** Nothing survives, then everything, then the cuts that are one answer from either, and so on. */
export function* everyCut(risks: Risks): Generator<Survivors> {
  const questions = questionsOf(risks);
  const seen = new Set<string>();
  let repeats = 0;

  /** Departs `count` more times, from the `first`th question on. Tells whether that was possible. */
  function* depart(cut: Departures, first: number, count: number): Generator<Survivors, boolean> {
    const { met, key } = walk(risks, questions, cut);
    if (count === 0) {
      if (seen.has(key) && ++repeats < MAX_REPEATS) return true;
      seen.add(key);
      repeats = 0;
      yield survivorsOf(risks, questions, met);
      return true;
    }
    let possible = false;
    // An answer changes only which questions are met after its own.
    for (const [index, question] of [...met.keys()].entries()) {
      if (index < first) continue;
      for (const answer of question.answers()) {
        if (answer.key === question[cut.from].key) continue;
        const answers = new Map(cut.answers).set(question, answer);
        if (yield* depart({ ...cut, answers }, index + 1, count - 1)) possible = true;
      }
    }
    return possible;
  }

  // Either extreme alone leads to every cut, so the list ends when one has run out.
  for (let count = 0; ; count++) {
    for (const from of ['nothing', 'everything'] as const) {
      if (!(yield* depart({ from, answers: new Map() }, 0, count))) return;
    }
  }
}

export function listsEveryCut(risks: Risks): boolean {
  const rules = nameRules(risks);
  const files = [...risks.byInode.values()].filter((risk) => risk.kind === 'file');
  return files.every(canCombineAll) && rules.groups().every((group) => rules.combineAll(group));
}
