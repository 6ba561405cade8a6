for n in range(2, 12):
    for d in range(2, n):
        if n % d == 0:
            break
    else:
        print(n, end=" ")
n = 0
while (n := n + 1) < 6:
    if n % 2:
        continue
    elif n == 4:
        pass
    print(n, end=" ")
else:
    print("done")
items = [1, 2]
for item in items:
    if item < 4:
        items.append(item + 2)
print(items, {k: v for k, v in zip("ab", items)})
