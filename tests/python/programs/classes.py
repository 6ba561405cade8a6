from abc import ABC, abstractmethod
from functools import total_ordering


class Named:
    pass


class Table(Named, dict):
    pass


@total_ordering
class Shape(ABC):
    """A shape."""

    @property
    @abstractmethod
    def area(self): ...

    def __eq__(self, other):
        return self.area == other.area

    def __lt__(self, other):
        return self.area < other.area


class Square(Shape):
    __slots__ = ("side",)
    __count = 0

    def __init__(self, side):
        super().__init__()
        self.side = side
        Square.__count += 1

    @property
    def area(self):
        return self.side**2


print(max(Square(2), Square(3)).side, Square._Square__count, Shape.__doc__, Square.__mro__)
print(Table(a=1), Square.__hash__, len({Named(), Named()}), id(Table) == id(Table))
try:
    Shape()
except TypeError as error:
    print(error)
