from pathlib import Path

notes = Path("notes") / "2025"
notes.mkdir(parents=True)
(notes / "a.md").write_text("# A\n")
(notes / "b.md").touch()
(notes / "a.md").rename(notes / "a.txt")
print(sorted(map(str, Path().rglob("*"))), (notes / "a.txt").stat().st_size)
(notes / "gone").unlink(missing_ok=True)
print(notes.is_dir(), (notes / "b.md").is_file(), (notes / "a.txt").read_bytes())
