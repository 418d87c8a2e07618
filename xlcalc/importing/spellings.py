"""What the headings of a file of results mean. A new spelling is a new entry here.

Entries are in lower case and without accents. Spaces and marks in a heading do not matter, so `buy in` is buyIn too.
"""

MEANINGS = {
    "date": "when it was played",
    "end": "when it ended",
    "event": "its name",
    "kind": "tournament, cash game, deposit or withdrawal",
    "currency": "its currency",
    "cost": "all that it cost",
    "buy-in": "the price of one entry",
    "entry-price": "that price, where the cost is to come from the file's own profit",
    "fee": "a fee or a bounty that is paid on top of each buy-in",
    "fee-share": "that fee, as a share of the buy-in",
    "bullets": "how many times you entered",
    "rebuys": "how many more times you paid the buy-in",
    "extra-cost": "more money spent, as on rebuys or an add-on",
    "price": "what each of the counted rebuys or add-ons cost",
    "cash": "what it paid",
    "bounties": "more money won, which is not in the cash",
    "profit": "the cash less the cost",
    "hours": "how long it took",
    "minutes": "that, in minutes",
    "field": "the number of players",
    "sold": "the share sold to backers",
    "kept": "the share that you kept",
    "markup": "the markup that they paid",
    "backers-paid": "the money that backers paid you",
    "backers-won": "the money that you paid them",
    "stakes": "a cash game's blinds",
    "site": "the site or the club",
    "id": "the site's number for the game",
    "player": "whose result it is",
    "notes": "notes",
    "ignore": "nothing that counts",
}
"""What `--column` takes."""

HEADINGS = {
    "date": "date, data, start date, data de inicio, date time, data hora, data e hora, tournament date, "
    "data do torneio, session date, date played, played on, played at, started, started at, start time, start, "
    "timestamp, when, day, dia, datum, fecha, time, hora, inicio",
    "end": "end time, end, ended, ended at, end date, finished at, data de conclusao, fim",
    "event": "event, evento, tournament, torneio, tournament name, mtt name, nome do torneio, event name, name, nome, "
    "description, descricao, location, venue, local",
    "kind": "variant, kind, session type, type, tipo, game type, format, formato, category, categoria, modalidade",
    "currency": "currency, moeda, currency code, account currency",
    "cost": "total cost, total costs, total investment, total invested, total spent, total buy in, total buy ins, "
    "buy in total, total in, custo total, investimento total, total investido, cost, costs, spent, invested, "
    "investment, custo, custos, gasto, investimento, investido, valor investido",
    "buy-in": "buy in, buy in amount, buy ins, inscricao, valor da inscricao, valor da entrada, valor do buy in, "
    "entrada, stake, entry, entry fee",
    "fee": "rake, fee, fees, taxa, taxas",
    "bullets": "bullets, bullet, bullets fired, number of bullets, my entries, tiros, balas",
    "cash": "total winnings, total won, total cash, total payout, cash, cashes, cash out, cashed out, "
    "prize, prizes, prize money, prize won, winnings, won, amount won, payout, premio, premios, premiacao, "
    "valor do premio, ganho, ganhos, valor ganho, retorno, recebido, cashed",
    "profit": "net profit, profit, net, net result, net won, my c net won, net winnings, profit loss, p l, pnl, "
    "lucro liquido, lucro, lucro prejuizo, resultado liquido, result including rake, resultado incluindo rake, "
    "gross profit, result, resultado",
    "hours": "hours, hours played, hrs, horas, duration, duracao, length",
    "minutes": "playing minutes, minutes, minutes played, duration minutes, minutos",
    "field": "field size, field, entrants, participantes, players, jogadores, runners, total entries, "
    "total tournament entries, number of players, total players",
    "sold": "share sold, sold, action sold, percent sold, vendido, cota vendida",
    "markup": "markup, mu",
    "backers-paid": "shares incomings",
    "backers-won": "shares outgoings",
    "stakes": "stakes, blinds",
    "notes": "notes, note, session note, comment, comments, notas, nota, observacoes, obs",
    "site": "network, rede, site, poker site, poker room, room, sala, platform, plataforma, casino, "
    "cassino, club, clube",
    "id": "game id, id do jogo, tournament id, id do torneio, tourney id, tournament number, tournament no, "
    "session id, id",
    "player": "player, jogador, player name, nome do jogador, screen name, nickname, nick, username, user, hero, who, "
    "friend, member, person, horse, quem, amigo",
    "ignore": "no, nr, number, n, tourney, "
    "place, position, finish, finish position, finishing position, tournament position, rank, posicao, colocacao, "
    "game, jogo, limit, structure, speed, table, table size, "
    "seats, max players, players per table, hands, maos, level, stack, start stack, starting stack, chips, "
    "small blind, big blind, ante, itm, in the money, paid places, places paid, roi, abi, hourly, hourly rate, "
    "per hour, bb 100, year, month, week, weekday, ano, mes, prize pool, guarantee, gtd, garantido, balance, saldo, "
    "bankroll, banca, running total, running profit, cumulative, cumulative profit, lucro acumulado, "
    "acumulado, is online, break minutes, total reentries, total de reentradas",
}
"""Of two headings with one meaning, the earlier is the likelier."""

EXTRAS = {
    "rebuy": r"rebuy|reentr|recompra",
    "add-on": r"addon",
    "bounty": r"bount|recompensa|knockout|^kos?(?:$|won|winn|prize)",
    "entries": r"^(?:entries|entradas|(?:numberof|noof|num|of)entries)$",
    "ticket": r"ticket",
    "backing": r"^(?:staked|staking|backers?|backed|swaps?|swapped)",
    "expense": r"expense|^(?:total)?tips?(?:amount)?$|despesa|gorjeta",
}
"""Patterns for headings that may be over a count or over an amount."""
SAYS_AMOUNT = r"amount|cost|spent|paid|price|won|winnings|prize|valor|custo|preco|premio|ganh"
SAYS_COUNT = r"number|count|^no|^num|qty|quantidade|qtd"
OF_A_STATEMENT = r"^(?:(?:cash|transaction)?amount|moneyin|moneyout|credit|debit|valor|montante)$"

LAYOUTS = {
    "a PokerStars audit": "action, amount, table name player tournament",
    "a SharkScope export": "stake, rake, game id|id do jogo|network|rede, "
    "result|resultado|result including rake|resultado incluindo rake",
    "a Poker Bankroll Tracker export": "start time, variant, buy in, cash out",
    "a Pokerbase sheet": "buy in amount, cash out, start, type",
    "a PokerTracker report": "buy in, net won|my c net won",
}
"""Each is known by having all these headings."""
AUDIT, SHARKSCOPE, BANKROLL_TRACKER, POKERBASE, POKERTRACKER = LAYOUTS
IN_LAYOUT = {
    BANKROLL_TRACKER: {"type": ["ignore"], "player": ["field"], "expensesfromstack": ["ignore"]},
    POKERBASE: {"stake": ["ignore"]},
    SHARKSCOPE: {"duration": ["ignore"], "duracao": ["ignore"]},
}
"""Headings that mean something else there."""
