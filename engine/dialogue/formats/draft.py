from entityscope.engine.dialogue.formats.parsed import Skip, first_few, number_of

counted = number_of
__all__ = ["Skip", "counted", "first_few"]
