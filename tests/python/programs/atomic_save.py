import json, os, tempfile


def save(path, data):
    with tempfile.NamedTemporaryFile("w", dir=".", delete=False) as file:
        json.dump(data, file, indent=2)
        file.flush()
        os.fsync(file.fileno())
    os.replace(file.name, path)
    folder = os.open(".", os.O_RDONLY)
    os.fsync(folder)
    os.close(folder)


save("config.json", {"theme": "dark", "size": 1.0})
print(os.listdir(), oct(os.stat("config.json").st_mode))
