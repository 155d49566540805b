"""One module to a page. Each answers with its whole page, which the script lays over the one on screen."""
