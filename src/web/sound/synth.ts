import type { Layer } from './voices';

/** A sound is cut off once it has died to this share of its level. */
const FADED = 0.003;
/** Even a struck sound takes this long to rise, or it would click. */
const STRIKE = 0.004;

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseFor(context: BaseAudioContext): AudioBuffer {
  const known = noises.get(context);
  if (known) return known;
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  noise.getChannelData(0).set(Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1));
  noises.set(context, noise);
  return noise;
}

function sourceOf(
  context: BaseAudioContext,
  wave: Layer['wave'],
): { source: AudioScheduledSourceNode; output: AudioNode; frequency: AudioParam } {
  if (wave !== 'noise') {
    const source = new OscillatorNode(context, { type: wave });
    return { source, output: source, frequency: source.frequency };
  }
  const source = new AudioBufferSourceNode(context, { buffer: noiseFor(context), loop: true });
  const band = new BiquadFilterNode(context, { type: 'bandpass', Q: 1.4 });
  return { source, output: source.connect(band), frequency: band.frequency };
}

/** Plays some layers into a node, with every pitch multiplied by `tuning`. */
export function synthesise(into: AudioNode, layers: readonly Layer[], tuning: number): void {
  const { context } = into;
  for (const { wave, hertz, to = hertz, at = 0, swell = STRIKE, lasts, level } of layers) {
    const start = context.currentTime + at;
    const { source, output, frequency } = sourceOf(context, wave);
    frequency.setValueAtTime(hertz * tuning, start).exponentialRampToValueAtTime(to * tuning, start + lasts);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(level, start + swell)
      .exponentialRampToValueAtTime(level * FADED, start + lasts + swell);
    output.connect(envelope).connect(into);
    source.start(start);
    source.stop(start + lasts + swell);
  }
}
