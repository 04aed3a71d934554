clear: {name: Clear, mark: reconstructed}
mist: {name: Mist, range-factor: 2, mark: reconstructed}
light-rain: {name: Light rain, columns: 1, mark: reconstructed}
medium-rain: {name: Medium rain, columns: 2, hearing-factor: 0.5, mark: reconstructed}
heavy-rain: {name: Heavy rain, columns: 3, hearing-factor: 0.5, slows: 1, slippery: true, mark: reconstructed}
