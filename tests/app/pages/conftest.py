import pytest

from entityscope.app.state.visitor import kept
from entityscope.app.state.visitor.session import session


@pytest.fixture(autouse=True)
def _new_visitor():
    """With no server, there is one session for the whole process."""
    yield
    session().clear()


@pytest.fixture
def reload():
    """Starts a new session, which has only the texts that the browser has kept."""

    def start_again():
        texts = dict(kept.of_visitor().texts)
        session().clear()
        kept.of_visitor().restore(texts)

    return start_again
