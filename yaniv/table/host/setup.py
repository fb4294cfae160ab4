"""The set-up form: its settings, and the game that a filled-in one describes."""

from collections.abc import Mapping

from yaniv.bots.play import Bot
from yaniv.engine.game import Game
from yaniv.engine.tokens import quoted, read_number, words_of
from yaniv.rules.cards import Card
from yaniv.rules.house import Rules
from yaniv.rules.limits import WRONG_CALLS
from yaniv.rules.presets import WAYS, differing, own_functions, way_of
from yaniv.table.host.opponents import find_bot
from yaniv.table.host.protocol import Form, SeatField, unclear
from yaniv.words import Phrase, Refusal
from yaniv.words.names import twins

PERSON = ""  # what a seat has in place of a bot's name
FIRST_LEVEL = "easy"
LONGEST_NAME = 1000
NUMBERS = {
    "limit": Phrase("Limit"),
    "hand_size": Phrase("Cards dealt"),
    "call_at": Phrase("Highest hand that may call"),
    "penalty": Phrase("Penalty for a wrong call"),
    "ace_bonus": Phrase("Bonus for aces alone (0: none)"),
    "halve_at": Phrase("Halve totals at (empty: never)"),
    "take_off": Phrase("Take off, in place of halving (empty: halve)"),
    "decks": Phrase("Decks (empty: as needed)"),
}
MAY_BE_EMPTY = ("decks", "take_off")
SWITCHES = {
    "knockout": Phrase("Knockout: over the limit, you are out"),
    "penalty_plus_hand": Phrase("A wrong caller also scores the hand"),
    "cut_in": Phrase("Cut-ins"),
    "slap_down": Phrase("Slap-downs"),
    "last_lap": Phrase("Last lap"),
    "turn_up": Phrase("Turn up a first card"),
}


class Setup:
    """The form for a table that was given these `rules` and the reader's `own` bots."""

    def __init__(self, rules: Rules, own: Mapping[str, Bot]) -> None:
        self.own = own
        self.presets = WAYS if rules in WAYS.values() else {"own": rules, **WAYS}
        bots: list[SeatField] = [{"name": name, "bot": name} for name in own]
        bots = bots or [{"name": name, "bot": FIRST_LEVEL} for name in ("Bo", "Cy")]
        self.form: Form = {
            "seats": [{"name": "You", "bot": PERSON}, *bots],
            "preset": self._preset(rules),
            "settings": as_typed(rules),
        }
        self._questioned: list[str] = []

    def follow(self, game: Game) -> None:
        """Offer this game's players and rules for the next one."""
        kinds = [game.bots.get(seat, PERSON) for seat in range(len(game.players))]
        seats: list[SeatField] = [
            {"name": name, "bot": kind if self._knows(kind) else "counter"}
            for name, kind in zip(game.players, kinds, strict=True)
        ]
        preset = self._preset(game.rules)
        self.form = {"seats": seats, "preset": preset, "settings": as_typed(game.rules)}

    def rules(self, preset: str, typed: Mapping[str, str | bool]) -> Rules:
        """The rules that a form describes."""
        if preset not in self.presets:
            raise unclear()
        rules = self.presets[preset]
        for key in typed:
            rules = _with_setting(rules, key, typed[key])
        if preset != "own" and rules.call_at < rules.card_value(Card("A", "s")):
            raise Refusal(
                "{setting}: an ace is worth 1 here, so with 0 a round might never end.",
                setting=NUMBERS["call_at"],
            )
        return rules

    def game(self, form: Form, seed: int | None) -> Game:
        """The game that a form describes, dealt. Two equal names are refused the first time."""
        rules = self.rules(form["preset"], form["settings"])
        chosen = [self._seat(seat) for seat in form["seats"]]
        game = Game([name for name, _ in chosen], rules, seed=seed)
        if (same := twins(game.players)) and same != self._questioned:
            self._questioned = same
            raise Refusal(
                "Two players are called {name}. Change a name, or start again to keep both.",
                name=same[0][:30],
            )
        game.bots = {seat: bot for seat, (_, bot) in enumerate(chosen) if bot != PERSON}
        game.deal()
        return game

    def _preset(self, rules: Rules) -> str:
        own = self.presets.get("own")
        if own and (own == rules or (own_functions(own) and not differing(rules, own))):
            return "own"
        return way_of(rules)

    def _knows(self, bot: str) -> bool:
        return bot == PERSON or find_bot(bot, self.own) is not None

    def _seat(self, seat: SeatField) -> tuple[str, str]:
        if not self._knows(seat["bot"]):
            raise unclear()
        if len(seat["name"]) > LONGEST_NAME:
            raise Refusal("A name can have {most} characters at most.", most=LONGEST_NAME)
        return seat["name"], seat["bot"]


def as_typed(rules: Rules) -> dict[str, str | bool]:
    """The settings of these rules, as the form holds them."""
    typed: dict[str, str | bool] = {key: str(getattr(rules, key)) for key in NUMBERS}
    typed |= {key: "" for key in MAY_BE_EMPTY if getattr(rules, key) is None}
    typed |= {"halve_at": " ".join(map(str, rules.halve_at)), "wrong_call": rules.wrong_call}
    return typed | {key: getattr(rules, key) for key in SWITCHES}


def _with_setting(rules: Rules, key: str, typed: str | bool) -> Rules:
    if (key in SWITCHES and isinstance(typed, bool)) or (
        key == "wrong_call" and typed in WRONG_CALLS
    ):
        return rules.replace(**{key: typed})
    if key not in NUMBERS or not isinstance(typed, str) or len(typed) > 2000:
        raise unclear()
    try:
        value: object
        if key == "halve_at":
            value = tuple(dict.fromkeys(map(read_number, words_of(typed))))
        else:
            value = (
                None if key in MAY_BE_EMPTY and not typed.strip() else read_number(typed.strip())
            )
        return rules.replace(**{key: value})
    except Refusal as refusal:
        if "least" in refusal.phrase.details:
            raise Refusal(
                "{setting}: write {least} or more, not {typed}.",
                setting=NUMBERS[key],
                least=refusal.phrase.details["least"],
                typed=quoted(typed),
            ) from None
        raise Refusal("{setting}: {reason}", setting=NUMBERS[key], reason=refusal.phrase) from None
