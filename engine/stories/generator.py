"""Extra stories for task 3, whose training questions are few and far between: "Where was the milk before the garden?"

They are short at first and ask after every move, so there is far more to learn from in each sentence.
"""

import random
from collections.abc import Iterator

from entityscope.engine.stories.story import Question, Sentence, Story

PEOPLE = ("Mary", "John", "Sandra", "Daniel")
THINGS = ("apple", "football", "milk")
PLACES = ("bathroom", "bedroom", "garden", "hallway", "kitchen", "office")
MOVES = ("moved", "went", "went back", "journeyed", "travelled")
TAKES = ("got", "took", "grabbed", "picked up")
DROPS = ("left", "dropped", "discarded", "put down")


def generate(chance: random.Random, length: int) -> Story:
    """A story of this many sentences, with at least one question."""
    while True:
        sentences, questions = [], []
        for text, trails in _events(chance):
            sentences.append(Sentence(text))
            for thing, trail in trails.items():
                if len(trail) > 1 and chance.random() < 0.5:
                    place = trail[-1] if chance.random() < 0.7 else chance.choice(trail[1:][-3:])
                    last_visit = max(index for index, visited in enumerate(trail) if visited == place)
                    answer = trail[last_visit - 1]
                    questions.append(Question(f"Where was the {thing} before the {place}?", 0, len(sentences), answer))
            if len(sentences) == length:
                break
        if questions:
            return Story(tuple(sentences), tuple(questions))


def _events(chance: random.Random) -> Iterator[tuple[str, dict[str, list[str]]]]:
    """Each sentence, with the places that each thing is known to have been in."""
    where = {person: chance.choice(PLACES) for person in PEOPLE}
    lies = {thing: chance.choice(PLACES) for thing in THINGS}
    holder: dict[str, str] = {}
    seen: set[str] = set()
    trails: dict[str, list[str]] = {thing: [] for thing in THINGS}
    while True:
        person, there = chance.choice(PEOPLE), chance.choice(["", " there"])
        held = [thing for thing in THINGS if holder.get(thing) == person]
        near = [thing for thing in THINGS if thing not in holder and lies[thing] == where[person]]
        if near and chance.random() < 0.55:
            holder[thing := chance.choice(near)] = person
            if person in seen and not trails[thing]:
                trails[thing].append(where[person])
            yield f"{person} {chance.choice(TAKES)} the {thing}{there}.", trails
        elif held and chance.random() < 0.4:
            del holder[thing := chance.choice(held)]
            yield f"{person} {chance.choice(DROPS)} the {thing}{there}.", trails
        else:
            where[person] = chance.choice([place for place in PLACES if place != where[person]])
            seen.add(person)
            for thing in held:
                lies[thing] = where[person]
                trails[thing].append(where[person])
            yield f"{person} {chance.choice(MOVES)} to the {where[person]}.", trails
