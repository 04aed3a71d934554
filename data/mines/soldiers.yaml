sergeant: {name: Sergeant, morale: 14, leadership: 1, weapon: submachine-gun, mark: reconstructed, marks: {weapon: house}}
corporal: {name: Corporal, morale: 12, leadership: 0, weapon: submachine-gun, mark: reconstructed, marks: {weapon: house}}
green: {name: Green private, morale: 9, weapon: bolt-rifle}
regular: {name: Regular private, morale: 11, weapon: bolt-rifle, mark: reconstructed, marks: {weapon: house}}
veteran: {name: Veteran private, morale: 13, weapon: bolt-rifle}
elite: {name: Elite private, morale: 15, weapon: bolt-rifle}
