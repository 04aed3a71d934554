# Each die's faces, in the order in which they are typed.
red-1: {name: Red 1, die: red, miss: true, mark: printed}
red-2: {name: Red 2, die: red, number: 0, hearts: 4, bullet: true, mark: printed}
red-3: {name: Red 3, die: red, number: 1, hearts: 3, mark: printed}
red-4: {name: Red 4, die: red, number: 1, hearts: 3, bullet: true, mark: printed}
red-5: {name: Red 5, die: red, number: 2, hearts: 2, mark: printed}
red-6: {name: Red 6, die: red, number: 3, hearts: 1, mark: printed}
yellow-1: {name: Yellow 1, die: yellow, miss: true, mark: printed}
yellow-2: {name: Yellow 2, die: yellow, number: 1, hearts: 3, mark: printed}
yellow-3: {name: Yellow 3, die: yellow, number: 2, hearts: 2, mark: printed}
yellow-4: {name: Yellow 4, die: yellow, number: 2, hearts: 1, doom-number: 3, mark: printed,
  marks: {doom_number: reconstructed}}
yellow-5: {name: Yellow 5, die: yellow, number: 3, hearts: 1, bullet: true, mark: printed}
yellow-6: {name: Yellow 6, die: yellow, number: 4, hearts: 0, bullet: true, mark: printed}
blue-1: {name: Blue 1, die: blue, number: 0, hearts: 2, mark: printed}
blue-2: {name: Blue 2, die: blue, number: 0, hearts: 2, mark: printed}
blue-3: {name: Blue 3, die: blue, number: 0, hearts: 3, mark: printed}
blue-4: {name: Blue 4, die: blue, number: 0, hearts: 3, mark: printed}
blue-5: {name: Blue 5, die: blue, number: 1, hearts: 1, mark: printed}
blue-6: {name: Blue 6, die: blue, number: 1, hearts: 2, mark: printed}
green-1: {name: Green 1, die: green, number: 1, hearts: 1, mark: printed}
green-2: {name: Green 2, die: green, number: 2, hearts: 0, mark: printed}
green-3: {name: Green 3, die: green, number: 2, hearts: 0, mark: printed}
green-4: {name: Green 4, die: green, number: 2, hearts: 1, mark: printed}
green-5: {name: Green 5, die: green, number: 3, hearts: 0, mark: printed}
green-6: {name: Green 6, die: green, number: 3, hearts: 0, mark: printed}
