"""The site's own page: what it cannot do, and how to get the app that can."""

from entityscope.app.pages.blocks import Blocks, Title, Words, caption, column
from entityscope.app.pages.visit import Visit

FULL_APP = "app"
MORE = """\
- **Playground.** Run the models on any text of your own, and correct their answers.
- **Errors.** Go through every mistake on a test set, and compare the models.
- **Experiments.** Wipe, swap or freeze one slot, change a speaker, and run a whole split.
- **Projections** that are filtered or fitted again, and **stories** of your own.
- **The show's real scenes**, which are a download."""
ASK = (
    "Ask whoever published this site for a copy of the Entityscope project, or for the address of a running app. "
    "It needs Python 3.11 or later, and no GPU. In the project's folder, on macOS or Linux:"
)
BY_HAND = "python -m venv .venv\n.venv\\Scripts\\pip install -r requirements.txt -e .\n.venv\\Scripts\\entityscope"


def full_app(visit: Visit) -> Blocks:
    yield Title("The full app", "What needs the engine, and how do you get it?")
    words = [
        Words("The pages of this site were worked out ahead by the real models. To run them yourself gives you:"),
        Words(MORE),
        Words("How to get it", "heading"),
        Words(ASK),
        Words("make run", "code"),
        Words("On Windows:"),
        Words(BY_HAND, "code"),
        caption("This site sends nothing anywhere. What you answer here stays in your browser."),
    ]
    yield column(words, name="prose")
