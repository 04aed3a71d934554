- id: hex-grid
  title: The hex grid
  text: Each flat-topped hex is 50 m across, and its name gives map, column and row, as in 10C6. A1 is the north-west
    corner. Every second column (B, D, F...) is set half a hex to the south, so the neighbours of C6 are C5, C7,
    B5, B6, D5 and D6.
  mark: reconstructed
  chapter: Map and units
- id: units
  title: Units and morale
  text: Infantry ("leg" units) are multi-man counters or MMCs (squads, half-squads, teams) and single-man counters
    or SMCs (leaders, heroes, snipers, medics, chaplains). Each is in Good Order or Shaken. To pass a morale check,
    roll no more than morale on 2d6. Halves round up.
  ruling: Morale is the same in either state.
  mark: reconstructed
  chapter: Map and units
- id: stacking
  title: Stacking
  text: A side may never have more than 3 squads, 2 SMCs and 2 vehicles in a hex, even while passing through. Teams
    count as squads, half-squads as halves and wrecks as vehicles; passengers do not count.
  ruling: New heroes and survivors may break the limit.
  mark: reconstructed
  chapter: Map and units
- id: support-weapons
  title: Support weapons
  text: A squad can carry two, and fires either both, or one along with its own firepower. A half-squad, leader
    or hero can carry one, which he fires in place of his own firepower or leadership. One man gets half an MG's
    firepower, and a leader with a weapon has 2 MF less.
  ruling: An ownerless weapon lies in its hex, and the enemy cannot use it.
  mark: reconstructed
  chapter: Map and units
- id: turn-sequence
  title: The turn
  text: Roll for initiative, rally, play Operations, then clean up. Clean-up lifts action, Spotted, barrage, starshell
    and Smoke 2 markers, and Smoke 1 thins to Smoke 2.
  mark: reconstructed
  chapter: Sequence of play
- id: initiative
  title: Initiative
  text: On turn 1 the scenario says who has it. After that the higher d6 wins it, and on a tie it stays where it
    was.
  mark: reconstructed
  chapter: Sequence of play
- id: rally
  title: Rallying
  text: Every Shaken unit that is not in melee makes one morale check, the side with the initiative first and leaders
    before others. Cover gives -2. A squad or half-squad may try only with a Good Order leader, chaplain or hero
    in its hex. Leg units take off one leadership modifier, but no leader helps another.
  mark: reconstructed
  chapter: Sequence of play
- id: regroup
  title: Regrouping
  text: Once the rally rolls are made, Good Order units out of melee can pick up, drop, exchange or destroy support
    weapons. Two Good Order half-squads of a formation can become a squad if a Good Order leader is with them.
  mark: reconstructed
  chapter: Sequence of play
- id: impulses
  title: Impulses
  text: Starting with the initiative side, the sides take turns to activate a hex or to pass; the third pass running
    ends Operations. Any unmarked units there can act, with their support weapons. Those that move do so together,
    and those that fire have one target, though ordnance may have its own.
  ruling: An impulse with no unit marked and no air strike counts as a pass.
  mark: reconstructed
  chapter: Sequence of play
- id: action-markers
  title: Action markers
  text: A unit marked Moved, Low Crawl or Fired is done for the turn. One marked Ops Complete can still use opportunity
    fire, and can fire straight away, at full strength, at a hex that it has just spotted.
  mark: reconstructed
  chapter: Sequence of play
- id: direct-fire
  title: Direct fire
  text: Good Order units can fire at a spotted hex within range and sight, and are then marked Fired. The attack
    is d6 plus firepower, leadership and modifiers; the defence is d6 plus the target modifier. The same two dice
    serve for everyone in the hex, with each target's own modifiers. Where the attack is the higher, the target
    takes a damage check, adding the difference.
  mark: reconstructed
  chapter: Direct fire
- id: fire-group
  title: Fire groups
  text: The unit that leads gives all its firepower. Add up that of the other squads and half-squads and halve it
    once. Heroes, machine guns and MG teams give all of theirs.
  mark: reconstructed
  chapter: Direct fire
- id: fire-modifiers
  title: Fire modifiers
  text: +2 for an adjacent target. +1 for a leg unit, or -1 for a vehicle, that is moving or marked Moved or Assault
    Move; crawling does not count. -1 for each degrading hex, -2 if any firer has assault moved, and -1 from inside
    smoke.
  mark: reconstructed
  chapter: Direct fire
- id: damage-check
  title: Damage checks
  text: Roll d6 and add the margin; a leg unit takes off one leadership modifier, but leaders, who check first,
    get none. Up to morale nothing happens. Above it a Good Order unit or vehicle is Shaken, a Shaken MMC takes
    casualties, a Shaken SMC or a hero is wounded, and a helicopter is damaged. From twice morale any MMC takes
    casualties, any SMC is wounded, a vehicle is Shaken and a helicopter is destroyed. From three times morale men
    are eliminated and a vehicle is abandoned.
  mark: reconstructed
  chapter: Direct fire
- id: shaken
  title: Shaken units
  text: They may not fire, try to spot, lend leadership, or close on a spotted enemy that they can see. A unit that
    is Shaken as it moves stops there.
  mark: reconstructed
  chapter: Direct fire
- id: casualties
  title: Casualties
  text: Casualties turn a squad into a Shaken half-squad, and eliminate a half-squad or team.
  mark: reconstructed
  chapter: Direct fire
- id: wounds
  title: Wounds
  text: A wound costs an SMC 1 leadership, down to 0, and a leader 1 morale as well. It shakes anyone but a hero.
    The second wound is fatal.
  mark: reconstructed
  chapter: Direct fire
- id: hero-creation
  title: Making heroes
  text: If a squad or half-squad's damage die shows 1, roll another d6. On an even number a hero of the same formation
    appears, wearing the same action marker. No side has more than two at a time.
  mark: reconstructed
  chapter: Direct fire
- id: movement
  title: Movement
  text: Pay for each hex out of the unit's movement factor (MF), and mark it Moved. A unit with any MF can always
    make a move of one hex, unless that hex is prohibited.
  ruling: Units may not walk off the map.
  mark: reconstructed
  chapter: Movement and smoke
- id: double-time
  title: Double-time
  text: A squad or half-squad has 2 MF more if a Good Order leader is with it from start to finish. This does not
    apply to crawling.
  mark: reconstructed
  chapter: Movement and smoke
- id: low-crawl
  title: Low crawl
  text: As its whole impulse, a leg unit can crawl to a neighbouring hex or floor whose cost is below its MF. Mark
    it Low Crawl.
  mark: reconstructed
  chapter: Movement and smoke
- id: assault-move
  title: Assault movement
  text: A unit that is allowed to, and says so first, moves with half its MF, counting double-time, and is marked
    Assault Move. It keeps one shot, to take at once, in a later impulse or as opportunity fire.
  mark: reconstructed
  chapter: Movement and smoke
- id: opportunity-fire
  title: Opportunity fire
  text: Each time an enemy pays movement points in a spotted hex, it can be attacked there once for each point,
    at no cost in impulses, by units that are not marked Moved, Low Crawl or Fired. An Ops Complete unit fires with
    1 firepower less, down to 0, and its machine guns at half.
  mark: reconstructed
  chapter: Movement and smoke
- id: smoke-capability
  title: Smoke numbers
  text: The smoke number is 2 for both nations.
  ruling: It is the highest d6 that lays smoke.
  mark: printed
  chapter: Movement and smoke
- id: smoke
  title: Smoke
  text: A Good Order squad or half-squad that is activated can try for Smoke 1 in its hex or next to it. If it succeeds
    it can then move with 1 MF less; if not, it is Ops Complete. Smoke blocks sight, is two levels high and gives
    a target modifier of +1.
  mark: reconstructed
  chapter: Movement and smoke
- id: melee-entry
  title: Entering melee
  text: Eligible units, though not teams, can move in on enemy leg units, taking Good Order SMCs with them. The
    move ends and a round follows. No hex sees two rounds in a turn.
  ruling: Everyone who fights is marked Moved.
  mark: reconstructed
  chapter: Melee
- id: melee-eligible
  title: Who fights
  text: Good Order MMCs, heroes, and Good Order leaders who have an MG. They count all their firepower and that
    of the MGs they could fire. A Milan team counts as 1; alone, it rolls at -1 and is struck at +1.
  mark: reconstructed
  chapter: Melee
- id: melee-round
  title: A round of melee
  text: Each side, the active one first, chooses which eligible enemies to strike, and compares all its firepower
    with theirs, rounding down. It kills them all if 2d6 plus leadership reaches 11 at 1:3 or worse, 10 at 1:2,
    8 at 1:1, 7 at 3:2, 6 at 2:1, 5 at 3:1, 4 at 4:1, or 3 at 5:1 or better. Terrain counts for nothing, and the
    dead are removed after both sides roll.
  ruling: No roll succeeds or fails automatically.
  mark: reconstructed
  chapter: Melee
- id: melee-helpless
  title: Helpless in melee
  text: If a side has nobody eligible in the hex just before or just after a round, all its units there are lost.
  mark: reconstructed
  chapter: Melee
- id: melee-locked
  title: Locked in melee
  text: As long as both sides are in the hex, nobody there moves, fires or is fired at. In a later turn an impulse
    can begin a new round, or each unit can make a morale check to pull back into a neighbouring hex with no enemy.
  ruling: A unit that tries to pull back is marked Moved, whether or not it gets away.
  mark: reconstructed
  chapter: Melee
- id: automatic-spotting
  title: Automatic spotting
  text: A side has spotted a hex while one of its units can see it and it is open terrain, is next to one of the
    side's Good Order units, or holds an enemy who is moving (other than crawling) or marked Moved, Assault Move
    or Fired. A melee is always spotted.
  mark: reconstructed
  chapter: Spotting and sight
- id: spotting-attempt
  title: Spotting attempts
  text: Once in each of its impulses, and without using it up, a side can have an unmarked Good Order MMC, leader,
    hero, sniper or open vehicle search a hex in sight. It becomes Ops Complete. It needs 2 or less on a d6 for
    blocking terrain and 3 or less for degrading, adding 1 for each degrading hex on the way; a leader takes off
    his own modifier. The hex is then marked Spotted until it is empty.
  mark: reconstructed
  chapter: Spotting and sight
- id: thermal-sights
  title: Thermal sights
  text: Scorpions, Scimitars, AML-90s and Milan teams take 2 off their spotting rolls.
  ruling: The text also gives the sights to every vehicle, but leaves the LVTP-7 off its list. We follow the list,
    and an option adds the LVTP-7.
  mark: printed
  chapter: Spotting and sight
- id: spotting-six
  title: A six never spots
  text: Whatever the modifiers, a spotting die that shows 6 fails.
  mark: printed
  chapter: Spotting and sight
- id: thermal-buttoned
  title: Spotting while buttoned
  text: A vehicle with thermal sights can search hexes in its turret's arc even when buttoned, still at -2.
  mark: printed
  chapter: Spotting and sight
- id: thermal-smoke
  title: Thermal sights and smoke
  text: Smoke has no effect on thermal sights.
  ruling: That covers its blocking, its target modifier and the penalty for firing out of it, so one unit may see
    another that cannot see back.
  mark: printed
  chapter: Spotting and sight
- id: line-of-sight
  title: Line of sight
  text: Trace from centre to centre; the result holds both ways. The line is stopped by one blocking hex, or by
    a third degrading one. Neither the two end hexes nor units get in the way.
  mark: reconstructed
  chapter: Spotting and sight
- id: whole-hex-obstacles
  title: Obstacles fill their hex
  text: Terrain takes up its whole hex, but a line that only touches a corner passes it. The umpire has the last
    word on any line of sight.
  mark: house
  chapter: Spotting and sight
- id: hexside-sight
  title: Sight along a hexside
  text: A line that runs along a hexside is blocked if both hexes block, counts one degrading hex if both are obstacles
    of any other mix, and is clear if only one is.
  mark: reconstructed
  chapter: Spotting and sight
- id: sight-levels
  title: Sight and levels
  text: An obstacle reaches to its ground level plus its height, and a hill blocks up to its own level. For two
    units on one level it matters if it rises above them. For others it matters if it is as high as the upper unit,
    or is next to the lower unit and above it. Flat degrading terrain matters only on the level of both.
  mark: reconstructed
  chapter: Spotting and sight
- id: walls
  title: Walls
  text: A wall on a hexside hides units on its level from each other, unless it edges the hex of one of them. It
    shelters a hex from fire that comes in over it.
  ruling: A line that touches a wall crosses it.
  mark: reconstructed
  chapter: Spotting and sight
- id: terrain-chart
  title: The terrain chart
  text: Each kind of terrain has an effect on sight, a height, a target modifier, and a cost for leg, tracked, off-road
    and road units; the chart is beside the map in play. Hills (for each level climbed), walls, wrecks, foxholes
    and bunkers add to a hex's cost and cover, while wire replaces its cost. A hill gives +1 only against fire from
    below, and foxholes give +2 against a barrage. Only the LVTP-7 can enter Water.
  mark: reconstructed
  chapter: Terrain
- id: cover
  title: Cover
  text: Add up target modifiers, to no more than +4. A unit is in cover if the total is positive without hills and
    walls.
  ruling: Smoke is not cover. Foxholes and bunkers shelter all the leg units in their hex, and no vehicles.
  mark: reconstructed
  chapter: Terrain
- id: rough
  title: Rough
  text: Rocky ground at the level of its hex. It degrades sight, has a target modifier of +3, costs leg units 3
    points and is closed to vehicles.
  ruling: A road makes no difference. With an option, any unit that follows one pays for the road.
  mark: printed
  chapter: Terrain
- id: beach
  title: Beach
  text: Open terrain at level 0, which costs any unit 2 points.
  ruling: Helicopters pay nothing. A road makes no difference, unless the option for Rough is on.
  mark: printed
  chapter: Terrain
- id: buildings
  title: Buildings
  text: Buildings are wooden (a black dot on the printed maps) or stone (a red dot), and there are markers for both.
    One of three hexes or more has two storeys.
  ruling: Smaller ones have one.
  mark: printed
  chapter: Terrain
- id: upper-floors
  title: Upper floors
  text: A building of two storeys is two levels high. Upstairs is one level up and is a hex of its own, open only
    to leg units. The stairs cost 2 points each way, and units can walk along the floor. The two floors are adjacent,
    and see each other, only in the same hex.
  mark: reconstructed
  chapter: Terrain
- id: leaders
  title: Leaders
  text: In his own hex a Good Order leader's modifier helps rallying, damage checks and melee. If he is free to
    fire he can also add it to one direct fire attack or one support weapon's roll to hit, and is marked Fired.
    Only one modifier ever applies.
  mark: reconstructed
  chapter: Single men and teams
- id: leader-activation
  title: Activating adjacent hexes
  text: An unwounded Good Order leader who is activated can bring in leg units from the hexes next to him on his
    level, and from the floor above or below. A leader brought in can do the same. Name every hex before anyone
    acts.
  mark: reconstructed
  chapter: Single men and teams
- id: heroes
  title: Heroes
  text: Heroes cannot be Shaken, and can assault move. A side with one or more in a melee moves its odds up a column.
  mark: reconstructed
  chapter: Single men and teams
- id: snipers
  title: Snipers
  text: A sniper starts off the map. His side brings him on during one of its impulses, or to answer an enemy move.
    He needs cover with no enemy in it, and can shoot straight away. He then stays put. He fires on his own with
    2d6, at one leg unit in the hex chosen at random. With nobody else in his hex his target modifier is doubled
    after the cap, though not against barrages.
  ruling: He is placed within his side's set-up area.
  mark: reconstructed
  chapter: Single men and teams
- id: medics
  title: Medics
  text: In each Rally phase a Good Order medic out of melee can make one morale check, at -2 in cover. If he passes,
    he removes a wound from, or rallies, a leg unit in his hex.
  mark: reconstructed
  chapter: Single men and teams
- id: chaplain-rally
  title: Chaplains and rallying
  text: 'A chaplain''s modifier counts when MMCs and SMCs rally, and for nothing else: not even for damage checks.'
  ruling: A squad may try to rally beside him as beside a leader.
  mark: printed
  chapter: Single men and teams
- id: chaplain-spotting
  title: Chaplains and spotting
  text: Chaplains make no spotting attempts.
  mark: printed
  chapter: Single men and teams
- id: chaplain-melee
  title: Chaplains in melee
  text: A chaplain takes no part in melee. When it has killed all the MMCs and eligible SMCs who were with him,
    he leaves play.
  ruling: So he does if he is caught on his own.
  mark: printed
  chapter: Single men and teams
- id: weapon-teams
  title: Weapon teams
  text: A team's weapon is part of it. Teams do not carry support weapons, crawl or assault move.
  ruling: The weapon fires in any direction.
  mark: reconstructed
  chapter: Single men and teams
- id: formations
  title: Formations
  text: Each side has several formations, and each wears its own badge.
  ruling: Leaders and heroes help only their own formation and their nation's teams. Chaplains and medics help anyone
    on their side.
  mark: printed
  chapter: National characteristics
- id: british-forces
  title: British forces
  text: Paras, Royal Marines and Gurkhas draw on the same support weapons and teams, with Harriers, Scorpions and
    Scimitars behind them. All their squads can assault move.
  ruling: Their half-squads cannot.
  mark: printed
  chapter: National characteristics
- id: melee-bonus
  title: British in melee
  text: Each British MMC, other than the Para half-squad, adds 1 to its own firepower in melee, whether striking
    or struck.
  ruling: A Milan team has no firepower of its own to add to.
  mark: printed
  chapter: National characteristics
- id: marksmanship
  title: British marksmanship
  text: Squads, half-squads, heroes and leaders of the Paras and Royal Marines, but not the Gurkhas, attack with
    a d8 in place of the d6, as do the support weapons that they carry.
  ruling: A launcher rolls to hit and to penetrate as usual, and uses the d8 for its high explosive. An option keeps
    the d8 to direct fire.
  mark: printed
  chapter: National characteristics
- id: marksmanship-melee
  title: Marksmanship in melee
  text: Units with the d8 roll d8 + d6 when they attack in melee.
  ruling: Striking back counts as attacking.
  mark: printed
  chapter: National characteristics
- id: mixed-marksmanship
  title: Mixed groups
  text: A fire group uses the die of the unit that leads it, and a side in melee uses the d8 if any of its fighters
    has it. With the option off, all of them must have it.
  mark: house
  chapter: National characteristics
- id: para-sniper
  title: The Para sniper
  text: His attack is d8 + d6.
  mark: printed
  chapter: National characteristics
- id: resiliency
  title: British resiliency
  text: If enemies come in for melee against none but Shaken Paras or Royal Marines, these may first try to rally,
    with or without a leader. A Shaken leader rolls first, and one in Good Order lends his modifier. Those who rally
    fight. The others die unless someone eligible is with them.
  ruling: Each makes one ordinary rally roll at each entry, if no defender but a leader is eligible. An option lets
    them roll beside any defender.
  mark: printed
  chapter: National characteristics
- id: argentine-forces
  title: Argentine forces
  text: Amphibious Commandos, Marines and Army conscripts draw on the same support weapons and teams, with Pucaras,
    AML-90s, Pumas, Alouettes and LVTP-7s behind them. Commandos can assault move.
  ruling: That includes their half-squads.
  mark: printed
  chapter: National characteristics
- id: squad-reduction
  title: Squad reduction
  text: 'In firepower-range-MF: Para and Royal Marine 1-7-4 becomes 1-6-4; Gurkha 2-6-4 becomes 1-6-4; Army 2-5-4
    becomes 1-4-4; Argentine Marine 2-6-4 becomes 1-5-4; Commando 3-3-4 becomes 2-2-4.'
  ruling: Their morale values are ours.
  mark: printed
  chapter: National characteristics
- id: flash
  title: Argentine Flash
  text: When the initiative dice are equal, the Argentines Flash for that turn.
  ruling: Turn 1 has no roll, and so no Flash.
  mark: printed
  chapter: National characteristics
- id: flash-fire
  title: Flash and fire
  text: During Flash the Argentines roll two d6 for every direct-fire attack, artillery among them, and use the
    higher.
  ruling: Their air strikes, mines and crashing helicopters all attack by direct fire. An option leaves out mines
    and crashes.
  mark: printed
  chapter: National characteristics
- id: flash-sniper-melee
  title: Flash, snipers and melee
  text: During Flash, Argentine snipers and melees roll three d6 and add the highest two.
  mark: printed
  chapter: National characteristics
- id: flash-to-hit
  title: Flash and ordnance
  text: During Flash the Argentines roll three d6 to hit and use the best two. The rolls that follow a hit are as
    usual.
  ruling: The best are the lowest, and they count as the natural roll.
  mark: printed
  chapter: National characteristics
- id: guerrico
  title: The Guerrico
  text: The Argentine corvette is three counters laid together. It does not move, and the scenario governs it.
  ruling: It is one unit that covers three hexes.
  mark: printed
  chapter: National characteristics
- id: to-hit
  title: Rolling to hit
  text: Ordnance fires by itself, at one vehicle or at all the leg units in a spotted hex in sight, and is marked
    Fired. It hits if 2d6 with modifiers is no more than the number for the range. A natural 2 hits and a natural
    12 misses, whatever is needed.
  mark: reconstructed
  chapter: Ordnance
- id: to-hit-modifiers
  title: To-hit modifiers
  text: Add the target modifier. Add 1 for each degrading hex, for a target on the move or under a Moved or Assault
    Move marker (a crawl does not count), for firing from smoke, for turning the turret, for an SMC firing, and
    for a support weapon that has assault moved. Add 2 for Ops Complete, or for a vehicle's assault move. Take off
    2 for an adjacent target, 1 if the firing vehicle is open, and any leadership.
  mark: reconstructed
  chapter: Ordnance
- id: penetration
  title: Penetration
  text: A hit lands on the turret if the natural roll was even and more than 2, and otherwise on the hull. Roll
    d6 plus penetration against d6 plus the armour on that side. More destroys the vehicle. On a tie it checks morale,
    and is Shaken on a pass and abandoned on a failure. On less it checks morale, taking off the difference, and
    is Shaken on a failure. A 1 against a 6 has no effect, and a 6 against a 1 destroys.
  mark: reconstructed
  chapter: Ordnance
- id: high-explosive
  title: High explosive
  text: When leg units are hit, roll d6 plus the HE value against a plain d6, and make damage checks with the margin.
    HEAT loses 1 HE except against a building or bunker.
  mark: reconstructed
  chapter: Ordnance
- id: rough-heat
  title: HEAT in Rough
  text: Against anything but vehicles in a Rough hex, HEAT loses no HE.
  mark: printed
  chapter: Ordnance
- id: acquisition
  title: Acquisition
  text: After one shot a weapon is at -1 to hit the same target, and after two at -2. This is lost when it moves,
    picks another target or can no longer see this one.
  mark: reconstructed
  chapter: Ordnance
- id: missile-fire
  title: Guided missiles
  text: A Milan first names its target. Enemies may then use opportunity fire on it, with their own firepower or
    direct-fire support weapons. If the team has to make a damage check, whatever the result, the missile misses.
  ruling: The team is marked Fired as it names the target. Each enemy fires once, and vehicle MGs may. A forced
    miss acquires nothing. The same goes when the Milan is itself using opportunity fire.
  mark: printed
  chapter: Ordnance
- id: missile-limits
  title: Missile teams
  text: They cannot launch from a building or bunker. In a vehicle or helicopter a team takes the room of a half-squad.
  ruling: On the ground it stacks as a team.
  mark: printed
  chapter: Ordnance
- id: missile-depletion
  title: Missile depletion
  text: The launch is declared before the roll. If the coloured to-hit die is less than the depletion number, 4
    for the Milan, the shot goes ahead but the team has no more.
  ruling: A forced miss rolls that die too, unless its option is off.
  mark: printed
  chapter: Ordnance
- id: vehicle-movement
  title: Vehicle movement
  text: A vehicle points at a corner of its hex. It can drive into either hex in front, or reverse into either behind
    for twice the cost, and pays 1 point for each 60 degrees that it turns.
  ruling: Vehicles and enemies never enter each other's hexes.
  mark: reconstructed
  chapter: Vehicles
- id: vehicle-arcs
  title: Vehicle arcs
  text: The front and the rear of a hull or turret are each 60 degrees wide, edges included, and all else is side.
    Weapons fire through the turret's front. The turret swings with the hull, can be turned for nothing during a
    move, and turns to fire.
  mark: house
  chapter: Vehicles
- id: open-buttoned
  title: Open or buttoned
  text: A vehicle chooses at set-up, and each time it is activated. Only an open one can be hurt by direct fire.
    It adds its thinnest armour to the defence.
  ruling: Barrages, aircraft, crashes and mines can hurt it either way.
  mark: reconstructed
  chapter: Vehicles
- id: vehicle-fire
  title: Vehicle fire
  text: A vehicle can fire its gun and its MG in the same impulse, as two attacks, and never joins a fire group.
    Every vehicle can assault move.
  mark: reconstructed
  chapter: Vehicles
- id: modern-gunnery
  title: Modern gunnery
  text: The main guns of the Scorpion, Scimitar and AML-90 add 1 to hit, in place of 2, for an assault move or Ops
    Complete.
  ruling: They add it once, even with both. Their MGs are still at -2 after an assault move.
  mark: printed
  chapter: Vehicles
- id: modern-assault-move
  title: Modern assault movement
  text: With half their MF, the same three vehicles can shoot before, during or after their move, or save the shot
    for opportunity fire or a later impulse. If they shoot they are marked Assault Move and Fired.
  mark: printed
  chapter: Vehicles
- id: vehicle-damage
  title: Vehicle damage
  text: A Shaken vehicle buttons up and has half its MF, and is abandoned if Shaken again. One that is destroyed
    or abandoned leaves a wreck. Each passenger makes a morale check, and is Shaken in the hex on a pass or eliminated
    on a failure.
  ruling: No crew survives. In Water everyone is lost and no wreck remains.
  mark: reconstructed
  chapter: Vehicles
- id: transport
  title: Passengers
  text: Units get in or out on land, in the carrier's impulse, and it costs them and the carrier half their MF.
    Capacity is counted in squads. Passengers can do nothing but rally.
  ruling: Two SMCs take no room, and only those who ride outside can be attacked.
  mark: reconstructed
  chapter: Vehicles
- id: artillery-call
  title: Calling artillery
  text: While a mission remains, a Good Order leader can use an impulse to aim it at any hex that he can see, even
    an unspotted one. He is then Ops Complete.
  mark: reconstructed
  chapter: Artillery
- id: artillery-drift
  title: The spotting round
  text: 'Roll d6, add degrading hexes, take off leadership, and halve it, rounding down: the round lands that many
    hexes away. Another d6 gives the direction, with 1 as north and the rest clockwise. The call fails if it lands
    off the map or out of the leader''s sight. Otherwise he can cancel, or fire on that hex or one next to it.'
  ruling: Darkness does not hide the round. The mission is spent only if it is fired.
  mark: reconstructed
  chapter: Artillery
- id: barrage
  title: Barrages
  text: A barrage attacks its hex and the six around it, on every floor, sparing neither friends nor melees. Roll
    d6 plus its firepower against d6 plus the target modifier. It also attacks ground units that enter those hexes
    during the rest of the turn.
  ruling: Walls and hills give no protection from it.
  mark: reconstructed
  chapter: Artillery
- id: air-strike
  title: Air strikes
  text: On one of its turns a plane can use an impulse to fly in from the edge along a straight row of hexes, at
    level 5, to a spotted hex. It attacks that hex alone, once, like a barrage of its firepower, and is gone.
  mark: house
  chapter: Aircraft, helicopters and the ship
- id: anti-air
  title: Anti-aircraft fire
  text: 'Every Blowpipe that could use opportunity fire gets one shot at a hex of the plane''s run before it strikes.
    After a hit, roll d6 plus penetration against d6 plus armour: more shoots it down for good, and anything else
    calls off this strike. Planes and flying helicopters are at +2 to hit. Terrain, movement, adjacency and acquisition
    never apply to aircraft.'
  mark: house
  chapter: Aircraft, helicopters and the ship
- id: blowpipe
  title: Blowpipes
  text: A surface-to-air support weapon used by both sides. It must see its target and cannot be fired from a building
    or bunker.
  ruling: It fires at nothing but planes and helicopters.
  mark: printed
  chapter: Aircraft, helicopters and the ship
- id: blowpipe-night
  title: Blowpipes at night
  text: In the dark the target has to be within two hexes or under a starshell.
  ruling: That holds even if the target has fired.
  mark: printed
  chapter: Aircraft, helicopters and the ship
- id: helicopters
  title: Helicopters
  text: Helicopters are always spotted, and can fly any distance. Hovering, one is a level above the top of its
    hex; flying, two. It loads and unloads only while hovering over Clear, with no enemy there.
  ruling: Road and Beach serve as well as Clear.
  mark: reconstructed
  chapter: Aircraft, helicopters and the ship
- id: helicopter-flight
  title: Helicopter flight
  text: 'In one impulse a turn a helicopter is marked Moved and can fly, never through the same hex twice, each
    hex counting 1 point for opportunity fire. It ends flying or hovering, and can then load, unload or fire in
    any direction. Terrain, stacking, mines and barrages do not touch it. It is shot at by itself: by direct fire,
    at -1 when flying; by Blowpipes; and by other ordnance when hovering. A hit that would shoot down a plane destroys
    it, and any other damages it.'
  mark: house
  chapter: Aircraft, helicopters and the ship
- id: helicopter-damage
  title: Helicopter damage
  text: A damaged helicopter leaves the game, passengers and all. A destroyed one falls into a random neighbouring
    hex, which it attacks once like a barrage of firepower 6. Passengers then check as they would in a wreck.
  ruling: They are lost if it falls off the map, into Water or on enemies.
  mark: reconstructed
  chapter: Aircraft, helicopters and the ship
- id: ship
  title: The ship
  text: The Guerrico is always spotted and counts as level 1. It fires once a turn in any direction from any of
    its hexes, and no unit can enter them. Nothing but ordnance hurts it. A hit does one damage if d6 plus penetration
    beats d6 plus armour, and three damage put it out of the game.
  mark: house
  chapter: Aircraft, helicopters and the ship
- id: night
  title: Night
  text: In the dark a unit sees two hexes, and beyond that only hexes that are lit or hold a unit marked Fired.
    Fire at an unlit hex more than two away is at -3, or for ordnance +3 to hit with no acquisition.
  mark: reconstructed
  chapter: Night and mines
- id: thermal-night
  title: Thermal sights at night
  text: Out to six hexes, thermal sights fire and acquire as if by day. Beyond that an unlit target is +1 to hit
    in place of +3.
  ruling: They also spot out to six hexes. Beyond that they fire at what their side has spotted, acquire nothing,
    and their MGs are still at -3. With its option off, such a target must be marked Fired.
  mark: printed
  chapter: Night and mines
- id: starshell-capability
  title: Starshell numbers
  text: The starshell number is 3 for both nations.
  ruling: It is the highest d6 that succeeds.
  mark: printed
  chapter: Night and mines
- id: starshells
  title: Starshells
  text: A Good Order leader who is activated can try for one, and becomes Ops Complete. If it works, a hex up to
    three away and those around it are lit until the turn ends.
  ruling: An option widens the light to two hexes.
  mark: reconstructed
  chapter: Night and mines
- id: mine-firepower
  title: Mine firepower
  text: Mines attack with firepower 1, unless a scenario gives another.
  mark: printed
  chapter: Night and mines
- id: mines
  title: Mines
  text: Any ground unit that enters a mined hex, from either side, is attacked before opportunity fire or melee.
    Roll d6 plus firepower against d6, with no target modifier, then damage checks.
  ruling: Mines are never lifted.
  mark: reconstructed
  chapter: Night and mines
- id: leg-counters
  title: Infantry counter values
  text: The published rules give no values for single men, teams or machine guns, apart from the L7A2's firepower
    of 2. The rest are house values, marked on each counter's card, which an owner of the game can replace. Single
    men can serve in any formation.
  mark: house
  chapter: Counters
- id: ordnance-counters
  title: Ordnance values
  text: Every weapon's HE, ranges, to-hit numbers and penetration are house values, shown on its carrier's card.
    An owner of the game can replace them.
  mark: house
  chapter: Counters
- id: vehicle-counters
  title: Vehicle counter values
  text: Apart from the Scorpion's MF of 20, thermal sights and modern gunnery, the values of vehicles, aircraft
    and the ship are house values, marked on their cards. Armour is given as front/side/rear, or as one value for
    all three.
  mark: house
  chapter: Counters
- id: double-blind
  title: Double-blind play
  text: A side is shown enemy counters only in hexes that it has spotted, and passengers only if they ride outside.
    The umpire sees everything, and so does everyone once the game ends. With the option off every unit on the map
    is shown, but a hex must still be spotted to be fired at.
  mark: house
  chapter: Secrets
- id: last-seen
  title: Last-seen markers
  text: When a counter drops out of sight, a marker records what it was, its state, where and when. The marker goes
    when the counter is seen again, or when the watching side enters its hex.
  mark: house
  chapter: Secrets
- id: hidden-mines
  title: Hidden mines
  text: With or without double-blind, the enemy sees mines only once they have attacked, and from then on.
  mark: house
  chapter: Secrets
- id: hidden-reports
  title: What a side is told
  text: A side hears nothing of the enemy's rolls, results, missile stocks or held fire in hexes that it has not
    spotted, and cannot tell a failed search from an empty hex. Both sides know the force lists, the initiative,
    passes, attacks on their own units, smoke, starshells, barrages and wrecks.
  mark: house
  chapter: Secrets
- id: hidden-contact
  title: Running into the enemy
  text: A unit that would move or be placed into a hex with unseen enemies stops short and pays nothing for it.
    The hex is marked Spotted, and the unit can choose afresh. Units that set up in one hex unawares begin in melee.
  mark: house
  chapter: Secrets
- id: scenario-maps
  title: The scenarios
  text: The four scenarios and their maps are original to Umpire. Hexes are Clear and at level 0 unless shown otherwise,
    and it is day unless stated. The defender sets up first, and each side shares out its own weapons and passengers.
    A helicopter uses an impulse to enter, on its stated turn or later.
  mark: house
  chapter: Scenarios
- id: victory
  title: Victory
  text: The defender starts with every objective. One changes hands when a side has a Good Order MMC on its ground
    floor and the enemy has nobody there. The attacker has the first initiative, and loses unless he holds the stated
    number when the last turn ends. A side loses at once when it has no leg units or vehicles in play or to come;
    if that befalls both, the defender wins.
  mark: house
  chapter: Scenarios
- id: farm-patrol
  title: Farm patrol
  text: Six turns on map 1. Four Para squads and a half-squad, with three leaders and an L7A2, start in columns
    A and B. Three Army squads, with two leaders and an MG, defend from F to J. The British need two of G4, G5 and
    H3.
  mark: house
  chapter: Scenarios
- id: night-ridge
  title: Night ridge
  text: Seven turns of night on map 10. Five Para squads start in columns A to C, with two leaders, a chaplain,
    medic and sniper, two L7A2s, a Blowpipe, a Milan, a Scorpion, a Scimitar and two missions of firepower 4. Three
    Marine and two Army squads defend from H to N, with two leaders, a sniper, an MG team, an MG, a HEAT launcher,
    a mission of firepower 3 and five mined hexes in E to I. From turn 3 a Puma brings another Army squad from the
    east. The British need two of J3, K4 and K6.
  mark: house
  chapter: Scenarios
- id: two-ridges
  title: Two ridges
  text: Five turns on boards 21 and 22. Four Para squads and two leaders start in columns A and B of board 21. Three Army
    squads and a leader hold the ridges, and more may come. The British score 3 points for each counter that leaves by
    the east edge, and the Argentines 4 for holding Gander Ridge at the end. Each enemy counter that is eliminated
    scores 1. The Argentines win a tie.
  mark: house
  chapter: Scenarios
- id: air-raid
  title: Air raid
  text: Seven turns on map 12. Five Gurkha squads start in columns A to C, with two leaders, two L7A2s, a HEAT launcher,
    a Blowpipe and a Milan, and have a Harrier on turns 2 and 4. Five Army squads defend from F to N, with two leaders,
    an MG, two Blowpipes and two AML-90s, and have a Pucara on turns 3 and 5. The British need three of F6, H4,
    K2 and K6.
  mark: house
  chapter: Scenarios
- id: harbour-landing
  title: Harbour landing
  text: Eight turns on map 11. Two Royal Marine squads and two half-squads defend rows 1 to 6, with two leaders,
    an L7A2, two HEAT launchers and a Blowpipe. The Guerrico lies at J10 to L10. Two LVTP-7s start in A10 to F10
    with three Marine squads, a leader and an MG. A Puma and an Alouette come from the south with two Commando squads,
    a half-squad and a captain. The Argentines need two of C4, F3, I4 and J6.
  mark: house
  chapter: Scenarios
