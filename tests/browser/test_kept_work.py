"""A visitor's work is in their browser, and outlives the page, the connection and the server."""

import base64
import gzip
import json
import random
import re
from pathlib import Path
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
RELEASED = Path(__file__).parents[1] / "app/state/local-storage-abb4088.json"
BLOCK_STORAGE = """for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } });
}"""
STORED_LENGTHS = """async () => {
  const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = await result(indexedDB.open("entityscope"));
  const texts = await result(database.transaction("texts").objectStore("texts").getAll());
  database.close();
  return [...texts, ...Object.keys(localStorage).filter((key) => key.startsWith("entityscope"))].map((t) => t?.length);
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
    """The length of each copy's text, and of each name of ours in `localStorage`."""
    return user.page.evaluate(STORED_LENGTHS)


def bring_released_work(user, change=lambda text: text):
    entries = json.loads(RELEASED.read_text(encoding="utf-8"))
    user.page.evaluate("(entries) => Object.assign(localStorage, entries)", {k: change(v) for k, v in entries.items()})
    return reload(user)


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
    user.settle()  # IndexedDB takes some milliseconds to store it, and only a program reloads sooner.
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


def test_work_that_release_abb4088_kept_opens_and_no_new_text_takes_its_labels(visit, without_corpus):
    user = bring_released_work(visit(without_corpus, "playground"))
    assert (box(user), len(stored(user))) == ("Zoë: I fed the duck.\nCy: You did? Half a", 2)
    write(user.click("Other work (1)").click("Open"), "Cy: Trains run hourly.").click("Replace this scene")
    assert box(reload(user)) == "Cy: Trains run hourly."
    user.click("Other work (2)").page.locator("li", has_text="2 answers").get_by_text("Open").click()
    assert answers(user.settle().download("Save your work"))[:2] == ["Ana", "Nora Lund"]


def test_a_copy_that_cannot_be_opened_is_left_as_it_was(visit, without_corpus):
    newer = {"playground": {"version": 99}}
    packed = base64.b64encode(gzip.compress(json.dumps(newer).encode())).decode()
    user = bring_released_work(visit(without_corpus, "playground"), lambda text: text if text[0] == "{" else packed)
    assert "99, is newer" in user.text(".keeper")
    write(user.click("Dismiss"), "Cy: I am new here.")
    assert json.loads(user.click("Other work (2)").download("Save as a file")) == newer


def test_a_long_book_comes_back_whole(visit, without_corpus):
    """Its made-up words do not compress, so that it is more than `localStorage` could hold."""
    chance = random.Random(0)
    lines = [f"{name}: {' '.join(chance.randbytes(6).hex() for _ in range(110))}." for name in ["Ann", "Bo"] * 1_500]
    book = "\n---\n".join([TALK, *("\n".join(lines[start : start + 30]) for start in range(0, len(lines), 30))])
    user = visit(without_corpus, "playground").upload("book.txt", book.encode())
    assert stored(user)[0] > 5_300_000
    assert "101 scenes, 3 speakers, 3,002 turns" in reload(user).text()


def test_blocked_storage_is_said_and_the_playground_works_on(visit, without_corpus):
    user = visit(without_corpus, "playground")
    user.page.add_init_script(BLOCK_STORAGE)
    assert "blocks storage" in write(reload(user), TALK).text(".keeper")
    assert b"duck" in user.click("Dismiss").download("Save your work")
