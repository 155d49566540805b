"""HTML to PDF. Only a worker process imports the modules here, since they load WeasyPrint."""
