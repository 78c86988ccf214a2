import { synthesise } from './synth';
import { type Sound, VOICES } from './voices';

/** One sound is not played twice within this, so that a blast or a quick walk does not rattle. */
const LEAST_GAP_MS = 110;
/** These are heard so often that each is pitched a little differently. */
const VARIED: readonly Sound[] = ['step', 'dice', 'hit', 'miss'];

let loudness = 0;
let master: GainNode | undefined;
const lastPlayed = new Map<Sound, number>();

/** From 0 to 1. It applies to what is sounding now, too. */
export function setVolume(volume: number): void {
  loudness = volume ** 2;
  if (master) master.gain.value = loudness;
}

/** A browser allows sound only from a click or a key, so this is to be called on those. */
export function wakeSpeaker(): void {
  if (loudness === 0 || !('AudioContext' in globalThis)) return;
  if (!master) {
    const context = new AudioContext();
    master = new GainNode(context, { gain: loudness });
    master.connect(new DynamicsCompressorNode(context)).connect(context.destination);
  }
  if (master.context.state !== 'running') (master.context as AudioContext).resume().catch(() => undefined);
}

export function playSound(sound: Sound): void {
  const now = performance.now();
  // A context that is not running would keep every sound, and play them all once it did.
  if (loudness === 0 || master?.context.state !== 'running') return;
  if (now - (lastPlayed.get(sound) ?? -LEAST_GAP_MS) < LEAST_GAP_MS) return;
  lastPlayed.set(sound, now);
  synthesise(master, VOICES[sound], VARIED.includes(sound) ? 0.9 + Math.random() * 0.2 : 1);
}
