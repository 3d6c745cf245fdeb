"""The words that the scripts say. They come with the page, so that they are there with no signal."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from scoring.engine import SCHEME, Kind

from .games import GameWords
from .problems import MESSAGES
from .terms import SUIT_NAMES

Words = dict[str, object]
ASKED_BY_THE_FORM = {point.field for point in SCHEME if point.kind in (Kind.MOST, Kind.PRIMIERA)}
"""The guide counts these or works them out, so it never asks who wins them."""


def reasons_to_go_on() -> dict[str, str]:
    return {
        "even": _("The leaders are level at the target: everybody plays another hand."),
        "lead": _("A lead of one does not win: everybody plays another hand."),
    }


def home_words() -> Words:
    return {
        "player": _("Player %(seat)d"),
        "team": _("Team %(side)d"),
        "hand": _("Hand %(number)d"),
        "over": _("Game over"),
        "carry-on": _("Carry on · hand %(number)d"),
        "count-in": _("Count it with the games of “%(series)s”"),
        "unsent": _("Not yet sent"),
        "needs-answer": _("Needs your answer"),
        "long-name": _("This name has %(length)d characters. Shorten it to %(most)d."),
        "bad-target": _("Enter the target, from 1 to %(most)d."),
        "bad-points": _("Enter each side’s points, from 0 to %(most)d."),
        "never-together": _("A Napola needs the two of coins, which 36 cards lack. Choose one of them."),
    }


def sheet_words() -> Words:
    return {
        "hand": _("Hand %(number)d"),
        "over": _("Game over"),
        "target": _("to %(target)s"),
        "deals": _("%(name)s deals"),
        "totals": _("Totals: %(totals)s."),
        "needs-signal": _("That needs a signal. You can keep scoring here."),
    }


def scoring_words(game: GameWords) -> Words:
    return {
        **reasons_to_go_on(),
        "save": _("Save the hand"),
        "save-correction": _("Save the correction"),
        "correcting": _("Correcting hand %(number)s"),
        "saved": _("Hand %(number)d saved"),
        "overtaken": _("Another phone has saved hand %(number)d."),
        "compare": _("Save and compare"),
        "ended": _("The game has ended, and this entry is not saved."),
        "leads": _("%(name)s leads"),
        "any-scopas": _("Any %(sweeps)s?") % {"sweeps": game.points["scopas"].brief},
        "this-hand": _("This hand"),
        "new-total": _("total %(total)d"),
        "why": _("Why?"),
        "far-beyond": _("%(name)s: %(found)d points in one hand? Check each side’s box."),
        "save-anyway": _("Yes, save it"),
        "not-a-number": _("%(name)s: enter a whole number, 0 or more."),
        "next-hand": _("Mine is hand %(number)d"),
        "play-on": _("Play on to %(target)s"),
        "no-answer": _("No answer yet: that may or may not be saved."),
        "unsent": _("Not yet sent"),
        "previous-game": _("previous game"),
        "scopa": game.call,
        "rematch": _("Play again"),
        "correct": _("Correct"),
        "remove": _("Remove"),
        "put-back": _("Put it back"),
    }


def guide_words(game: GameWords) -> Words:
    by_point = {
        f"{part.replace('how_many', 'count').replace('_', '-')}-{point}": text
        for point, asking in game.questions.items()
        for part, text in asking._asdict().items()
        if text and part != "rule" and not (part == "ask" and point in ASKED_BY_THE_FORM)
        if not (part == "how_many" and asking.how_many_for)
    }
    return {
        **by_point,
        "has-rest": _("%(name)s has the rest."),
        "has-rest-together": _("%(name)s have the rest."),
        "count-other": _("Count the other pile: %(name)s"),
        "other-counts": pgettext("a count", "Other"),
        "usual-counts": _("Back"),
        "one-sevens": ngettext("%(count)d seven", "%(count)d sevens", 1),
        "many-sevens": ngettext("%(count)d seven", "%(count)d sevens", 2),
        "one-sixes": ngettext("%(count)d six", "%(count)d sixes", 1),
        "many-sixes": ngettext("%(count)d six", "%(count)d sixes", 2),
        "close": _("That is close: check the other pile"),
        "left": _("Still to be counted: %(count)s."),
        "close-last": _("That is close: check the last pile"),
        **{f"name-{point}": term.name for point, term in game.points.items()},
        # The form itself shows what is missing, and never sends both points and answers.
        **{
            code: text
            for code, text in {**MESSAGES, **game.problems}.items()
            if not code.endswith(("-missing", "-alone"))
        },
        "seven-missing": MESSAGES["seven-missing"],
        "best-too-low": _("That leaves too few cards in %(suit)s for these piles. Look for a better one."),
        **SUIT_NAMES,
        "tie": _("Tie"),
        "nobody": _("Nobody"),
        "change": _("Change"),
        "recap": _("%(subject)s: %(answer)s"),
        "seven": _("Primiera: who has the 7%(sign)s?"),
        "lay-sevens": _("Lay your sevens on the table."),
        "already-know": _("Already know who wins the primiera?"),
        "wins-it": _("%(name)s wins it"),
        "wins-it-together": _("%(name)s win it"),
        "best": _("%(name)s, your best %(sign)s?"),
        "worth-most": _("Of the %(sign)s in your pile, tap the one worth most."),
        "worth": _("%(count)s pts"),
        "courts": pgettext("jack, queen, king", "JQK"),
        "none": pgettext("no card of this suit", "None"),
        "takes": _("The primiera goes to %(name)s."),
        "nobody-takes": _("Nobody scores the primiera."),
        "highest": _("The highest sum wins."),
        "level": _("The highest sums are level."),
        "all-out": _("Every side lacks a suit."),
        "certain": _("The other cards cannot change that."),
        "at-least": _("at least"),
        "at-most": _("at most"),
        "out": _("lacks a suit"),
        "full-sums": _("See the full sums"),
        "restart": _("Start again"),
        "name-sevens": _("Sevens"),
        "name-sixes": _("Sixes"),
        "over-limit": _("%(name)s: enter %(limit)d at most."),
        **game.guide,
    }
