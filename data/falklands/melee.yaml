# Odds of attack to defence, and the total that kills.
one-to-three: {attack: 1, defence: 3, kill: 11, mark: reconstructed}
one-to-two: {attack: 1, defence: 2, kill: 10, mark: reconstructed}
evens: {attack: 1, defence: 1, kill: 8, mark: reconstructed}
three-to-two: {attack: 3, defence: 2, kill: 7, mark: reconstructed}
two-to-one: {attack: 2, defence: 1, kill: 6, mark: reconstructed}
three-to-one: {attack: 3, defence: 1, kill: 5, mark: reconstructed}
four-to-one: {attack: 4, defence: 1, kill: 4, mark: reconstructed}
five-to-one: {attack: 5, defence: 1, kill: 3, mark: reconstructed}
