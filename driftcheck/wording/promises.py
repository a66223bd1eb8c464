"""Reads rows that promise to leave something as it is: an API, a schema."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from driftcheck.catalog.loader import vocabulary
from driftcheck.decisions.model import Decision

_NAME = (
    r"`([^`]+)`|(?<![\w`])((?:\.?/|@)[\w*][\w./*{}:-]*|"
    r"[\w.-]+/(?:[\w./*-]*[/*]|[\w./-]+\.\w+)?(?![\w/])|(?:src|pkg|packages|lib|crates)/[\w./-]+)"
)


class Statement(NamedTuple):
    """One sentence of a choice, in lower case and with hyphens as spaces outside names."""

    text: str  # up to any exception
    exception: str
    names: tuple[str, ...]  # paths and backticked names, as written
    excepted: tuple[str, ...]


def says(patterns: str | Iterable[str], text: str) -> re.Match[str] | None:
    alternatives = [patterns] if isinstance(patterns, str) else patterns
    return re.search(rf"(?<![\w/])(?:{'|'.join(alternatives)})(?!\w)", text)


def subject_of(decision: Decision) -> str:
    return decision.subject if decision.subject != decision.choice else ""


def simplified(text: str) -> str:
    """Lower case without contractions or hyphens, and `name` for each path or backticked name."""
    text = re.sub(r"`((?:DROP|ALTER|RENAME)\b[A-Z ]*)`", r"\1", text)
    text = re.sub(_NAME, "`name`", text).lower().replace("’", "'")
    text = re.sub(r"n't\b", " not", text.replace("can't", "cannot").replace("won't", "will not"))
    return " ".join(re.sub(r"[-‑_*\"]|'s\b", " ", text).split())


def names_in(text: str) -> tuple[str, ...]:
    found = (quoted or bare.rstrip(".:") for quoted, bare in re.findall(_NAME, text))
    return tuple(
        name
        for name in found
        if not re.fullmatch(r"v?\d[\dx.*]*|__\w+__|(DROP|ALTER|RENAME)\b.*|pub|export", name)
    )


def statements(decision: Decision) -> list[Statement]:
    wording = re.sub(r"~~.*?~~", "", decision.wording)
    found = []
    for sentence in re.split(
        r"[.;!](?:\s+|$)|\s[—–-]{1,2}\s|—|\n", f"no {wording}" if decision.forbids else wording
    ):
        cut = next(
            (
                each
                for each in re.finditer(vocabulary("promises")["exception"], sentence, re.I)
                if not _opens_promise(sentence, each)
            ),
            None,
        )
        body, rest = (sentence[: cut.start()], sentence[cut.end() :]) if cut else (sentence, "")
        found.append(Statement(simplified(body), simplified(rest), names_in(body), names_in(rest)))
    return found


def _opens_promise(sentence: str, cue: re.Match[str]) -> bool:
    """As in "refactor without breaking changes"."""
    denied = re.search(r"(?i)\b(no|not|never|frozen)\b|n't", sentence[: cue.start()])
    return cue[0].lower() == "without" and not denied


def phrases(text: str) -> list[str]:
    """The parts between commas, colons and brackets, each without what only says how long or why."""
    return [
        re.split(vocabulary("promises")["qualifier"], each)[0].strip() for each in re.split(r"[,:()+]", text)
    ]


def strange_words(text: str, *known: str | Iterable[str]) -> list[str]:
    """The words that none of the patterns accounts for, and that may make the text about something else."""
    for patterns in known:
        while found := says(patterns, text):
            text = f"{text[: found.start()]} | {text[found.end() :]}"
    words = re.findall(r"[^\W\d][\w#]*", re.sub(r"`name`|\bv?\d[\w.]*", " ", text))
    return [word for word in words if word not in vocabulary("promises")["fillers"].split()]


def spelled_words(patterns: list[str]) -> str:
    """The words that the patterns spell out, and not those that they skip."""
    stems = {word for pattern in patterns for word in re.findall(r"(?<![\\a-z])[a-z]{2,}", pattern)}
    stems |= {word.removesuffix("s") for word in stems if len(word) > 4}
    return rf"(?:{'|'.join(sorted(stems))})(?:s|e|ed|y|ied|ible|ibility)?"


def answers(questions: Iterable[Mapping[str, str]], subject: str, text: str) -> bool:
    """Whether the subject asks and the choice only answers: "Breaking changes | None"."""
    answer = phrases(text)[0]
    return any(
        says(each["subject"], subject)
        and re.fullmatch(rf"(?:{each['answer']})(?: allowed| permitted)?", answer)
        for each in questions
    )


def heads_subject(words: Mapping[str, Any], subject: str) -> bool:
    """Whether the subject is the topic itself ("Orders API stability"), not something of it ("API keys")."""
    head = re.sub(r"\(.*?\)|(?:\b(?:of|for|in) )?`name`|\bv\d[\w.]*", " ", subject).strip(" ?:")
    return bool(
        re.search(rf"(?<!\w)(?:{words['topic']})(?:[ /&]+(?:{words['aspects']}|{words['topic']}))*$", head)
    )
