- id: sides-and-figures
  title: Sides and figures
  mark: house
  chapter: Figures and checks
  text: >-
    An attacker fights a defender. Each is one nation's force, divided into units. A figure is one man on a round 1″
    base and faces no particular way. Zombies, with or without charges, have no side: the console runs them. Measure
    from centre to centre, and count a distance that equals a limit as within it. Two figures are in contact at 1″
    unless a wall parts them. A random direction is any whole-degree bearing, and a D3 gives 1, 2 or 3.
- id: morale-values
  title: Morale and Leadership
  mark: reconstructed
  chapter: Figures and checks
  text: >-
    Morale is 14 for a sergeant, 12 for a corporal and 11 for a regular private. A sergeant has Leadership +1 and a
    corporal 0.
  ruling: >-
    A green private has Morale 9, a veteran 13 and an elite private 15.
- id: check
  title: Checks
  mark: reconstructed
  chapter: Figures and checks
  text: >-
    To pass a Skill Check, a Gut Check or a morale check, roll the figure's Morale or less on a d20. For a zombie, use
    its Decay Factor.
- id: check-arithmetic
  title: Half and quarter checks
  mark: house
  chapter: Figures and checks
  text: >-
    Halve or quarter the number first, rounding down but not below 1, and apply modifiers afterwards. On checks,
    sighting rolls and rolls to hit, and on nothing else, a 1 always succeeds and a 20 always fails.
- id: leadership
  title: Leaders
  mark: house
  chapter: Figures and checks
  text: >-
    Men within 6″ of an unbroken leader of their own unit add his Leadership to their checks; he does not add it to
    his own. With several in reach, use the highest. The first man listed who is still in play leads a unit, and the
    leader of a side's first unit is its commander.
- id: turn-sequence
  title: The turn
  mark: reconstructed
  chapter: Turn
  text: >-
    A turn begins with marking special fire, the attacker before the defender. Rallying, squad morale and the action
    phase follow.
  ruling: >-
    The zombie phase comes last. Artillery, ambush fire, pinning fire and vehicles are left out.
- id: activation-deck
  title: The activation deck
  mark: reconstructed
  chapter: Turn
  text: >-
    The deck holds a card for every unit in play and is shuffled each turn. Draw one card at a time until it is empty.
    The men of the drawn unit have 2 actions each.
  ruling: >-
    They act in any order their owner likes, but a man is finished once the next begins. Men who are moved as one
    squad do not finish each other. Actions cannot be saved.
- id: actions
  title: Actions
  mark: reconstructed
  chapter: Turn
  text: >-
    Each of these takes one action: moving, crawling, dropping prone, standing, aiming, firing, throwing, clearing a
    jam, a round of close combat, and each task to do with a Walking Mine. A man may do the same thing twice.
- id: opportunity-fire
  title: Opportunity fire
  mark: house
  chapter: Turn
  text: >-
    An unbroken man may be marked at the start of the turn. He gives up his card for 2 shots, and may take one at any
    enemy or zombie that ends a move in his line of sight, once fuses and close combat have been dealt with. If his
    unit has not sighted the figure it must roll to do so first. The defender fires before the attacker. A man who
    breaks loses his mark.
- id: rally
  title: Rallying
  mark: reconstructed
  chapter: Turn
  text: >-
    Every broken man takes a morale check in the rally step, and recovers if he passes.
- id: squad-morale
  title: Squad morale
  mark: house
  chapter: Turn
  text: >-
    A unit that lost a man in the previous turn, and has no more than half the men it began with, checks once against
    its leader's Morale. On a failure every man in it breaks.
- id: broken
  title: Broken men
  mark: house
  chapter: Turn
  text: >-
    A broken man takes no orders. If the ground he is on gives cover of +2 or better he lies down there. Otherwise his
    actions go on getting up and running for his own table edge, where he is out of action. He still fights back when
    attacked in close combat.
- id: move
  title: Moving
  mark: reconstructed
  chapter: Movement, terrain and sighting
  text: >-
    One move is 4″. A prone man can only crawl, which is 1″.
  ruling: >-
    Rough ground counts double, except for a crawl, and a crawl counts as a move. A man may turn as he likes and go
    through friends, but cannot finish on another base, and halts as soon as he is in contact with an enemy or a
    zombie that is on its feet.
- id: terrain
  title: Terrain and cover
  mark: house
  chapter: Movement, terrain and sighting
  text: >-
    Cover is +1 for crops or brush, +2 for woods or a hedge, +3 for rubble or a wooden building, +4 for a low wall or
    a stone building, +5 for a trench and +6 for a bunker. Take the best of the ground the figure is on and any hedge
    or wall the attack crosses within 1″ of it (at any distance, for a blast), and add 1 if it is prone. Buildings,
    bunkers and trenches do not protect against attacks made from inside them. Ploughed fields, woods and rubble are
    rough, and a hedge or low wall costs an extra 1″. Cliffs, deep water and the walls of buildings and bunkers are
    impassable, except at doors.
- id: line-of-sight
  title: Line of sight
  mark: house
  chapter: Movement, terrain and sighting
  text: >-
    Trace from centre to centre. Cliffs, the walls of buildings and bunkers, and over 2″ of woods block the line;
    figures do not. A figure indoors and within 1″ of a wall is at a window, and sees and is seen through that wall.
    The umpire has the last word.
- id: sighting
  title: Sighting
  mark: house
  chapter: Movement, terrain and sighting
  text: >-
    Men fire only at what their unit has sighted. As its card comes up, the unit rolls a free d20 for each unsighted
    enemy or zombie, measuring from its nearest man with a line of sight. The columns are 18 to 6″, 15 to 12″, 12 to
    24″, 9 to 36″, 6 to 48″ and 3 beyond; roll that number or less. Go one column harder for every whole 2 points of
    cover. Go one easier if the figure has moved this turn or last, or two if it has fired. Nothing is easier than the
    first column, and beyond the last there is no roll. A figure in contact is always sighted, and a figure stays
    sighted while any man of the unit has a line to it.
- id: weather
  title: Weather
  mark: reconstructed
  chapter: Movement, terrain and sighting
  text: >-
    The weather is fixed before the game and is normally clear. In mist, double the range for sighting. Light, medium
    and heavy rain make sighting 1, 2 and 3 columns harder, and the last two halve the distance at which zombies hear.
    In heavy rain every move is also 1″ shorter, and a figure that ends a move on its feet falls prone unless it
    passes a Skill Check. No weather gives cover.
  ruling: >-
    Nobody has rain gear, and nothing cuts a move below 1″.
- id: small-arms
  title: Small arms
  mark: house
  chapter: Fire, blast and close combat
  text: >-
    Pick one sighted figure in the firer's line of sight and roll the weapon's d20s. They hit on 15, 11, 7 or 3 or
    less as the range falls in the weapon's first, second, third or fourth band. A pistol has 1 die and bands of 2″,
    4″, 8″ and 12″; a submachine gun has 3 and 4″, 8″, 16″ and 24″. Bolt rifles (1 die), semi-automatic rifles (2) and
    light machine guns (4) use 6″, 18″, 36″ and 60″. The number is 3 higher straight after aiming and 2 lower for a
    wounded man. A 20 on any die jams the weapon after the shot, until an action is spent clearing it. Nobody fires
    past the last band or at a figure that is touching a friend. Ammunition never runs out.
- id: effects-chart
  title: The Effects chart
  mark: house
  chapter: Fire, blast and close combat
  text: >-
    Resolve hits one at a time, each with a d20 plus cover and any ring modifier. 1 or less is a Gory Death, and
    friends within 4″ break unless they pass a morale check. 2 to 5 kills and 6 to 8 is a Heavy Wound; all of these
    put a man out of action. 9 to 12 is a Light Wound, costing 2 on checks and 1″ of movement, and a second one counts
    as Heavy. 13 to 15 suppresses: he falls prone and loses one action, however often it happens before then. On 16 to
    18 he breaks unless he passes a morale check. Higher totals do nothing. A zombie is destroyed on 5 or less and
    ignores the rest, and its Gory Death fires a pressure fuse.
- id: throw
  title: Grenades
  mark: house
  chapter: Fire, blast and close combat
  text: >-
    One action throws a grenade at a point that the man can see, up to 8″ off. It lands there if he passes a Skill
    Check, and otherwise D3″ from it in a random direction. No other explosive can be thrown or laid: they are for
    Walking Mines.
- id: blast-rings
  title: Blast rings
  mark: house
  chapter: Fire, blast and close combat
  text: >-
    A blast hits every figure under it once, at -6 in ring A, -2 in B, +2 in C and +6 in D, going by the figure's
    centre. Walls count as cover but do not contain it. The rings reach 0.5″, 1″ and 2″ for a grenade or
    anti-personnel mine; 1″, 2″, 3″ and 4″ for a grenade bundle or anti-tank mine; and 1.5″, 3″, 4.5″ and 6″ for a
    satchel charge.
- id: building-collapse
  title: Collapsing buildings
  mark: house
  chapter: Fire, blast and close combat
  text: >-
    When the hits are done, roll a d20 for each building that ring A touches. A satchel charge fells wood on 14 or
    less and stone on 8; a grenade bundle or anti-tank mine does so on 7 and 4. Those inside take another, unmodified
    hit and any who survive fall prone. The building is then rubble. A bunker cannot collapse.
- id: close-combat
  title: Close combat
  mark: house
  chapter: Fire, blast and close combat
  text: >-
    A move into contact with an enemy, or between a man and a standing zombie, brings a free round. While they touch,
    a figure can only spend actions on more rounds, though a man may move away. Each of the two takes a d20 from its
    Morale or Decay Factor, and adds 2 for each ally also touching the opponent and 2 for a bayonet, less 2 if
    wounded. The higher total wins and a tie changes nothing. All rifles have bayonets, and all zombies are allies.
- id: close-combat-result
  title: Losing a round
  mark: house
  chapter: Fire, blast and close combat
  text: >-
    The loser takes a hit at -4, without cover. A man who has beaten a zombie may knock it prone in place of the hit.
    While prone it holds nobody in combat, and it uses its next action to stand unless someone is restraining it.
- id: zombie-types
  title: Types of zombie
  mark: reconstructed
  chapter: Zombies
  text: >-
    The Recently Deceased are as quick as the living, and the Decaying Dead are very slow. A Decay Factor stands in
    for Morale. Zombies never break, hunt men of both sides, and suffer only the zombie results of the Effects chart.
  ruling: >-
    The Recently Deceased move 4″ and have a Decay Factor of 12. The Decaying Dead move 2″ and have 8. There is no
    disease.
- id: zombie-phase
  title: The zombie phase
  mark: house
  chapter: Zombies
  text: >-
    Every zombie that is not restrained has 2 actions, oldest zombie first. With each it gets up if it is prone, or
    else fights a man it is touching (at random if there are several), or else moves.
- id: zombie-target
  title: What a zombie goes for
  mark: house
  chapter: Zombies
  text: >-
    Before every move it chooses the closest man it has a line of sight to, at random on a tie, with no sighting roll.
    If it can see a building or bunker it knows of everyone in it. When it sees no one, it makes for the most recent
    shot or explosion within 24″ since it last acted, unless it is there already. Otherwise it wanders in a random
    direction.
- id: zombie-movement
  title: How a zombie moves
  mark: house
  chapter: Zombies
  text: >-
    It walks its whole move in a straight line, at the usual terrain costs, halting at its goal, a man, the table edge
    or an impassable object. After running into an object it takes the shortest way round, using doors, for as long as
    that object is in the way. If there is no way it stands still, and that is not a move. It can walk through other
    zombies but stops short of ending on one; if that would leave it where it is, it steps 1″ aside and tries again.
- id: mine-date
  title: Date
  mark: printed
  chapter: Making and deploying Walking Mines
  text: >-
    Walking Mines come into use early in 1945, and their rules go on top of those for ordinary zombies.
  ruling: >-
    They are allowed from that January. Except where these rules say otherwise, a mine is a normal zombie of its type.
- id: mine-users
  title: Who uses them
  mark: printed
  chapter: Making and deploying Walking Mines
  text: >-
    Germans, Soviets and Japanese may use Walking Mines whenever they like.
- id: mine-gut-check
  title: The Gut Check
  mark: printed
  chapter: Making and deploying Walking Mines
  text: >-
    Men of other nations must pass a 1/4 Gut Check before they try to use one.
  ruling: >-
    The man rolls as he begins an action. Failing uses the action up, and he can roll again with another. Passing is
    free and lasts until he completes a mine or breaks. If such a side has mines on the table at the start, its
    commander rolls once, and they are removed if he fails.
- id: mine-defeat
  title: Beating the zombie
  mark: printed
  chapter: Making and deploying Walking Mines
  text: >-
    A mine that does not start on the table has to be made from a zombie, of either type, that has lost a close
    combat.
  ruling: >-
    The winner knocks it prone and does not destroy it. No zombie carries two charges.
- id: mine-restrain
  title: Restraining it
  mark: printed
  chapter: Making and deploying Walking Mines
  text: >-
    The winner holds the zombie down with a Skill Check if he is German, Soviet or Japanese, and with a 1/2 Skill
    Check if not. The normal modifiers count.
  ruling: >-
    He rolls at once and for free, provided that he is unbroken, has an explosive and has passed any Gut Check he
    needs. If he fails the zombie is straight back up and in contact. If he passes it is held until he finishes the
    mine, moves away, breaks or is put out of action.
- id: mine-fit
  title: Fitting the charge
  mark: printed
  chapter: Making and deploying Walking Mines
  text: >-
    It takes 2 actions to rig a restrained zombie.
  ruling: >-
    Both are the restrainer's, in one turn or two, and the first is wasted if he loses his hold. With the second he
    gives up one of his explosives and chooses the fuse and its setting.
- id: mine-free-moves
  title: Running clear
  mark: printed
  chapter: Making and deploying Walking Mines
  text: >-
    When the mine is finished its makers take 2 free moves at once, before it gets up and turns on them. They must get
    as far from it as they can without nearing a known enemy unit.
  ruling: >-
    The makers are the fitter and any friend touching him or the zombie. A known enemy is a man whom their side has
    sighted; the owner settles ties, and a man with nowhere to go stays. They can draw opportunity fire. Standing
    costs the mine nothing, and in the next zombie phase it goes for the nearest man like any zombie: a maker, unless
    someone else is nearer.
- id: mine-preplaced
  title: Mines placed at the start
  mark: printed
  chapter: Making and deploying Walking Mines
  text: >-
    A mine that starts on the table is set out at a distance of 16″ from friendly units.
  ruling: >-
    The post says both “up to” and “minimum”, and we take 16″ as the least. Measure to every friendly figure. Ordinary
    zombies are not bound by this.
- id: mine-controller
  title: The controller
  mark: printed
  chapter: Making and deploying Walking Mines
  text: >-
    The nearest unit has the detonator of a mine placed at the start.
  ruling: >-
    That is settled at deployment, with the owner breaking ties and naming the man, normally the leader. Mines with
    other fuses have a controller in the same way, and a mine made in play is controlled by its fitter. When a
    controller is put out of action, a friend within 1″ of the spot can spend an action to take over all his mines.
- id: fuse-types
  title: The four fuses
  mark: printed
  chapter: Fuses and explosives
  text: >-
    There are four ways to fire a mine: a pressure fuse, a friction fuse, a pull fuse and a remote detonator.
  ruling: >-
    A mine has only one, in place of whatever the explosive came with. Fuses roll a d20.
- id: pressure-roll
  title: "Pressure fuse: moving"
  mark: printed
  chapter: Fuses and explosives
  text: >-
    Every move brings a Detonation Roll, and the mine explodes on 16 or more.
  ruling: >-
    The roll is unmodified and comes when the move is over, so that is where it explodes. Getting up is not a move.
- id: pressure-triggers
  title: "Pressure fuse: jolts"
  mark: printed
  chapter: Fuses and explosives
  text: >-
    The fuse also fires if the zombie gets into close combat, falls prone, walks into an impassable object or dies a
    Gory Death.
  ruling: >-
    There is no roll, it does not matter who made the contact, and no round is fought first. A newly made mine is safe
    until it has stood up. The edge of the table does not set it off.
- id: friction-fuse
  title: Friction fuse
  mark: printed
  chapter: Fuses and explosives
  text: >-
    The commander, or the man who made the mine, sets it as he lights it for 2, 4, 6 or 8 of the zombie's moves.
  ruling: >-
    It is lit on fitting, or as turn 1 begins for a mine placed at the start. Short moves count, but fighting and
    getting up do not. It explodes as the last move ends, ahead of any close combat. With the option to count every
    action, it burns 2 in each zombie phase regardless, even when the zombie has been destroyed.
- id: pull-length
  title: "Pull fuse: the cord"
  mark: printed
  chapter: Fuses and explosives
  text: >-
    The cord is as long as its maker likes, to a limit of 30″, and runs from an anchor. The mine explodes when it
    outwalks the cord.
  ruling: >-
    Use whole inches and a straight line, and stop the mine at the very point where the cord runs out. The anchor is
    the place where the mine was made or, for one placed at the start, where its controller starts; that cord must
    reach, and so is 16″ to 30″.
- id: pull-or-cut
  title: "Pull fuse: pulling or cutting"
  mark: printed
  chapter: Fuses and explosives
  text: >-
    Pulling the cord out or cutting it fires the mine.
  ruling: >-
    Any man of either side can try for 1 action. He succeeds if he is within 1″ of the straight line between anchor
    and mine, and otherwise has wasted the action.
- id: pull-snag
  title: "Pull fuse: snagging"
  mark: printed
  chapter: Fuses and explosives
  text: >-
    Each move in terrain of +2 or more brings a Detonation Test. Add the terrain's cover to the die, and the mine
    explodes on 11 or more.
  ruling: >-
    Roll when the move is over, with the best cover that it touched.
- id: remote-in-sight
  title: "Remote detonator: in sight"
  mark: printed
  chapter: Fuses and explosives
  text: >-
    The holder can spend an action to fire a mine that he can see, with a Skill Check at +2.
  ruling: >-
    The bonus raises his number. There is no range limit and no sighting roll. Each action tries a single mine, and he
    can keep trying.
- id: remote-out-of-sight
  title: "Remote detonator: out of sight"
  mark: printed
  chapter: Fuses and explosives
  text: >-
    For a mine that he cannot see, it is a 1/2 Skill Check at +2.
  ruling: >-
    The 2 is added after halving.
- id: remote-deviation
  title: Deviation
  mark: printed
  chapter: Fuses and explosives
  text: >-
    An unseen mine that is fired also deviates D3″ for every move since the holder lost sight of it.
  ruling: >-
    Count moves that ended out of his sight, starting again whenever he sees it. Once the check is passed, add up that
    many D3 and move the mine that far from where it really is, in a single random direction, as far as any impassable
    object or the table edge.
- id: remote-deviation-sighted
  title: Deviating into sight
  mark: printed
  chapter: Fuses and explosives
  text: >-
    A mine that deviates into the holder's view explodes at the first point where he can see it.
  ruling: >-
    He does not check again.
- id: mine-explosives
  title: Explosives
  mark: printed
  chapter: Fuses and explosives
  text: >-
    Any demolition charge, mine or grenade that a man can carry will do.
  ruling: >-
    One item from the table of explosives.
- id: mine-blast
  title: The explosion
  mark: printed
  chapter: Fuses and explosives
  text: >-
    Lay the explosive's template with ring A on the mine and resolve the blast as usual.
  ruling: >-
    Its centre is the zombie's, and it spares neither side nor other zombies.
- id: mine-inert
  title: Afterwards
  mark: printed
  chapter: Fuses and explosives
  text: >-
    Whatever it carried, a mine that has exploded is finished.
  ruling: >-
    Take it off with no Effects roll.
- id: fallen-charge
  title: Fallen charges
  mark: house
  chapter: Fuses and explosives
  text: >-
    When a mine is destroyed but does not explode, its charge stays live on the spot. A remote detonator or its cord
    can still fire it. A pressure fuse cannot, and a friction fuse stops counting. Nobody can pick it up or destroy
    it. A blast sets off other mines only by jolting their pressure fuses, and they explode when it has been fully
    resolved.
- id: secret-fuse
  title: Fuses are secret
  mark: house
  chapter: Secrets
  text: >-
    Only a mine's own side knows its fuse, count, cord, anchor and controller. The enemy sees no fuse rolls, and is
    told only that an action was spent when a man fails a Gut Check, fits a charge or works a detonator. Everyone sees
    an explosion, but not why it happened.
- id: secret-charge
  title: Charges are hidden
  mark: house
  chapter: Secrets
  text: >-
    A mine looks like any zombie to the enemy until a unit that has sighted it has a man within 12″ with a line of
    sight to it. From then on that side knows of the charge and what explosive it is. Fallen charges are discovered at
    the same distance.
- id: secret-last-seen
  title: Last-seen markers
  mark: house
  chapter: Secrets
  text: >-
    When a mine's controller cannot see it, or it has none, its makers have just a marker at the place where he last
    did. The zombie stays on the table for all to see, but their view does not say which one it is, nor how its fuse
    is doing. The marker is lifted when he sees it again or it explodes.
- id: secret-deck
  title: The deck is hidden
  mark: house
  chapter: Secrets
  text: >-
    Nobody knows which card comes next, not even the umpire. Everyone knows which have been drawn.
- id: open-information
  title: Everything else is open
  mark: house
  chapter: Secrets
  text: >-
    All other facts are public, among them where every soldier and zombie stands. The umpire knows every secret except
    the deck, and the players learn them all when the game ends.
- id: scenario-setup
  title: Setting up
  mark: house
  chapter: Scenarios
  text: >-
    The attacker's table edge is the south and the defender's the north. The defender deploys, then the attacker, and
    then mines and zombies go down. Each man has a grenade on top of his listed kit. Play stops after the last turn,
    or as soon as one side has nobody left.
- id: farmhouse
  title: The farmhouse
  mark: house
  chapter: Scenarios
  text: >-
    February 1945, in mist, for 8 turns on a table 36″ wide and 48″ deep. Two Soviet teams of three, whose rifles are
    semi-automatic, start in a wooden farmhouse with north and east doors. Two German units of four start within 4″ of
    the south edge, beyond a belt of brush. The Germans place eight Recently Deceased, all over 12″ from the farmhouse
    and at least 16″ from their own men. Four carry satchel charges, one with each kind of fuse, and the Germans set
    the count and the cord.
- id: farmhouse-victory
  title: Winning at the farmhouse
  mark: house
  chapter: Scenarios
  text: >-
    The Germans need to finish with a man in play and with no unbroken Soviet in the farmhouse or its rubble. Anything
    less is a Soviet win, except that it is a draw if nobody at all is left.
- id: dire-straits
  title: Dire straits
  mark: house
  chapter: Scenarios
  text: >-
    March 1945, in mist, for 12 turns on a 36″ square table. Five Germans hold a stone mill, which they may not choose
    to leave. Two American squads, each a sergeant and four Elite privates, start within 6″ of the south edge. Each
    has two satchel charges and two anti-tank mines, and its men need Gut Checks to make Walking Mines. Two Recently
    Deceased and three Decaying Dead start in between. If a zombie phase ends with fewer than 4 zombies that have no
    charge, another arrives at the middle of the west edge on a d6 of 1 to 3, or else the east. It is Recently
    Deceased in odd turns and Decaying Dead in even ones.
- id: dire-straits-victory
  title: Winning in dire straits
  mark: house
  chapter: Scenarios
  text: >-
    The Americans lose outright if they make no mine or lose every man. If not, they have 2 points for each mine made,
    2 for having used both types of zombie, 1 for each German out of action and 3 for a collapsed mill. The Germans
    have 1 for each American out of action, and 4 if the mill stands with an unbroken German in it. More points win,
    and level points draw.
