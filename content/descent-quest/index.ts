import lairOfHorgrim from './objectives/lair-of-horgrim.yaml?raw';
import brokenBridge from './rooms/broken-bridge.yaml?raw';
import cistern from './rooms/cistern.yaml?raw';
import crossways from './rooms/crossways.yaml?raw';
import dogleg from './rooms/dogleg.yaml?raw';
import entrance from './rooms/entrance.yaml?raw';
import guardRoom from './rooms/guard-room.yaml?raw';
import longGallery from './rooms/long-gallery.yaml?raw';
import ossuary from './rooms/ossuary.yaml?raw';
import pillaredHall from './rooms/pillared-hall.yaml?raw';

/** Descent Quest's built-in scenario files, by id. */
export const files: Readonly<Record<string, string>> = {
  'lair-of-horgrim': lairOfHorgrim,
  'broken-bridge': brokenBridge,
  cistern: cistern,
  crossways: crossways,
  dogleg: dogleg,
  entrance: entrance,
  'guard-room': guardRoom,
  'long-gallery': longGallery,
  ossuary: ossuary,
  'pillared-hall': pillaredHall,
};
