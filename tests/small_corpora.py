"""A few lines in place of each corpus that Reader trains on."""

from dataclasses import replace

from entityscope.engine.dialogue.cast import OWN_CAST
from entityscope.engine.dialogue.corpora import gap
from entityscope.engine.dialogue.corpora.marked import parse_marked
from entityscope.engine.dialogue.corpora.samples import scenes_about_anyone
from entityscope.engine.training.reader import labelled, texts, voice

STORY = 'Title\nNarrator: "[I=Ana] see [you=Bo]," said [Ana=Ana] to [Bo=Bo].\nNarrator: "[I=Bo] know," [he=Bo] said.'


def with_small_corpora(monkeypatch):
    unnamed, plurals, *_ = (scene.excerpt(0, 30) for scene in scenes_about_anyone())
    story = parse_marked(STORY, labelled.NOVELS, "story", 0, OWN_CAST)
    novel = labelled.NovelPassage(story, {0: ("Ana", "Bo"), story.turn_starts[1]: ("Bo", "Ana")})
    *_, ana, bo, _, he = story.mentions
    passage = gap.Passage(replace(story, split=gap.SPLIT, mentions=(), chained=True), (ana, bo), he)
    monkeypatch.setattr(texts, "public_scenes", lambda split, data: [replace(unnamed, split="gum")])
    monkeypatch.setattr(texts, "written_scenes", lambda: [plurals])
    monkeypatch.setattr(labelled, "novel_passages", lambda data: [novel, novel])
    monkeypatch.setattr(labelled, "later_scenes", lambda data: [])
    monkeypatch.setattr(gap, "load_passages", lambda part, data: [passage])
    monkeypatch.setattr(voice, "STEPS", 5)
