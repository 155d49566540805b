"""HTML to PDF. Only a worker process imports the modules here, since they load WeasyPrint."""

from ..libraries import load_weasyprint

load_weasyprint()
