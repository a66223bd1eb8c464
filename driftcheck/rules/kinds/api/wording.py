"""Which rows promise a stable API, and of what."""

import re
from typing import Any

from driftcheck.catalog.loader import vocabulary
from driftcheck.wording.model import Reading
from driftcheck.wording.promises import (
    Statement,
    answers,
    heads_subject,
    names_in,
    phrases,
    says,
    simplified,
    spelled_words,
    statements,
    strange_words,
    subject_of,
)


def read_promise(reading: Reading) -> dict[str, Any] | None:
    """The fields of the row's rule, if it has one."""
    words = vocabulary("api")["wording"]
    written = subject_of(reading.decision)
    subject, sentences = simplified(written), statements(reading.decision)
    if says(words["permissions"], " ".join(each.text for each in sentences if not each.names)):
        return None
    promised = [each for each in sentences if _promises(subject, each)]
    if not promised:
        return None
    text = " ".join([subject, *(each.text for each in promised)])
    # "Breaking changes go in `/v2`" names where they may go.
    names = [
        *names_in(written),
        *(name for each in promised for name in each.names if not each.text.startswith("breaking")),
    ]
    names += re.findall(r"(?<![\w`])\w+(?:[._]\w+)+", written) if not re.search(r"\d", written) else []
    urls = [name for name in names if name.startswith("/")]
    routes = bool(urls or says(words["http"], text))
    code = (
        bool(
            says(
                words["code"],
                re.sub(r"\b(paths|routes|urls),? (and )?methods|\bgo (in|to|under)\b", "", text),
            )
        )
        and not urls
    )
    if says(words["unseen"], text) and not says("rest|http|library|sdk", text):
        return None
    whole = " ".join(f"{each.text} {each.exception}" for each in sentences)
    return {
        "code": code or not routes,
        "routes": routes or not code,
        "inferred": not (code or routes),
        "names": tuple(dict.fromkeys(names)),
        "excepted": tuple(name for each in promised for name in each.excepted),
        "hints": _hints(subject, promised),
        "ecosystems": reading.scope.ecosystems,
        "spares_deprecated": "deprecat" in whole,
        "until_major": bool(says("major", whole)),
    }


def _promises(subject: str, sentence: Statement) -> bool:
    words = vocabulary("api")["wording"]
    if sentence.exception and not (sentence.excepted or says(words["exceptions"], sentence.exception)):
        return False
    if says(words["vetoes"], sentence.text) or says(words["vetoes"], subject):
        return False
    known = (words["topic"], words["known"])
    neutral = not strange_words(subject, words["neutral_subjects"], *known)
    headed = heads_subject(words, subject)
    if (neutral or headed) and answers(words["questions"], subject, sentence.text):
        return True
    every = [*words["plain_promises"], *words["promises"]]
    for phrase in phrases(sentence.text):
        if not says(every, phrase):
            continue
        strange = strange_words(phrase, spelled_words(every), *known)
        if says(words["topic"], phrase):
            # One word may say which API: "the orders API is frozen".
            if len(strange) <= (1 if neutral or headed else 0):
                return True
        elif not strange and (headed or (neutral and says(words["plain_promises"], phrase))):
            return True
    return False


def _hints(subject: str, promised: list[Statement]) -> tuple[str, ...]:
    words = vocabulary("api")["wording"]
    text = " | ".join(
        [
            subject,
            *(
                phrase
                for each in promised
                for phrase in phrases(each.text)
                if not phrase.startswith("breaking")
            ),
        ]
    )
    before_topic = re.findall(rf"(\w+) (?:rest |http )?(?:{words['topic']})\b", text)
    versions = re.findall(r"\bv\d+\b(?!\.)", text)
    own = spelled_words([*words["plain_promises"], *words["promises"]])
    return (*strange_words(" ".join(before_topic), own, words["known"], words["topic"]), *versions)
