import csv

with open("people.csv", "w", newline="") as file:
    writer = csv.DictWriter(file, ["name", "note"])
    writer.writeheader()
    writer.writerows([{"name": "Ada", "note": 'said "hi",\nleft'}, {"name": "李", "note": ""}])
with open("people.csv", newline="") as file:
    print(list(csv.DictReader(file)))
