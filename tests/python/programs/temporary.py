import os, tempfile

with tempfile.TemporaryDirectory() as folder:
    fd, name = tempfile.mkstemp(dir=folder, suffix=".x")
    os.close(fd)
    print(len(os.listdir(folder)), name.endswith(".x"))
print(os.path.exists(folder))
with tempfile.TemporaryFile("w+") as file:
    file.write("scratch")
    file.seek(0)
    print(file.read())
with tempfile.NamedTemporaryFile(dir=".") as file:
    print(len(os.listdir()))
forgotten = tempfile.TemporaryDirectory(dir=".")
