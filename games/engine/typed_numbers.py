"""Whole numbers as people type them."""

import re


def whole_number(text: str) -> int | None:
    """Read "1500", " 1,500 " or "1 500"; None if it is anything else."""
    text = text.strip()
    is_whole = re.fullmatch(r"\d{1,9}|\d{1,3}([,.\s]\d{3}){1,2}", text)
    return int(re.sub(r"\D", "", text)) if is_whole else None
