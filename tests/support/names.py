ONE_PLAYER = [
    ("D'Amico", "D’Amico"),
    ("Anna Maria", "anna  Maria"),
    ("Anna Maria", "Anna\u00a0Maria"),
    ("Anna", "\u200eAnna\u200e"),
    ("Işık", "IŞIK"),
    ("İpek", "ipek"),
    ("Léa \u2764\ufe0f", "Le\u0301a \u2764"),
    ("Strauß", "STRAUSS"),
]
DIFFERENT_PLAYERS = [
    ("Léa", "Lea"),
    ("Anna Maria", "AnnaMaria"),
    ("🏴\U000e0067\U000e0062\U000e0065\U000e007f", "🏴\U000e0067\U000e0062\U000e0073\U000e007f"),
]
