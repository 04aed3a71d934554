- id: game-sizes
  title: Game sizes
  text: Recon games allow 100 t and 1 support asset, Strike 150 t and 2, Battle 200 t and 3, and All-Out War 350
    t and 4. The first three use a 36″ square with 8 terrain pieces, and All-Out War a 48″ square with 14.
  ruling: Every HE-V counts at its class's full tons, when building and when scoring. Take at least one HE-V, and
    no asset more than once.
  mark: reconstructed
  chapter: Building a force
- id: classes
  title: HE-V classes
  text: 'Values are for Light/Medium/Heavy/Ultra: rank 1/2/3/4, 20/30/40/50 t, armour 6/8/10/12, structure 4/6/8/10,
    slots 4/5/6/7, move 12/10/8/6″, jump 10/8/6/4″, defence 3/4/5/6+ and Smash 3/4/5/6. Each point of armour or
    structure weighs 1 t, and with all its kit an HE-V must stay within its class''s tons. Ultra-Light support is
    rank 0.'
  ruling: Bases are 2/2/2.5/3″ across.
  mark: reconstructed
  chapter: Building a force
- id: strip-or-reinforce
  title: Stripped and Reinforced
  text: Without using a slot, you may Strip armour (2 points and 2 t less) or Reinforce it (2 points and 2 t more),
    one step only. The same goes for structure.
  mark: reconstructed
  chapter: Building a force
- id: slots
  title: Slots
  text: One slot holds one weapon, upgrade or armour type.
  ruling: Only weapons can be fitted more than once.
  mark: reconstructed
  chapter: Building a force
- id: repeated-weapons
  title: Repeated weapons
  text: A second copy of a weapon weighs 1.5 times the first, a third 2 times, a fourth 2.5 times and so on. Round
    each down.
  mark: reconstructed
  chapter: Building a force
- id: initiative
  title: Initiative
  text: Both sides roll a d6 as the turn starts, until one rolls higher.
  ruling: That side decides who has the first go.
  mark: reconstructed
  chapter: The turn
- id: alternate-activations
  title: Taking goes
  text: The sides take goes in turn. Use yours to activate a unit that has no Activation marker, or to call a strike.
    If all your units have gone, you can Redline, call a strike or pass. Once no unit on either side is left to
    activate, the turn is over. Leave infantry out of all this.
  mark: reconstructed
  chapter: The turn
- id: two-orders
  title: Two orders
  text: In its activation a unit carries out one order and then may carry out a different one. It then takes an
    Activation marker.
  mark: reconstructed
  chapter: The turn
- id: redlining
  title: Redlining
  text: If you have no unit left to activate but the enemy does, you may push an HE-V that has at least 2 structure
    and no Redline marker. It pays 1 structure, takes a Redline marker and carries out one order of any kind. Whenever
    a unit with a marker would get another, it loses 1 structure in its place.
  mark: reconstructed
  chapter: The turn
- id: end-of-turn
  title: End of the turn
  text: Score the mission, then remove every Activation and Redline marker.
  ruling: With the option redline-lingers, a Redline marker is removed only when its unit finishes an activation
    in a later turn.
  mark: reconstructed
  chapter: The turn
- id: move
  title: Move
  text: Go as far as the unit's move by any route, and finish with any facing. Blocking terrain, other units and
    the table's edges cannot be crossed. Nothing is paid to leave base contact.
  mark: reconstructed
  chapter: Orders
- id: jump
  title: Jump
  text: With Jump Jets or launch gear, go straight over anything as far as the unit's jump, and finish with any
    facing. The landing place must be free of Blocking terrain and bases.
  mark: reconstructed
  chapter: Orders
- id: engage
  title: Engage
  text: Choose any of the unit's ranged weapons and name a target for each that is in range and in sight. Then fire
    each once, in the order you like. The first target that you name is the primary one, and shots at any other
    take -1 pool.
  ruling: Sight, arcs and cover stay as they were when you declared. A weapon is not fired if its target has been
    destroyed by then.
  mark: reconstructed
  chapter: Orders
- id: lock-on
  title: Lock On
  text: Choose an enemy that the unit itself can see. If the unit Engages as its very next order in the same activation,
    that enemy takes -1 on its defence dice.
  mark: reconstructed
  chapter: Orders
- id: smash
  title: Smash
  text: Attack one enemy that the unit touches and can see, with a pool of 3/4/5/6. One melee weapon, and no more,
    adds 1 plus its Melee value. A Move just before adds 1, and a Jump just before adds 2.
  ruling: Arcs count, cover does not, and the target defends as normal.
  mark: reconstructed
  chapter: Orders
- id: return-fire
  title: Return Fire
  text: Before an Engage's dice are rolled, a target that can see the attacker and has neither an Activation nor
    a Redline marker may declare Return Fire. It re-rolls defence dice that show 1, once each. If it is still alive
    and can still see the attacker afterwards, it may Engage that unit only. It takes an Activation marker whatever
    happens. Nobody can reply to Return Fire, a strike or a mine.
  mark: reconstructed
  chapter: Orders
- id: motive-types
  title: Motive types
  text: Any HE-V may take one variant motive type, Tracked or Multi-Limbed. It weighs nothing, but the HE-V has
    one slot fewer.
  ruling: An HE-V with neither is a biped. A type does nothing but what its own rules say.
  mark: printed
  chapter: Motive types
- id: plow-through
  title: Plow Through
  text: An order for Tracked HE-Vs. Turn by 90° or less, then drive straight for no more than the move that the
    HE-V now has, paying nothing extra for Rough terrain. It is not turned afterwards.
  ruling: It turns to either side and drives forwards only, and criticals shorten the move. Blocking terrain and
    bases bring it to a halt. It may also Move in the same activation. With the option plow-gives-smash-bonus, a
    Smash just after it gains 1.
  mark: printed
  chapter: Motive types
- id: multi-limbed-smash
  title: Multi-Limbed Smash
  text: A Multi-Limbed HE-V Smashes as if it were one class lighter. A melee weapon works in the usual way, but
    lifts it no higher than its own class.
  ruling: A class is worth one die, and the Melee value is still added. That gives pools of 2/3/4/5, or 4/5/7/8
    with a Melee Weapon. It defends against a Smash like any other.
  mark: printed
  chapter: Motive types
- id: hunker-down
  title: Hunker Down
  text: An order for Multi-Limbed HE-Vs, which places a Hunkered Down token.
  ruling: The token stays over the end of a turn, and repeating the order leaves it in place.
  mark: printed
  chapter: Motive types
- id: hunker-cover
  title: Hunkered cover
  text: 'Against every attack by an attacker in line of sight, a hunkered HE-V has cover one step better: open ground
    counts as Covering, and Covering as Blocking. Blocking gets no better.'
  ruling: So the pool takes -1, -2 or -2, and the HE-V remains a legal target. This is no help against a firer that
    sees it only through a designator, nor against strikes, mines or splash. A firer with sight of its own meets
    this cover even if it borrows a designator's.
  mark: printed
  chapter: Motive types
- id: hunker-ends
  title: Rising again
  text: Any order of its own except Engage costs the HE-V its token, and so does a Smash aimed at it.
  ruling: So Lock On removes it, and a Smash does so as soon as it is declared. Return Fire and a Kinetic turn leave
    it in place.
  mark: printed
  chapter: Motive types
- id: measuring
  title: Measuring
  text: 'All bases are circles: 1″ across for support models and 2″ for bunkers. A mine is a point. Measure from
    edge to edge and ignore height. Exactly at a limit is within it. Support models have no facing.'
  mark: house
  chapter: Terrain and attacks
- id: terrain
  title: Terrain
  text: Rough terrain costs double to cross. Covering terrain obscures targets. Blocking terrain cannot be crossed
    or seen through.
  ruling: Rubble is Rough. Woods and ruins are both Rough and Covering. Buildings and crags are Blocking.
  mark: reconstructed
  chapter: Terrain and attacks
- id: line-of-sight
  title: Line of sight
  text: An HE-V sees only in its front half, and cannot see a target that Blocking terrain hides altogether.
  ruling: From the viewer's centre, take a line to the target's centre and one to each side of its base. The target
    is seen if one of the three avoids Blocking terrain and, for an HE-V, lies in its front half. Support units
    see in every direction. Other units never block a line or give cover. The umpire has the last word.
  mark: reconstructed
  chapter: Terrain and attacks
- id: cover
  title: Cover
  text: An Engage pool takes -2 if Blocking terrain obscures the target, and otherwise -1 if Covering terrain does.
  ruling: Terrain obscures a target if any of the three sight lines crosses it. A Covering piece does not count
    if the attacker is in it and the target is not.
  mark: reconstructed
  chapter: Terrain and attacks
- id: arcs
  title: Arcs
  text: An attack on an HE-V's side gains +1 pool, and on its rear +2.
  ruling: An HE-V has four arcs of 90°, with the front one centred on its facing. Use the one that holds the attacker's
    centre. On a line between arcs, take the smaller bonus.
  mark: reconstructed
  chapter: Terrain and attacks
- id: attack-pool
  title: The pool
  text: Attacks hit automatically. Start from the weapon's damage rating and apply all the modifiers together.
  ruling: No pool of any kind ends up below 1.
  mark: reconstructed
  chapter: Terrain and attacks
- id: defence-roll
  title: The defence roll
  text: The target rolls as many d6 as the pool, applying its defence modifiers to each. Each die below its defence
    number does 1 damage. A 1 always fails, and a 6 can fail too. A die can be re-rolled only once.
  mark: reconstructed
  chapter: Terrain and attacks
- id: one-handful
  title: Saving in one handful
  text: At a real table the target may roll the defence dice of all the weapons that need the same number together.
  ruling: The console shares the failed dice among the weapons by lot, so AP, Kinetic and Light have the same odds as
    when each weapon is rolled by itself. Splash, a weapon that may be jammed, and a pilot with re-rolls stay apart.
    A weapon whose pool an earlier one has changed is rolled again by itself.
  mark: house
  chapter: Terrain and attacks
- id: damage
  title: Damage
  text: Mark damage off armour until none is left, and then off structure. Remove an HE-V that has no structure.
  ruling: 'Take each weapon in this order: ordinary damage, AP, Fragile Internals or Backup Systems, then Kinetic
    and Disruptive.'
  mark: reconstructed
  chapter: Terrain and attacks
- id: criticals
  title: Criticals
  text: 'Lost structure, however it was lost, brings three effects that build up: 1″ off move and jump; 1 off weapon
    damage, to no less than 1; and one order an activation. They begin at these losses. Starting structure 2: at
    1, and never the others. Structure 4: at 1, 2 and 3. Structure 6: at 2, 4 and 5. Structure 8: at 2, 4 and 6.
    Structure 10: at 3, 6 and 8. Structure 12: at 3, 6 and 9.'
  ruling: A Smash loses no damage.
  mark: reconstructed
  chapter: Terrain and attacks
- id: fragile-and-backup
  title: Fragile Internals and Backup Systems
  text: When an attack would cost a Light or an Ultra structure, roll a d6 per point. Every 5 or 6 makes a Light
    lose an extra point, which is not rolled for in turn, and saves an Ultra that point.
  ruling: Structure lost to Redline is never rolled for. An Ultra rolls for every point, even those beyond its last.
    A Light that is destroyed anyway does not roll.
  mark: reconstructed
  chapter: Terrain and attacks
- id: weapons
  title: HE-V weapons
  text: 'A weapon reaches any distance unless it is Short X, which reaches X″. Each copy of a Limited X weapon fires
    X times in a game. Melee weapons work only in a Smash. Tons, then damage, then traits: Auto-Cannon: 3/4/5/6
    t, 3/4/5/6, Kinetic. Howitzer: 2/3/4/5 t, 1/2/3/4, Blast 3, Kinetic. Laser: 3/4/5/7 t, 2, AP 1/1/2/3, Draining.
    Missiles: 2/3/4/5 t, 2/4/6/8, Limited 3, Smart. Particle Cannon: 2/3/5/6 t, 2/4/6/8, Short 18, Draining, Disruptive.
    Rail Gun: 2/2/4/5 t, 1, AP 1/1/2/3, Kinetic. Rocket Pack: 2/3/4/5 t, 2/4/6/8, Blast 3, Limited 2, Smart. Rotary
    Cannon: 2/4/6/8 t, 5/7/11/13, Short 12, Light. Shot Cannon: 2/4/5/6 t, 6/8/10/12, Short 6, Light, Frag. Submunitions:
    1/2/3/4 t, 1/2/3/4, Short 6, Flak. Melee Weapon: 1/2/3/4 t, Melee 1/1/2/2.'
  mark: reconstructed
  chapter: Weapons and their traits
- id: trait-ap
  title: AP
  text: When an attack with AP X does at least 1 damage, the target loses X structure, whatever its armour.
  ruling: This comes on top of the ordinary damage.
  mark: reconstructed
  chapter: Weapons and their traits
- id: trait-blast
  title: Blast
  text: All other units within X″ of the target of a Blast X weapon, friends too, face a splash pool of its damage
    rating minus 1, and at least 1. They are not targets.
  ruling: Splash pools are changed only by Ablative Armour and the squadron bonus, and their dice only by the Ultra-Light
    penalty. Splash keeps AP and Light, but not Kinetic.
  mark: reconstructed
  chapter: Weapons and their traits
- id: trait-disruptive
  title: Disruptive
  text: After doing damage, roll a d6. On 5 or 6 the target takes a Redline marker.
  mark: reconstructed
  chapter: Weapons and their traits
- id: trait-draining
  title: Draining
  text: Such a weapon cannot be fired under a Redline marker. After firing one or more, the unit takes a single
    marker at the end of its activation or Return Fire, and loses no structure for it.
  ruling: If it has been disrupted since it fired, this is a second marker, and costs 1 structure.
  mark: reconstructed
  chapter: Weapons and their traits
- id: trait-flak
  title: Flak
  text: A target that carries a Flak weapon and has no Redline marker takes 2 off the pool of a missile or a rocket,
    and 1 off a mine's.
  ruling: More Flak weapons add nothing. A missile or a rocket is any weapon with that word in its name.
  mark: reconstructed
  chapter: Weapons and their traits
- id: trait-frag
  title: Frag
  text: Defence dice against this weapon take -1.
  mark: reconstructed
  chapter: Weapons and their traits
- id: trait-kinetic
  title: Kinetic
  text: After doing damage, roll a d6, add the attacker's rank and subtract the target's. With 4 or more, the attacker
    turns the target 45° in either direction.
  ruling: Support units are never turned.
  mark: reconstructed
  chapter: Weapons and their traits
- id: trait-light
  title: Light
  text: It takes two failed defence dice to do each point of damage.
  mark: reconstructed
  chapter: Weapons and their traits
- id: trait-smart
  title: Smart
  text: The weapon can use the sight of a friend that has a Target Designator, and then takes its arc and cover
    from that friend.
  ruling: Its range is always from the firer.
  mark: reconstructed
  chapter: Weapons and their traits
- id: upgrades
  title: Upgrades
  text: 'Jump Jets give the Jump order, and each other upgrade has its own rule. Their tons are: Anti-Missile System:
    1/1/2/2 t. Electronic Countermeasures: 2/2/1/1 t. Heavy Reactor: 1/1/2/2 t. Jump Jets: 3/3/2/2 t. Optic Camouflage:
    5/4/3/2 t. Target Designator: 1 t. Mine Drone Carrier: -/3/6/6 t. Mine Tracking: 1/1/2/2 t.'
  mark: reconstructed
  chapter: Upgrades and armour
- id: anti-missile-system
  title: Anti-Missile System
  text: Smart weapons cannot use a designator's sight against this HE-V.
  mark: reconstructed
  chapter: Upgrades and armour
- id: electronic-countermeasures
  title: Electronic Countermeasures
  text: Nobody can Lock On to this HE-V, and it can cancel a designator.
  ruling: 'When a designator is used on it, roll a d6: on 4 or more the attacks that depended on the designator
    are cancelled. They spend the turn''s loan or strike, but no Limited use.'
  mark: reconstructed
  chapter: Upgrades and armour
- id: heavy-reactor
  title: Heavy Reactor
  text: Roll a d6 each time that Redlining or a second Redline marker would cost structure. On 4 or more, none is
    lost.
  mark: reconstructed
  chapter: Upgrades and armour
- id: optic-camouflage
  title: Optic Camouflage
  text: Defence dice gain +1 when the attacker is over 10″ away.
  ruling: Strikes always count as that far, and mines never do.
  mark: reconstructed
  chapter: Upgrades and armour
- id: target-designator
  title: Target Designator
  text: In each turn the unit can give its sight to the Smart weapons of one friend's Engage. It can also spot for
    strikes.
  ruling: Neither takes an order. Spotting does not use up the loan.
  mark: reconstructed
  chapter: Upgrades and armour
- id: mine-drone-carrier
  title: Mine Drone Carrier
  text: Spend an order to put a mine within 3″ of the HE-V and over 6″ from every other mine. A Medium carries one
    mine, a Heavy or an Ultra two, and a Light cannot have the upgrade.
  mark: reconstructed
  chapter: Upgrades and armour
- id: mine-tracking
  title: Mine Tracking
  text: An HE-V that also has Submunitions can spend an order to shoot an enemy mine that it sees within 6″. The
    mine rolls dice equal to the weapon's plain rating, saving on 3+, and one failure removes it.
  mark: reconstructed
  chapter: Upgrades and armour
- id: armour-types
  title: Armour types
  text: Fit at most one. Ablative (1/1/2/2 t) takes 1 off Blast pools. Reactive (1 t) takes 1 off missile and rocket
    pools aimed at the wearer. Ceramic (2/2/1/1 t) cancels a Laser's AP on a d6 of 5 or 6. Claymore (1 t) takes
    1 off Smash pools, and if a Smash costs the wearer any structure, even the last, the attacker faces a plain
    pool of 2/2/3/3 with Frag, by the wearer's class. Extra Plating (1 t) adds 2 armour. Heavy Plating (2 t, Ultras
    only) adds 4. Those points weigh nothing more.
  ruling: Ceramic works against any weapon with Laser in its name, the Orbital Laser included.
  mark: reconstructed
  chapter: Upgrades and armour
- id: off-table-strikes
  title: Off-table strikes
  text: Each is 10 t and Limited 3. In place of a go, and once in a turn, it attacks an enemy that a friendly Target
    Designator can see. Artillery Barrage has damage 4 and Blast 6. Mass Driver has damage 6 and is Kinetic at an
    Ultra's rank, with arc and cover taken from the middle of its own table edge. Orbital Laser has damage 3 and
    AP 3, and ignores arcs and cover.
  ruling: The Artillery Barrage takes its arc and cover from the designator. A target that is hidden from the Mass
    Driver's edge has Blocking cover.
  mark: reconstructed
  chapter: Support assets
- id: mine-drone-barrage
  title: Mine Drone Barrage
  text: For 10 t, set 3 mines once the terrain is down and before anyone deploys. Keep them over 6″ apart and over
    12″ from the enemy's edge.
  mark: reconstructed
  chapter: Support assets
- id: mines
  title: Mines
  text: If an enemy finishes an order within 4″ of your mine, you may spend the mine to attack it with damage 4,
    AP 1 and Blast 4. Cover is ignored.
  ruling: Mines never obstruct a move, and only Mine Tracking or a Minesweeper can clear one. Arcs are ignored,
    and the Blast is centred on the target.
  mark: reconstructed
  chapter: Support assets
- id: support-units
  title: Support units
  text: They cannot Redline, have no criticals and have no arcs.
  ruling: A model has a single track of Hits, which takes all damage, AP and second Redline markers. Remove it when
    none are left.
  mark: reconstructed
  chapter: Support assets
- id: ultra-light-class
  title: The Ultra-Light class
  text: Ultra-Light HE-Vs, light vehicles and infantry have rank 0. Their defence dice take -1 against Blast weapons,
    and Light weapons do full damage to them.
  mark: reconstructed
  chapter: Support assets
- id: squadron
  title: Squadrons
  text: A squadron's models share their orders, but each has its own move. They deploy and finish moves within 3″
    of the leader. Outriders can be up to 12″ from the leader if they keep within 3″ of one another.
  ruling: A model that is out of place closes up as best it can at the next move. The unit is worth 10 t, counts
    as being where its leader is, and lasts until its last model dies. The owner names the leader, and replaces
    one that is lost.
  mark: reconstructed
  chapter: Support assets
- id: squadron-attacks
  title: Squadrons in combat
  text: Weapons of one kind fire as a single attack at a single target. Add the ratings of the models that have
    range and sight. When it is attacked, one model is named, and excess damage moves on to the nearest other. Any
    Blast pool against it, splash too, gains +2 and is rolled once.
  ruling: Limited uses belong to the whole squadron. One model's Flak covers them all. Modifiers apply once, from
    the nearest model that fires. Splash begins with the model nearest to the target, and the owner settles ties.
    If the named model dies, later weapons go on to the nearest other.
  mark: reconstructed
  chapter: Support assets
- id: ultra-light-squadron
  title: Ultra-Light squadron
  text: 'For 10 t, any three of these, each with 3 Hits, defence 2+, Close Support and All-Terrain (no extra cost
    for Rough). Brawler: move 7″, melee weapon, Support Submunitions, Magnetic Grapples. Pyro: 6″, Incinerators,
    Support Submunitions, Inferno Gear. Commando: 7″, Support Submunitions, Scramblers, Target Designator. Rifleman:
    6″, UL Auto-Cannon, Grenades, Suppressive Fire. All three take the same pod: UL Missiles, UL Rockets, or launch
    gear to Jump 2″ further than they move. The squadron Smashes once with a pool of 2, or with 3 + N and AP N when
    N Brawlers are in contact.'
  mark: reconstructed
  chapter: Support assets
- id: light-vehicles
  title: Light vehicles
  text: 'For 10 t, any vehicles whose Hits add up to exactly 10. They have defence 3+ and Close Support, and never
    Smash. Recon: move 12″, 1 Hit, Support Submunitions, Target Designator, Outrider. Fire Support: 8″, 2 Hits,
    Vehicle Auto-Cannon, and a Missile Pod or Cluster Rockets. Tactical: 10″, 2 Hits, Vehicle Auto-Cannon, Suppressive
    Fire. Engineering: 8″, 3 Hits, Support Submunitions, Minesweeper.'
  mark: reconstructed
  chapter: Support assets
- id: infantry-outpost
  title: Infantry Outpost
  text: For 10 t, two bunkers with 10 Hits each, both armed with a Bunker Auto-Cannon, a Bunker Missile Pack or
    a Bunker Rocket Pack. They are separate units, but activate back to back in one go. A bunker cannot move, and
    can only Engage, Lock On, Return Fire and Command. Its defence dice save on a 6 and ignore modifiers. It has
    a Light's rank for Kinetic, and is worth 5 t.
  mark: reconstructed
  chapter: Support assets
- id: garrison-and-command
  title: Garrisons and Command
  text: 'A bunker holds any 6 squads and 2 mines. While inside they do nothing and cannot be harmed, but they die
    with the bunker. Infantry have no activations and no Return Fire. A bunker''s Command order lets two squads
    take one order each: for a squad inside, that must be Muster, which puts it within 1″ of its bunker.'
  ruling: A squad on the table obeys either bunker. A bunker can give up one of the two orders to lay a mine within
    3″ of itself and over 6″ from every other mine.
  mark: reconstructed
  chapter: Support assets
- id: infantry
  title: Infantry
  text: A squad is a single model with move 3″, 3 Hits, All-Terrain and Rifles, and is worth no tons. It defends
    on 3+, or on 2+ in Rough or Covering terrain. It can Move, Engage or Dig In, which counts as being in Rough
    terrain until its next order. Rifle squads have Suppressive Fire, Anti-Tank squads a Missile Launcher, Recon
    squads a Target Designator and Engineers Minesweeper.
  mark: reconstructed
  chapter: Support assets
- id: support-weapons
  title: Support weapons
  text: 'Damage is for each model that fires: Support Submunitions: 1, Short 6, Flak. UL Auto-Cannon: 2, Short 10,
    Kinetic. Vehicle Auto-Cannon: 2, Kinetic. Bunker Auto-Cannon: 2, Short 12, Kinetic. Grenades: 3, Short 6, Blast
    2, Limited 1, Light. Incinerators: 4, Short 4, Disruptive, Light. UL Missiles: 3, Short 12, Limited 2, Smart.
    UL Rockets: 2, Blast 3, Limited 2, Smart. Missile Pod: 2, Short 12, Limited 2, Smart. Missile Launcher: 2, Short
    12, Limited 2, Smart. Cluster Rockets: 3, Blast 3, Limited 2, Smart, Light. Bunker Missile Pack: 3, Limited
    3, Smart. Bunker Rocket Pack: 3, Blast 3, Limited 2, Smart. Rifles: 2, Short 6, Light.'
  mark: reconstructed
  chapter: Support assets
- id: close-support
  title: Close Support
  text: Friendly Engage weapons and Smashes gain +1 damage rating against any enemy within 6″ of this unit. It applies
    only once.
  ruling: The unit's own attacks gain it. Strikes and mines never do.
  mark: reconstructed
  chapter: Unit traits
- id: suppressive-fire
  title: Suppressive Fire
  text: If an enemy Engages from within 6″ of this model, whoever it shoots at gains +1 on defence dice. It applies
    only once.
  mark: reconstructed
  chapter: Unit traits
- id: scramblers
  title: Scramblers
  text: Every unit within 6″ of this model, friend, foe or its own, is safe from Lock On, from designators and from
    being a strike's target.
  mark: reconstructed
  chapter: Unit traits
- id: magnetic-grapples
  title: Magnetic Grapples
  text: Before an enemy leaves contact with this model by Move or Jump, it rolls a d6, adding 1 for each other such
    model that it touches. It keeps half its distance on 1 or 2, a quarter on 3 or 4, and just 1″ on 5 or more.
  ruling: Do not round. Plow Through is held back in the same way.
  mark: reconstructed
  chapter: Unit traits
- id: minesweeper
  title: Minesweeper
  text: Spend an order and choose an enemy mine that such a model sees within 8″. Roll a d6, adding 1 for each other
    such model in the unit. On 4 or more the mine is gone.
  mark: reconstructed
  chapter: Unit traits
- id: inferno-gear
  title: Inferno Gear
  text: Disruptive has no effect on a squadron in which half or more of the surviving models have this.
  mark: reconstructed
  chapter: Unit traits
- id: deployment
  title: Deployment
  text: Blue holds the south edge and red the north. Edges gives each side the 6″ along its edge. Corners gives
    blue the ground within 12″ of the south-west corner, and red the same in the north-east. Support units can go
    6″ further in. After the umpire lays the terrain, the sides roll off, and starting with the loser take turns
    to place one HE-V or asset. The centre of each base must be in the zone.
  mark: house
  chapter: Missions
- id: missions
  title: Missions
  text: From turn 2, whichever side is ahead at the end of a turn gains a victory point, and a tie gives none. Attrition
    compares enemy tons destroyed so far, by any cause. Hold the Centre compares tons within 6″ of the table's middle.
    Quadrants compares the quarters in which a side has more tons, and a unit on a dividing line is in no quarter.
    Go by a unit's centre. Off-table assets count for nothing.
  mark: house
  chapter: Missions
- id: game-end
  title: The end of the game
  text: After 5 turns the side with more victory points wins.
  ruling: Conceding or losing your last HE-V loses the game on the spot. If one attack takes the last HE-V of both
    sides, they draw. Level points are a draw. A side that was set up with no HE-V fights until its last model is
    gone.
  mark: reconstructed
  chapter: Missions
- id: campaign-manager
  title: The Campaign Manager
  text: Each commander keeps a hangar of HE-Vs and pilots, and follows agendas in every stage. A Campaign Manager
    suits the number and size of the games to the group, keeps the results and gives out achievements at the end.
  ruling: There are 2 to 8 commanders, and the umpire is the Manager. The procedures under the other campaign headings
    are house rules.
  mark: printed
  chapter: Campaigns
- id: campaign-roster
  title: Rosters
  text: A commander starts with no more than 250 t of legal HE-Vs and assets, including three or more HE-Vs, each
    with a named pilot. Campaign points (CP), requisition and experience (XP) all begin at 0. Later purchases can
    take the roster over 250 t.
  mark: house
  chapter: Campaigns
- id: campaign-phases
  title: Phases
  text: The three phases are one round each, of Recon, Strike and then Battle games. Until a phase begins, the Manager
    can change its size or give it 2 or 3 rounds. A round is over once every result is in and all repairs are done.
  mark: house
  chapter: Campaigns
- id: campaign-agendas
  title: Agendas
  text: 'As a phase begins, choose an agenda that you have not had yet. Meeting it in one of that phase''s games
    earns 1 CP, once. Headhunter: an HE-V of the enemy force''s heaviest class is destroyed. Breakthrough: you finish
    with an HE-V in the enemy HE-Vs'' zone. Preservation: nobody concedes and you lose no HE-V. Close Quarters:
    you destroy an HE-V with a Smash. Combined Arms: your support unit, strike or mine destroys an enemy HE-V. Ground
    Taken: you finish with more tons within 6″ of the centre.'
  mark: house
  chapter: Campaigns
- id: campaign-games
  title: Campaign games
  text: Draw seats numbered from 0, with an empty one at the end if the number is odd, and call the last seat m.
    Count rounds from 0. In round r, seat m plays seat r mod m, and any other two seats play if their sum equals
    2r mod m. The lower seat is blue, and the empty seat gives a bye. Pick a legal force from your roster, with
    no wreck and only fit pilots. Structure not yet repaired is still missing, criticals and all. Fielding no HE-V
    concedes, and both sides can lose that way. Afterwards deal with results, pilots and repairs, in that order.
  mark: house
  chapter: Campaigns
- id: campaign-pairings
  title: Chosen pairings
  text: The Manager may pair any two commanders who have not played in this round, or give one a bye. Their old
    opponents meet each other, and one who is left alone has a bye. The new games keep the old ones' missions, and
    forces are picked afresh. Whoever gives up a bye gives back its reward. A round is drawn by the seats of those
    still playing, unless another draw repeats fewer games and byes.
  mark: house
  chapter: Campaigns
- id: campaign-late-and-leaving
  title: Joining late and dropping out
  text: A late commander brings a starting roster and takes the last seat, with no CP and a loser's requisition for
    each round already over. He may spend it and pick an agenda at once. In a round that is drawn he meets anyone
    else who has no game, or may meet one who has a bye.
    One who drops out keeps his record but wins no award, and each game that he has not played
    becomes a bye for his opponent. He may rejoin. Two commanders must remain.
  mark: house
  chapter: Campaigns
- id: campaign-postponed
  title: Postponed games
  text: A round may end without a postponed game. It can be taken up whenever neither commander has picked a force
    for another, and is then their next game. It keeps its mission and its own phase's size and agendas, but forces
    are picked afresh, and both may repair after it. The campaign does not end until it is played or called off.
    A game that is called off gives each commander a loser's reward.
  mark: house
  chapter: Campaigns
- id: generate-mission
  title: Generating a mission
  text: Roll two d6 before picking forces. The first gives Attrition on 1 or 2, Hold the Centre on 3 or 4, and Quadrants
    on 5 or 6. The second gives Edges on 1 to 3 and Corners on 4 to 6.
  mark: house
  chapter: Campaigns
- id: repair-and-requisition
  title: Repair and requisition
  text: Armour, Limited uses and support assets come back free after a game. Requisition is in tons, and keeps.
    Structure costs 1 t a point. A destroyed HE-V is a wreck until you pay half its class's tons to rebuild it.
    New kit costs what it weighs on that HE-V, a new HE-V with all its kit costs its class's tons, and a new asset
    costs 10 t. Designs must remain legal, and nothing removed or scrapped is refunded.
  mark: house
  chapter: Campaigns
- id: campaign-pilots
  title: Pilots
  text: A pilot earns 1 XP a game, and 1 more for each enemy HE-V, squadron or bunker that the pilot's attack finishes.
    Every 5 XP gives one defence die re-roll in each game. The pilot of a destroyed HE-V rolls a d6, dying on 1,
    missing the next round on 2 or 3, and walking away on 4 or more. Between games you can move pilots, and take
    on new ones for nothing.
  mark: house
  chapter: Campaigns
- id: mission-results
  title: Results
  text: The winner gains 3 CP and 15 t of requisition, and the loser 1 CP and 10 t. A draw or a bye is worth 2 CP
    and 10 t. The Manager notes victory points, tons destroyed, kills, wrecks and agendas.
  mark: house
  chapter: Campaigns
- id: campaign-end
  title: The end of the campaign
  text: When the last phase's last round is over, the Champion is the commander with most CP, and then with most
    tons destroyed. Destroyer goes to most tons destroyed, Ace to the commander of the pilot with most kills, alive
    or not, Survivor to fewest HE-Vs lost, and Strategist to most agendas met. Ties share. Survivor is the only
    award that a total of 0 can win.
  mark: house
  chapter: Campaigns
- id: secrets
  title: Secrets
  text: A single game has none. In a campaign everyone sees the rosters and standings. A force stays secret until
    the opponent has also picked, and an agenda until a game meets it or its phase ends. Nothing is hidden from
    the Manager.
  mark: house
  chapter: Secrets
- id: quick-start
  title: 'Scenario: Quick start'
  text: The Authority's Light, Medium and Heavy (blue) fight the Freelancers' (red), at 90 t each. The 36″ table
    has two buildings, two woods, two ruins and two heaps of rubble, each 4″ square. Play Attrition with Edges deployment
    for 5 turns. The six designs are reconstructed.
  mark: house
  chapter: Scenarios
- id: burning-horizon
  title: 'Scenario: Burning horizon'
  text: 'A 150 t Strike game on the Quick start table: Hold the Centre with Edges deployment, for 5 turns. Blue
    has Bastion, Spider, Lancer and Kite, an Artillery Barrage, and an outpost whose bunkers each have a Missile
    Pack and hold two Rifle, two Anti-Tank, one Recon and one Engineer squad. Red has Ram, Crab, Jackal and Wasp,
    a Brawler, Pyro and Commando with UL Missiles, and a vehicle squadron of one Recon, two Fire Support with Missile
    Pods, one Tactical and one Engineering.'
  mark: house
  chapter: Scenarios
