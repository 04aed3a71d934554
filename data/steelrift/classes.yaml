light: {name: Light, tons: 20, armour: 6, structure: 4, slots: 4, move: 12, jump: 10, defence: 3, smash: 3, base: 2, mark: reconstructed, marks: {base: house}}
medium: {name: Medium, tons: 30, armour: 8, structure: 6, slots: 5, move: 10, jump: 8, defence: 4, smash: 4, base: 2, mark: reconstructed, marks: {base: house}}
heavy: {name: Heavy, tons: 40, armour: 10, structure: 8, slots: 6, move: 8, jump: 6, defence: 5, smash: 5, base: 2.5, mark: reconstructed, marks: {base: house}}
ultra: {name: Ultra, tons: 50, armour: 12, structure: 10, slots: 7, move: 6, jump: 4, defence: 6, smash: 6, base: 3, mark: reconstructed, marks: {base: house}}
