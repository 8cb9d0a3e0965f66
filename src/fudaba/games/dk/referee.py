"""This game behind the contract."""

from mypy_extensions import i64

from fudaba.core.cards.card import Deck, Json, references
from fudaba.core.cards.checks import overfull
from fudaba.core.contract.chance import Chance
from fudaba.core.contract.moves import Move, Refusal
from fudaba.core.contract.offers import Offers
from fudaba.core.contract.options import Settings
from fudaba.core.contract.referee import Layout, Referee, Sampler
from fudaba.core.decks.resize import resized
from fudaba.core.effects import questions
from fudaba.core.effects.clauses import YES
from fudaba.core.effects.loading import introduce
from fudaba.core.text.problems import InputError, Problem
from fudaba.games.dk.ai import greedy
from fudaba.games.dk.ai.sampler import DkSampler
from fudaba.games.dk.cards.card import CHARACTER, DkCard
from fudaba.games.dk.presentation import texts
from fudaba.games.dk.rules import decks, faults, general_play, legal_moves, play
from fudaba.games.dk.rules.moves import VERBS
from fudaba.games.dk.rules.options import Agreed
from fudaba.games.dk.rules.play import HAND_LIMIT
from fudaba.games.dk.rules.position import DkPosition, Player, before_the_game
from fudaba.games.dk.rules.view import DkView


class DkReferee(Referee[DkCard, DkPosition, DkView]):
    def __init__(self, cards: list[DkCard], settings: Settings) -> None:
        super().__init__(cards, VERBS, settings)
        self.agreed = Agreed(settings)
        self.general = introduce(cards)
        for card in cards:
            legal_moves.note_situations(card, self.agreed)

    def deck_problems(self, deck: Deck) -> list[Problem]:
        return (
            decks.deck_problems(self.pile(deck.sections["deck"]), self.agreed)
            + decks.character_pile_problems(self.pile(deck.sections["characters"]), self.agreed)
            + decks.side_deck_problems(self.pile(deck.sections["side"]))
        )

    def fit(self, deck: Deck) -> Deck:
        spare = [card for card in self.cards if card.type != CHARACTER]
        cards, size = self.pile(deck.sections["deck"]), self.agreed.deck_size
        return deck.with_section("deck", resized(cards, size, spare, decks.MOST_COPIES))

    def deal(self, decks: list[Deck], chance: Chance) -> DkPosition:
        players = []
        for deck in decks:
            cards = self.section(deck, "deck")
            cards.reverse()  # a list names the top card first
            pile, side = self.section(deck, "characters"), self.section(deck, "side")
            players.append(before_the_game(pile, side, cards))
        position = DkPosition(self.agreed, players, chance, [])
        play.shuffle_decks(position)
        general_play.start(position, general=self.general)
        return position

    def arrange(self, layouts: list[Layout], chance: Chance) -> DkPosition:
        problems: list[Problem] = []
        for seat, layout in enumerate(layouts):
            if not layout.zones["characters"]:
                problems.append(Problem(texts.NO_CHARACTERS.fill(seat=seat), rule="D6"))
            problems += decks.non_characters(self.pile(layout.zones["characters"]))
            problems += overfull(seat, "hand", len(layout.zones["hand"]), HAND_LIMIT, "D5")
        if problems:
            raise InputError(problems)
        position = DkPosition(self.agreed, [self._player(it.zones) for it in layouts], chance, [])
        general_play.start(position, general=self.general)
        return position

    def _player(self, zones: dict[str, list[str]]) -> Player:
        characters, side = self.pile(zones["characters"]), self.pile(zones["side"])
        player = before_the_game(characters, side, self.pile(zones["deck"][::-1]))
        player.hand, player.trash = self.pile(zones["hand"]), self.pile(zones["trash"])
        return player

    def options(self, position: DkPosition) -> list[Move]:
        out = Offers()
        self.offer_options(position, out)
        return out.listed()

    def offer_options(self, position: DkPosition, out: Offers) -> None:
        if position.todo:
            out.add_all(questions.options(play.EFFECTS, position))
        else:
            legal_moves.offer_options(position, out)

    def refusal(self, position: DkPosition, move: Move) -> Refusal | None:
        if position.todo or move.code >= YES:
            return questions.refusal(play.EFFECTS, position, move)
        fault = general_play.fault(position, move)
        return None if fault == faults.NONE else texts.explain(fault, position, move)

    def apply(self, position: DkPosition, move: Move) -> None:
        if position.general:
            general_play.apply(position, move)
        else:
            play.apply(position, move)

    def touches(self, position: DkPosition, seat: i64) -> dict[str, list[Move]]:
        facing = position.facing_technique()
        hand = [it.answering if facing else it.opening for it in position.players[seat].hand]
        return questions.touches(play.EFFECTS, position, seat, {"hand": hand})

    def view(self, position: DkPosition, viewer: i64, options: list[Move]) -> DkView:
        return DkView(position, viewer, options)

    def view_to_encode(self, position: DkPosition, viewer: i64) -> DkView:
        return DkView(position, viewer, [], to_encode=True)

    def sampler(self, view: DkView) -> Sampler:
        return DkSampler(view, self.cards)

    def greedy(self, position: DkPosition, options: list[Move]) -> Move:
        return greedy.choose(position, options)

    def report(self, position: DkPosition) -> Json:
        return {"players": [_report(player) for player in position.players]}


def _report(player: Player) -> Json:
    return {
        "deck": references(player.deck[::-1]),
        "hand": references(player.hand),
        "trash": references(player.trash),
        "played": references(player.played),
        "character": player.character.reference,
        "passed": player.is_upside_down(),
        "characters": references(player.characters),
        "character_trash": references(player.character_trash),
        "side": references(player.side),
        **({"removed": references(player.removed)} if player.removed else {}),
    }
