# The structure that must be lost for each effect. 0 means never.
structure-2: {structure: 2, slowed: 1, weakened: 0, crippled: 0, mark: reconstructed}
structure-4: {structure: 4, slowed: 1, weakened: 2, crippled: 3, mark: reconstructed}
structure-6: {structure: 6, slowed: 2, weakened: 4, crippled: 5, mark: reconstructed}
structure-8: {structure: 8, slowed: 2, weakened: 4, crippled: 6, mark: reconstructed}
structure-10: {structure: 10, slowed: 3, weakened: 6, crippled: 8, mark: reconstructed}
structure-12: {structure: 12, slowed: 3, weakened: 6, crippled: 9, mark: reconstructed}
