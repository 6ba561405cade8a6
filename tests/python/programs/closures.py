import functools

total = 0


def counter():
    """Counts."""
    count = 0

    def add(by=1, *more, **named):
        nonlocal count
        global total
        count += by
        total += by
        return sorted(locals())

    return add


@functools.cache
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)


print(counter()(2), total, counter.__doc__, fib(90), fib.cache_info())
