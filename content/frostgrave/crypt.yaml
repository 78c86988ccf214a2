format: 1
game: frostgrave
kind: table
id: crypt
name: The crypt
origin: inferred
scenery: catacomb
size: [24, 26]
# A hall 12 by 26 inches, with three chambers on each side. The hero comes in at the bottom.
pieces:
  - { kind: bedrock, box: [0, 0, 6, 2] }
  - { kind: bedrock, box: [0, 6, 6, 4] }
  - { kind: bedrock, box: [0, 14, 6, 4] }
  - { kind: bedrock, box: [0, 22, 6, 4] }
  - { kind: bedrock, box: [18, 0, 6, 2] }
  - { kind: bedrock, box: [18, 6, 6, 4] }
  - { kind: bedrock, box: [18, 14, 6, 4] }
  - { kind: bedrock, box: [18, 22, 6, 4] }
# The treasures and the entry points are house choices.
places:
  doors: [[0, 4], [0, 12], [0, 20], [24, 4], [24, 12], [24, 20]]
  treasures: [[3, 12], [21, 4], [21, 20]]
  guards: [[6.5, 0.5], [17.5, 0.5]]
  entries: [[0, 4], [0, 12], [0, 20], [24, 4], [24, 12], [24, 20], [6.5, 0.5], [17.5, 0.5]]
