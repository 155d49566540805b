"""What both fronts do for a user: find files, check, save a record, describe an entry, start a fork, pack."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
