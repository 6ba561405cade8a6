"""The twin of disk.ts."""

import os


def main(size):
    total = 0
    for round in range(size):
        name = f"note-{round % 20}.txt"
        with open("draft.txt", "w", encoding="utf-8") as file:
            file.write(f"round {round}")
        os.replace("draft.txt", name)
        with open(name, encoding="utf-8") as file:
            total += len(file.read())
    return total
