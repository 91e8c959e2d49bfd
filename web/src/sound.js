// Plays the samples that the program makes: a cue at once, and the music in stretches, a little ahead.

/** @import { Bytes, Tell } from "./messages.js" */

/** In seconds. */
const AHEAD = 0.25;
const REST_AFTER = 3000;

/** @param {Tell} tell */
export function speaker(tell) {
  /** @type {AudioContext | undefined} */
  let context;
  let [musicEnd, sounding, musicTimer, restTimer] = [0, 0, 0, 0];

  /** A browser keeps silent until the player has done something. @param {number} rate */
  function awake(rate) {
    if (!navigator.userActivation.hasBeenActive) {
      return undefined;
    }
    context ??= new AudioContext({ sampleRate: rate, latencyHint: "interactive" });
    if (context.state !== "running") {
      void context.resume();
    }
    // Even silence would keep the processor busy.
    clearTimeout(restTimer);
    restTimer = setTimeout(() => void context?.suspend(), REST_AFTER);
    return context;
  }

  /** @type {(context: AudioContext, bytes: Bytes, at: number) => AudioBufferSourceNode} */
  function play(context, bytes, at) {
    const samples = new Float32Array(bytes.buffer);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: context.sampleRate });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(at);
    return source;
  }

  function feed() {
    clearTimeout(musicTimer);
    while (navigator.userActivation.hasBeenActive && musicEnd < (context?.currentTime ?? 0) + AHEAD) {
      if (tell("music").length === 0) {
        return;
      }
    }
    if (context) {
      musicTimer = setTimeout(feed, 60);
    }
  }

  for (const type of ["keydown", "pointerup"]) {
    addEventListener(type, () => setTimeout(feed));
  }
  return {
    feed,
    /** @type {(bytes: Bytes, rate: number, voices: number) => void} */
    cue(bytes, rate, voices) {
      const context = awake(rate);
      if (context && sounding < voices) {
        sounding += 1;
        play(context, bytes, 0).onended = () => (sounding -= 1);
      }
    },
    /** @type {(bytes: Bytes, rate: number) => void} */
    music(bytes, rate) {
      const context = awake(rate);
      if (context) {
        // On a whole sample, so that the stretches join with no click.
        const start = Math.round(Math.max(musicEnd, context.currentTime + 0.03) * rate) / rate;
        musicEnd = start + (play(context, bytes, start).buffer?.duration ?? 0);
      }
    },
  };
}
