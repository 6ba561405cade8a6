# Wherever the power fails, the file is whole: old or new.

import json
import os

with open("config.tmp", "w") as file:
    json.dump({"theme": "dark"}, file)
    file.flush()  # the bytes leave Python's buffer
    os.fsync(file.fileno())  # the bytes are durable
os.replace("config.tmp", "config.json")

folder = os.open(".", os.O_RDONLY)
os.fsync(folder)  # and now the name is too
os.close(folder)
