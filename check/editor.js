/** The code editor: CodeMirror, which can highlight some lines. view/styles/editor.css styles it. */
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { languageWithId } from "./languages/index.js";

/**
 * @typedef {object} Options
 * @property {(text: string, isReplaced: boolean) => void} onChange `isReplaced` if a paste brought all of it.
 * @property {() => void} onSubmit
 */

/** @typedef {{ first: number, last: number, isWrong: boolean }} Highlight */

/**
 * @typedef {object} Editor
 * @property {(documentId: string, text: string, takesFocus: boolean) => void} show A new id starts a new undo history.
 * @property {(attributes: Record<string, string>, hint: string) => void} describe Sets the field's own attributes, and what it shows while it is empty.
 * @property {(id?: string) => void} setLanguage
 * @property {(lines?: Highlight) => void} highlight
 * @property {(line: number) => void} goToLine Puts the cursor at its end.
 * @property {() => void} destroy
 */

/** So that the function around a line is in sight too. */
const LINES_SHOWN_BELOW = 6;
/** A fault's cause is often on the line before or after it. */
const LINES_AROUND_A_FAULT = 2;

/** Marks a change that the user did not type, and which is therefore not reported. */
const SET_BY_PAGE = "set-by-page";

/** CodeMirror puts its styles in a `<style>`, which a page's policy may block. It allows a sheet. */
function adoptBlockedStyles() {
  for (const style of document.head.querySelectorAll("style")) {
    if (style.sheet) continue;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(style.textContent ?? "");
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  }
}

const setHighlight =
  /** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */ (
    StateEffect.define()
  );
const highlightField = StateField.define({
  create: () => Decoration.none,
  update: (lines, { effects, docChanged }) =>
    effects.find((effect) => effect.is(setHighlight))?.value ??
    (docChanged ? Decoration.none : lines),
  provide: (field) => EditorView.decorations.from(field),
});

/** @type {(parent: HTMLElement, options: Options) => Editor} */
export function createEditor(parent, { onChange, onSubmit }) {
  const language = new Compartment();
  const description = new Compartment();
  /** @type {import("@codemirror/state").Extension} */
  let described = [];
  let shownId = "";
  let shownText = "";
  /** @type {string | undefined} */
  let languageId;
  /** @type {import("@codemirror/state").Extension} */
  let mode = [];
  function run() {
    onSubmit();
    return true;
  }
  const extensions = () => [
    lineNumbers(),
    history(),
    indentOnInput(),
    highlightField,
    description.of(described),
    language.of(mode),
    syntaxHighlighting(classHighlighter),
    keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
    // A dropped file is the page's to open.
    EditorView.domEventHandlers({ drop: ({ dataTransfer }) => !!dataTransfer?.files.length }),
    EditorView.updateListener.of(({ docChanged, transactions, changes, state, startState }) => {
      if (!docChanged || transactions[0].isUserEvent(SET_BY_PAGE)) return;
      let replaced = 0;
      changes.iterChangedRanges((from, to) => (replaced += to - from));
      shownText = `${state.doc}`;
      const isPaste = transactions.some(
        (it) => it.isUserEvent("input.paste") || it.isUserEvent("input.drop"),
      );
      onChange(shownText, isPaste && replaced === startState.doc.length);
    }),
  ];
  const view = new EditorView({ parent, extensions: extensions() });
  adoptBlockedStyles();
  /** @param {typeof mode} newMode */
  function setMode(newMode) {
    mode = newMode;
    view.dispatch({ effects: language.reconfigure(mode) });
  }
  return {
    show(documentId, doc, takesFocus) {
      const isOtherDocument = documentId !== shownId;
      const isOtherText = doc !== shownText;
      const selection = { anchor: takesFocus ? doc.length : 0 };
      shownId = documentId;
      shownText = doc;
      if (isOtherDocument)
        view.setState(EditorState.create({ doc, selection, extensions: extensions() }));
      else if (isOtherText)
        view.dispatch({
          changes: { from: 0, to: view.state.doc.length, insert: doc },
          selection,
          userEvent: SET_BY_PAGE,
        });
      if (takesFocus) view.focus();
    },
    describe(attributes, hint) {
      described = [
        placeholder(hint),
        EditorView.contentAttributes.of({ ...attributes, tabindex: "0" }),
      ];
      view.dispatch({ effects: description.reconfigure(described) });
    },
    goToLine(line) {
      const { doc } = view.state;
      view.dispatch({ selection: { anchor: doc.line(line).to } });
      const below = doc.line(Math.min(line + LINES_SHOWN_BELOW, doc.lines));
      requestAnimationFrame(() => reveal(view, doc.line(line).from, below.from));
    },
    setLanguage(id) {
      if (id === languageId) return;
      languageId = id;
      const loadMode = languageWithId(id)?.loadEditorMode;
      // Output keeps its long lines, since they may be rows of a board.
      setMode(loadMode ? EditorView.lineWrapping : []);
      loadMode?.().then(
        (loaded) => id === languageId && setMode([loaded, EditorView.lineWrapping]),
        // The text can be edited and checked without its colours.
        () => {},
      );
    },
    highlight({ first, last, isWrong } = { first: 1, last: 0, isWrong: false }) {
      const { doc } = view.state;
      const length = first < 1 ? 0 : Math.min(last, doc.lines) - first + 1;
      const starts = Array.from({ length }, (_, at) => doc.line(first + at).from);
      const mark = Decoration.line({
        class: isWrong ? "lit wrong" : "lit",
        attributes: { "aria-current": "step" },
      });
      view.dispatch({
        effects: setHighlight.of(Decoration.set(starts.map((from) => mark.range(from)))),
      });
      if (starts.length === 0) return;
      const around = isWrong ? LINES_AROUND_A_FAULT : 0;
      const top = doc.line(Math.max(first - around, 1));
      const bottom = doc.line(Math.min(last + around, doc.lines));
      // After a paste, the editor first scrolls to its own cursor.
      requestAnimationFrame(() => reveal(view, top.from, bottom.from));
    },
    destroy: () => view.destroy(),
  };
}

/**
 * Only the editor scrolls: on a phone, the page must stay on the board.
 * @type {(view: EditorView, from: number, to: number) => void}
 */
function reveal(view, from, to) {
  // The text may have become shorter since these places were chosen.
  const { length } = view.state.doc;
  // On a phone the editor is scaled. Its lines are measured as shown, but it scrolls unscaled.
  const top = view.lineBlockAt(Math.min(from, length)).top / view.scaleY;
  const bottom = view.lineBlockAt(Math.min(to, length)).bottom / view.scaleY;
  const box = view.scrollDOM;
  if (top < box.scrollTop || bottom > box.scrollTop + box.clientHeight - 8)
    box.scrollTop = (top + bottom - box.clientHeight) / 2;
}
