// This game's shapes in the API.
import type { Shapes } from "../../static/js/types/api.js";

export interface Table {
  turn: number;
  turns: number;
  garden: string[];
  garden_deck: string[] | null;
  garden_deck_size: number;
  compost: string[];
  hands: (string[] | null)[];
  hand_sizes: number[];
  decks: (string[] | null)[];
  deck_sizes: number[];
  discards: string[][];
  revealed: string[];
  playing: string | null;
  winner: number | null;
}

export type Action =
  | { type: "harvest"; card: string }
  | { type: "play"; card: string; target?: number; pick?: string }
  | { type: "peas"; keep: string; target: number }
  | { type: "leek"; take: boolean }
  | { type: "pass_cards"; cards: string[] }
  | { type: "end_turn" };

export interface Chart {
  artichokes: { seq: number; values: number[] }[];
  draws: { seq: number; seat: number; chance: number; clean: boolean }[];
  seats: { play: number; luck: number; rivals: number }[];
}

export interface Solution {
  line: Action[];
  chance: number;
  obvious_chance: number;
  /** The hand that the line draws: the `sure` cards, and so many `more` from among others. */
  draw: { sure: string[]; more: number; from: string[] };
}

export interface Artichokes extends Shapes {
  options: { target_score: number; rhubarb?: boolean };
  table: Table;
  action: Action;
  event: { type: "buried" };
  notebook: {
    artichokes_left: { min: number; max: number }[] | null;
    clean_draw: { chance: number; exact: boolean } | null;
  };
  chart: Chart;
  clues: { certain: boolean; top: string[]; deck: string[] };
  solution: Solution;
}
