"""A page's blocks, with no host and no browser."""

from dataclasses import dataclass

from entityscope.app.pages.blocks import Button, Component, Control, Go, Title, Words
from entityscope.app.pages.table import page_named
from entityscope.app.pages.visit import Visit
from entityscope.app.pages.walk import flatten


def drawn(page, session=None, **parts):
    visit = Visit(
        {name: str(value) for name, value in parts.items() if value is not None}, {} if session is None else session
    )
    return DrawnPage(page, visit, list(flatten(page_named(page).draw(visit))))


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
