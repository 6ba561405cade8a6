import os, sys

fd = os.open("data", os.O_RDWR | os.O_CREAT | os.O_EXCL, 0o640)
print(fd, os.write(fd, b"hello world"), os.lseek(fd, 6, os.SEEK_SET), os.read(fd, 99))
os.pwrite(fd, b"J", 0)
os.ftruncate(fd, 14)
print(os.pread(fd, 20, 0), os.fstat(fd).st_size, oct(os.fstat(fd).st_mode))
with os.fdopen(fd, "r+b") as file:
    file.write(b"!")
try:
    os.close(fd)
except OSError as error:
    print(error)
sys.stdout.flush()
os.write(1, b"straight out\n")
