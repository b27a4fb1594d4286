"""One file a mechanic: its phrases, its nodes and its wording. The engine names none of them.

Every module here is imported, which adds its phrases to the grammar.
"""

from importlib import import_module
from pkgutil import iter_modules

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
