"""Forms made from schemas: the data in one, the controls that show it, and the edits that save it."""
