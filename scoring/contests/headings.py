"""Reading a pasted list's headings, in any of Marquoir's languages: which columns hold names, and whose."""

import re
from collections.abc import Sequence

from scoring.common.names import unaccented


def _words(text: str) -> frozenset[str]:
    return frozenset(re.findall("[a-z]+|#", unaccented(text)))


PLAYER = _words("""
    j joueur joueurs joueuse partenaire equipier coequipier coequipiere capitaine participant participants
    player players partner teammate captain giocatore giocatori giocatrice compagno compagna socio capitano
    partecipante partecipanti jugador jugadora jugadores companero companera capitan participante
    participantes
""")
NAME = _words("nom noms name names nome nomi nombre nombres")
FIRST_NAME = _words("prenom prenoms first")
SURNAME = _words("famille surname last cognome apellido apellidos")
TEAM = _words("""
    equipe equipes paire paires doublette doublettes inscrits team teams pair pairs entrant entrants squadra
    squadre coppia coppie iscritti equipo equipos pareja parejas inscritos
""")
TIME_STAMP = _words("horodateur horodatage timestamp cronologiche temporal")
OTHER = TIME_STAMP | _words("""
    # n no num numero tel telephone phone telefono portable mobile cellulare movil mail email courriel
    correo date data fecha club circolo ville town citta ciudad adresse address indirizzo direccion paye
    paid pagato pagado remarque remarques commentaire commentaires note notes notas comments observaciones
    repas meal allergie allergies alergias age eta edad
""")
BOTH = _words("et and e y")
FILLER = BOTH | _words("""
    de du des d l la le les votre premier deuxieme er eme of the your s full second di del della tuo primo
    secondo informazioni tu primer segundo marca
""")
PERSON = PLAYER | NAME | FIRST_NAME | SURNAME


def _is_heading(cell: str) -> bool:
    """ "Club" is one, and "Club de Bastia" is not."""
    words = _words(cell) - FILLER
    return bool(words) and words <= PERSON | TEAM | OTHER


def is_row_label(cell: str) -> bool:
    """Such as "Team 3", beside its players."""
    return _is_heading(cell) and cell[-1].isdecimal()


def is_heading_row(row: Sequence[str], below: Sequence[str]) -> bool:
    """ "Team 1" is a heading only beside another one, and only if the line below is not "Team 2"."""
    filled, found = [cell for cell in row if cell], [cell for cell in row if _is_heading(cell)]
    if len(found) <= sum(map(_is_heading, below)):
        return False
    if len(filled) == 1:
        return not is_row_label(filled[0]) and not _words(filled[0]) <= OTHER
    return len(found) > 1 or len(filled) == 2 or bool(_words(found[0]) & TIME_STAMP)


def left_out(headings: Sequence[str]) -> set[int]:
    """The columns that their headings show to hold no entrant. Two players' columns leave no doubt."""
    words = dict(enumerate(map(_words, headings)))
    others = {at for at, own in words.items() if own & OTHER}
    teams = {at for at, own in words.items() if own & TEAM} - others
    players = {at for at, own in words.items() if own & PERSON} - others - teams
    if len(players) > 1:
        return {at for at, own in words.items() if own} - players
    return others | (players if teams else set())


def _part_of_a_name(words: frozenset[str]) -> frozenset[str] | None:
    return (
        None if words & BOTH else next((kind for kind in (FIRST_NAME, SURNAME, NAME) if words & kind), None)
    )


def by_person(cells: Sequence[str], headings: Sequence[str]) -> list[str]:
    """Join a first name to the surname beside it, and that to a second surname."""
    people: list[str] = []
    parts: list[frozenset[str] | None] = []
    for cell, words in zip(cells, map(_words, headings), strict=True):
        part = _part_of_a_name(words)
        completes = len(parts) == 1 and part and parts[0] and part is not parts[0]
        if completes or (parts and {"segundo", "apellido"} <= words):
            people[-1] = f"{people[-1]} {cell}".strip()
            parts.append(part)
        else:
            people.append(cell)
            parts = [part]
    return people
