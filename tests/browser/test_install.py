"""A wheel and a git install, outside the checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from browser.harness import serve
from entityscope.engine.models.registry import ARCHITECTURES

ROOT = Path(__file__).resolve().parents[2]


def run(*command, **more):
    return subprocess.run(list(map(str, command)), check=True, capture_output=True, text=True, **more).stdout


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_predicts_and_serves(visit, tmp_path, source):
    clone, files = tmp_path / "clone", run("git", "ls-files", cwd=ROOT).splitlines()
    for name in (name for name in files if not (ROOT / name).is_symlink()):
        (clone / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, clone / name)
    if source == "git":
        for step in (
            ["init"],
            ["add", "."],
            ["-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-m", "Copy"],
        ):
            run("git", *step, cwd=clone)
    else:
        run(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, clone)
    wanted = f"git+{clone.as_uri()}" if source == "git" else next(tmp_path.glob("*.whl"))
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--target", tmp_path / "site", wanted)
    shipped = [name for name in files if name.startswith(("app/", "engine/", "assets/", "checkpoints/"))]
    assert [name for name in shipped if not (tmp_path / "site/entityscope" / name).exists()] == []

    # With -S the checkout's editable install is out of reach, and only the libraries are borrowed.
    command = (sys.executable, "-S", tmp_path / "site/bin/entityscope")
    paths = os.pathsep.join([str(tmp_path / "site"), sysconfig.get_path("purelib")])
    outside = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": paths}}
    (tmp_path / "scene.txt").write_text("Ross: I did.")
    flags = "--model entnet --cast friends --format ids".split()
    assert run(*command, "predict", "scene.txt", *flags, **outside) == "335\n"
    with serve(tmp_path / "empty", command=command, **outside) as (address, _):
        user = visit(address)
        assert user.count(".mention") > 5
        assert user.open("scenes").count(".card") == len(ARCHITECTURES)
        assert user.open("projections?view=layers").count(".dot") > 100
        assert user.open("stories?view=learning").count(".slots-table td") > 10
        assert user.open("lesson?step=2").count(".reading") > 0
        user.page.close()
