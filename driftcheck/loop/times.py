"""Reads times itself, because git takes any text for a time and says nothing."""

import re
import time

from driftcheck.basics.errors import DriftcheckError

_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400, "week": 604800}
_CLOCK_SKEW_SECONDS = 60


def looks_like_time(text: str) -> bool:
    return bool(re.match(r"\s*(\d{4}-\d|@\d|\d{9,13}\s*$|\d.*[ .]ago\s*$)", text))


def read_time(text: str) -> float | None:
    """Seconds since the epoch. A time without a zone is local."""
    text = text.strip()
    if re.match(r"\d{4}-\d\d-\d\d", text):
        return _from_iso(text)
    if found := re.fullmatch(r"@(\d{1,10}(?:\.\d+)?)|(\d{9,10}(?:\.\d+)?)", text):
        return float(found[1] or found[2])
    if found := re.fullmatch(r"@?(\d{13})", text):
        return int(found[1]) / 1000
    if found := re.fullmatch(rf"(\d{{1,6}})[ .]({'|'.join(_SECONDS)})s?[ .]ago", text):
        return time.time() - int(found[1]) * _SECONDS[found[2]]
    return None


def require_past_time(text: str, origin: str) -> float:
    moment = read_time(text)
    if moment is None:
        forms = "2026-03-02T10:15:00Z, @1772446500 or `2 hours ago`"
        raise DriftcheckError(f"{origin} is `{text}`, which is not a time. Write it as {forms}.")
    if moment > time.time() + _CLOCK_SKEW_SECONDS:
        raise DriftcheckError(f"{origin} is `{text}`, which is in the future: it is {iso_time(time.time())}")
    return moment


def iso_time(moment: float) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(moment))


def _from_iso(text: str) -> float | None:
    from datetime import datetime

    spelled = re.sub(r" ?(?:Z|UTC)$", "Z", text.upper())
    try:
        moment = datetime.fromisoformat(re.sub(r" (?=[+-])", "", spelled))
    except ValueError:
        return None
    if not 1970 <= moment.year < 3000:
        return None
    return moment.timestamp()
