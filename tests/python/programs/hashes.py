import base64, hashlib, hmac, pickle, uuid

with open("state.pickle", "wb") as file:
    pickle.dump({"a": [1, 2.5, None], "b": {3}}, file, protocol=4)
with open("state.pickle", "rb") as file:
    print(pickle.load(file))
    file.seek(0)
    print(hashlib.file_digest(file, "sha256").hexdigest())
print(hmac.new(b"k", b"m", "md5").hexdigest(), base64.b64encode(b"\xff\x00"), uuid.uuid4().version)
