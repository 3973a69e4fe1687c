"""The manual's tables, and its copies of the consumers' files."""

from pathlib import Path

import enumbridge as eb
from enumbridge._check import Target
from enumbridge._enums import catalogue, releases
from enumbridge._enums.row import Row
from enumbridge._explain.formats import FORMATS

from .regions import fill, names_in, table

_LANGUAGES = {".cpp": "cpp", ".toml": "toml", ".txt": "cmake"}


def files(root: Path) -> dict[Path, str]:
    tables = {
        "numbers": _element_types("{0:d}"),
        "names": _element_types("`{0.name}`"),
        "meanings": _meanings(),
        "importer": _importer(),
        "sources": _sources(),
        "formats": _formats(),
    }
    made = {}
    for path in sorted(root.glob("docs/*.md")):
        page = path.read_text(encoding="utf-8")
        copies = {name: _copy(root / name) for name in names_in(page) if "/" in name}
        made[path] = fill(page, tables | copies)
    return made


def _copy(path: Path) -> str:
    return f"```{_LANGUAGES[path.suffix]}\n{path.read_text(encoding='utf-8')}```"


def _element_types(cell: str) -> str:
    enums = [t.newest() for t in catalogue.RUNTIME_TABLES if t.family is eb.ElementType._table]
    columns = [{member.meaning: cell.format(member) for member in cls} for cls in enums]
    rows = [[str(kind), *(column.get(kind, "") for column in columns)] for kind in eb.ElementType]
    return table(["", *(cls._title.replace(".", " ") for cls in enums)], rows)


def _meanings() -> str:
    def spelled(row: Row) -> str:
        synonyms = [text for text in row.spellings[1:] if text != row.name]
        return f"`{row.name}`" + (f" ({', '.join(synonyms)})" if synonyms else "")

    rows = [[f"`{name}`", ", ".join(map(spelled, t.rows))] for name, t in catalogue.NEUTRAL.items()]
    return table(["enum", "members, with their synonyms"], rows)


def _importer() -> str:
    read = releases.releases_read(catalogue.RUNTIMES["migraphx"])
    first = {}
    for release in read:
        for onnx_type in eb.onnx.DataType:
            verdict, becomes = Target("migraphx", release).judge(onnx_type)
            if becomes is not None:
                first.setdefault(onnx_type, [f"`{onnx_type}`", f"`{becomes}`", verdict, release])
    return table(["ONNX's type", "becomes", "verdict", "since ROCm"], first.values())


def _sources() -> str:
    sections = []
    for name, runtime in catalogue.RUNTIMES.items():
        repository = f" The repository is {runtime.repository}." if runtime.repository else ""
        rows = [[release or "none", f"`{origin}`"] for release, origin in runtime.sources]
        sections.append(f"### {runtime.title}\n\nThe module is `{name}`.{repository}")
        sections.append(table(["release", "commit or package"], rows))
    return "\n\n".join(sections)


def _formats() -> str:
    sections = []
    for title, formats in FORMATS.items():
        rows = [[f"`{kind.example}`".replace("|", r"\|"), f"`{kind.enum}`"] for kind in formats]
        sections += [f"### {title}", table(["example", "enum"], rows)]
    return "\n\n".join(sections)
