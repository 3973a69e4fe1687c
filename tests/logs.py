"""The formats' examples, and the names that `explain` puts into a log."""

import re

from enumbridge._explain.formats import FORMATS

EXAMPLES = [kind.example for formats in FORMATS.values() for kind in formats]


def without_names(text):
    return re.sub(r"(?<=[0-9]) <\w+>", "", text)
