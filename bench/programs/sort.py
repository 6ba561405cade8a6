"""The twin of sort.ts."""


def main(size):
    items = []
    seed = 1
    for index in range(size):
        seed = (seed * 75 + 74) % 65537
        items.append(seed)
    for index in range(1, size):
        item = items[index]
        place = index
        while place > 0 and items[place - 1] > item:
            items[place] = items[place - 1]
            place -= 1
        items[place] = item
    return items[size >> 1]
