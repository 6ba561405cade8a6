import fcntl, os, struct, sys

fd = os.open("a", os.O_RDWR | os.O_CREAT)
twin = os.dup(fd)
os.write(fd, b"abc")
os.write(twin, b"def")
print(os.pwritev(fd, [b"X", b"Y"], 1), os.lseek(twin, 0, os.SEEK_CUR), os.get_inheritable(twin))
parts = [bytearray(2), bytearray(9)]
print(os.preadv(fd, parts, 1), parts)
with open("b", "wb") as out:
    print(os.sendfile(out.fileno(), fd, 2, 100))
    os.posix_fallocate(out.fileno(), 0, 10)

other = open("a")
fcntl.flock(fd, fcntl.LOCK_EX)
for close in (fd, twin):
    try:
        fcntl.flock(other, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except OSError as error:
        print(repr(error))
    os.close(close)
fcntl.flock(other, fcntl.LOCK_SH | fcntl.LOCK_NB)
try:
    fcntl.lockf(other, fcntl.LOCK_EX)
except OSError as error:
    print(repr(error))
asked = struct.pack("hhllh", fcntl.F_WRLCK, 0, 0, 0, 0).ljust(32, b"\0")
print(struct.unpack_from("h", fcntl.fcntl(other, fcntl.F_GETLK, asked))[0] == fcntl.F_UNLCK)

sys.stdout.flush()
saved = os.dup(1)
with open("log", "w") as log:
    os.dup2(log.fileno(), 1)
    print("into the log", flush=True)
    os.dup2(saved, 1)
print([(folder, sorted(files)) for folder, _, files, _ in os.fwalk(".")])

heard = []
sys.addaudithook(lambda event, args: event in ("open", "os.rename") and heard.append(args[0]))


def count(event, args):
    heard.count(event)


sys.addaudithook(count)
open("c", "w").close()
os.rename("c", "d")
print(heard)
