"""Reads times itself, because git takes any text for a time and says nothing."""

import re
import time

from driftcheck.basics.errors import DriftcheckError

_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400, "week": 604800}
_CLOCK_SKEW_SECONDS = 60
_ISO = (
    r"(?i)(\d{4})-(\d\d)-(\d\d)(?:[T ](\d\d):(\d\d)(?::(\d\d)([.,]\d+)?)?"
    r" ?(?:(Z|UTC)|([+-])([01]\d)(?::?([0-5]\d))?)?)?"
)


def looks_like_time(text: str) -> bool:
    return bool(re.match(r"\s*(\d{4}-\d|@\d|\d{9,13}\s*$|\d.*[ .]ago\s*$)", text))


def read_time(text: str) -> float | None:
    """Seconds since the epoch. A time without a zone is local."""
    text = text.strip()
    if found := re.fullmatch(_ISO, text):
        return _from_iso(found)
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


def _from_iso(found: re.Match[str]) -> float | None:
    year, month, day, hour, minute, second = (int(part or 0) for part in found.groups()[:6])
    fraction, utc, sign, zone_hours, zone_minutes = found.groups()[6:]
    if not 1970 <= year < 3000:
        return None
    # Days since the epoch, counting years from March so that the leap day comes last.
    shifted = year - (month < 3)
    leap_days = shifted // 4 - shifted // 100 + shifted // 400
    days = shifted * 365 + leap_days + (153 * ((month + 9) % 12) + 2) // 5 + day - 719469
    seconds = max(days, 0) * 86400 + hour * 3600 + minute * 60 + second
    fields = (year, month, day, hour, minute, second)
    if time.gmtime(seconds)[:6] != fields:
        return None
    part = float(f"0.{fraction[1:]}") if fraction else 0.0
    if not utc and not sign:
        return time.mktime((*fields, 0, 0, -1)) + part
    offset = int(zone_hours or 0) * 3600 + int(zone_minutes or 0) * 60
    return seconds + part + (offset if sign == "-" else -offset)
