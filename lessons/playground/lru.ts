// A cache that forgets what was used longest ago.

class Entry {
  prev: Entry | null = null;
  next: Entry | null = null;

  constructor(public key: string) {}
}

class LruCache {
  map = new Map<string, Entry>();
  head: Entry | null = null;
  tail: Entry | null = null;

  use(key: string): void {
    const entry = this.map.get(key) ?? new Entry(key);
    if (this.map.has(key)) this.unlink(entry);
    else this.map.set(key, entry);
    this.putFirst(entry);
    if (this.map.size > 3) {
      const oldest = this.tail!;
      this.unlink(oldest);
      this.map.delete(oldest.key);
    }
  }

  unlink(entry: Entry): void {
    if (entry.prev) entry.prev.next = entry.next;
    else this.head = entry.next;
    if (entry.next) entry.next.prev = entry.prev;
    else this.tail = entry.prev;
    entry.prev = entry.next = null;
  }

  putFirst(entry: Entry): void {
    entry.next = this.head;
    if (this.head) this.head.prev = entry;
    else this.tail = entry;
    this.head = entry;
  }
}

const cache = new LruCache();
cache.use('a');
cache.use('b');
cache.use('c');
cache.use('a'); // moves to the front
cache.use('d'); // pushes b out
console.log([...cache.map.keys()].join(' '));
