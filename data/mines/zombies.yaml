recently-deceased: {name: Recently Deceased, decay-factor: 12, move: 4, marks: {name: reconstructed}}
decaying-dead: {name: Decaying Dead, decay-factor: 8, move: 2, marks: {name: reconstructed}}
