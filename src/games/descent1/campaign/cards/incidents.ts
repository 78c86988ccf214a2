import { idOf } from '../../../../kernel/words';
import type { Origin } from '../../model/cards';
import type { Ranks } from '../../model/keywords';
import type { Effect } from '../../script/effect';
import type { MonsterEntry } from '../../script/legend';
import type { Incident, Ploy, Shield } from '../realm';

const SHIELDS: Readonly<Record<string, Shield>> = { G: 'green', Y: 'yellow', R: 'red' };

const incidentOf =
  (origin: Origin) =>
  (name: string, shields: string, story: string, more: Partial<Incident>): Incident => ({
    id: idOf(name.replace(/^(The|An?) /, '')),
    name,
    origin,
    story,
    shields: Array.from(shields).flatMap((letter) => SHIELDS[letter] ?? []),
    ...more,
  });

const [inferred, house] = [incidentOf('inferred'), incidentOf('house')];

const led = (name: string, monster: string, gives: Ranks, master = true): MonsterEntry => ({
  monster,
  master,
  name,
  gives,
});
const strike = (name: string, cost: number, ranks: Ranks): Ploy => ({ name, cost, strike: ranks });
const ploy = (name: string, cost: number, ...effects: Effect[]): Ploy => ({ name, cost, do: effects });
const rally = (name: string, cost: number, gives: Ranks): Ploy =>
  ploy(name, cost, { monsters: { everywhere: true, gives } });
const mend = (name: string, cost: number, heal: number): Ploy =>
  ploy(name, cost, { monsters: { everywhere: true, heal } });

// biome-ignore format: a table
const fights: readonly Incident[] = [
  inferred('Hunting Spiders', 'GY', 'The hedges on both sides of the road have gone grey, and they are moving.', {
    leader: led('Old Eight-Knees', 'bane-spider', { maxWounds: 6 }), minions: { 'bane-spider': 3 }, reinforce: ['bane-spider'],
    ploys: [ploy('Drop a Net', 4, { harm: { who: 'hero', tokens: { web: 1 }, save: 'surge' } })] }),
  inferred("Throg's Bandits", 'GY', 'An ogre has put a toll on this road. The toll is everything.', {
    leader: led('Throg', 'ogre', { maxWounds: 4 }), minions: { beastman: 2, skeleton: 2 }, reinforce: ['beastman'],
    ploys: [ploy('Cut a Purse', 3, { coins: { who: 'hero', amount: -25 } }), strike('Haymaker', 3, { stun: 1 })] }),
  inferred('A Beastman Band', 'GY', 'You smell them first, which is their idea of a herald.', {
    leader: led('Gnash', 'beastman', { maxWounds: 6, armor: 1 }), minions: { beastman: 4 }, reinforce: ['beastman'],
    ploys: [rally('War Howl', 5, { speed: 2 })] }),
  house('The Lost Patrol', 'GY', 'They were sent out eighty years ago, and nobody has told them to stop.', {
    leader: led('Sergeant Marrow', 'skeleton', { maxWounds: 6, command: 1 }), minions: { skeleton: 5 }, reinforce: ['skeleton'],
    ploys: [rally('Volley', 4, { range: 2 })] }),
  house('Carrion Wings', 'GY', 'Some birds wait for you to die. These have places to be.', {
    leader: led('Shrike', 'razorwing', { maxWounds: 4 }), minions: { razorwing: 2, beastman: 1 }, reinforce: ['razorwing'],
    ploys: [strike('Rake', 3, { bleed: 1 })] }),
  house('The Hedge Wizard', 'GY', 'He needs four fresh livers for an experiment, and can count.', {
    leader: led('Osk the Untenured', 'sorcerer', { maxWounds: 6 }), minions: { sorcerer: 1, skeleton: 3 }, reinforce: ['skeleton'],
    ploys: [strike('Wild Spark', 4, { blast: 1 })] }),
  house('The Wild Hunt', 'YR', 'A horn sounds behind you. It seems that you are the fox.', {
    leader: led('Cinderjaw', 'hell-hound', { maxWounds: 8, speed: 1 }), minions: { 'hell-hound': 3 }, reinforce: ['hell-hound'],
    ploys: [strike('White Heat', 3, { burn: 1 }), rally('View Halloo', 4, { speed: 1 })] }),
  house('The Snake Charmer', 'YR', 'The tune is lovely. It is the snake who is playing it.', {
    leader: led('Sessily', 'naga', { maxWounds: 8 }), minions: { naga: 1, 'bane-spider': 2 }, reinforce: ['bane-spider', 'naga'],
    ploys: [ploy('Lullaby', 6, { harm: { who: 'hero', tokens: { sleep: 1 }, save: 'enhancement' } })] }),
  house('The Manticore Pride', 'YR', 'The spines in the signpost are still quivering.', {
    leader: led('Quillback', 'manticore', { maxWounds: 4 }), minions: { manticore: 1, beastman: 2 }, reinforce: ['beastman'],
    ploys: [strike('Barbed Spines', 2, { pierce: 2 })] }),
  house('A Giant in a Temper', 'R', 'Somebody has taken his goose, and you will do.', {
    leader: led('Hob Thunderfoot', 'giant', { maxWounds: 8 }), minions: { ogre: 1, beastman: 2 }, reinforce: ['beastman', 'ogre'],
    ploys: [ploy('Hurl a Rock', 5, { harm: { who: 'near', wounds: 2, dodgeDice: 2 } })] }),
  house('A Young Dragon', 'R', 'She is starting a hoard, and has to begin somewhere.', {
    leader: led('Ember', 'dragon', { maxWounds: 6 }, false), minions: { beastman: 2, 'hell-hound': 1 }, reinforce: ['hell-hound'],
    ploys: [ploy('Wing Storm', 4, { loseOrders: 'all' })] }),
  house('The Botched Summoning', 'R', 'The circle had a gap in it. The cultists are being very brave about it.', {
    leader: led('Vexmother', 'demon', { maxWounds: 6 }, false), minions: { sorcerer: 2, 'hell-hound': 1 }, reinforce: ['sorcerer'],
    ploys: [mend('Feed on Fear', 4, 3)] }),
  house('The Kobold Tide', 'GY', 'One kobold is a joke. This is a very long joke.', { box: 'well-of-darkness',
    leader: led('King Snik', 'kobold', { maxWounds: 6, armor: 1 }), minions: { kobold: 6, 'master-kobold': 1 }, reinforce: ['kobold'],
    ploys: [rally('All Together', 4, { damage: 1 })] }),
  house('The Runaway Golem', 'YR', 'It was told to fetch water and crush intruders, and has dropped the bucket.', { box: 'well-of-darkness',
    leader: led('Number Nine', 'golem', { maxWounds: 4 }), minions: { ferrox: 3 }, reinforce: ['ferrox'],
    ploys: [strike('Piledriver', 3, { knockback: 1, damage: 1 })] }),
  house('The Troll Bridge', 'YR', 'There is no bridge. He says that it is being built, out of bones.', { box: 'altar-of-despair',
    leader: led('Grumbold', 'troll', { maxWounds: 6 }), minions: { 'blood-ape': 1, beastman: 2 }, reinforce: ['blood-ape'],
    ploys: [mend('Knit Flesh', 3, 2)] }),
  house('Black Pilgrims', 'YR', 'They are walking to the end of the world, and mean to cause it.', { box: 'altar-of-despair',
    leader: led('Mother Vesper', 'dark-priest', { maxWounds: 8 }), minions: { 'dark-priest': 2, 'deep-elf': 1 }, reinforce: ['dark-priest'],
    ploys: [ploy('Anathema', 8, { harm: { who: 'hero', tokens: { curse: 1 }, save: 'enhancement' } })] }),
  house('Tracks in the Snow', 'YR', 'They go round your camp twice, and they do not lead away.', { box: 'tomb-of-ice',
    leader: led('Hunger', 'wendigo', { maxWounds: 8 }), minions: { wendigo: 2 }, reinforce: ['wendigo'],
    ploys: [ploy('Bitter Wind', 4, { strain: 'all' })] }),
  house('The Statue Garden', 'YR', 'The sculptor has caught their expressions wonderfully.', { box: 'tomb-of-ice',
    leader: led('Ione', 'medusa', { maxWounds: 6 }), minions: { medusa: 1, skeleton: 3 }, reinforce: ['skeleton', 'medusa'],
    ploys: [strike('Long Look', 2, { range: 3 })] }),
  house('Hot Ground', 'GY', 'The puddles on this road are boiling.', { box: 'tomb-of-ice',
    leader: led('Clinker', 'lava-beetle', { maxWounds: 6 }), minions: { 'lava-beetle': 3 }, reinforce: ['lava-beetle'],
    ploys: [ploy('Vent', 5, { terrain: { terrain: 'lava', at: 'random', count: 3 } })] }),
  house('The Gallows Field', 'YR', 'The ropes are empty, and it is not windy.', { box: 'tomb-of-ice',
    leader: led('The Hanged Judge', 'shade', { maxWounds: 4 }), minions: { shade: 1, skeleton: 3 }, reinforce: ['skeleton'],
    ploys: [strike('Cold Verdict', 3, { daze: 1 })] }),
  house('The Glacier Moves', 'R', 'It has scales, and it has been lying in wait since autumn.', { box: 'tomb-of-ice',
    leader: led('Rime', 'ice-wyrm', { maxWounds: 4 }, false), minions: { wendigo: 1, beastman: 2 }, reinforce: ['beastman'],
    ploys: [ploy('Freeze the Ground', 3, { terrain: { terrain: 'ice', at: 'random', count: 6 } })] }),
];

// biome-ignore format: a table
const meetings: readonly Incident[] = [
  inferred('The Alchemist', 'GY', 'His mule has died, and he would rather sell his stock than carry it.', {
    meets: 'pedlar', text: 'He sells up to 4 potions at half price.' }),
  inferred('The Bones of Derafin', 'GY', 'An old man has been waiting at this milestone for someone who looks expendable.', {
    meets: 'rumor', text: 'The party hears a rumor, for nothing.' }),
  house('A Wayside Shrine', 'GYR', 'Someone still sweeps it. There is a bowl for coins.', {
    do: [{ choose: [{ label: 'Make an offering', cost: 50, do: [{ heal: { who: 'party', wounds: 6, cleanse: true } }] }, { label: 'Walk on' }] }] }),
  house('The Washed-Out Road', 'YR', 'It was here last week. You go round by the cliffs.', {
    do: [{ harm: { who: 'party', wounds: 2, dodgeDice: 2 } }] }),
  house('An Overturned Cart', 'GY', 'The merchant is under it, and bargaining.', {
    do: [{ test: { trait: 'melee', needs: 1, pass: [{ coins: { who: 'hero', amount: 200 } }], fail: [{ harm: { who: 'hero', wounds: 2 } }] } }] }),
  house('The Robbed Barrow', 'YR', 'The thieves left in a hurry. Some of them left in several hurries.', {
    do: [{ choose: [{ label: 'Take what they dropped', do: [{ treasure: { who: 'hero' } }, { harm: { who: 'hero', tokens: { curse: 1 }, save: 'enhancement' } }] }, { label: 'Close it up', do: [{ conquest: 1 }] }] }] }),
];

export const incidents: readonly Incident[] = [...fights, ...meetings];
