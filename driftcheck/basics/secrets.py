"""Masks credentials in text that is quoted from a project's files."""

import re

MASK = "***"

_NAME = (
    r"(?:passw(?:or)?d|pwd|secret|(?<!web)token|(?:api|access|private|account|secret)[_-]?key|credentials?)"
)
# Each keeps its first group and masks the rest.
_SECRETS = (
    r"(://[^\s:/@]{0,100}:)[^\s'\"]{1,300}(?=@)",
    r"(://)[\w.~%-]{20,300}(?=@)",
    r"(\b\w{1,50}:)[^\s'\"@]{1,300}(?=@(?:tcp|unix)\()",
    rf"(?i)({_NAME}[\"']?\s{{0,20}}(?::\s?\w{{1,20}}\s?)?[:=]>?\s{{0,20}}([\"'`]))(?:(?!\2).){{1,500}}(?=\2)",
    rf"(?i)({_NAME}(?:=|:[ \t]+))[^\s'\"`&;,(){{}}$]{{1,300}}(?![^\s'\"`&;])(?!\s*=)",
    r"(?i)([?&;](?:pass|passphrase|pw|auth|key|sig|signature)=)[^\s'\"`&;$]{1,300}",
    r"(?i)(\bbearer )[\w.~+/=-]{12,}",
    r"\b(sk-|[sr]k_live_|[sr]k_test_|gh[pousr]_|github_pat_|xox[abprs]-|AKIA|AIza|eyJ)[\w.-]{16,}",
)


def mask_secrets(text: str) -> str:
    for pattern in _SECRETS:
        text = re.sub(pattern, rf"\g<1>{MASK}", text)
    return text
