"""Real decks, split or played at random, and a scorer that works from the cards, apart from the engine."""

from itertools import combinations
from typing import NamedTuple

from hypothesis import strategies as st

from scoring.engine import Card, Entry, HouseRules

from .hands import SUITS

WORTH = {1: 16, 2: 12, 3: 13, 4: 14, 5: 15, 6: 18, 7: 21, 8: 10, 9: 10, 10: 10}
ALL_RULES = [
    HouseRules(napola, re_bello, missing_suit_zero, deck)
    for napola, deck in ((False, 40), (True, 40), (False, 36))
    for re_bello in (False, True)
    for missing_suit_zero in (False, True)
] + [
    HouseRules(by_sevens=True),
    HouseRules(napola=True, re_bello=True, by_sevens=True, win_by_two=True),
    HouseRules(deck=36, by_sevens=True),
    HouseRules(game="chkobba"),
    HouseRules(game="escoba", win_by_two=True),
    HouseRules(game="escoba", setenta=True),
    HouseRules(game="scopone"),
    HouseRules(game="scopone", napola=True, re_bello=True, by_sevens=True),
]


def _most(values):
    leaders = [side for side, value in enumerate(values, 1) if value == max(values) and value >= 0]
    return leaders[0] if len(leaders) == 1 else None


def _captures(card, table):
    """What a card may take: one card of its value if there is one, or else any set that adds up to it."""
    lower = [each for each in table if each.value < card.value]
    return [(each,) for each in table if each.value == card.value] or [
        chosen
        for size in range(2, len(lower) + 1)
        for chosen in combinations(lower, size)
        if sum(each.value for each in chosen) == card.value
    ]


class Deal(NamedTuple):
    rules: HouseRules
    piles: list[list[Card]]
    scopas: list[int]

    @classmethod
    def random(cls, random, sides, rules):
        """Each suit has its own luck, so that long Napolas, missing suits and empty piles all come up."""
        piles = [[] for _ in range(sides)]
        skew = random.choice([0, 0, 1, 4, 12])
        strength = [random.random() ** random.choice([0, 0, 3]) for _ in piles]
        for suit in SUITS:
            luck = [each * random.random() ** skew + 1e-9 for each in strength]
            for value in range(1, 11):
                if value != 2 or rules.deck == 40:
                    random.choices(piles, luck)[0].append(Card(value, suit))
        scopas = [min(len(pile) // 2, random.choice([0, 0, 1, 2, 3, 20])) for pile in piles]
        return cls(rules, piles, scopas)

    @classmethod
    def played(cls, random, sides, rules):
        """A shuffled deck, played out by random legal moves, one player a side."""
        deck = [
            Card(value, suit) for suit in SUITS for value in range(1, 11) if value != 2 or rules.deck == 40
        ]
        random.shuffle(deck)
        while sum(card.value == 10 for card in deck[:4]) >= 3:
            random.shuffle(deck)
        table, stock = deck[:4], deck[4:]
        piles, scopas, last_to_capture = [[] for _ in range(sides)], [0] * sides, None
        while stock:
            dealt, stock = stock[: 3 * sides], stock[3 * sides :]
            hands = [dealt[side::sides] for side in range(sides)]
            for turn in range(len(dealt)):
                side = turn % sides
                card = hands[side].pop(random.randrange(len(hands[side])))
                if not (captures := _captures(card, table)):
                    table.append(card)
                    continue
                taken = random.choice(captures)
                table = [each for each in table if each not in taken]
                piles[side] += [card, *taken]
                last_to_capture = side
                if not table and (stock or any(hands)):
                    scopas[side] += 1
        piles[last_to_capture] += table
        return cls(rules, piles, scopas)

    def _primiera(self, pile):
        best = [max((WORTH[value] for value, held in pile if held == suit), default=0) for suit in SUITS]
        return sum(best) if all(best) or self.rules.missing_suit_zero else -1

    @property
    def _by_sevens(self):
        if self.rules.game == "escoba":
            return not self.rules.setenta
        return self.rules.by_sevens or self.rules.game == "chkobba"

    def _sevens(self, pile):
        """As one number, in which a seven outweighs all the sixes."""
        values = [value for value, _ in pile]
        return 10 * values.count(7) + (0 if self.rules.game == "escoba" else values.count(6))

    def _holder(self, value):
        return next(side for side, pile in enumerate(self.piles, 1) if (value, "coins") in pile)

    @property
    def run(self):
        return max(n for n in range(1, 11) if len({self._holder(value) for value in range(1, n + 1)}) == 1)

    @property
    def awards(self):
        awards = {
            "cards": _most([len(pile) for pile in self.piles]),
            "denari": _most([sum(suit == "coins" for _, suit in pile) for pile in self.piles]),
            "settebello": self._holder(7),
            "primiera": _most([*map(self._sevens if self._by_sevens else self._primiera, self.piles)]),
        }
        if self.rules.re_bello:
            awards["re_bello"] = self._holder(10)
        if self.rules.napola:
            awards["napola"] = self._holder(1) if self.run >= 3 else None
        return awards

    @property
    def points(self):
        points = list(self.scopas)
        for point, side in self.awards.items():
            if side:
                points[side - 1] += self.run if point == "napola" else 1
        return points

    def _tell_sevens(self, random, fields):
        sides = range(1, len(self.piles) + 1)
        level = _most([fields[f"sevens_{side}"] for side in sides]) is None
        picked = random.random() < 0.4
        for rank in ("sevens", "sixes"):
            may_go = picked or (rank == "sixes" and not level)
            for side in random.sample(sides, random.choice([0, 1, len(sides) if may_go else 1])):
                fields.pop(f"{rank}_{side}", None)
        if picked:
            fields["primiera"] = self.awards["primiera"] or "tie"

    def told(self, random):
        """One of the many truthful ways in which a table may enter this hand."""
        sides, awards = range(1, len(self.piles) + 1), self.awards
        fields = Entry.from_piles(self.piles, self.scopas, self.rules).completed(self.rules).to_fields()
        for point in ("cards", "denari"):
            blanks = random.sample(sides, random.choice([0, 1, 1, len(sides), random.choice(sides)]))
            for side in blanks:
                del fields[f"{point}_{side}"]
            if len(blanks) > 1 or random.random() < 0.2:
                fields[point] = awards[point] or "tie"
        best = [name for name in fields if name.startswith("best_")]
        if self._by_sevens:
            self._tell_sevens(random, fields)
        elif random.random() < 0.5:
            for name in random.sample(best, random.choice([len(best), random.randrange(len(best))])):
                del fields[name]
            fields["primiera"] = awards["primiera"] or "tie"
        else:
            for name in best:
                if len(sides) == 2 and fields[name] == 7 and random.random() < 0.7:
                    del fields[name]
            if random.random() < 0.5:
                del fields["settebello"]
        return fields


def deals(sides=None, rules=None):
    """Hypothesis: a deal, and one way of entering it."""

    def dealt(random, sides, rules):
        deal = Deal.random(random, sides, rules)
        return deal, deal.told(random)

    return st.builds(
        dealt,
        st.randoms(use_true_random=True),
        st.just(sides) if sides else st.sampled_from([2, 2, 2, 3, 3, 4, 5, 6]),
        st.just(rules) if rules else st.sampled_from(ALL_RULES),
    )
