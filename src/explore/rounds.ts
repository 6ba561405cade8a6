// The rounds of a waiting loop: a process asks something, learns nothing that it can use, perhaps
// sleeps, and asks the same again.

import { deviceFor, perform } from '../machine/calling.ts';
import { callTime } from '../machine/chance.ts';
import type { Reply } from '../machine/disk/calls.ts';
import { forkWorld } from '../machine/fork.ts';
import type { Histories, History } from '../machine/history.ts';
import { isAlive, resume } from '../machine/processes.ts';
import { ANSWER, type Event, type Request } from '../machine/protocol.ts';
import { frontWaits, setPending } from '../machine/waits.ts';
import type { Machine, Process, World } from '../machine/world.ts';
import type { Memory } from './memory.ts';

/** A loop that goes on for this many rounds is taken to have no end of its own. */
const MOST_ROUNDS = 1_000;

/** One round, as the history after each of its events. The last asks what the first was the answer to. */
export type Round = History[];

/** What becomes of a process that goes on getting the same answers. */
export interface Outlasting {
  /** How many more rounds it completes, how long it sleeps in them, and where they leave it. */
  rounds: number;
  slept: number;
  lastTry: History;
  /** Where it does something else. Nothing if it never does. */
  exit?: History;
}

/** What the process waits for after this history, if that is what it asked for last. */
export function awaitedIn({ requests }: History): Request | undefined {
  const request = requests.findLast(({ kind }) => kind !== 'idle');
  const isAwaited =
    request && ('call' in request || 'delay' in request || request.kind === 'alive');
  return isAwaited ? request : undefined;
}

/** It asks for one thing, and does nothing else. */
export function onlyAsks(history: History): boolean {
  const asked = history.requests.filter(({ kind }) => kind !== 'idle');
  return asked.length === 1 && awaitedIn(history) !== undefined;
}

/** The same for requests that differ only in their ids or their delays. */
export function gistOf(memory: Memory, request: Request): number {
  if ('call' in request) return memory.numberOf(request.call);
  return memory.numberOf('delay' in request || 'id' in request ? request.kind : request);
}

function callsOf(
  round: Round,
): { call: Extract<Request, { call: unknown }>['call']; reply: Reply }[] {
  return round.flatMap(({ before, event }) => {
    const asked = awaitedIn(before!)!;
    return 'call' in asked ? { call: asked.call, reply: event.answer as Reply } : [];
  });
}

/** To go through it again would leave every device as it is. */
export function leavesNoMark(world: World, round: Round): boolean {
  const made = callsOf(round).filter(({ reply }) => !('error' in reply));
  return world.devices.every((device, index) => {
    const own = made.filter(({ call }) => deviceFor(world, call) === index);
    return own.length === 0 || device.leavesNoMark?.(own);
  });
}

/** Whether the process would get the same answers again, if nobody else moved. */
export function wouldRepeat(
  memory: Memory,
  world: World,
  { index }: Process,
  round: Round,
): boolean {
  const trial = forkWorld(world);
  return round.every(({ before, event }) => {
    const asked = awaitedIn(before!)!;
    if (asked.kind === 'alive') {
      return event.answer === isAlive(world, asked.pid);
    }
    if (!('call' in asked)) return true;
    return (
      memory.numberOf(perform(trial, index, asked.call).reply) === memory.numberOf(event.answer)
    );
  });
}

/** Gives the process the answers of its last round, again and again, with no machine. */
export async function outlast(
  memory: Memory,
  histories: Histories,
  round: Round,
): Promise<Outlasting> {
  let at = round.at(-1)!;
  const result: Outlasting = { rounds: 0, slept: 0, lastTry: at };
  let [position, slept] = [0, 0];

  function nextEvent(): Event {
    const asked = awaitedIn(at)!;
    if ('delay' in asked) slept += asked.delay;
    return { id: 'id' in asked ? asked.id : ANSWER, answer: round[position].event.answer };
  }

  function goOn(history: History): Event | undefined {
    const expected = gistOf(memory, awaitedIn(round[position])!);
    if (!onlyAsks(history) || gistOf(memory, awaitedIn(history)!) !== expected) {
      return void (result.exit = history);
    }
    at = history;
    position = (position + 1) % round.length;
    if (position === 0) Object.assign(result, { rounds: result.rounds + 1, slept, lastTry: at });
    return result.rounds < MOST_ROUNDS ? nextEvent() : undefined;
  }

  let event: Event | undefined = nextEvent();
  for (let known; event && (known = histories.known(at, event));) event = goOn(known);
  if (event) await histories.extend(at, event, goOn);
  return result;
}

/** Takes the process to its last try, as if it had made all the moves on the way there. */
export function skipRounds(
  machine: Machine,
  world: World,
  process: Process,
  round: Round,
  { rounds, slept, lastTry }: Outlasting,
): void {
  const [pending] = frontWaits(process);
  setPending(world, process, pending, false);
  const counts = { ...process.counts, [pending.op]: pending.nth - 1 };
  const requests = round.map(({ before }) => awaitedIn(before!)!);
  const ops = requests.map((asked) =>
    'call' in asked ? asked.call.op : 'delay' in asked ? 'timer' : asked.kind,
  );
  for (const op of ops) counts[op] += rounds;
  for (let step = 0; step < rounds * ops.length; step++) {
    const op = ops[step % ops.length];
    if (world.stamps && op !== 'timer')
      process.spent += callTime(world.seed, process.index, process.turns);
    if (op === 'alive') continue;
    process.turns++;
    world.moves++;
  }
  process.counts = counts;
  world.clock += slept;
  resume(machine, world, process, lastTry);
}
