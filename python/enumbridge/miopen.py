"""MIOpen's enums and printers."""

from . import _lazy

_lazy.publish(__name__, {"_originals.miopen": ["FusionOpDescriptor", "format_any"]})
