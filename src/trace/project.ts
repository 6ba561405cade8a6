// A project's files, as they lie under the simulated disk: durable, read on demand, never written.

export type ProjectEntry =
  | { kind: 'file'; mode: number; size: number }
  | { kind: 'folder'; mode: number }
  | { kind: 'link'; target: string };

/** Paths are from its top folder, which is `.`, and pass through no link. */
export interface Project {
  /** The working folder. An outcome's paths are from there. */
  cwd: string;
  find(path: string): ProjectEntry | undefined;
  list(folder: string): string[];
  read(file: string): Uint8Array;
  /**
   * For a figure: the files that it shows. They are on the disk from the start like any others, and
   * are in a trace also where they did not change. All its paths are then from the top folder.
   */
  shown?(): string[];
  /** What it holds may be wanted although it was not read, as after a power cut. */
  willChange?(path: string): void;
}

/** What a page has of a project: as much as its recorded runs asked for. */
export interface ProjectCopy {
  cwd: string;
  entries: Record<string, ProjectEntry>;
  /** The names in each folder that was looked into. */
  lists: Record<string, string[]>;
  shown: string[];
  /** In Base64. */
  contents: Record<string, string>;
}
