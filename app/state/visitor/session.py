"""Where a visitor's own things are held while their tab is open."""

from collections.abc import MutableMapping
from typing import Any

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

_with_no_browser: dict[str, Any] = {}


def session() -> MutableMapping[Any, Any]:
    """A page that is drawn ahead of need, or by a test, has a session that is no visitor's."""
    return st.session_state if get_script_run_ctx(suppress_warning=True) else _with_no_browser
