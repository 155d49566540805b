"""Jinja to HTML to PDF: fitting, imposition and the cache."""

from .building import Build, build
from .settings import PrintSettings

__all__ = ["Build", "PrintSettings", "build"]
