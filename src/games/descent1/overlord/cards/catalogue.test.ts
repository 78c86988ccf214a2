import { describe, expect, it } from 'vitest';
import { content } from '../../content';
import { basicDeck } from '../treachery';

// Cost, value, basic copies, the other expansions' basic copies, and then any treachery: colour, cost and copies.
const PRINTED = {
  event: `aim 2 1 3 0, dodge 2 1 3 0, charge 4 1 2 0, rage 4 1 2 0, gust-of-wind 6 2 2 0,
    danger - 10 0 1 event 1 2, dark-balm 5 2 0 1 event 1 1, ambush 5 2 0 0 event 2 2,
    critical-strike X 2 0 0 event 1 2, crushing-blow 4/8/12 3 0 0 event 1 2, dark-power 3 2 0 0 event 1 2,
    empower X 2 0 0 event 1 1, enraged 6 2 0 0 event 1 2, poltergeist 7 2 0 0 event 1 1, smash 3 1 0 0 event 1 2,
    sneak-up-on-the-prey 3 2 0 0 event 1 2, spell-of-binding 8 2 0 0 event 2 1, spell-of-burning 7 2 0 0 event 1 1,
    spell-of-frost 10 3 0 0 event 1 1, spell-of-thunder 9 3 0 0 event 2 1, time-slips-away 7 3 0 0 event 1 1,
    weakness 3 2 0 0 event 1 2, dark-servant 8 3 0 0 monster 1 2`,
  spawn: `bane-spider-swarm 4 2 2 0, beastman-war-party 4 2 2 0, skeleton-patrol 4 2 2 0, hell-hound-pack 5 2 1 0,
    razorwing-flock 5 2 1 0, sorcerer-circle 5 2 1 0, lava-beetle-scouts 4 2 1 0, shade-spooks 4 2 1 0,
    lone-medusa 4 2 1 0, lone-wendigo 4 2 1 0, kobold-swarm 4 1 0 2, ferrox-tribe 5 2 0 1, black-order 5 2 0 1,
    blood-ape-tribe 5 2 0 1, bane-spider-nest 5 2 0 0 monster 1 2, dark-brothers 6 2 0 0 monster 2 1,
    dark-masters 6 2 0 0 monster 2 1, death-on-the-wing 5 2 0 0 monster 1 1, dogs-of-war 6 2 0 0 monster 2 1,
    drinkers-of-blood 5 2 0 0 monster 1 1, elite-beastman-war-party 6 2 0 0 monster 2 2,
    host-of-haunts 5 2 0 0 monster 1 1, jungle-drums 6 2 0 0 monster 1 1, kobold-horde 7 2 0 0 monster 1 1,
    lava-beetle-colony 5 2 0 0 monster 1 1, legions-of-the-dead 5 2 0 0 monster 1 2, lone-assassin 6 2 0 0 monster 2 1,
    lone-golem 6 2 0 0 monster 3 1, lone-manticore 6 2 0 0 monster 1 1, lone-naga 6 2 0 0 monster 1 1,
    lone-ogre 6 2 0 0 monster 1 1, lone-troll 6 2 0 0 monster 1 1, mother-medusa 6 2 0 0 monster 1 1,
    prowling-wendigo 6 2 0 0 monster 1 1`,
  trap: `spiked-pit 3 2 2 0, crushing-block 7 3 1 1, paralyzing-gas 5 3 1 1, explosive-door 9 3 1 0, mimic 8 3 1 0,
    curse-of-the-monkey-god 11 4 1 0 trap 1 1, explosive-rune 12 4 1 0, dark-charm 8 2 1 0 trap 1 1,
    alarm 13 4 0 0 trap 2 2, cursed-treasure 7 3 0 0 trap 1 2, fire-runes 9 4 0 0 trap 1 1,
    killer-chest 12 4 0 0 trap 2 1, cloud-of-gas 10 3 0 0 trap 3 1, curse-of-the-ancients 11 4 0 0 trap 1 1,
    drugged-darts 9 3 0 0 trap 2 1, lightning-runes 11 4 0 0 trap 2 1, welcome-mat 6 2 0 0 trap 1 1,
    frozen-path 3 2 0 0 trap 1 2, poison-spikes 4 2 0 0 trap 1 2, rolling-stone 14 5 0 0 trap 3 1,
    scything-blades 6 2 0 0 trap 1 1, dark-relic 4/8/12 4 0 0 trap 2 2, animate-weapons 20 4 0 0 trap 2 1,
    dance-of-the-monkey-god 25 5 0 0 trap 3 1`,
  power: `trapmaster 16 5 1 0 trap 1 1, brilliant-commander 17 5 1 0, hordes-of-the-things 18 5 2 0,
    doom 20 5 1 0 monster 1 1, evil-genius 25 5 1 0, all-concealing-shadows 17 5 0 0 event 2 1,
    dire-warnings 18 5 0 0 event 2 1, envy 15 5 0 0 event 2 1, guiding-force 17 5 0 0 event 2 1,
    pride 14 5 0 0 event 2 1, urgency 19 5 0 0 event 2 1, gluttony 22 5 0 0 trap 2 1, greed 18 5 0 0 trap 2 1,
    sloth 16 5 0 0 trap 2 1, dark-armor 19 5 0 0 monster 1 1, unholy-swiftness 16 5 0 0 monster 2 1,
    wrath 25 5 0 0 monster 2 1`,
};

const lineOf = ({ id, cost, value, basic = 0, expansion = 0, treachery }) =>
  [
    id,
    cost ?? '-',
    value,
    basic,
    expansion,
    ...(treachery ? [treachery.colour, treachery.cost, treachery.copies] : []),
  ].join(' ');

describe("the overlord's cards", () => {
  it.each(Object.entries(PRINTED))('have the printed numbers: each %s [TOI-treachery-card-costs]', (kind, lines) => {
    const cards = Object.values(content.overlordCards).filter((card) => card.kind === kind);
    expect(cards.map(lineOf).toSorted()).toEqual(lines.split(/,\s+/).toSorted());
  });

  it("make a basic deck of the base game's 36 and 4 new spawns [TOI-base-deck]", () => {
    const deck = basicDeck(content, { expanded: false });
    const added = ['lava-beetle-scouts', 'shade-spooks', 'lone-medusa', 'lone-wendigo'];
    expect([deck.length, deck.filter((id) => added.includes(id))]).toEqual([36 + 4, added]);
    expect(basicDeck(content, { expanded: true })).toHaveLength(40 + 9);
  });
});
