import shutil

from diskcache import Cache

with Cache("cache", disk_min_file_size=100) as cache:
    cache["small"] = {"a": 1}
    cache["large"] = b"x" * 1000
    with cache.transact():
        cache.incr("count", 2)
with Cache("cache") as cache:
    print(sorted(cache), cache["small"], len(cache["large"]), cache["count"], cache.check())
shutil.rmtree("cache")
