"""Slack's JSON export, which writes an id wherever it means a person, and gives the names beside some messages."""

import html
import re
from collections.abc import Sequence
from typing import Any

Record = dict[str, Any]
_MARKUP = re.compile(r"<[@#!]?(?P<target>[^<>|]+)(?:\|(?P<shown>[^<>]*))?>")
_NOTICES = ("channel_", "group_", "pinned_", "unpinned_", "bot_add", "bot_remove", "tombstone")


def is_slack(records: Sequence[Record]) -> bool:
    return all(record.get("type") == "message" for record in records) and any(
        "ts" in record or "user_profile" in record for record in records
    )


def is_notice(record: Record) -> bool:
    return str(record.get("subtype")).startswith(_NOTICES)


def as_shown(records: Sequence[Record]) -> list[Record]:
    """The messages as Slack shows them. Whoever is named nowhere in the file keeps the id."""
    names = {str(record.get("user")): name for record in records if (name := _name(record))}

    def shown(markup: re.Match[str]) -> str:
        return markup["shown"] or names.get(markup["target"]) or markup["target"]

    messages = []
    for record in records:
        user, text = record.get("user"), record.get("text")
        sender = record.get("username") or names.get(str(user)) or user
        said = html.unescape(_MARKUP.sub(shown, text)) if isinstance(text, str) else text
        messages.append(record | {"speaker": sender, "text": said})
    return messages


def _name(record: Record) -> str:
    profile = record.get("user_profile")
    if not isinstance(profile, dict):
        return ""
    return str(profile.get("real_name") or profile.get("display_name") or profile.get("name") or "")
