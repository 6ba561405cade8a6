// Loads one lesson's folder: lesson.json, the code that it names, and its prose.

import { basename, join } from 'node:path';
import type { RealProject } from '../../project/real-project.ts';
import { LANGUAGES, type Language } from '../../trace/words.ts';
import { CHALLENGE, type Lesson, type Scenario } from '../built.ts';
import { blameIn, failOn, quote, type Blame, type Mistake } from '../mistakes.ts';
import { patternOf } from '../panels/paths.ts';
import { lessonSchema, type Edition, type LessonFile } from '../schema.ts';
import { attachmentsOf } from './attachments.ts';
import { brokenTies, tieCaptions, type Code } from './captions.ts';
import type { Modules } from './mentions.ts';
import { loadModules } from './modules.ts';
import { leakOf } from './hidden-solution.ts';
import { loadViews, type OwnView } from './own-views.ts';
import { parseJson } from './parse-json.ts';
import { onProject, outsideOf, projectOf } from './project.ts';
import { loadProse, type Prose } from './prose.ts';
import type { Reader } from './reader.ts';
import { replaceInJson, type Replace } from './replace.ts';
import { runnablesOf, scenarioOf, type Runnable } from './runnables.ts';

export interface LoadedLesson extends Pick<Modules, 'program' | 'solved' | 'licenses'> {
  folder: string;
  /** The text of lesson.json. */
  json: string;
  /** lesson.json as its author wrote it, with an edition's replacements made. */
  written: LessonFile;
  /** Set if this is an edition of a lesson. */
  edition?: Edition;
  /** The other editions of this lesson, once its course has loaded them. */
  editions: LoadedLesson[];
  lesson: Lesson;
  /** Every scenario, trial and operation, as written and as built. */
  runs: { runnable: Runnable; scenario: Scenario }[];
  views: OwnView[];
  prose: Prose[];
  attachments: Map<string, Buffer>;
  /** The real paths of the data that it takes from outside its folder, and so far from its project. */
  dataFiles: Set<string>;
  /** The captions that fit no line, or several. They are left out of the lesson. */
  untied: Mistake[];
  blame: Blame;
}

interface Retelling {
  edition: Edition;
  replace: Replace;
}

export function loadLesson(folder: string, reader: Reader): LoadedLesson {
  return lessonOf(folder, reader.text(join(folder, 'lesson.json'))!, reader);
}

/** The lesson that the folder would be with this text as its lesson.json, and maybe on that project. */
export function lessonOf(
  folder: string,
  json: string,
  reader: Reader,
  { retelling, project: given }: { retelling?: Retelling; project?: RealProject } = {},
): LoadedLesson {
  const file = join(folder, 'lesson.json');
  const original = parseJson(lessonSchema, file, json);
  const { edition, replace } = retelling ?? {};
  const written = replace ? replaceInJson({ ...original, editions: undefined }, replace) : original;
  const blame = blameIn(file, json);
  const runnables = runnablesOf(written);
  failOn([
    ...badFolderName(folder),
    ...badIds(runnables, written, blame),
    ...twoPictures([{ ...written, field: [] }, ...runnables], blame),
  ]);

  const project = given ?? projectOf(folder, written, reader, blame);
  const modules = loadModules(folder, written, reader, blame, project);
  const dataFiles = new Set(outsideOf(folder, modules.dataFiles));
  const views = loadViews(folder, written, reader, blame);
  const runs = runnables.map((runnable) => ({
    runnable,
    ...build(runnable, written, modules, views),
  }));
  if (project) {
    for (const { scenario } of runs)
      scenario.spec = onProject(scenario.spec, project, reader, dataFiles);
  }
  const ofKind = (kind: Runnable['kind']): typeof runs =>
    runs.filter(({ runnable }) => runnable.kind === kind);
  const scenariosOf = (kind: Runnable['kind']): Scenario[] =>
    ofKind(kind).map(({ scenario }) => scenario);

  const allCode = ofKind('scenario').map(({ code }) => code);
  const untied = [
    ...brokenTies(written.captions, allCode, ['captions'], blame),
    ...runs.flatMap(({ runnable: { captions, field }, code }) =>
      brokenTies(captions, [code], [...field, 'captions'], blame),
    ),
  ];

  const prose = loadProse((language) => join(folder, `${language}.md`), reader, replace);
  const { title, editable, challenge, ownFiles } = written;
  const lesson: Lesson = {
    id: edition ? `${basename(folder)}-${edition.id}` : basename(folder),
    title,
    languages: languagesOf(prose, written),
    scenarios: scenariosOf('scenario'),
    sources: modules.sources,
    editable,
    challenge: challenge && {
      ...challenge,
      file: modules.pathOf(challenge.file),
      solution: challenge.hideSolution ? undefined : modules.textOf(challenge.solution),
      trials: scenariosOf('trial'),
    },
    ownFiles: ownFiles && {
      ...ownFiles,
      operations: scenariosOf('operation').map((operation, index) => ({
        ...operation,
        fields: ownFiles.operations[index].fields,
      })),
    },
  };
  const attachments = attachmentsOf(prose, reader);
  const leak =
    challenge?.hideSolution &&
    leakOf(modules.textOf(challenge.solution), lesson, modules, attachments);
  if (leak) failOn([blame(['challenge', 'hideSolution'], leak)]);
  const { program, solved, licenses } = modules;
  return {
    folder,
    json,
    written,
    edition,
    editions: [],
    lesson,
    runs,
    views: [...views.values()],
    prose,
    attachments,
    dataFiles,
    program,
    solved,
    licenses,
    untied,
    blame,
  };
}

/** A scenario with its captions tied, and its own views under their published names. */
function build(
  runnable: Runnable,
  written: LessonFile,
  modules: Modules,
  views: Map<string, OwnView>,
): { scenario: Scenario; code: Code } {
  const scenario = scenarioOf(runnable, written, modules.pathOf, modules.textOf);
  const code = modules.codeOf(scenario.spec, scenario.focus);
  // A lesson's captions describe its own code and board, not a reader's.
  const shared = runnable.kind === 'scenario' ? written.captions : undefined;
  const captions = tieCaptions([...(runnable.captions ?? []), ...(shared ?? [])], code);
  const panels = scenario.panels.map((panel) => ({
    ...panel,
    ...('path' in panel && { path: patternOf(panel.path) }),
    view: views.get(panel.view)?.name ?? panel.view,
  }));
  return { scenario: { ...scenario, focusFile: code.focusFiles[0], panels, captions }, code };
}

/** Those of its prose. Without prose, those of its title. */
function languagesOf(prose: Prose[], { title }: LessonFile): Language[] {
  if (prose.length > 0) return prose.map(({ language }) => language);
  return LANGUAGES.filter((language) => typeof title !== 'string' && title[language]);
}

function badFolderName(folder: string): Mistake[] {
  if (/^[\p{L}\p{N}_-]+$/u.test(basename(folder))) return [];
  const message =
    "A folder's name is its lesson's id. Rename it to use only letters, digits, _ and -.";
  return [{ file: folder, message }];
}

function badIds(runnables: Runnable[], { prediction }: LessonFile, blame: Blame): Mistake[] {
  const taken = new Set([`scenario ${CHALLENGE}`]);
  const mistakes = runnables.flatMap(({ kind, id, field }) => {
    const isTaken = taken.has(`${kind} ${id}`);
    taken.add(`${kind} ${id}`);
    return isTaken
      ? [blame([...field, 'id'], `The id ${quote(id)} is taken. Choose another.`)]
      : [];
  });
  const ids = runnables.filter(({ kind }) => kind === 'scenario').map(({ id }) => id);
  if (prediction && !ids.includes(prediction.scenario)) {
    const message = `There is no such scenario. Choose from: ${ids.join(', ')}.`;
    mistakes.push(blame(['prediction', 'scenario'], message));
  }
  return mistakes;
}

function twoPictures(
  owners: Pick<Runnable, 'panels' | 'watch' | 'field'>[],
  blame: Blame,
): Mistake[] {
  return owners
    .filter(({ panels, watch }) => panels && watch)
    .map(({ field }) => blame([...field, 'watch'], 'Give "panels" or "watch", but not both.'));
}
