"""What Discord's API documentation allows a request to be. The simulators accept much more.

It is written from the documentation alone, and shares no constant with the bot.
"""

import re
from collections import Counter

from simcord.http import router

MIB = 2**20
V2 = 1 << 15
ROW, BUTTON, SELECT, INPUT, SECTION, TEXT, THUMBNAIL, GALLERY, FILE = 1, 2, 3, 4, 9, 10, 11, 12, 13
SEPARATOR, CONTAINER, LABEL, UPLOAD, RADIOS, CHECKBOXES, CHECKBOX = 14, 17, 18, 19, 21, 22, 23
SELECTS = {SELECT, 5, 6, 7, 8}
_IN_CONTAINER = {ROW, SECTION, TEXT, GALLERY, FILE, SEPARATOR}
_CHILDREN = {
    "classic": {ROW},
    "v2": {CONTAINER, *_IN_CONTAINER},
    "modal": {LABEL, TEXT},
    ROW: {BUTTON, *SELECTS},
    SECTION: {TEXT, BUTTON, THUMBNAIL},
    CONTAINER: _IN_CONTAINER,
    LABEL: {INPUT, UPLOAD, RADIOS, CHECKBOXES, CHECKBOX, *SELECTS},
}
_NAME = re.compile(r"[-_'\w]{1,32}")
# Unicode's Emoji property, by block. Arrows, ticks and stars outside it draw "Invalid emoji".
_PICTOGRAPH = (
    "[©®‼⁉™ℹ↔-↙↩↪⌚⌛⌨⏏⏩-⏳⏸-⏺Ⓜ▪▫▶◀◻-◾☀-☄☎☑☔☕☘☝☠☢☣☦☪☮☯☸-☺♀♂♈-♓♟♠♣♥♦♨♻♾♿⚒-⚗⚙⚛⚜⚠⚡⚧⚪⚫"
    "⚰⚱⚽⚾⛄⛅⛈⛎⛏⛑⛓⛔⛩⛪⛰-⛵⛷-⛺⛽✂✅✈-✍✏✒✔✖✝✡✨✳✴❄❇❌❎❓-❕❗❣❤➕-➗➡➰➿⤴⤵⬅-⬇⬛⬜⭐⭕〰〽㊗㊙"
    "\U0001f004\U0001f0cf\U0001f170-\U0001f6ff\U0001f7e0-\U0001f7f0\U0001f90c-\U0001faff]"
)
_EMOJI = re.compile(f"[0-9#*]\ufe0f?\u20e3|{_PICTOGRAPH}(?:\ufe0f|\u200d?{_PICTOGRAPH})*")


def problems(method, path, body, files=()):
    """Every rule that a request breaks. `files` are its uploads, as names and sizes."""
    body = {} if body is None else body
    match method, path.strip("/").split("/"):
        case "POST", ["channels", _, "messages"]:
            found = _message(body, files, new=True)
        case "POST", ["webhooks", _, _]:
            found = [*_message(body, files, new=True), *_that("nonce" not in body, "has a nonce")]
        case "PATCH", ["channels", _, "messages", _] | ["webhooks", _, _, "messages", _]:
            found = _message(body, files, new=False)
        case "POST", ["interactions", _, _, "callback"]:
            found = _callback(body["type"], body.get("data") or {}, files)
        case "PUT", ["applications", _, "commands"]:
            found = _commands(body)
        case "POST", ["channels", _, "threads"]:
            found = _thread(body)
        case "POST", ["applications", _, "emojis"]:
            found = _application_emoji(body)
        case _:
            found = ()
    return [f"{method} {path}: {problem}" for problem in found]


def _that(holds, problem):
    if not holds:
        yield problem


def _text(holder, key, most, *, needed=False):
    value = holder.get(key)
    if value is None or value == "":
        yield from _that(not needed, f"{key} is missing")
    elif not isinstance(value, str) or len(value) > most or (needed and not value.strip()):
        yield f"{key} must be text of 1 to {most} characters: {value!r:.150}"


def _count(items, least, most, what):
    yield from _that(least <= len(items) <= most, f"{len(items)} {what}, not {least} to {most}")


def _distinct(values, what):
    yield from (f"{what} {value!r} is repeated" for value, n in Counter(values).items() if n > 1)


def _callback(kind, data, files):
    if kind in (4, 7):
        yield from _message(data, files, new=kind == 4)
    elif kind in (5, 6):
        yield from _that(not data.keys() - {"flags"}, "a deferral carries a message")
    elif kind == 8:
        yield from _choices(data.get("choices", ()))
    elif kind == 9:
        yield from _text(data, "title", 45, needed=True)
        yield from _text(data, "custom_id", 100, needed=True)
        yield from _count(data.get("components", ()), 1, 5, "parts of a modal")
        yield from _components(data.get("components", ()), "modal")
    else:
        yield f"{kind} is no answer to an interaction"


def _message(body, files, *, new):
    embeds, components = body.get("embeds") or [], body.get("components") or []
    yield from _text(body, "content", 2_000)
    yield from _text({"nonce": str(body.get("nonce", ""))}, "nonce", 25)
    yield from _embeds(embeds)
    if (body.get("flags") or 0) & V2:
        everything = list(_walk(components))
        yield from _that(not (body.get("content") or embeds), "V2 has no content or embeds")
        yield from _count(everything, 1, 40, "components")
        text = sum(len(each.get("content", "")) for each in everything)
        yield from _that(text <= 4_000, f"{text} characters of V2 text")
        yield from _components(components, "v2")
    else:
        yield from _count(components, 0, 5, "rows")
        yield from _components(components, "classic")
    if new or {"content", "embeds", "components", "attachments"} <= body.keys():
        shown = (body.get("content") or "").strip() or embeds or components or files
        yield from _that(shown or body.get("attachments"), "the message is empty")
    if new or body.keys() & {"content", "components"}:
        yield from _mentions(body.get("allowed_mentions"))
    yield from _attachments(body, files)


def _mentions(allowed):
    if allowed is None:
        yield "allowed_mentions is missing"
    else:
        yield from _that(not allowed.get("parse"), "any mention in the text would notify")
        yield from _count(allowed.get("users", ()), 0, 100, "users to mention")


def _embeds(embeds):
    yield from _count(embeds, 0, 10, "embeds")
    total = 0
    for embed in embeds:
        fields = embed.get("fields", ())
        texts = [(embed, "title", 256), (embed, "description", 4_096)]
        texts += [(embed.get("footer", {}), "text", 2_048), (embed.get("author", {}), "name", 256)]
        texts += [(f, key, most) for f in fields for key, most in (("name", 256), ("value", 1_024))]
        for holder, key, most in texts:
            yield from _text(holder, key, most, needed=holder in fields)
        size = sum(len((holder.get(key) or "").strip()) for holder, key, _ in texts)
        total += size
        yield from _count(fields, 0, 25, "fields")
        yield from _that(size or "image" in embed or "thumbnail" in embed, "an embed is empty")
        yield from _that(0 <= embed.get("color", 0) <= 0xFFFFFF, "an embed's colour is not RGB")
    yield from _that(total <= 6_000, f"{total} characters in embeds")


def _attachments(body, files):
    listed = body.get("attachments") or []
    yield from _count(listed or files, 0, 10, "files")
    yield from _that(all(size <= 10 * MIB for _, size in files), "a file is over 10 MiB")
    yield from _that(sum(size for _, size in files) <= 25 * MIB, "the request is over 25 MiB")
    names = [each.get("filename") for each in listed]
    yield from _distinct(filter(None, names), "file name")
    yield from _that(all(name in names for name, _ in files), "an upload is not in attachments")
    for attachment in listed:
        yield from _text(attachment, "description", 1_024)
    for name in _references([body.get("embeds"), body.get("components")]):
        yield from _that(name in names, f"attachment://{name} is not in attachments")
        yield from _that(
            re.fullmatch(r"[\w.-]+", name, re.ASCII), f"{name!r} cannot be referred to"
        )


def _references(value):
    if isinstance(value, dict):
        if str(value.get("url")).startswith("attachment://"):
            yield value["url"].removeprefix("attachment://")
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from _references(each)


def _children(component):
    single = (component[key] for key in ("component", "accessory") if key in component)
    return [*component.get("components", ()), *single]


def _walk(components):
    for component in components:
        yield component
        yield from _walk(_children(component))


def _components(components, surface):
    everything = list(_walk(components))
    yield from _distinct((c["custom_id"] for c in everything if "custom_id" in c), "custom_id")
    yield from _distinct((c["id"] for c in everything if c.get("id")), "id")
    for parent, children in [
        (surface, components),
        *((c["type"], _children(c)) for c in everything),
    ]:
        for kind in {child["type"] for child in children} - _CHILDREN.get(parent, set()):
            yield f"a component of type {kind} cannot be in {parent}"
    for component in everything:
        yield from _that(0 <= (component.get("id") or 0) < 2**31, "an id is over 32 bits")
        yield from _that(surface != "modal" or not component.get("disabled"), "disabled in a modal")
        yield from _component(component)


def _component(component):
    kind, children = component["type"], _children(component)
    if kind in (INPUT, UPLOAD, RADIOS, CHECKBOXES, CHECKBOX, *SELECTS):
        yield from _text(component, "custom_id", 100, needed=True)
    if kind == ROW:
        buttons = all(child["type"] == BUTTON for child in children)
        yield from _count(children, 1, 5 if buttons else 1, "components in a row")
    elif kind == BUTTON:
        yield from _button(component)
    elif kind in (UPLOAD, RADIOS, CHECKBOXES, *SELECTS):
        yield from _menu(component)
    elif kind == INPUT:
        least, most = component.get("min_length", 0), component.get("max_length", 4_000)
        yield from _that(
            0 <= least <= most <= 4_000 and most, "a text box's length is out of range"
        )
        yield from _text(component, "placeholder", 100)
        yield from _text(component, "value", most)
    elif kind == LABEL:
        yield from _text(component, "label", 45, needed=True)
        yield from _text(component, "description", 100)
        yield from _count(children, 1, 1, "components in a label")
    elif kind == TEXT:
        yield from _text(component, "content", 4_000, needed=True)
    elif kind == SECTION:
        yield from _count(component.get("components", ()), 1, 3, "texts in a section")
        yield from _that("accessory" in component, "a section has no accessory")
    elif kind == GALLERY:
        yield from _count(component.get("items", ()), 1, 10, "pictures in a gallery")


def _button(button):
    link = button.get("style") == 5
    yield from _that(button.get("style") in range(1, 6), "a button has no style")
    yield from _text(button, "url" if link else "custom_id", 512 if link else 100, needed=True)
    yield from _that(not button.get("custom_id" if link else "url"), "both a url and a custom_id")
    yield from _text(button, "label", 80, needed=not button.get("emoji"))
    yield from _emoji(button.get("emoji"))


def _emoji(emoji):
    if emoji and not emoji.get("id"):
        yield from _that(_EMOJI.fullmatch(emoji["name"]), f"{emoji['name']!r} is not an emoji")


def _menu(menu):
    kind, options = menu["type"], menu.get("options", ())
    room = 25 if kind in SELECTS else 10
    least = menu.get("min_values", 1)
    most = menu.get("max_values", len(options) if kind == CHECKBOXES else 1)
    yield from _text(menu, "placeholder", 150)
    yield from _that(0 <= least <= most and 1 <= most <= room, f"takes {least} to {most} values")
    yield from _that(least or menu.get("required") is False, "min_values is 0, but it is required")
    if kind in (SELECT, RADIOS, CHECKBOXES):
        yield from _count(options, 2 if kind == RADIOS else 1, room, "options")
        yield from _that(most <= len(options), "max_values is more than the options")
        chosen = sum(bool(option.get("default")) for option in options)
        yield from _that(chosen <= most, f"{chosen} options are chosen, of at most {most}")
        yield from _distinct((option.get("value") for option in options), "option value")
    for option in options:
        yield from _text(option, "label", 100, needed=True)
        yield from _text(option, "value", 100, needed=True)
        yield from _text(option, "description", 100)
        yield from _emoji(option.get("emoji"))


def _choices(choices):
    yield from _count(choices, 0, 25, "choices")
    for choice in choices:
        yield from _text(choice, "name", 100, needed=True)
        if isinstance(choice["value"], str):
            yield from _text(choice, "value", 100, needed=True)


def _commands(commands):
    yield from _count(commands, 0, 100, "commands")
    yield from _distinct((command["name"] for command in commands), "command")
    for command in commands:
        found = [
            *_that(
                command.get("integration_types") == [0], "must be for servers that have the bot"
            ),
            *_that(command.get("contexts"), "has no contexts"),
            *_that(_size(command) <= 8_000, f"{_size(command)} characters in all"),
            *_option(command, {1, 2}),
        ]
        yield from (f"/{command['name']}: {problem}" for problem in found)


def _size(option):
    own = sum(len(str(option.get(key, ""))) for key in ("name", "description", "value"))
    return own + sum(map(_size, [*option.get("options", ()), *option.get("choices", ())]))


def _option(option, may_nest):
    name, options = option["name"], option.get("options", ())
    yield from _that(_NAME.fullmatch(name) and name == name.lower(), f"{name!r} is no name")
    yield from _text(option, "description", 100, needed=True)
    yield from _count(options, 0, 25, "options")
    yield from _distinct((each["name"] for each in options), "option")
    yield from _choices(option.get("choices", ()))
    yield from _that(
        not (option.get("choices") and option.get("autocomplete")), "choices twice over"
    )
    required = [bool(each.get("required")) for each in options]
    yield from _that(required == sorted(required, reverse=True), "a required option comes late")
    nested = [each["type"] for each in options if each["type"] in (1, 2)]
    yield from _that(len(nested) in (0, len(options)), "subcommands beside options")
    yield from _that(set(nested) <= may_nest, "groups nest once")
    for each in options:
        if each["type"] == 3 and not each.get("choices"):
            bounded = 1 <= each.get("max_length", 0) <= 6_000
            yield from _that(bounded, f"{each['name']} has no max_length")
        yield from _option(each, {1} if each["type"] == 2 else set())


def _thread(body):
    yield from _text(body, "name", 100, needed=True)
    yield from _that(body.get("type") in (10, 11, 12) or "message" in body, "no type of thread")
    minutes = body.get("auto_archive_duration")
    yield from _that(minutes in (None, 60, 1_440, 4_320, 10_080), f"archives after {minutes} min")


def _application_emoji(body):
    yield from _that(re.fullmatch(r"\w{2,32}", body["name"], re.ASCII), "no name for an emoji")
    yield from _that(len(body["image"]) * 3 / 4 <= 256 * 1_024, "an emoji is over 256 KiB")


# Every request to either simulator comes through `note`.

_noted = []


def note(method, path, body, files=()):
    found = problems(method, path, body, files)
    _noted.extend(found)
    return found


def assert_all_valid():
    """Of the requests since the last call."""
    found, _noted[:] = list(dict.fromkeys(_noted)), []
    assert not found, "Discord would refuse:\n" + "\n".join(found[:10])


def _dispatch(backend, method, path, *, _simcord=router.dispatch, **request):
    sizes = []
    for file in request.get("files") or ():
        place = file.fp.tell()
        sizes.append((file.filename, file.fp.seek(0, 2) - place))
        file.fp.seek(place)
    note(method, path, request.get("json"), sizes)
    return _simcord(backend, method, path, **request)


router.dispatch = _dispatch
