"""Where the server starts, under `entityscope` and `streamlit run app/main.py` alike. `frame.py` draws each page.

Streamlit imports a file that makes an `st.App` once, before it takes any visitor. A plain script would first run only
after a visitor had connected, which is too late to stop the lookups below.
"""

import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from threading import Thread

import streamlit as st
from streamlit import cli_util, net_util
from streamlit.web.server.server_util import get_url

from entityscope.app.state.shared import library, process
from entityscope.app.state.shared.settings import SETTINGS

EVERY_ADDRESS = (None, "0.0.0.0", "::")


def stop_address_lookups() -> None:
    """Where a visitor's Origin is not the Host, as behind a proxy, Streamlit asks outside for this machine's address.

    No setting stops that but the one which lets every site connect. With no answer, such an origin is refused unless
    `server.corsAllowedOrigins` lists it.
    """
    for lookup in ("get_external_ip", "get_internal_ip"):
        setattr(net_util, lookup, lambda: None)


def announce() -> None:
    """In place of Streamlit's own greeting, which comes with adverts and another lookup."""
    host = st.get_option("server.address")
    is_shared = host in EVERY_ADDRESS
    here = "localhost" if is_shared else host
    address = get_url(f"[{here}]" if ":" in here else here)
    print(f"Entityscope is at {address}", flush=True)
    if is_shared:
        print(f"Anyone who can reach this machine can open {get_url(socket.gethostname())}", flush=True)
    if not st.get_option("server.headless"):
        cli_util.open_browser(address)


def get_ready() -> None:
    """While the browser opens, and then while it is used."""
    library.load_for_the_first_screen()
    if SETTINGS.prepare == "meanwhile":
        from entityscope.app.hosts.streamlit.preparing import prepare_meanwhile

        prepare_meanwhile()


@asynccontextmanager
async def serving(_: st.App) -> AsyncIterator[None]:
    process.tune_for_many_threads()
    Thread(target=get_ready, daemon=True).start()
    announce()
    yield


stop_address_lookups()
app = st.App(Path(__file__).parent / "hosts/streamlit/frame.py", lifespan=serving)
