"""Word, OpenDocument and EPUB files."""

import io
import zipfile

import pytest

from entityscope.engine.dialogue.formats.reading import file_text, read_dialogue
from entityscope.engine.errors import InputError

TALK = [("Ana", "Is he in?"), ("Omar", "He left. I saw him."), ("Ana", "Tell him.")]
W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def archive(parts):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, content in parts.items():
            zipped.writestr(name, content)
    return data.getvalue()


def paragraph(text):
    runs = text.replace("\t", "</w:t><w:tab/><w:t>").replace("\n", "</w:t><w:br/><w:t>")
    return f"<w:p><w:r><w:t>{runs}</w:t></w:r></w:p>"


def row(*cells):
    return "<w:tr>" + "".join(f"<w:tc>{''.join(map(paragraph, cell.split('|')))}</w:tc>" for cell in cells) + "</w:tr>"


def word(body, **parts):
    types = '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>'
    named = {f"word/{name}.xml": f"<w:{name} {W}>{content}</w:{name}>" for name, content in parts.items()}
    return archive(
        {"[Content_Types].xml": types, "word/document.xml": f"<w:document {W}><w:body>{body}</w:body></w:document>"}
        | named
    )


def opendocument(body):
    content = f'<o:document-content xmlns:o="o" xmlns="t"><o:body><o:text>{body}</o:text></o:body></o:document-content>'
    return archive({"content.xml": content})


def epub(pages, spine, more="", **parts):
    items = "".join(f'<item id="{name}" href="text/{name}%20.xhtml"/>' for name in pages)
    order = "".join(f'<itemref idref="{name}"/>' for name in spine)
    return archive(
        {
            "META-INF/container.xml": '<container><rootfile full-path="b/p.opf"/></container>',
            "b/p.opf": f"<package><manifest>{items}{more}</manifest><spine>{order}</spine></package>",
            **{
                f"b/text/{name} .xhtml": f"<html><head><title/></head><body>{page}</body></html>"
                for name, page in pages.items()
            },
            **parts,
        }
    )


def read(data, name="a.docx"):
    return read_dialogue(file_text(data, name), name)


def said(reading):
    return [(*turn.speakers, turn.text) for scene in reading.scenes for turn in scene.turns]


ROWS = [(name, text.replace(". ", ".|")) for name, text in TALK]
DOCUMENTS = {
    "paragraphs": word("".join(paragraph(f"{name}: {text}") for name, text in TALK)),
    "tabs": word("".join(paragraph(f"{name}\t{text}") for name, text in TALK)),
    "Teams": word("".join(paragraph(f"\n{name}   0:03\n{text}") for name, text in TALK)),
    "Teams, with cues": word("".join(paragraph(f"0:0:1.0 --&gt; 0:0:2.5\n{name}\n{text}") for name, text in TALK)),
    "lines and gaps": word("".join(paragraph(name.upper()) + paragraph(text) + "<w:p/>" for name, text in TALK)),
    "a table": word(f"<w:tbl>{''.join(row(*cells) for cells in ROWS)}</w:tbl>"),
    "a table with a header": word(
        paragraph("Interview 4")
        + f"<w:tbl>{row('Time', 'Speaker', 'Text')}{''.join(row('0:01', *cells) for cells in ROWS)}</w:tbl>"
    ),
    "fields and breaks": word(
        '<w:p><w:r><w:t>Ana: Is he in?</w:t><w:cr/><w:t>Omar: He left.</w:t><w:br w:type="page"/></w:r>'
        '<w:fldSimple w:instr="REF a"><w:r><w:t>I saw him.</w:t></w:r></w:fldSimple></w:p>'
        '<w:p><w:dir w:val="ltr"><w:r><w:t>Ana</w:t><w:ptab/><w:t>: Tell him.</w:t></w:r></w:dir></w:p>'
    ),
    "OpenDocument": opendocument("".join(f"<p><span>{name}:</span><s/>{text}</p>" for name, text in TALK)),
    "OpenDocument's table": opendocument(
        "".join(
            f"<table-row><table-cell><p>{name}</p></table-cell><table-cell><p>{text}</p></table-cell></table-row>"
            for name, text in TALK
        )
    ),
}


@pytest.mark.parametrize("kind", DOCUMENTS)
def test_a_document_gives_its_talk_and_no_offsets(kind):
    reading = read(DOCUMENTS[kind])
    assert said(reading) == TALK
    assert not reading.scenes[0].turns[0].offsets


def test_what_stands_beside_the_text_is_listed():
    body = '<w:p><w:r><w:t>Ana: Is he</w:t><w:footnoteReference w:id="2"/><w:t> in?</w:t></w:r></w:p>'
    note = f'<w:footnote w:id="2">{paragraph("Note: her son.")}</w:footnote>'
    in_word = read(word(body + paragraph("Omar: No."), footnotes=note, header1=paragraph("Draft: 2")))
    in_open = read(opendocument("<p>Ana: Is he<note><p>Note: her son.</p></note> in?</p><p>Omar: No.</p>"), "a.odt")
    for reading in (in_word, in_open):
        assert said(reading) == [("Ana", "Is he in?"), ("Omar", "No.")]
        assert ("footnote", "Note: her son.") in [(skip.reason, skip.text[:14]) for skip in reading.skipped]
    assert in_word.skipped[-1].text == "Draft: 2"


def test_a_tracked_deletion_is_listed():
    reading = read(word("<w:p><w:del><w:r><w:delText>Bo</w:delText></w:r></w:del><w:r><w:t>Ana: Hi.</w:t></w:r></w:p>"))
    assert [(skip.reason, skip.text) for skip in reading.skipped] == [("tracked change", "Bo")]


PAGES = {
    "a": '<p class="t">Home</p><p>Ana came<a epub:type="noteref">1</a> back.</p>'
    '<aside epub:type="footnote">So.</aside>',
    "b": "<h2>Away<br/>at sea</h2><p>Ana <i>rowed</i>\nout.</p>",
    "c": "<p>She slept.</p>",
    "t": '<section epub:type="titlepage"><h1>A Tale</h1></section>',
}
CONTENTS = {
    "EPUB 2": (
        '<item id="n" href="n" media-type="application/x-dtbncx+xml"/>',
        '<ncx><navPoint><navLabel><text>Home</text></navLabel><content src="text/a%20.xhtml#x"/></navPoint></ncx>',
    ),
    "EPUB 3": (
        '<item id="n" href="n" properties="nav"/>',
        '<nav epub:type="toc"><a href="text/a%20.xhtml">Home</a></nav>',
    ),
}


@pytest.mark.parametrize("version", CONTENTS)
def test_a_book_is_read_in_the_order_of_its_spine_with_its_chapters(version):
    item, contents = CONTENTS[version]
    scenes = read(epub(PAGES, "tbca", item, **{"b/n": contents}), "a.epub").scenes
    assert [(scene.title, scene.continues, [turn.text for turn in scene.turns]) for scene in scenes] == [
        ("Away at sea", False, ["Ana rowed out.", "She slept."]),
        ("Home", True, ["Ana came back."]),
    ]


def test_a_copyright_page_and_a_notes_number_are_not_the_story():
    pages = {"a": "<p>All rights kept.</p>", "b": '<p>Ana wept.<sup><a href="#n">2</a></sup></p>'}
    listing = '<nav id="toc"><a href="text/a%20.xhtml">Copyright</a><a href="text/b%20.xhtml">One</a></nav>'
    reading = read(epub(pages, "ab", '<item id="n" href="n" properties="nav"/>', **{"b/n": listing}), "a.epub")
    assert said(reading) == [("Narrator", "Ana wept.")]
    assert {skip.text for skip in reading.skipped} >= {"All rights kept.", "2"}


def test_one_file_may_hold_several_chapters_that_only_the_contents_name():
    titles = ["Home", "Out at sea"]
    page = "".join(f'<p class="t">{title}</p><article>Ana rowed.</article>' for title in titles)
    page += '<figure><img src="a.png"/><figcaption>Her boat</figcaption></figure>'
    listing = '<nav id="toc">' + "".join(f'<a href="text/a%20.xhtml#c">{title}</a>' for title in titles) + "</nav>"
    reading = read(epub({"a": page}, "a", '<item id="n" href="n" properties="nav"/>', **{"b/n": listing}), "a.epub")
    assert [scene.title for scene in reading.scenes] == titles
    assert said(reading) == [("Narrator", "Ana rowed.")] * 2


def test_a_table_of_chapters_is_no_dialogue():
    listing = "".join(f"<tr><td>CHAPTER {number}.</td><td>Home</td></tr>" for number in ("I", "II"))
    chapters = "".join(f"<h2>CHAPTER {number}.<br/>Home</h2><p>Ana rows.</p>" for number in ("I", "II"))
    reading = read(epub({"a": f"<h2>Contents</h2><table>{listing}</table>{chapters}"}, "a"), "a.epub")
    assert said(reading) == [("Narrator", "Ana rows.")] * 2


LOCK = {"META-INF/encryption.xml": '<e><CipherReference URI="b/text/a%20.xhtml"/></e>'}
REFUSED = {
    "over the limit of 20 MB": lambda: word(" " * 20_000_001),
    "copy-protected": lambda: epub(PAGES, "a", **LOCK),
    "damaged": lambda: epub(PAGES, "az"),
    "is damaged": lambda: word("<w:p>"),
    "document is damaged": lambda: DOCUMENTS["tabs"][:-30],
    "no text": lambda: word("<w:p/>"),
    "unpack it": lambda: archive({"a.txt": "Ana: Hi."}),
    "a PDF": lambda: b"%PDF-1.7\n",
    "save it as CSV": lambda: archive({"[Content_Types].xml": "", "xl/workbook.xml": ""}),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(InputError, match=rf"a\.docx: .*{cause}"):
        read(REFUSED[cause]())
