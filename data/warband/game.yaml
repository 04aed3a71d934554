# Warband is a house game, written to be played and to be copied. docs/game-files.md explains each key.
id: warband
title: Warband
credit: A house game of Umpire’s own.
how-to-play:
  - Up to four bands have come to rob the same ruins. Each scenario says how it is won.
  - The bands take goes, one figure at a time. A go is two actions, and an attack ends it.
  - In a fight both roll a d20 and add their Fight. The loser takes a wound, and one more for every 6 he lost by.
  - Chests hold gold, and sometimes worse. Whoever falls drops his gold, for anyone to pick up.
  - At the end of each turn monsters may come, and they go for whoever is nearest.

first: rotates
contact: 0.5
turn:
  - {phase: bands, order: alternate, actions: 2}
  - {phase: monsters, order: automatic}

tracks:
  wounds: {vital: true, style: hearts}
  gold: {size: 12, starts: empty, style: number}
  spells: {style: stars}

statuses:
  guarding: {until: it-acts, tone: info}

terrain:
  wall: {blocks: both}
  rock: {blocks: both}
  ruins: {cover: 3}
  low-wall: {cover: 3, cost: 2}
  woods: {cover: 2, cost: 2, blocks: sight}
  marsh: {cost: 2}

profiles:
  captain: {stats: {move: 6, fight: 5, dodge: 3, leads: 4}, tracks: {wounds: 5}, points: 9, picture: hero}
  brawler: {stats: {move: 5, fight: 4, dodge: 1}, tracks: {wounds: 4}, points: 6, picture: brute}
  archer: {stats: {move: 6, fight: 1, dodge: 2, aim: 4}, tracks: {wounds: 3}, points: 6, picture: archer}
  thief: {stats: {move: 8, fight: 1, dodge: 5, luck: 3}, tracks: {wounds: 3}, points: 5, picture: agent}
  witch: {stats: {move: 6, fight: 0, dodge: 2}, tracks: {wounds: 3, spells: 3}, points: 8, picture: chaplain}
  wolf: {stats: {move: 9, fight: 2, dodge: 3, bounty: 1}, tracks: {wounds: 2, gold: 0}, picture: beast}
  ghoul: {stats: {move: 6, fight: 3, dodge: 1, bounty: 1}, tracks: {wounds: 3, gold: 0}, picture: zombie}
  ogre: {stats: {move: 6, fight: 7, dodge: 0, bounty: 3}, tracks: {wounds: 6, gold: 0}, picture: brute, base: 1.6}
  chest: {shape: marker}
  purse: {shape: marker, base: 0.75}

nearby:
  foes: {of: enemies, within: 1}
  captains: {of: friends, within: other.leads, where: other.leads}

tables:
  chest:
    dice: d20
    rows: {1-3: trap, 4-6: guardian, 7-14: coins, 15-17: potion, 18+: hoard}
  wandering:
    title: Wandering monsters
    dice: d20
    rows: {8 or less: all quiet, 9-14: wolves, 15-19: ghoul, 20+: ogre}

actions:
  fight:
    text: Either of the two may be the loser. On a tie, nobody is hurt.
    says: "{actor} attacks {target}"
    key: A
    ends-go: yes
    target: enemy
    require:
      range <= 1: "{target} is out of reach."
    modifiers:
      Charging: {if: actor.did.move, add: 2}
      Captain near: {if: actor.captains, add: 2}
      Ganging up: {add: "2 * max(0, target.foes - 1)"}
      On guard: {if: target.guarding, add: -4}
    steps: {do: clash}

  shoot:
    text: The archer’s d20 and Aim must beat the target’s d20 and Dodge.
    says: "{actor} shoots at {target}"
    key: S
    ends-go: yes
    for: actor.aim
    target: visible-enemy
    require:
      not actor.foes: "{actor} has an enemy upon him."
      range <= 20: "{target} is out of range."
    modifiers:
      Target in cover: {add: -cover}
      Moved: {if: actor.did.move, add: -2}
      On guard: {if: target.guarding, add: -4}
    steps:
      - {roll: shot, die: d20, add: actor.aim + modifiers}
      - {roll: dodge, die: d20, add: target.dodge, by: target}
      - {let: {margin: shot - dodge}}
      - {if: margin > 0, do: blow}

  fireball:
    text: Everyone within 2″ of the target must roll 13 with his Dodge, or be burnt.
    says: "{actor} hurls fire at {target}"
    key: B
    ends-go: yes
    for: actor.full.spells
    target: visible-enemy
    require:
      actor.spells: "{actor} has no spells left."
      range <= 12: "{target} is out of range."
    steps:
      - {lose: spells, who: actor}
      - each: pieces
        within: 2
        then:
          - {roll: dodge, die: d20, add: target.dodge, at-least: 13, by: target}
          - {if: not dodge, then: [{lose: {wounds: 2}}, {do: claim-bounty}]}

  loot:
    text: A chest is rolled for, adding the figure’s Luck. A dropped purse holds 2 gold.
    says: "{actor} opens {target}"
    key: L
    for: not actor.bounty
    target: marker
    require:
      range <= 1: "{target} is out of reach."
      not actor.foes: "{actor} has an enemy upon him."
    steps:
      - {remove: target}
      - {if: target.profile == 'chest', table: chest, add: actor.luck, else: {let: {found: 2}}}
      - {if: not actor.out, then: [{gain: {gold: found}, who: actor}, {score: found}]}
    outcomes:
      trap: [{let: {found: 1}}, {lose: wounds, who: actor}]
      guardian: [{let: {found: 2}}, {bring: ghoul, side: nobody, away: 2}]
      coins: {let: {found: 2}}
      potion: [{let: {found: 2}}, {gain: {wounds: 2}, who: actor}]
      hoard: {let: {found: 4}}

  guard:
    says: "{actor} stands on guard"
    key: G
    ends-go: yes
    for: not actor.bounty
    steps: {status: guarding}

  drop-the-gold:
    text: His band loses it. It lies where he fell, in purses of 2.
    when: out
    for: actor.gold
    steps:
      - {score: -actor.gold}
      - {repeat: actor.gold / 2, bring: purse, side: nobody, away: 1}

  wander:
    title: Wandering monsters
    text: The longer the bands stay, the worse it gets. A monster comes on 14″ from the middle of the table.
    when: monsters-ends
    for: game
    steps: {table: wandering, add: turn}
    outcomes:
      wolves: {repeat: 2, bring: wolf, side: nobody, away: 14}
      ghoul: {bring: ghoul, side: nobody, away: 14}
      ogre: [{say: The ground shakes.}, {bring: ogre, side: nobody, away: 14}]

  prowl:
    text: A monster makes for the nearest figure, and fights if it gets there.
    says: "{actor} goes for {target}"
    when: monsters-begins
    for: actor.bounty
    target: enemy
    modifiers:
      On guard: {if: target.guarding, add: -4}
    steps:
      - {advance: actor.move}
      - {if: range <= 1, do: clash}

outcomes:
  clash:
    - {roll: attack, die: d20, add: actor.fight + modifiers}
    - {roll: defence, die: d20, add: target.fight, by: target}
    - {let: {margin: attack - defence}}
    - {if: margin > 0, do: blow}
    - {if: margin < 0, do: blow, swap: yes}
  blow:
    - {lose: {wounds: 1 + floor(abs(margin) / 6)}}
    - {do: claim-bounty}
  claim-bounty:
    - {if: target.out, score: target.bounty}
