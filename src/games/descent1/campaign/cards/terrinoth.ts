import { idOf } from '../../../../kernel/words';
import type { Origin } from '../../model/cards';
import type { Place, Shield, Trail } from '../realm';

const placeOf =
  (kind: Place['kind'], origin: Origin) =>
  (name: string, x: number, y: number, land: Place['land'], more: Partial<Place> = {}): Place => ({
    id: idOf(name.replace(/^The /, '')),
    name,
    origin,
    kind,
    x,
    y,
    land,
    ...more,
  });

const [city, master, legendary] = [
  placeOf('city', 'printed'),
  placeOf('master', 'printed'),
  placeOf('legendary', 'printed'),
];
const [dungeon, houseDungeon, keep] = [
  placeOf('dungeon', 'printed'),
  placeOf('dungeon', 'house'),
  placeOf('keep', 'house'),
];

const teaches = (skills: string): Partial<Place> => ({ skills: skills.split(', ').map(idOf) });

// The names are printed, but for the house dungeons and keeps. Where each lies is a house design.
// biome-ignore format: a table
export const places: readonly Place[] = [
  city('Tamalir', 480, 360, 'plain', teaches('Inner Fire, Willpower, Deflect Arrows, Marksman, Mighty, Parry')),
  city('Dawnsmoor', 255, 480, 'marsh', teaches('Acrobat, Appraiser, Burglar, Pickpocket, Battle Cry, Berserker, Brawler, Taunt')),
  city('Forge', 205, 265, 'mountains', teaches('Cautious, Skilled, Ambidextrous, Relentless, Master Archer, Tough, Unmovable, Enduring')),
  city('Frostgate', 345, 70, 'snow', teaches('Divine Retribution, Wild Talent, Swift, Eagle Eye, Lucky, Ox Tattoo, Tiger Tattoo')),
  city('Greyhaven', 555, 210, 'hills', teaches('Prodigy, Water Pact, Wind Pact')),
  city('Nerekhall', 430, 605, 'plain', teaches('Earth Pact, Fire Pact, Necromancy, Vampiric Blood')),
  city('Riverwatch', 720, 395, 'river', teaches('Boggs the Rat, Shadow Soul, Furr the Spirit Wolf, Mata and Kata')),
  city('Vynelvale', 715, 570, 'forest', teaches('Blessing, Holy Aura, Born to the Bow, Crack Shot, Precision, Weapon Mastery, Leadership')),
  master("Olmric's Hut", 65, 480, 'hills', teaches('Quick Casting, Rapid Fire, Cleaving')),
  master("Shika's Tree", 520, 75, 'forest', teaches('Spiritwalker, Alertness, Able Warrior, Knight')),
  legendary('The Caverns of Thuul', 80, 195, 'mountains', { opensAt: 'copper' }),
  legendary("The Fool's Rapids", 915, 420, 'river', { opensAt: 'silver' }),
  legendary('The Valley of Souls', 775, 60, 'waste', { opensAt: 'gold' }),
  dungeon('Starfall Forest', 415, 265, 'forest'),
  dungeon('Blackwing Swamp', 360, 425, 'marsh'),
  dungeon('Thelsvan Highway', 600, 365, 'plain'),
  dungeon('Red Echo River', 500, 480, 'river'),
  dungeon('Bitter Downs', 165, 560, 'hills'),
  dungeon('Moonglow Marsh', 615, 495, 'marsh'),
  dungeon('Gardens of Tarn', 795, 485, 'forest'),
  dungeon('Gate of the North', 435, 155, 'snow'),
  dungeon('Plains of the Ruby Gate', 675, 275, 'plain'),
  dungeon('Flametail River', 335, 550, 'river'),
  dungeon('Guardian Hills', 305, 330, 'hills'),
  dungeon('Mountains of Despair', 825, 325, 'mountains'),
  dungeon('Blind Muir Forest', 275, 165, 'forest'),
  houseDungeon('Ashen Pass', 570, 595, 'mountains'),
  houseDungeon('Howling Waste', 180, 100, 'waste'),
  houseDungeon('Whispering Barrows', 660, 125, 'hills'),
  houseDungeon('Saltmere', 150, 385, 'marsh'),
  houseDungeon("Widow's Ford", 905, 555, 'river'),
  houseDungeon('Sunken Abbey', 270, 640, 'marsh'),
  houseDungeon('Cinder Fells', 880, 150, 'waste'),
  keep('The Mirror Spire', 65, 640, 'waste'),
  keep("The Titan's Stair", 775, 195, 'mountains'),
  keep('The Skull Warren', 830, 645, 'hills'),
  keep("The Wyrm's Roost", 635, 660, 'mountains'),
  keep('The Brass Pit', 65, 60, 'waste'),
  keep('Blackthorn Grove', 935, 260, 'forest', { origin: 'printed' }),
];

const trailsOf =
  (kind: Trail['kind']) =>
  (from: string, ...ends: [to: string, shield: Shield, dice: number][]): Trail[] =>
    ends.map(([to, shield, dice]) => ({ ends: [from, to], kind, shield, dice }));

const [roads, rivers, secrets] = [trailsOf('road'), trailsOf('river'), trailsOf('secret')];

// biome-ignore format: a table
export const trails: readonly Trail[] = [
  roads('tamalir', ['starfall-forest', 'green', 1], ['blackwing-swamp', 'green', 2], ['thelsvan-highway', 'green', 1], ['red-echo-river', 'green', 2]),
  roads('starfall-forest', ['gate-of-the-north', 'yellow', 1], ['greyhaven', 'green', 2], ['guardian-hills', 'yellow', 1]),
  roads('gate-of-the-north', ['frostgate', 'yellow', 1], ['shikas-tree', 'red', 1], ['greyhaven', 'yellow', 1]),
  roads('thelsvan-highway', ['riverwatch', 'green', 1], ['plains-of-the-ruby-gate', 'yellow', 1]),
  roads('plains-of-the-ruby-gate', ['greyhaven', 'green', 2], ['titans-stair', 'red', 2]),
  roads('whispering-barrows', ['greyhaven', 'yellow', 1], ['valley-of-souls', 'red', 2]),
  roads('mountains-of-despair', ['riverwatch', 'yellow', 2], ['blackthorn-grove', 'red', 2], ['cinder-fells', 'red', 1]),
  roads('cinder-fells', ['valley-of-souls', 'red', 2]),
  roads('gardens-of-tarn', ['riverwatch', 'green', 2], ['vynelvale', 'green', 2], ['fools-rapids', 'red', 1], ['widows-ford', 'yellow', 2]),
  roads('vynelvale', ['skull-warren', 'red', 2], ['moonglow-marsh', 'yellow', 1], ['ashen-pass', 'yellow', 2]),
  roads('red-echo-river', ['moonglow-marsh', 'yellow', 1], ['nerekhall', 'green', 2]),
  roads('ashen-pass', ['nerekhall', 'yellow', 1], ['wyrms-roost', 'red', 2]),
  roads('flametail-river', ['nerekhall', 'green', 2], ['dawnsmoor', 'green', 2], ['sunken-abbey', 'yellow', 2]),
  roads('blackwing-swamp', ['dawnsmoor', 'yellow', 1], ['guardian-hills', 'yellow', 1]),
  roads('bitter-downs', ['dawnsmoor', 'yellow', 1], ['olmrics-hut', 'red', 1], ['mirror-spire', 'red', 2], ['sunken-abbey', 'yellow', 2]),
  roads('saltmere', ['dawnsmoor', 'yellow', 1], ['forge', 'yellow', 2]),
  roads('forge', ['guardian-hills', 'green', 2], ['caverns-of-thuul', 'red', 1], ['blind-muir-forest', 'yellow', 1]),
  roads('blind-muir-forest', ['frostgate', 'yellow', 2], ['howling-waste', 'red', 1]),
  roads('howling-waste', ['brass-pit', 'red', 2]),
  rivers('riverwatch', ['moonglow-marsh', 'green', 1], ['fools-rapids', 'yellow', 1]),
  rivers('flametail-river', ['red-echo-river', 'green', 1]),
  rivers('tamalir', ['greyhaven', 'green', 2]),
  secrets('saltmere', ['olmrics-hut', 'yellow', 1], ['guardian-hills', 'yellow', 1]),
  secrets('shikas-tree', ['whispering-barrows', 'yellow', 1]),
  secrets('blind-muir-forest', ['starfall-forest', 'yellow', 1]),
  secrets('plains-of-the-ruby-gate', ['mountains-of-despair', 'red', 1]),
].flat();
