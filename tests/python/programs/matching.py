def describe[T](value: T) -> str:
    match value:
        case {"op": op, **rest}:
            return f"{op} {rest}"
        case [first, *_] if first > 0:
            return "positive"
        case str() | bytes():
            return f"{value=}"
        case _:
            return "other"


type Pair = tuple[int, int]
print([describe(one) for one in ({"op": "add", "n": 1}, [1], [0], "s")], Pair.__value__)
