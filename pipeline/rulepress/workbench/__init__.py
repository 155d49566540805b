"""Rulepress in a browser: pages over the same files and the same rooms as the command line."""

from .app import create_app
from .server import Server
