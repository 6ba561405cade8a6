// A 128-bit digest that can be copied and then extended. It tells states apart; it keeps no secret.

const float = new Float64Array(1);
const halves = new Int32Array(float.buffer);

export class Digest {
  #a = 1;
  #b = 2;
  #c = 3;
  #d = 4;
  /** Bytes go in three at a time. These are the ones left over, after a leading 1. */
  #rest = 1;

  /** Each lane feeds the next, so a difference in one spreads to all four. */
  word(word: number): this {
    const a = Math.imul(this.#a ^ word, 0x9e3779b1) + this.#d;
    const b = Math.imul(this.#b ^ word, 0x85ebca6b) + (this.#a = a ^ (a >>> 15));
    const c = Math.imul(this.#c ^ word, 0xc2b2ae35) + (this.#b = b ^ (b >>> 13));
    const d = Math.imul(this.#d ^ word, 0x27d4eb2f) + (this.#c = c ^ (c >>> 16));
    this.#d = d ^ (d >>> 14);
    return this;
  }

  number(value: number): this {
    float[0] = value;
    return this.word(halves[0]).word(halves[1]);
  }

  text(text: string): this {
    for (let index = 0; index < text.length; index++) this.word(text.charCodeAt(index));
    return this.word(-1);
  }

  /** Adding bytes in two parts is the same as adding them at once. Nothing else may follow them. */
  bytes(bytes: Uint8Array): this {
    let at = 0;
    for (; at < bytes.length && this.#rest !== 1; at++) this.#byte(bytes[at]);
    for (; at + 2 < bytes.length; at += 3) {
      this.word((1 << 24) | (bytes[at] << 16) | (bytes[at + 1] << 8) | bytes[at + 2]);
    }
    for (; at < bytes.length; at++) this.#byte(bytes[at]);
    return this;
  }

  #byte(byte: number): void {
    this.#rest = (this.#rest << 8) | byte;
    if (this.#rest < 1 << 24) return;
    this.word(this.#rest);
    this.#rest = 1;
  }

  digest(other: Digest): this {
    return this.word(other.#a).word(other.#b).word(other.#c).word(other.#d).word(other.#rest);
  }

  copy(): Digest {
    const copy = new Digest();
    [copy.#a, copy.#b, copy.#c, copy.#d] = [this.#a, this.#b, this.#c, this.#d];
    copy.#rest = this.#rest;
    return copy;
  }

  /** From 0 up to 1. */
  fraction(): number {
    return (this.word(0).#d >>> 0) / 2 ** 32;
  }

  /** Short, and not for reading. */
  key(): string {
    const [a, b, c, d] = [this.#a, this.#b, this.#c, this.#d];
    return String.fromCharCode(
      a,
      a >>> 16,
      b,
      b >>> 16,
      c,
      c >>> 16,
      d,
      d >>> 16,
      this.#rest,
      this.#rest >>> 16,
    );
  }

  toString(): string {
    return [this.#a, this.#b, this.#c, this.#d].map((lane) => (lane >>> 0).toString(36)).join('.');
  }
}
