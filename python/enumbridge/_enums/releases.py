"""Relates the release that a user names to those that were read."""

from typing import NamedTuple

from .. import _core
from .._errors import ReleaseError
from .._messages import quote, warn


class Match(NamedTuple):
    """The release that stands for the one wanted, and the next one read."""

    wanted: str
    release: str
    following: str | None
    exact: bool

    def warn_of_doubt(self, runtime: _core.Runtime) -> None:
        reason = f"{self.following} differs" if self.following else "no later one was read"
        warn(f"{runtime.title} {self.wanted} was not read; using {self.release}, though {reason}")


def version(release: object) -> tuple[int, int]:
    is_text = isinstance(release, str) and release.isascii()
    found = _core.parse_release(str(release).strip()) if is_text else None
    if found is None:
        raise ReleaseError(f"{quote(release)} is no release; give text such as '6.2' or '6.2.4'")
    return found


def releases_read(runtime: _core.Runtime) -> list[str]:
    return [release for release, _ in runtime.sources if release]


def counts_in_rocm(runtime: _core.Runtime) -> bool:
    return runtime.repository.startswith("ROCm/")


def match(runtime: _core.Runtime, release: str) -> Match:
    """The nearest release read that is not later than `release`."""
    read = releases_read(runtime)
    if not read:
        owner = runtime.title or "a neutral enum"
        raise ReleaseError(f"{owner} has no releases, so leave out {quote(release)}")
    wanted = version(release)
    if "rocm" in release.lower().partition(".")[0] and not counts_in_rocm(runtime):
        raise ReleaseError(f"{runtime.title} counts its own releases, and not ROCm's")
    earlier = [name for name in read if version(name) <= wanted]
    if not earlier:
        raise ReleaseError(f"{runtime.title} is known from release {read[0]}, not {quote(release)}")
    following = read[len(earlier)] if earlier != read else None
    return Match(release.strip()[:40], earlier[-1], following, version(earlier[-1]) == wanted)
