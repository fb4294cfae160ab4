"""Chapter 2: the deck, the shuffle and the deal."""

from yaniv.learn import Case, Edit, Exercise, Lesson, Mistake, Prediction, any_order, hand

TWO_SHUFFLES = Prediction(
    "two_shuffles",
    question="One seed, two shuffles. Do the two decks come out in the same order?",
    code="""
        rng = Random(1)
        first = shuffled(new_deck(), rng)
        second = shuffled(new_deck(), rng)
        first == second
    """,
    choices={
        "`True`": "They would, if each shuffle had a `Random(1)` of its own, as in the docstring.",
        "`False`": "",
        "It changes from run to run": "With a seed, nothing changes from run to run.",
    },
    answer="`False`",
    why="The first shuffle uses up 52 numbers, and the second goes on from the 53rd. A seed does "
    "not fix one shuffle. It fixes a whole evening of them, all different.",
)

STEP = Prediction(
    "step",
    question="Ann has seat 1. Which of the nine cards above does this slice give her?",
    code="deck[1:9:3]",
    choices={
        "`[4h, Jd, 10s]`": "That would be three cards in a row. The 3 is a step, not a count.",
        "`[Js, 10s, Ad]`": "Those are yours. Place 1 is the second card.",
        "`[4h, 8c, 3h]`": "",
    },
    answer="`[4h, 8c, 3h]`",
    why="It takes places 1, 4 and 7: the card after each of yours. "
    "Start at the seat's number, and step by the number of players.",
)

SHORT_DECK = Exercise(
    "short_deck",
    cases=[Case()],
    same=any_order,
    solution="""
        def short_deck():
            return [card for card in new_deck() if card.rank not in ("J", "Q", "K")]
    """,
    hints=[
        "Start from `new_deck()`, and keep only some of its cards.",
        "A comprehension with an `if` does that: `[card for card in new_deck() if …]`.",
        '`card.rank not in ("J", "Q", "K")` is true of the cards that stay.',
    ],
    mistakes=[
        Mistake(
            "The 10s have gone too. A 10 is worth the same as a jack, but it is a different rank: "
            "look at `card.rank`, not at the card's value.",
            "def short_deck(): return [card for card in new_deck() if card_value(card) < 10]",
        ),
        Mistake(
            "All 52 cards are still there. Ask about `card.rank`, not the whole card, and do it in "
            'one test, since `or` lets everything through: `card.rank not in ("J", "Q", "K")`.',
            'def short_deck(): return [c for c in new_deck() if c.rank != "J" or c.rank != "Q"]',
        ),
        Mistake(
            "Those are the first 40 cards. The deck goes suit by suit, so the jacks, queens and "
            "kings are not all at the end. Choose the cards by their rank.",
            "def short_deck(): return new_deck()[:40]",
        ),
        Mistake(
            "Those are the twelve that should go. Turn the test round, with `not in`.",
            'def short_deck(): return [card for card in new_deck() if card.rank in "JQK"]',
        ),
        Mistake(
            "The aces have gone too, and they are the best cards in the deck.",
            "def short_deck(): return [card for card in new_deck() if card.rank.isdigit()]",
        ),
        Mistake(
            "The queens slipped through. When you remove a card from a list that you are looping "
            "over, the next one moves up and is skipped. Build a new list of the cards that stay.",
            """
            def short_deck():
                deck = new_deck()
                for card in deck:
                    if card.rank in "JQK":
                        deck.remove(card)
                return deck
            """,
        ),
    ],
    also_right=[
        "def short_deck(): return tuple(Card(r, s) for r in RANKS[:10] for s in SUITS)",
    ],
    praise="Forty cards, and not a crown among them.",
    at_table=lambda game: game.view(0).stock_size,
)

_DEALS = [
    Case(deck=hand("8h 2c Kd 5s Ah 9c 3d"), players=2, hand_size=3),
    Case(deck=hand("Qs 4h 7d Ac 10h 6s Jd 2h"), players=3, hand_size=2),
    Case(deck=hand("3c 9h 3c Ks 5d"), players=4, hand_size=1),
    Case(deck=hand("6h Jc 4d 8s"), players=2, hand_size=2),
    Case(deck=hand("7s Qd 2h 7s"), players=2, hand_size=1),
]

STOCK_AFTER = Exercise(
    "stock_after",
    cases=_DEALS,
    solution="""
        def stock_after(deck, players, hand_size):
            return deck[players * hand_size :]
    """,
    hints=[
        "How many cards are dealt in all? The stock starts straight after them.",
        "If 6 cards are dealt, they had places 0 to 5, and `deck[6:]` is the rest.",
    ],
    mistakes=[
        Mistake(
            "Those are the cards that were dealt. Put the number before the colon, to start there.",
            "def stock_after(deck, players, size): return deck[: players * size]",
        ),
        Mistake(
            "It loses the stock's top card. Places count from 0, so after 6 cards the next one "
            "is at place 6, not 7.",
            "def stock_after(deck, players, size): return deck[players * size + 1 :]",
        ),
        Mistake(
            "It starts one card early, with a card that was dealt. A slice includes its start.",
            "def stock_after(deck, players, size): return deck[players * size - 1 :]",
        ),
        Mistake(
            "That is the stock's top card alone. A colon after the number makes it a slice, "
            "which runs on to the end.",
            "def stock_after(deck, players, size): return deck[players * size]",
        ),
        Mistake(
            "It takes away only one hand. Every player gets `hand_size` cards.",
            "def stock_after(deck, players, size): return deck[size:]",
        ),
        Mistake(
            "It deals seven cards each, whatever `hand_size` says.",
            "def stock_after(deck, players, size): return deck[players * 7 :]",
        ),
        Mistake(
            "A big table plays with two decks, so a card can be dealt while its twin stays in the "
            "stock. Go by place, with a slice.",
            "def stock_after(deck, n, size): return [c for c in deck if c not in deck[: n * size]]",
        ),
    ],
    also_right=[
        """
        def stock_after(deck, players, hand_size):
            rest = list(deck)
            for dealt in deal(deck, players, hand_size):
                for card in dealt:
                    rest.remove(card)
            return rest
        """
    ],
    praise="Now you can peek: try `stock_after(deck, 3, 7)`.",
)

DEAL_IN_PACKETS = Exercise(
    "deal_in_packets",
    cases=_DEALS,
    solution="""
        def deal_in_packets(deck, players, hand_size):
            hands = []
            for seat in range(players):
                start = seat * hand_size
                hands.append(deck[start : start + hand_size])
            return hands
    """,
    hints=[
        "Each hand is one slice of `deck`. Loop over the seats with `range(players)`.",
        "With three cards each, the slices are `[0:3]`, `[3:6]` and `[6:9]`. "
        "How do you get from the seat's number to the start?",
        "A hand starts at `seat * hand_size`, and stops `hand_size` places later.",
    ],
    mistakes=[
        Mistake(
            "That is one card at a time, as Bo likes it. Cy's packets need no step.",
            "def deal_in_packets(deck, players, size): return deal(deck, players, size)",
        ),
        Mistake(
            "Everybody gets the same cards. A slice does not take cards out of the deck, so each "
            "seat's slice has to start further down.",
            "def deal_in_packets(deck, players, size): return [deck[:size]] * players",
        ),
        Mistake(
            "Did you loop over `players`? It is a number, such as 3. "
            "The seats are `range(players)`.",
            "def deal_in_packets(deck, players, size): return [deck[:size] for s in players]",
        ),
        Mistake(
            "The hands overlap: each starts one card after the last. Move on by a whole hand.",
            "def deal_in_packets(deck, n, size): return [deck[s : s + size] for s in range(n)]",
        ),
        Mistake(
            "The second number of a slice is where it stops, not how many cards it takes.",
            "def deal_in_packets(deck, n, size): return [deck[s * size : size] for s in range(n)]",
        ),
        Mistake(
            "It deals the whole deck. Stop when every seat has a hand.",
            """
            def deal_in_packets(deck, players, size):
                return [deck[start : start + size] for start in range(0, len(deck), size)]
            """,
        ),
        Mistake(
            "All the cards are in one list. Make a list for each seat, and a list of those lists.",
            "def deal_in_packets(deck, players, size): return deck[: players * size]",
        ),
    ],
    also_right=[
        """
        def deal_in_packets(deck, players, hand_size):
            cards = iter(deck)
            return [tuple(next(cards) for _ in range(hand_size)) for _ in range(players)]
        """
    ],
    praise="To play it, write `deal=deal_in_packets` in the chapter's last cell.",
)

LESSON = Lesson(
    predictions=[TWO_SHUFFLES, STEP],
    exercises=[SHORT_DECK, STOCK_AFTER, DEAL_IN_PACKETS],
    edits=[
        Edit("new_deck", "in RANKS]", "in RANKS[1:]]", lambda game: game.view(0).stock_size),
        Edit("deal", "players * hand_size]", "players * 5]", lambda game: game.view(0).hand_sizes),
    ],
)
