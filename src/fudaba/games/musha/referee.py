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
from fudaba.games.musha.ai import greedy
from fudaba.games.musha.ai.sampler import MushaSampler
from fudaba.games.musha.cards.card import MushaCard
from fudaba.games.musha.presentation import texts
from fudaba.games.musha.rules import decks, faults, general_play, play
from fudaba.games.musha.rules.moves import VERBS
from fudaba.games.musha.rules.options import Agreed
from fudaba.games.musha.rules.position import BATTLING, SLOTS, MushaPosition, Player
from fudaba.games.musha.rules.view import MushaView, public_zones


class MushaReferee(Referee[MushaCard, MushaPosition, MushaView]):
    def __init__(self, cards: list[MushaCard], settings: Settings) -> None:
        super().__init__(cards, VERBS, settings)
        self.agreed = Agreed(settings)
        self.general = introduce(cards)

    def stickered(self, card: MushaCard, sticker: str) -> MushaCard:
        return decks.with_sticker(card, sticker)

    def deck_problems(self, deck: Deck) -> list[Problem]:
        cards = self.pile(deck.sections["deck"])
        return decks.deck_problems(cards, self.agreed) + decks.sticker_problems(cards, self.agreed)

    def deck_warnings(self, deck: Deck) -> list[Problem]:
        return decks.sticker_warnings(self.pile(deck.sections["deck"]), self.cards)

    def fit(self, deck: Deck) -> Deck:
        cards = self.pile(deck.sections["deck"])
        if self.agreed.max_stickers is not None:
            stickered = [place for place, card in enumerate(cards) if card.sticker]
            for place in stickered[self.agreed.max_stickers :]:
                cards[place] = self.card(cards[place].number)
        size = max(len(cards), self.agreed.min_deck)
        return deck.with_section("deck", resized(cards, size, self.cards, decks.MOST_COPIES))

    def deal(self, decks: list[Deck], chance: Chance) -> MushaPosition:
        players = [Player(self.section(deck, "deck"), [], []) for deck in decks]
        position = MushaPosition(self.agreed, players, chance, [])
        play.start_game(position)
        general_play.start(position, general=self.general)
        return position

    def arrange(self, layouts: list[Layout], chance: Chance) -> MushaPosition:
        players, problems = [], []
        for seat, layout in enumerate(layouts):
            deck, hand = self.pile(layout.zones["deck"][::-1]), self.pile(layout.zones["hand"])
            player = Player(deck, hand, self.pile(layout.zones["discard"]))
            player.sortie = self.pile(layout.zones["sortie"])
            player.wins = layout.counts["wins"]
            players.append(player)
            problems += overfull(seat, "hand", len(player.hand), play.HAND_LIMIT, "M3")
            problems += overfull(seat, "sortie", len(player.sortie), SLOTS, "M4")
            if player.wins >= self.agreed.wins_needed:
                problems.append(Problem(texts.ALREADY_WON.fill(seat=seat), rule="M15"))
        if problems:
            raise InputError(problems)
        position = MushaPosition(self.agreed, players, chance, [])
        play.start_turn(position, 0)
        general_play.start(position, general=self.general)
        return position

    def options(self, position: MushaPosition) -> list[Move]:
        out = Offers()
        self.offer_options(position, out)
        return out.listed()

    def offer_options(self, position: MushaPosition, out: Offers) -> None:
        if position.todo:
            out.add_all(questions.options(play.EFFECTS, position))
        elif position.general:
            out.add_all(general_play.options(position))
        else:
            play.offer_options(position, out)

    def refusal(self, position: MushaPosition, move: Move) -> Refusal | None:
        if position.todo or move.code >= YES:
            return questions.refusal(play.EFFECTS, position, move)
        fault = general_play.fault(position, move)
        return None if fault == faults.NONE else texts.explain(fault, position, move)

    def apply(self, position: MushaPosition, move: Move) -> None:
        if position.general:
            general_play.apply(position, move)
        else:
            play.apply(position, move)

    def touches(self, position: MushaPosition, seat: i64) -> dict[str, list[Move]]:
        player = position.players[seat]
        usual = {
            "hand": [it.special if position.phase == BATTLING else it.deploy for it in player.hand],
            "sortie": [card.move for card in player.sortie],
        }
        return questions.touches(play.EFFECTS, position, seat, usual)

    def view(self, position: MushaPosition, viewer: i64, options: list[Move]) -> MushaView:
        return MushaView(position, viewer, options)

    def view_to_encode(self, position: MushaPosition, viewer: i64) -> MushaView:
        return MushaView(position, viewer, [], to_encode=True)

    def sampler(self, view: MushaView) -> Sampler:
        return MushaSampler(view, self.cards)

    def greedy(self, position: MushaPosition, options: list[Move]) -> Move:
        return greedy.choose(position, options)

    def report(self, position: MushaPosition) -> Json:
        players = [
            {
                "deck": references(player.deck[::-1]),
                "hand": references(player.hand),
                **public_zones(player),
                **({"removed": references(player.removed)} if player.removed else {}),
            }
            for player in position.players
        ]
        return {"players": players, "last_totals": position.last_totals}
