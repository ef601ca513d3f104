"""The errors that users are meant to see."""


class InputError(Exception):
    """Something the user gave cannot be used. The message is one line that names it and says why."""


class PluginError(InputError):
    """A user's own model failed. The app sets that model aside, and goes on with the others."""

    def __init__(self, plugin: str, cause: str, split: str = "") -> None:
        super().__init__(f"{plugin}: {cause}")
        self.plugin = plugin
        self.split = split
        """Of the scene that it failed on. The cause may quote that scene."""
