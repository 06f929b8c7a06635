// A sound device that plays nothing.

import { idle, needsBrowser } from "./limits.mjs";

const PARAMETERS = [
  ..."gain frequency detune playbackRate pan Q delayTime threshold knee ratio attack release".split(" "),
  ...["position", "orientation", "forward", "up"].flatMap((name) => [..."XYZ"].map((axis) => name + axis)),
];

export function installAudio(global) {
  class AudioParam {
    value = 1;
  }
  class AudioBuffer {
    get duration() {
      return needsBrowser("the length of a sound", "a decoder");
    }
  }
  class AudioNode extends global.EventTarget {
    constructor(context) {
      super();
      this.context = context;
      for (const name of PARAMETERS) {
        const parameter = (this[name] = idle(new AudioParam(), () => parameter));
      }
    }

    connect(destination) {
      return destination;
    }

    disconnect() {}
  }
  class AudioScheduledSourceNode extends AudioNode {
    // A sound that does not loop takes no time.
    start() {
      queueMicrotask(() => this.loop || this.stop());
    }

    stop() {
      queueMicrotask(() => this.dispatchEvent(new global.Event("ended")));
    }
  }
  class GainNode extends AudioNode {}
  class OscillatorNode extends AudioScheduledSourceNode {}
  class AudioBufferSourceNode extends AudioScheduledSourceNode {}
  class BaseAudioContext extends global.EventTarget {
    state = "running";
    currentTime = 0;
    sampleRate = 48000;
    destination = new AudioNode(this);
    listener = new AudioNode(this);

    static {
      const nodes = { Gain: GainNode, Oscillator: OscillatorNode, BufferSource: AudioBufferSourceNode };
      for (const name of [
        ...Object.keys(nodes),
        "Panner",
        "StereoPanner",
        "BiquadFilter",
        "Delay",
        "DynamicsCompressor",
      ]) {
        this.prototype[`create${name}`] = function () {
          return new (nodes[name] ?? AudioNode)(this);
        };
      }
    }

    createBuffer(channels, length, sampleRate) {
      const data = Array.from({ length: channels }, () => new Float32Array(length));
      const known = { length, sampleRate, duration: length / sampleRate, getChannelData: (at) => data[at] };
      return Object.defineProperties(new AudioBuffer(), Object.getOwnPropertyDescriptors(known));
    }

    async decodeAudioData(_, decoded) {
      const buffer = await new AudioBuffer();
      decoded?.(buffer);
      return buffer;
    }
  }
  class AudioContext extends BaseAudioContext {
    async resume() {}
    async suspend() {}
    async close() {}
  }
  class OfflineAudioContext extends BaseAudioContext {}
  Object.assign(global, { AudioParam, AudioBuffer, AudioNode, AudioScheduledSourceNode, GainNode, OscillatorNode });
  Object.assign(global, { AudioBufferSourceNode, BaseAudioContext, AudioContext, OfflineAudioContext });
}
