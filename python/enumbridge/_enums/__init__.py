"""The enum base: makes Python classes of the C++ tables, and parses their members."""
