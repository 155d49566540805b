"""Jinja to HTML to PDF: fitting, imposition and the cache."""
