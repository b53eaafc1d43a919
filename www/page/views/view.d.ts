// What the page needs of a view. A view's folder has two entry points: `index.js`, which is in the
// page's first script, and the module that it loads when the view is first opened.
import type { ComponentType } from "preact";
import type { Values } from "../../element/attributes.js";
import type { State } from "../state.js";

// biome-ignore lint/suspicious/noExplicitAny: the shell passes these on, and only each view knows their types
type Opaque = any;

/** The default export of a view's `index.js`. */
export interface ViewEntry {
  /** The value of `view` in a link. Its label has the key `tab.NAME`. */
  name: string;
  hasTab: boolean;
  /** The names in its links, beyond `view` and the element's attributes. */
  linkNames: string[];
  /** A name that leads here in a link with no `view`. */
  impliedBy?: string;
  /** The ids of the exercises that a lesson may open it on, with `sendTo`. */
  exercises?: string[];
  load(): Promise<{ default: PageView<Opaque> }>;
}

/** What a view's components are given. `viewState` is the part of the state that is the view's own. */
export interface ViewProps<ViewState> {
  state: State;
  viewState: ViewState;
}

export interface PageView<ViewState> {
  /** Reads its state from an address, with any other changes that the address asks for. */
  fromAddress(names: Values, previous?: ViewState): Partial<State> & { viewState: ViewState };
  /** Its address, but for the theme. */
  toAddress(viewState: ViewState, state: State): Values;
  /** What else changes when its tab is chosen. */
  onTab?(state: State): Partial<State>;
  /** What changes when another view opens it with `sendTo`. */
  receive?(payload: Record<string, Opaque>): Partial<State>;
  /** The one board that it shows, for Share, Export and Draw. */
  board?(viewState: ViewState, state: State): Values | undefined;
  /** The race on screen, if there is one: the attributes of its element, and of each lane. */
  race?(viewState: ViewState, state: State): { attributes: Values; lanes: Values[] };
  /** What a shared link holds, if that is not its address. It may reject, with the reason. */
  shareLink?(viewState: ViewState): Promise<Values>;
  /** The language that what it shows asks for, as a teacher's lesson may. */
  lang?(viewState: ViewState): string | undefined;
  /** Why no link can lead to what it shows, if none can. */
  whyNoLink?(viewState: ViewState): string | undefined;
  View: ComponentType<ViewProps<ViewState>>;
  /** Its items at the top of the menu. */
  MenuItems?: ComponentType<ViewProps<ViewState>>;
  /** Its items under "For teachers". */
  TeacherMenuItems?: ComponentType<ViewProps<ViewState>>;
}
