"""Drawing a page's blocks with Streamlit."""

from collections import Counter
from dataclasses import asdict
from html import escape
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from entityscope.app.hosts.streamlit import figures, files, navigation
from entityscope.app.hosts.streamlit.mount import mount
from entityscope.app.hosts.streamlit.widgets import draw_control
from entityscope.app.pages.blocks import (
    Block,
    Blocks,
    Button,
    Chart,
    Component,
    Cursor,
    Download,
    Go,
    Group,
    NeedsEngine,
    PageLink,
    Redirect,
    Scatters,
    Table,
    Title,
    Upload,
    Words,
)
from entityscope.app.pages.visit import Visit
from entityscope.app.payloads.look import plain
from entityscope.app.state.visitor import address


class LiveVisit(Visit):
    def record(self, **changes: object) -> None:
        super().record(**changes)
        address.update(**changes)


class Drawer:
    """For one run of one page."""

    def __init__(self) -> None:
        self._counts = Counter[str]()

    def draw(self, blocks: Blocks, in_a_row: bool = False) -> None:
        for block in filter(None, blocks):
            self._draw(block, in_a_row)

    def _key(self, name: str) -> str:
        self._counts[name] += 1
        return f"{name} {self._counts[name]}"

    def _draw(self, block: Block, in_a_row: bool) -> None:
        match block:
            case Group():
                self._draw_group(block)
            case Title(name, question):
                st.html(f'<header class="page-heading"><h1>{escape(name)}</h1><p>{escape(question)}</p></header>')
            case Words():
                _draw_words(block, in_a_row)
            case NeedsEngine():
                pass
            case Button():
                _draw_button(block, self._key(f"button {block.label}"))
            case PageLink(label, page, parts):
                st.page_link(navigation.page_object(page), label=f"**{plain(label)} →**", query_params=dict(parts))
            case Redirect(to):
                navigation.follow(to)
                navigation.leave_if_asked()
                st.rerun()
            case Download():
                files.draw_download(block, self._key(f"download {block.label}"))
            case Upload():
                files.draw_upload(block, self._key(f"upload {block.label}"))
            case Table():
                figures.draw_table(block, self._key("table"))
            case Chart():
                figures.draw_chart(block)
            case Scatters():
                self.draw(figures.draw_scatters(block))
            case Component():
                _draw_component(block)
            case _:
                draw_control(block)

    def _draw_group(self, group: Group) -> None:
        if group.look == "columns":
            with st.container(key=group.name):
                places = st.columns(list(group.widths), gap="medium")
            for place, inner in zip(places, group.blocks, strict=True):
                with place:
                    self.draw(inner.blocks if isinstance(inner, Group) else [inner])
            return
        if isinstance(group.blocks, tuple) and not any(group.blocks):
            return
        with self._container(group):
            self.draw(group.blocks, in_a_row=group.look == "row")

    def _container(self, group: Group) -> DeltaGenerator:
        name = group.name or ""
        match group.look:
            case "folded":
                return st.expander(plain(group.label), group.is_open)
            case "popover":
                return st.popover(plain(group.label), key=f"{self._key(group.label)} {files.uploads_so_far()}")
            case "sidebar":
                return st.sidebar.container()
            case "row":
                return st.container(
                    horizontal=True,
                    key=group.name,
                    width="content" if name.startswith("narrow-") else "stretch",
                    horizontal_alignment="distribute" if name == "apart" else "left",
                    vertical_alignment="bottom" if name.startswith("fields") else "center",
                )
        return st.container(key=group.name)


def _draw_words(words: Words, in_a_row: bool) -> None:
    match words.look:
        case "text":
            st.markdown(words.text, width="content" if in_a_row else "stretch")
        case "heading":
            st.markdown(f"#### {words.text}")
        case "code":
            st.text(words.text)
        case look:
            getattr(st, look)(words.text)


def _draw_button(button: Button, key: str) -> None:
    def press() -> None:
        navigation.follow(button.does if isinstance(button.does, Go | None) else button.does())

    kind: Any = "primary" if button.is_primary else "secondary"
    st.button(plain(button.label), key, button.help and plain(button.help), press, type=kind, disabled=not button.does)


def _draw_component(block: Component) -> None:
    def on_event(name: str, value: Any) -> None:
        if name in block.on:
            navigation.handle(block.on[name], value)

    function = "mount" + block.name.title().replace("-", "")
    cursor = _cursor(block.cursor) if block.cursor else None
    mount(function, block.payload, cursor, block.key or block.name, on_event)


def _cursor(cursor: Cursor) -> dict[str, Any]:
    """With the parts of the address that bear on it, as the server has them."""
    asked = {name: address.get(name) or None for name in (cursor.part, "mention") if name}
    within = {name: address.get(name) or None for name in cursor.within}
    return asdict(cursor) | {"asked": asked, "within": within, "resumes": navigation.came_by_the_menu()}
