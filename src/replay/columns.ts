// How wide a text is, where a layout cannot wait to measure it.

/** In letters of a monospaced font. Chinese and emoji take two. */
export function columnsOf(text: string): number {
  return [...text].reduce((sum, letter) => sum + (letter >= '\u1100' && letter !== '…' ? 2 : 1), 0);
}
