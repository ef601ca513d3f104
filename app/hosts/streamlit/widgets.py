"""Controls as Streamlit's widgets, which are never allowed a value of their own.

The browser remembers a widget's value, even in a closed popover, and sends it again at the next click. So a widget
lasts only while the page's value is the one that it last reported. Then one with a new key takes its place.
"""

from dataclasses import dataclass
from typing import Any
from uuid import uuid4

import streamlit as st

from entityscope.app.hosts.streamlit.navigation import handle
from entityscope.app.pages.blocks import Choice, Control, Count, Several, Switch, TextBox
from entityscope.app.payloads.look import plain


@dataclass
class _Widget:
    key: str
    value: object
    options: object


def _bound(control: Control) -> dict[str, Any]:
    """The arguments that all widgets take."""
    widgets: dict[str, _Widget] = st.session_state.setdefault("widgets", {})
    options = list(control.options.items()) if isinstance(control, Choice | Several) else None
    widget = widgets.get(control.name)
    if not widget or widget.key not in st.session_state or (widget.value, widget.options) != (control.value, options):
        widget = widgets[control.name] = _Widget(f"{control.name}-{uuid4().hex[:8]}", control.value, options)

    def report() -> None:
        reported = st.session_state[widget.key]
        widget.value = "" if reported is None else reported
        handle(control.on_change, widget.value)

    visibility = "visible" if control.shows_label else "collapsed"
    sized = {"width": control.width} if control.width else {}
    return {"key": widget.key, "on_change": report, "help": control.help, "label_visibility": visibility} | sized


def draw_control(control: Control) -> None:
    label, bound = plain(control.label), _bound(control)
    match control:
        case Choice():
            _draw_choice(control, label, bound)
        case Several(options=options):
            more: dict[str, Any] = {"max_selections": control.most, "placeholder": control.placeholder}
            st.multiselect(label, list(options), control.value, options.__getitem__, **more, **bound)
        case Switch():
            st.toggle(label, control.value, **bound)
        case Count():
            st.number_input(label, control.least, control.most, control.value, control.step, **bound)
        case TextBox(height=None):
            st.text_input(label, control.value, control.longest, placeholder=control.placeholder, **bound)
        case TextBox():
            with st.container(key=control.name.replace(" ", "-"), width=control.width or "stretch"):
                st.text_area(
                    label, control.value, control.height, control.longest, placeholder=control.placeholder, **bound
                )


def _draw_choice(choice: Choice, label: str, bound: dict[str, Any]) -> None:
    values = list(choice.options)
    index = values.index(choice.value) if choice.value in choice.options else None

    def as_text(value: str) -> str:
        return plain(choice.options[value])

    if choice.look == "buttons":
        st.segmented_control(
            label, values, default=choice.value, format_func=as_text, required=True, wrap=True, **bound
        )
    elif choice.look == "menu":
        st.radio(label, values, index, as_text, **bound)
    else:
        index = None if choice.placeholder else index
        if choice.placeholder and choice.value and bound["key"] not in st.session_state:
            st.session_state[bound["key"]] = choice.value  # Only a list whose default is empty can be emptied.
        more: dict[str, Any] = {"placeholder": choice.placeholder, "accept_new_options": choice.takes_new}
        st.selectbox(label, values, index, choice.options.__getitem__, **more, **bound)
