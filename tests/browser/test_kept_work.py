"""A visitor's work is in their browser, and outlives the page, the connection and the server."""

import base64
import gzip
import json
import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from browser.harness import serve
from browser.test_labelling import answers, type_keys
from browser.test_playground import box, word, write

TALK = "Ann: I fed the duck.\nBob: You did? I saw Nora. She was there."
LOGGED_WHILE_DOWN = re.compile("net::ERR_|Cannot send rerun backMessage when disconnected")
WATCH_SOCKETS = """{
  const Socket = WebSocket;
  window.WebSocket = class extends Socket { constructor(...given) { super(...given); window.socket = this; } };
}"""
FILL_STORAGE = """() => {
  let filler = "";
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try { localStorage.setItem("filler", filler + "x".repeat(size)); filler += "x".repeat(size); } catch {}
  }
}"""
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } });
}"""


def reload(user):
    return user.open(user.page.url.removeprefix(f"{user.address}/"))


def wait_for_connection(user, is_connected):
    user.page.wait_for_selector(
        f"[data-test-connection-state]:{'is' if is_connected else 'not'}([data-test-connection-state=CONNECTED])"
    )
    if is_connected:
        user.problems[:] = [problem for problem in user.problems if not LOGGED_WHILE_DOWN.search(problem)]


def stored(user):
    return user.page.evaluate(
        "Object.fromEntries(Object.entries(localStorage).filter(([k]) => k.startsWith('entityscope')))"
    )


def test_a_restart_loses_no_label_on_any_page(visit, tmp_path):
    with serve(tmp_path) as (address, _):
        user = type_keys(write(visit(address, "playground"), TALK).click("Label"), "Enter")
        watcher = user.new_tab("memory?scene=file-text-01&model=tracker")
        assert word(watcher, "duck").count() == 1
    wait_for_connection(user, False)
    assert "cannot be reached" in user.text(".keeper")
    user.page.keyboard.type("11")
    with serve(tmp_path, port=urlsplit(address).port):
        for each in (user, watcher):
            wait_for_connection(each, True)
        assert sum(map(bool, answers(user.download("Save your work")))) == 3
        assert b"duck" in watcher.settle().download("Save as an offline page")
        assert (watcher.query["scene"], user.settle().text(".tally")[:4]) == ("file-text-01", "3 of")
        for each in (watcher, user):
            each.page.close()
    assert not list(tmp_path.iterdir())


def test_typing_outlives_a_reload_and_a_dropped_connection(visit, without_corpus):
    user = visit(without_corpus, "playground")
    assert not stored(user)
    user.page.add_init_script(WATCH_SOCKETS)
    user.page.locator("textarea").fill(TALK)
    assert (box(reload(user)), "not been run yet" in user.text()) == (TALK, True)
    user.click("Run the models").page.locator("textarea").fill(draft := f"{TALK}\nAnn: Half a")
    user.page.context.set_offline(True)
    user.page.evaluate("socket.close()")
    wait_for_connection(user, False)
    user.page.context.set_offline(False)
    wait_for_connection(user, True)
    assert (box(user.settle()), word(user, "duck").count()) == (draft, 1)
    assert box(reload(user.click("Start again"))).startswith("Rachel:")


def test_typing_outlives_going_back_without_leaving_the_box(visit, without_corpus):
    user = visit(without_corpus, "findings").go("Playground")
    user.page.locator("textarea").fill(TALK)
    user.page.go_back()
    user.page.get_by_role("heading", name="Findings", exact=True).wait_for()
    assert box(user.settle().go("Playground")) == TALK


def test_two_tabs_keep_their_own_work_and_one_button_clears_both(visit, without_corpus):
    first = write(visit(without_corpus, "playground"), TALK)
    second = first.new_tab("playground")
    write(second, box(second).replace("duck", "swan"))
    write(first, TALK.replace("duck", "goose"))
    assert ("goose" in box(reload(first)), "swan" in box(reload(second))) == (True, True)
    assert "swan" in box(first.click("Other work (1)").click("Open"))
    first.page.evaluate("localStorage.setItem('entityscope homework of some lesson', '{}')")
    with first.page.expect_navigation(), second.page.expect_navigation():
        first.click("Clear this browser").page.get_by_text("Yes, clear").click()
    for user in (first, second):
        expect(user.page.locator("textarea")).to_contain_text("Rachel:", timeout=60_000)
        assert not stored(user.settle())
    second.page.close()


def test_a_copy_that_cannot_be_opened_is_left_as_it_was(visit, without_corpus):
    user = write(visit(without_corpus, "playground"), TALK)
    ((name, text),) = [(name, text) for name, text in stored(user).items() if "work text" in name]
    newer = json.loads(gzip.decompress(base64.b64decode(text))) | {"version": 99}
    cases = {
        "it is damaged": text[:-40],
        "99, is newer": base64.b64encode(gzip.compress(json.dumps(newer).encode())).decode(),
    }
    for cause, unusable in cases.items():
        user.page.evaluate("([name, text]) => localStorage.setItem(name, text)", [name, unusable])
        assert cause in reload(user).text(".keeper")
    write(user.click("Dismiss"), "Cy: I am new here.")
    assert stored(user)[name] == unusable
    assert json.loads(user.click("Other work (1)").download("Save as a file")) == newer


def test_full_or_blocked_storage_is_said_and_the_playground_works_on(visit, without_corpus):
    user = visit(without_corpus, "playground")
    user.page.evaluate(FILL_STORAGE)
    assert "storage is full" in write(user, TALK).text(".keeper")
    user.page.evaluate("localStorage.removeItem('filler')")
    assert not write(user, f"{TALK} Yes.").count(".keeper")
    user.page.add_init_script(BLOCK_STORAGE)
    assert "blocks storage" in write(reload(user), TALK).text(".keeper")
    assert b"duck" in user.click("Dismiss").download("Save your work")
