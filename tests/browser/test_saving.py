"""A saved chart, opened on its own, has its title, its key and whole labels."""

import pytest

TEXTS = """() => [...document.querySelectorAll("text")].map((text) => {
  const { left, top, right, bottom } = text.getBoundingClientRect();
  const page = document.documentElement.getBoundingClientRect();
  const whole = left >= 0 && top >= 0 && right <= page.right && bottom <= page.bottom && !text.closest("[clip-path]");
  return [text.textContent, whole];
})"""


@pytest.mark.parametrize(
    ("path", "place", "width", "words"),
    [
        ("errors?system=Rules (ours)", 0, 1280, ["Whom Rules (ours) confuses", "Counts of mentions", "Everyone else"]),
        ("errors", 1, 390, ["Where one beats another", "the row gets right", "Tracker (ours)"]),
        ("findings?finding=separate-matrices", 0, 390, ["EntLib, separate matrices", "95% intervals"]),
        ("findings?finding=table-1", 0, 1280, ["Table 1", "published", "All entities, macro F1"]),
        ("projections?find=Mr. Heckles", 0, 1280, ["EntNet, query layer", "Mr. Heckles", "Phoebe", "Others", "Near"]),
        ("projections?view=layers&depth=2", 0, 1280, ["2 layers", "After fine-tuning", "Others", "A dot is a mention"]),
        ("stories?view=learning", 0, 1280, ["The error falls", "Validation error (%)", "Dots are saved weights"]),
    ],
)
def test_a_saved_chart_stands_alone(visit, without_corpus, browser, tmp_path, path, place, width, words):
    user = visit(without_corpus, path, width=width)
    for ending in ("svg", "png"):
        with user.page.expect_download() as saved:
            user.page.get_by_role("button", name=f"Save the chart as {ending}").nth(place).click()
        saved.value.save_as(tmp_path / f"chart.{ending}")
    assert (tmp_path / "chart.png").read_bytes().startswith(b"\x89PNG")
    with browser.new_page() as outside:
        outside.goto((tmp_path / "chart.svg").as_uri())
        texts = outside.evaluate(TEXTS)
    assert [text for text, whole in texts if text and (not whole or "…" in text)] == []
    everything = " ".join(text for text, _ in texts)
    assert [phrase for phrase in words if phrase not in everything] == []
