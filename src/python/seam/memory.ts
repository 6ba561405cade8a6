// The interpreter's memory, as its system calls read and write it.

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
const encoder = new TextEncoder();

const PAGE = 65_536;

export class Memory {
  bytes!: Uint8Array;
  view!: DataView;
  readonly #memory: WebAssembly.Memory;

  constructor(memory: WebAssembly.Memory) {
    this.#memory = memory;
    this.growTo(0);
  }

  growTo(size: number): void {
    this.#memory.grow(Math.max(0, Math.ceil((size - this.#memory.buffer.byteLength) / PAGE)));
    this.bytes = new Uint8Array(this.#memory.buffer);
    this.view = new DataView(this.#memory.buffer);
  }

  /** A view, which is good until the interpreter next runs. */
  span(at: number, length: number): Uint8Array {
    return this.bytes.subarray(at, at + length);
  }

  int(at: number): number {
    return this.view.getInt32(at, true);
  }

  setInt(at: number, value: number): void {
    this.view.setInt32(at, value, true);
  }

  long(at: number): number {
    return Number(this.view.getBigInt64(at, true));
  }

  setLong(at: number, value: number): void {
    this.view.setBigInt64(at, BigInt(value), true);
  }

  text(at: number): string {
    return decoder.decode(this.bytes.subarray(at, this.bytes.indexOf(0, at)));
  }

  /** Writes as much as fits, with no zero after it. Gives how many bytes that is. */
  setText(at: number, text: string, room: number): number {
    return encoder.encodeInto(text, this.span(at, room)).written;
  }
}
