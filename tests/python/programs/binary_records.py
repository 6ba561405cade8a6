import struct, zlib

with open("records.bin", "w+b") as file:
    for n in range(5):
        body = struct.pack("<Hd", n, n / 3)
        file.write(body + struct.pack("<I", zlib.crc32(body)))
    file.seek(14)
    file.write(b"\xff")
    file.seek(-14, 2)
    file.truncate()
    file.seek(0)
    while record := file.read(14):
        print(zlib.crc32(record[:10]) == int.from_bytes(record[10:], "little"), file.tell())
