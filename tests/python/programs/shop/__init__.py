NAME = "shop"
print("loading", __name__)
