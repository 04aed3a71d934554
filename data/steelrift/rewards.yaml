# The requisition of `start` is the most that a starting roster may weigh. None of it is carried over.
start: {name: Starting roster, points: 0, requisition: 250}
win: {name: Win, points: 3, requisition: 15}
draw: {name: Draw, points: 2, requisition: 10}
bye: {name: Bye, points: 2, requisition: 10}
loss: {name: Loss, points: 1, requisition: 10}
agenda: {name: Agenda met, points: 1, requisition: 0}
