format: 1
game: descent1
kind: level
deck: outdoors
id: frozen-pass
title: Frozen Pass
origin: house
box: tomb-of-ice
setting: ice
story: The stream that cut this pass has stopped in mid-leap. The only level ground is the part that is frozen.
rules: The water here is ice.
ambush: [blank]
map: |
  ###########sii.s#####
  ########rs..ii....s##
  E,,,,,#s....iii.....X
  E,,=,,...r...ii.....X
  #,=,@,.......ii..r..#
  E,,=,,..s...iii....##
  E,,,,,#s....ii....s##
  #######ss..iii.r...##
  #########..ii......##
  ##########sii##XX####
areas:
  1: { name: Frozen Pass }
