"""Controls, Back, Forward and reload, at random, on every page of the app. `test_site.py` walks the site."""

import os

import pytest

from browser.harness import PAGES
from browser.walking import APP, walk

pytestmark = pytest.mark.slow
SEED, LENGTH = os.environ.get("WALK_SEED", ""), int(os.environ.get("WALK_LENGTH", "7"))
"""For a longer search."""


@pytest.mark.parametrize("page", PAGES)
def test_the_view_is_always_the_one_that_its_address_opens(visit, without_corpus, page):
    walker = visit(without_corpus, page)
    assert not walker.count('[data-testid="stAlertContentError"]'), "a page that cannot be shown has nothing to walk"
    twin = walker.new_tab(page)
    walk(walker, twin, APP, f"{page}{SEED}", LENGTH)
    twin.page.close()
