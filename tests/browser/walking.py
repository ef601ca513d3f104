"""A random walk through a page, which holds it to one rule: the address alone decides what is on view.

After each move, a second tab opens the walker's address afresh. The two must show the same, and the next control
must take both to the same address, which it would not if the first had kept a setting to itself.
"""

import difflib
import random
from dataclasses import dataclass

import pytest

SHOWN = """(main) => {
  const skipped = "style, script, .vega-embed details, [data-testid=stDataFrame], .beneath, .kept-work, .modebar";
  const lines = [];
  const read = (node) => {
    if (node.nodeType === Node.TEXT_NODE && node.data.trim()) lines.push(node.data.trim());
    if (node.nodeType !== Node.ELEMENT_NODE || node.matches(skipped)) return;
    if (node.matches(":checked, [aria-pressed=true], [aria-checked=true]")) lines.push("[on]");
    if (node.matches("input:not([type=file]), textarea")) lines.push(`[${node.value}]`);
    for (const child of (node.shadowRoot ?? node).childNodes) read(child);
  };
  read(main);
  return lines;
}"""
IN_COMPONENTS = (".inspector:not(.quiz) .mention", '[aria-label="Next token"]')
HARMLESS = ':text-matches("^(Previous|Next|← Back|Reveal|Clear the|✕ Clear)|show all$")'
"""Of the buttons, those that start no download and no long run."""
HISTORY = {"Back": -1, "Forward": 1}


@dataclass(frozen=True)
class Host:
    """Where its controls are."""

    main: str
    clicked: tuple[str, ...]
    lists: str
    popovers: str | None = None


APP = Host(
    '[data-testid="stMain"]',
    (
        '[data-testid="stButtonGroup"] button',
        '[data-testid="stCheckbox"] label',
        '[data-testid="stRadioOption"]',
        '[data-testid="stNumberInputStepUp"]:enabled',
        f'[data-testid="stButton"] button:enabled:has({HARMLESS})',
        *IN_COMPONENTS,
    ),
    ':is([data-testid="stSelectbox"], [data-testid="stMultiSelect"]) input',
    '[data-testid="stPopoverButton"]:not(:has-text("Fit again"))',
)
SITE = Host(
    "main",
    (".segments button", ".entries button", ".toggle", f"button:enabled{HARMLESS}", *IN_COMPONENTS),
    "select[data-control]",
)


def walk(walker, twin, host, seed, length):
    """The twin is another tab of the walker's browser."""
    chance, told = random.Random(seed), [walker.page.url]
    history, place = [walker.page.url], 0
    _reopen(twin, walker)
    for _ in range(length):
        open_ways = [way for way, by in HISTORY.items() if 0 <= place + by < len(history)]
        move = chance.choice(["a control"] * 4 + open_ways * 2 + ["reload"])
        if move == "a control":
            entries, control_seed = _entries(walker), chance.random()
            move, _ = (_use_a_control(each, host, random.Random(control_seed)) for each in (walker, twin))
            assert (walker.path, walker.query) == (twin.path, twin.query), [*told, move]
            if _entries(walker) != entries:
                history[place + 1 :], place = [None], place + 1
        elif move == "reload":
            walker.reload()
        else:
            place += HISTORY[move]
            walker.page.evaluate(f"history.go({HISTORY[move]})")
            walker.page.wait_for_timeout(200)
            walker.settle()
            assert walker.query.items() >= walker.query_of(history[place]).items(), [*told, move, walker.page.url]
        history[place] = walker.page.url
        told.append(f"{move} -> {walker.page.url}")
        _reopen(twin, walker)
        shown, afresh = (each.page.locator(host.main).evaluate(SHOWN) for each in (walker, twin))
        if shown != afresh:
            pytest.fail("\n".join([*told, *list(difflib.unified_diff(afresh, shown, "afresh", "walked"))[:60]]))


def _entries(user):
    return user.page.evaluate("navigation.currentEntry.index")


def _reopen(twin, walker):
    twin.page.goto("about:blank")
    twin.open_url(walker.page.url)


def _use_a_control(user, host, chance):
    """Each kind is as likely as another, however many there are of it. Returns what was done."""
    page, done = user.page, []
    page.bring_to_front()
    within = page.locator(host.main)
    if host.popovers and (popovers := _visible(within, host.popovers)) and chance.random() < 0.5:
        done.append(_click(chance.choice(popovers)))
        within = user.settle().page.get_by_test_id("stPopoverBody")
    kinds = {kind: found for kind in (*host.clicked, host.lists) if (found := _visible(within, kind))}
    if kinds:
        kind = chance.choice(list(kinds))
        control = chance.choice(kinds[kind])
        done.append(_pick(user, control, chance) if kind == host.lists else _click(control))
    user.settle()
    for _ in range(2):  # A list of several stays open, and so does the popover around it.
        if page.locator('[role="listbox"], [data-testid="stPopoverBody"]').locator("visible=true").count():
            user.press("Escape")
    return " > ".join(done)


def _visible(within, selector):
    return within.locator(selector).locator("visible=true").all()


def _click(control):
    said = control.text_content()
    control.click()
    return said


def _pick(user, box, chance):
    if box.evaluate("(box) => box.matches('select')"):
        return str(box.select_option(index=chance.randrange(box.locator("option").count())))
    box.scroll_into_view_if_needed()
    user.settle()  # A scroll closes an open list.
    box.click()
    options = user.settle().page.get_by_role("listbox").get_by_role("option").all()[:6]
    return _click(chance.choice(options)) if options else "an empty list"
