"""The errors. They carry the public module's name, which tracebacks and pickles show."""


class Error(Exception):
    """The base of enumbridge's errors."""

    __module__ = "enumbridge"


class ParseError(Error, ValueError):
    """The input names no one member of the enum."""

    __module__ = "enumbridge"


class ConversionError(Error, ValueError):
    """Nothing on the other side means exactly the same."""

    __module__ = "enumbridge"


class ReleaseError(Error, ValueError):
    """The text is no release, or that release lacks the enum."""

    __module__ = "enumbridge"


class MissingPackageError(Error, ImportError):
    """An optional package is needed, and not installed."""
