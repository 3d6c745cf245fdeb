"""What is stored: what people entered, from which `game` derives the rest, and the summaries of `series`."""

import uuid
from collections.abc import Collection, Iterable
from typing import Self

from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from .common.limits import MAX_ENTRANT, MAX_REQUEST_ID, MAX_TITLE
from .common.tables import TABLES, Table
from .common.times import GAP
from .engine import HouseRules
from .keys import new_key


class Series(models.Model):
    """A table's games. Every write locks this row, since each sheet shows the others' results."""

    revision = models.PositiveBigIntegerField(default=1)
    changed_at = models.DateTimeField(default=timezone.now)
    title = models.CharField(max_length=MAX_TITLE, blank=True)
    season_month = models.PositiveSmallIntegerField(
        default=1, help_text="The month in which a season starts."
    )
    scoring_key = models.CharField(max_length=22, unique=True, default=new_key)
    viewing_key = models.CharField(max_length=22, unique=True, default=new_key)
    deleted_at = models.DateTimeField(null=True, db_index=True, help_text="When it went into the bin.")
    # A deleted game waits in a series of its own, so that no query about its series has to leave it out.
    restores_to = models.ForeignKey("self", models.CASCADE, null=True, related_name="binned")

    def key(self, can_score: bool) -> str:
        return self.scoring_key if can_score else self.viewing_key


class Contest(models.Model):
    """The organiser's writes lock this row. A table's never do: each match is a series of its own."""

    title = models.CharField(max_length=MAX_TITLE, blank=True)
    format = models.CharField(max_length=8, blank=True, help_text="Blank for the usual one, until round 1.")
    rounds = models.PositiveSmallIntegerField(default=0, help_text="As asked for; 0 for the usual number.")
    pool_size = models.PositiveSmallIntegerField(default=0, help_text="Likewise.")
    qualify = models.PositiveSmallIntegerField(default=0, help_text="Likewise.")
    share_third = models.BooleanField(default=False)
    seeded = models.BooleanField(default=False)
    season = models.BigIntegerField(null=True, db_index=True, help_text="The id of its first contest.")
    target = models.PositiveSmallIntegerField()
    house_rules = models.CharField(max_length=100)
    round = models.PositiveSmallIntegerField(default=0, help_text="The latest that has started.")
    ended = models.BooleanField(default=False, help_text="By the organiser.")
    organiser_key = models.CharField(max_length=22, unique=True, default=new_key)
    viewing_key = models.CharField(max_length=22, unique=True, default=new_key)
    changed_at = models.DateTimeField(default=timezone.now, help_text="By the organiser.")
    deleted_at = models.DateTimeField(null=True, help_text="When it went into the bin.")


class Entrant(models.Model):
    contest = models.ForeignKey(Contest, models.CASCADE, related_name="entrants")
    name = models.CharField(max_length=MAX_ENTRANT)
    lot = models.PositiveSmallIntegerField(default=0, help_text="Its place on the list, then in the draw.")
    pool = models.PositiveSmallIntegerField(null=True)
    left = models.PositiveIntegerField(null=True, help_text="1 for the first to withdraw, 2 for the second…")
    removed = models.BooleanField(default=False, help_text="Before the first round. Kept for a resent post.")


class TableCard(models.Model):
    """A table's link, for the whole evening."""

    contest = models.ForeignKey(Contest, models.CASCADE, related_name="cards", db_index=False)
    number = models.PositiveSmallIntegerField()
    key = models.CharField(max_length=22, unique=True, default=new_key)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["contest", "number"], name="one_card_a_table")]


class Match(models.Model):
    """Its result is that of its sheets, unless the organiser has entered one here. A bye has no sheet."""

    contest = models.ForeignKey(Contest, models.CASCADE, related_name="matches", db_index=False)
    round = models.PositiveSmallIntegerField()
    stage = models.CharField(max_length=8)
    table = models.PositiveSmallIntegerField(null=True)
    first = models.ForeignKey(Entrant, models.CASCADE, related_name="+")
    second = models.ForeignKey(Entrant, models.CASCADE, related_name="+", null=True)
    target = models.PositiveSmallIntegerField(default=11)
    best_of = models.PositiveSmallIntegerField(default=1)
    points_1 = models.PositiveSmallIntegerField(null=True)
    points_2 = models.PositiveSmallIntegerField(null=True)
    forfeit = models.PositiveSmallIntegerField(null=True, help_text="The side that gave up.")
    walkover = models.BooleanField(default=False, help_text="Whether a withdrawal is what made it give up.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["contest", "round", "table"], name="one_match_a_table")
        ]


class UndoneSheet(models.Model):
    """What is left of a sheet whose round was undone, so that its phones can be told and led on."""

    contest = models.ForeignKey(Contest, models.CASCADE, related_name="undone")
    uid = models.UUIDField()
    scoring_key = models.CharField(max_length=22, unique=True)
    viewing_key = models.CharField(max_length=22, unique=True)
    round = models.PositiveSmallIntegerField()
    table = models.PositiveSmallIntegerField()
    first = models.ForeignKey(Entrant, models.SET_NULL, related_name="+", null=True)
    second = models.ForeignKey(Entrant, models.SET_NULL, related_name="+", null=True)


class SheetQuerySet(models.QuerySet["Sheet"]):
    def opened_by(self, keys: Collection[str]) -> Self:
        return self.filter(Q(scoring_key__in=keys) | Q(viewing_key__in=keys), series__deleted_at=None)

    def in_use(self) -> Self:
        """Without the games that were started on an earlier evening, and never got a hand or a scopa."""
        has_hand = models.Exists(Hand.objects.filter(sheet=models.OuterRef("pk")))
        has_tap = models.Exists(Tap.objects.filter(sheet=models.OuterRef("pk"), taken_back=False))
        is_recent = Q(played_until__gt=timezone.now().timestamp() - GAP)
        return self.filter(Q(winner__isnull=False) | is_recent | has_hand | has_tap)

    def current(self) -> "Sheet | None":
        """Of a match's sheets, the first that is not won, or else the last."""
        return self.filter(winner=None).order_by("pk").first() or self.order_by("pk").last()

    def save_all(self, sheets: Iterable["Sheet"], *fields: str) -> None:
        """Store these fields of sheets whose series is locked. `bulk_update` takes several times as long."""
        self.bulk_create(sheets, 500, update_conflicts=True, unique_fields=["id"], update_fields=fields)


class Sheet(models.Model):
    series = models.ForeignKey(Series, models.CASCADE, related_name="sheets")
    # No secret: phones file their drafts and unsent hands under it, so that those outlive a replaced link.
    uid = models.UUIDField(default=uuid.uuid4)
    scoring_key = models.CharField(max_length=22, unique=True, default=new_key)
    viewing_key = models.CharField(max_length=22, unique=True, default=new_key)
    # A link from format 4 or earlier opens its whole series until it is replaced.
    wide_scoring = models.BooleanField(default=False)
    wide_viewing = models.BooleanField(default=False)
    table = models.CharField(max_length=8, default="2")
    players = models.JSONField(help_text="Names in seat order; an unnamed player is an empty string.")
    target = models.PositiveSmallIntegerField(default=11)
    first_target = models.PositiveSmallIntegerField(null=True, help_text="If the table played on past it.")
    first_dealer = models.PositiveSmallIntegerField(default=1, help_text="A seat.")
    house_rules = models.CharField(max_length=100, default="plain", help_text="For the hands to come.")
    called_winner = models.PositiveSmallIntegerField(null=True, help_text="The side named by an early end.")
    hand_begun = models.BooleanField(default=False, help_text="Whether that end cut a hand short.")
    started_at = models.DateTimeField(null=True)
    line = models.PositiveIntegerField(default=1, help_text="The next sheet of a line is this one's rematch.")
    comes_after = models.BigIntegerField(null=True, help_text="The game whose table took up this line-up.")
    was_won = models.BooleanField(default=False, help_text="At any time, even if that was undone.")
    won_at = models.DateTimeField(null=True, help_text="When it was first won, if that is known.")
    doubts = models.JSONField(
        default=list, help_text="A serial, a side and another total of scopas, to ask about."
    )
    changed_in = models.PositiveBigIntegerField(default=0, help_text="The revision that last wrote to it.")
    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="sheets")

    # `summarise` derives the rest from the hands, so that no page reads another game's.
    summary = models.TextField(blank=True)
    summary_version = models.PositiveSmallIntegerField(default=0)
    winner = models.PositiveSmallIntegerField(null=True, help_text="A side.")
    lineup = models.CharField(max_length=16, blank=True, help_text="Equal for games between the same sides.")
    lineup_winner = models.PositiveSmallIntegerField(null=True, help_text="By the line-up's order of sides.")
    played_from = models.BigIntegerField(null=True, help_text="In its evening, in seconds since 1970.")
    played_until = models.BigIntegerField(null=True)

    objects = SheetQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["series", "line", "id"], name="sheets_of_a_line"),
            models.Index(
                fields=["series", "lineup", "played_from", "lineup_winner"], name="sheets_of_a_lineup"
            ),
            models.Index(fields=["series", "played_until", "played_from"], name="sheets_by_time"),
        ]

    def key(self, can_score: bool) -> str:
        return self.scoring_key if can_score else self.viewing_key

    def is_wide(self, can_score: bool) -> bool:
        return self.wide_scoring if can_score else self.wide_viewing

    @property
    def next_target(self) -> int:
        """That of the table's next game."""
        return self.first_target or self.target

    @property
    def seating(self) -> Table:
        return TABLES[self.table]

    @property
    def rules(self) -> HouseRules:
        return HouseRules.from_code(self.house_rules)


class Hand(models.Model):
    sheet = models.ForeignKey(Sheet, models.CASCADE, related_name="hands", db_index=False)
    serial = models.PositiveIntegerField(help_text="Its id on the sheet. It never changes.")
    position = models.PositiveIntegerField(help_text="From 1, counting removed hands.")
    version = models.PositiveIntegerField(default=1)
    # JSON kept as text: the text is the key under which a hand's score is cached.
    entry = models.TextField()
    earlier = models.TextField(default="[]", help_text="The entries that corrections replaced, oldest first.")
    house_rules = models.CharField(max_length=100)
    removed = models.BooleanField(default=False)
    scorers = models.TextField(blank=True, help_text="The phones that entered it, separated by spaces.")
    entered_at = models.DateTimeField(null=True, help_text="When Save was tapped, if that is known.")
    seen = models.TextField(blank=True, help_text="The taps that its entry counted, separated by spaces.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["sheet", "serial"], name="one_hand_a_serial")]


class Receipt(models.Model):
    """The latest edition of an entry that has arrived, so that a request sent again changes nothing."""

    sheet = models.ForeignKey(Sheet, models.CASCADE, related_name="receipts", db_index=False)
    request_id = models.CharField(max_length=MAX_REQUEST_ID, help_text="Its SHA-256.")
    edition = models.PositiveIntegerField(default=1)
    entry_digest = models.CharField(max_length=64)
    serial = models.PositiveIntegerField(help_text="Of its hand; 0 if it was removed before it arrived.")
    version = models.PositiveIntegerField(null=True, help_text="The version that it wrote, if it wrote one.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["sheet", "request_id"], name="one_receipt_a_request")]


class Tap(models.Model):
    """One press of "Scopa!"."""

    sheet = models.ForeignKey(Sheet, models.CASCADE, related_name="taps", db_index=False)
    uid = models.CharField(max_length=MAX_REQUEST_ID)
    serial = models.PositiveIntegerField(help_text="Of the hand that it belongs to.")
    side = models.PositiveSmallIntegerField()
    device = models.CharField(max_length=MAX_REQUEST_ID, blank=True, help_text="Blank if no phone made it.")
    made_at = models.DateTimeField(default=timezone.now)
    taken_back = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["sheet", "uid"], name="one_tap_an_id")]


class Creation(models.Model):
    """A sheet made in the last hour, counted against its client's address on every node."""

    client = models.CharField(max_length=40, db_index=True, help_text="A keyed hash of the address.")
    at = models.DateTimeField(default=timezone.now, db_index=True)


class Start(models.Model):
    """What outlives a sheet: the request that made it, so that a resend makes no other, or its undoing."""

    digest = models.CharField(max_length=64, unique=True, help_text="The SHA-256 of its first scoring key.")
    at = models.DateTimeField(default=timezone.now, db_index=True)


class Library(models.Model):
    """What one device has opened."""

    device = models.CharField(max_length=64, primary_key=True, help_text="The SHA-256 of its cookie.")
    key = models.CharField(max_length=22, unique=True, default=new_key, help_text="It copies the library.")
    offer = models.BooleanField(default=True, help_text="Whether that link is still to be offered.")


KEY_STILL_WORKS = (
    Q(key__in=[F("series__scoring_key"), F("series__viewing_key")])
    | Q(key__in=[F("sheet__scoring_key"), F("sheet__viewing_key")])
    | Q(key__in=[F("contest__organiser_key"), F("contest__viewing_key")])
)


class OpenedQuerySet(models.QuerySet["Opened"]):
    def current(self) -> Self:
        """Those whose link has not been replaced."""
        return self.filter(KEY_STILL_WORKS)

    def live(self) -> Self:
        """Those that open something now."""
        return self.current().filter(
            series__deleted_at=None, sheet__series__deleted_at=None, contest__deleted_at=None
        )


class Opened(models.Model):
    """A link in a library: that of a series, of one game, or of a contest.

    A replaced link gives no right. Its row stays, so that a device which has the new one can be led there.
    The `last_key` of a replaced game's link is its series' key at the time.
    """

    library = models.ForeignKey(Library, models.CASCADE, related_name="opened", db_index=False)
    key = models.CharField(max_length=22)
    can_score = models.BooleanField(help_text="False for a viewing link.")
    series = models.ForeignKey(Series, models.CASCADE, null=True, related_name="+")
    sheet = models.ForeignKey(Sheet, models.CASCADE, null=True, related_name="+")
    contest = models.ForeignKey(Contest, models.CASCADE, null=True, related_name="+")
    last_key = models.CharField(max_length=22, blank=True, help_text="Of the series' game last opened.")
    opened_at = models.DateTimeField(default=timezone.now)

    objects = OpenedQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["key", "library"], name="one_row_a_link")]
        indexes = [models.Index(fields=["library", "opened_at"], name="links_of_a_library")]
