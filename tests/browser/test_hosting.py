"""The server as a host starts it: with our settings, behind a proxy, and with no word to the outside."""

import json
import os
import shlex
import sys
from pathlib import Path

import pytest
from websocket import WebSocketBadStatusException, create_connection

from browser.harness import COMMAND, free_port, listening
from entityscope.app.cli.parser import parse

ROOT = Path(__file__).resolve().parents[2]
GUARD = """
import sys

def refuse(event, arguments):
    is_lookup = event == "socket.getaddrinfo" and arguments[0] not in ("127.0.0.1", "localhost", None)
    if is_lookup or event in ("socket.connect", "socket.sendto"):
        with open({record!r}, "a") as record:
            print(event, arguments, file=record)
        raise OSError("the server has no need to call anyone")

sys.addaudithook(refuse)
open({record!r}, "a").close()
"""
STARTS = {
    "entityscope": [*COMMAND, "--no-browser", "--port"],
    "streamlit": [
        *(sys.executable, "-m", "streamlit", "run", ROOT / "app/main.py"),
        *("--server.headless=true", "--server.address=127.0.0.1", "--server.port"),
    ],
}


def is_let_in(port, origin, host):
    try:
        create_connection(f"ws://127.0.0.1:{port}/_stcore/stream", 60, origin=origin, host=host).close()
    except WebSocketBadStatusException:
        return False
    return True


@pytest.mark.parametrize("start", STARTS)
def test_the_first_visitor_through_a_proxy_causes_no_outside_call(visit, tmp_path, start):
    record, port = tmp_path / "calls.txt", free_port()
    (tmp_path / "sitecustomize.py").write_text(GUARD.format(record=str(record)))
    settings = {
        "PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path]),
        "ENTITYSCOPE_DATA": str(tmp_path / "empty"),
        "STREAMLIT_SERVER_CORS_ALLOWED_ORIGINS": "https://listed.example",
    }
    with listening([*STARTS[start], str(port)], port, cwd=tmp_path, env=os.environ | settings) as (address, _):
        assert not is_let_in(port, "https://other.example", host="inner.example")
        assert is_let_in(port, "https://listed.example", host="inner.example")
        assert is_let_in(port, "https://class.example", host="class.example")
        if start == "streamlit":
            user = visit(address)
            assert user.count(".mention") > 5
            user.page.get_by_test_id("stMainMenu").click()
            user.page.get_by_role("menuitemradio", name="Dark").wait_for()
            assert "About" in user.text("body")
            assert not any(advert in user.text("body") for advert in ("Streamlit", "Deploy", "Record screen"))
            user.page.close()
    assert record.read_text() == ""


def test_the_requirements_install_the_project():
    assert "-e ." in (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()


def test_the_image_holds_all_that_an_install_needs_and_starts_with_real_flags():
    steps = [line.split(" ", 1) for line in (ROOT / "Dockerfile").read_text().splitlines() if line[:1].isupper()]
    copied = {shlex.split(rest)[1] for word, rest in steps if word == "COPY"}
    assert copied == {"requirements.txt", "pyproject.toml", "app", "engine", "assets", "checkpoints"}
    _, *flags = json.loads(dict(steps)["CMD"])
    arguments = parse(flags)
    assert (arguments.host, arguments.port) == ("0.0.0.0", int(dict(steps)["EXPOSE"]))
