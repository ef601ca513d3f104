"""Training the mention spotter."""

import json
from collections import Counter
from collections.abc import Sequence

from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from entityscope.engine.dialogue.scene import Scene
from entityscope.engine.mentions.spotting import Spotter
from entityscope.engine.mentions.words import COMMON, PROPER, mention_type
from entityscope.engine.models.storage.vectors import shared_vectors

STRENGTH = 0.6
NAME_BONUS = 2.0
"""The corpus leaves many a passing name unmarked, and users expect theirs to be found."""
LEAST_COUNT = 3
RARE = 100
"""A word seen less often than this is also shown without its own features, as a new word would be."""


def train_spotter(scenes: Sequence[Scene]) -> Spotter:
    blank = Spotter(_kinds(scenes), {})
    rows = [names for scene in scenes for names in blank.features(scene)]
    labels = [is_head for scene in scenes for is_head in _heads(scene)]
    words = [token.lower() for scene in scenes for token in scene.tokens]
    seen = Counter(words)
    unnamed = [index for index, word in enumerate(words) if seen[word] < RARE]
    rows += [[name for name in rows[index] if not name.startswith(("word ", "left ", "right "))] for index in unnamed]
    labels += [labels[index] for index in unnamed]
    table = CountVectorizer(analyzer=list, min_df=LEAST_COUNT, binary=True)
    fitted = LogisticRegression(C=STRENGTH, l1_ratio=1, solver="liblinear", fit_intercept=False, random_state=0)
    fitted.fit(table.fit_transform(rows), labels)
    names = table.get_feature_names_out()
    nudged = fitted.coef_[0] + NAME_BONUS * ((names == "name A") | (names == "speaker A"))
    weights = zip(names, nudged.round(3).tolist(), strict=True)
    return Spotter(blank.kinds, {name: weight for name, weight in weights if weight})


def _heads(scene: Scene) -> list[bool]:
    heads = set(scene.heads)
    return [index in heads for index in range(len(scene.tokens))]


def _kinds(scenes: Sequence[Scene]) -> dict[str, str]:
    """The word vectors carry what training shows of names and person words over to words that it lacks."""
    vectors = shared_vectors()
    seen = Counter(token.lower() for scene in scenes for token in scene.tokens)
    last_words = [word for scene in scenes for mention in scene.mentions for word in scene.words(mention)[-2:]]
    marked = Counter((word.lower(), mention_type([word])) for word in last_words)

    def kind(word: str) -> str:
        if marked[word, PROPER] > seen[word] / 2:
            return "name"
        return "person" if marked[word, COMMON] > seen[word] / 3 else "word"

    words = [word for word in vectors.words if word.isalpha()]
    known = [word for word in words if word in seen]
    labels = [kind(word) for word in known]
    fitted = LogisticRegression(C=0.3, class_weight={"name": 4, "person": 6, "word": 1}, max_iter=300)
    fitted.fit(vectors.lookup(known).numpy(), labels)
    return dict(zip(words, fitted.predict(vectors.lookup(words).numpy()).tolist(), strict=True))


def head_f1(spotter: Spotter, scenes: Sequence[Scene]) -> float:
    gold = {(scene.id, head) for scene in scenes for head in scene.heads}
    found = {(scene.id, mention.head) for scene in scenes for mention in spotter.find(scene)}
    return 200 * len(gold & found) / (len(gold) + len(found))


def spotter_bytes(spotter: Spotter) -> bytes:
    kinds = {
        kind: " ".join(w for w, its in spotter.kinds.items() if its == kind) for kind in ("name", "person", "word")
    }
    return json.dumps({"kinds": kinds, "weights": spotter.weights}, indent=0).encode()
