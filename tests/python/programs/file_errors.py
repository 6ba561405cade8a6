import errno, os

os.makedirs("full/inner")
open("file", "w").close()
for attempt in (
    lambda: open("missing"),
    lambda: open("file", "x"),
    lambda: open("full", "w"),
    lambda: open("full").read(),
    lambda: open("file/below"),
    lambda: open("file").write("x"),
    lambda: open("file", "rw"),
    lambda: os.rmdir("full"),
    lambda: os.rename("missing", "other"),
    lambda: os.listdir("file"),
    lambda: os.remove("full"),
):
    try:
        attempt()
    except (OSError, ValueError) as error:
        print(type(error).__name__, getattr(error, "errno", None), error)
print(repr(OSError(errno.ENOENT, "made")), errno.errorcode[28], os.strerror(errno.EIO))
