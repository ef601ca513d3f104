import pytest

from browser.harness import CHROMIUM, Visitor, chromium, serve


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
