"""The player keeps its place, its speed and its keys through whatever else is done on the Memory page."""

PAGE = "memory?scene=ours-he-and-she-12&model=tracker&token=10"


def token(user):
    return int(user.text(".position").split()[1])


def test_play_goes_on_at_the_same_token_and_speed_through_a_freeze_and_a_pin(visit, without_corpus):
    user = visit(without_corpus, PAGE)
    user.page.get_by_label("Speed").select_option(label="1 a second")
    user.page.get_by_role("button", name="Play", exact=True).click()
    user.page.locator(".position", has_text="token 12").wait_for()
    for change, sign in (
        (lambda: user.click("Freeze the memory"), ".flips"),
        (
            lambda: user.click("Experiments and pins").choose("Pin slots", "Joey"),
            '.slot[data-slot^="Joey"]:first-child',
        ),
    ):
        before = token(user)
        change()
        user.page.locator(sign).first.wait_for()
        assert (token(user) >= before, user.text(".play")) == (True, "Pause")
        assert user.page.get_by_label("Speed").input_value() == "1 a second"


def test_space_and_the_arrows_work_after_any_control(visit, without_corpus):
    user = visit(without_corpus, f"{PAGE}&experiment=wipe")
    page = user.page

    def type_a_token():
        page.get_by_label("At token", exact=True).click()
        page.get_by_label("At token", exact=True).fill("40")
        page.keyboard.press("Enter")

    for use in (
        lambda: user.click("Side by side"),
        lambda: user.choose("Beside", "EntLib"),
        lambda: user.click("EntNet"),
        type_a_token,
        lambda: page.get_by_label("Next token").click(),
        lambda: page.locator(".mention").nth(2).click(),
    ):
        use()
        before = token(user.settle())
        page.keyboard.press("ArrowRight")
        assert token(user) == before + 1
        for label in ("Pause", "Play"):
            page.keyboard.press("Space")
            assert user.text(".play") == label
    assert (user.query["together"], user.query["at"]) == ("1", "40")

    page.get_by_label("Position").focus()
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Space")
    assert user.text(".play") == "Play", "a button that was reached by Tab keeps its own Space"
