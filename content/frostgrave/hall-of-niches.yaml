format: 1
game: frostgrave
kind: table
id: hall-of-niches
name: The Hall of Niches
origin: house
scenery: catacomb
size: [36, 36]
pieces:
  # A vault in the middle, with a way in at each corner and in each side.
  - { kind: masonry, line: [11.5, 9, 16, 9], width: 0.8 }
  - { kind: masonry, line: [20, 9, 24.5, 9], width: 0.8 }
  - { kind: masonry, line: [11.5, 27, 16, 27], width: 0.8 }
  - { kind: masonry, line: [20, 27, 24.5, 27], width: 0.8 }
  - { kind: masonry, line: [9, 11.5, 9, 16], width: 0.8 }
  - { kind: masonry, line: [9, 20, 9, 24.5], width: 0.8 }
  - { kind: masonry, line: [27, 11.5, 27, 16], width: 0.8 }
  - { kind: masonry, line: [27, 20, 27, 24.5], width: 0.8 }
  # The niches of the side aisles.
  - { kind: masonry, line: [0, 13, 4, 13], width: 0.8 }
  - { kind: masonry, line: [0, 23, 4, 23], width: 0.8 }
  - { kind: masonry, line: [32, 13, 36, 13], width: 0.8 }
  - { kind: masonry, line: [32, 23, 36, 23], width: 0.8 }
  - { kind: masonry, box: [5, 5, 2, 2] }
  - { kind: masonry, box: [29, 5, 2, 2] }
  - { kind: masonry, box: [5, 29, 2, 2] }
  - { kind: masonry, box: [29, 29, 2, 2] }
  - { kind: pillar, round: [14, 14, 0.7], height: 4 }
  - { kind: pillar, round: [22, 14, 0.7], height: 4 }
  - { kind: pillar, round: [14, 22, 0.7], height: 4 }
  - { kind: pillar, round: [22, 22, 0.7], height: 4 }
  - { kind: tomb, box: [16.5, 12, 3, 1.2], height: 1 }
  - { kind: tomb, box: [16.5, 22.8, 3, 1.2], height: 1 }
  - { kind: tomb, box: [1, 16.5, 1.2, 3], height: 1 }
  - { kind: tomb, box: [33.8, 16.5, 1.2, 3], height: 1 }
  - { kind: rubble, round: [26.5, 9.5, 1.5] }
  - { kind: rubble, round: [9.5, 26.5, 1.5] }
