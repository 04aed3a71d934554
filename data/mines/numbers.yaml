actions: {name: Actions on a card or in the zombie phase, value: 2, mark: reconstructed}
leadership-reach: {name: Reach of a leader in inches, value: 6}
move: {name: A move in inches, value: 4, mark: reconstructed}
crawl: {name: A crawl in inches, value: 1, mark: reconstructed}
wound-penalty: {name: Taken off a wounded man's numbers, value: 2}
wound-slows: {name: Inches taken off a wounded man's move, value: 1}
prone-cover: {name: Cover for lying prone, value: 1}
refuge-cover: {name: Cover in which a broken man stays, value: 2}
woods-depth: {name: Inches of woods that can be seen through, value: 2}
hit-close: {name: To hit at close range, value: 15}
hit-short: {name: To hit at short range, value: 11}
hit-medium: {name: To hit at medium range, value: 7}
hit-long: {name: To hit at long range, value: 3}
aim: {name: Added for aiming, value: 3}
gore-reach: {name: Reach of a Gory Death in inches, value: 4}
throw: {name: A throw in inches, value: 8}
ring-a: {name: Effects modifier in ring A, value: -6}
ring-b: {name: Effects modifier in ring B, value: -2}
ring-c: {name: Effects modifier in ring C, value: 2}
ring-d: {name: Effects modifier in ring D, value: 6}
ally: {name: Added in close combat for each ally, value: 2}
bayonet: {name: Added in close combat for a bayonet, value: 2}
beaten: {name: Effects modifier for losing a close combat, value: -4}
hearing: {name: A zombie's hearing in inches, value: 24}
notice: {name: Inches at which a charge is noticed, value: 12}
first-year: {name: First year of Walking Mines, value: 1945, mark: printed}
free-moves: {name: Free moves for a mine's makers, value: 2, mark: printed}
stand-off: {name: Inches from a pre-placed mine to its own side, value: 16, mark: printed}
pressure-fires: {name: Lowest roll that fires a pressure fuse, value: 16, mark: printed}
longest-cord: {name: Longest pull cord in inches, value: 30, mark: printed}
snag-cover: {name: Least cover that can snag a cord, value: 2, mark: printed}
snag-fires: {name: Lowest total that snags a cord, value: 11, mark: printed}
remote-bonus: {name: Added to a remote detonator's check, value: 2, mark: printed}
