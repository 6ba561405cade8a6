// Text from a program, with nothing in it that a font would hide or draw as a box.

import stripAnsi from 'strip-ansi';

/** Writes each control character as its escape. Tabs and the ends of lines stay. */
export function escapeControls(text: string): string {
  return text.replace(/[^\P{Cc}\t\n\r]/gu, (control) =>
    control === '\0' ? '\\0' : `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );
}

/** What a terminal would show of some output, without its colours. */
export function printable(output: string): string {
  return escapeControls(stripAnsi(output));
}
