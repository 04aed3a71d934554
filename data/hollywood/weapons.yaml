# Ranges are in inches. A spread's range is how far out its template may start.
bazooka: {name: Bazooka, mark: printed, kind: blast, minimum: 8, range: 18, strength: 6, penalty: full, points: 20,
  marks: {jams: reconstructed}}
17-pounder: {name: 17 pounder, mark: printed, kind: blast, minimum: 8, range: 18, strength: 6, penalty: full,
  marks: {jams: reconstructed}}
tommy-gun: {name: Tommy gun, mark: printed, kind: spread, range: 6, strength: 3, penalty: half, points: 10, jams: false,
  marks: {jams: reconstructed}}
sten: {name: Sten gun, mark: printed, kind: spread, range: 6, strength: 3, penalty: half, jams: false,
  marks: {jams: reconstructed}}
30-cal: {name: 30 cal machine gun, mark: printed, kind: spread, range: 12, strength: 4, penalty: full, points: 30,
  jams: false, marks: {jams: reconstructed}}
mg-34: {name: MG 34, mark: printed, kind: spread, range: 12, strength: 4, penalty: full, jams: false,
  marks: {jams: reconstructed}}
m1: {name: M1 rifle, mark: printed, range: 18, strength: 3, penalty: half, rifle: true, marks: {jams: reconstructed}}
bren: {name: Bren gun, mark: printed, range: 18, strength: 3, penalty: half, shots: 2, marks: {jams: reconstructed}}
piat: {name: Piat, mark: printed, minimum: 8, range: 18, strength: 8, penalty: full, marks: {jams: reconstructed}}
lee-enfield: {name: Lee Enfield, mark: printed, range: 24, scoped: 30, strength: 3, penalty: full, rifle: true,
  marks: {jams: reconstructed}}
tokarev: {name: Tokarev rifle, mark: printed, range: 24, scoped: 30, strength: 3, penalty: full, rifle: true,
  marks: {jams: reconstructed}}
longbow: {name: Longbow, mark: printed, range: 18, strength: 2, penalty: half, silent: true, jams: false,
  marks: {jams: house}}
shield: {name: Vibranium shield, mark: printed, kind: shield, range: 18, silent: true, jams: false,
  marks: {jams: house}}
grenade: {name: Grenade, mark: printed, kind: grenade, range: 2, strength: 6, penalty: half, jams: false,
  marks: {jams: house}}
stick-grenade: {name: Stick grenade, mark: printed, kind: grenade, range: 2, strength: 6, penalty: half, jams: false,
  marks: {jams: house}}
good-samaritan: {name: Good Samaritan, mark: printed, range: 12, strength: 3, penalty: half,
  marks: {jams: reconstructed}}
scattergun: {name: Scattergun, mark: reconstructed, kind: spread, strength: 3, penalty: half, once: true,
  mode-of: good-samaritan, jams: false}
stg-44: {name: Stg 44, mark: printed, kind: fan, range: 18, strength: 4, penalty: half, shots: 4, jams: false,
  marks: {jams: reconstructed}}
20mm-kwk: {name: 20mm KwK, mark: printed, range: 18, strength: 6, marks: {jams: reconstructed, penalty: house}}
tesseract-rifle: {name: Tesseract rifle, mark: printed, range: 18, strength: 4, penalty: half, forceful: true, rifle: true,
  marks: {jams: reconstructed}}
luger: {name: Luger, mark: printed, range: 12, strength: 4, marks: {jams: reconstructed}}
grenade-launcher: {name: Grenade launcher, mark: printed, kind: blast, range: 18, strength: 6, penalty: full, launched: true,
  marks: {jams: reconstructed, launched: house}}
hand-flamer: {name: Hand flamer, mark: printed, kind: spread, strength: 4, penalty: half, jams: false,
  marks: {jams: reconstructed}}
pps43: {name: PPS43, mark: printed, range: 12, strength: 3, penalty: half, shots: 3, points: 30,
  marks: {jams: reconstructed}}
six-shooter: {name: Six shooter, mark: reconstructed, range: 10, strength: 3}
fanning: {name: Fanned six shooter, mark: reconstructed, kind: fan, range: 6, strength: 3, shots: 6,
  mode-of: six-shooter, jams: false}
knife: {name: Knife, mark: printed, kind: melee, jams: false, marks: {jams: reconstructed}}
hunting-knife: {name: Hunting knife, mark: printed, kind: melee, jams: false, marks: {jams: reconstructed}}
hellfist: {name: Hellfist, mark: printed, kind: melee, wounds-on: 4, hurts-vehicles: true, jams: false,
  marks: {jams: reconstructed}}
claws: {name: Claws, mark: printed, kind: melee, hurts-vehicles: true, jams: false, marks: {jams: reconstructed}}
scope: {name: Scope, mark: printed, kind: gear, jams: false, marks: {jams: reconstructed}}
