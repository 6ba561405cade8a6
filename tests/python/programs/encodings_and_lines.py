for encoding in ("utf-8-sig", "utf-16", "gbk"):
    for _ in range(2):
        with open(encoding, "a", encoding=encoding, newline="\r\n") as file:
            file.write("你好\n")
    print(open(encoding, encoding=encoding).read().split("\n"), open(encoding, "rb").read())
try:
    open("gbk").read()
except UnicodeDecodeError as error:
    print(error)
print(ascii(open("gbk", errors="replace").readline()))
