// What a game's board supplies for its lesson and its puzzles.
import type { Entry, Puzzle, Shapes } from "./api.js";
import type { Content } from "./dom.js";

/** The words for the script in bots/<id>/lesson.py. */
export interface Lesson<G extends Shapes = Shapes> {
  /** One for each of the learner's moves. */
  steps: Step<G>[];
  /** What the learner should take into a real game. */
  closing: string;
}

/** One idea. */
export interface Page {
  title: string;
  text?: string;
  /** The pile to point at. A seat's pile is the learner's own, who has seat 0. */
  place?: "hand" | "cure" | "discard";
  /** With these it is a question. A wrong answer says why it is. */
  answers?: { label: Content; wrong?: string }[];
}

export interface Step<G extends Shapes = Shapes> extends Page {
  /** What comes before the move is asked for. */
  before?: Page[];
  action: G["action"];
  /** Why another choice is wrong, by its first touch. */
  wrong?: Record<string, string>;
  /** For a choice that `wrong` leaves out. */
  otherwise: string;
  /** Every action of this type is lit, and the learner must find the right one. */
  unaided?: boolean;
}

export interface PuzzleParts<G extends Shapes = Shapes> {
  /** What is asked, in a few words and then in full. */
  task(clues: G["clues"]): { title: string; text: string };
  /** Whether an action belongs in a try. By default any does. */
  allows?(action: G["action"]): boolean;
  /** All that the solver needs besides the table. */
  clues(puzzle: Puzzle<G>, tools: PuzzleTools<G>): Content;
  solution(solution: G["solution"], tools: PuzzleTools<G>): Content;
}

export interface PuzzleTools<G extends Shapes = Shapes> {
  seat: number;
  who(seat: number): Content;
  /** The entries up to the puzzle, as the solver sees them. */
  past: Entry<G>[];
  sentences(entry: Entry<G>): Content;
  /** Ticks that the solver makes for themselves. They stay in this browser. */
  isMarked(name: string): boolean;
  toggle(name: string): void;
}
