"""What `views/playground.py` still draws by hand."""

from dataclasses import asdict
from typing import Any

from entityscope.app.hosts.offline import offline_page
from entityscope.app.hosts.streamlit.files import draw_download
from entityscope.app.hosts.streamlit.mount import mount
from entityscope.app.pages.blocks import Cursor
from entityscope.app.pages.parts.scene import answers, offline_download
from entityscope.app.pages.parts.scene import runs_on as runs_on
from entityscope.app.pages.visit import Visit
from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.models.model import Model


def show_answers(scene: Scene, model: Model, cursor: Cursor, **more: Any) -> tuple[str, Any] | None:
    payload = answers(scene, model, cursor, watch=None, **more).payload
    return mount("mountInspector", payload, asdict(cursor) | {"asked": {}, "within": {}, "part": None}, "inspector")


def offer_page(scene: Scene, model: Model) -> None:
    if download := offline_download(Visit(save_scene=offline_page), scene, model):
        draw_download(download, "offline page")
