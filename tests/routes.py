"""Walking the site's routes."""


def patterns(listed):
    """Every route but the admin's own, which are tried together below."""
    for each in listed:
        if getattr(each, "app_name", "") != "admin":
            yield from patterns(each.url_patterns) if hasattr(each, "url_patterns") else [each]


def parameters(listed, name, outer=()):
    for each in listed:
        names = (*outer, *each.pattern.regex.groupindex)
        if getattr(each, "name", "") == name:
            return names
        if (found := parameters(getattr(each, "url_patterns", ()), name, names)) is not None:
            return found
    return None
