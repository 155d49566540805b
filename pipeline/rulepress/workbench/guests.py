"""Phones and tablets on the same network, which are let in by a key in the address."""

import ipaddress
import secrets

from flask import Response, request

from ..problems import RulepressError

LOOPBACK = "127.0.0.1"
_COOKIE = "rulepress-key"
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that looks like another


class Guests:
    def __init__(self, address: str) -> None:
        try:
            parsed = ipaddress.IPv4Address(address.strip())
        except ValueError:
            raise RulepressError(f"'{address}' is not an address such as 192.168.1.20.") from None
        if not parsed.is_private or parsed.is_unspecified or str(parsed) == LOOPBACK:
            raise RulepressError(f"{parsed} is not this computer's address on a home network, such as 192.168.1.20.")
        self.address = str(parsed)
        self.key = "".join(secrets.choice(_LETTERS) for _ in range(10))

    def at_the_door(self) -> Response | None:
        """None for one who has shown the key already."""
        if self._is_key(request.path.strip("/").lower()):
            response = Response(status=303, headers={"Location": "/play"})
            response.set_cookie(_COOKIE, self.key, httponly=True, samesite="Lax")
            return response
        if self._is_key(request.cookies.get(_COOKIE, "")):
            return None
        return Response(
            "Type the whole address that the workbench printed, with its key.\n", 403, mimetype="text/plain"
        )

    def _is_key(self, text: str) -> bool:
        return secrets.compare_digest(text.encode(errors="replace"), self.key.encode())
