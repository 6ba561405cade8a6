"""The part of Stepboard that runs inside the interpreter. Each process starts from a copy of it."""

import zipimport


def _file_of(self: zipimport.zipimporter, fullname: str) -> str:
    stem = f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}"
    return f"{stem}/__init__.py" if self.is_package(fullname) else f"{stem}.py"


# The importer's own compiles the module to learn its name, and so doubles the time of an import.
zipimport.zipimporter.get_filename = _file_of  # type: ignore[method-assign]
