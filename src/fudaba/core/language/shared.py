"""The phrases about decks, hands and trashes, which every game has under its own word for trash."""

from fudaba.core.effects import clauses
from fudaba.core.language.phrases import ANY_CARD, Phrase
from fudaba.core.text.messages import Text
from fudaba.core.text.vocabulary import Vocabulary, Word

WHOLE_GAME = Phrase(
    clauses.WHOLE_GAME,
    Text("for the rest of the game", "このゲーム中"),
    also="for the game|this game|ゲーム中|ゲーム終了まで",
)


class SharedPhrases:
    """`traits` are the words by which this game's effects ask for cards."""

    def __init__(self, traits: list[Word], trash: Text) -> None:
        self.cards = Vocabulary([*traits, ANY_CARD], is_open=True)
        self._trash = trash

    def about_cards(self, kind: int, written: Text, shown: Text, also: str = "") -> Phrase:
        """A phrase whose word is a trait, a quoted name or any card. `{t}` is the trash."""
        trash = self._trash
        written, shown = (
            Text(text.en.replace("{t}", trash.en), text.ja.replace("{t}", trash.ja))
            for text in (written, shown)
        )
        forms = [
            form.replace("{t}", word)
            for form in also.split("|")
            for word in ([trash.en, "trash"] if form.isascii() else [trash.ja])
        ]
        return Phrase(kind, written, shown, also="|".join(forms), words=self.cards, names=True)

    def conditions(self) -> list[Phrase]:
        return [
            self.about_cards(
                clauses.IN_TRASH,
                Text("{w} in {t}", "{t}に{w}がある"),
                Text("a {w} card in your {t}", "{t}に{w}がある"),
                "{w} in your {t}|a {w} in your {t}|a {w} in {t}|{w} in {t}",
            ),
            self.about_cards(
                clauses.IN_HAND,
                Text("{w} in hand", "手札に{w}がある"),
                Text("a {w} card in your hand", "手札に{w}がある"),
                "{w} in your hand|a {w} in your hand|a {w} in hand",
            ),
        ]

    def costs(self) -> list[Phrase]:
        return [
            self.about_cards(
                clauses.DISCARD_COST,
                Text("cost: discard {n} {w}", "コスト:{w}を{n}枚捨てる"),
                Text("you to discard {n} {w} card{s}", "{w}を{n}枚捨てる"),
                "discard {n} {w}|discard {n} {w} card{s}|cost: discard {n} {w} card{s}|"
                "{n}枚捨てる|コスト:{n}枚捨てる|手札の{w}を{n}枚捨てる",
            )
        ]

    def counts(self) -> list[Phrase]:
        return [
            self.about_cards(
                clauses.IN_TRASH,
                Text("for each {w} in {t}", "{t}の{w}1枚につき"),
                Text("for each {w} card in your {t}", "{t}の{w}1枚につき"),
                "for each {w} in your {t}|for each {w} in {t}|{t}1枚につき",
            ),
            Phrase(
                clauses.HAND_SIZE,
                Text("for each card in hand", "手札1枚につき"),
                Text("for each card in your hand", "手札1枚につき"),
            ),
        ]

    def effects(self) -> list[Phrase]:
        trash = self._trash
        return [
            Phrase(
                clauses.DRAW,
                Text("draw {n}", "{n}枚引く"),
                Text("draw {n} card{s}", "カードを{n}枚引く"),
                also="{n}枚ひく|{n}枚ドロー",
            ),
            self.about_cards(
                clauses.DISCARD,
                Text("discard {n} {w}", "{w}を{n}枚捨てる"),
                Text("discard {n} {w} card{s}", "{w}を{n}枚捨てる"),
                "{n}枚捨てる|手札の{w}を{n}枚捨てる",
            ),
            Phrase(
                clauses.OPPONENT_DISCARDS,
                Text("opponent discards {n}", "相手は{n}枚捨てる"),
                Text(
                    "your opponent discards {n} card{s} at random",
                    "相手は手札をランダムに{n}枚捨てる",
                ),
            ),
            Phrase(
                clauses.RECOVER,
                Text("recover {n}", "{n}枚回復"),
                Text(
                    f"put {{n}} random card{{s}} from your {trash.en} under your deck",
                    f"{trash.ja}からランダムに{{n}}枚をデッキの下へ",
                ),
                also="{n}枚回復する",
            ),
            self.about_cards(
                clauses.SEARCH,
                Text("search {n} {w}", "デッキから{w}を{n}枚探す"),
                Text("search your deck for {n} {w} card{s}", "デッキから{w}を{n}枚手札に加える"),
                "search for {n} {w}|search your deck for {n} {w}",
            ),
            self.about_cards(
                clauses.RETURN,
                Text("return {n} {w} to hand", "{t}から{w}を{n}枚手札に戻す"),
                Text(
                    "return {n} {w} card{s} from your {t} to your hand",
                    "{t}から{w}を{n}枚手札に戻す",
                ),
                "return {n} {w} from {t}|return {n} {w} from {t} to hand|{t}の{w}を{n}枚手札に戻す",
            ),
            Phrase(
                clauses.LOOK,
                Text("look at top {n}", "デッキの上を{n}枚見る"),
                Text("look at the top {n} card{s} of your deck", "デッキの上から{n}枚を見る"),
            ),
            Phrase(
                clauses.TAKE_FROM_TOP,
                Text("take one of top {n}", "デッキの上{n}枚から1枚取る"),
                Text(
                    "take one of the top {n} card{s} of your deck",
                    "デッキの上{n}枚から1枚を手札に加える",
                ),
                fixed=True,
            ),
            Phrase(
                clauses.REVEAL_DECK,
                Text("reveal top {n}", "デッキの上を{n}枚公開する"),
                Text("reveal the top {n} card{s} of your deck", "デッキの上から{n}枚を公開する"),
            ),
            Phrase(
                clauses.REVEAL_OPPONENT_DECK,
                Text("reveal opponent top {n}", "相手のデッキの上を{n}枚公開する"),
                Text(
                    "reveal the top {n} card{s} of your opponent's deck",
                    "相手のデッキの上から{n}枚を公開する",
                ),
            ),
            Phrase(
                clauses.REVEAL_OPPONENT_HAND,
                Text("reveal opponent hand", "相手の手札を公開する"),
                Text("reveal your opponent's hand", "相手の手札を公開する"),
                also="look at opponent hand|look at your opponent's hand|相手の手札を見る",
            ),
        ]
