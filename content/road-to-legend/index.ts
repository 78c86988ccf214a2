import beastmanLordLair from './lairs/beastman-lord-lair.yaml?raw';
import demonPrinceLair from './lairs/demon-prince-lair.yaml?raw';
import greatWyrmLair from './lairs/great-wyrm-lair.yaml?raw';
import sorcererKingLair from './lairs/sorcerer-king-lair.yaml?raw';
import spiderQueenLair from './lairs/spider-queen-lair.yaml?raw';
import titanLair from './lairs/titan-lair.yaml?raw';
import cavernsOfThuul from './legendary/caverns-of-thuul.yaml?raw';
import foolsRapids from './legendary/fools-rapids.yaml?raw';
import valleyOfSouls from './legendary/valley-of-souls.yaml?raw';
import collapsedColumns from './levels/01-collapsed-columns.yaml?raw';
import alchemistsLab from './levels/02-alchemists-lab.yaml?raw';
import dragonsLair from './levels/03-dragons-lair.yaml?raw';
import bridgeOfDeath from './levels/04-bridge-of-death.yaml?raw';
import barracks from './levels/05-barracks.yaml?raw';
import gauntlet from './levels/06-gauntlet.yaml?raw';
import theKennels from './levels/07-the-kennels.yaml?raw';
import theNursery from './levels/08-the-nursery.yaml?raw';
import theBloodToll from './levels/09-the-blood-toll.yaml?raw';
import theLightlessCrypt from './levels/10-the-lightless-crypt.yaml?raw';
import theMine from './levels/11-the-mine.yaml?raw';
import theSinkingCellar from './levels/12-the-sinking-cellar.yaml?raw';
import theBelfry from './levels/13-the-belfry.yaml?raw';
import fountainOfLife from './levels/14-fountain-of-life.yaml?raw';
import twoByTwo from './levels/15-two-by-two.yaml?raw';
import kingOfTheMountain from './levels/16-king-of-the-mountain.yaml?raw';
import theTwiceBuried from './levels/17-the-twice-buried.yaml?raw';
import gardenOfGrazius from './levels/18-garden-of-grazius.yaml?raw';
import throneRoom from './levels/19-throne-room.yaml?raw';
import reflections from './levels/20-reflections.yaml?raw';
import arena from './levels/21-arena.yaml?raw';
import fireAndIce from './levels/22-fire-and-ice.yaml?raw';
import theFoundry from './levels/23-the-foundry.yaml?raw';
import theWarren from './levels/24-the-warren.yaml?raw';
import theBlackChapel from './levels/25-the-black-chapel.yaml?raw';
import trialByFire from './levels/26-trial-by-fire.yaml?raw';
import theSilentLibrary from './levels/27-the-silent-library.yaml?raw';
import theLarder from './levels/28-the-larder.yaml?raw';
import theMillstone from './levels/29-the-millstone.yaml?raw';
import theBellows from './levels/30-the-bellows.yaml?raw';
import puppetMaster from './levels/31-puppet-master.yaml?raw';
import theGaol from './levels/32-the-gaol.yaml?raw';
import downTheDrain from './levels/33-down-the-drain.yaml?raw';
import theCrookedHouse from './levels/34-the-crooked-house.yaml?raw';
import theCountingHouse from './levels/35-the-counting-house.yaml?raw';
import theSporeBeds from './levels/36-the-spore-beds.yaml?raw';
import theOssuary from './levels/37-the-ossuary.yaml?raw';
import theDuellingFloor from './levels/38-the-duelling-floor.yaml?raw';
import theHourglass from './levels/39-the-hourglass.yaml?raw';
import theRookery from './levels/40-the-rookery.yaml?raw';
import snakePit from './levels/41-snake-pit.yaml?raw';
import secretGarden from './levels/42-secret-garden.yaml?raw';
import cavernOfTheWyrm from './levels/43-cavern-of-the-wyrm.yaml?raw';
import theIceTunnels from './levels/44-the-ice-tunnels.yaml?raw';
import ancientGrove from './locations/ancient-grove.yaml?raw';
import boxCanyon from './locations/box-canyon.yaml?raw';
import butterflyMeadow from './locations/butterfly-meadow.yaml?raw';
import corruptedForest from './locations/corrupted-forest.yaml?raw';
import frozenPass from './locations/frozen-pass.yaml?raw';
import hauntedTrail from './locations/haunted-trail.yaml?raw';
import hedgeMaze from './locations/hedge-maze.yaml?raw';
import hiddenCreek from './locations/hidden-creek.yaml?raw';
import marshyValley from './locations/marshy-valley.yaml?raw';
import narrowPath from './locations/narrow-path.yaml?raw';
import peacefulGlade from './locations/peaceful-glade.yaml?raw';
import quietPond from './locations/quiet-pond.yaml?raw';
import secureClearing from './locations/secure-clearing.yaml?raw';
import shadowyCopse from './locations/shadowy-copse.yaml?raw';
import snowyWoods from './locations/snowy-woods.yaml?raw';
import stormyStream from './locations/stormy-stream.yaml?raw';
import dustToDust from './rumors/01-dust-to-dust.yaml?raw';
import xMarksTheSpot from './rumors/02-x-marks-the-spot.yaml?raw';
import theBorrowedHusband from './rumors/03-the-borrowed-husband.yaml?raw';
import theSmithsLastWork from './rumors/04-the-smiths-last-work.yaml?raw';
import theWellOfYears from './rumors/05-the-well-of-years.yaml?raw';
import theThievesGuildhall from './rumors/06-the-thieves-guildhall.yaml?raw';
import theLostPatrol from './rumors/07-the-lost-patrol.yaml?raw';
import theMastersGrave from './rumors/08-the-masters-grave.yaml?raw';
import theOverlordsPaymaster from './rumors/09-the-overlords-paymaster.yaml?raw';
import theCouriersBoots from './rumors/10-the-couriers-boots.yaml?raw';
import theDreamingOracle from './rumors/11-the-dreaming-oracle.yaml?raw';
import theDrownedArmory from './rumors/12-the-drowned-armory.yaml?raw';
import huntingTheWyrm from './rumors/13-hunting-the-wyrm.yaml?raw';

export const files: Readonly<Record<string, string>> = {
  'levels/collapsed-columns': collapsedColumns,
  'levels/alchemists-lab': alchemistsLab,
  'levels/dragons-lair': dragonsLair,
  'levels/bridge-of-death': bridgeOfDeath,
  'levels/barracks': barracks,
  'levels/gauntlet': gauntlet,
  'levels/the-kennels': theKennels,
  'levels/the-nursery': theNursery,
  'levels/the-blood-toll': theBloodToll,
  'levels/the-lightless-crypt': theLightlessCrypt,
  'levels/the-mine': theMine,
  'levels/the-sinking-cellar': theSinkingCellar,
  'levels/the-belfry': theBelfry,
  'levels/fountain-of-life': fountainOfLife,
  'levels/two-by-two': twoByTwo,
  'levels/king-of-the-mountain': kingOfTheMountain,
  'levels/the-twice-buried': theTwiceBuried,
  'levels/garden-of-grazius': gardenOfGrazius,
  'levels/throne-room': throneRoom,
  'levels/reflections': reflections,
  'levels/arena': arena,
  'levels/fire-and-ice': fireAndIce,
  'levels/the-foundry': theFoundry,
  'levels/the-warren': theWarren,
  'levels/the-black-chapel': theBlackChapel,
  'levels/trial-by-fire': trialByFire,
  'levels/the-silent-library': theSilentLibrary,
  'levels/the-larder': theLarder,
  'levels/the-millstone': theMillstone,
  'levels/the-bellows': theBellows,
  'levels/puppet-master': puppetMaster,
  'levels/the-gaol': theGaol,
  'levels/down-the-drain': downTheDrain,
  'levels/the-crooked-house': theCrookedHouse,
  'levels/the-counting-house': theCountingHouse,
  'levels/the-spore-beds': theSporeBeds,
  'levels/the-ossuary': theOssuary,
  'levels/the-duelling-floor': theDuellingFloor,
  'levels/the-hourglass': theHourglass,
  'levels/the-rookery': theRookery,
  'levels/snake-pit': snakePit,
  'levels/secret-garden': secretGarden,
  'levels/cavern-of-the-wyrm': cavernOfTheWyrm,
  'levels/the-ice-tunnels': theIceTunnels,
  'rumors/dust-to-dust': dustToDust,
  'rumors/x-marks-the-spot': xMarksTheSpot,
  'rumors/the-borrowed-husband': theBorrowedHusband,
  'rumors/the-smiths-last-work': theSmithsLastWork,
  'rumors/the-well-of-years': theWellOfYears,
  'rumors/the-thieves-guildhall': theThievesGuildhall,
  'rumors/the-lost-patrol': theLostPatrol,
  'rumors/the-masters-grave': theMastersGrave,
  'rumors/the-overlords-paymaster': theOverlordsPaymaster,
  'rumors/the-couriers-boots': theCouriersBoots,
  'rumors/the-dreaming-oracle': theDreamingOracle,
  'rumors/the-drowned-armory': theDrownedArmory,
  'rumors/hunting-the-wyrm': huntingTheWyrm,
  'legendary/caverns-of-thuul': cavernsOfThuul,
  'legendary/fools-rapids': foolsRapids,
  'legendary/valley-of-souls': valleyOfSouls,
  'lairs/beastman-lord-lair': beastmanLordLair,
  'lairs/demon-prince-lair': demonPrinceLair,
  'lairs/great-wyrm-lair': greatWyrmLair,
  'lairs/sorcerer-king-lair': sorcererKingLair,
  'lairs/spider-queen-lair': spiderQueenLair,
  'lairs/titan-lair': titanLair,
  'locations/ancient-grove': ancientGrove,
  'locations/box-canyon': boxCanyon,
  'locations/butterfly-meadow': butterflyMeadow,
  'locations/corrupted-forest': corruptedForest,
  'locations/frozen-pass': frozenPass,
  'locations/haunted-trail': hauntedTrail,
  'locations/hedge-maze': hedgeMaze,
  'locations/hidden-creek': hiddenCreek,
  'locations/marshy-valley': marshyValley,
  'locations/narrow-path': narrowPath,
  'locations/peaceful-glade': peacefulGlade,
  'locations/quiet-pond': quietPond,
  'locations/secure-clearing': secureClearing,
  'locations/shadowy-copse': shadowyCopse,
  'locations/snowy-woods': snowyWoods,
  'locations/stormy-stream': stormyStream,
};
