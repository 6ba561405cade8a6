# A cache that forgets what was used longest ago.


class Entry:
    def __init__(self, key: str) -> None:
        self.prev: Entry | None = None
        self.next: Entry | None = None
        self.key = key


class LruCache:
    def __init__(self) -> None:
        self.map: dict[str, Entry] = {}
        self.head: Entry | None = None
        self.tail: Entry | None = None

    def use(self, key: str) -> None:
        entry = self.map.get(key) or Entry(key)
        if key in self.map:
            self.unlink(entry)
        self.map[key] = entry
        self.put_first(entry)
        if len(self.map) > 3 and self.tail:
            oldest = self.tail
            self.unlink(oldest)
            del self.map[oldest.key]

    def unlink(self, entry: Entry) -> None:
        if entry.prev:
            entry.prev.next = entry.next
        else:
            self.head = entry.next
        if entry.next:
            entry.next.prev = entry.prev
        else:
            self.tail = entry.prev
        entry.prev = entry.next = None

    def put_first(self, entry: Entry) -> None:
        entry.next = self.head
        if self.head:
            self.head.prev = entry
        else:
            self.tail = entry
        self.head = entry


cache = LruCache()
cache.use("a")
cache.use("b")
cache.use("c")
cache.use("a")  # moves to the front
cache.use("d")  # pushes b out
print(*cache.map)
