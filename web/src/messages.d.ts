// The messages of `src/web/messages.rs`, which says what each means.

export type Surface = "picture" | "lens" | { button: number };
export type Phase = "down" | "move" | "up" | "cancel";
export type Four = [number, number, number, number];

export type ToPage =
  | "serve" | "copy" | "answer" | "frame" | "music"
  | { file: { path: string } }
  | { files: string[] }
  | { open: { busy: number[]; language: string; link: string; isStill: boolean; isTouched: boolean; seed: number[] } }
  | { unkept: string }
  | { noClipboard: string }
  | { key: { code: string; key: string; isDown: boolean } }
  | { layout: [string, string][] }
  | { mouse: { x: number; y: number; button: number | null; isDown: boolean } }
  | { wheel: number }
  | { touch: { finger: number; phase: Phase; on: Surface; at: number[] } }
  | { lens: { width: number; height: number; ratio: number } }
  | { pad: { index: number; buttons: number[]; stick: [number, number] } }
  | { focus: boolean }
  | { pasted: string }
  | { entered: string }
  | { dropped: string }
  | { asset: string };

export type ToWorker = "ask" | "forget" | { asset: string } | { hint: string };

export interface DeckButton { label: string; sign: string; cluster: 0 | 1 | null; area: Four; isOn: boolean | null }
export interface Deck {
  buttons: DeckButton[];
  hasLens: boolean;
  help: string | null;
  field: { text: string } | "number" | null;
  fieldWords: [string, string] | null;
}
export interface LensView { from: Four; to: [number, number]; zoom: number }

export type Bytes = Uint8Array<ArrayBuffer>;
export type Reply = { bytes: Bytes } & (
  | { kind: "picture" | "taken" | "store" | "answer" | "musicWanted" | "paste" | "pickFile" }
  | { kind: "deck"; deck: Deck | null }
  | ({ kind: "lens" } & LensView)
  | { kind: "wake"; after: number | null }
  | { kind: "put" | "delete"; path: string }
  | { kind: "download"; name: string }
  | { kind: "ask"; id: number; worker: number }
  | { kind: "cancelAsk"; id: number }
  | { kind: "cancelWorker"; worker: number }
  | { kind: "cue"; rate: number; voices: number }
  | { kind: "music"; rate: number }
  | { kind: "copy"; text: string }
  | { kind: "fill" | "fullScreen"; isOn: boolean }
  | { kind: "fault"; cause: string }
);

/** Tells the page's module, and acts on its replies before it returns them. */
export type Tell = (message: ToPage, bytes?: Bytes) => Reply[];
