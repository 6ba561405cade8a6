import glob, os

for folder in ("a/b", "a/c", "d"):
    os.makedirs(folder, exist_ok=True)
    open(f"{folder}/x.txt", "w").close()
os.mkdir("empty")
print(sorted((top, sorted(folders), files) for top, folders, files in os.walk(".")))
print(sorted(glob.glob("**/*.txt", recursive=True)))
os.chdir("a")
with os.scandir() as entries:
    print(sorted((entry.name, entry.is_dir()) for entry in entries))
os.renames("c/x.txt", "../e/y.txt")
print(os.path.basename(os.getcwd()), os.listdir())
