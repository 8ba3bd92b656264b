// The contract between the table and a game. games/<id>/board.js exports a `Board` as `board`.
//
// The table follows the match, keeps the move being built, and sends it. A board only describes:
// it holds no rule, keeps no state and makes no request.
import type { Entry, Notebook, Shapes, View } from "./api.js";
import type { Content, Props } from "./dom.js";
import type { Lesson, PuzzleParts } from "./learning.js";

export interface Board<G extends Shapes = Shapes> {
  /** The cards at each place, under the names that the game's `moved` events use. */
  piles(table: G["table"]): Piles;
  /** One card, or a back for FACE_DOWN. With `props` it is a button. */
  card(card: string, props?: Props): Content;
  /** Everything on the felt. */
  layout(scene: Scene<G>): Content;
  /**
   * Each sequence of touches that makes an action. Whatever can be touched next is lit, and the
   * action is sent when a sequence is complete. End each with a button, such as GO, so that nothing
   * on the felt sends a move. Also called with a prompt's barred actions.
   */
  touches(action: G["action"]): string[][];
  /** The prompt's headline. */
  wanted(choice: Choice<G>): string;
  /** A move in sentences. Empty ones are dropped. The table words an undo itself. */
  tell(move: Played<G>, voice: Voice): Content[];

  /** The line under the headline. */
  hint?(choice: Choice<G>): Content;
  /** The prompt's button for a touch that can come next. "seat/N" has one already. */
  button?(key: string, choice: Choice<G>): Button | undefined;
  /** What to ask before an action is sent. */
  confirmation?(action: G["action"], view: DealtView<G>): Question | undefined;
  /** Why a thing that is touched offers less than its neighbours, if the prompt does not say. */
  limit?(key: string, view: DealtView<G>): string | undefined;
  /** How long a move takes to follow, in beats of the reader's pace. By default it takes one. */
  beats?(action: G["action"]): number;
  /** Whether an action only ends the turn. A player may have it sent when there is no other. */
  endsTurn?(action: G["action"]): boolean;
  /** What is said of a card when it is touched. */
  help?(card: string): Note;
  /** The Cards tab. The rules page shows it too, and gives no options. */
  helpList?(options?: G["options"]): Content;
  /** The cards that a round's result turns up, from the table as that round ended. */
  reveal?(table: G["table"]): { cards: string[]; caption: string } | undefined;
  /** How a round was won or lost, in a sentence, from the table as it ended. */
  ending?(table: G["table"], voice: Voice): Content;
  /** What a seat staked on the round, line by line, from the table as it ended. */
  stakes?(table: G["table"], seat: number): Content[];
  /** Why a seat gained or lost points. */
  reason?(point: G["point"]): string;
  /** A last word in a round's result, from the entry that tallied it. */
  remark?(tally: Entry<G>): Content;

  // Each of these is used only if `GET /games` lists the feature too.

  /** For "notebook". */
  notebook?: NotebookParts<G>;
  /** For "review". Called when the tab is first opened. */
  loadReview?(): Promise<ReviewParts<G>>;
  /** For "lesson". Called only at a lesson's table. */
  loadLesson?(): Promise<Lesson<G>>;
  /** For "puzzles". Called only at a puzzle's table. */
  loadPuzzle?(): Promise<PuzzleParts<G>>;
}

export type DealtView<G extends Shapes = Shapes> = View<G> & { table: G["table"] };

/** A hidden pile holds FACE_DOWN, and cards that move into it are turned over. */
export type Piles = Record<string, { cards: string[]; hidden: boolean }>;

/** What `layout` draws. The functions in table/pieces.js take it too. */
export interface Scene<G extends Shapes = Shapes> {
  view: DealtView<G>;
  /** Draw cards from these and not from the view: they change while a move is animated. */
  piles: Piles;
  /** The viewer's own seat. In a replay, `view.seat` may be another. */
  ownSeat: number | null;
  /** What this viewer can work out. Missing while it loads, and at a table with no notebook. */
  notebook?: Notebook & G["notebook"];
  card: Board["card"];
  help: Board["help"];
  /** The props that make a button the touch `key`. `id` tells apart things that share a key. */
  touchable(key: string, more?: { id?: string; note?: Note }): Props;
  /** What the panels show beside a seat's name. */
  besideSeat(seat: number): Content;
}

/** The move being built. */
export interface Choice<G extends Shapes = Shapes> {
  view: DealtView<G>;
  /** The touches made so far. */
  touched: string[];
  /** The touches that can come next. */
  next: string[];
  /** The actions that it could still become. Never empty. */
  actions: G["action"][];
}

/** An entry that is a seat's move. Its action lacks the fields that this viewer was not told. */
export type Played<G extends Shapes = Shapes> = Entry<G> & { seat: number; action: G["action"] };

/** A seat as the subject and as the object of a sentence. The viewer's own is "You" and "you". */
export interface Voice {
  who(seat: number): Content;
  whom(seat: number): Content;
}

export interface Note {
  title: string;
  text: string;
}

export interface Button {
  label: Content;
  detail?: string;
  primary?: boolean;
  note?: Note;
}

export interface Question {
  title: string;
  text: Content;
  yes: string;
}

export interface NotebookParts<G extends Shapes = Shapes> {
  /** Whether a match with these options has the notebook. By default it has. */
  isOn?(options: G["options"]): boolean;
  /** Called when the Notebook tab is first opened. Without it there is no such tab. */
  loadTab?(): Promise<NotebookTab<G>>;
}

export interface NotebookTab<G extends Shapes = Shapes> {
  draw(notebook: OpenNotebook<G>): Content;
}

export interface OpenNotebook<G extends Shapes = Shapes> {
  page: Notebook & G["notebook"];
  view: View<G>;
  ownSeat: number | null;
  allCardsUp: boolean;
  sentences(entry: Entry<G>): Content[];
  /** Whether the reader has asked to see odds. The page always has them. */
  odds: boolean;
  showOdds(on: boolean): void;
  marks: RoundMarks;
  editable: boolean;
}

/** The seat's private marks for the round on screen. Through other eyes there are none. */
export interface RoundMarks {
  get(name: string): string | undefined;
  set(name: string, value: string | undefined): void;
  /** As `set`, for each key in a field. Call `stopTyping` when the field is left. */
  type(name: string, value: string): void;
  stopTyping(): void;
}

export interface ReviewParts<G extends Shapes = Shapes> {
  /** The review of a round. `opinions` is the list of moves where the hard bot differs. */
  sections(chart: G["chart"], opinions: Content, tools: ReviewTools): Content;
  /** An action in a few words. */
  describe(action: G["action"], tools: ReviewTools): Content;
  /** What the bot's choice would have gained, given as a percentage. */
  gained(gain: string): string;
}

export interface ReviewTools {
  seats: number[];
  name(seat: number): string;
  who(seat: number): Content;
  /** A link to the replay just after a move, or just before it, through one seat's eyes. */
  link(seq: number, eyes: number, more?: { before: boolean }): Content;
  chart(title: string, lines: Lines): Content;
}

export interface Lines {
  /** Each seat's points. */
  lines: { seq: number; value: number }[][];
  /** The values to label. The last is the top of the chart. */
  ticks: number[];
  format?(value: number): string;
  /** Whether a value holds until the next. Otherwise each point is a dot. */
  steps?: boolean;
}

/** What games/<id>/options.js exports as `readOptions`. It throws a Problem to refuse the form. */
export type ReadOptions<G extends Shapes = Shapes> = (form: FormData) => Partial<G["options"]>;
