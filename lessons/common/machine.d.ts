// The module through which a simulated process starts another.

declare module 'stepboard:machine' {
  export function startProgram(
    file: string,
    args?: string[],
  ): Promise<{
    exitCode: number | null;
    stdout: string;
    stderr: string;
  }>;
}
