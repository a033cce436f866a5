"""House rules and what they make of dice, seats and money."""
