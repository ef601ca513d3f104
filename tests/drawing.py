"""A page's blocks, with no host and no browser."""

from dataclasses import dataclass
from urllib.parse import parse_qsl

from entityscope.app.pages.blocks import (
    Button,
    Component,
    Control,
    Download,
    Go,
    PageLink,
    Redirect,
    Title,
    Upload,
    Words,
)
from entityscope.app.pages.table import FIRST_PAGE, page_named
from entityscope.app.pages.visit import Visit
from entityscope.app.pages.walk import flatten


def opened(address):
    """From what follows the server's name, such as `memory?frozen=1`."""
    page, _, query = address.partition("?")
    return drawn(page or FIRST_PAGE, **dict(parse_qsl(query)))


def drawn(page, session=None, **parts):
    visit = Visit(
        {name: str(value) for name, value in parts.items() if value is not None}, {} if session is None else session
    )
    result = DrawnPage(page, visit, list(flatten(page_named(page).draw(visit))))
    return next((result.after(redirect.to) for redirect in result.all(Redirect)), result)


@dataclass
class DrawnPage:
    name: str
    visit: Visit
    blocks: list

    def all(self, kind):
        return [block for block in self.blocks if isinstance(block, kind)]

    @property
    def text(self):
        """As it is read: with no marks, and with what the address asked for in vain."""
        titles = [f"{title.name} {title.question}" for title in self.all(Title)]
        marked = "\n".join(words.text for words in self.all(Words))
        return "\n".join([*self.visit.unmet, *titles, marked.replace("**", "").replace("\\", "").replace("\u2060", "")])

    def control(self, name):
        return next(control for control in self.all(Control) if control.name == name)

    def component(self, name):
        return next(component for component in self.all(Component) if component.name == name)

    def after(self, go):
        """The page that a change of address leads to."""
        go = go or Go()
        return drawn(go.page or self.name, self.visit.session, **({} if go.page else self.visit.parts) | dict(go.parts))

    def handle(self, handler, value):
        return self.after(handler.given(value) if isinstance(handler, Go) else handler(value))

    def set(self, name, value):
        return self.handle(self.control(name).on_change, value)

    def press(self, label):
        does = next(button.does for button in self.all(Button) if label in button.label)
        assert does, f"{label} is disabled"
        return self.after(does if isinstance(does, Go) else does())

    def follow(self, label):
        link = next(link for link in self.all(PageLink) if label in link.label)
        return self.after(Go(link.parts, link.page))

    def download(self, label):
        return next(each for each in self.all(Download) if label in each.label).make()

    def upload(self, label, name, content):
        return self.handle(next(each for each in self.all(Upload) if label in each.label).take, [(name, content)])
