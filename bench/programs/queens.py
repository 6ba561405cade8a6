"""The twin of queens.ts."""


def is_safe(columns, column):
    for row in range(len(columns)):
        gap = abs(columns[row] - column)
        if gap == 0 or gap == len(columns) - row:
            return False
    return True


def ways(size, columns):
    if len(columns) == size:
        return 1
    count = 0
    for column in range(size):
        if is_safe(columns, column):
            count += ways(size, [*columns, column])
    return count


def main(size):
    return ways(size, [])
