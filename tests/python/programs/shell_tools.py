import filecmp, os, shutil

os.makedirs("src/lib")
with open("src/lib/a.txt", "w") as file:
    file.write("a" * 200_000)
shutil.copytree("src", "copy")
shutil.copy2("src/lib/a.txt", "b.txt")
shutil.move("b.txt", "copy")
print(filecmp.cmp("copy/b.txt", "src/lib/a.txt", shallow=False))
shutil.rmtree("src")
print(sorted(os.listdir("copy")), os.path.exists("src"))
