system: toy-campaign
title: The feud
sides: [{id: red, name: Red}, {id: blue, name: Blue}]
