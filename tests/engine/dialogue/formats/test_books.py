"""A book's chapters, stories and paragraphs, and where each word stood in its file."""

import pytest

from entityscope.engine.dialogue.formats.reading import read_dialogue, read_scenes

STORIES = ["Ana owed the miller. She could not pay.", "Omar kept geese. He sold one.", "Tessa lit the lamp. She left."]
CHAPTERS = ["Ana owed the miller. She could not pay.", "Ana met Omar. He paid.", "Omar left Ana. She wept."]
TITLES = {
    "numbered": ["I. THE DEBT", "II. THE GEESE", "III. THE LAMP"],
    "in figures": ["1. The Debt", "2. The Geese", "3. The Lamp"],
    "bare": ["THE DEBT", "THE GEESE", "THE LAMP"],
    "in title case": ["The Debt", "Geese of the Marsh", "The Lamp"],
    "under a number": ["I\n\nTHE DEBT", "II\n\nTHE GEESE", "III\nTHE LAMP"],
    "called stories": ["Story 1: The Debt", "Story 2: The Geese", "Story 3: The Lamp"],
    "underlined": ["The Debt\n========", "The Geese\n=========", "The Lamp\n========"],
    "in Markdown": ["# The debt", "# The geese", "# The lamp"],
}


def book(titles, texts, gap="\n\n\n"):
    return gap.join(f"{title}\n\n{text}" for title, text in zip(titles, texts, strict=True))


def texts(scenes):
    return [" ".join(turn.text for turn in scene.turns) for scene in scenes]


@pytest.mark.parametrize("gap", ["\n\n", "\n\n\n"])
@pytest.mark.parametrize("style", TITLES)
@pytest.mark.parametrize(("parts", "continues"), [(STORIES, False), (CHAPTERS, True)], ids=["stories", "chapters"])
def test_the_people_under_titles_tell_stories_from_chapters(style, gap, parts, continues):
    reading = read_dialogue(book(TITLES[style], parts, gap))
    assert texts(reading.scenes) == parts
    assert [scene.continues for scene in reading.scenes] == [False, continues, continues]
    assert any("separate stories" in note for note in reading.notes) != continues


def test_chapters_are_one_text_whoever_is_in_them_and_the_user_has_the_last_word():
    text = book(["CHAPTER ONE\nDebt", "Chapter 2: Geese", "CHAPTER III THE LAMP"], STORIES)
    assert texts(read_dialogue(text).scenes) == STORIES
    assert [scene.continues for scene in read_dialogue(text).scenes] == [False, True, True]
    assert not any(scene.continues for scene in read_dialogue(text, one_text=False).scenes)
    collection = read_dialogue(book(TITLES["bare"], STORIES), one_text=True)
    assert [scene.continues for scene in collection.scenes] == [False, True, True]


def test_a_chapters_title_may_be_quoted_or_wrap_and_a_rule_does_not_end_it():
    long = "Chapter 4: Ana, Omar, the Miller, the Miller's Wife and Her Geese\nGo to Market"
    titles = ['Chapter 1\n\n"WAIT!"', "Chapter 2\n\nThe Geese.", "Chapter 3\n\nThe Lamp.", long]
    scenes = read_dialogue(book(titles, [*CHAPTERS, "She sold one.\n\n* * *\n\nHe paid."])).scenes
    assert texts(scenes) == [*CHAPTERS, "She sold one. He paid."]
    assert [scene.title for scene in scenes][::3] == ['Chapter 1. "WAIT!"', long.replace("\n", " ")]


def test_a_title_needs_no_gap_below_it_and_a_credit_no_header_above_it():
    text = "\n\n".join(f"{title}\n{story}" for title, story in zip(TITLES["bare"], STORIES, strict=True))
    assert texts(read_dialogue(f"Produced by Ann Lee and Bo Cho\n\n{text}").scenes) == STORIES


@pytest.mark.parametrize("style", ["numbered", "bare"])
def test_a_first_story_that_lacks_its_last_stop_is_no_title_page(style):
    parts = [STORIES[0].rstrip("."), *STORIES[1:]]
    assert texts(read_dialogue(book(TITLES[style], parts)).scenes) == parts


def test_a_storys_numbered_parts_go_on_under_its_title():
    parts = [f"I\n\n{STORIES[0]}\n\nII\n\nAna wept.", *STORIES[1:]]
    scenes = read_dialogue(book(TITLES["bare"], parts)).scenes
    assert [(scene.title, scene.continues) for scene in scenes] == [
        ("THE DEBT, I", False),
        ("THE DEBT, II", True),
        ("THE GEESE", False),
        ("THE LAMP", False),
    ]


PAGE = "She walked on along the dyke, and the geese came after her in a row. " * 100


@pytest.mark.parametrize(
    "text",
    [
        "'Yes. He is in.'\n\n'No. He left.'\n\n'Yes. I saw him.'\n\n'No. You did not.'",
        "T. A. Lund rose.\n\nE. V. Holt sat.\n\nT. A. Lund left.\n\nE. V. Holt wept.",
        "LONDON\nHOLT AND CO.\n\n          PAGE\nTHE DEBT 1\n\nAna owed the miller.",
        "".join(f"{name}.\nSo ends my letter.\n\n{PAGE}\n\n{PAGE}\n\n" for name in ["ANA", "OMAR"] * 3),
    ],
    ids=["British quotations", "initials", "a title page", "signatures"],
)
def test_a_book_is_no_script(text):
    assert read_dialogue(text, spot=False).input_format == "prose"


def test_a_quotation_that_breaks_off_ends_its_sentence():
    turns = read_dialogue('"The room in front--" "You must have it," she said.').scenes[0].turns
    assert [turn.text for turn in turns] == ['"The room in front--"', '"You must have it," she said.']


def test_a_sign_and_a_signature_are_no_titles():
    text = "Ana read the door:\n\nNO ENTRY\n\nShe had a note. It ended,\n\nOMAR REYES\n\nShe went in."
    assert texts(read_dialogue(text).scenes) == [" ".join(text.split())]


@pytest.mark.parametrize("contents", ["I. The Debt\nII. The Geese\nIII. The Lamp", "\n\n".join(TITLES["numbered"])])
def test_what_gutenberg_and_the_printer_add_is_skipped(contents):
    reading = read_dialogue(
        "***START OF THE PROJECT GUTENBERG EBOOK TALES***\n\nE-text prepared by Ann Lee and the Online\nDistributed "
        "Proofreading Team\n\nTranscriber's Note:\n\nWe kept the spelling.\n\n[Illustration: She\nleft.]\n\n"
        f"TALES\n\nby A. Writer\n\nCONTENTS\n\n{contents}\n\n\n{book(TITLES['numbered'], STORIES)}\n\nTHE END\n\n"
        "End of Project Gutenberg's Tales, by A. Writer\n\n***END OF THE PROJECT GUTENBERG EBOOK TALES***\n\nTerms."
    )
    assert texts(reading.scenes) == STORIES
    assert [scene.title for scene in reading.scenes] == TITLES["numbered"]


@pytest.mark.parametrize(
    "text",
    [
        "She rose. She\nwent out.\n\nHe stayed.",
        "She rose. She went out.\nHe stayed.",
        "  She rose. She\nwent out.\n  He stayed.",
    ],
)
def test_only_a_paragraphs_first_sentence_opens_it(text):
    assert [turn.opens_paragraph for turn in read_dialogue(text).scenes[0].turns] == [True, False, True]


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("\ufeffChapter 1\r\n\r\nIs it _@you_? Mr.\r\n  Lund said \u2018@you\u2019.", "you"),
        ("Ana (to Ana): (Ana nods) @Ana?\rOmar: Oh.\r(Ana goes)\r@Ana!\rAna: @Ana.", "Ana"),
        ("**Ana:** I *saw* [@you](https://you.org).\n\n**Omar:** Not &amp; @you.", "you"),
        ("[1]Q. Did\n[2]@A1 go?\n[3]A. @A1 did.", "A1"),
        ("\x1b[32mAna\x1b[0m: @Ana\nOmar: \x1b[1m@Ana", "Ana"),
    ],
    ids=["prose", "a transcript", "Markdown", "a deposition", "a terminal"],
)
def test_offsets_count_the_characters_of_the_decoded_file(tmp_path, text, marked):
    (path := tmp_path / "a.txt").write_bytes(text.replace("@", "").encode())
    expected = [place - count for count, place in enumerate(at for at, mark in enumerate(text) if mark == "@")]
    turns = [turn for scene in read_scenes(path) for turn in scene.turns]
    found = [at for turn in turns for token, at in zip(turn.tokens, turn.offsets, strict=True) if token == marked]
    assert found == expected


def test_an_edit_keeps_a_scenes_place_in_its_text():
    _, scene = read_dialogue("Chapter 1\n\nShe rose.\n\nChapter 2\n\nHe came. He sat. He ate.").scenes
    (edited,) = read_dialogue("Narrator: He came.\nNarrator: He stood.\nNarrator: He ate.", edited=scene).scenes
    assert edited.continues
    assert [turn.opens_paragraph for turn in edited.turns] == [True, False, False]
    assert [turn.offsets for turn in edited.turns] == [scene.turns[0].offsets, (), scene.turns[2].offsets]
