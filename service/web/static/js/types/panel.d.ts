// The contract between the table and a panel. js/panels/NAME.js exports a `MakePanel` as `panel`.
import type { Table } from "../table/table.js";
import type { Entry, Notebook, Shapes, View } from "./api.js";
import type { Content } from "./dom.js";

/** Returns nothing if the panel has no part at this table. */
export type MakePanel = (table: Table) => Panel | undefined | Promise<Panel | undefined>;

/** If any of these functions fails, the table and the other panels go on without it. */
export interface Panel extends Slots, Listeners {
  /** Its place among the panels, in every slot and among the tabs. */
  order: number;
  tab?: Tab;
  /** For the board to draw from. */
  notebookPage?(): Notebook | undefined;
  /** For the move that the viewer is being asked. */
  guide?(): Guide | undefined;
}

/** Narrows the move, and speaks in the prompt in the board's place. */
export interface Guide {
  /** Only these are lit. */
  allows(action: Shapes["action"]): boolean;
  /** Why a touch that the rules allow is not lit. */
  objection?(key: string): string | undefined;
  /** Why a finished move is not sent after all. */
  correction?(action: Shapes["action"]): string | undefined;
  /** It stands until the first touch. */
  headline?: string;
  line?: Content;
  barsUndo?: boolean;
}

/** The places where a panel can draw. Each function is called on every redraw. */
export interface Slots {
  /** Above the table, where on a small screen it takes the place of the move's sentence. */
  notice?(): Content;
  /** Beside a seat's name. There is room for an icon or a few characters. */
  besideSeat?(seat: number): Content;
  /** Among the prompt's buttons. */
  promptButtons?(): Content;
  /** In the waiting room, above the seats. */
  inRoom?(): Content;
  /** In the waiting room, after a seat's name. */
  onChair?(seat: number): Content;
  /** Below the table. */
  bar?(): Content;
  /** Among the buttons under the match's heading. */
  tools?(): Content;
  /** In the history, before an entry's sentences. */
  inHistory?(entry: Entry): Content;
  /** Among the small buttons of a round's result. The view is the one after the tally. */
  resultTools?(view: View): Content;
  /** At the foot of a round's result. */
  resultOffers?(view: View): Content;
}

export interface Listeners {
  /** A view is about to be drawn, live or replayed. The first call comes as the panel is added. */
  onView?(view: View): unknown;
  /** A live round is tallied, or the match is claimed. The table waits a while for a promise. */
  onResult?(entry: Entry, after: View): unknown;
  /** The viewer is sending a move. */
  onSend?(): unknown;
}

export interface Tab {
  /** The tab's element is `<id>-tab`, and its content's `<id>-panel`. */
  id: string;
  title(): string;
  /** With an icon it is one touch away on a small screen, which has room for four. */
  icon?: string;
  /** How many things in it are new. */
  unread?(): number;
  draw(): Content;
  /** Called each time that the tab is chosen. */
  onOpen?(): unknown;
  onClose?(): unknown;
}
