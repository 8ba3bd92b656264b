// What the API answers, as far as the pages read it. A test compares each interface with the
// OpenAPI schema of the same name.

/** The shapes that differ from game to game. Each game narrows them in its own types.d.ts. */
export interface Shapes {
  options: { target_score?: number };
  table: unknown;
  action: { type: string };
  /** The game's own events. */
  event: { type: string };
  point: Point;
  notebook: unknown;
  chart: unknown;
  clues: unknown;
  solution: unknown;
}

export interface Sitter {
  name: string | null;
  bot: string | null;
  program: boolean;
  number?: number;
  taken: boolean;
  stand_in: "timed_out" | "resigned" | null;
  answer_for_me: boolean;
  challenge?: ChallengedSeat["state"];
}

export interface Summary<G extends Shapes = Shapes> {
  id: string;
  game: string;
  options: G["options"];
  status: "open" | "playing" | "finished" | "abandoned";
  seq: number;
  updated_at: string;
  round: number;
  players: Sitter[];
  scores: number[];
  /** Who won on the cards. The result is `places`. */
  winners: number[];
  places: number[] | null;
  waiting_for: number[];
  visibility: "public" | "unlisted" | "private";
  turn_seconds: number | null;
  rated: boolean;
  from_position: boolean;
  origin: { kind: string; match?: string | null; day?: string; tournament?: string } | null;
}

export interface PastMatch extends Summary {
  seat: number | null;
}

export interface MyMatch extends PastMatch {
  deadline: string | null;
  your_turn: boolean;
}

export type MatchList<M = Summary> = { matches: M[]; next: string | null };

export interface Prompt<G extends Shapes = Shapes> {
  id: string;
  actions: G["action"][];
  barred: { action: G["action"]; rule: string }[];
}

/** A person for whom a table with no clock is waiting. */
export interface Wait {
  seat: number;
  overdue_at: string;
  asked_by: number[];
  may_ask: boolean;
}

export interface Waits {
  wait_seconds: number;
  waits: Wait[];
}

export interface TableInvite {
  invite: string;
  host: boolean;
}

export interface View<G extends Shapes = Shapes> extends Summary<G> {
  seat: number | null;
  deadline: string | null;
  prompt: Prompt<G> | null;
  /** The viewer's move that may be taken back now. */
  undo: { seq: number } | null;
  may_claim: boolean;
  /** Null before the first deal. */
  table: G["table"] | null;
  commitment: string;
  seed: string | null;
}

export type Point = { seat: number; points: number; reason: string };

export type Moved = {
  type: "moved";
  source: string;
  target: string;
  count: number;
  /** Missing or null where this viewer did not see them. */
  cards?: string[] | null;
};

/** The events that mean the same in every game. A game need not have `round_ended`. */
export type CommonEvent<G extends Shapes = Shapes> =
  | Moved
  | { type: "seated" | "unseated" | "left" | "returned"; seat: number }
  | { type: "lot_drawn"; seat: number }
  | { type: "claimed"; seat: number }
  | { type: "halted" }
  | { type: "stand_in_asked"; seat: number; awaited: number }
  | { type: "positioned" | "recalled" }
  | { type: "round_began"; round: number }
  | { type: "round_ended"; winner: number | null }
  | { type: "stood_in"; seat: number; reason: "timed_out" | "resigned" }
  | { type: "answer_for_me_set"; seat: number; on: boolean }
  | { type: "tallied"; round: number; scores: number[]; points: G["point"][] }
  | { type: "ended"; winners: number[] };

export interface Entry<G extends Shapes = Shapes> {
  seq: number;
  at: string;
  seat: number | null;
  action: G["action"] | null;
  events: (CommonEvent<G> | G["event"])[];
  extra_events?: CommonEvent<G>[];
}

export interface Notebook {
  seq: number;
  round: number;
  seat: number | null;
  /** Null for anyone but the seat itself, and not on the feed. */
  marks?: Record<string, string> | null;
}

/** A message of the feed. */
export type FeedEntry = Entry & { view: View; notebook?: Notebook };

export interface SecondOpinion {
  seq: number;
  seat: number;
  action: Shapes["action"];
  better: Shapes["action"];
  gain: number;
}

export interface Review {
  ready: boolean;
  done: number;
  moves: number | null;
  first: number | null;
  last: number | null;
  chart: unknown;
  decisions: SecondOpinion[];
}

export interface Hint {
  action: Shapes["action"];
  why: string;
}

export interface Puzzle<G extends Shapes = Shapes> {
  day: string;
  level: number;
  seq: number;
  clues: G["clues"];
  solved: boolean | null;
  solution: G["solution"] | null;
  mistake: number | null;
  counts: boolean;
  streak: number;
}

export interface QuickPlay {
  title: string | null;
  plan: { game: string; seats: string[]; options: object };
}

export interface You {
  entrant: string | null;
  state: Entrant["state"] | null;
  organiser: boolean;
  match: string | null;
}

export interface Entrant {
  entrant: string;
  name: string | null;
  bot: string | null;
  program: boolean;
  number?: number;
  state: "in" | "withdrawn" | "paused" | "removed";
  place: number;
  points: number;
  buchholz: number;
  sonneborn_berger: number;
}

export interface TournamentTable {
  match: string | null;
  entrants: string[];
  points: number[] | null;
}

export interface TournamentRound {
  byes: string[];
  bye_points: number;
  tables: TournamentTable[];
}

export interface TournamentSummary {
  id: string;
  name: string;
  game: string;
  format: "swiss" | "league";
  table_size: number;
  turn_seconds: number;
  visibility: Summary["visibility"];
  rated: boolean;
  starts_at: string | null;
  seq: number;
  status: Summary["status"];
  round: number;
  planned_rounds: number | null;
  entrants: number;
  you: You;
}

export interface Tournaments {
  mine: TournamentSummary[];
  public: TournamentSummary[];
}

export interface Tournament extends TournamentSummary {
  rounds: TournamentRound[];
  standings: Entrant[];
  invite: string | null;
}

export interface Recap {
  entries: Entry[];
  complete: boolean;
}

export interface Message {
  id: number;
  at: string;
  seat: number | null;
  name: string;
  program: boolean;
  text: string;
}

export interface Rematch {
  of: string;
  game: string;
  names: (string | null)[];
  programs: boolean[];
  numbered: number[];
  possible: boolean;
  agreed: number[];
  declined: number[];
  waiting_for: number[];
  match: string | null;
}

export interface Preferences {
  pace: "slow" | "normal" | "fast";
  end_turn_for_me: boolean;
  card_text: boolean;
  sound: boolean;
  vibration: boolean;
}

export interface Player {
  id: string;
  name: string;
  program: boolean;
}

export interface ChallengedSeat {
  seat: number;
  name: string | null;
  program: boolean;
  state: "kept" | "declined" | "withdrawn" | "lapsed";
}

export interface Challenge {
  seat: number | null;
  challenger: Player | null;
  lapses_at: string | null;
  seats: ChallengedSeat[];
}

export interface ChallengeMatch extends Summary {
  challenge: Challenge;
}

export interface RecoveryCode {
  made_at: string | null;
}

export interface Device {
  id: string;
  label: string;
  added_at: string;
  current: boolean;
}

export interface Email {
  available: boolean;
  address: string | null;
  pending: string | null;
}

export interface Subscription {
  id: string;
  channel: "email" | "push" | "webhook";
  kinds: string[];
  language: string;
  url: string | null;
  secret: string | null;
  device: string | null;
  failing: boolean;
}

export interface Subscriptions {
  subscriptions: Subscription[];
  channels: string[];
  push_key: string;
}
