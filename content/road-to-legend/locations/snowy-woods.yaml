format: 1
game: descent1
kind: level
deck: outdoors
id: snowy-woods
title: Snowy Woods
origin: house
setting: ice
story: The drifts come up to your thighs. Running is only a way of falling over sooner.
rules: No figure moves further than its speed in a turn.
ambush: [blank]
map: |
  ##EE#EE###
  ##,,,,,###
  ##,,=,,###
  ##,=,=,###
  ##,,@,,###
  ##,,,,,###
  ##s..ss###
  #s....ss##
  #s.s...s##
  s.tss.tss#
  s.......s#
  t.......s#
  s...ss...X
  .s.tss.s.X
  s...s....#
  s......ts#
  #s...t..##
  #ts...ss##
  ##ss..s###
  ##ss.s####
  ##XX######
areas:
  1: { name: Snowy Woods }
