"""Python's side of the original formatters: it checks arguments, and C++ does the printing."""
