"""The twin of distance.ts."""


def main(size):
    left = "kitten on a mat " * size
    right = "sitting in a hat" * size
    above = list(range(len(right) + 1))
    for letter in left:
        row = [above[0] + 1]
        for at in range(len(right)):
            swap = above[at] + (0 if letter == right[at] else 1)
            row.append(min(swap, above[at + 1] + 1, row[at] + 1))
        above = row
    return above[len(right)]
