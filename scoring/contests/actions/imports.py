"""Storing an imported contest."""

from django.db import transaction

from scoring.contests.json_import import ImportedContest
from scoring.contests.pairing import play
from scoring.models import Contest, Entrant, Match, Series
from scoring.sheets.actions.imports import store_games
from scoring.sheets.actions.starts import count_creation

from .contest import create_cards


def _row(contest: Contest, match: play.Match, entrants: dict[int, Entrant]) -> Match:
    points_1, points_2 = match.totals if match.entered and not match.forfeit else (None, None)
    return Match(
        contest=contest,
        round=match.round,
        stage=match.stage,
        table=match.table,
        first=entrants[match.first],
        second=entrants[match.second] if match.second else None,
        target=match.target,
        best_of=match.best_of,
        points_1=points_1,
        points_2=points_2,
        forfeit=(1 if match.loser == match.first else 2) if match.forfeit else None,
        walkover=match.walkover,
    )


def store_contest(imported: ImportedContest, client: str) -> Contest:
    """It takes several transactions, but nobody has the keys until the end."""
    contest, games = imported.contest, imported.games
    entrants = {
        each.id: Entrant(contest=contest, name=each.name, lot=each.lot, pool=each.pool, left=each.left)
        for each in imported.play.entrants
    }
    with transaction.atomic():
        count_creation(client)
        contest.save()
        Entrant.objects.bulk_create(entrants.values())
        create_cards(contest, len(entrants))
        matches = Match.objects.bulk_create(_row(contest, match, entrants) for match in imported.play.matches)
        new_series = Series.objects.bulk_create(Series() for _game in games)
    for (position, own), series in zip(games.items(), new_series, strict=True):
        for game in own:
            game.sheet.match, game.sheet.series = matches[position], series
    try:
        store_games([game for own in games.values() for game in own])
    except Exception:
        Series.objects.filter(pk__in=[series.pk for series in new_series]).delete()
        contest.delete()
        raise
    return contest
