"""Every way of saying no: its status, its cause for scripts, and its words for people."""

from typing import TYPE_CHECKING

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _

from .limits import MAX_HANDS
from .links import key_in, key_under, keyed_url, sheet_path

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Errors = dict[str, list[str]]
"""Messages, by the place on the page that shows them."""

CAUSES: dict[str, tuple[int, "StrOrPromise"]] = {
    "bad-request": (400, _("That request could not be read. Go back and try again.")),
    "csrf": (
        403,
        _(
            "This page had expired, or cookies are off. "
            "Nothing was changed: go back, reload it and try again."
        ),
    ),
    "forbidden": (403, _("This link does not allow that.")),
    "read-only": (403, _("This link is only for watching. Ask for a link to keep score.")),
    "not-found": (404, _("There is no page at this address.")),
    "no-sheet": (
        404,
        _(
            "This link opens no sheet. "
            "It may be incomplete or replaced, or the sheet was deleted. Ask for a new one."
        ),
    ),
    "no-hand": (404, _("This sheet has no such hand.")),
    "method": (405, _("This address cannot be used that way.")),
    "too-slow": (408, _("The request took too long to arrive. Check the signal and try again.")),
    "taken": (409, _("That hand was already saved with another result.")),
    "stale": (409, _("That hand was changed on another phone. Look at it again first.")),
    "other-result": (409, _("Nothing is changed yet: that would alter the game’s result.")),
    "not-next": (409, _("That is not the next hand on the sheet.")),
    "request-reused": (
        409,
        _("This request was already used for another entry. Save again to send it afresh."),
    ),
    "game-over": (409, _("The game is over. To add this hand, raise the target or undo the ending.")),
    "full": (409, _("This sheet is full: it holds %(hands)d hands at most. Start a new game.")),
    "too-large": (413, _("That is too large: Marquoir takes 512 kB at most. Nothing was stored.")),
    "invalid": (422, _("Something in that is missing or impossible.")),
    "too-many-sheets": (429, _("Too many sheets were started from your network this hour. Try again later.")),
    "too-many-streams": (429, _("Too many phones are connected. The sheet will update more slowly.")),
    "server-error": (500, _("Something went wrong on our side. The saved hands are safe: try again.")),
    "unavailable": (
        503,
        _("Marquoir cannot reach its database just now. Nothing is lost: try again shortly."),
    ),
}
RETRY_SECONDS = {"too-many-sheets": 600, "too-many-streams": 30, "unavailable": 2}
TITLES = {
    403: _("Not allowed"),
    404: _("Nothing here"),
    500: _("A misdeal"),
    503: _("Back in a moment"),
}


class Refusal(Exception):
    """Raised anywhere in a request; the middleware answers it unless a view has a form to show it in."""

    def __init__(self, cause: str, message: str = "", errors: Errors | None = None) -> None:
        super().__init__(cause)
        self.cause, self.status = cause, CAUSES[cause][0]
        self.errors = errors or {}
        self._message = message

    @property
    def message(self) -> str:
        return self._message or str(CAUSES[self.cause][1]) % {"hands": MAX_HANDS}

    def mark(self, response: HttpResponse) -> HttpResponse:
        response.status_code = self.status
        response["Marquoir-Error"] = self.cause
        if self.cause in RETRY_SECONDS:
            response["Retry-After"] = RETRY_SECONDS[self.cause]
        return response


def invalid(errors: Errors) -> Refusal:
    return Refusal(
        "invalid", " ".join(message for messages in errors.values() for message in messages), errors
    )


class LinkReplaced(Refusal):
    """A dead link, opened on the device that replaced it."""

    def __init__(self, message: str, *, sheet: str = "", contest: str = "", onward: str = "") -> None:
        """`sheet` or `contest` is the new address, and `onward` a page to go on to unasked."""
        super().__init__("no-sheet", message)
        self.sheet, self.contest, self.onward = sheet, contest, onward


class Undone(Refusal):
    """The link of a game that was undone, alone or with its contest's round. `explained` says more."""

    def __init__(self, message: str, explained: str) -> None:
        super().__init__("no-sheet", message)
        self.explained = explained


def refusal_response(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    """A page, or a line for htmx to show. It needs no database, since that may be what failed."""
    key = key_in(request.path)
    sheet = sheet_path(key) if key and refusal.cause != "no-sheet" else ""
    contest_key = key_under("contest", request.path)
    contest = keyed_url("contest", contest_key) if contest_key and refusal.cause != "no-sheet" else ""
    context = {
        "title": TITLES.get(refusal.status, _("That did not work")),
        "flash": refusal.message,
        "cause": refusal.cause,
        "sheet_path": sheet,
        "contest_path": contest,
        "of_a_sheet": not (contest_key or key_under("table", request.path)),
        "here": sheet or contest if request.method == "POST" else "",
    }
    if isinstance(refusal, LinkReplaced):
        context |= {"sheet_path": refusal.sheet, "contest_path": refusal.contest}
        context |= {"moved": refusal.sheet, "onward": refusal.onward}
    if isinstance(refusal, Undone):
        context |= {"undone": refusal.explained, "onward": refusal.explained}
    if request.headers.get("HX-Request"):
        response = render(request, "refusal_line.html", context)
        response["HX-Reswap"] = "none"
    else:
        response = render(request, "refusal.html", context)
    return refusal.mark(response)
