class Refused(Exception):
    pass


def attempt(n):
    try:
        if n:
            raise Refused("no") from KeyError(n)
    except Refused as error:
        return repr(error.__cause__)
    else:
        return "fine"
    finally:
        print("finally", n)


def forever(n):
    return forever(n + 1)


print(attempt(0), attempt(1))
try:
    raise ExceptionGroup("two", [ValueError(1), TypeError(2)])
except* ValueError as group:
    print(group.exceptions)
except* TypeError:
    print("type")
try:
    forever(0)
except RecursionError as error:
    print(error)
1 / 0
