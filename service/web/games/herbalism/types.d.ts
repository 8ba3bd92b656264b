// This game's shapes in the API.
import type { Entry, Point, Shapes } from "../../static/js/types/api.js";

export type Test = "inquire" | "feed" | "brew" | "appeal";

export interface Options {
  target_score: number;
  actions: Test[];
  notebook: boolean;
  predictions: boolean;
  tie: "playoff" | "shared";
}

export interface Table {
  turn: number;
  turns: number;
  step: string;
  hands: (string[] | null)[];
  hand_sizes: number[];
  cure: string[] | null;
  markers: (string | null)[];
  answers: ({ pair: string; follows: boolean } | null)[];
  predictions: string[][];
  test: { type: Test; pair: string; target: number } | null;
  closed: string[];
  playoff: number[];
  winner: number | null;
}

export type Action =
  | { type: Test; pair: string; target: number; give?: string }
  | { type: "cure" | "answer" | "follow"; pair: string }
  | { type: "give" | "predict"; colour: string }
  | { type: "pass" };

export type Event =
  | { type: "tested"; seat: number; test: Test; pair: string; target: number }
  | { type: "counted"; seat: number; count: number; colour?: string | null }
  | { type: "answered"; seat: number; pair: string; follows: boolean }
  | { type: "checked"; seat: number; pair: string; right: boolean; cure?: string[] | null }
  | { type: "predicted"; seat: number; colour: string }
  | { type: "laid"; place: string; cards?: string[] | null }
  | { type: "playoff_began" };

/** The least and the most of each colour. */
export type Bounds = Record<string, { min: number; max: number }>;

export interface Candidate {
  pair: string;
  possible: boolean;
  odds: number;
  ruled_out_by: Entry<Herbalism> | null;
}

export interface Chart {
  cure: string;
  odds: { seq: number; values: number[] }[];
  seats: { certain_at: number | null; answered_at: number | null }[];
  questions: { seq: number; seat: number; action: Action; bits: number[] }[];
}

export interface Solution {
  pair: string;
  /** Each entry that ruled pairs out, with what the hands and the cure could then hold. */
  steps: { seq: number; pairs: string[]; hands: Bounds[]; cure: Bounds }[];
}

export interface Herbalism extends Shapes {
  options: Options;
  table: Table;
  action: Action;
  event: Event;
  point: Point & { colour?: string };
  notebook: { hands: Bounds[]; cure: Bounds; pairs: Candidate[] };
  chart: Chart;
  solution: Solution;
}
