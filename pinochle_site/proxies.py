"""Believing X-Forwarded-For and X-Forwarded-Proto, only from the proxies that the host names."""

import ipaddress
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment


def behind(proxies: Iterable[str], application: WSGIApplication) -> WSGIApplication:
    """Waitress's own setting for this takes one address, and hosts may list several networks."""
    networks = [ipaddress.ip_network(proxy) for proxy in proxies]

    def is_trusted(address: str) -> bool:
        try:
            parsed = ipaddress.ip_address(address.removeprefix("::ffff:"))
        except ValueError:
            return False
        return any(parsed in network for network in networks)

    def forwarded(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        chain = environ.get("HTTP_X_FORWARDED_FOR", "").replace(",", " ").split()
        if chain and is_trusted(environ.get("REMOTE_ADDR", "")):
            # Each proxy adds to the end, so whatever stands before the last stranger may be forged.
            strangers = (address for address in reversed(chain) if not is_trusted(address))
            environ["REMOTE_ADDR"] = next(strangers, chain[0])
            if (scheme := environ.get("HTTP_X_FORWARDED_PROTO")) in ("http", "https"):
                environ["wsgi.url_scheme"] = scheme
        return application(environ, start_response)

    return forwarded
