"""The twin of recursion.ts."""


def sum_to(count):
    if count == 0:
        return 0
    rest = sum_to(count - 1)
    return rest + count


def main(size):
    total = 0
    for _ in range(size):
        total += sum_to(900)
    return total
