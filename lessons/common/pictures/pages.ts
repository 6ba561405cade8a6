// Reads the board's pages, as sqlite.org/fileformat2.html describes
// them. A board is small: its table and its index are a page each.

export type Page =
  | { kind: 'header'; changes: number }
  | { kind: 'table' | 'index'; tasks: Task[] }
  | { kind: 'unreadable' };

export interface Task {
  id: string;
  status: string;
  owner?: string;
}

const MAGIC = 'SQLite format 3\0';
/** The page type of an index, and of a table without rowid. */
const LEAF = 10;
const FIRST_TEXT_TYPE = 13;

const textOf = (bytes: Uint8Array): string =>
  new TextDecoder().decode(bytes);

export function numbersIn(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Nothing if these are not the bytes of a database. */
export function pageSizeOf(file: Uint8Array): number | undefined {
  if (textOf(file.subarray(0, MAGIC.length)) !== MAGIC) return;
  const size = file[16] * 256 + file[17];
  return size === 1 ? 65536 : size || undefined;
}

/** A number of seven bits to a byte, and the offset after it. */
function varintAt(bytes: Uint8Array, at: number): [number, number] {
  let value = 0;
  while (bytes[at] >= 128) value = value * 128 + bytes[at++] - 128;
  return [value * 128 + bytes[at], at + 1];
}

/** The texts and nulls of a cell. Nothing if it holds anything else. */
function fieldsAt(
  page: Uint8Array,
  cell: number,
): (string | undefined)[] | undefined {
  const [size, start] = varintAt(page, cell);
  const [headerSize, firstType] = varintAt(page, start);
  const fields: (string | undefined)[] = [];
  let content = start + headerSize;
  for (let at = firstType; at < start + headerSize;) {
    const [type, next] = varintAt(page, at);
    const length = type === 0 ? 0 : (type - FIRST_TEXT_TYPE) / 2;
    if (!Number.isInteger(length) || length < 0) return;
    const text = textOf(page.subarray(content, content + length));
    fields.push(type === 0 ? undefined : text);
    content += length;
    at = next;
  }
  return content === start + size ? fields : undefined;
}

export function readPage(number: number, bytes: Uint8Array): Page {
  const numbers = numbersIn(bytes);
  if (number === 1 && bytes.length >= 100 && pageSizeOf(bytes)) {
    return { kind: 'header', changes: numbers.getUint32(24) };
  }
  const count = bytes[3] * 256 + bytes[4];
  const isLeaf = bytes[0] === LEAF && 8 + 2 * count <= bytes.length;
  // The table is made first, so it has the page after the header.
  const kind = number === 2 ? 'table' : 'index';
  if (!isLeaf || number > 3) return { kind: 'unreadable' };

  const tasks: Task[] = [];
  for (let cell = 0; cell < count; cell++) {
    const [first, second, owner] =
      fieldsAt(bytes, numbers.getUint16(8 + 2 * cell)) ?? [];
    if (!first || !second) return { kind: 'unreadable' };
    tasks.push(
      kind === 'table'
        ? { id: first, status: second, owner }
        : { id: second, status: first },
    );
  }
  return { kind, tasks };
}
