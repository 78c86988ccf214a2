format: 1
game: frostgrave
kind: table
id: broken-forum
name: The Broken Forum
origin: house
scenery: ruin
size: [36, 36]
pieces:
  # The speaker's platform, with a flight of steps on two sides.
  - { kind: building, box: [15.5, 15.5, 5, 5], height: 2 }
  - { kind: stairs, box: [17, 13.5, 2, 2], height: 1 }
  - { kind: stairs, box: [17, 20.5, 2, 2], height: 1 }
  # What is left of its colonnade.
  - { kind: pillar, round: [12, 12, 0.6], height: 4 }
  - { kind: pillar, round: [24, 12, 0.6], height: 1 }
  - { kind: pillar, round: [12, 24, 0.6], height: 1 }
  - { kind: pillar, round: [24, 24, 0.6], height: 4 }
  - { kind: pillar, round: [10.5, 18, 0.6], height: 4 }
  - { kind: pillar, round: [25.5, 18, 0.6], height: 4 }
  # Two watchtowers.
  - { kind: building, box: [3, 9, 4, 4], height: 4 }
  - { kind: stairs, box: [4, 7, 2, 2], height: 2 }
  - { kind: building, box: [29, 23, 4, 4], height: 4 }
  - { kind: stairs, box: [30, 27, 2, 2], height: 2 }
  # Roofless halls.
  - { kind: wall, line: [27, 7, 33, 7], height: 3 }
  - { kind: wall, line: [27, 7, 27, 11], height: 3 }
  - { kind: wall, line: [29.5, 14, 33, 14], height: 1 }
  - { kind: wall, line: [3, 29, 9, 29], height: 3 }
  - { kind: wall, line: [9, 25, 9, 29], height: 3 }
  - { kind: wall, line: [3, 22, 6.5, 22], height: 1 }
  - { kind: wall, line: [11, 8, 16, 7], height: 2 }
  - { kind: wall, line: [20, 29, 25, 28], height: 2 }
  - { kind: wall, line: [19.5, 8, 23.5, 8.5], height: 0.6 }
  - { kind: wall, line: [12.5, 27.5, 16.5, 28], height: 0.6 }
  - { kind: boulder, outline: [[3, 16.5], [5, 16], [6, 17.5], [4.5, 19], [3, 18.5]], height: 1.5 }
  - { kind: boulder, outline: [[33, 19.5], [31, 20], [30, 18.5], [31.5, 17], [33, 17.5]], height: 1.5 }
  - { kind: rubble, round: [22.5, 14.5, 1.6] }
  - { kind: rubble, round: [13.5, 21.5, 1.6] }
  - { kind: snowdrift, round: [30, 10.5, 2] }
  - { kind: snowdrift, round: [6, 25.5, 2] }
