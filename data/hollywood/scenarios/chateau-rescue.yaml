format: 1
system: hollywood
title: Château Rescue
summary: By night, bring a professor down from a locked room and out to the landing field.
briefing: 'Professor Aubert is held upstairs in the château. The Allies win by bringing him to the landing field, with a friend
  within 3″. It is night: nobody sees more than 8″, except into the lamplight. If he is lost, or is not out when the last
  turn ends, the Axis wins.'
turns: 15
options: {night-sight: '8', secret-doors: 'on', rout-tests: 'off', seen-intruder: '3'}
sides:
- id: allies
  name: Allies
  briefing: His door is locked, and forcing it is loud. A maid says that there is another way in, on the west side.
- id: axis
  name: Axis
  briefing: You hold the keys. His room is looked into every turn. A turn after the alarm, the lorry squad pulls up.
pieces:
- {id: leader, profile: gi, side: allies, name: Corporal Reyes, label: R, at: [12, 31], weapon: tommy-gun}
- {id: gi-1, profile: gi, side: allies, name: GI 1, label: G1, at: [10, 31]}
- {id: gi-2, profile: gi, side: allies, name: GI 2, label: G2, at: [14, 31]}
- {id: gi-3, profile: gi, side: allies, name: GI 3, label: G3, at: [8, 31]}
- {id: phillips, profile: phillips, side: allies, at: [16, 31]}
- id: professor
  profile: professor
  side: allies
  name: Professor Aubert
  label: Pr
  level: 1
  at: [19.5, 12.5]
  captive: true
- id: porter
  profile: hydra-agent
  side: axis
  name: Porter
  label: P
  facing: 180
  at: [20, 17.5]
  guard: true
- id: garden
  profile: hydra-agent
  side: axis
  name: Garden guard
  label: Ga
  facing: 270
  at: [26, 22]
  guard: true
- id: rounds
  profile: hydra-agent
  side: axis
  name: House guard
  label: Ho
  facing: 180
  at: [7.5, 5]
  guard: true
- {id: sergeant, profile: hydra-sergeant, side: axis, name: Sergeant, label: Sg, at: [21, 10]}
- {id: sleeper-1, profile: hydra-agent, side: axis, name: Agent 1, label: A1, at: [27.25, 2.5]}
- {id: sleeper-2, profile: hydra-agent, side: axis, name: Agent 2, label: A2, at: [27.25, 4.5]}
- id: lorry-1
  profile: hydra-agent
  side: axis
  name: Agent 3
  label: A3
  squad: Lorry squad
  at: [30.25, 19]
- id: lorry-2
  profile: hydra-agent
  side: axis
  name: Agent 4
  label: A4
  squad: Lorry squad
  at: [31.75, 19]
- id: lorry-3
  profile: hydra-agent
  side: axis
  name: Agent 5
  label: A5
  squad: Lorry squad
  at: [31, 20.5]
house-rules:
  profiles:
    professor:
      name: Professor
      side: allies
      shootin: 0
      fightin: 1
      strength: 2
      grit: 3
      attacks: 1
      wounds: 2
      pluck: 3
      fortune: 1
      move: 5
table:
  width: 36
  height: 36
  features:
  - {kind: road, points: [[31, 0], [31, 20], [20, 20]], name: Drive, width: 3}
  - {kind: building, points: [[10, 7], [24, 16]], name: Château, levels: 2, material: stone}
  - {kind: stairs, points: [[12.5, 11.5], [14.5, 13.5]]}
  - {kind: door, points: [[19, 16], [21, 16]], name: Front door}
  - {kind: door, points: [[12, 16], [13.5, 16]], name: Kitchen door, shut: true, hinged: true}
  - {kind: door, points: [[10, 12], [10, 13.5]], name: Panel, secret: true, key: axis}
  - {kind: wall, points: [[17, 7], [17, 16]], level: 0}
  - {kind: door, points: [[17, 8.5], [17, 10]]}
  - {kind: wall, points: [[17, 7], [17, 16]], level: 1}
  - {kind: door, points: [[17, 11.75], [17, 13.25]], name: Study door, level: 1, locked: true, key: axis}
  - {kind: window, points: [[22, 16], [23.5, 16]]}
  - {kind: window, points: [[24, 10], [24, 11.5]]}
  - {kind: window, points: [[14.5, 16], [16, 16]], level: 1}
  - {kind: building, points: [[25.5, 1], [29, 6]], name: Lodge}
  - {kind: door, points: [[26.5, 6], [28, 6]]}
  - {kind: light, points: [[18, 16.25], [22, 16.25], [24, 20], [22, 22.5], [18, 22.5], [16, 20]]}
  - {kind: light, points: [[29, 7], [32, 7], [33.5, 9.5], [32, 12], [29, 12], [27.5, 9.5]]}
  - {kind: hedge, points: [[3, 23], [9, 23]]}
  - {kind: hedge, points: [[15, 24.5], [27, 24.5]]}
  - {kind: low-wall, points: [[5, 6], [5, 18]]}
  - {kind: woods, points: [[21, 28], [26, 26.5], [31, 28], [32, 32], [26, 33.5], [21, 32]], name: Copse}
  - {kind: crate, points: [[15, 17.5], [16.25, 18.75]]}
  - {kind: zone, points: [[0, 30], [36, 36]], side: allies}
places:
- {id: landing-field, name: Landing field, points: [[4, 28], [18, 35]]}
objectives:
- {title: Bring the professor out, side: allies, escort: professor, to: landing-field, wins: true}
- {title: Silence the professor, side: axis, destroy: professor, wins: true}
otherwise: axis
routes:
- {who: garden, through: [[8, 21], [26, 22]], loop: true}
- {who: rounds, through: [[7.5, 18], [7.5, 4], [23, 4], [7.5, 4]], loop: true}
events:
- when: {milestone: alarm}
  after: 1 turn
  do: {arrive: lorry-squad}
  told: axis
- title: The empty room
  when: {freed: professor}
  after: 1 turn
  do: {cause: alarm}
stealth: true
