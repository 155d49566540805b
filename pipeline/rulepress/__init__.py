"""Tabletop rules, written once as YAML, become checked characters, dice results, exact odds and print-ready PDFs.

__init__.pyi lists the whole public API, and docs/api.md describes it. Each room is imported when first used, so that a
command pays only for what it needs.
"""

import lazy_loader

from .version import VERSION as __version__

__getattr__, __dir__, _names = lazy_loader.attach_stub(__name__, __file__)
__all__ = [*_names, "__version__"]
