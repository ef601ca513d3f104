"""The site's one page, with all our code in it, and the two chart libraries, which load when a chart is opened."""

import base64
from functools import cache
from importlib.resources import files
from pathlib import Path
from string import Template

import altair as alt
import streamlit
import vl_convert

from entityscope.app.hosts.site.draft import Data, SiteFiles
from entityscope.app.web.sources import as_script, module_of, read, script, stylesheet

VIEWS = (
    "mountExample",
    "mountExcerpt",
    "mountHomework",
    "mountInspector",
    "mountLayers",
    "mountLearning",
    "mountPlayer",
    "mountQuiz",
    "mountStep",
)
VEGA_NOTICE = """/*! Vega, Vega-Lite and Vega-Embed. Copyright University of Washington Interactive Data Lab.
 * BSD 3-Clause licence: https://github.com/vega/vega/blob/main/LICENSE */
"""
FONT = Template("""/* Source Sans. Copyright Adobe. SIL Open Font License 1.1. */
@font-face { font-family: "Source Sans"; font-weight: 200 900; src: url("data:font/woff2;base64,$font"); }
""")


def page(draft: SiteFiles, contents: Data) -> str:
    """As in the app, each view has its own stylesheets and no other's."""
    libraries = {"vega": draft.add_script(_vega()), "plotly": draft.add_script(_plotly())}
    styles = {view: stylesheet(module_of(view)) for view in VIEWS}
    return Template(read("hosts/site/site.html")).substitute(
        style=_font() + stylesheet("hosts/site/site.js"),
        code=script("hosts/site/site.js", *map(module_of, VIEWS)),
        contents=as_script(contents | {"libraries": libraries, "styles": styles}),
    )


@cache
def _vega() -> str:
    major, minor, _ = alt.VEGALITE_VERSION.split(".")
    # The library's type stub omits the default of `snippet`.
    return VEGA_NOTICE + vl_convert.javascript_bundle(vl_version=f"{major}.{minor}")  # type: ignore[call-arg]


def _plotly() -> str:
    return files("plotly").joinpath("package_data/plotly.min.js").read_text(encoding="utf-8")


def _font() -> str:
    """The app's, so that a view takes the same room here."""
    found = Path(streamlit.__file__).parent.glob("static/**/SourceSansVF-Upright*.woff2")
    return "".join(FONT.substitute(font=base64.b64encode(path.read_bytes()).decode()) for path in found)
