"""Made by `python -m xlcalc.generate`. Change the declarations in xlcalc/formulas/declarations instead."""

# ruff: noqa: E501
# fmt: off
from xlwings import arg, func

from xlcalc.hosts.lite import respond


@func
@arg('outs', ndim=2, err_to_str=True, doc='How many unseen cards make your hand. Discounted outs such as 7.5 are fine.')
@arg('cards_to_come', ndim=2, err_to_str=True, doc='Cards still to be dealt, or flop or turn. Default: the rest of the board.')
@arg('board_cards', ndim=2, err_to_str=True, doc='Cards on the board now: 3 on the flop, 4 on the turn.')
@arg('dead_cards', ndim=2, err_to_str=True, doc='Other cards that you have seen and that are not outs. Default: 0.')
def POKER_EQUITY(outs, cards_to_come=None, board_cards=None, dead_cards=None):
    """The exact chance that at least one of your outs arrives."""
    return respond('POKER_EQUITY', outs, cards_to_come, board_cards, dead_cards)


@func
@arg('outs', ndim=2, err_to_str=True, doc='How many unseen cards make your hand. Discounted outs such as 7.5 are fine.')
@arg('cards_to_come', ndim=2, err_to_str=True, doc='1 or 2, or turn or flop. Default: 2.')
def RULE_OF_2_4(outs, cards_to_come=None):
    """The shortcut used at the table: outs times 2% for one card or 4% for two, and at most 100%."""
    return respond('RULE_OF_2_4', outs, cards_to_come)


@func
@arg('outs', ndim=2, err_to_str=True, doc='The cards that help: 10 for a backdoor flush.')
@arg('other_outs', ndim=2, err_to_str=True, doc='A second, separate group, if you need one card from each.')
def RUNNER_RUNNER(outs, other_outs=None):
    """From the flop, the chance that both the turn and the river help."""
    return respond('RUNNER_RUNNER', outs, other_outs)


@func
@arg('pot', ndim=2, err_to_str=True, doc='The pot, including the bet that you face.')
@arg('to_call', ndim=2, err_to_str=True, doc='What it costs to call.')
def POT_ODDS(pot, to_call):
    """The equity that a call needs to break even."""
    return respond('POT_ODDS', pot, to_call)


@func
@arg('equity', ndim=2, err_to_str=True, doc='Your share of the pot, such as 35%, or odds against such as 4 to 1.')
@arg('pot', ndim=2, err_to_str=True, doc='The pot, including the bet that you face.')
@arg('to_call', ndim=2, err_to_str=True, doc='What it costs to call.')
@arg('win_later', ndim=2, err_to_str=True, doc='What you win on later streets when you win. Default: 0.')
@arg('lose_later', ndim=2, err_to_str=True, doc='What you lose on later streets when you lose. Default: 0.')
def CALL_EV(equity, pot, to_call, win_later=None, lose_later=None):
    """What calling gains on average, compared with folding."""
    return respond('CALL_EV', equity, pot, to_call, win_later, lose_later)


@func
@arg('equity', ndim=2, err_to_str=True, doc='Your share of the pot, such as 35%, or odds against such as 4 to 1.')
@arg('pot', ndim=2, err_to_str=True, doc='The pot, including the bet that you face.')
@arg('to_call', ndim=2, err_to_str=True, doc='What it costs to call.')
def IMPLIED_ODDS(equity, pot, to_call):
    """What you must win later for a call to break even, or 0 if it already does."""
    return respond('IMPLIED_ODDS', equity, pot, to_call)


@func
@arg('stacks', ndim=2, err_to_str=True, doc="Each player's chips. A blank or 0 is no player.")
@arg('payouts', ndim=2, err_to_str=True, doc='The prizes from first place down. Places already paid may stay in the list.')
@arg('player', ndim=2, err_to_str=True, doc="Whose result: 1 is the first cell. Leave it out for everyone's.")
@arg('field', ndim=2, err_to_str=True, doc='The stacks at other tables. They count for ICM, but get no result.')
def ICM_EQUITY(stacks, payouts, player=None, field=None):
    """Each player's expected prize under the Independent Chip Model (Malmuth-Harville), computed exactly."""
    return respond('ICM_EQUITY', stacks, payouts, player, field)


@func
@arg('stacks', ndim=2, err_to_str=True, doc="Each player's chips. A blank or 0 is no player.")
@arg('player', ndim=2, err_to_str=True, doc='Picks one row: 1 is the first cell of stacks.')
@arg('place', ndim=2, err_to_str=True, doc='Picks one column: 1 is first place.')
def ICM_PLACES(stacks, player=None, place=None):
    """The chance of each finishing place: a row for each cell of stacks, and a column for each place."""
    return respond('ICM_PLACES', stacks, player, place)


@func
@arg('stacks', ndim=2, err_to_str=True, doc="Each player's chips at the start of the hand, before blinds and antes.")
@arg('payouts', ndim=2, err_to_str=True, doc='The prizes from first place down. Places already paid may stay in the list.')
@arg('hero', ndim=2, err_to_str=True, doc='The player who may call: 1 is the first cell of stacks. Default: 1.')
@arg('villain', ndim=2, err_to_str=True, doc='The player who is all in. Default: 2.')
@arg('posted', ndim=2, err_to_str=True, doc='Blinds and bets already put in: one entry for each cell of stacks.')
@arg('antes', ndim=2, err_to_str=True, doc='Antes already put in: one entry for each cell of stacks.')
@arg('bounty', ndim=2, err_to_str=True, doc='The cash that hero collects at once for knocking villain out. Default: 0.')
@arg('field', ndim=2, err_to_str=True, doc='The stacks at other tables. They count for ICM, but get no result.')
def ICM_BUBBLE_CALL(stacks, payouts, hero=None, villain=None, posted=None, antes=None, bounty=None, field=None):
    """The equity that hero needs to call villain's all-in, once everyone else has folded."""
    return respond('ICM_BUBBLE_CALL', stacks, payouts, hero, villain, posted, antes, bounty, field)


@func
@arg('stacks', ndim=2, err_to_str=True, doc="Each player's chips. A blank or 0 is no player.")
@arg('payouts', ndim=2, err_to_str=True, doc='The prizes from first place down. Places already paid may stay in the list.')
@arg('hero', ndim=2, err_to_str=True, doc='The player who may call: 1 is the first cell of stacks. Default: 1.')
@arg('villain', ndim=2, err_to_str=True, doc='The player who is all in. Default: 2.')
@arg('posted', ndim=2, err_to_str=True, doc='Blinds and bets already put in: one entry for each cell of stacks.')
@arg('antes', ndim=2, err_to_str=True, doc='Antes already put in: one entry for each cell of stacks.')
@arg('bounty', ndim=2, err_to_str=True, doc='The cash that hero collects at once for knocking villain out. Default: 0.')
@arg('field', ndim=2, err_to_str=True, doc='The stacks at other tables. They count for ICM, but get no result.')
def ICM_RISK_PREMIUM(stacks, payouts, hero=None, villain=None, posted=None, antes=None, bounty=None, field=None):
    """How much more equity the call needs under ICM than it would for chips alone."""
    return respond('ICM_RISK_PREMIUM', stacks, payouts, hero, villain, posted, antes, bounty, field)


@func
@arg('equity', ndim=2, err_to_str=True, doc="Hero's share of the pot against villain, such as 60%.")
@arg('stacks', ndim=2, err_to_str=True, doc="Each player's chips. A blank or 0 is no player.")
@arg('payouts', ndim=2, err_to_str=True, doc='The prizes from first place down. Places already paid may stay in the list.')
@arg('hero', ndim=2, err_to_str=True, doc='The player who may call: 1 is the first cell of stacks. Default: 1.')
@arg('villain', ndim=2, err_to_str=True, doc='The player who is all in. Default: 2.')
@arg('posted', ndim=2, err_to_str=True, doc='Blinds and bets already put in: one entry for each cell of stacks.')
@arg('antes', ndim=2, err_to_str=True, doc='Antes already put in: one entry for each cell of stacks.')
@arg('bounty', ndim=2, err_to_str=True, doc='The cash that hero collects at once for knocking villain out. Default: 0.')
@arg('field', ndim=2, err_to_str=True, doc='The stacks at other tables. They count for ICM, but get no result.')
def ICM_CALL_EV(equity, stacks, payouts, hero=None, villain=None, posted=None, antes=None, bounty=None, field=None):
    """The money that hero gains by calling villain's all-in instead of folding."""
    return respond('ICM_CALL_EV', equity, stacks, payouts, hero, villain, posted, antes, bounty, field)


@func
@arg('stacks', ndim=2, err_to_str=True, doc="Each player's chips. A blank or 0 is no player.")
@arg('payouts', ndim=2, err_to_str=True, doc='The prizes from first place down. Places already paid may stay in the list.')
@arg('hero', ndim=2, err_to_str=True, doc='The player at risk. Leave out both players for the whole grid.')
@arg('villain', ndim=2, err_to_str=True, doc='The opponent.')
@arg('field', ndim=2, err_to_str=True, doc='The stacks at other tables. They count for ICM, but get no result.')
def ICM_BUBBLE_FACTOR(stacks, payouts, hero=None, villain=None, field=None):
    """The money that hero risks for each unit to be won, all in against villain with no blinds."""
    return respond('ICM_BUBBLE_FACTOR', stacks, payouts, hero, villain, field)


@func
@arg('players', ndim=2, err_to_str=True, doc='How many players are at the other tables.')
@arg('chips', ndim=2, err_to_str=True, doc='The chips that they hold between them.')
@arg('spread', ndim=2, err_to_str=True, doc='How uneven the stacks are: 0 is all equal. Default: 0.6.')
def FIELD_STACKS(players, chips, spread=None):
    """A column of plausible stacks to use as field, largest first, when you know only the totals."""
    return respond('FIELD_STACKS', players, chips, spread)


@func
@arg('stacks', ndim=2, err_to_str=True, doc="Each player's chips. A blank or 0 is no player.")
@arg('payouts', ndim=2, err_to_str=True, doc='The prizes from first place down. Places already paid may stay in the list.')
@arg('player', ndim=2, err_to_str=True, doc="Whose result: 1 is the first cell. Leave it out for everyone's.")
@arg('set_aside', ndim=2, err_to_str=True, doc='Money left to play for, or below 1 a share of the prizes in play. Default: 0.')
@arg('round_to', ndim=2, err_to_str=True, doc='The unit to pay in, such as 5 or 0.01, by the rule of DEAL_ROUND. Default: no rounding.')
@arg('cap', ndim=2, err_to_str=True, doc='TRUE keeps a chip chop at or below first prize. Default: FALSE.')
def CHIP_CHOP(stacks, payouts, player=None, set_aside=None, round_to=None, cap=None):
    """A deal by chips: everyone gets what the next player out would get, and the rest is split by chips."""
    return respond('CHIP_CHOP', stacks, payouts, player, set_aside, round_to, cap)


@func
@arg('stacks', ndim=2, err_to_str=True, doc="Each player's chips. A blank or 0 is no player.")
@arg('payouts', ndim=2, err_to_str=True, doc='The prizes from first place down. Places already paid may stay in the list.')
@arg('player', ndim=2, err_to_str=True, doc="Whose result: 1 is the first cell. Leave it out for everyone's.")
@arg('set_aside', ndim=2, err_to_str=True, doc='Money left to play for, or below 1 a share of the prizes in play. Default: 0.')
@arg('round_to', ndim=2, err_to_str=True, doc='The unit to pay in, such as 5 or 0.01, by the rule of DEAL_ROUND. Default: no rounding.')
def ICM_CHOP(stacks, payouts, player=None, set_aside=None, round_to=None):
    """A deal by ICM: everyone gets their expected prize."""
    return respond('ICM_CHOP', stacks, payouts, player, set_aside, round_to)


@func
@arg('stacks', ndim=2, err_to_str=True, doc="Each player's chips. A blank or 0 is no player.")
@arg('payouts', ndim=2, err_to_str=True, doc='The prizes from first place down. Places already paid may stay in the list.')
@arg('player', ndim=2, err_to_str=True, doc="Whose result: 1 is the first cell. Leave it out for everyone's.")
@arg('set_aside', ndim=2, err_to_str=True, doc='Money left to play for, or below 1 a share of the prizes in play. Default: 0.')
@arg('round_to', ndim=2, err_to_str=True, doc='The unit to pay in, such as 5 or 0.01, by the rule of DEAL_ROUND. Default: no rounding.')
def EVEN_CHOP(stacks, payouts, player=None, set_aside=None, round_to=None):
    """An even deal: everyone still in gets the same."""
    return respond('EVEN_CHOP', stacks, payouts, player, set_aside, round_to)


@func
@arg('amounts', ndim=2, err_to_str=True, doc='The deal to start from. A blank or 0 is no player.')
@arg('agreed', ndim=2, err_to_str=True, doc='Negotiated figures, one cell for each amount; blank for the others.')
@arg('player', ndim=2, err_to_str=True, doc="Whose result: 1 is the first cell. Leave it out for everyone's.")
@arg('guarantee', ndim=2, err_to_str=True, doc='What the next player out would get. Default: 0.')
@arg('round_to', ndim=2, err_to_str=True, doc='The unit to pay in, such as 5 or 0.01, by the rule of DEAL_ROUND. Default: no rounding.')
def DEAL_ADJUST(amounts, agreed, player=None, guarantee=None, round_to=None):
    """A deal after haggling: some get an agreed figure, and the others share the rest by their amounts above the guarantee."""
    return respond('DEAL_ADJUST', amounts, agreed, player, guarantee, round_to)


@func
@arg('amounts', ndim=2, err_to_str=True, doc='The amounts to make payable. A blank or 0 is no player.')
@arg('round_to', ndim=2, err_to_str=True, doc='The unit to pay in, such as 100 or 0.01.')
@arg('player', ndim=2, err_to_str=True, doc="Whose result: 1 is the first cell. Leave it out for everyone's.")
@arg('guarantee', ndim=2, err_to_str=True, doc='Nobody is rounded down below this. Default: 0.')
@arg('most', ndim=2, err_to_str=True, doc='Nobody is rounded up past this, such as first prize.')
def DEAL_ROUND(amounts, round_to, player=None, guarantee=None, most=None):
    """Any amounts made payable in multiples of a unit, with the same total."""
    return respond('DEAL_ROUND', amounts, round_to, player, guarantee, most)


@func
@arg('places', ndim=2, err_to_str=True, doc='The bands, such as 1, 2nd, 10-12 or 16 to 18.')
@arg('amounts', ndim=2, err_to_str=True, doc='The prize for one player in each band.')
def PAYOUT_LADDER(places, amounts):
    """A banded pay table as a column with one prize for each place."""
    return respond('PAYOUT_LADDER', places, amounts)


@func
@arg('prize_pool', ndim=2, err_to_str=True, doc='The money to pay out.')
@arg('entries', ndim=2, err_to_str=True, doc='The number of entries.')
@arg('paid', ndim=2, err_to_str=True, doc='Places to pay, or below 1 a share of the entries. Default: 0.15.')
@arg('first_prize', ndim=2, err_to_str=True, doc='First prize, or below 1 a share of the pool.')
@arg('min_cash', ndim=2, err_to_str=True, doc='The smallest prize. Default: up to twice the pool per entry.')
@arg('round_to', ndim=2, err_to_str=True, doc='The unit to pay in. Default: amounts that look round.')
@arg('place', ndim=2, err_to_str=True, doc="One place's prize, or 0 past the last paid. Leave it out for all.")
def PAYOUT_TABLE(prize_pool, entries, paid=None, first_prize=None, min_cash=None, round_to=None, place=None):
    """A pay table to post, as a column: round amounts that add up to the pool exactly."""
    return respond('PAYOUT_TABLE', prize_pool, entries, paid, first_prize, min_cash, round_to, place)


@func
@arg('prize_pool', ndim=2, err_to_str=True, doc='The money to pay out.')
@arg('seat_value', ndim=2, err_to_str=True, doc='What one seat is worth.')
@arg('place', ndim=2, err_to_str=True, doc="One place's prize, or 0 past the last paid. Leave it out for all.")
def PAYOUT_SEATS(prize_pool, seat_value, place=None):
    """A satellite's pay table, as a column: as many seats as the pool buys, then what is left as one more place."""
    return respond('PAYOUT_SEATS', prize_pool, seat_value, place)


@func
@arg('stacks', ndim=2, err_to_str=True, doc="Each player's chips. A blank or 0 is no player.")
@arg('payouts', ndim=2, err_to_str=True, doc='The prizes from first place down. Places already paid may stay in the list.')
@arg('method', ndim=2, err_to_str=True, doc='icm, chips, even or blend, or the words that a workbook shows.')
@arg('player', ndim=2, err_to_str=True, doc="Whose result: 1 is the first cell. Leave it out for everyone's.")
@arg('set_aside', ndim=2, err_to_str=True, doc='Money left to play for, or below 1 a share of the prizes in play. Default: 0.')
@arg('round_to', ndim=2, err_to_str=True, doc='The unit to pay in, such as 5, by the rule of DEAL_ROUND. Default: the cent.')
@arg('agreed', ndim=2, err_to_str=True, doc='Negotiated figures, one cell for each stack; blank for the others.')
@arg('cap', ndim=2, err_to_str=True, doc='TRUE keeps a chip chop at or below first prize. Default: FALSE.')
@arg('even_share', ndim=2, err_to_str=True, doc='In a blend, the share that is split evenly. Default: 50%.')
@arg('blend_with', ndim=2, err_to_str=True, doc='In a blend, icm or chips for the rest. Default: chips.')
@arg('paid_by', ndim=2, err_to_str=True, doc='The one player who funds the negotiated figures. Default: all the others.')
@arg('tip', ndim=2, err_to_str=True, doc='For the dealers: an amount, or below 1 a share of what is paid now.')
@arg('round_down', ndim=2, err_to_str=True, doc='TRUE rounds everyone down, and the odd money goes to the dealers.')
@arg('bounties', ndim=2, err_to_str=True, doc='What each gets on top, as from DEAL_BOUNTIES.')
def DEAL_SETTLE(stacks, payouts, method, player=None, set_aside=None, round_to=None, agreed=None, cap=None, even_share=None, blend_with=None, paid_by=None, tip=None, round_down=None, bounties=None):
    """What each player is paid now, under all the terms of a deal. The workbooks show this under Agreed."""
    return respond('DEAL_SETTLE', stacks, payouts, method, player, set_aside, round_to, agreed, cap, even_share, blend_with, paid_by, tip, round_down, bounties)


@func
@arg('stacks', ndim=2, err_to_str=True, doc="Each player's chips. A blank or 0 is no player.")
@arg('payouts', ndim=2, err_to_str=True, doc='The prizes from first place down. Places already paid may stay in the list.')
@arg('method', ndim=2, err_to_str=True, doc='icm, chips, even or blend, or the words that a workbook shows.')
@arg('set_aside', ndim=2, err_to_str=True, doc='Money left to play for, or below 1 a share of the prizes in play. Default: 0.')
@arg('round_to', ndim=2, err_to_str=True, doc='The unit to pay in, such as 5, by the rule of DEAL_ROUND. Default: the cent.')
@arg('agreed', ndim=2, err_to_str=True, doc='Negotiated figures, one cell for each stack; blank for the others.')
@arg('cap', ndim=2, err_to_str=True, doc='TRUE keeps a chip chop at or below first prize. Default: FALSE.')
@arg('even_share', ndim=2, err_to_str=True, doc='In a blend, the share that is split evenly. Default: 50%.')
@arg('blend_with', ndim=2, err_to_str=True, doc='In a blend, icm or chips for the rest. Default: chips.')
@arg('paid_by', ndim=2, err_to_str=True, doc='The one player who funds the negotiated figures. Default: all the others.')
@arg('tip', ndim=2, err_to_str=True, doc='For the dealers: an amount, or below 1 a share of what is paid now.')
@arg('round_down', ndim=2, err_to_str=True, doc='TRUE rounds everyone down, and the odd money goes to the dealers.')
def DEAL_SUMMARY(stacks, payouts, method, set_aside=None, round_to=None, agreed=None, cap=None, even_share=None, blend_with=None, paid_by=None, tip=None, round_down=None):
    """A column of five figures for the same deal as in DEAL_SETTLE: the prizes still in play, what everyone is sure of, first prize less the money left to play for, that money, and what the dealers get."""
    return respond('DEAL_SUMMARY', stacks, payouts, method, set_aside, round_to, agreed, cap, even_share, blend_with, paid_by, tip, round_down)


@func
@arg('stacks', ndim=2, err_to_str=True, doc="Each player's chips. A blank or 0 is no player.")
@arg('chips_in_play', ndim=2, err_to_str=True, doc='All the chips that were handed out, to check the count.')
@arg('players', ndim=2, err_to_str=True, doc="The players' names, one cell for each stack.")
def DEAL_STACKS(stacks, chips_in_play=None, players=None):
    """The stacks as numbers, or an error if they look miscounted or mistyped."""
    return respond('DEAL_STACKS', stacks, chips_in_play, players)


@func
@arg('stacks', ndim=2, err_to_str=True, doc="Each player's chips. A blank or 0 is no player.")
@arg('bounties', ndim=2, err_to_str=True, doc='The bounty on each head, one cell for each stack.')
@arg('method', ndim=2, err_to_str=True, doc='kept by their owners, or shared by chips. Default: kept.')
@arg('round_to', ndim=2, err_to_str=True, doc='The unit in which to share them. Default: the cent.')
@arg('starting', ndim=2, err_to_str=True, doc='The bounty that everyone starts with, which a blank stands for.')
@arg('progressive', ndim=2, err_to_str=True, doc='TRUE if bounties grow. Then none may be blank, or below starting.')
@arg('most', ndim=2, err_to_str=True, doc='All the bounty money that was collected, as a check.')
def DEAL_BOUNTIES(stacks, bounties, method=None, round_to=None, starting=None, progressive=None, most=None):
    """What each player gets of the bounties that are still on heads when a deal ends the tournament."""
    return respond('DEAL_BOUNTIES', stacks, bounties, method, round_to, starting, progressive, most)


@func
@arg('stacks', ndim=2, err_to_str=True, doc='The stacks with which they began that hand.')
@arg('payouts', ndim=2, err_to_str=True, doc='The prizes from first place down. Places already paid may stay in the list.')
@arg('left', ndim=2, err_to_str=True, doc='How many players are still in.')
@arg('players', ndim=2, err_to_str=True, doc='Their names. With names and no stacks, they all share equally.')
def DEAL_KNOCKOUTS(stacks, payouts, left, players=None):
    """For players knocked out in the same hand, a row each: the place and the prize."""
    return respond('DEAL_KNOCKOUTS', stacks, payouts, left, players)


@func
@arg('amounts', ndim=2, err_to_str=True, doc='What each player signed for.')
@arg('set_aside', ndim=2, err_to_str=True, doc='The amount that was left to play for.')
@arg('winner', ndim=2, err_to_str=True, doc='The player who won it: 1 is the first cell of amounts.')
@arg('second_deal', ndim=2, err_to_str=True, doc='What each player got of it in a second deal, which then counts instead.')
def DEAL_FINAL(amounts, set_aside=None, winner=None, second_deal=None):
    """What each player of a deal is paid in the end, in the shape of `amounts`."""
    return respond('DEAL_FINAL', amounts, set_aside, winner, second_deal)


@func
@arg('counts', ndim=2, err_to_str=True, doc='How many were sold: the entries, and then any rebuys and add-ons.')
@arg('prices', ndim=2, err_to_str=True, doc='The price of each, with its fee and its bounty.')
@arg('fees', ndim=2, err_to_str=True, doc='The fee in each price: an amount, or a share.')
@arg('bounties', ndim=2, err_to_str=True, doc='The bounty in each price: an amount, or a share.')
@arg('guaranteed', ndim=2, err_to_str=True, doc='The smallest pool that the house has promised.')
@arg('deductions', ndim=2, err_to_str=True, doc='Amounts, or shares of what is left after fees and bounties.')
@arg('bounties_count', ndim=2, err_to_str=True, doc='TRUE counts the bounties towards the guarantee.')
@arg('round_to', ndim=2, err_to_str=True, doc="The unit of the prizes. From 1 up, a pool's cents are odd money.")
@arg('added', ndim=2, err_to_str=True, doc='Money that the house or a sponsor adds, on top of any guarantee.')
def PAYOUT_POOL(counts, prices, fees=None, bounties=None, guaranteed=None, deductions=None, bounties_count=None, round_to=None, added=None):
    """A column of nine: the money taken, the fees, the bounties, the deductions, what that leaves for prizes, the overlay, the prize pool, the odd money in it, and the bounty that an entry starts with."""
    return respond('PAYOUT_POOL', counts, prices, fees, bounties, guaranteed, deductions, bounties_count, round_to, added)


@func
@arg('prize_pool', ndim=2, err_to_str=True, doc='The money to pay out.')
@arg('entries', ndim=2, err_to_str=True, doc='The number of entries.')
@arg('buy_in', ndim=2, err_to_str=True, doc='The price of an entry, with its fee and its bounty.')
@arg('bounty', ndim=2, err_to_str=True, doc='The bounty in that price.')
@arg('paid', ndim=2, err_to_str=True, doc='Places to pay, or below 1 a share of the entries. Default: 0.15.')
@arg('first_prize', ndim=2, err_to_str=True, doc='First prize, or below 1 a share of the pool.')
@arg('min_cash', ndim=2, err_to_str=True, doc='The smallest prize. Default: at least the buy-in.')
@arg('round_to', ndim=2, err_to_str=True, doc='The unit to pay in. Default: amounts that look round.')
def PAYOUT_USUAL(prize_pool, entries, buy_in=None, bounty=None, paid=None, first_prize=None, min_cash=None, round_to=None):
    """PAYOUT_TABLE as the workbook payouts posts it, as a column."""
    return respond('PAYOUT_USUAL', prize_pool, entries, buy_in, bounty, paid, first_prize, min_cash, round_to)


@func
@arg('prize_pool', ndim=2, err_to_str=True, doc='The money to pay out.')
@arg('entries', ndim=2, err_to_str=True, doc='The number of entries, which picks the column.')
@arg('fields', ndim=2, err_to_str=True, doc='For each column, a band of entries such as 2-20 or 61+, or the most.')
@arg('places', ndim=2, err_to_str=True, doc='For each row, a place or a band such as 10-12, or its last place.')
@arg('shares', ndim=2, err_to_str=True, doc='The grid: the percentage for one player in each band.')
@arg('round_to', ndim=2, err_to_str=True, doc='The unit in which to pay percentages. Default: the cent.')
def PAYOUT_GRID(prize_pool, entries, fields, places, shares, round_to=None):
    """A pay table by the house's grid of percentages, as a column. They are met as in PAYOUT_AMOUNTS."""
    return respond('PAYOUT_GRID', prize_pool, entries, fields, places, shares, round_to)


@func
@arg('prizes', ndim=2, err_to_str=True, doc='The prizes from first place down.')
@arg('places', ndim=2, err_to_str=True, doc='The places whose prizes you fix.')
@arg('amounts', ndim=2, err_to_str=True, doc='The prize for each of those, or its share of the pool.')
@arg('equal_top', ndim=2, err_to_str=True, doc='TRUE has first and second share their two prizes.')
@arg('round_to', ndim=2, err_to_str=True, doc='The unit to pay in. Default: amounts that look round.')
def PAYOUT_ADJUST(prizes, places=None, amounts=None, equal_top=None, round_to=None):
    """A pay table with some places fixed by hand, or with equal top prizes. The total stays exact."""
    return respond('PAYOUT_ADJUST', prizes, places, amounts, equal_top, round_to)


@func
@arg('prizes', ndim=2, err_to_str=True, doc='The prizes from first place down, as amounts or as percentages.')
@arg('prize_pool', ndim=2, err_to_str=True, doc='The money to pay out. Amounts need none, but are checked against it.')
@arg('round_to', ndim=2, err_to_str=True, doc='The unit in which to pay percentages. Default: the cent.')
def PAYOUT_AMOUNTS(prizes, prize_pool=None, round_to=None):
    """Prizes as amounts that add up to the pool, in the shape of `prizes`."""
    return respond('PAYOUT_AMOUNTS', prizes, prize_pool, round_to)


@func
@arg('payouts', ndim=2, err_to_str=True, doc='The prizes as they were posted, for every paid place.')
@arg('amount', ndim=2, err_to_str=True, doc='What the first place without a prize gets.')
@arg('from_top', ndim=2, err_to_str=True, doc='How many prizes give an equal part of it, from first down. Default: 1.')
@arg('round_to', ndim=2, err_to_str=True, doc='The unit in which they give. Default: the cent.')
def PAYOUT_BUBBLE(payouts, amount=None, from_top=None, round_to=None):
    """The prizes once the bubble is paid, with that as one more place. The total stays the same."""
    return respond('PAYOUT_BUBBLE', payouts, amount, from_top, round_to)


@func
@arg('hand', ndim=2, err_to_str=True, doc='Your cards, such as AhKh, or a range such as QQ+, AKs.')
@arg('opponents', ndim=2, err_to_str=True, doc='A hand or range in one cell for each opponent, or text joined by vs.')
@arg('board', ndim=2, err_to_str=True, doc='The board, in one cell or one card to a cell.')
@arg('dead', ndim=2, err_to_str=True, doc='Cards that are known to be out of play.')
@arg('game', ndim=2, err_to_str=True, doc='holdem, omaha, shortdeck, shortdeck-trips or stud. Default: holdem.')
def HAND_EQUITY(hand, opponents, board=None, dead=None, game=None):
    """The share of the pot that a hand or range wins all in, with split pots included."""
    return respond('HAND_EQUITY', hand, opponents, board, dead, game)


@func
@arg('hands', ndim=2, err_to_str=True, doc='A hand or range in one cell for each player, or text joined by vs.')
@arg('board', ndim=2, err_to_str=True, doc='The board, in one cell or one card to a cell.')
@arg('dead', ndim=2, err_to_str=True, doc='Cards that are known to be out of play.')
@arg('game', ndim=2, err_to_str=True, doc='holdem, omaha, shortdeck, shortdeck-trips or stud. Default: holdem.')
def HAND_EQUITY_TABLE(hands, board=None, dead=None, game=None):
    """A row for each player: equity, chance to win alone, chance to tie, and standard error (0 if exact)."""
    return respond('HAND_EQUITY_TABLE', hands, board, dead, game)


@func
@arg('hand', ndim=2, err_to_str=True, doc='Your cards, such as AhKh.')
@arg('opponents', ndim=2, err_to_str=True, doc='The cards of each opponent: one cell for each, or text joined by vs.')
@arg('board', ndim=2, err_to_str=True, doc='The board, in one cell or one card to a cell.')
@arg('dead', ndim=2, err_to_str=True, doc='Cards that are known to be out of play.')
@arg('game', ndim=2, err_to_str=True, doc='holdem, omaha, shortdeck, shortdeck-trips or stud. Default: holdem.')
def HAND_OUTS(hand, opponents, board, dead=None, game=None):
    """On a flop or turn, how many next cards leave your hand alone in front, whether or not it leads now."""
    return respond('HAND_OUTS', hand, opponents, board, dead, game)


@func
@arg('hand', ndim=2, err_to_str=True, doc='Your cards, such as AhKh.')
@arg('opponents', ndim=2, err_to_str=True, doc='The cards of each opponent: one cell for each, or text joined by vs.')
@arg('board', ndim=2, err_to_str=True, doc='The board, in one cell or one card to a cell.')
@arg('dead', ndim=2, err_to_str=True, doc='Cards that are known to be out of play.')
@arg('game', ndim=2, err_to_str=True, doc='holdem, omaha, shortdeck, shortdeck-trips or stud. Default: holdem.')
def HAND_OUT_CARDS(hand, opponents, board, dead=None, game=None):
    """The cards that HAND_OUTS counts, highest first, or empty text if there are none."""
    return respond('HAND_OUT_CARDS', hand, opponents, board, dead, game)


@func
@arg('hand', ndim=2, err_to_str=True, doc='Your cards, such as AhKh.')
@arg('opponents', ndim=2, err_to_str=True, doc='The cards of each opponent: one cell for each, or text joined by vs.')
@arg('board', ndim=2, err_to_str=True, doc='The board, in one cell or one card to a cell.')
@arg('dead', ndim=2, err_to_str=True, doc='Cards that are known to be out of play.')
@arg('game', ndim=2, err_to_str=True, doc='holdem, omaha, shortdeck, shortdeck-trips or stud. Default: holdem.')
def HAND_BEATEN_BY(hand, opponents, board, dead=None, game=None):
    """On a flop or turn, how many opponents are ahead of your hand before the next card. It is 0 if you lead or tie."""
    return respond('HAND_BEATEN_BY', hand, opponents, board, dead, game)


@func
@arg('opponent', ndim=2, err_to_str=True, doc="A hold'em range, such as QQ+, ATs+, KQo:0.5 or 15%.")
@arg('board', ndim=2, err_to_str=True, doc='The board, in one cell or one card to a cell.')
@arg('dead', ndim=2, err_to_str=True, doc='Cards that are known to be out of play.')
@arg('blanks', ndim=2, err_to_str=True, doc='TRUE gives empty text, and not 0, for what cannot be dealt. Default: FALSE.')
def EQUITY_GRID(opponent, board=None, dead=None, blanks=None):
    """The 13 by 13 hold'em chart of each starting hand's equity against a hand or range."""
    return respond('EQUITY_GRID', opponent, board, dead, blanks)


@func
@arg('hand', ndim=2, err_to_str=True, doc='Your cards, such as AhKh, or a range such as QQ+, AKs.')
@arg('opponents', ndim=2, err_to_str=True, doc='A hand or range in one cell for each opponent, or text joined by vs.')
@arg('board', ndim=2, err_to_str=True, doc='A flop or a turn, in one cell or one card to a cell.')
@arg('dead', ndim=2, err_to_str=True, doc='Cards that are known to be out of play.')
@arg('game', ndim=2, err_to_str=True, doc='holdem, omaha, shortdeck, shortdeck-trips or stud. Default: holdem.')
@arg('blanks', ndim=2, err_to_str=True, doc='TRUE gives empty text, and not 0, for what cannot be dealt. Default: FALSE.')
def EQUITY_BY_CARD(hand, opponents, board, dead=None, game=None, blanks=None):
    """Your equity after each next card: rows for spades, hearts, diamonds and clubs, and columns from ace to deuce."""
    return respond('EQUITY_BY_CARD', hand, opponents, board, dead, game, blanks)


@func
@arg('hand_range', ndim=2, err_to_str=True, doc="A hold'em range, such as QQ+, ATs+, KQo:0.5 or 15%.")
def RANGE_GRID(hand_range):
    """The 13 by 13 chart of the share of each starting hand that is in a range."""
    return respond('RANGE_GRID', hand_range)


@func
@arg('hand_range', ndim=2, err_to_str=True, doc="A hold'em range, such as QQ+, ATs+, KQo:0.5 or 15%.")
@arg('dead', ndim=2, err_to_str=True, doc='Cards that are known to be out of play.')
def RANGE_COMBOS(hand_range, dead=None):
    """The number of two-card combinations in a range, counted by their weights. There are 1,326 in all."""
    return respond('RANGE_COMBOS', hand_range, dead)


@func
@arg('hand_range', ndim=2, err_to_str=True, doc="A hold'em range, such as QQ+, ATs+, KQo:0.5 or 15%.")
@arg('board', ndim=2, err_to_str=True, doc='A flop, turn or river, in one cell or one card to a cell.')
@arg('kind', ndim=2, err_to_str=True, doc='A kind of hand, such as set, top pair+ or gutshot and overcards. A comma means or.')
@arg('dead', ndim=2, err_to_str=True, doc='Cards that are known to be out of play.')
def RANGE_HITS(hand_range, board, kind, dead=None):
    """The share of a range's live combinations that are of a kind. A range of kinds gives one share each."""
    return respond('RANGE_HITS', hand_range, board, kind, dead)


@func
@arg('hand_range', ndim=2, err_to_str=True, doc="A hold'em range, such as QQ+, ATs+, KQo:0.5 or 15%.")
@arg('board', ndim=2, err_to_str=True, doc='A flop, turn or river, in one cell or one card to a cell.')
@arg('kind', ndim=2, err_to_str=True, doc='A kind of hand, such as set, top pair+ or gutshot and overcards. A comma means or.')
@arg('dead', ndim=2, err_to_str=True, doc='Cards that are known to be out of play.')
def RANGE_KEEP(hand_range, board, kind, dead=None):
    """The live combinations of a range that are of a kind, or of any in a range of kinds, as range text."""
    return respond('RANGE_KEEP', hand_range, board, kind, dead)


@func
@arg('first', ndim=2, err_to_str=True, doc="A hold'em range, such as QQ+, ATs+, KQo:0.5 or 15%.")
@arg('second', ndim=2, err_to_str=True, doc="Another hold'em range.")
def RANGE_BOTH(first, second):
    """The hands that are in both ranges, as range text. Each has the smaller of its two weights."""
    return respond('RANGE_BOTH', first, second)


@func
@arg('first', ndim=2, err_to_str=True, doc="A hold'em range, such as QQ+, ATs+, KQo:0.5 or 15%.")
@arg('second', ndim=2, err_to_str=True, doc="Another hold'em range.")
def RANGE_MINUS(first, second):
    """The first range without the second, as range text. Weights are subtracted, but never go below 0."""
    return respond('RANGE_MINUS', first, second)


@func
@arg('chart', ndim=2, err_to_str=True, doc='13 by 13 cells of weights, or of TRUE and FALSE, with AA at the top left.')
def RANGE_TEXT(chart):
    """A chart of starting hands as range text. Suited hands are above the diagonal, and a blank is 0."""
    return respond('RANGE_TEXT', chart)


@func
@arg('stacks', ndim=2, err_to_str=True, doc='Up to ten stacks before posting, in order of action, ending with the small and big blinds.')
@arg('payouts', ndim=2, err_to_str=True, doc='The prizes from first place down. Places already paid may stay in the list.')
@arg('hero', ndim=2, err_to_str=True, doc='The player who is folded to: 1 is the first cell of stacks.')
@arg('small_blind', ndim=2, err_to_str=True, doc='The small blind.')
@arg('big_blind', ndim=2, err_to_str=True, doc='The big blind.')
@arg('ante', ndim=2, err_to_str=True, doc='An ante that everyone pays. Default: 0.')
@arg('big_blind_ante', ndim=2, err_to_str=True, doc='An ante that the big blind pays alone. Default: 0.')
@arg('field', ndim=2, err_to_str=True, doc='The stacks at other tables. They count for ICM, but get no result.')
def ICM_PUSH_RANGE(stacks, payouts, hero, small_blind, big_blind, ante=None, big_blind_ante=None, field=None):
    """The hands to go all in with when everyone has folded to you, at equilibrium, as a range that card formulas read."""
    return respond('ICM_PUSH_RANGE', stacks, payouts, hero, small_blind, big_blind, ante, big_blind_ante, field)


@func
@arg('stacks', ndim=2, err_to_str=True, doc='Up to ten stacks before posting, in order of action, ending with the small and big blinds.')
@arg('payouts', ndim=2, err_to_str=True, doc='The prizes from first place down. Places already paid may stay in the list.')
@arg('hero', ndim=2, err_to_str=True, doc='The player who faces the all-in: 1 is the first cell of stacks.')
@arg('villain', ndim=2, err_to_str=True, doc='The player who pushed, in an earlier seat.')
@arg('small_blind', ndim=2, err_to_str=True, doc='The small blind.')
@arg('big_blind', ndim=2, err_to_str=True, doc='The big blind.')
@arg('ante', ndim=2, err_to_str=True, doc='An ante that everyone pays. Default: 0.')
@arg('big_blind_ante', ndim=2, err_to_str=True, doc='An ante that the big blind pays alone. Default: 0.')
@arg('field', ndim=2, err_to_str=True, doc='The stacks at other tables. They count for ICM, but get no result.')
def ICM_CALL_RANGE(stacks, payouts, hero, villain, small_blind, big_blind, ante=None, big_blind_ante=None, field=None):
    """The hands to call villain's all-in with, at equilibrium, when nobody else has called yet."""
    return respond('ICM_CALL_RANGE', stacks, payouts, hero, villain, small_blind, big_blind, ante, big_blind_ante, field)


@func
@arg('stacks', ndim=2, err_to_str=True, doc='Up to ten stacks before posting, in order of action, ending with the small and big blinds.')
@arg('payouts', ndim=2, err_to_str=True, doc='The prizes from first place down. Places already paid may stay in the list.')
@arg('hero', ndim=2, err_to_str=True, doc='The player who is folded to: 1 is the first cell of stacks.')
@arg('small_blind', ndim=2, err_to_str=True, doc='The small blind.')
@arg('big_blind', ndim=2, err_to_str=True, doc='The big blind.')
@arg('ante', ndim=2, err_to_str=True, doc='An ante that everyone pays. Default: 0.')
@arg('big_blind_ante', ndim=2, err_to_str=True, doc='An ante that the big blind pays alone. Default: 0.')
@arg('field', ndim=2, err_to_str=True, doc='The stacks at other tables. They count for ICM, but get no result.')
def ICM_PUSH_GRID(stacks, payouts, hero, small_blind, big_blind, ante=None, big_blind_ante=None, field=None):
    """The 13 by 13 chart of the money that each hand gains by going all in instead of folding."""
    return respond('ICM_PUSH_GRID', stacks, payouts, hero, small_blind, big_blind, ante, big_blind_ante, field)


@func
@arg('stacks', ndim=2, err_to_str=True, doc='Up to ten stacks before posting, in order of action, ending with the small and big blinds.')
@arg('payouts', ndim=2, err_to_str=True, doc='The prizes from first place down. Places already paid may stay in the list.')
@arg('hero', ndim=2, err_to_str=True, doc='The player who faces the all-in: 1 is the first cell of stacks.')
@arg('villain', ndim=2, err_to_str=True, doc='The player who pushed, in an earlier seat.')
@arg('small_blind', ndim=2, err_to_str=True, doc='The small blind.')
@arg('big_blind', ndim=2, err_to_str=True, doc='The big blind.')
@arg('ante', ndim=2, err_to_str=True, doc='An ante that everyone pays. Default: 0.')
@arg('big_blind_ante', ndim=2, err_to_str=True, doc='An ante that the big blind pays alone. Default: 0.')
@arg('field', ndim=2, err_to_str=True, doc='The stacks at other tables. They count for ICM, but get no result.')
def ICM_CALL_GRID(stacks, payouts, hero, villain, small_blind, big_blind, ante=None, big_blind_ante=None, field=None):
    """The 13 by 13 chart of the money that each hand gains by calling villain's all-in instead of folding."""
    return respond('ICM_CALL_GRID', stacks, payouts, hero, villain, small_blind, big_blind, ante, big_blind_ante, field)


@func
@arg('stacks', ndim=2, err_to_str=True, doc='Up to ten stacks before posting, in order of action, ending with the small and big blinds.')
@arg('payouts', ndim=2, err_to_str=True, doc='The prizes from first place down. Places already paid may stay in the list.')
@arg('small_blind', ndim=2, err_to_str=True, doc='The small blind.')
@arg('big_blind', ndim=2, err_to_str=True, doc='The big blind.')
@arg('ante', ndim=2, err_to_str=True, doc='An ante that everyone pays. Default: 0.')
@arg('big_blind_ante', ndim=2, err_to_str=True, doc='An ante that the big blind pays alone. Default: 0.')
@arg('hands', ndim=2, err_to_str=True, doc='Hands to look ahead: 1 for up to ten players, 2 for six, 3 for four. Default: 1.')
@arg('player', ndim=2, err_to_str=True, doc="Whose result: 1 is the first cell. Leave it out for everyone's.")
def ICM_FUTURE(stacks, payouts, small_blind, big_blind, ante=None, big_blind_ante=None, hands=None, player=None):
    """Future game simulation: ICM after some hands of equilibrium play, so that position and the blinds to come count."""
    return respond('ICM_FUTURE', stacks, payouts, small_blind, big_blind, ante, big_blind_ante, hands, player)


@func
@arg('stacks', ndim=2, err_to_str=True, doc='Up to ten stacks before posting, in order of action, ending with the small and big blinds.')
@arg('payouts', ndim=2, err_to_str=True, doc='The prizes from first place down. Places already paid may stay in the list.')
@arg('hero', ndim=2, err_to_str=True, doc='The player who decides: 1 is the first cell of stacks.')
@arg('actions', ndim=2, err_to_str=True, doc='What each seat did: fold, call, all in, or the chips raised to. Cells, or text with / between seats.')
@arg('small_blind', ndim=2, err_to_str=True, doc='The small blind.')
@arg('big_blind', ndim=2, err_to_str=True, doc='The big blind.')
@arg('ante', ndim=2, err_to_str=True, doc='An ante that everyone pays. Default: 0.')
@arg('big_blind_ante', ndim=2, err_to_str=True, doc='An ante that the big blind pays alone. Default: 0.')
@arg('ranges', ndim=2, err_to_str=True, doc='A range for each seat, or blank for equilibrium. A raiser needs one, as in 40% then 66+, AJ+.')
@arg('bounties', ndim=2, err_to_str=True, doc='The cash that knocking each player out pays at once.')
@arg('bounty_pool', ndim=2, err_to_str=True, doc='All bounty money still to be won, these bounties included. Default: 0.')
@arg('field', ndim=2, err_to_str=True, doc='The stacks at other tables. They count for ICM, but get no result.')
def ICM_SPOT_RANGE(stacks, payouts, hero, actions, small_blind, big_blind, ante=None, big_blind_ante=None, ranges=None, bounties=None, bounty_pool=None, field=None):
    """The hands to go all in with after these actions, as a range. Up to three players may be all in."""
    return respond('ICM_SPOT_RANGE', stacks, payouts, hero, actions, small_blind, big_blind, ante, big_blind_ante, ranges, bounties, bounty_pool, field)


@func
@arg('stacks', ndim=2, err_to_str=True, doc='Up to ten stacks before posting, in order of action, ending with the small and big blinds.')
@arg('payouts', ndim=2, err_to_str=True, doc='The prizes from first place down. Places already paid may stay in the list.')
@arg('hero', ndim=2, err_to_str=True, doc='The player who decides: 1 is the first cell of stacks.')
@arg('actions', ndim=2, err_to_str=True, doc='What each seat did: fold, call, all in, or the chips raised to. Cells, or text with / between seats.')
@arg('small_blind', ndim=2, err_to_str=True, doc='The small blind.')
@arg('big_blind', ndim=2, err_to_str=True, doc='The big blind.')
@arg('ante', ndim=2, err_to_str=True, doc='An ante that everyone pays. Default: 0.')
@arg('big_blind_ante', ndim=2, err_to_str=True, doc='An ante that the big blind pays alone. Default: 0.')
@arg('ranges', ndim=2, err_to_str=True, doc='A range for each seat, or blank for equilibrium. A raiser needs one, as in 40% then 66+, AJ+.')
@arg('bounties', ndim=2, err_to_str=True, doc='The cash that knocking each player out pays at once.')
@arg('bounty_pool', ndim=2, err_to_str=True, doc='All bounty money still to be won, these bounties included. Default: 0.')
@arg('field', ndim=2, err_to_str=True, doc='The stacks at other tables. They count for ICM, but get no result.')
def ICM_SPOT_GRID(stacks, payouts, hero, actions, small_blind, big_blind, ante=None, big_blind_ante=None, ranges=None, bounties=None, bounty_pool=None, field=None):
    """The 13 by 13 chart of the money that each hand gains by going all in instead of folding, after these actions."""
    return respond('ICM_SPOT_GRID', stacks, payouts, hero, actions, small_blind, big_blind, ante, big_blind_ante, ranges, bounties, bounty_pool, field)


@func
@arg('item', ndim=2, err_to_str=True, doc='What to give: verdict, figures, words, margins, ranges, hands, gains or shares.')
@arg('stacks', ndim=2, err_to_str=True, doc='Up to ten stacks before posting, in order of action, ending with the small and big blinds.')
@arg('payouts', ndim=2, err_to_str=True, doc='The prizes from first place down. Blank for chip EV.')
@arg('blinds', ndim=2, err_to_str=True, doc='The small blind and the big blind, then any ante and big-blind ante.')
@arg('hero', ndim=2, err_to_str=True, doc='Your seat: 1 is the first cell of stacks. Default: the first to act.')
@arg('hand', ndim=2, err_to_str=True, doc='Your cards, such as AhKd or AKo.')
@arg('actions', ndim=2, err_to_str=True, doc='What each seat did before, as for ICM_SPOT_RANGE.')
@arg('ranges', ndim=2, err_to_str=True, doc='A range for any seat, in place of the one that is assumed.')
@arg('bounties', ndim=2, err_to_str=True, doc='The cash that knocking each player out pays at once, or ? where that is not known.')
@arg('bounty_pool', ndim=2, err_to_str=True, doc='All bounty money still to be won, these bounties included. Default: 0.')
@arg('field', ndim=2, err_to_str=True, doc='The stacks at other tables. They count for ICM, but get no result.')
@arg('played', ndim=2, err_to_str=True, doc='What you did, for the cost of a mistake.')
@arg('chip_value', ndim=2, err_to_str=True, doc='For bounties in chip EV: the buy-in without its fee, over the starting stack.')
@arg('language', ndim=2, err_to_str=True, doc='For the words in the result: en or pt. Default: en.')
def HAND_REVIEW(item, stacks, payouts, blinds, hero=None, hand=None, actions=None, ranges=None, bounties=None, bounty_pool=None, field=None, played=None, chip_value=None, language=None):
    """Whether to go all in with a hand, against which range, and how wide that range must be for the verdict to turn."""
    return respond('HAND_REVIEW', item, stacks, payouts, blinds, hero, hand, actions, ranges, bounties, bounty_pool, field, played, chip_value, language)


@func
@arg('item', ndim=2, err_to_str=True, doc='What to give: ranges, push gains, push shares, call gains, call shares or units.')
@arg('stacks', ndim=2, err_to_str=True, doc='Up to ten stacks before posting, in order of action, ending with the small and big blinds.')
@arg('payouts', ndim=2, err_to_str=True, doc='The prizes from first place down. Blank for chip EV.')
@arg('blinds', ndim=2, err_to_str=True, doc='The small blind and the big blind, then any ante and big-blind ante.')
@arg('pusher_seat', ndim=2, err_to_str=True, doc='The seat whose all-in the calls answer. Default: the first to act.')
@arg('caller_seat', ndim=2, err_to_str=True, doc='For call gains and call shares. Default: the big blind.')
@arg('bounties', ndim=2, err_to_str=True, doc='The cash that knocking each player out pays at once, or ? where that is not known.')
@arg('bounty_pool', ndim=2, err_to_str=True, doc='All bounty money still to be won, these bounties included. Default: 0.')
@arg('field', ndim=2, err_to_str=True, doc='The stacks at other tables. They count for ICM, but get no result.')
@arg('chip_value', ndim=2, err_to_str=True, doc='For bounties in chip EV: the buy-in without its fee, over the starting stack.')
@arg('language', ndim=2, err_to_str=True, doc='For the words in the result: en or pt. Default: en.')
def PUSH_FOLD_TABLE(item, stacks, payouts, blinds, pusher_seat=None, caller_seat=None, bounties=None, bounty_pool=None, field=None, chip_value=None, language=None):
    """The equilibrium of a whole table: what each seat pushes, and with what each calls one of them."""
    return respond('PUSH_FOLD_TABLE', item, stacks, payouts, blinds, pusher_seat, caller_seat, bounties, bounty_pool, field, chip_value, language)


@func
@arg('stacks', ndim=2, err_to_str=True, doc='Up to ten stacks before posting, in order of action, ending with the small and big blinds.')
@arg('language', ndim=2, err_to_str=True, doc='For the words in the result: en or pt. Default: en.')
def TABLE_POSITIONS(stacks, language=None):
    """A column that names each seat, such as Cutoff, Button, Small blind and Big blind."""
    return respond('TABLE_POSITIONS', stacks, language)


@func
@arg('history', ndim=2, err_to_str=True, doc='One whole hand as a poker site saved it, in one cell or a column of lines.')
@arg('item', ndim=2, err_to_str=True, doc='Such as names, stacks, bounties, actions, hero, hand, small_blind, big_blind or ante.')
@arg('share', ndim=2, err_to_str=True, doc='For bounties_paid: how much of a printed bounty a knockout pays at once.')
def HISTORY_READ(history, item, share=None):
    """One item of a pasted hold'em tournament hand, such as its stacks, its blinds or the actions before you."""
    return respond('HISTORY_READ', history, item, share)


@func
@arg('bankroll', ndim=2, err_to_str=True, doc='The money that you have to play with.')
@arg('win_rate', ndim=2, err_to_str=True, doc='Your average profit, such as 5 big blinds per 100 hands, or $12 an hour.')
@arg('std_dev', ndim=2, err_to_str=True, doc='The standard deviation, in the same unit and for the same hands or time.')
def RISK_OF_RUIN(bankroll, win_rate, std_dev):
    """For cash games, the chance of ever losing the whole bankroll. It is 1 for a player who does not win."""
    return respond('RISK_OF_RUIN', bankroll, win_rate, std_dev)


@func
@arg('win_rate', ndim=2, err_to_str=True, doc='Your average profit, such as 5 big blinds per 100 hands, or $12 an hour.')
@arg('std_dev', ndim=2, err_to_str=True, doc='The standard deviation, in the same unit and for the same hands or time.')
@arg('risk', ndim=2, err_to_str=True, doc='The chance of going broke that you accept. Default: 0.05.')
def BANKROLL_NEEDED(win_rate, std_dev, risk=None):
    """For cash games, the bankroll that brings the risk of ruin down to the one you accept."""
    return respond('BANKROLL_NEEDED', win_rate, std_dev, risk)


@func
@arg('costs', ndim=2, err_to_str=True, doc='What each tournament cost. 0 is a freeroll. Empty rows are skipped.')
@arg('cashes', ndim=2, err_to_str=True, doc='What each paid. A blank is 0.')
@arg('confidence', ndim=2, err_to_str=True, doc='How sure the interval should be. Default: 0.95.')
@arg('entries', ndim=2, err_to_str=True, doc='The size of each field, or one for all. A blank counts as the largest.')
def ROI_INTERVAL(costs, cashes, confidence=None, entries=None):
    """From a log of tournaments, a row: your ROI so far, and a low and a high end for your true ROI."""
    return respond('ROI_INTERVAL', costs, cashes, confidence, entries)


@func
@arg('bankroll', ndim=2, err_to_str=True, doc='The money that you have to play with.')
@arg('buy_in', ndim=2, err_to_str=True, doc='The whole cost of one entry, fee included.')
@arg('roi', ndim=2, err_to_str=True, doc='Your true return on investment, such as 20%.')
@arg('payouts', ndim=2, err_to_str=True, doc='The complete pay table, in any unit. PAYOUT_TABLE makes one.')
@arg('entries', ndim=2, err_to_str=True, doc='The number of entries.')
@arg('rake', ndim=2, err_to_str=True, doc='The share of the buy-in that the house keeps. Default: 0.')
def MTT_RISK_OF_RUIN(bankroll, buy_in, roi, payouts, entries, rake=None):
    """For tournaments, the chance of ever losing the whole bankroll, from the real pay table."""
    return respond('MTT_RISK_OF_RUIN', bankroll, buy_in, roi, payouts, entries, rake)


@func
@arg('buy_in', ndim=2, err_to_str=True, doc='The whole cost of one entry, fee included.')
@arg('roi', ndim=2, err_to_str=True, doc='Your true return on investment, such as 20%.')
@arg('payouts', ndim=2, err_to_str=True, doc='The complete pay table, in any unit. PAYOUT_TABLE makes one.')
@arg('entries', ndim=2, err_to_str=True, doc='The number of entries.')
@arg('rake', ndim=2, err_to_str=True, doc='The share of the buy-in that the house keeps. Default: 0.')
@arg('risk', ndim=2, err_to_str=True, doc='The chance of going broke that you accept. Default: 0.05.')
def MTT_BANKROLL(buy_in, roi, payouts, entries, rake=None, risk=None):
    """For tournaments, the bankroll that brings the risk of ruin down to the one you accept."""
    return respond('MTT_BANKROLL', buy_in, roi, payouts, entries, rake, risk)


@func
@arg('buy_in', ndim=2, err_to_str=True, doc='The whole cost of one entry, fee included.')
@arg('roi', ndim=2, err_to_str=True, doc='Your true return on investment, such as 20%.')
@arg('payouts', ndim=2, err_to_str=True, doc='The complete pay table, in any unit. PAYOUT_TABLE makes one.')
@arg('entries', ndim=2, err_to_str=True, doc='The number of entries.')
@arg('rake', ndim=2, err_to_str=True, doc='The share of the buy-in that the house keeps. Default: 0.')
def MTT_KELLY(buy_in, roi, payouts, entries, rake=None):
    """The bankroll at which this buy-in is the Kelly stake, the one that makes a bankroll grow fastest."""
    return respond('MTT_KELLY', buy_in, roi, payouts, entries, rake)


@func
@arg('buy_in', ndim=2, err_to_str=True, doc='The whole cost of one entry, fee included.')
@arg('roi', ndim=2, err_to_str=True, doc='Your true return on investment, such as 20%.')
@arg('payouts', ndim=2, err_to_str=True, doc='The complete pay table, in any unit. PAYOUT_TABLE makes one.')
@arg('entries', ndim=2, err_to_str=True, doc='The number of entries.')
@arg('tournaments', ndim=2, err_to_str=True, doc='How many you will play, up to 100,000.')
@arg('rake', ndim=2, err_to_str=True, doc='The share of the buy-in that the house keeps. Default: 0.')
@arg('percentiles', ndim=2, err_to_str=True, doc='Fractions between 0 and 1. Default: 0.05, 0.25, 0.5, 0.75, 0.95.')
def MTT_OUTLOOK(buy_in, roi, payouts, entries, tournaments, rake=None, percentiles=None):
    """A row: your profit after that many tournaments, at each percentile from bad luck to good."""
    return respond('MTT_OUTLOOK', buy_in, roi, payouts, entries, tournaments, rake, percentiles)


@func
@arg('buy_in', ndim=2, err_to_str=True, doc='The whole cost of one entry, fee included.')
@arg('roi', ndim=2, err_to_str=True, doc='Your true return on investment, such as 20%.')
@arg('payouts', ndim=2, err_to_str=True, doc='The complete pay table, in any unit. PAYOUT_TABLE makes one.')
@arg('entries', ndim=2, err_to_str=True, doc='The number of entries.')
@arg('tournaments', ndim=2, err_to_str=True, doc='How many you will play, up to 100,000.')
@arg('rake', ndim=2, err_to_str=True, doc='The share of the buy-in that the house keeps. Default: 0.')
def MTT_LOSS_CHANCE(buy_in, roi, payouts, entries, tournaments, rake=None):
    """The chance of being behind after that many tournaments. Breaking even is not behind."""
    return respond('MTT_LOSS_CHANCE', buy_in, roi, payouts, entries, tournaments, rake)


@func
@arg('buy_in', ndim=2, err_to_str=True, doc='The whole cost of one entry, fee included.')
@arg('roi', ndim=2, err_to_str=True, doc='Your true return on investment, such as 20%.')
@arg('payouts', ndim=2, err_to_str=True, doc='The complete pay table, in any unit. PAYOUT_TABLE makes one.')
@arg('entries', ndim=2, err_to_str=True, doc='The number of entries.')
@arg('tournaments', ndim=2, err_to_str=True, doc='How many you will play, up to 100,000.')
@arg('rake', ndim=2, err_to_str=True, doc='The share of the buy-in that the house keeps. Default: 0.')
@arg('percentiles', ndim=2, err_to_str=True, doc='Fractions between 0 and 1. Default: 0.05, 0.25, 0.5, 0.75, 0.95.')
def MTT_DOWNSWING(buy_in, roi, payouts, entries, tournaments, rake=None, percentiles=None):
    """A row: the deepest fall from a peak during that many tournaments, at each percentile from mild to bad."""
    return respond('MTT_DOWNSWING', buy_in, roi, payouts, entries, tournaments, rake, percentiles)


@func
@arg('buy_ins', ndim=2, err_to_str=True, doc="Each game's whole cost, fee included.")
@arg('rois', ndim=2, err_to_str=True, doc='Your true ROI in each, such as 20%.')
@arg('entries', ndim=2, err_to_str=True, doc='The entries of each. It pays as PAYOUT_TABLE does for that many.')
@arg('counts', ndim=2, err_to_str=True, doc='How many of each you play, up to 100,000 in all.')
@arg('rakes', ndim=2, err_to_str=True, doc="The house's share of each buy-in, or one for all. Default: 0.")
@arg('percentiles', ndim=2, err_to_str=True, doc='Fractions between 0 and 1. Default: 0.05, 0.25, 0.5, 0.75, 0.95.')
def SCHEDULE_OUTLOOK(buy_ins, rois, entries, counts, rakes=None, percentiles=None):
    """A row: your profit after playing a mix of games, at each percentile from bad luck to good."""
    return respond('SCHEDULE_OUTLOOK', buy_ins, rois, entries, counts, rakes, percentiles)


@func
@arg('buy_ins', ndim=2, err_to_str=True, doc="Each game's whole cost, fee included.")
@arg('rois', ndim=2, err_to_str=True, doc='Your true ROI in each, such as 20%.')
@arg('entries', ndim=2, err_to_str=True, doc='The entries of each. It pays as PAYOUT_TABLE does for that many.')
@arg('counts', ndim=2, err_to_str=True, doc='How many of each you play, up to 100,000 in all.')
@arg('rakes', ndim=2, err_to_str=True, doc="The house's share of each buy-in, or one for all. Default: 0.")
@arg('risk', ndim=2, err_to_str=True, doc='The chance of going broke that you accept. Default: 0.05.')
def SCHEDULE_BANKROLL(buy_ins, rois, entries, counts, rakes=None, risk=None):
    """The bankroll that brings the risk of ruin down to the one you accept, if you play this mix for ever."""
    return respond('SCHEDULE_BANKROLL', buy_ins, rois, entries, counts, rakes, risk)


@func
@arg('buy_ins', ndim=2, err_to_str=True, doc="Each game's whole cost, fee included.")
@arg('rois', ndim=2, err_to_str=True, doc='Your true ROI in each, such as 20%.')
@arg('entries', ndim=2, err_to_str=True, doc='The entries of each. It pays as PAYOUT_TABLE does for that many.')
@arg('counts', ndim=2, err_to_str=True, doc='How many of each you play, up to 100,000 in all.')
@arg('rakes', ndim=2, err_to_str=True, doc="The house's share of each buy-in, or one for all. Default: 0.")
def SCHEDULE_LOSS_CHANCE(buy_ins, rois, entries, counts, rakes=None):
    """The chance of being behind after playing a mix of games."""
    return respond('SCHEDULE_LOSS_CHANCE', buy_ins, rois, entries, counts, rakes)


@func
@arg('buy_ins', ndim=2, err_to_str=True, doc="Each game's whole cost, fee included.")
@arg('rois', ndim=2, err_to_str=True, doc='Your true ROI in each, such as 20%.')
@arg('entries', ndim=2, err_to_str=True, doc='The entries of each. It pays as PAYOUT_TABLE does for that many.')
@arg('counts', ndim=2, err_to_str=True, doc='How many of each you play, up to 100,000 in all.')
@arg('rakes', ndim=2, err_to_str=True, doc="The house's share of each buy-in, or one for all. Default: 0.")
@arg('percentiles', ndim=2, err_to_str=True, doc='Fractions between 0 and 1. Default: 0.05, 0.25, 0.5, 0.75, 0.95.')
def SCHEDULE_DOWNSWING(buy_ins, rois, entries, counts, rakes=None, percentiles=None):
    """A row: the deepest fall from a peak during a mix of games, at each percentile from mild to bad."""
    return respond('SCHEDULE_DOWNSWING', buy_ins, rois, entries, counts, rakes, percentiles)


@func
@arg('item', ndim=2, err_to_str=True, doc='What to report, such as tournaments, sessions, balance, stakes, sites or months.')
@arg('costs', ndim=2, err_to_str=True, doc='A column of what each tournament or session cost. 0 is a freeroll.')
@arg('cashes', ndim=2, err_to_str=True, doc='What each paid. A blank is 0.')
@arg('dates', ndim=2, err_to_str=True, doc='When each was played.')
@arg('currencies', ndim=2, err_to_str=True, doc='The currency of each. A blank is your own.')
@arg('codes', ndim=2, err_to_str=True, doc='A column of the currencies that have a rate.')
@arg('rates', ndim=2, err_to_str=True, doc='What one of each is worth in your own.')
@arg('language', ndim=2, err_to_str=True, doc='For the words in the result: en or pt. Default: en.')
@arg('kinds', ndim=2, err_to_str=True, doc='Cash game, Deposit or Withdrawal. A blank is a tournament.')
@arg('hours', ndim=2, err_to_str=True, doc='How long each cash session took.')
@arg('entries', ndim=2, err_to_str=True, doc="The size of each tournament's field.")
@arg('sold', ndim=2, err_to_str=True, doc='The share that you sold to backers.')
@arg('markups', ndim=2, err_to_str=True, doc='The markup that they paid, such as 1.2. A blank is 1.')
@arg('events', ndim=2, err_to_str=True, doc="Each row's name, so that a total among them is caught.")
@arg('buy_ins', ndim=2, err_to_str=True, doc='The price of one entry, with its fee. A blank is the cost.')
@arg('sites', ndim=2, err_to_str=True, doc='Where each was played.')
@arg('ids', ndim=2, err_to_str=True, doc="Each game's ID, so that a row that is there twice is caught.")
def LOG_REPORT(item, costs, cashes, dates=None, currencies=None, codes=None, rates=None, language=None, kinds=None, hours=None, entries=None, sold=None, markups=None, events=None, buy_ins=None, sites=None, ids=None):
    """Figures from a log of tournaments, cash games and deposits in any currencies, such as ROI and the balance."""
    return respond('LOG_REPORT', item, costs, cashes, dates, currencies, codes, rates, language, kinds, hours, entries, sold, markups, events, buy_ins, sites, ids)


@func
@arg('formula_name', ndim=2, err_to_str=True, doc='The name of the formula that shows an error, in quotation marks.')
@arg('argument_1', ndim=2, err_to_str=True, doc='The next argument of that formula, exactly as it is given there.')
@arg('argument_2', ndim=2, err_to_str=True, doc='The next argument of that formula, exactly as it is given there.')
@arg('argument_3', ndim=2, err_to_str=True, doc='The next argument of that formula, exactly as it is given there.')
@arg('argument_4', ndim=2, err_to_str=True, doc='The next argument of that formula, exactly as it is given there.')
@arg('argument_5', ndim=2, err_to_str=True, doc='The next argument of that formula, exactly as it is given there.')
@arg('argument_6', ndim=2, err_to_str=True, doc='The next argument of that formula, exactly as it is given there.')
@arg('argument_7', ndim=2, err_to_str=True, doc='The next argument of that formula, exactly as it is given there.')
@arg('argument_8', ndim=2, err_to_str=True, doc='The next argument of that formula, exactly as it is given there.')
@arg('argument_9', ndim=2, err_to_str=True, doc='The next argument of that formula, exactly as it is given there.')
@arg('argument_10', ndim=2, err_to_str=True, doc='The next argument of that formula, exactly as it is given there.')
@arg('argument_11', ndim=2, err_to_str=True, doc='The next argument of that formula, exactly as it is given there.')
@arg('argument_12', ndim=2, err_to_str=True, doc='The next argument of that formula, exactly as it is given there.')
@arg('argument_13', ndim=2, err_to_str=True, doc='The next argument of that formula, exactly as it is given there.')
@arg('argument_14', ndim=2, err_to_str=True, doc='The next argument of that formula, exactly as it is given there.')
@arg('argument_15', ndim=2, err_to_str=True, doc='The next argument of that formula, exactly as it is given there.')
@arg('argument_16', ndim=2, err_to_str=True, doc='The next argument of that formula, exactly as it is given there.')
@arg('argument_17', ndim=2, err_to_str=True, doc='The next argument of that formula, exactly as it is given there.')
def XLCALC_WHY(formula_name, argument_1=None, argument_2=None, argument_3=None, argument_4=None, argument_5=None, argument_6=None, argument_7=None, argument_8=None, argument_9=None, argument_10=None, argument_11=None, argument_12=None, argument_13=None, argument_14=None, argument_15=None, argument_16=None, argument_17=None):
    """Says in one sentence why a formula gives an error, or gives empty text if it is fine."""
    return respond('XLCALC_WHY', formula_name, argument_1, argument_2, argument_3, argument_4, argument_5, argument_6, argument_7, argument_8, argument_9, argument_10, argument_11, argument_12, argument_13, argument_14, argument_15, argument_16, argument_17)


@func
@arg('language', ndim=2, err_to_str=True, doc='en for English, or pt for Brazilian Portuguese.')
@arg('formula_name', ndim=2, err_to_str=True, doc='The name of the formula that shows an error, in quotation marks.')
@arg('argument_1', ndim=2, err_to_str=True, doc='The next argument of that formula, exactly as it is given there.')
@arg('argument_2', ndim=2, err_to_str=True, doc='The next argument of that formula, exactly as it is given there.')
@arg('argument_3', ndim=2, err_to_str=True, doc='The next argument of that formula, exactly as it is given there.')
@arg('argument_4', ndim=2, err_to_str=True, doc='The next argument of that formula, exactly as it is given there.')
@arg('argument_5', ndim=2, err_to_str=True, doc='The next argument of that formula, exactly as it is given there.')
@arg('argument_6', ndim=2, err_to_str=True, doc='The next argument of that formula, exactly as it is given there.')
@arg('argument_7', ndim=2, err_to_str=True, doc='The next argument of that formula, exactly as it is given there.')
@arg('argument_8', ndim=2, err_to_str=True, doc='The next argument of that formula, exactly as it is given there.')
@arg('argument_9', ndim=2, err_to_str=True, doc='The next argument of that formula, exactly as it is given there.')
@arg('argument_10', ndim=2, err_to_str=True, doc='The next argument of that formula, exactly as it is given there.')
@arg('argument_11', ndim=2, err_to_str=True, doc='The next argument of that formula, exactly as it is given there.')
@arg('argument_12', ndim=2, err_to_str=True, doc='The next argument of that formula, exactly as it is given there.')
@arg('argument_13', ndim=2, err_to_str=True, doc='The next argument of that formula, exactly as it is given there.')
@arg('argument_14', ndim=2, err_to_str=True, doc='The next argument of that formula, exactly as it is given there.')
@arg('argument_15', ndim=2, err_to_str=True, doc='The next argument of that formula, exactly as it is given there.')
@arg('argument_16', ndim=2, err_to_str=True, doc='The next argument of that formula, exactly as it is given there.')
@arg('argument_17', ndim=2, err_to_str=True, doc='The next argument of that formula, exactly as it is given there.')
def XLCALC_WHY_IN(language, formula_name, argument_1=None, argument_2=None, argument_3=None, argument_4=None, argument_5=None, argument_6=None, argument_7=None, argument_8=None, argument_9=None, argument_10=None, argument_11=None, argument_12=None, argument_13=None, argument_14=None, argument_15=None, argument_16=None, argument_17=None):
    """XLCALC_WHY in a language of your choice, with numbers spelt as that language does."""
    return respond('XLCALC_WHY_IN', language, formula_name, argument_1, argument_2, argument_3, argument_4, argument_5, argument_6, argument_7, argument_8, argument_9, argument_10, argument_11, argument_12, argument_13, argument_14, argument_15, argument_16, argument_17)


@func
@arg('value', ndim=2, err_to_str=True, doc='A number, or text that spells one. A blank is 0.')
def XLCALC_NUMBER(value=None):
    """The number that xlcalc reads in a cell, so that you can check it, or add up amounts that were pasted as text."""
    return respond('XLCALC_NUMBER', value)


@func
def XLCALC_VERSION():
    """The version of xlcalc that is computing this workbook."""
    return respond('XLCALC_VERSION')
