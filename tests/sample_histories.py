"""Made-up hands, one in the format of each site, and what HISTORY_READ should find in them."""

POKERSTARS = """\
PokerStars Hand #250000000001: Tournament #3900000001, $4.90+$4.90+$1.20 USD Hold'em No Limit - Level XV (500/1000) \
- 2026/03/14 21:05:09 ET
Table '3900000001 1' 9-max Seat #5 is the button
Seat 1: river rat (21000 in chips, $7.35 bounty)
Seat 2: =Zoë= (8400 in chips, $4.90 bounty)
Seat 4: 007 (30500 in chips, $12.25 bounty) is sitting out
Seat 5: Marta (12600 in chips, $4.90 bounty)
Seat 7: big(ish) (45000 in chips, $1,020.50 bounty)
Seat 9: Olaf (9500 in chips, $4.90 bounty)
river rat: posts the ante 100
=Zoë=: posts the ante 100
007: posts the ante 100
Marta: posts the ante 100
big(ish): posts the ante 100
Olaf: posts the ante 100
big(ish): posts small blind 500
Olaf: posts big blind 1000
*** HOLE CARDS ***
Dealt to Marta [Ah Kd]
river rat: raises 1200 to 2200
Olaf said, "Marta: folds"
=Zoë=: raises 6100 to 8300 and is all-in
007: folds
Marta: raises 4200 to 12500 and is all-in
big(ish): folds
Olaf: folds
river rat: folds
Uncalled bet (4200) returned to Marta
*** FLOP *** [2c 7d Ks]
*** TURN *** [2c 7d Ks] [9h]
*** RIVER *** [2c 7d Ks 9h] [3s]
*** SHOW DOWN ***
=Zoë=: shows [Td Th] (a pair of Tens)
Marta: shows [Ah Kd] (a pair of Kings)
Marta collected 20900 from pot
=Zoë= finished the tournament in 6th place
*** SUMMARY ***
Total pot 20900 | Rake 0
Board [2c 7d Ks 9h 3s]
Seat 1: river rat folded before Flop
Seat 2: =Zoë= showed [Td Th] and lost with a pair of Tens
Seat 4: 007 folded before Flop (didn't bet)
Seat 5: Marta (button) showed [Ah Kd] and won (20900) with a pair of Kings
Seat 7: big(ish) (small blind) folded before Flop
Seat 9: Olaf (big blind) folded before Flop
"""
POKERSTARS_ITEMS = {
    "names": ["river rat", "=Zoë=", "007", "Marta", "big(ish)", "Olaf"],
    "stacks": [21000, 8400, 30500, 12600, 45000, 9500],
    "bounties": [7.35, 4.9, 12.25, 4.9, 1020.5, 4.9],
    "actions": [2200, "all in", "fold", "", "", ""],
    "hero": 4,
    "hand": "AhKd",
    "small_blind": 500,
    "big_blind": 1000,
    "ante": 100,
    "big_blind_ante": 0,
}

GGPOKER = """\
Poker Hand #TM4100000002: Tournament #190000002, Sunday Special $1,050 Hold'em No Limit - Level20(1,000/2,000) \
- 2026/03/15 19:40:00
Table '3' 8-max Seat #6 is the button
Seat 2: Hero (25,000 in chips)
Seat 3: 5d1e77a0 (9,000 in chips)
Seat 6: 81304455 (52,050 in chips)
Seat 8: c0ffee12 (14,000 in chips)
Hero: posts the ante 250
81304455: posts the ante 250
c0ffee12: posts the ante 250
5d1e77a0: posts the ante 250
c0ffee12: posts small blind 1,000
Hero: posts big blind 2,000
*** HOLE CARDS ***
Dealt to Hero [As Qc]
Dealt to 5d1e77a0
Dealt to 81304455
Dealt to c0ffee12
5d1e77a0: folds
81304455: raises 49,800 to 51,800 and is all-in
c0ffee12: folds
Hero: folds
Uncalled bet (49,800) returned to 81304455
*** SHOWDOWN ***
81304455 collected 6,000 from pot
*** SUMMARY ***
Total pot 6,000 | Rake 0 | Jackpot 0 | Bingo 0
Seat 2: Hero (big blind) folded before Flop
Seat 3: 5d1e77a0 folded before Flop
Seat 6: 81304455 (button) won (6,000)
Seat 8: c0ffee12 (small blind) folded before Flop
"""
GGPOKER_ITEMS = {
    "names": ["5d1e77a0", "81304455", "c0ffee12", "Hero"],
    "stacks": [9000, 52050, 14000, 25000],
    "bounties": [0, 0, 0, 0],
    "actions": ["fold", "all in", "fold", ""],
    "hero": 4,
    "hand": "AsQc",
    "small_blind": 1000,
    "big_blind": 2000,
    "ante": 250,
    "big_blind_ante": 0,
}

POKER_888 = """\
#Game No : 1700000003
***** 888poker Hand History for Game 1700000003 *****
$600/$1,200 Blinds No Limit Holdem - *** 16 03 2026 20:15:00
Tournament #270000003 $5 + $0.50 - Table #1 9 Max (Real Money)
Seat 10 is the button
Total number of players : 4
Seat 1: Ines ( $7,200 )
Seat 4: Kofi ( $18,000 )
Seat 7: Lars ( $5,400 )
Seat 10: Mei ( $29,400 )
Ines posts small blind [$600]
Kofi posts big blind [$1,200]
** Dealing down cards **
Dealt to Ines [ 9s, 9d ]
Lars raises [$5,400]
Mei calls [$5,400]
Ines folds
Kofi folds
** Dealing flop ** [ 4c, Jh, 2d ]
** Dealing turn ** [ 8c ]
** Dealing river ** [ 5h ]
** Summary **
Lars shows [ Ac, 7c ]
Mei shows [ Ad, Js ]
Mei collected [ $12,600 ]
"""
POKER_888_ITEMS = {
    "names": ["Lars", "Mei", "Ines", "Kofi"],
    "stacks": [5400, 29400, 7200, 18000],
    "bounties": [0, 0, 0, 0],
    "actions": ["all in", "all in", "", ""],
    "hero": 3,
    "hand": "9s9d",
    "small_blind": 600,
    "big_blind": 1200,
    "ante": 0,
    "big_blind_ante": 0,
}

WINAMAX = """\
Winamax Poker - Tournament "APERO" buyIn: 9€ + 1€ level: 12 - HandId: #4000000000000000004-88-1773700000 \
- Holdem no limit (100/400/800) - 2026/03/16 22:26:40 UTC
Table: 'APERO(931000004)#0001' 6-max (real money) Seat #2 is the button
Seat 1: Jean Luc (16000, 4.50€ bounty)
Seat 2: Noor (9100, 11,25€ bounty)
Seat 4: Pia (30000, 9€ bounty)
Seat 6: Remy (12000, 4.50€ bounty)
*** ANTE/BLINDS ***
Pia posts ante 100
Remy posts ante 100
Jean Luc posts ante 100
Noor posts ante 100
Pia posts small blind 400
Remy posts big blind 800
Dealt to Noor [Kh Jh]
*** PRE-FLOP ***
Jean Luc folds
Noor raises 8200 to 9000 and is all-in
Pia folds
Remy folds
Noor collected 10600 from pot
*** SUMMARY ***
Total pot 10600 | No rake
Seat 2: Noor (button) won 10600
"""
WINAMAX_ITEMS = {
    "names": ["Jean Luc", "Noor", "Pia", "Remy"],
    "stacks": [16000, 9100, 30000, 12000],
    "bounties": [4.5, 11.25, 9, 4.5],
    "actions": ["fold", "", "", ""],
    "hero": 2,
    "hand": "KhJh",
    "small_blind": 400,
    "big_blind": 800,
    "ante": 100,
    "big_blind_ante": 0,
}

SAMPLES = {
    "PokerStars": (POKERSTARS, POKERSTARS_ITEMS),
    "GGPoker": (GGPOKER, GGPOKER_ITEMS),
    "888poker": (POKER_888, POKER_888_ITEMS),
    "Winamax": (WINAMAX, WINAMAX_ITEMS),
}
