from . import NAME

PRICES = {"tea": 3}


def total(items):
    return f"{NAME}: {sum(PRICES[item] for item in items)}"
