import importlib

import shop
from shop import prices
from shop.prices import total as bill

print(__name__, shop.NAME, prices.__name__, bill(["tea", "tea"]))
print(importlib.import_module("shop.prices") is prices)
try:
    import not_installed
except ImportError as error:
    print(error)
