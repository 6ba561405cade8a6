// The programming languages that a figure runs. A file in any other language is data.

interface ProgramLanguage {
  /** What a code block may call it. The first is the one that Share writes. */
  names: string[];
  /** The first is given to a block that has no name. */
  extensions: string[];
  comment: string;
}

/** The first is also the language of a block that names none. */
export const PROGRAM_LANGUAGES: ProgramLanguage[] = [
  {
    names: ['js', 'javascript', 'mjs', 'cjs', 'node'],
    extensions: ['js', 'mjs', 'cjs'],
    comment: '//',
  },
  { names: ['ts', 'typescript', 'mts', 'cts'], extensions: ['ts', 'mts', 'cts'], comment: '//' },
  { names: ['python', 'py', 'python3'], extensions: ['py'], comment: '#' },
];

export function extensionOf(path: string): string {
  return /\.([^./]+)$/.exec(path)?.[1] ?? '';
}

/** Nothing for a data file. */
export function languageOfFile(path: string): ProgramLanguage | undefined {
  return PROGRAM_LANGUAGES.find(({ extensions }) => extensions.includes(extensionOf(path)));
}

/** A name that a reader may give to a file: a relative path with no spaces and no `..` in it. */
export function isFileName(path: string): boolean {
  return path.split('/').every((part) => /^(?!\.+$|__proto__$)[\p{L}\p{N}_.@-]+$/u.test(part));
}
