- id: teams
  title: Teams
  mark: printed
  chapter: Equipment
  text: >-
    Two teams of four, with a player for each figure. Figures stand on 25 mm round bases, and each has a sheet with
    counters. Spare figures can be swapped in between games.
  ruling: >-
    The teams are Blue and Red, and can be renamed. One person may run several figures.
- id: bars
  title: Bars
  mark: printed
  chapter: Equipment
  text: >-
    Distances are counted in steps of 2″, marked on rods. Bases in contact are at range 0.
  ruling: >-
    One step is what the rules call a bar. Range is taken between base edges, or from the base edge to a target point,
    ignoring height, and is rounded up to whole bars. Bases within 0.2″ are in contact. Moves and blast radii are
    measured exactly.
- id: dice-faces
  title: The dice
  mark: printed
  chapter: Equipment
  text: >-
    A set is one red, one yellow, two blue and two green dice. As number/hearts, with b for a bullet: red is X, 0/4b,
    1/3, 1/3b, 2/2, 3/1; yellow is X, 1/3, 2/2, 2/1, 3/1b, 4/0b; blue is 0/2, 0/2, 0/3, 0/3, 1/1, 1/2; green is 1/1,
    2/0, 2/0, 2/1, 3/0, 3/0.
  ruling: >-
    An X carries nothing else. The option doom-yellow-face turns the yellow 2/1 into 3/1.
- id: direction-die
  title: The direction die
  mark: printed
  chapter: Equipment
  text: >-
    A single direction die is shared by all.
  ruling: >-
    It gives any whole bearing from 0° to 359° with equal chance.
- id: chance-deck
  title: The chance deck
  mark: printed
  chapter: Equipment
  text: >-
    The deck mixes yes and no cards with a few heroic successes and as many total failures.
  ruling: >-
    It holds 8, 8, 2 and 2 of them, and is shuffled again when it runs out.
- id: chance-draw
  title: Trying something else
  mark: house
  chapter: Equipment
  text: >-
    For one action, a figure may attempt anything that the rules leave out. The umpire draws a chance card and applies
    the result by hand. Yes works and no fails. A heroic success works and refunds the action. A total failure also
    ends the figure's activation.
- id: terrain
  title: Terrain
  mark: house
  chapter: Equipment
  text: >-
    Nothing moves or sees through a wall. A doorway lets both through, and a window only sight. Wrecks, stalls,
    rubble, garden walls and other low obstacles hinder neither. Every level of a building has walls and windows of
    its own. No figure may leave the table.
- id: turn-sequence
  title: The turn
  mark: printed
  chapter: Turn sequence
  text: >-
    Settle the initiative. Team A, the first team, then takes all its actions, and team B follows.
- id: initiative-card
  title: Initiative cards
  mark: printed
  chapter: Turn sequence
  text: >-
    Both sides hold cards numbered 1 to 10, and each leader plays one. The higher card chooses which side is team A
    for the turn.
  ruling: >-
    A team plays a card even after losing its leader.
- id: initiative-tie
  title: Tied cards
  mark: printed
  chapter: Turn sequence
  text: >-
    A tie leaves the teams in last turn's order.
  ruling: >-
    On the first turn, draw lots.
- id: initiative-hand
  title: Spent cards
  mark: house
  chapter: Turn sequence
  text: >-
    Every card played is spent, whatever the result. A side that has spent all ten picks them up again.
- id: two-actions
  title: Two actions
  mark: printed
  chapter: Actions
  text: >-
    A figure has two actions a turn, chosen from Aim, Attack, Move, Ready, Reload and Special Action.
  ruling: >-
    It may take the same one twice. Actions that are left when its team's go ends are lost.
- id: order-of-acting
  title: Who acts next
  mark: house
  chapter: Actions
  text: >-
    Team-mates take their actions in any order, and one may act between another's two. Under the option one-at-a-time,
    each figure finishes before the next begins: an action left over, or a Leader's extra one, is lost when a
    team-mate acts.
- id: aim
  title: Aim
  mark: printed
  chapter: Actions
  text: >-
    The figure's next ranged attack on a target in sight allows no cover, and any of its dice may be rolled again.
  ruling: >-
    There is one re-roll, which may include an X, and the new faces stand. Aim keeps from turn to turn until it is
    used, and a second Aim adds nothing. With a Blast, the scatter die is never re-rolled, and only a figure named as
    the target loses its cover. Under the option fragile-aim, a Move or a wound also ends it.
- id: attack-action
  title: Attack
  mark: printed
  chapter: Actions
  text: >-
    Make one ranged attack, or one melee attack at range 0 on a figure in base contact.
  ruling: >-
    Melee rolls the melee weapon's dice, which use no ammo, and Aim does not count. Figures in contact may still fire,
    be fired at and walk away.
- id: move
  title: Move
  mark: printed
  chapter: Actions
  text: >-
    A Move goes 2 bars, takes one flight of stairs, or changes one level in a building.
  ruling: >-
    It does only one of these. The path can bend, stop short and pass through friends, but cannot cross an enemy or
    finish on a base. The stairs are taken from within 1 bar, up or down one level, to the nearest free spot on them.
    A change of level needs no stairs, and leaves the figure straight above or below where it stood. Under the option
    stairs-only, the stairs are the only way.
- id: ready
  title: Ready
  mark: printed
  chapter: Actions
  text: >-
    The figure ends its turn, and may then break into an enemy's Move to make one attack.
  ruling: >-
    Ready costs one action. The attack is a normal one on the mover, at any point of the path, with any Aim that the
    figure holds. A mover who survives carries on. Several Ready figures may attack the same Move, in the order that
    their side likes. Ready ends when it is used, when the figure next acts, or when its team's next go ends. Under
    the option fragile-ready, a wound ends it too.
- id: reload
  title: Reload
  mark: printed
  chapter: Actions
  text: >-
    Refill one weapon completely.
  ruling: >-
    There is no limit to reloads, but a grenade cannot be reloaded.
- id: special-action
  title: Special Action
  mark: printed
  chapter: Actions
  text: >-
    Do what the figure's skill describes, or set up a weapon's Bipod.
- id: line-of-sight
  title: Line of sight
  mark: printed
  chapter: Attacks
  text: >-
    The attacker names a target, and the umpire says whether it is in sight.
  ruling: >-
    Every attack needs sight, and the umpire can overrule the console. The console calls it clear if no wall crosses
    the line between the centres of the bases. Figures see in all directions and hide nothing. A building that holds
    one of the two figures has the walls and openings of that figure's level; any other building is solid. Within a
    building, figures one level apart see each other only when both are within 1 bar of the stairs.
- id: attack-roll
  title: The attack roll
  mark: printed
  chapter: Attacks
  text: >-
    Roll the weapon's dice. One X is enough to miss. Failing that, the attack hits when the numbers add up to at least
    the range.
- id: ammo-loss
  title: Losing ammo
  mark: printed
  chapter: Attacks
  text: >-
    A roll that shows any bullets costs the weapon 1 ammo.
  ruling: >-
    It does so whether it hits or not, and is judged after any re-roll.
- id: empty-weapon
  title: Empty weapons
  mark: reconstructed
  chapter: Attacks
  text: >-
    A weapon that takes ammo cannot fire with none left.
- id: wounds
  title: Wounds
  mark: printed
  chapter: Attacks
  text: >-
    After a hit, add up the hearts rolled. Each full multiple of the target's toughness is a wound, and takes a heart
    off its sheet.
  ruling: >-
    The hearts on a sheet are called health. Rolled hearts that are left over are lost, so a weak hit may do nothing.
- id: cover
  title: Cover
  mark: printed
  chapter: Attacks
  text: >-
    A target in cover has 1 more toughness. The umpire decides what is cover.
  ruling: >-
    More cover adds no more. The console proposes it when the attacker's line passes a low obstacle, a window or a
    doorway within 1 bar of the target's base. It never proposes cover against a blow, though the umpire may grant it.
- id: out-of-the-game
  title: Out of the game
  mark: house
  chapter: Attacks
  text: >-
    A figure leaves the table the moment that its health reaches 0. Until then it fights at full strength.
- id: accurate
  title: Accurate
  mark: printed
  chapter: Weapon abilities
  text: >-
    Accurate +X raises the score by X before it is compared with the range.
  ruling: >-
    Bonuses add up, but none saves a roll with an X.
- id: bipod
  title: Bipod
  mark: printed
  chapter: Weapon abilities
  text: >-
    Once set up with a Special Action, the weapon has Accurate +5 until the figure moves.
  ruling: >-
    Any Move takes it down, even a change of level.
- id: blast
  title: Blast
  mark: printed
  chapter: Weapon abilities
  text: >-
    Blast X can be aimed at any point, and wounds all who are under a template of X bars' radius.
  ruling: >-
    The point must be in sight, and naming a figure aims at its centre. The template lies on one level and stops at
    walls. It catches every base that it touches, a friend's or the firer's too. All share one roll. Each uses its own
    toughness, with cover as seen from the centre.
- id: blast-scatter
  title: Scatter
  mark: printed
  chapter: Weapon abilities
  text: >-
    A Blast that misses strays by a roll of the yellow die, and a miss is a dud.
  ruling: >-
    An attack that shows an X or falls short scatters, and it is an X on the scatter die that makes a dud, with no
    effect. Otherwise the blast lands that die's number of bars from the aim point, the way that the direction die
    shows, stopping at a wall or the table's edge. It does the hearts of the attack roll, plus Deadly; the scatter
    die's hearts and bullet count for nothing. Under the option attack-x-is-dud, an X in the attack roll is a dud as
    well.
- id: deadly
  title: Deadly
  mark: printed
  chapter: Weapon abilities
  text: >-
    Deadly +X counts as X more hearts.
  ruling: >-
    They are added before toughness divides them. Bonuses add up.
- id: single-shot
  title: Single Shot
  mark: printed
  chapter: Weapon abilities
  text: >-
    The weapon can fire once a turn, and each shot costs 1 ammo.
  ruling: >-
    A bullet costs nothing more. A Ready shot belongs to the turn in which it is fired.
- id: character-profile
  title: Characters
  mark: house
  chapter: Characters
  text: >-
    A character starts with 6 health and toughness 2, or 3 in body armour, and has a loaded main weapon, a knife, a
    grenade and one skill. Anything on the sheet can be changed before play.
- id: weapons
  title: Weapons
  mark: house
  chapter: Characters
  text: >-
    Melee: unarmed R; knife RB. Pistol YG, 2 ammo. Submachine gun RBG, 3 ammo. Assault rifle YBG, 3 ammo, Accurate +2.
    Light machine gun RGG, 4 ammo, Bipod, Deadly +2. Sniper rifle YGG, 5 ammo, Accurate +5, Deadly +3, Single Shot.
    Grenade RBB, Accurate +2, Blast 1, Single Shot, aimed at most 7 bars away. Rocket launcher YBBG, 1 ammo, Accurate
    +3, Blast 1, Deadly +2, Single Shot. Only their dice limit the range of the others. The unarmed and pistol dice
    are reconstructed from Doom.
- id: skills
  title: Skills
  mark: house
  chapter: Characters
  text: >-
    Leader: once a turn, a Special Action gives an extra action to another friend who is in sight and not Ready. It is
    that friend's next action. Medic: a Special Action restores 2 lost health to the medic or to a friend in base
    contact. Marksman: Accurate +2 at range. Scout: Moves of 3 bars. Tough: 2 more health at the start. Brawler:
    Deadly +2 in melee.
- id: roster
  title: The roster
  mark: house
  chapter: Characters
  text: >-
    Blue has Anchor (assault rifle, Leader), Brook (submachine gun, armour, Medic), Cairn (light machine gun, Tough)
    and Dart (sniper rifle, Marksman). Red has Ember (assault rifle, Leader), Flint (submachine gun, armour, Scout),
    Garnet (light machine gun, Tough) and Hawk (rocket launcher, Marksman). The spares are Ivory (pistol, armour,
    Medic), Jasper (submachine gun, armour, Brawler), Kestrel (sniper rifle, Scout) and Lark (assault rifle,
    Marksman). Before deploying, the sides take turns, Blue first, to swap a figure for an unused spare. The first
    figure of a team leads it.
- id: secret-initiative
  title: Cards are played in secret
  mark: printed
  chapter: Secrets
  text: >-
    Each leader's card goes down unseen, and the two are then shown.
  ruling: >-
    A card that is down cannot be changed. Both turn over once both are down. Anyone may look at the spent cards.
- id: open-information
  title: Everything else is open
  mark: house
  chapter: Secrets
  text: >-
    Nobody knows the order of the chance deck. Unless movement is hidden, everyone sees all positions, sheets, markers
    and dice.
- id: hidden-movement
  title: Hidden movement
  mark: house
  chapter: Secrets
  text: >-
    With this option a side knows an enemy's position, sheet and actions, from deployment on, only while one of its
    figures can see that enemy. After that a marker shows where and on which turn it was last seen. Sight is checked
    all the way along a Move, and a mover who discovers an enemy may change what is left of it. Both sides hear of
    every blast and every figure removed. The umpire sees it all, and so does everyone when the game is over.
- id: victory
  title: Victory
  mark: house
  chapter: Scenarios
  text: >-
    A team wins as soon as the other has no figures, and it is a draw if both go together. After the last turn, the
    team that has taken fewer wounds wins, or equal counts draw. Wounds count whoever caused them, up to the health
    that the figure had, and still count when healed.
- id: street-fight
  title: Street fight
  mark: printed
  chapter: Scenarios
  text: >-
    Four a side on a 60″ square of town, crowded with buildings and scatter.
  ruling: >-
    There are nine 10″ buildings of two levels, each with central stairs and, on every side, a doorway and two windows
    a level; and 16 low obstacles. Blue deploys within 5 bars of the south edge, and then Red within 5 bars of the
    north. Play ten turns.
- id: quick-demo
  title: Quick demo
  mark: house
  chapter: Scenarios
  text: >-
    Anchor and Brook face Ember and Flint on a 24″ square, with a 6″ one-level building in the middle, a doorway in
    each of its sides, and four low walls round it. Flint is a Medic here, as Brook is, so that the teams are alike.
    Blue deploys within 2 bars of the south edge, and then Red within 2 bars of the north. Play five turns.
