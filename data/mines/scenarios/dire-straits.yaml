system: mines
title: Dire straits
summary: Americans in the mist must wrestle zombies down and wire them to crack a stone mill.
briefing: >-
  March 1945. The Americans lose unless they make a Walking Mine and keep a man in play for 12 turns. They score 2 for
  each mine, 2 more for using both types of zombie, 1 for each German out of action and 3 if the mill falls.
  The Germans score 1 for each American out of action, and 4 if an unbroken German holds the standing mill.
turns: 12
year: 1945
options: {weather: mist}
attacker-nation: american
defender-nation: german
victory: points
objective: Mill
must-make-mine: true
horde: 4
without-mines: [attacker, defender]
sides:
  - id: attacker
    name: Americans
    briefing: >-
      To make a mine, a man passes a Gut Check, beats a zombie in close combat, restrains it and spends two actions
      fitting his charge. Keep him within 6″ of his sergeant.
  - id: defender
    name: Germans
    briefing: Hold the mill. Your men may not leave it by choice.
table:
  width: 36
  height: 36
  features:
    - {kind: road, name: Mill lane, width: 2, points: [[18, 8], [18, 10], [12, 11], [5, 10], [0, 11]]}
    - {kind: woods, name: Mill wood, points: [[12, 13], [24, 17]]}
    - {kind: woods, name: West copse, points: [[3, 24], [11, 29]]}
    - {kind: woods, name: East copse, points: [[25, 24], [33, 29]]}
    - {kind: building, name: Mill, material: stone, points: [[15, 3], [21, 8]]}
    - {kind: door, points: [[17.25, 8], [18.75, 8]]}
    - {kind: zone, side: defender, points: [[15, 3], [21, 8]]}
    - {kind: zone, side: attacker, points: [[0, 30], [36, 36]]}
pieces:
  - {id: doyle, profile: sergeant, side: attacker, unit: First squad, name: Sergeant Doyle, label: Do, at: [12, 33]}
  - {id: baker, profile: elite, side: attacker, unit: First squad, name: Baker, weapon: semi-automatic-rifle, explosives: [satchel-charge], at: [13, 31]}
  - {id: costa, profile: elite, side: attacker, unit: First squad, name: Costa, weapon: semi-automatic-rifle, explosives: [satchel-charge], at: [15.5, 31]}
  - {id: ellis, profile: elite, side: attacker, unit: First squad, name: Ellis, weapon: semi-automatic-rifle, explosives: [anti-tank-mine], at: [10.5, 31]}
  - {id: flynn, profile: elite, side: attacker, unit: First squad, name: Flynn, weapon: semi-automatic-rifle, explosives: [anti-tank-mine], at: [14.5, 33]}
  - {id: hayes, profile: sergeant, side: attacker, unit: Second squad, name: Sergeant Hayes, label: Ha, at: [24, 33]}
  - {id: irwin, profile: elite, side: attacker, unit: Second squad, name: Irwin, weapon: semi-automatic-rifle, explosives: [satchel-charge], at: [23, 31]}
  - {id: jones, profile: elite, side: attacker, unit: Second squad, name: Jones, weapon: semi-automatic-rifle, explosives: [satchel-charge], at: [20.5, 31]}
  - {id: kowalski, profile: elite, side: attacker, unit: Second squad, name: Kowalski, weapon: semi-automatic-rifle, explosives: [anti-tank-mine], at: [25.5, 31]}
  - {id: lopez, profile: elite, side: attacker, unit: Second squad, name: Lopez, weapon: semi-automatic-rifle, explosives: [anti-tank-mine], at: [21.5, 33]}
  - {id: meier, profile: sergeant, side: defender, unit: Mill guard, name: Sergeant Meier, label: Me, confined: true, at: [18, 7.1]}
  - {id: neumann, profile: regular, side: defender, unit: Mill guard, name: Neumann, weapon: light-machine-gun, confined: true, at: [15.8, 7.2]}
  - {id: otto, profile: regular, side: defender, unit: Mill guard, name: Otto, confined: true, at: [20.2, 7.2]}
  - {id: pohl, profile: regular, side: defender, unit: Mill guard, name: Pohl, confined: true, at: [15.8, 5]}
  - {id: richter, profile: regular, side: defender, unit: Mill guard, name: Richter, confined: true, at: [20.2, 5]}
  - {id: dead-1, profile: recently-deceased, at: [6, 19]}
  - {id: dead-2, profile: recently-deceased, at: [30, 19]}
  - {id: dead-3, profile: decaying-dead, at: [14, 21]}
  - {id: dead-4, profile: decaying-dead, at: [18, 19]}
  - {id: dead-5, profile: decaying-dead, at: [22, 21]}
