"""The keywords, keyword actions and tokens that a face's reminder text defines."""

import re
from collections.abc import Iterator
from functools import lru_cache

from bot.cards.card import Face
from bot.engine.characteristics.card_types import CARD_TYPES, SUBTYPES, SUPERTYPES
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.rules import action, adjective, deed, keyword
from bot.oracle.grammar.tokens import plain as known_token
from bot.oracle.layouts import split_heading
from bot.oracle.parser import VOCABULARY
from bot.oracle.reminders import creature_types
from bot.oracle.reminders.definitions import Definition
from bot.oracle.text import Text, normalized

_REMINDED = re.compile(r"(?<![^()\n])([^()\n]*?) ?\(([^()\n]*)\)")
_MANA = r"(?:\{[^{}]+\})+"
_KEYWORD = re.compile(
    rf"(?P<term>[^\W\d][\w'-]*(?: [a-z][\w'-]*){{0,3}})(?P<name>(?: [A-WYZ][\w'-]+)*)"
    rf"(?: (?P<number>\d+|X))?(?: (?P<mana>{_MANA})|—(?P<cost>.+?)\.?)?"
)
_LENT = re.compile(r"([^.:]+): (.+)")
_TO_DO = re.compile(
    r"To (?P<term>[a-z'-]+(?: [a-z'-]+){0,2}?)(?P<name>(?: [A-WYZ]\w+)*)(?: (?P<number>\d+|X))?"
    r"(?P<object> (?:an? (?:creature|permanent)|it))?, (?P<text>.+)"
)
_HAS_IT_DO = re.compile(
    r"To have (?:it|an? creature|a permanent) (?P<term>[a-z'-]+)"
    r"(?: (?P<number>\d+|X))?, (?P<text>.+)"
)
_AFTER_THE_VERB = re.compile(
    r"(?P<name>(?: [A-WYZ]\w+)*)(?: (?P<number>\d+|X))?(?P<object> (?!where)[^.,]+)?"
    r"(?:, where X is [^.]+)?\.(?: Activate only [^.]+\.)?"
)
_ITS_SUBJECT = re.compile(
    r"(?:\bit|\bhe|\bshe|~|\b(?:creature|permanent)s?(?: you control)?) $", re.I
)
_GRANTED = re.compile(
    rf"\b(?:has|have|gains?|and) (?P<words>(?P<term>[a-z-]+)(?: \d+| {_MANA})?)"
    r"(?: until end of turn)?\.$"
)
_WORD = re.compile(r"(?:(?<![^ ])[a-z]|(?:^|(?<=[.:—•] ))[A-Z])[a-z-]{2,}")  # no name, no symbol
_TOKEN = re.compile(
    r"(?:It's|They're|Each is|An? (?P<kind>\w+)(?: token)? is|(?P<kinds>\w+) tokens are) "
    r'(?:an? )?(?:colorless )?(?P<type>artifact|enchantment)s? with "(?P<text>[^"]+)"\.?'
)
_ARTICLES = ("the", "that", "those", "these", "each")
_TYPE_WORDS = {word.lower() for word in (*CARD_TYPES, *SUPERTYPES, *SUBTYPES)}


@lru_cache(maxsize=8192)
def glossary(face: Face) -> tuple[Definition, ...]:
    found = (
        definition
        for before, reminder in _REMINDED.findall(face.text)
        for definition in _defined(normalized(before.strip(), face), normalized(reminder, face))
    )
    types = creature_types.definitions(face)
    taken = {form.lower() for one in types for form in (one.term, lex.plural(one.term))}
    words = (one for one in dict.fromkeys(found) if one.term not in taken)
    return *(one for one in words if not _has_its_own_rule(one, face)), *types


def _has_its_own_rule(found: Definition, face: Face) -> bool:
    heading = f"{found.term.capitalize()} — "
    return found.kind == "heading" and split_heading(heading, face)[0] is not None


def _defined(before: str, reminder: str) -> Iterator[Definition]:
    if not before and (lent := _LENT.fullmatch(reminder)):
        before, reminder = lent.groups()
    if found := _heading(before, reminder) or _granted(before, reminder):
        yield found
        return
    last = before if "—" in before else re.split("[,;] ", before)[-1]
    if ((found := as_keyword(last, reminder)) and not is_known(last)) or (
        found := _token(before, reminder) or _spelt_out(reminder) or _last_verb(before, reminder)
    ):
        yield found


def as_keyword(words: str, reminder: str = "") -> Definition | None:
    if not (match := _KEYWORD.fullmatch(words)):
        return None
    cost = match["mana"] or match["cost"] or ""
    name, number = match["name"].strip(), match["number"] or ""
    return Definition("keyword", match["term"].lower(), reminder, number, cost, name)


def is_known(words: str) -> bool:
    return bool(keyword.whole(Text(words.removesuffix("."))))


def _heading(before: str, reminder: str) -> Definition | None:
    """ "Boast — {1}: … (Activate only if …)", which could pass for a word with no rules meaning."""
    term = before.partition(" —")[0].lower()
    if " —" not in before or not re.fullmatch(r"[a-z' -]{3,30}", term):
        return None
    is_about_it = reminder.startswith("Activate") or re.search(rf"\b{term}\b", reminder.lower())
    is_new = any(map(_is_new, term.split()))
    return Definition("heading", term, reminder) if is_about_it and is_new else None


def _granted(before: str, reminder: str) -> Definition | None:
    """ "… gains exalted until end of turn. (Whenever it …)"."""
    match = _GRANTED.search(before)
    found = match and _is_new(match["term"]) and as_keyword(match["words"], reminder)
    if not found or not re.match(r"(Whenever|When) it\b|It ", reminder):
        return None
    return found._replace(text=re.sub(r"\b[Ii]t\b", "~", reminder, count=1))


def _token(before: str, reminder: str) -> Definition | None:
    named = [w for w in re.findall(r"\b([A-Z]\w+) tokens?\b", before) if _is_new_token(w)]
    if not (match := _TOKEN.fullmatch(reminder)):
        return None
    said = match["kind"] or match["kinds"]
    kinds = {said} - {None, "The"} or set(named)
    if len(kinds) != 1 or not _is_new_token(kind := kinds.pop()):
        return None
    return Definition("token", kind, match["text"], name=match["type"].capitalize())


def _is_new_token(kind: str) -> bool:
    return kind.lower() not in _ARTICLES and not known_token.whole(Text(f"{kind} token"))


def _spelt_out(reminder: str) -> Definition | None:
    """ "To investigate, create a Clue token."."""
    reminder = re.split(r"(?<=\. )(?=To )", reminder)[-1]
    if match := _HAS_IT_DO.fullmatch(reminder):
        found = Definition("deed", match["term"], match["text"], match["number"] or "")
    elif match := _TO_DO.fullmatch(reminder):
        kind = "verb" if match["object"] else "action"
        number, name = match["number"] or "", match["name"].strip()
        found = Definition(kind, match["term"], match["text"], number, name=name)
    else:
        return None
    return None if _is_known_action(found) else found


def _is_known_action(found: Definition) -> bool:
    words = " ".join(filter(None, (found.term, found.name, found.number)))
    text = Text(f"{words} it" if found.kind == "verb" else words)
    return bool(action.whole(text) or deed.whole(text))


def _is_new(word: str) -> bool:
    text = Text(word)
    known = word.lower() in VOCABULARY or word.lower() in _TYPE_WORDS
    return not (
        known or lex.number.whole(text) or lex.subtypes.whole(text) or adjective.whole(text)
    )


def _last_verb(before: str, reminder: str) -> Definition | None:
    """ "… it endures 2. (Put two counters on it …)": the reminder says what that phrase does."""
    words = [match for match in _WORD.finditer(before) if _is_new(match[0])]
    words = [match for match in words if not re.match(r"[^.:,]* — ", before[match.start() :])]
    if not words or before[words[0].start() : words[-1].end()] != " ".join(w[0] for w in words):
        return None
    lead, term = before[: words[0].start()], " ".join(word[0] for word in words).lower()
    if not (tail := _AFTER_THE_VERB.fullmatch(before[words[-1].end() :])):
        return None
    number, name = tail["number"] or "", tail["name"].strip()
    if subject := _ITS_SUBJECT.search(lead):
        itself = subject[0].lower() in ("it ", "he ", "she ", "~ ")
        text = reminder.replace("~", "it") if itself else reminder
        return None if tail["object"] else Definition("deed", term.removesuffix("s"), text, number)
    if not re.search(r"(^|[.,:—•] |\b(?:then|and|you|may) )$", lead, re.IGNORECASE):
        return None
    text = reminder.removeprefix("You may ") if lead.endswith("may ") else reminder
    return Definition("verb" if tail["object"] else "action", term, text, number, name=name)
