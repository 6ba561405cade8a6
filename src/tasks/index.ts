// The public face of `stepboard/tasks`.

export type { Board, Status, Task } from './board.ts';
export type { Completion } from './complete.ts';
export type { NewTask } from './create.ts';
export { TaskError, type TaskErrorCode } from './errors.ts';
export { openBoard, type TaskBoard } from './open.ts';
