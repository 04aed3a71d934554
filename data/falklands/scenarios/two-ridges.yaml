format: 1
system: falklands
title: Two ridges
summary: Paras force a way over two boards and off the far edge, before the reserve can close the gap.
briefing: A house scenario. The British must get off the east edge by the end of turn 5. The Argentines must stop them, and
  keep Gander Ridge.
turns: 5
sides:
- {id: british, name: British}
- {id: argentine, name: Argentines}
pieces:
- id: british-para-squad-1
  profile: para-squad
  side: british
  name: 1 Section
  label: 1P
  squad: 1 Platoon
  hex: 21B3
  weapons: [l7a2]
- id: british-para-squad-2
  profile: para-squad
  side: british
  name: 2 Section
  label: 2P
  squad: 1 Platoon
  hex: 21B4
- id: british-para-squad-3
  profile: para-squad
  side: british
  name: 3 Section
  label: 3P
  squad: 2 Platoon
  hex: 21B5
- id: british-para-squad-4
  profile: para-squad
  side: british
  name: 4 Section
  label: 4P
  squad: 2 Platoon
  hex: 21B6
- id: british-lieutenant-1
  profile: lieutenant
  side: british
  name: Lt Crane
  label: Lt
  squad: 1 Platoon
  hex: 21B3
- id: british-sergeant-1
  profile: sergeant
  side: british
  name: Sgt Booth
  label: Sgt
  squad: 2 Platoon
  hex: 21B5
- id: argentine-army-squad-1
  profile: army-squad
  side: argentine
  name: Outpost Grupo
  label: 1A
  squad: Army
  hex: 21F3
- id: argentine-army-squad-2
  profile: army-squad
  side: argentine
  name: Grupo 2
  label: 2A
  squad: Army
  hex: 22D4
- id: argentine-army-squad-3
  profile: army-squad
  side: argentine
  name: Grupo 3
  label: 3A
  squad: Army
  hex: 22D6
- id: argentine-sergeant-1
  profile: sergeant
  side: argentine
  name: Sgto Paz
  label: Sgt
  squad: Army
  hex: 22D4
- id: argentine-marine-squad-1
  profile: marine-squad
  side: argentine
  name: Marine Grupo
  label: 1M
  squad: Reserve
  hex: 22H1
- id: argentine-lieutenant-1
  profile: lieutenant
  side: argentine
  name: Tte Luna
  label: Tte
  squad: Reserve
  hex: 22H1
table:
  columns: 16
  rows: 8
  ground: moor
  boards:
  - {number: 21, name: Kelp Ridge, columns: 8, rows: 8}
  - {number: 22, name: Gander Ridge, columns: 8, rows: 8, at: I1}
  features:
  - {kind: hill, hexes: 21E2-21G6, name: Kelp Ridge}
  - {kind: hill, hexes: 22C3-22E7, name: Gander Ridge}
  - {kind: hill, hexes: 22D4-22D6, level: 2}
  - {kind: rough, hexes: 21F3}
  - {kind: rough, hexes: 21F5}
  - {kind: rough, hexes: 22D4}
  - {kind: rough, hexes: 22D6}
  - {kind: brush, hexes: 21C2-21C3}
  - {kind: brush, hexes: 21C6-21D6}
  - {kind: brush, hexes: 22A6-22B7}
  - {kind: marsh, hexes: 22A1-22A3}
  - {kind: building, hexes: 22G3, name: Shearing shed}
  - {kind: foxholes, hexes: 22C4}
  - {kind: zone, hexes: 21A1-21B8, side: british}
  - {kind: zone, hexes: 21F1-22F8, side: argentine}
objectives:
- {title: Break through, side: british, exit: east-edge, points: 3, each: piece}
- {title: Argentine losses, side: british, casualties: argentine}
- {title: British losses, side: argentine, casualties: british}
- {side: argentine, hold: gander-ridge, points: 4}
otherwise: argentine
events:
- title: The outpost raises the alarm
  when: {enters: kelp-ridge, who: british}
  after: 2 turns
  once: true
  do:
  - {say: Whistles blow beyond Gander Ridge.}
  - {arrive: reserve}
  told: argentine
