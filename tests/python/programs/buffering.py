import os

for buffering in (-1, 1, 16):
    with open("text", "w", buffering=buffering) as file:
        file.write("one line\nand a bit")
        print(os.path.getsize("text"), end=" ")
        file.flush()
        print(os.path.getsize("text"))
with open("raw", "wb", buffering=0) as file:
    print(file.write(b"abc"), os.path.getsize("raw"), file.mode)
with open("small", "wb", buffering=4) as file:
    for byte in b"abcdefghij":
        file.write(bytes([byte]))
        print(os.path.getsize("small"), end=" ")
