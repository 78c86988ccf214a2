/** Where the rulebooks conflict, are silent or have lost something, what the game does. */
export const rulings: Readonly<Record<string, readonly string[]>> = {
  'Rulings that can be switched at setup': [
    'A flier may stop unharmed on a pit or lava, but not on rubble or water. "Fliers perch" allows those too.',
    'A Leap strikes only enemies. "Reckless leaps" strikes friends too.',
    'Corrupted ground feeds only on heroes\' wounds. "Hungry ground" counts monsters\' too.',
  ],
  'Moving and seeing': [
    'A diagonal step or line may brush the corner of a wall, and pass between two figures or obstacles that meet at a corner.',
    'A jump runs in a straight line, and its 3 movement a space includes the landing. Nobody jumps water.',
    "A figure that is stopped in a friend's space goes back along its path to the last free one.",
    'A tree blocks sight through it, but not into or out of it.',
    'A route that does no harm is taken in place of a shorter one that does. To go another way, move in shorter stretches.',
    "A move ends, for a fountain or the wind, when the figure's turn does.",
  ],
  Attacking: [
    'Enhancements and Sorcery go to range as far as they must, and the rest to damage. A way to spend a roll is offered unless another beats it in every respect.',
    'Dice bought with fatigue after the roll come after any re-roll.',
    'The shapes of the Breath and Bolt templates are lost. Breath has rows of 1, 3, 3, 3, 5, 5 and 5 spaces; Bolt is 8 long.',
    'Fear is owed for each figure that an attack touches. Several Black Curses do not add up.',
    'Daze takes black, yellow and green dice, and nothing once those are gone.',
    'Damage left over from a killing blow carries onto a figure that Undying revives.',
    'An attack that an interrupt prevents, by killing or moving the attacker before the roll, is not spent.',
    'Bash buys its bonus for 2 surges, as often as it can. A monster that plays itself adds 2 power dice.',
  ],
  'Descent Quest': [
    'Every dungeon, door, monster and event card is lost, and so are the maps. Those here are house designs; the leaders and their rules are the printed ones.',
    "The loot table's dice column and the power chart's order are rebuilt. An empty cell of the chart brings no power.",
    'If the pool runs out in the middle of a loss, the rest comes from the new pool.',
    'The objective counts as a turned card for the treasure stage. With five or more heroes, monsters use the card for five players.',
    'A hero who starts a round beside an exit may open it before the event roll. A standing order turns that question on.',
    'Magic attackers close to range 3. Ties go to the monster placed first, and to the nearest and then the most wounded hero.',
    "Guard works whenever monsters act outside a hero's turn. Only the ambush of a new area strips it.",
    'A room that cannot lie beyond its door is mirrored, or set at the end of a passage, or reached by stairs.',
    'The wind blows toward the way in, and stops at a figure or an obstacle without harm.',
    'Waltzing Death is won when its masters are dead and the last hero in the dungeon leaves by its glyph.',
    'With no overlord, surges earn monsters nothing, and Trickster has no effect.',
  ],
};
