"""The JSON that chat programs export: Slack, Telegram, Messenger, Instagram and DiscordChatExporter."""

import html
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from entityscope.engine.dialogue.cast import UNKNOWN
from entityscope.engine.dialogue.formats.markup import without_chat_markup
from entityscope.engine.dialogue.formats.parsed import ParsedText, first_few, number_of
from entityscope.engine.dialogue.formats.speakers import spelling_key

Record = dict[str, Any]

_SLACK_MARKUP = re.compile(r"<(?:[@#!]|(?=\w+:))(?P<target>[^<>|]+)(?:\|(?P<shown>[^<>]*))?>")
_SLACK_NOTICES = (
    "channel_",
    "group_",
    "pinned_",
    "unpinned_",
    "bot_add",
    "bot_remove",
    "tombstone",
    "reminder_",
    "message_",
)
_SLACK_ID = re.compile(r"[UW][A-Z\d]*\d[A-Z\d]*")
_META_NOTICE = re.compile(
    r"SENDER (?:sent (?:an? |\d+ )(?:attachment|photo|video|link|sticker|GIF|voice message|live location)s?|"
    r"(?:shared|replied to|reacted to) (?:a|your|their) (?:story|post|reel|message|location)|"
    r"(?:unsent|liked|pinned|unpinned) a message|(?:left|joined|created) the (?:group|call|video \w+)|"
    r"named the group .*|(?:set|cleared) (?:the|your|his|her|their) (?:own )?(?:nickname|emoji|quick reaction).*|"
    r"changed the (?:chat |group )?(?:theme|photo|colors|name).*|(?:added|removed) .* (?:to|from) the group|"
    r"(?:started|missed) (?:an?|your) (?:audio |video )?(?:call|chat)\b.*|"
    r"waved (?:at you|hello to the group)!?|created a poll.*|voted for .* in the poll.*)\.?|"
    r"(?:SENDER r|R)eacted \S+ to your message\s*|Liked a message|You are now connected on Messenger\.?|"
    r"You can now (?:message and call|call) each other and see .*|"
    r".{1,80} wasn't notified about this message because .*|"
    r"The (?:video |audio )?(?:call|chat) ended\.|This poll is no longer available\."
)


class Message(NamedTuple):
    sender: str
    text: str
    is_notice: bool = False
    """Whether the program wrote it."""
    account: str = ""
    """The sender's id, since two may have one name."""
    is_forwarded: bool = False


def parse_messenger_export(values: Sequence[Any]) -> ParsedText | None:
    """None if it is no such export. A message's place in its chat, oldest first, stands for its line."""
    chats = [(title, records) for title, records in _chats(values) if records]
    if not chats or not all(isinstance(record, dict) for _, records in chats for record in records):
        return None
    read = _reader([record for _, records in chats for record in records[:100]])
    if read is None:
        return None
    parsed = ParsedText(directions=None, has_accounts=True)
    for title, records in chats:
        parsed.begin_scene(_unescaped(title) if read is _meta else title, new_text=True)
        _add(list(read(records)), parsed)
    if read is _slack and (ids := sorted(filter(_SLACK_ID.fullmatch, map(str.upper, parsed.labels)))):
        parsed.notes.append(f"The file gives no names for these, so they keep their ids: {first_few(ids)}.")
    return parsed


def _chats(values: Sequence[Any]) -> Iterator[tuple[str, Sequence[Any]]]:
    """A file holds a list of messages, one chat, or all the chats of an account."""
    whole = values[0] if len(values) == 1 else list(values)
    if isinstance(whole, dict) and isinstance(whole.get("chats"), dict):
        whole = whole["chats"].get("list")
    listed = whole if isinstance(whole, list) else [whole]
    lists = [_message_list(chat) for chat in listed]
    if not any(lists):
        yield "", listed
        return
    for chat, records in zip(listed, lists, strict=True):
        if records:
            yield _first(chat, "name", "title", "threadName"), records


def _message_list(chat: Any) -> list[Any]:
    found = chat.get("messages") or chat.get("conversation") if isinstance(chat, dict) else None
    return found if isinstance(found, list) else []


def _reader(records: Sequence[Record]) -> Callable[[Sequence[Record]], Iterator[Message]] | None:
    fields = {field for record in records for field in record}
    if fields & {"ts", "user_profile"} and any(record.get("type") == "message" for record in records):
        return _slack
    if fields & {"from_id", "actor_id", "text_entities"} or fields >= {"from", "type", "date", "text"}:
        return _telegram
    if fields >= {"sender_name", "timestamp_ms"} or fields >= {"senderName", "timestamp"}:
        return _meta
    if fields >= {"sender", "created_at", "text"}:
        return _meta
    return _discord if fields >= {"author", "content", "timestamp", "type"} else None


def _add(messages: Sequence[Message], parsed: ParsedText) -> None:
    accounts: dict[str, dict[str, int]] = {}
    for place, message in enumerate(messages, start=1):
        if message.is_notice:
            parsed.skip(place, f"{message.sender}: {message.text}", "system line")
            continue
        namesakes = accounts.setdefault(spelling_key(message.sender), {})
        number = namesakes.setdefault(message.account, len(namesakes) + 1) if message.account else 1
        parsed.say(place, (message.sender or UNKNOWN) + (f" ({number})" if number > 1 else ""), message.text)
    senders = dict.fromkeys(message.sender for message in messages)
    if shared := [sender for sender in senders if len(accounts.get(spelling_key(sender), ())) > 1]:
        parsed.notes.append(f"Accounts that share a name were numbered: {first_few(shared)}.")
    if forwarded := sum(message.is_forwarded and bool(message.text) for message in messages):
        parsed.notes.append(f"Whoever forwarded a message is its speaker, in {number_of(forwarded, 'turn')}.")


def _first(record: Any, *fields: str) -> str:
    """The first of these that holds text or a number."""
    values = (record.get(field) for field in fields) if isinstance(record, dict) else ()
    return next((str(value) for value in values if isinstance(value, str | int | float) and value != ""), "")


def _slack(records: Sequence[Record]) -> Iterator[Message]:
    """It writes an id wherever it means a person. Whoever is named nowhere in the file keeps the id.

    An export has the oldest message first, and the API the newest.
    """
    times = [_first(record, "ts").partition(".")[0].zfill(12) for record in records]
    records = records[::-1] if times[0] > times[-1] and times == sorted(times, reverse=True) else records
    roots = [record["root"] for record in records if isinstance(record.get("root"), dict)]
    profiles = ((record.get("user"), record.get("user_profile")) for record in (*roots, *records))
    names = {
        str(user): name for user, profile in profiles if (name := _first(profile, "real_name", "display_name", "name"))
    }

    def shown(markup: re.Match[str]) -> str:
        return markup["shown"] or names.get(markup["target"]) or markup["target"]

    for record in records:
        user, subtype = _first(record, "user"), _first(record, "subtype")
        bot = _first(record, "username") or _first(record.get("bot_profile"), "name") or _first(record, "bot_id")
        written = _first(record, "text") or _first(record.get("message"), "text")  # An edit holds its message.
        written = written or "".join(_texts_in(record.get("blocks")))
        attached = "" if written else " ".join(_texts_in(record.get("attachments")))
        is_notice = subtype.startswith(_SLACK_NOTICES) or (bool(attached) and not subtype.endswith("_broadcast"))
        said = html.unescape(without_chat_markup(_SLACK_MARKUP.sub(shown, written or attached)))
        yield Message(names.get(user) or bot or user, said, is_notice, user)


def _texts_in(nested: Any) -> Iterator[str]:
    """Each field called `text`, in order, however deep it lies."""
    waiting = [nested]
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict) and isinstance(value.get("text"), str):
            yield value["text"]
        elif isinstance(value, dict | list):
            waiting += reversed(value.values() if isinstance(value, dict) else value)


def _telegram(records: Sequence[Record]) -> Iterator[Message]:
    """Text with any bold or link in it is a list of pieces. A deleted account has no name."""
    for record in records:
        text = record.get("text")
        pieces = text if isinstance(text, list) else [record]
        said = "".join(piece if isinstance(piece, str) else _first(piece, "text") for piece in pieces)
        if record.get("type") == "service":
            yield Message(_first(record, "actor"), f"{_first(record, 'action')} {said}", is_notice=True)
        elif "poll" in record:
            poll = [_first(record["poll"], "question"), *_texts_in(record["poll"])]
            yield Message(_first(record, "from"), " ".join([*poll, said]), is_notice=True)
        else:
            account = _first(record, "from_id")
            yield Message(_first(record, "from") or account, said, False, account, "forwarded_from" in record)


def _meta(records: Sequence[Record]) -> Iterator[Message]:
    """Messenger and Instagram put the newest first, but for the export of an encrypted chat."""

    def time(record: Record) -> tuple[int, str]:
        stamp = _first(record, "timestamp_ms", "timestamp", "created_at")
        return len(stamp) if stamp.isdecimal() else 0, stamp

    is_newest_first = time(records[0]) > time(records[-1]) or "sender_name" in records[0]
    for record in sorted(records[::-1] if is_newest_first else records, key=time):
        sender, said = _first(record, "sender_name", "senderName", "sender"), _first(record, "content", "text")
        if "sender_name" in record:
            sender, said = _unescaped(sender), _unescaped(said)
        is_event = record.get("type") in ("Call", "Subscribe", "Unsubscribe") or "call_duration" in record
        is_unsent = bool(record.get("is_unsent") or record.get("isUnsent"))
        yield Message(sender, said.removesuffix(" (edited)"), is_event or is_unsent or _is_meta_notice(said, sender))


def _is_meta_notice(said: str, sender: str) -> bool:
    """A notice begins with its sender's name, or their first name, or "You"."""
    for name in filter(None, (sender, sender.partition(" ")[0], "You")):
        if said.startswith(f"{name} ") and _META_NOTICE.fullmatch("SENDER" + said.removeprefix(name)):
            return True
    return _META_NOTICE.fullmatch(said) is not None


def _unescaped(text: str) -> str:
    r"""Meta writes each byte of UTF-8 as a `\u00XX` of its own."""
    with suppress(UnicodeError):
        return text.encode("latin-1").decode()
    return text


def _discord(records: Sequence[Record]) -> Iterator[Message]:
    for record in records:
        author = record.get("author")
        sender = _first(author, "nickname", "global_name", "name", "username") or _first(record, "author")
        is_notice = isinstance(author, dict) and _first(record, "type") not in ("Default", "Reply", "0", "19", "20")
        yield Message(sender, without_chat_markup(_first(record, "content")), is_notice, _first(author, "id"))
