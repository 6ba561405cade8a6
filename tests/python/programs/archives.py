import gzip, tarfile, zipfile
from pathlib import Path

Path("a.txt").write_text("alpha\n" * 50)
with zipfile.ZipFile("a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
    archive.write("a.txt")
    archive.writestr("in/b.txt", "beta")
with zipfile.ZipFile("a.zip") as archive:
    archive.extractall("out")
with gzip.open("a.gz", "wt") as packed:
    packed.write("gamma")
with gzip.open("a.gz", "rt") as packed:
    print(packed.read())
with tarfile.open("a.tar", "w") as tar:
    tar.add("out")
with tarfile.open("a.tar") as tar:
    print(sorted(tar.getnames()))
for name in ("a.zip", "a.gz", "a.tar"):
    Path(name).unlink()
