"""The twin of churn.ts."""


def main(size):
    recent = {}
    total = 0
    for id in range(size):
        item = {"id": id, "tags": [id % 7, id % 11]}
        copy = {**item, "id": id + 1}
        recent[id % 50] = copy
        total += copy["tags"][1]
    return total + len(recent)
