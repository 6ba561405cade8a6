import io, unittest
from unittest import mock


def first_line(path):
    with open(path) as file:
        return file.readline()


class Reading(unittest.TestCase):
    def test_mocked(self):
        with mock.patch("builtins.open", mock.mock_open(read_data="a\nb")):
            self.assertEqual(first_line("any"), "a\n")

    def test_missing(self):
        self.assertRaises(FileNotFoundError, first_line, "missing")


suite = unittest.defaultTestLoader.loadTestsFromTestCase(Reading)
print(unittest.TextTestRunner(io.StringIO()).run(suite))
