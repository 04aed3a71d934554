# The cast. A shootin of 0 means that the model cannot shoot. Points are per model, and only for display.

baron:
  name: Baron von Strucker
  mark: printed
  marks: {label: house, base: house}
  side: axis
  label: VS
  shootin: 4
  fightin: 3
  strength: 4
  grit: 5
  attacks: 1
  wounds: 2
  pluck: 6
  fame: 1
  fortune: 1
  points: 50
  equipment: [stg-44]
  traits: [heavy-armour, leader]
  move: 4

bodyguard:
  name: Baron's Bodyguard
  mark: printed
  marks: {label: house, base: house}
  side: axis
  label: BG
  shootin: 6
  fightin: 3
  strength: 3
  grit: 5
  attacks: 1
  wounds: 1
  pluck: 3
  points: 20
  equipment: [stg-44, stick-grenade]
  traits: [heavy-armour]
  move: 4

experiment-239:
  name: Experiment 239
  mark: printed
  marks: {label: house, base: house, move: reconstructed}
  side: axis
  label: 239
  shootin: 6
  fightin: 4
  strength: 5
  grit: 5
  attacks: 2
  wounds: 3
  pluck: 7
  fortune: 1
  points: 90
  equipment: [hand-flamer]
  traits: [large-target, pugilist, fearsome, fury, lobotomised]
  base: 1.5

red-skull:
  name: The Red Skull
  mark: printed
  marks: {label: house, base: house, move: reconstructed}
  side: axis
  label: RS
  shootin: 4
  fightin: 4
  strength: 4
  grit: 4
  attacks: 2
  wounds: 3
  pluck: 7
  fame: 2
  fortune: 2
  points: 60
  equipment: [luger, knife]
  traits: [leader, inspirational-leader, fearsome]

hydra-sergeant:
  name: Hydra Sergeant
  mark: printed
  marks: {label: house, base: house, move: reconstructed}
  side: axis
  label: Sgt
  shootin: 4
  fightin: 3
  strength: 3
  grit: 3
  attacks: 1
  wounds: 1
  pluck: 4
  fortune: 1
  points: 30
  equipment: [luger]
  traits: [leader]

hydra-agent:
  name: Hydra Agent
  mark: printed
  marks: {label: house, base: house, move: reconstructed}
  side: axis
  label: A
  shootin: 5
  fightin: 2
  strength: 2
  grit: 3
  attacks: 1
  wounds: 1
  pluck: 3
  points: 20
  equipment: [tesseract-rifle]

hydra-heavy:
  name: Hydra Heavy Agent
  mark: printed
  marks: {label: house, base: house, move: reconstructed}
  side: axis
  label: H
  shootin: 5
  fightin: 2
  strength: 2
  grit: 3
  attacks: 1
  wounds: 1
  pluck: 3
  points: 40
  equipment: [grenade-launcher]

hellboy:
  name: Hellboy
  mark: printed
  marks: {label: house, base: house, move: reconstructed}
  side: allies
  label: HB
  picture: brute
  shootin: 3
  fightin: 4
  strength: 5
  grit: 5
  attacks: 2
  wounds: 3
  pluck: 7
  fame: 3
  fortune: 3
  points: 80
  equipment: [good-samaritan, knife, hellfist]
  traits: [prehensile-tail, leader, deadeye-shot]

larkin:
  name: Corporal Larkin
  mark: printed
  marks: {label: house, base: house, move: reconstructed}
  side: allies
  label: La
  shootin: 3
  fightin: 3
  strength: 3
  grit: 3
  attacks: 1
  wounds: 1
  pluck: 5
  points: 30
  equipment: [lee-enfield, scope]
  traits: [rifleman, trigger-happy, deadeye-shot]

bragg:
  name: Sergeant Bragg
  mark: printed
  marks: {label: house, base: house, move: reconstructed}
  side: allies
  label: Br
  shootin: 4
  fightin: 3
  strength: 3
  grit: 3
  attacks: 1
  wounds: 1
  pluck: 4
  points: 30
  equipment: [bren]

smitty:
  name: Corporal Smitty
  mark: printed
  marks: {label: house, base: house, move: reconstructed}
  side: allies
  label: Sm
  shootin: 4
  fightin: 3
  strength: 3
  grit: 3
  attacks: 1
  wounds: 1
  pluck: 4
  points: 30
  equipment: [piat]

thompson:
  name: Corporal Thompson
  mark: printed
  marks: {label: house, base: house, move: reconstructed}
  side: allies
  label: Th
  shootin: 4
  fightin: 3
  strength: 3
  grit: 3
  attacks: 1
  wounds: 1
  pluck: 4
  points: 30
  equipment: [sten]

phillips:
  name: Sergeant Phillips
  mark: printed
  marks: {label: house, base: house, move: reconstructed}
  side: allies
  label: Ph
  shootin: 3
  fightin: 4
  strength: 3
  grit: 3
  attacks: 2
  wounds: 1
  pluck: 4
  points: 30
  equipment: [longbow, hunting-knife]
  traits: [dirty-fighter]

anastacia:
  name: Anastacia
  mark: printed
  marks: {label: house, base: house, move: reconstructed}
  side: allies
  label: An
  shootin: 4
  fightin: 3
  strength: 3
  grit: 3
  attacks: 1
  wounds: 1
  pluck: 5
  fame: 1
  fortune: 1
  points: 40
  equipment: [tokarev, scope, knife]
  traits: [trick-shot, scout, leader]

daria:
  name: Daria
  mark: printed
  marks: {label: house, base: house, move: reconstructed}
  side: allies
  label: Da
  shootin: 4
  fightin: 3
  strength: 3
  grit: 3
  attacks: 1
  wounds: 1
  pluck: 4
  points: 30
  equipment: [tokarev]
  traits: [scout]

spy:
  name: Resistance Spy
  mark: printed
  marks: {label: house, base: house, move: reconstructed}
  side: allies
  label: Spy
  shootin: 5
  fightin: 2
  strength: 2
  grit: 3
  attacks: 1
  wounds: 1
  pluck: 4
  fortune: 1
  points: 20
  equipment: [luger]
  traits: [distraction]
  choices: [pps43]

werebear:
  name: Werebear
  mark: printed
  marks: {label: house, base: house, move: reconstructed}
  side: allies
  label: WB
  shootin: 0
  fightin: 5
  strength: 5
  grit: 5
  attacks: 2
  wounds: 3
  pluck: 4
  fortune: 1
  points: 40
  equipment: [claws]
  traits: [fury, large-target, fearsome]
  base: 1.5

captain-america:
  name: Captain America
  mark: printed
  marks: {label: house, base: house, move: reconstructed}
  side: allies
  label: CA
  shootin: 3
  fightin: 4
  strength: 4
  grit: 5
  attacks: 2
  wounds: 3
  pluck: 7
  fame: 3
  fortune: 3
  points: 90
  equipment: [shield, tommy-gun, six-shooter]
  traits: [nimble, fury, true-grit, fearsome, inspirational-leader, shield-save, pugilist]

gi:
  name: American GI
  mark: printed
  marks: {label: house, base: house, move: reconstructed}
  side: allies
  label: GI
  shootin: 5
  fightin: 3
  strength: 3
  grit: 3
  attacks: 1
  wounds: 1
  pluck: 3
  points: 15
  equipment: [m1]
  choices: [tommy-gun, bazooka, 30-cal]

decoy:
  name: Decoy
  mark: house
  side: allies
  label: Dy
  shootin: 0
  fightin: 0
  strength: 1
  grit: 1
  attacks: 1
  wounds: 1
  pluck: 0
  traits: [decoy]
