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

# One hand as each of four more sites writes it: a raise, a shove over it, a call, and a showdown.
PORTUGUESE = """\
Mão PokerStars #260000000005: Torneio #4000000005, $ 5+$ 0.50 USD Hold'em No Limit - Nível IX (200/400) \
- 2026/03/17 20:05:11 ET
Mesa '4000000005 3' 8-max Lugar #6 é o botão
Lugar 1: Ivo (7200 em fichas)
Lugar 3: Rute (22750 em fichas) está sit out
Lugar 6: Teo (9650 em fichas)
Ivo: coloca ante 50
Rute: coloca ante 50
Teo: coloca ante 50
Ivo: paga o small blind 200
Rute: paga o big blind 400
*** CARTAS DA MÃO ***
Ivo recebe [Ah Td]
Teo: aumenta 500 para 900
Ivo: aumenta 6250 para 7150 e está all-in
Rute disse, "Teo: desiste"
Rute: desiste
Teo: iguala 6250
*** FLOP *** [2c 7d Ks]
*** TURN *** [2c 7d Ks] [9h]
*** RIVER *** [2c 7d Ks 9h] [3s]
*** SHOW DOWN ***
Ivo: mostra [Ah Td] (Carta Alta Ás)
Teo: mostra [8s 8c] (par de Oitos)
Teo recebeu 14850 do pote
*** SUMÁRIO ***
Total pote 14850 | comissão 0
"""
WPN = """\
Game Hand #2700000006 - $5,000 GTD Tournament #35000006 - Holdem (No Limit) - Level 9 (200.00/400.00) \
- 2026/03/17 20:05:11 UTC
Table '4' 8-max Seat #6 is the button
Seat 1: Ivo (7200.00)
Seat 3: Rute (22750.00) is sitting out
Seat 4: late will be allowed to play after the button
Seat 6: Teo (9650.00)
Dealt to Rute [4s]
Ivo posts ante 50.00
Rute posts ante 50.00
Teo posts ante 50.00
Ivo posts the small blind 200.00
Rute posts the big blind 400.00
*** HOLE CARDS ***
Main pot 150.00
Dealt to Ivo [Ah Td]
Teo raises 900.00 to 900.00
Ivo raises 6950.00 to 7150.00 and is all-in
Rute folds
Teo calls 6250.00
*** FLOP *** [2c 7d Ks]
*** TURN *** [2c 7d Ks] [9h]
*** RIVER *** [2c 7d Ks 9h] [3s]
*** SHOW DOWN ***
Ivo shows [Ah Td] (a high card, Ace high [Ah Ks Td 9h 7d])
Teo shows [8s 8c] (a pair of Eights [8s 8c Ks 9h 7d])
Teo collected 14850.00 from main pot
*** SUMMARY ***
Total pot 14850.00
"""
PARTYPOKER = """\
***** Hand History For Game 1770000000007k3xq *****
200/400 Tourney Texas Holdem Game Table (NL) (MTT Tournament #410000007) (Buyin $10.0 + $1.0) - Tue Mar 17 20:05:11 2026
Table (410000007) Table #3 (Real Money) -- Seat 6 is the button
Total number of players : 3/8
Seat 1: Ivo (7200)
Seat 3: Rute (22750)
Seat 6: Teo (9650)
Ivo posts ante (50)
Rute posts ante (50)
Teo posts ante (50)
Ivo posts small blind (200)
Rute posts big blind (400)
** Dealing down cards **
Dealt to Ivo [ Ah, Td ]
Teo raises 900 to 900
Ivo raises 6950 to 7150
Ivo is all-In.
Rute folds
Teo calls (6250)
** Dealing Flop ** : [ 2c, 7d, Ks ]
** Dealing Turn ** : [ 9h ]
** Dealing River ** : [ 3s ]
** Summary **
Main Pot: 14850
Ivo balance 0, lost 7200[ Ah, Td ] [ high card ace -- Ah,Ks,Td,9h,7d ]
Rute balance 22300, lost 450 (folded)
Teo balance 17300, bet 7200, collected 14850, net +7650[ 8s, 8c ] [ a pair of eights -- Ks,9h,8s,8c,7d ]
"""
IPOKER = """\
GAME #9100000008 Version:20.7.4.1 Uncalled:Y Texas Hold'em NL Tournament 2026-03-17 20:05:11/GMT
Table Evening Deep, 800000008, 900000008 (Tournament: Evening Deep Buy-In: €4,55 + €0,45)
Seat 1: Ivo (€7,200.00 in chips)
Seat 3: Rute (€22,750.00 in chips)
Seat 6: Teo (€9,650.00 in chips) DEALER
Ivo: Post Ante €50.00
Rute: Post Ante €50.00
Teo: Post Ante €50.00
Ivo: Post SB €200.00
Rute: Post BB €400.00
*** HOLE CARDS ***
Dealt to Ivo [HA D10]
Teo: Raise (NF) €900.00
Ivo: Allin €6,950.00
Rute: Fold
Teo: Call €6,250.00
*** FLOP *** [C2 D7 SK]
*** TURN *** [H9]
*** RIVER *** [S3]
*** SUMMARY ***
Total pot €14,850.00 Rake €0.00
Ivo: Mucks [HA D10] High Card, Ace
Teo: Shows [S8 C8] One Pair, Eights
Teo: wins €14,850.00
"""
COINPOKER = """\
CoinPoker Hand #91000000009: NLH (200/400/50) 2026/03/18 20:05:11 CET
Tournament '₮5.50 Evening Deep' '70009' 7-max Seat #6 is the button
Seat 1: Ivo (7,200 in chips)
Seat 3: Rute (22,750 in chips)
Seat 6: Teo (9,650 in chips)
Ivo: posts ante 50
Rute: posts ante 50
Teo: posts ante 50
Ivo: posts small blind 200
Rute: posts big blind 400
*** HOLE CARDS ***
Dealt to Ivo [Ah Td]
Dealt to Rute
Dealt to Teo
Teo: raises 500 to 900
Ivo: ALLIN 6,950
Rute: folds
Teo: calls 6,250
*** FLOP *** [2c 7d Ks]
*** TURN *** [2c 7d Ks] [9h]
*** RIVER *** [2c 7d Ks 9h] [3s]
*** SHOWDOWN ***
Ivo: shows [Ah Td] (High Card)
Teo: shows [8s 8c] (One Pair)
Teo collected 14,850 from pot
*** SUMMARY ***
Total pot 14,850
Board [ 2c 7d Ks 9h 3s ]
"""
IGNITION = """\
Ignition Hand #4900000010: HOLDEM Tournament #60000010 TBL#3, Turbo- Level 9 (200/400) - 2026-03-19 20:05:11
Seat 212: Small Blind [ME] (7,200 in chips)
Seat 7: Big Blind (22,750 in chips)
Seat 31: Dealer (9,650 in chips)
Dealer : Set dealer [6]
Small Blind [ME] : Ante chip 50
Big Blind : Ante chip 50
Dealer : Ante chip 50
Small Blind [ME] : Small blind 200
Big Blind : Big blind 400
*** HOLE CARDS ***
Small Blind [ME] : Card dealt to a spot [Ah Td]
Big Blind : Card dealt to a spot [As 4d]
Dealer : Card dealt to a spot [8s 8c]
Dealer : Raises 900 to 900
Small Blind [ME] : All-in(raise) 6950 to 7150
Big Blind : Folds(timeout)
Dealer : Call 6250
*** FLOP *** [2c 7d Ks]
*** TURN *** [2c 7d Ks] [9h]
*** RIVER *** [2c 7d Ks 9h] [3s]
Small Blind [ME] : Showdown [Ah Ks Td 9h 7d] (High Card)
Dealer : Showdown [8s 8c Ks 9h 7d] (One pair)
Dealer : Hand Result 14850
Small Blind [ME] : Ranking 41
Small Blind [ME] : Stand
*** SUMMARY ***
Total Pot(14850)
Board [2c 7d Ks 9h 3s]
Seat+212: Small Blind lose with High Card [Ah Td-Ah Ks Td 9h 7d]
Seat+7: Big Blind Folded before the FLOP
Seat+31: Dealer 14850  with One pair [8s 8c-8s 8c Ks 9h 7d]
"""
RESHOVE_ITEMS = {
    "names": ["Teo", "Ivo", "Rute"],
    "stacks": [9650, 7200, 22750],
    "bounties": [0, 0, 0],
    "actions": [900, "", ""],
    "hero": 2,
    "hand": "AhTd",
    "small_blind": 200,
    "big_blind": 400,
    "ante": 50,
    "big_blind_ante": 0,
}
RESHOVES = {"Portuguese": PORTUGUESE, "WPN": WPN, "partypoker": PARTYPOKER, "iPoker": IPOKER, "CoinPoker": COINPOKER}
SAMPLES |= {site: (history, RESHOVE_ITEMS) for site, history in RESHOVES.items()}
