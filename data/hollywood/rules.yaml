- id: profile
  title: Profiles
  chapter: Basics
  mark: reconstructed
  text: >-
    A model is described by Shootin' (S, the score it needs to hit), Fightin' (F), Strength (St), Grit (G), Attacks
    (A), Wounds (W), Pluck (P), Fame and Fortune. It is out of action the moment its last Wound goes.
- id: dice
  title: Dice
  chapter: Basics
  mark: reconstructed
  text: >-
    Roll six-sided dice; for a D3, halve one and round up. A die is re-rolled at most once. Re-rolls come first,
    modifiers next and Fame last. Modifiers never take a die below 1 or above 6, except on a reaction roll.
- id: measuring
  title: Measuring
  chapter: Basics
  mark: house
  text: >-
    You may measure at any time, from base edge to base edge. A model's base is 1″ across, or 1.5″ for a bike or a
    Large Target. A car covers 2″ by 4″ and a closed vehicle 2.5″ by 5″.
- id: sight
  title: Sight
  chapter: Basics
  mark: house
  text: >-
    Models see in every direction, along a line between base centres, 1″ above what they stand on. Anything more than
    2″ high is solid and blocks the line, though windows and doorways let it through. Lower terrain and bases that the
    line passes over are in the way.
- id: night
  title: Night and lit areas
  chapter: Basics
  mark: house
  text: >-
    At night a model sees only as far as the scenario says, from centre to centre, unless what it looks at stands in a
    lit area. It can neither shoot at nor charge what it cannot see. Standing in the light does not help it to see out.
  ruling: >-
    Noise carries as it does by day, and a template catches whoever is under it. Axis models outdoors stay on show.
- id: turn-order
  title: The turn
  chapter: Basics
  mark: reconstructed
  text: >-
    A turn runs Drop, Move, Shoot, Fight. In the Move and Shoot phases, the side with the Drop does everything it
    wants to before the other side starts.
- id: drop
  title: The Drop
  chapter: Basics
  mark: reconstructed
  text: >-
    Each side rolls a die, and the higher has the Drop. On a tie it changes hands.
  ruling: >-
    A tie in turn 1 is rolled again.
- id: move
  title: Moving
  chapter: Movement
  mark: reconstructed
  text: >-
    On foot a model goes up to 6″ along any path that keeps off other bases. Each inch of difficult terrain counts as
    two.
- id: control-zone
  title: Control zones
  chapter: Movement
  mark: reconstructed
  text: >-
    The inch around a standing model that is not in a fight is its zone. An enemy may enter it only by charging that
    model, and from then on ignores other zones. A model that begins in a zone may stand still, charge, or move so
    long as it gets no closer.
- id: charge
  title: Charging
  chapter: Movement
  mark: reconstructed
  text: >-
    To charge, make an ordinary move that ends touching an enemy which the charger could see at the start. Models that
    touch are engaged, and neither move nor shoot.
- id: jump
  title: Jumping
  chapter: Movement
  mark: reconstructed
  text: >-
    Step over a barrier or gap of 0.5″ or less for nothing. For one of up to 2″, roll a die. On a 1 the model halts
    before the barrier or falls into the gap, on 2-5 it gets across and halts, and on a 6 it gets across and carries
    on.
- id: climb
  title: Climbing
  chapter: Movement
  mark: reconstructed
  text: >-
    A barrier more than 2″ high costs twice its height, and needs a die. On a 1 the model falls, on 2-5 it climbs and
    halts, and on a 6 it climbs and carries on. Stairs and ladders count as open ground.
  ruling: >-
    The cost includes getting the base across. The walls of a building cannot be climbed.
- id: stairs
  title: Stairs
  chapter: Movement
  mark: house
  text: >-
    A model that touches the stairs of a building may go up or down one floor for half its move, before or after moving.
    This makes no noise. There is no other way on to or off an upper floor, and no charging between floors.
  ruling: >-
    It comes out at the same spot, or as near as bases and control zones allow. If that is over 3″ away, the stairs are
    blocked. It stops on meeting someone hidden.
- id: floors
  title: Upper floors
  chapter: Movement
  mark: house
  text: >-
    Floors are 3″ apart, and ranges between them are measured on the slant. Nothing is seen between the floors of one
    building. From upstairs a model sees out through that floor's windows, and over whatever is lower than the line.
  ruling: >-
    A blast stays on its floor. Noise on another floor counts as behind cover. Between floors no base is in the way.
- id: doors
  title: Doors
  chapter: Movement
  mark: house
  text: >-
    A shut door is part of its wall. A model within 1″ of a hinged one may open or shut it for half its move, before or
    after moving. This makes no noise, but everyone sees the door move.
  ruling: >-
    A door cannot be shut on a base. A guard who has not been alerted opens none.
- id: locked-doors
  title: Locked doors
  chapter: Movement
  mark: house
  text: >-
    The side with a door's key may lock it as it shuts it, and opens it as usual. Anyone else must force it, for half a
    move: it gives way if a die and the model's Strength make 7, and never locks again. Each try leaves a noise counter.
  ruling: >-
    A 1 always fails, and a 6 always succeeds.
- id: fall
  title: Falling
  chapter: Movement
  mark: house
  text: >-
    A model that falls ends up prone. If it dropped more than 2″, it takes a Strength 3 hit for every whole inch that
    it fell.
- id: prone
  title: Lying prone
  chapter: Movement
  mark: reconstructed
  text: >-
    It takes half a move to lie down or to get up, and a model does only one of them in a phase. While prone it can
    crawl 1″, but not charge, jump, climb or shoot.
- id: table-edge
  title: The table's edge
  chapter: Movement
  mark: house
  text: >-
    Nobody leaves the table unless the scenario allows it. A late arrival comes on in the Move phase and may not
    charge in that turn.
- id: shoot
  title: Shooting
  chapter: Shooting
  mark: reconstructed
  text: >-
    Once a phase a model may fire one weapon at something that it can see and reach. Roll its Shootin' or better to
    hit, whatever the range or movement, then roll for what is in the way, and then to wound.
- id: move-penalty
  title: Moving and firing
  chapter: Shooting
  mark: reconstructed
  text: >-
    A weapon's move penalty is None (fire after any move), Half (fire after half a move at most, with no jump or
    climb) or Full (fire only after standing still). Turning on the spot does not count as moving.
- id: in-the-way
  title: In the way
  chapter: Shooting
  mark: reconstructed
  text: >-
    A hit must get past each obstruction, starting with the nearest. A fence, hedge or crops needs 3+; a model,
    vehicle, low wall, rock, tree or crate 4+; a window, doorway or fortification 5+. If the roll fails, the
    obstruction takes the hit. Cover that the firer touches does not count, nor does a friend it touches who is not in
    a fight.
  ruling: >-
    Within 0.3″ is touching.
- id: spot-prone
  title: Spotting a prone target
  chapter: Shooting
  mark: reconstructed
  text: >-
    Before firing at a model lying behind cover, roll 4+ to pick it out. A firer who fails may try a different target.
- id: life-is-cheap
  title: Life is cheap
  chapter: Shooting
  mark: house
  text: >-
    The Axis alone may fire past its own models, lay a template over them or fire into a fight. A hit on a model in a
    fight strikes the nearest friend in that fight instead on a 1-3. An option gives this to both sides or to neither.
- id: jam
  title: Jams
  chapter: Shooting
  mark: reconstructed
  text: >-
    After a natural 1 to hit, roll again: a second 1 jams the gun, which loses its remaining shots and has to be
    reloaded. Spreads and fanned shots cannot jam.
  ruling: >-
    Nor can the bow, the shield or a thrown grenade.
- id: reload
  title: Reloading
  chapter: Shooting
  mark: house
  text: >-
    To reload, a model must pass a later Shoot phase out of any fight and without firing. Until then the weapon is
    useless.
- id: critical
  title: Critical hits
  chapter: Shooting
  mark: house
  text: >-
    When a shot's roll to wound is a natural 6, roll again: another 6 adds a second wound. This does not apply to
    fanned shots, or where the chart asks for two dice.
- id: fanning
  title: Fanning
  chapter: Shooting
  mark: reconstructed
  text: >-
    A six shooter can be fanned at a target within 6″. Roll six dice, which hit only on 6s; the gun must then be
    reloaded. The target takes the first hit, and the others may go to any models in sight within 3″ of it.
  ruling: >-
    Further hits go to a Fearsome model only if the target was Fearsome too.
- id: spread
  title: The spread template
  chapter: Shooting
  mark: house
  text: >-
    It is 8″ long, 0.5″ wide at one end and 3″ at the other, and solid terrain cuts it short. Everyone that it touches
    is rolled for on the firer's Shootin', with in-the-way rolls for terrain and open tops. Aimed at a model, it is
    laid so that its wide end covers him. An option makes it hit on 4+, whatever is in the way.
- id: explosion-aim
  title: Aiming an explosion
  chapter: Shooting
  mark: house
  text: >-
    Choose a point in sight and roll Shootin'; nothing is in the way. A miss comes down D6″ from the point in a random
    direction, or D3″ for something thrown, and halts against solid terrain.
- id: explosion
  title: Explosions
  chapter: Shooting
  mark: house
  text: >-
    Every model and vehicle touched by a circle 3″ across takes a hit, unless something solid stands between it and
    the centre. An option gives each person D6 hits.
- id: wound-chart
  title: Rolling to wound
  chapter: Shooting
  mark: reconstructed
  text: >-
    Compare Strength with Grit on the wound chart, and roll that score to take a Wound. Equal values, or Grit one
    lower, need 4+; Grit two or more lower needs 3+; Grit one or two higher 5+; three or four higher a 6. Five, six
    and seven higher need a 6 and then a 4+, 5+ or 6, with any bonus added to both dice. Beyond that no wound is
    possible.
- id: fight-pairing
  title: Pairing fights
  chapter: Fights
  mark: reconstructed
  text: >-
    The side with the Drop divides the engaged models into fights, making single combats wherever it can, and decides
    their order.
- id: fight-roll
  title: Winning a fight
  chapter: Fights
  mark: reconstructed
  text: >-
    Every model rolls one die for each Attack, and the single highest die wins for its side. If they are level, the
    better Fightin' wins; if that is level too, a die decides evenly.
- id: unarmed
  title: Unarmed
  chapter: Fights
  mark: printed
  text: >-
    Fighting unarmed costs 1 from the roll.
  ruling: >-
    A model is unarmed unless it has a knife, the Hellfist or claws. Only its dice to win the fight are affected.
- id: strikes
  title: Strikes
  chapter: Fights
  mark: reconstructed
  text: >-
    The losers step back 1″ and are no longer engaged. Each winner then rolls to wound at its own Strength once for
    each Attack, picking a loser for every roll.
- id: trapped
  title: Trapped
  chapter: Fights
  mark: reconstructed
  text: >-
    A loser with nowhere to step back 1″ suffers two rolls to wound for each Attack. One friend who is not in a fight
    may move 1″ to let it out.
- id: prone-fight
  title: Fighting while prone
  chapter: Fights
  mark: reconstructed
  text: >-
    A prone model that wins may get up, but makes no strikes. One that loses counts as trapped.
- id: defended-barrier
  title: Defended barriers
  chapter: Fights
  mark: reconstructed
  text: >-
    To charge a model that touches a low barrier or a doorway, touch the other side of it. Such attackers fight the
    defender one at a time, and must make the in-the-way roll for every strike. A defender who loses and lives stays
    put while the attacker steps back.
- id: pluck-test
  title: Pluck tests
  chapter: Pluck and heroes
  mark: reconstructed
  text: >-
    Roll two dice and add Pluck. The test is passed with 10 or more.
- id: dive-test
  title: Under fire
  chapter: Pluck and heroes
  mark: reconstructed
  text: >-
    When a shooting attack is over, everyone it hit who is still standing, and every friend within 3″ of a model it
    took out, takes one Pluck test. Those who fail dive for cover.
- id: dive-for-cover
  title: Diving for cover
  chapter: Pluck and heroes
  mark: house
  text: >-
    The model goes up to a whole move to the closest cover from the firer, hopping low barriers without a roll, or
    drops prone if there is none so near. It may not shoot this turn. Models that are engaged, prone, riding, aboard a
    vehicle or unalerted do not test.
- id: head-for-the-hills
  title: Heading for the hills
  chapter: Pluck and heroes
  mark: reconstructed
  text: >-
    A side that has lost at least half of its people tests Pluck before each roll for the Drop, using its best
    remaining Leader or else its pluckiest model. If it fails, it loses.
  ruling: >-
    Vehicles and their crews are not counted. The side that had the Drop tests first. An option turns these tests off.
- id: fame
  title: Fame
  chapter: Pluck and heroes
  mark: reconstructed
  text: >-
    A hero is any model that starts with Fame or Fortune. After it rolls, each point of Fame that it spends shifts its
    own die by 1, except on the roll for the Drop. In a fight the side that is losing spends first, and the sides then
    take turns.
  ruling: >-
    Fame cannot change a reaction or vehicle damage roll, or a roll against a model that the hero's side cannot see.
- id: fortune
  title: Fortune
  chapter: Pluck and heroes
  mark: reconstructed
  text: >-
    When a hero suffers a wound, it may spend a point of Fortune and roll: 4+ cancels the wound. After a failure it
    may spend another.
- id: heroic-actions
  title: Heroic actions
  chapter: Pluck and heroes
  mark: reconstructed
  text: >-
    As a phase starts, any hero may pay 1 Fame for one heroic action. The side without the Drop says so first. When
    both sides call, a die decides who starts and they alternate. An engaged hero cannot call Yeehaw! or Quickdraw,
    and a hero charged before acting loses the action.
- id: yeehaw
  title: Yeehaw!
  chapter: Pluck and heroes
  mark: reconstructed
  text: >-
    In the Move phase, the hero goes before anyone else. Friends who were within 6″ of the hero may go next, and must
    finish within 6″ of it.
- id: quickdraw
  title: Quickdraw
  chapter: Pluck and heroes
  mark: reconstructed
  text: >-
    In the Shoot phase, the hero and any friends within 6″ may fire before anyone else.
- id: times-a-wastin
  title: Time's a-wastin'
  chapter: Pluck and heroes
  mark: reconstructed
  text: >-
    In the Fight phase, the hero's fight is resolved first. If no enemy in it survives, the winners get another move,
    in which they may charge and so fight again.
- id: weapons
  title: Weapons
  chapter: Weapons
  mark: printed
  text: >-
    Each weapon has a range in inches, a Strength, a move penalty and perhaps a special rule, as the weapons table
    gives them. A scope takes the Lee Enfield or the Tokarev to 30″.
  ruling: >-
    The six shooter is named without figures, so those are reconstructed.
- id: special-range
  title: Special range
  chapter: Weapons
  mark: printed
  text: >-
    The spread template is laid where a special range ends, and whatever is wholly or partly beneath it is rolled for,
    to hit.
  ruling: >-
    Its narrow end may go on any point in sight up to that range, pointing directly away from the firer. A flamer's
    starts at the firer's base.
- id: minimum-range
  title: Minimum range
  chapter: Weapons
  mark: printed
  text: >-
    Where a weapon has two ranges, the first is its shortest.
  ruling: >-
    It is measured to the nearest edge of whatever is aimed at.
- id: burst
  title: Bursts
  chapter: Weapons
  mark: printed
  text: >-
    The Bren fires once after moving at half speed, or twice at one target after standing still. The PPS43 fires once
    or three times in the same way.
  ruling: >-
    The PPS43 also keeps to one target.
- id: stg-44
  title: The Stg 44
  chapter: Weapons
  mark: printed
  text: >-
    It fires four shots in the manner of a fanned six shooter, hitting only on 6s. After a hit, the next shot may go
    to any target within 3″. It is slow to reload.
  ruling: >-
    Its range stays 18″, it has no single shot, and it must be reloaded every time. The 3″ is measured from the first
    target.
- id: forceful
  title: Forceful
  chapter: Weapons
  mark: printed
  text: >-
    The tesseract rifle needs 1 less to get past terrain, so a fence takes 2+. Models and vehicles in the way still
    take 4+.
- id: grenades
  title: Grenades
  chapter: Weapons
  mark: printed
  text: >-
    A grenade's range is twice Strength.
  ruling: >-
    That is the thrower's Strength, in inches. Each grenade is used once.
- id: scattergun
  title: The scattergun
  chapter: Weapons
  mark: reconstructed
  text: >-
    One time in a game, the Good Samaritan can fire a Strength 3 spread that starts at the firer's base.
- id: shield-throw
  title: Throwing the shield
  chapter: Weapons
  mark: printed
  text: >-
    Throw it in a straight line at a model or building no more than 10″ away. It may ricochet once or twice in any
    direction, and so hit up to three targets. It then comes straight back, which does not count against its 18″.
  ruling: >-
    The targets must differ, and a rider and his bike are one. Each needs its own rolls to hit and for what is in the
    way, and a miss does not stop the flight.
- id: shield-drop
  title: Dropping the shield
  chapter: Weapons
  mark: printed
  text: >-
    Each ricochet needs 3+ on a die. Less than that ends the flight, and the shield has to be fetched.
  ruling: >-
    Roll before the ricochet. The shield lies where it last struck, and its owner has no throw, save or bounce until
    he ends a move touching it.
- id: shield-knockdown
  title: Knocked down
  chapter: Weapons
  mark: printed
  text: >-
    Whoever the shield hits is knocked down, wounded or not.
  ruling: >-
    A rider takes a Thrown Rider test instead. Other vehicles and those in them stay as they are.
- id: shield-bounce
  title: Bouncing a grenade
  chapter: Weapons
  mark: printed
  text: >-
    If Captain America is within 1″ of a grenade's target, he knocks it back on 4+, as though he had thrown it.
  ruling: >-
    This is any enemy grenade, thrown or launched, and the 1″ is measured to where it was aimed, before it scatters.
    He throws it at once, up to 8″, and in silence.
- id: vehicles
  title: Vehicles
  chapter: Vehicles
  mark: printed
  text: >-
    A bike has Grit 5 and 1 Wound. The staff car and Jeep are open tops with Grit 6 and 1 Wound. The SdKfz 231 has
    Grit 7, 1 Wound, a 20mm KwK and an MG 34; the Panzer 2 Grit 8, 2 Wounds and a 20mm KwK; the Sherman Firefly Grit
    9, 2 Wounds and a 17 pounder.
  ruling: >-
    A bike has one seat, an open top four and a closed vehicle two.
- id: crew
  title: Crew
  chapter: Vehicles
  mark: printed
  text: >-
    A tank comes with its own driver and gunner, and an open top with nobody. The wheel and the guns are open to
    whoever climbs in.
  ruling: >-
    Every closed vehicle that starts with a side has a crew, with Shootin' 5+ and Pluck 3, that takes up no seats.
    Nobody inside one can be attacked. A vehicle that the enemy holds cannot be boarded.
- id: door-roll
  title: The door roll
  chapter: Vehicles
  mark: printed
  text: >-
    Roll a die to get in or out. On a 1 the door sticks. On 2-5 the model succeeds but does nothing more. On a 6 it
    gets out and may go on moving, or gets in and may either drive the vehicle or fire its weapon.
  ruling: >-
    A model has one try a turn, and must be touching the vehicle to get in. The first into a vehicle with no crew
    takes the wheel, and in later turns must change seats to fire.
- id: boarding-halt
  title: Stopping for passengers
  chapter: Vehicles
  mark: printed
  text: >-
    A vehicle may not move when somebody has just got in or out, unless the roll was a 6.
  ruling: >-
    That lasts for the rest of the turn.
- id: vehicle-move
  title: Vehicle moves
  chapter: Vehicles
  mark: printed
  text: >-
    A vehicle may go 8″ and fire one weapon, either a mounted one or a passenger's own. It may instead go 12″, or 18″
    along a road, and fire none.
  ruling: >-
    Those are the most that it may go, and the 18″ must be on the road all the way. The one weapon is for the whole
    vehicle, and a mounted one ignores its move penalty.
- id: driving
  title: Driving
  chapter: Vehicles
  mark: house
  text: >-
    A vehicle turns as it likes and pays double for difficult terrain. It cannot cross a barrier higher than 0.5″,
    come within 1″ of an enemy or ram anything, and has no control zone.
- id: seat-swap
  title: Changing seats
  chapter: Vehicles
  mark: printed
  text: >-
    Changing between the wheel and a mounted weapon takes a model's whole move.
  ruling: >-
    So does any other change of seat. Neither the model nor anyone it changes with may drive or fire in that turn.
- id: passenger-fire
  title: Passengers firing
  chapter: Vehicles
  mark: printed
  text: >-
    Personal weapons can be used from a bike or an open top, and from no other vehicle.
  ruling: >-
    All of them may fire from a car that has not moved. Its move counts as half a move for the one who then fires.
- id: open-top-target
  title: Firing at an open top
  chapter: Vehicles
  mark: printed
  text: >-
    The firer chooses an open top or one of the people in it. A hit must then pass an in-the-way roll of 4+.
  ruling: >-
    A failure strikes the other: the car, or a passenger picked at random. There is no such roll for an empty car. A
    template deals with the car and each passenger separately: a spread needs the 4+ for each passenger, and an
    explosion does not.
- id: vehicle-armour
  title: Armour
  chapter: Vehicles
  mark: printed
  text: >-
    Nothing weaker than Strength 6 can damage a vehicle; anything else rolls to wound as usual. This does not protect
    bikes, or stop the Hellfist or claws.
- id: vehicle-fight
  title: Fighting a vehicle
  chapter: Vehicles
  mark: house
  text: >-
    A charge on a vehicle is open to any model that could harm it, and is won with no roll. The vehicle is not held by the fight
    and is never trapped. Any model may charge someone in an open top, who counts as defending a 4+ barrier and cannot
    drive until the fight is over.
- id: vehicle-damage
  title: Vehicle damage
  chapter: Vehicles
  mark: printed
  text: >-
    Roll a die when a vehicle loses its last Wound. 1-2: it misses next turn's move. 3: light damage, which costs it
    next turn's move and fire. 4: heavy damage, and on another die it loses its drive (1-3) or a random weapon (4-6).
    5: it is disabled, and never moves or fires again. 6: it explodes.
  ruling: >-
    Roll again for every wound after that. Heavy damage is for good. Only a 6 affects a vehicle that is already
    disabled.
- id: damage-stacking
  title: Further damage
  chapter: Vehicles
  mark: printed
  text: >-
    Light damage to a vehicle that has had some counts as heavy. Heavy damage to one that has had some disables it. A
    vehicle with no weapon to lose loses its drive instead.
- id: disabled-cover
  title: Disabled vehicles
  chapter: Vehicles
  mark: printed
  text: >-
    A disabled vehicle serves as cover. Those in an open top, though not on a bike, may stay and have that cover from
    every side.
  ruling: >-
    The cover is 4+. They may go on firing, and need the door roll to leave.
- id: vehicle-explodes
  title: Exploding vehicles
  chapter: Vehicles
  mark: printed
  text: >-
    Every passenger loses a Wound, which Fortune can cancel.
  ruling: >-
    Those who live are placed next to the wreck, which stays as 4+ cover. The crew are lost, and nobody outside is
    hurt.
- id: bike
  title: Bikes
  chapter: Vehicles
  mark: printed
  text: >-
    A bike follows the rules for a horse, but has no Pluck. It moves 10″, at half rate in difficult terrain. Any
    weapon can damage it, and it does not use the damage table.
  ruling: >-
    One wound destroys it. It does not use the rules for doors, vehicle moves, driving or fighting a vehicle.
- id: bike-mount
  title: Mounting a bike
  chapter: Vehicles
  mark: reconstructed
  text: >-
    Roll a die. On a 1 the model fails and halts, on 2-5 it mounts and halts, and on a 6 it mounts and may ride for
    whatever share of its move is left. Getting off takes no roll.
- id: saddle-up
  title: Saddle Up!
  chapter: Vehicles
  mark: printed
  text: >-
    A rider may try Saddle Up! as with a horse.
  ruling: >-
    A model on higher ground leaps onto an empty bike up to 2″ away. It rolls as if mounting, and the drop does it no
    harm.
- id: bike-jump
  title: Jumping a bike
  chapter: Vehicles
  mark: printed
  text: >-
    A rider may try to jump a bike as he would a horse.
  ruling: >-
    It can jump a barrier up to 2″ high or a gap up to 4″ wide. On a 1 it fails and halts; otherwise it rides on. It
    cannot climb.
- id: bike-combat
  title: Bikes in combat
  chapter: Vehicles
  mark: reconstructed
  text: >-
    Roll for a shot that hits: 1-3 is the bike and 4-6 the rider. The winner of a fight may strike either. A rider
    shoots, charges and fights as usual, and half his move is 5″.
- id: thrown-when
  title: When a rider is thrown
  chapter: Vehicles
  mark: printed
  text: >-
    Take a Thrown Rider test if the bike is wounded, or after a failed jump or Saddle Up!
- id: thrown-rider
  title: Thrown Rider
  chapter: Vehicles
  mark: reconstructed
  text: >-
    Put the rider next to the bike and roll. On 2-5 he may not move, shoot or strike again this turn. On a 1 he is
    also prone and takes a Strength 2 hit. On a 6 he is unaffected.
- id: riderless-bike
  title: Riderless bikes
  chapter: Vehicles
  mark: printed
  text: >-
    When its rider is killed, a bike that is still whole stops, and anyone who reaches it may ride it.
- id: cast
  title: The cast
  chapter: The cast
  mark: printed
  text: >-
    There are nineteen profiles: seven for the Axis and twelve for the Allies. Each model's card shows its own. A GI
    takes an M1, a Tommy gun (+10 points), a bazooka (+20) or a machine gun (+30), and a spy a Luger or a PPS43 (+30).
  ruling: >-
    Corporal Larks and Sergeant Br are the Larkin and Bragg of Mission One. Daria's dashes are 0. Points are for one
    model, and limit nothing. A move of 6″ is reconstructed, and the bases are ours.
- id: heavy-armour
  title: Heavy Armour
  chapter: The cast
  mark: printed
  text: >-
    The wearer moves only 4″. The extra point of Grit is included in the profile.
- id: leader
  title: Leaders
  chapter: The cast
  mark: printed
  text: >-
    A model may test on the Pluck of a friendly Leader within 6″, or of an Inspirational Leader within 12″.
  ruling: >-
    It need not see him. An Inspirational Leader counts as a Leader for every rule.
- id: large-target
  title: Large Target
  chapter: The cast
  mark: printed
  text: >-
    In-the-way rolls to shoot it are at +1. Difficult terrain does not slow it and it may roll a failed climb again,
    but it cannot use vehicles.
  ruling: >-
    A natural 1 in the way always fails. A bike is a vehicle.
- id: pugilist
  title: Pugilist
  chapter: The cast
  mark: printed
  text: >-
    It fights unarmed with no penalty.
- id: fearsome-reputation
  title: Fearsome
  chapter: The cast
  mark: printed
  text: >-
    A model must pass a Pluck test to charge it or shoot at it.
  ruling: >-
    So must one that lays a template over it, sends a ricochet at it or fires as it charges. One that fails does
    nothing more in that phase.
- id: fury
  title: Fury
  chapter: The cast
  mark: printed
  text: >-
    It has an extra Attack when it charges.
  ruling: >-
    That lasts for the turn.
- id: lobotomised
  title: Lobotomised
  chapter: The cast
  mark: printed
  text: >-
    Each turn it must pass a Pluck test to act, but it always fights as usual.
  ruling: >-
    It tests before the first thing that it does. After a failure it can neither move nor shoot.
- id: deadeye-shot
  title: Deadeye Shot
  chapter: The cast
  mark: printed
  text: >-
    Its shots add 1 to their rolls to wound. Hellboy has this only for single shots, and so not for the scattergun.
- id: hellfist
  title: The Hellfist
  chapter: The cast
  mark: printed
  text: >-
    Hellboy's strikes wound anything, vehicles included, on 4+ at worst.
- id: claws
  title: Claws
  chapter: The cast
  mark: printed
  text: >-
    Claws count as a weapon in a fight, and can hurt a vehicle.
  ruling: >-
    They use the wound chart, at their owner's Strength.
- id: rifleman
  title: Rifleman
  chapter: The cast
  mark: printed
  text: >-
    It rolls a miss again.
- id: trigger-happy
  title: Trigger Happy
  chapter: The cast
  mark: printed
  text: >-
    When charged it may take one shot, unless it has moved or is reloading.
  ruling: >-
    The shot is an extra one, once a turn, when the charger is 1″ away. The firer must be standing, unengaged and free
    to shoot. A charger who neither falls nor dives for cover completes the charge.
- id: dirty-fighter
  title: Dirty Fighter
  chapter: The cast
  mark: printed
  text: >-
    Every 6 that it rolls to wound earns another strike at any target.
  ruling: >-
    The target must be in that fight. A 6 on the extra strike earns another.
- id: trick-shot
  title: Trick Shot
  chapter: The cast
  mark: printed
  text: >-
    It makes no in-the-way rolls with a rifle.
  ruling: >-
    It still needs to see its target and to spot a prone one behind cover, and has no more right than the rest of its
    side to fire past a friend or into a fight.
- id: scout
  title: Scout
  chapter: The cast
  mark: printed
  text: >-
    Difficult terrain does not slow it.
- id: distraction
  title: Distraction
  chapter: The cast
  mark: printed
  text: >-
    Until a spy's first attack, nobody may pick her as a target.
  ruling: >-
    Until then she cannot be charged or hit by a template, has no control zone, and is not in the way of a shot. An
    option also ends this when she reveals or picks up a marker.
- id: distraction-fame
  title: Distracted heroes
  chapter: The cast
  mark: printed
  text: >-
    An enemy within 3″ of a spy pays 2 Fame in place of 1 to modify a roll.
  ruling: >-
    This holds after she has attacked too.
- id: nimble
  title: Nimble
  chapter: The cast
  mark: printed
  text: >-
    It may roll any jump again.
- id: true-grit
  title: True Grit
  chapter: The cast
  mark: printed
  text: >-
    It may roll its first failed Pluck test again.
  ruling: >-
    That is the first of the game.
- id: shield-save
  title: Shield save
  chapter: The cast
  mark: printed
  text: >-
    It has a save of 5+ against any shooting.
  ruling: >-
    Roll for each wound, templates included, before Fortune.
- id: guards
  title: Guards
  chapter: Stealth missions
  mark: printed
  text: >-
    The defender sets guards anywhere on the table, but a Leader cannot be one. Leaders begin in a building or off the
    table.
  ruling: >-
    The Axis defends, and faces its guards as it likes. Its other models wait indoors for the alarm. All of them begin
    unalerted.
- id: guards-phase
  title: The Guards phase
  chapter: Stealth missions
  mark: house
  text: >-
    Until the alarm, each turn ends with a Guards phase, in which the guards roll and then the Leaders, in any order
    the Axis likes. An unalerted model neither moves nor shoots in the other phases, but does fight. The Axis never
    tests to head for the hills.
- id: guard-arc
  title: What a guard sees
  chapter: Stealth missions
  mark: house
  text: >-
    A guard or Leader who is unalerted sees only the half circle in front of him. An option lets him see all round.
- id: noise
  title: Noise
  chapter: Stealth missions
  mark: printed
  text: >-
    Running, climbing, the second round of a fight and firing a weapon that is not marked silent each leave 1 counter
    where they happen. A shout of “Achtung!” leaves 2, and an explosion 3 at its target. All are cleared at the end of
    the turn.
  ruling: >-
    An explosion that scatters leaves its counters where it lands.
- id: noise-details
  title: What makes noise
  chapter: Stealth missions
  mark: house
  text: >-
    An Allied model runs when it goes more than half a move, even in a dive for cover, and any Allied driving counts
    too; the counter goes where the move ends. The Axis moves silently. A second round is a fight between enemies who
    also fought last turn. A weapon leaves 1 counter however often it fires, and a thrown grenade is a weapon. An
    exploding vehicle leaves 3.
- id: guard-trigger
  title: Who must roll
  chapter: Stealth missions
  mark: printed
  text: >-
    A guard can react to what happens within 12″ of him or in his sight. Otherwise he can only drift 3″.
  ruling: >-
    An unalerted guard must roll when there is a counter within 12″, or when he can see a counter or an Allied model.
    The Axis steers a drift, which does not change his facing.
- id: patrol-routes
  title: Patrol routes
  chapter: Stealth missions
  mark: house
  text: >-
    A guard whom the scenario gives a route walks 3″ along it, in place of a drift, whenever he notices nothing or
    yawns. He ends facing the way that he has walked. Any other reaction turns and moves him as usual, and he goes
    back to his route when all is quiet again.
- id: guard-modifier
  title: The reaction modifier
  chapter: Stealth missions
  mark: printed
  text: >-
    Add 1 for every noise counter on the table. Halve this if the closest is more than 12″ off, and halve it if there
    is cover between him and the closest, rounding up to 1.
  ruling: >-
    Every half is rounded up, and with no counters the modifier is 0. Cover is any terrain that blocks sight or is in
    the way. An option adds up to 4 more, after halving, for a roller who can see an Allied model.
- id: guard-reaction
  title: Guard reactions
  chapter: Stealth missions
  mark: printed
  text: |-
    Roll a die and add the modifier.
    1, Yawns: he stays or drifts 3″.
    2, Looks around: a quarter turn, left on 1-3 and right on 4-6.
    3, Patrol: a quarter turn, then 3″.
    4, Patrol: about turn, then 6″.
    5, Patrol: a quarter turn, then 6″.
    6, Huh?: 6″ ahead.
    7, Was ist das?: he turns and goes 6″ towards the closest enemy.
    8, Achtung!: his player takes control of him.
  ruling: >-
    More than 8 counts as 8. A die picks the way on 3 and 5, as on 2. The enemy on 7 need not be seen. He walks
    straight, no further than his move, and halts at an obstacle, at the edge or 1″ from an enemy. If prone, he gets
    up instead.
- id: achtung
  title: Achtung!
  chapter: Stealth missions
  mark: house
  text: >-
    The guard stays alerted for the rest of the game and makes no more reaction rolls. His 2 counters are added to the
    rolls that follow in this phase. The alarm is not raised.
- id: leader-roused
  title: Rousing a Leader
  chapter: Stealth missions
  mark: printed
  text: >-
    Whenever there is a counter on the table, any Leader may roll, and his building counts as cover. On 8 or more he
    may leave it, and is then treated as a guard.
  ruling: >-
    Off the table he counts as in cover and more than 12″ away. He appears at a door or at the Axis edge, silent and
    still unalerted. Anything less than 8 has no effect, so he does not roll when a 6 would not do.
- id: alarm
  title: The alarm
  chapter: Stealth missions
  mark: printed
  text: >-
    The alarm goes up when a Leader who came out in an earlier turn rolls 8 or more, and in no other way. From then
    on every model acts as usual.
  ruling: >-
    There is then no more noise and no Guards phase.
- id: secret-objectives
  title: Secret objectives
  chapter: Secrets
  mark: house
  text: >-
    What lies under an objective marker is known to the umpire alone, until it is revealed to everybody.
- id: secret-entrance
  title: The secret entrance
  chapter: Secrets
  mark: house
  text: >-
    The Axis chooses which marker is the real entrance. An Allied model that ends a move touching a marker learns what
    it is, and a decoy is then taken away for all to see.
- id: secret-doors
  title: Secret doors
  chapter: Secrets
  mark: house
  text: >-
    A secret door is wall to every side but the one with its key. Where the scenario allows it, a model may search for
    half its move: on 4+ its side alone learns of any within 2″. Once it has been opened, it is a door like any other.
  ruling: >-
    A searcher who finds nothing is not told whether there was anything to find.
- id: hidden-allies
  title: Hidden Allies
  chapter: Secrets
  mark: house
  text: >-
    In a stealth mission the Axis learns nothing of where an Allied model is, or what it does or rolls, unless it is
    in a fight or a guard or Leader can see it. Sight is checked all along every move. The alarm ends this. An option
    keeps the Allies on show and changes nothing else.
- id: last-seen
  title: Last seen
  chapter: Secrets
  mark: house
  text: >-
    When an Allied model passes out of sight, a marker shows the Axis where it was last seen, and under what name,
    until it is seen again.
- id: blinds
  title: Blinds
  chapter: Secrets
  mark: house
  text: >-
    With this option, each hidden Allied model on foot is shown to the Axis as a numbered blind, which moves with it.
    The numbers are dealt at random, and the blinds go down in turn 1. A blind cannot be attacked, and no guard reacts to one.
- id: decoy
  title: Decoys
  chapter: Secrets
  mark: house
  text: >-
    A decoy is a blind with nobody under it. It moves and makes noise as a model does, but sees nothing, does nothing
    else, and counts towards no objective or loss. It is taken off when it is seen, glimpsed or hit, or at the alarm.
  ruling: >-
    One that runs into someone hidden is taken off, and he stays hidden.
- id: hidden-indoors
  title: Hidden indoors
  chapter: Secrets
  mark: house
  text: >-
    In every scenario an Axis model in a building is hidden from the Allies for as long as it stays in, unseen.
    After that it is on show for good.
- id: hidden-contact
  title: Running into someone
  chapter: Secrets
  mark: house
  text: >-
    A hidden model cannot be picked as a target, although a template still catches it. Anyone who moves within 1″ of
    it halts there and sees it.
- id: public-facts
  title: What everyone knows
  chapter: Secrets
  mark: house
  text: >-
    Whatever these rules do not hide is known to all, including noise counters, vehicles, the forces, casualties and
    where the markers are. A model that the umpire adds during play is not counted in its force until the enemy has
    seen it.
- id: set-up
  title: Setting up
  chapter: Scenarios
  mark: house
  text: >-
    Unless a scenario says otherwise, the umpire lays out a table 48″ square, with buildings 3″ high. The northern 6″ is for
    the Axis, who set up first, and the southern 6″ for the Allies, who also choose weapons for GIs (M1 by default)
    and spies (Luger). A side loses when it has no people left, and it is a draw if neither has.
- id: campaign
  title: The campaign
  chapter: Scenarios
  mark: printed
  text: >-
    There are three missions, each of which adds to the forces of the one before. The map matters in the second, and
    the diary in the third.
  ruling: >-
    Casualties, Fame, Fortune and equipment are all restored in between. The map stays with the side that found it.
    For a single mission the umpire says who has each, or leaves them with nobody. Whoever wins the last mission wins
    the campaign.
- id: artefact-forces
  title: "Mission One: forces"
  chapter: Scenarios
  mark: printed
  text: >-
    The Allies have Captain America, Hellboy, Larkin, Bragg, Smitty, Thompson, Phillips and two spies. The Axis has
    the Baron, a Hydra Sergeant and ten Agents.
- id: artefact-table
  title: "Mission One: the table"
  chapter: Scenarios
  mark: house
  text: >-
    Six houses, with fences and low walls, stand in the middle next to a crashed plane. The markers go among them, at
    least 6″ from each other and at least 16″ from the north and south edges.
- id: artefact-markers
  title: "Mission One: the markers"
  chapter: Scenarios
  mark: printed
  text: >-
    Six markers hide the diary, the map, a pair of grenades and three blanks. Each is revealed when it is stood on.
  ruling: >-
    They are shuffled. A model on foot takes one by ending its move touching it. If the diary's carrier is taken out,
    it falls there and can be taken in the same way.
- id: artefact-victory
  title: "Mission One: victory"
  chapter: Scenarios
  mark: printed
  text: >-
    Carrying the diary off the table, by whichever edge, finishes the game.
  ruling: >-
    That side wins. Failing that, the side carrying it after turn 12 wins, and it is a draw if nobody is. However the
    game ends, only a side that is carrying the diary has it afterwards.
- id: base-forces
  title: "Mission Two: forces"
  chapter: Scenarios
  mark: printed
  text: >-
    This is a stealth mission. Anastacia, Daria and ten GIs join the Allies, and the Red Skull joins the Axis. The
    Axis starts with five guards, and its characters indoors.
  ruling: >-
    The guards are five of the ten Agents.
- id: base-entrances
  title: "Mission Two: the entrances"
  chapter: Scenarios
  mark: printed
  text: >-
    There are six entrance markers, and five of them are decoys.
- id: base-map
  title: "Mission Two: the map"
  chapter: Scenarios
  mark: printed
  text: >-
    In Allied hands the map cancels their first two noise counters, and takes two entrance markers off the table. In
    Axis hands it is worth two more guards.
  ruling: >-
    The counters are the first two of the game, and the markers are decoys chosen at random. The extra guards also
    come from the ten Agents.
- id: base-table
  title: "Mission Two: the table"
  chapter: Scenarios
  mark: house
  text: >-
    The north half is a compound of four buildings inside a low wall. The woods to the south are difficult terrain and
    4+ cover. The Axis puts the markers in the open, at least 8″ from each other and at least 18″ from the south edge.
    It is night, with sight of 8″ and lamps at the gate and the Headquarters. Two guards patrol the road, and one who
    sees an intruder adds 2 to his reaction roll.
- id: base-victory
  title: "Mission Two: victory"
  chapter: Scenarios
  mark: house
  text: >-
    The Allies win when one of them is touching the real entrance at the end of a turn. If that has not happened by
    the end of turn 15, the Axis wins. It also wins as the fifth turn after the alarm begins, when the base is sealed.
- id: inside-forces
  title: "Mission Three: forces"
  chapter: Scenarios
  mark: printed
  text: >-
    Two Werebears join the Allies. Experiment 239 and some Hydra Heavy Agents join the Axis.
  ruling: >-
    There are two Heavy Agents. An option makes that anything from one to four.
- id: inside-experiment
  title: "Mission Three: the Experiment"
  chapter: Scenarios
  mark: printed
  text: >-
    With the diary, the Axis has Experiment 239 from the start. Without it, he arrives as turn 3 begins.
  ruling: >-
    He starts within 3″ of the laboratory marker, or arrives on it in the Move phase, as near as there is room.
- id: inside-table
  title: "Mission Three: the table"
  chapter: Scenarios
  mark: house
  text: >-
    There is no stealth. Six rooms with crates in them are divided by solid walls and linked by 2″ doorways; they are
    not buildings. The Axis models and the laboratory marker go within 18″ of the north edge.
- id: inside-victory
  title: "Mission Three: victory"
  chapter: Scenarios
  mark: house
  text: >-
    The Allies win as soon as the Red Skull is taken out. If he lasts to the end of turn 12, the Axis wins.
- id: convoy-forces
  title: "Convoy Ambush: forces"
  chapter: Scenarios
  mark: house
  text: >-
    The Axis has a staff car with an Agent driving the Baron and two Bodyguards, two Agents on bikes, an SdKfz 231 and
    a Panzer 2. The Allies have Captain America, Smitty, Bragg, three GIs (bazooka, Tommy gun and M1), a Jeep and a
    Sherman Firefly. There are no tests to head for the hills.
- id: convoy-table
  title: "Convoy Ambush: the table"
  chapter: Scenarios
  mark: house
  text: >-
    A road 4″ wide crosses a table of 72″ by 48″ from west to east, among fields, hedges and copses, with a 1″ barrier
    across its middle. The Axis starts on the road within 24″ of the west edge. The Allies then set up off the road in
    the east half, in vehicles or on foot.
- id: convoy-victory
  title: "Convoy Ambush: victory"
  chapter: Scenarios
  mark: house
  text: >-
    The Baron wins the game for the Axis by leaving the east edge, and loses it by being taken out. If he has done
    neither after turn 10, it is a draw.
- id: sentry-forces
  title: "Sentry Post: forces"
  chapter: Scenarios
  mark: house
  text: >-
    This is a short stealth game with no tests to head for the hills. Phillips, Thompson and Larkin face three Agents
    on guard and a Hydra Sergeant. Each guard walks a patrol, and adds 4 to his reaction roll if he sees an intruder.
    The Sergeant adds 1 to all of his.
- id: sentry-table
  title: "Sentry Post: the table"
  chapter: Scenarios
  mark: house
  text: >-
    On a table 24″ square, an empty staff car stands in the middle of a 4″ road that runs from west to east. The
    hut, with the Sergeant in it, is set 4″ back on the north side; hedges and crates lie south. The Allies start within 4″
    of the south edge, and guards at least 8″ from it.
- id: sentry-victory
  title: "Sentry Post: victory"
  chapter: Scenarios
  mark: house
  text: >-
    An Allied win needs the car driven off the table at either end of the road. If it is still there when turn 6 ends,
    or when the alarm is raised, the Axis wins.
