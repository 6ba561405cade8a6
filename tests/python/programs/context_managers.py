import contextlib, io


@contextlib.contextmanager
def section(name):
    print("in", name)
    try:
        yield name.upper()
    finally:
        print("out", name)


def early():
    with section("a") as a, section("b"):
        return a


with contextlib.ExitStack() as stack:
    files = [stack.enter_context(open(f"{n}.txt", "w")) for n in range(3)]
    stack.enter_context(contextlib.suppress(KeyError))
    {}["missing"]
with contextlib.redirect_stdout(io.StringIO()) as caught:
    print(early())
print(repr(caught.getvalue()), [file.closed for file in files])
