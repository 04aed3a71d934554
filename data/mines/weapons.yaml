# Ranges are in inches. The number to hit in each band is in numbers.yaml.
pistol: {name: Pistol, dice: 1, close: 2, short: 4, medium: 8, long: 12}
submachine-gun: {name: Submachine gun, dice: 3, close: 4, short: 8, medium: 16, long: 24}
bolt-rifle: {name: Bolt rifle, dice: 1, close: 6, short: 18, medium: 36, long: 60, bayonet: true}
semi-automatic-rifle: {name: Semi-automatic rifle, dice: 2, close: 6, short: 18, medium: 36, long: 60, bayonet: true}
light-machine-gun: {name: Light machine gun, dice: 4, close: 6, short: 18, medium: 36, long: 60}
