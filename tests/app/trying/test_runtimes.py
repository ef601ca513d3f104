"""Fetching the site's runtimes, from a stand-in for npm."""

import hashlib

import pytest

from entityscope.app.hosts.site import build
from entityscope.app.hosts.site.runtimes import Package, fetched
from entityscope.engine.errors import InputError

PACKAGE = Package("runtime", "1.0", hashlib.sha256(b"whole").hexdigest(), "npm")


@pytest.fixture
def npm(tmp_path, monkeypatch):
    """There is none until it is given a script."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("ENTITYSCOPE_RUNTIMES", str(tmp_path / "kept"))

    def does(script):
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "npm").chmod(0o755)

    return does


def test_a_package_is_checked_and_then_fetched_only_once(npm, tmp_path):
    npm("printf other > runtime.tgz")
    with pytest.raises(InputError, match="has not the pinned hash"):
        fetched(PACKAGE)
    npm('test "$3" = runtime@1.0 && printf whole > runtime.tgz')
    assert fetched(PACKAGE) == b"whole"
    npm("echo no network >&2; exit 1")
    assert fetched(PACKAGE) == b"whole"
    (tmp_path / "kept" / "runtime-1.0").write_bytes(b"who")
    with pytest.raises(InputError, match=r"npm could not fetch runtime 1.0 \(no network\)"):
        fetched(PACKAGE)


def test_without_npm_the_rest_is_built_and_what_is_missing_is_said(npm, tmp_path, monkeypatch):
    monkeypatch.setattr(build.table, "MENU", {"": {"home": "Home"}})
    said = []
    build.build(tmp_path / "site", build.Choices([]), said.append)
    assert [line for line in said if "Reader is left out" in line and "npm is not installed" in line]
    assert (tmp_path / "site" / "index.html").is_file()
    assert not list((tmp_path / "site").rglob("*.bin"))
