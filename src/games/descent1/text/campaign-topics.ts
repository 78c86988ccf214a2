import { type Topic, topic } from './topics';

/** The rules of the Road to Legend that belong to no card. */
export const campaignTopics = {
  campaignStart: topic(
    'Starting a campaign',
    'Four heroes set out from Tamalir, with one skill each and 1,200 coins between them.',
    "Each hero is picked from 3 sheets. They draw their sheet's skills and one more from any deck, and keep one.",
    'The overlord takes an Avatar, whose Keep goes on the map with Sir Alric Farrow in it, and a plot. 15 XP buy the first Avatar upgrades, but no lieutenant. What is left of them is lost.',
  ),
  week: topic(
    'The week',
    'Time passes, sieges are rolled for, the overlord acts, and then the party moves or trains.',
    'As time passes, the campaign level is checked. Then the overlord gains 1 conquest, and 1 more for each razed city.',
    'In any order, the overlord gives each lieutenant one order and buys at most one upgrade. A party that ends its week in Tamalir may buy one upgrade too.',
  ),
  experience: topic(
    'Conquest and XP',
    'Each side counts its own conquest. Each point gives 1 XP to the overlord, or to every hero.',
    "Spending XP never lowers conquest. A hero's death gives the overlord their conquest value, and costs the party nothing. The coins are the whole party's.",
  ),
  campaignLevels: topic(
    'Copper, Silver and Gold',
    'At the start of a week, 200 conquest between both sides brings Silver, 400 Gold, and 600 the Final Battle.',
    "The level is the colour of all treasure, and picks the lieutenants' numbers. A dungeon has at most 2, 3 or 4 of the overlord's powers in play.",
    'One category of monsters may be a grade ahead of the level. A hero trains at most 3 silver dice and no gold ones at Copper, and at most 3 gold ones at Silver.',
  ),
  trails: topic(
    'Trails',
    'A move follows one trail, and rolls as many black dice as its shield shows.',
    "A blank on a green trail, a surge on a yellow one or an enhancement on a red one brings an incident of that colour. Rivers take the Magic Boat, and secret trails Kerak's Map.",
    'Where the move ends, the party may attack each lieutenant, go down an unexplored dungeon or visit a city. Reaching a dungeon for the first time gives 1 conquest.',
    'On the overland map, heroes equip, trade and drink for nothing.',
  ),
  sieges: topic(
    'Lieutenants and sieges',
    'Each week a lieutenant marches along one trail of any kind, or adds a siege token to the city that it is in.',
    "One that marches onto the party may attack it. None enters a legendary area or a secret master's.",
    'A city with no lieutenant in it loses its tokens. One with as many as its Defense rolls a power die each week, and a surge razes it. Ruins offer nothing, and razing Tamalir wins the campaign.',
  ),
  buildings: topic(
    "A city's buildings",
    'Each hero goes to one building: on a visit after a move, for a week of training, or to restock from a dungeon.',
    'Alchemist: a potion costs 50 coins and sells for 25. The party buys no more in a week than the rating.',
    "Market: all the shop's items, and as many treasures as the rating, drawn once a week, at 250, 500 or 750 coins. It pays half price.",
    'Tavern: a rumor, for 50, 100 or 150 coins. It is shut to a hero who restocks.',
    'Temple: 25 coins heal as many wounds as the rating. In a week of training, 50 coins restore all wounds and fatigue.',
    'Training Ground: one skill or two trait upgrades, and only in a week of training.',
  ),
  training: topic(
    'Training',
    "A hero pays their own XP and the party's coins, at a place that teaches the trait or the skill.",
    'A new black die takes 500 coins and 15 XP, black to silver 750 and 20, and silver to gold 1,000 and 25. A trait stops at 5 dice.',
    'A second skill takes 1,000 coins and 20 XP, and each later one 500 and 10 more, up to five skills.',
    'A secret master teaches every trait. Once at each campaign level, they also give a hero 4 more wounds or 2 more fatigue: for 500 coins and 20 XP at Copper, and 250 and 5 more at each later level.',
  ),
  finerDice: topic(
    'Silver and gold dice',
    'They are power dice whose faces count double and triple. An attack still has at most 5 power dice.',
    'Before a die is rolled, 1 fatigue turns it from black to silver, or from silver to gold.',
  ),
  encounters: topic(
    'Encounters',
    "An incident's leader and minions fight the party at a location drawn at random.",
    'In an ambush one hero stands watch, and the others start asleep.',
    "The overlord has no cards, and gains 1 threat a hero each turn. 2 threat move a monster a space, or add or upgrade a power die. Threat also buys the incident's abilities and, while its leader lives, reinforcements, which come in by an exit a turn later.",
    'The leader is worth 100 coins and 2 conquest. A hero on an exit may flee for 1 movement, and one who is killed is out of the fight.',
    'Killing every monster wins 4 dice of loot: 50 coins for an enhancement, 75 for a surge and 100 for a blank, and 25 more each at Silver or 50 at Gold. If every hero is killed, the party wakes in Tamalir and its week is over.',
    'After an encounter or a dungeon, all fatigue comes back, and all tokens go but poison and curses.',
  ),
  lieutenantFights: topic(
    'Fighting a lieutenant',
    'It is an encounter with no ambush, in which the lieutenant may Battle, Run, or flee by an exit to the Keep.',
    'Its power is in play, and it reinforces with the kinds of its minions. Treachery buys a hand of cards, each good once; one point also buys two cards of its colour that have no treachery cost.',
    'Killing it wins at once, for 250 coins and 4 conquest, and it never comes back.',
  ),
  dungeons: topic(
    "A campaign's dungeon",
    'It has three levels, each with a leader, who carries the red runekey, and a portal to the next.',
    "Each lieutenant within a trail lends its power. The overlord picks each level's minions, and keeps threat and cards from level to level.",
    'A spawn card turns the reinforcement marker down, and no other can be played until the next level, or until 15 threat turn it up.',
    "A leader is worth 100 coins and 2 conquest, and the third level's 250 and 4. A glyph gives 3 conquest, and a pile of coins 400 coins.",
    'A hero who starts a turn on or beside a lit glyph may go to Tamalir and restock instead. The killed wake there too. With everyone in Tamalir, the party may flee.',
    "Each time the overlord's deck runs out, the overlord gains 3 conquest. The third time, or the fourth in a rumor's or a legendary dungeon, the party has to flee. No dungeon is entered twice.",
  ),
  campaignChests: topic(
    "A campaign's chests",
    'A chest rolls 4 black dice: 100 coins for an enhancement, 50 and a potion for a surge, and a treasure for a blank.',
    'The coins are doubled at Silver and tripled at Gold. A chest with no treasure gives 1 conquest.',
  ),
  rumors: topic(
    'Rumors and legendary areas',
    "A rumor's own level, with its reward, is the third of a dungeon that the party picks.",
    "That dungeon is unexplored, and at least the rumor's distance away. The party follows one rumor at a time.",
    'A legendary area has a fourth level. It is open at one campaign level, and only to a party with less conquest than the overlord.',
  ),
  questItems: topic(
    'Quest items',
    "The party and each lieutenant can carry one, and the winner of a fight between them takes the loser's.",
    "The party must explore a dungeon, and stay there, to take an item from it. A standing city's vault keeps one safe from the lieutenants.",
  ),
  finalBattle: topic(
    'The Final Battle',
    'The overlord buys one last upgrade, each hero trains once in Tamalir, and the party enters the Keep.',
    "Both sides count conquest from 0. The Keep has four levels and then the Avatar's lair, and Tamalir's buildings are shut.",
    "When the Avatar appears, the other monsters and all the overlord's cards are put away. Each hero gains 1 wound for every 2 conquest that the party won in the Keep, and the Avatar 2 for each of its own.",
    'It may Battle or Run. A hero who dies from then on is gone for good. For one whom it kills itself, it heals 2 wounds for each point of their conquest value. The side left standing wins.',
  ),
} satisfies Record<string, Topic>;
