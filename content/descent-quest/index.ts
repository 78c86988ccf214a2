import bellsOfFire from './objectives/bells-of-fire.yaml?raw';
import commandCentral from './objectives/command-central.yaml?raw';
import corpseRun from './objectives/corpse-run.yaml?raw';
import cryptOfTheUndeath from './objectives/crypt-of-the-undeath.yaml?raw';
import fungiOfDoom from './objectives/fungi-of-doom.yaml?raw';
import gustOfWind from './objectives/gust-of-wind.yaml?raw';
import lairOfHorgrim from './objectives/lair-of-horgrim.yaml?raw';
import waltzingDeath from './objectives/waltzing-death.yaml?raw';
import audienceHall from './rooms/audience-hall.yaml?raw';
import blackShrine from './rooms/black-shrine.yaml?raw';
import brokenBridge from './rooms/broken-bridge.yaml?raw';
import cistern from './rooms/cistern.yaml?raw';
import coldVault from './rooms/cold-vault.yaml?raw';
import crossways from './rooms/crossways.yaml?raw';
import dogleg from './rooms/dogleg.yaml?raw';
import entrance from './rooms/entrance.yaml?raw';
import forgottenChapel from './rooms/forgotten-chapel.yaml?raw';
import frozenLake from './rooms/frozen-lake.yaml?raw';
import gauntlet from './rooms/gauntlet.yaml?raw';
import guardRoom from './rooms/guard-room.yaml?raw';
import hatchery from './rooms/hatchery.yaml?raw';
import longGallery from './rooms/long-gallery.yaml?raw';
import mistyBarrow from './rooms/misty-barrow.yaml?raw';
import ossuary from './rooms/ossuary.yaml?raw';
import pillaredHall from './rooms/pillared-hall.yaml?raw';
import reliquary from './rooms/reliquary.yaml?raw';
import smeltery from './rooms/smeltery.yaml?raw';
import sporeGarden from './rooms/spore-garden.yaml?raw';
import stormCell from './rooms/storm-cell.yaml?raw';
import sunkenRoad from './rooms/sunken-road.yaml?raw';
import trollBath from './rooms/troll-bath.yaml?raw';
import twinArches from './rooms/twin-arches.yaml?raw';
import waysideSpring from './rooms/wayside-spring.yaml?raw';
import weepingGrove from './rooms/weeping-grove.yaml?raw';
import windingStair from './rooms/winding-stair.yaml?raw';

/** Descent Quest's built-in scenario files, by id. */
export const files: Readonly<Record<string, string>> = {
  'bells-of-fire': bellsOfFire,
  'command-central': commandCentral,
  'corpse-run': corpseRun,
  'crypt-of-the-undeath': cryptOfTheUndeath,
  'fungi-of-doom': fungiOfDoom,
  'gust-of-wind': gustOfWind,
  'lair-of-horgrim': lairOfHorgrim,
  'waltzing-death': waltzingDeath,
  'audience-hall': audienceHall,
  'black-shrine': blackShrine,
  'broken-bridge': brokenBridge,
  cistern,
  'cold-vault': coldVault,
  crossways,
  dogleg,
  entrance,
  'forgotten-chapel': forgottenChapel,
  'frozen-lake': frozenLake,
  gauntlet,
  'guard-room': guardRoom,
  hatchery,
  'long-gallery': longGallery,
  'misty-barrow': mistyBarrow,
  ossuary,
  'pillared-hall': pillaredHall,
  reliquary,
  smeltery,
  'spore-garden': sporeGarden,
  'storm-cell': stormCell,
  'sunken-road': sunkenRoad,
  'troll-bath': trollBath,
  'twin-arches': twinArches,
  'wayside-spring': waysideSpring,
  'weeping-grove': weepingGrove,
  'winding-stair': windingStair,
};
