# Platoon is a house game, written to be played and to be copied. docs/game-files.md explains each key.
id: platoon
title: Platoon
credit: A house game of Umpire’s own.
how-to-play:
  - Each of your units puts a die in the bag. When one of yours is drawn, give any fresh unit its go.
  - A go is two actions. Move twice, or move and then do one thing more. Fire is better if you have not moved.
  - Fire kills a few men and pins the rest. Pins slow a unit and spoil its aim, and three or more may break it.
  - Pin the enemy first, and then assault. Keep your officer near, to rally those who are pinned.
  - A unit that keeps watch fires at the first enemy to end a move in its sight.

contact: 1
turn:
  - {phase: orders, order: bag, actions: 2, hint: Pick a fresh unit of the side that was drawn.}

tracks:
  pins: {size: 6, starts: empty}
  bombs: {style: bullets}

statuses:
  down: {until: it-acts, tone: info}
  watching: {until: it-acts, tone: good}

terrain:
  building: {cover: 2, blocks: sight}
  wall: {blocks: both}
  woods: {cover: 1, cost: 2, blocks: sight}
  ruins: {cover: 2, cost: 2}
  trench: {cover: 2}
  crops: {cover: 1}
  hedge: {cover: 1, cost: 2}
  low-wall: {cover: 1, cost: 2}
  water: {cost: 2}

# Shots are for each man in the unit. A mortar's are for each bomb.
weapons:
  rifles: {stats: {range: 22, shots: 1}}
  carbines: {stats: {range: 10, shots: 2}}
  machine-gun: {stats: {range: 30, shots: 3}}
  mortar: {stats: {range: 32, shots: 4, lobbed: yes}}

profiles:
  rifle-section:
    {stats: {move: 6, skill: 4+, nerve: 8}, models: 7, weapons: [rifles], points: 7, picture: squad, base: 2}
  officer:
    {stats: {move: 7, skill: 4+, nerve: 9, command: 9}, models: 2, weapons: [carbines], points: 4, picture: leader}
  assault-section:
    {stats: {move: 7, skill: 4+, nerve: 9}, models: 5, weapons: [carbines], points: 7, picture: trooper, base: 2}
  gun-team:
    {stats: {move: 5, skill: 4+, nerve: 8}, models: 3, weapons: [machine-gun], points: 6, picture: gunner, base: 1.5}
  mortar-team:
    stats: {move: 4, skill: 4+, nerve: 7}
    models: 2
    tracks: {bombs: 4}
    weapons: [mortar]
    points: 5
    picture: launcher
    base: 1.5

nearby:
  officers: {of: friends, within: other.command, where: other.command}

actions:
  move:
    text: Each pin takes an inch off a move, down to 2″.
    steps:
      - move: max(2, actor.move - actor.pins)

  fire:
    text: Roll to hit for every shot; a 6 always hits. Each hit kills on a 5. Any hit pins, and four pin twice.
    says: "{actor} fires at {target}"
    key: A
    ends-go: yes
    target: visible-enemy
    weapon: not weapon.lobbed
    require:
      range <= weapon.range: "{target} is out of range."
    modifiers:
      Close range: {if: range <= 6, add: 1}
      Moved: {if: actor.did.move, add: -1}
      Pinned: {if: actor.pins >= 2, add: -1}
      Target is down: {if: target.down, add: -1}
      Target in cover: {add: -cover}
    steps:
      - {roll: hits, dice: actor.models * weapon.shots, at-least: "min(6, actor.skill - modifiers)"}
      - {do: casualties}

  assault:
    text: >-
      The unit rushes its move. Both sides roll a die for each man, less one for each pin, and the loser falls back.
      The defender wins a tie.
    says: "{actor} assaults {target}"
    key: S
    ends-go: yes
    target: enemy
    require:
      range <= actor.move - actor.pins: "{target} is too far off to rush."
    steps:
      - {advance: 2 * actor.move}   # Rough going does not stop it short.
      - {roll: blows, dice: "max(1, actor.models - actor.pins)", at-least: 4 if cover < 2 else 5}
      - {roll: replies, dice: "max(1, target.models - target.pins)", at-least: 5, by: target}
      - {lose: {models: blows}}
      - {lose: {models: replies}, who: actor}
      - if: blows > replies or target.out
        then: [{do: driven-back}, {result: Drives them off}]
        else: [{do: driven-back, swap: yes}, {result: Is thrown back}]
      - {if: target.out, result: Wipes them out}

  bombard:
    text: A bomb needs no sight. It falls on every unit within 2″ of the point, friend or foe, whatever its cover.
    says: "{actor} drops a bomb"
    key: B
    ends-go: yes
    target: point
    weapon: weapon.lobbed
    require:
      actor.bombs: "{actor} has no bombs left."
      not actor.did.move: A mortar cannot move and fire.
      8 <= range <= weapon.range: A mortar reaches from 8″ to {weapon.range}″.
    modifiers:
      Pinned: {if: actor.pins >= 2, add: -1}
    steps:
      - {lose: bombs, who: actor}
      - each: pieces
        within: 2
        then:
          - {roll: hits, dice: weapon.shots, add: modifiers - target.down, at-least: actor.skill}
          - {do: casualties}

  rally:
    text: Each die that passes takes off a pin.
    says: "{actor} rallies"
    key: R
    ends-go: yes
    for: actor.pins
    modifiers:
      Led by an officer: {if: actor.officers or actor.command, add: 2}
    steps:
      - {roll: rallied, dice: actor.pins, add: modifiers, at-least: 4}
      - {lose: {pins: rallied}}

  take-cover:
    text: The unit is harder to hit until its next go.
    says: "{actor} takes cover"
    key: C
    ends-go: yes
    steps: {status: down}

  keep-watch:
    text: The unit holds its fire for the first enemy that moves. It cannot fire so with two pins or more.
    says: "{actor} keeps watch"
    key: N
    cost: 2
    weapon: not weapon.lobbed
    steps: {status: watching}

  snap-fire:
    says: "{actor} catches {target} on the move"
    when: enemy-moves
    for: actor.watching and actor.pins < 2
    target: visible-enemy
    weapon: not weapon.lobbed
    require: {range <= weapon.range: Out of range.}
    steps:
      - {clear: watching, who: actor}
      - {roll: hits, dice: actor.models * weapon.shots, at-least: "min(6, actor.skill + cover)"}
      - {do: casualties}

  morale:
    text: Roll two dice and add the unit’s pins. If that is more than its nerve, a man runs and the rest fall back.
    says: "{actor} tests its nerve"
    when: turn-ends
    for: actor.pins >= 3
    modifiers:
      Officer near: {if: actor.officers, add: 2}
      Half its men are lost: {if: actor.models <= actor.full.models / 2, add: -1}
    steps:
      - {roll: nerve, die: 2d6, add: actor.pins, at-most: actor.nerve + modifiers}
      - if: nerve
        then: [{lose: pins}, {result: Holds}]
        else: [{lose: models}, {retreat: actor.move}]

outcomes:
  casualties:
    - {roll: kills, dice: hits, at-least: 5}
    - {lose: {models: kills}}
    - {gain: {pins: (hits >= 1) + (hits >= 4)}}
  driven-back:
    - {gain: {pins: 2}}
    - {retreat: 5}
