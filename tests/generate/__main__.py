"""Rewrites the generated files: `python -m tests.generate`."""

from tests.tools import ROOT

from . import generated_files

for path, text in generated_files().items():
    if not path.exists() or path.read_text(encoding="utf-8") != text:
        path.write_text(text, encoding="utf-8", newline="\n")
        print("wrote", path.relative_to(ROOT))
