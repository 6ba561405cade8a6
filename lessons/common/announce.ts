// Prints what a worker is told when it claims a task.

import type { TaskError } from '../../src/tasks/errors.ts';

export async function announce(
  id: string,
  owner: string,
  claim: () => Promise<unknown>,
): Promise<void> {
  try {
    await claim();
    console.log(`${owner} claimed ${id}`);
  } catch (error) {
    const { code = 'an error' } = Object(error) as TaskError;
    console.log(`${owner} got ${code} for ${id}`);
    throw error;
  }
}
