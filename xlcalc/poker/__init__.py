"""The maths of cards: draws, prices, hands, ranges and equity."""
