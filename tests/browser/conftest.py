import pytest

from browser.harness import CHROMIUM, Visitor, chromium, serve
from browser.static_site import Student, run_site


@pytest.fixture(scope="session")
def browser():
    if CHROMIUM is None:
        pytest.skip("no Chromium on the PATH; install it, or name it in CHROMIUM")
    with chromium() as running:
        yield running


@pytest.fixture(scope="session")
def with_corpus(browser, data):
    with serve(data) as (address, _):
        yield address


@pytest.fixture(scope="session")
def without_corpus(browser, tmp_path_factory):
    with serve(tmp_path_factory.mktemp("empty")) as (address, _):
        yield address


@pytest.fixture
def visit(browser):
    visitors = []

    def new(address, path="", **window):
        visitors.append(Visitor(browser, address, **window))
        return visitors[-1].open(path)

    yield new
    for visitor in visitors:
        visitor.page.close()
    assert not [problem for visitor in visitors for problem in visitor.problems]


@pytest.fixture(scope="session")
def site(tmp_path_factory, data):
    """Built with the corpus at hand, so that its text could get in."""
    out = tmp_path_factory.mktemp("host") / "course 1" / "site"
    status, said = run_site(out, "--with-key")
    assert status == 0
    assert "cannot keep a key secret" in said
    return out


@pytest.fixture
def student(browser):
    students = []

    def new(address, path="", **window):
        students.append(Student(browser, address, **window))
        return students[-1].open(path)

    yield new
    for each in students:
        each.page.close()
    assert not [problem for each in students for problem in each.problems]
