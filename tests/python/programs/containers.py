import bisect, heapq
from collections import ChainMap, Counter, OrderedDict, defaultdict, deque, namedtuple

Point = namedtuple("Point", "x y")
words = "the cat and the hat and the bat".split()
by_length = defaultdict(list)
for word in words:
    by_length[len(word)].append(word)
recent = OrderedDict(a=1, b=2)
recent.move_to_end("a")
heap = [5, 1, 4]
heapq.heapify(heap)
print(Counter(words).most_common(2), by_length, recent, deque(words, 3), Point(1, 2))
print(heapq.heappop(heap), bisect.bisect([1, 3, 5], 4), dict(ChainMap({"a": 1}, {"b": 2})))
