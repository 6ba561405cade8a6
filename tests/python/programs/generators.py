import itertools


def averages():
    total = count = 0
    try:
        while True:
            total += yield total / max(count, 1)
            count += 1
    finally:
        print("closed")


def flat(tree):
    for node in tree:
        if isinstance(node, list):
            yield from flat(node)
        else:
            yield node


running = averages()
print(next(running), running.send(3), running.send(4))
del running
print(list(flat([1, [2, [3]], 4])), list(itertools.batched(range(5), 2)))
