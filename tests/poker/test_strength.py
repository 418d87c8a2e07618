import random
from itertools import combinations

import numpy as np
import pytest

import xlcalc
from tests.poker import plain
from xlcalc.poker import preflop, strength, two_ranges
from xlcalc.poker.cards import HOLDEM, SHORT_DECK, SHORT_DECK_TRIPS, parse_cards, parse_game
from xlcalc.poker.combos import COMBOS, HAND, MASKS, by_hand
from xlcalc.poker.tables import generate


@pytest.mark.parametrize(
    ("game", "distinct", "counts"),
    [
        (
            HOLDEM,
            [1277, 2860, 858, 858, 10, 1277, 156, 156, 10],
            [1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40],
        ),
        (SHORT_DECK, [120, 504, 252, 252, 6, 72, 120, 72, 6], [122400, 193536, 36288, 16128, 6120, 1728, 480, 288, 24]),
        (
            SHORT_DECK_TRIPS,
            [120, 504, 252, 6, 252, 72, 120, 72, 6],
            [122400, 193536, 36288, 6120, 16128, 1728, 480, 288, 24],
        ),
    ],
)
def test_every_five_card_hand_falls_in_its_class(game, distinct, counts):
    hands = np.fromiter(combinations(game.deck(), 5), (np.int16, 5))
    _, frequencies = np.unique(strength.of_five(hands, game), return_counts=True)
    assert len(frequencies) == sum(distinct)
    assert np.add.reduceat(frequencies, np.cumsum([0, *distinct[:-1]])).tolist() == counts


@pytest.mark.parametrize(
    ("game", "size"), [("holdem", 2), ("omaha", 4), ("omaha", 5), ("shortdeck", 2), ("shortdeck-trips", 2), ("stud", 7)]
)
def test_showdowns_agree_with_pokerkit(game, size):
    dice, full = random.Random(1), plain.deck(game)
    for deal in range(12 if game == "stud" else 120):
        # Decks with few suits or few ranks make the strong hands common.
        cards = [full, [card for card in full if card[1] != "c"], full[-28:]][deal % 3]
        cards = dice.sample(cards, 3 * size + 5)
        hands, board = [tuple(cards[at * size : (at + 1) * size]) for at in range(3)], cards[-5:] * (game != "stud")
        got = xlcalc.call("HAND_EQUITY_TABLE", ["".join(hand) for hand in hands], "".join(board), None, game)
        assert np.array(got)[:, :3] == pytest.approx(
            plain.showdown([{hand: 1} for hand in hands], board, [], game), abs=1e-6
        )


@pytest.mark.parametrize(("game", "size"), [("holdem", 2), ("omaha", 4), ("shortdeck", 2)])
def test_outs_agree_with_pokerkit(game, size):
    dice = random.Random(2)
    for shown in (3, 4, 3, 4):
        cards = dice.sample(plain.deck(game), 2 * size + shown)
        hero, villain, board = cards[:size], cards[size : 2 * size], cards[2 * size :]
        rest = (card for card in plain.deck(game) if card not in cards)
        want = {c for c in rest if plain.strength(hero, [*board, c], game) > plain.strength(villain, [*board, c], game)}
        assert set(xlcalc.call("HAND_OUT_CARDS", "".join(hero), "".join(villain), board, None, game).split()) == want


@pytest.mark.parametrize("game", generate.GAMES, ids=lambda game: game.table)
def test_shipped_strengths_are_what_the_generator_makes(game):
    made, shipped = generate.hand_strengths(game), strength.strengths(game.table)
    assert all(np.array_equal(one, other) for one, other in zip(made[:4], shipped[:4], strict=True))


def test_shipped_orders_follow_equity_against_a_random_hand():
    wins, losses, deals = map(by_hand, preflop.against(np.ones(COMBOS)))
    assert np.all(np.diff(((wins - losses) / deals)[strength.strengths("holdem").order]) <= 0)
    assert np.array_equal(strength.strengths("shortdeck").order, generate.hand_order(SHORT_DECK))


def test_a_sample_of_the_preflop_table_is_what_the_generator_makes():
    for hero, villain in np.random.default_rng(3).integers(COMBOS, size=(300, 2)):
        win, loss, meets = preflop.against((np.arange(COMBOS) == villain) * 1.0)[:, hero]
        assert meets == (MASKS[hero] & MASKS[villain] == 0)
        if meets:
            assert (np.array([win, 1 - win - loss]) * preflop.BOARDS) == pytest.approx(
                generate.matchup(hero, villain), abs=1e-6
            )


def test_the_table_agrees_with_the_method_for_any_board():
    weights = np.isin(HAND, [0, 1, 41]) * np.random.default_rng(4).random(COMBOS)
    assert two_ranges.against(weights, (), (), HOLDEM) == pytest.approx(preflop.against(weights), abs=1e-12)


def test_games_and_cards_in_other_spellings():
    assert parse_game(" NLHE ") == parse_game("Hold'em") == HOLDEM
    assert parse_game("6+") == parse_game("Short Deck") == SHORT_DECK
    assert parse_cards("A♥️ 10♠") == parse_cards("ah,Ts")
