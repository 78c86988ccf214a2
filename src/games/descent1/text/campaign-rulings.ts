/** Where the Road to Legend's rules are silent or lost, what the game does. */
export const campaignRulings: Readonly<Record<string, readonly string[]>> = {
  'The campaign: on the map': [
    'A party may stay where it is, as its Move. It rolls for no trail, and may then visit the city, attack a lieutenant or enter the dungeon.',
    'A siege razes on a surge, and a yellow trail brings an incident on one.',
    "The faces that make an ambush are the location's. A dead lieutenant yields loot, and one that flees does not.",
    "The party leaves a quest item only in a city's vault, or where a fight has given it a second.",
    'A vault keeps only one quest item safe. While a second lies in the city, a lieutenant may take either, but never the Obelisk.',
    'A party that comes back to Tamalir from a dungeon has ended its week. It visits no building and attacks no besieger until the next.',
    'A party may stop on a razed city that has a temple, but there is nothing there to enter.',
    'If no unexplored dungeon is as far off as a rumor asks, the furthest will do. A rumor that is not earned in its dungeon goes back to the deck.',
    'The rules limit the training tokens without saying to what. For each trait, the party has 6 new dice, 10 silver and 10 gold.',
    'Secret masters teach skills too, and Forge teaches Enduring. A Temple or a Tavern serves a hero once in a stay.',
  ],
  'The campaign: in a fight': [
    'Berserk, Bloodthirst and the Power Potion pick their steps themselves: black dice up to five power dice, and then upgrades of the lowest.',
    "Fleeing a dungeon is declared in a hero's turn, once everyone is in Tamalir.",
    'A lieutenant near a dungeon always fortifies it, and a sleeper always rolls to wake.',
    "A fourth level's leader in a legendary area is worth as much as the third's. A master that stays dead pays 50 coins, unless it is named.",
    'Where a card costs the heroes conquest, the overlord gains it instead. Each level is a new area, for Wind Pact and the powers.',
    'No level comes twice until all have come. Chests give no feats.',
    'Indoors, Soar does nothing. Outdoors, a melee attacker swoops without being asked, and an area catches a soarer only if the roll has 4 range to spare.',
    'A reinforcement spends its first movement point to come onto the map, and needs a figure left in the box.',
  ],
  'The campaign: the Keep': [
    "There is no fleeing the Keep. If the overlord's deck runs out three times on one of its levels, the heroes have lost.",
    'Once the Avatar has appeared, nobody leaves by a glyph. A hero who spends a turn in Tamalir is dragged back to it.',
    "Each side's extra wounds come from its own conquest in the Keep. A lair's own creatures stay when the Avatar appears.",
    'Once the Avatar has appeared, every death is final, whatever its cause. Only its own kills heal it.',
  ],
  'The campaign: expansions': [
    'An expansion that is left out takes its heroes, potion, shop items, treasures and skills with it, and no city teaches those skills.',
    "Which expansion each skill, shop item and treasure comes in is inferred. The base game's items are as printed.",
  ],
  'The campaign: shorter games': [
    'In a short campaign, Silver comes at 67 conquest, Gold at 133 and the Final Battle at 200. Each conquest gives 3 XP, and training costs a third of the coins.',
    'In a start at Silver, each side has half of the conquest that brings Silver, and spends its XP first. Each hero has two copper treasures and may learn anything, and the party has 7,200 more coins, or a third of that in a short campaign.',
  ],
};
