"""Every page address of release 79625c9 still opens the view that it named."""

import pytest

SCENE = "scene=ours-he-chain-03"


@pytest.mark.parametrize(
    ("path", "shown"),
    [
        (f"?{SCENE}&model=rules&mention=ours-he-chain-03-6", "the last one named"),
        (f"?{SCENE}&model=rules&token=6", "the last one named"),
        (f"memory?{SCENE}&model=tracker&token=6&frozen=1", "Tracker (ours), memory frozen"),
        (f"memory?{SCENE}&model=tracker&frozen=1&together=1", "EntNet, memory frozen"),
        ("projections?models=bilstm&method=pca&layer=hidden", "BiLSTM, hidden layer"),
        ("errors?split=ours&system=BiLSTM", "Whom BiLSTM confuses"),
        ("findings?finding=figure-5", "The rarer the character"),
        ("stories?task=19", "north"),
        ("playground", "Run the models"),
        ("lesson?step=2&reveal=1&present=1", "2. "),
    ],
)
def test_a_released_address_opens_its_view(visit, without_corpus, path, shown):
    visit(without_corpus, path).page.get_by_text(shown).locator("visible=true").first.wait_for()
