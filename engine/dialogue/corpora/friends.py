"""*Friends*, as SemEval 2018 Task 4 has it: 401 characters, of whom six lead and 372 are scored."""

from entityscope.engine.dialogue.cast import Cast, named_cast


def friends() -> Cast:
    return named_cast("friends")
