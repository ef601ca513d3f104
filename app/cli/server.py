"""Starting the app: Streamlit in this process, with the models loading while the browser opens."""

import os
import socket
import sys
from pathlib import Path
from threading import Thread

from entityscope.app.state.settings import SETTINGS
from entityscope.engine.errors import InputError


def serve(host: str, port: int | None, open_browser: bool, data: Path | None) -> None:
    if SETTINGS.device not in ("auto", "cpu"):
        from entityscope.engine.models.devices import pick_device

        pick_device(SETTINGS.device)
    _check_address(host, port or 0)
    if data is not None:
        os.environ["ENTITYSCOPE_DATA"] = str(data)
    _check_files()

    from streamlit.web.cli import main as streamlit

    from entityscope.app.state import library

    # A model gives up the interpreter at each of its many small steps, and by default waits 5 ms to get it back.
    sys.setswitchinterval(0.0005)
    Thread(target=library.warm_up, daemon=True).start()
    options = {
        "server.address": host,
        "server.port": port,
        "server.headless": not open_browser,
        # Without a name to print, Streamlit asks an outside service for this machine's address.
        "browser.serverAddress": socket.gethostname() if host in ("0.0.0.0", "::") else host,
    }
    flags = [f"--{name}={value}" for name, value in options.items() if value is not None]
    streamlit(["run", str(Path(__file__).parents[1] / "main.py"), *flags])


def _check_address(host: str, port: int) -> None:
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except (OSError, OverflowError) as error:
        raise InputError(f"cannot serve on {host}, port {port or 8501}: {error}") from error


def _check_files() -> None:
    """So that a mistake ends the command, and is not left for a visitor to find."""
    if SETTINGS.compare or SETTINGS.lesson:
        from entityscope.app.lesson_file import read_lesson
        from entityscope.app.state.systems import startup_answers
        from entityscope.engine.models.storage.checkpoint import read_card

        startup_answers()
        read_lesson(SETTINGS.lesson)
        for folder in filter(Path.is_dir, SETTINGS.compare):
            read_card(folder)
