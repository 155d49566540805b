"""The GM's table on the page Play: what is pressed there, who sits at it, and the roll that lies on it."""
