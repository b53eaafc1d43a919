/** The code editor: CodeMirror, with some lines lit. view/styles/editor.css styles it. */
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { languageWithId } from "./languages/index.js";

/**
 * @typedef {object} Options
 * @property {Record<string, string>} attributes Those of the field itself.
 * @property {string} hint What it shows while it is empty.
 * @property {(text: string, isWhole: boolean) => void} changed `isWhole` if a paste brought all of it.
 * @property {() => void} submit
 */

/** @typedef {{ first: number, last: number, isWrong: boolean }} LitLines */

/**
 * @typedef {object} Editor
 * @property {(name: string, text: string, isFocused: boolean) => void} show A new `name` starts a new history.
 * @property {(id?: string) => void} setLanguage
 * @property {(lines?: LitLines) => void} light
 * @property {() => void} destroy
 */

/** Output keeps its long lines, since they may be rows of a board. @param {string} [id] */
function modeOf(id) {
  const mode = languageWithId(id)?.editorMode;
  return mode ? [mode, EditorView.lineWrapping] : [];
}

/** CodeMirror puts its styles in a `<style>`, which a page's policy may block. It allows a sheet. */
function adoptBlockedStyles() {
  for (const style of document.head.querySelectorAll("style")) {
    if (style.sheet) continue;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(style.textContent ?? "");
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  }
}

const lighting =
  /** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */ (
    StateEffect.define()
  );
const lit = StateField.define({
  create: () => Decoration.none,
  update: (lines, { effects, docChanged }) =>
    effects.find((effect) => effect.is(lighting))?.value ?? (docChanged ? Decoration.none : lines),
  provide: (field) => EditorView.decorations.from(field),
});

/** @type {(parent: HTMLElement, options: Options) => Editor} */
export function createEditor(parent, { attributes, hint, changed, submit }) {
  const language = new Compartment();
  let shownName = "";
  let shownText = "";
  /** @type {string | undefined} */
  let languageId;
  function run() {
    submit();
    return true;
  }
  const extensions = () => [
    ...[lineNumbers(), history(), indentOnInput(), lit, placeholder(hint)],
    language.of(modeOf(languageId)),
    syntaxHighlighting(classHighlighter),
    keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
    EditorView.contentAttributes.of({ ...attributes, tabindex: "0" }),
    // A dropped file is the page's to open.
    EditorView.domEventHandlers({ drop: ({ dataTransfer }) => !!dataTransfer?.files.length }),
    EditorView.updateListener.of(({ docChanged, transactions, changes, state, startState }) => {
      if (!docChanged || transactions[0].isUserEvent("given")) return;
      let replaced = 0;
      changes.iterChangedRanges((from, to) => (replaced += to - from));
      shownText = `${state.doc}`;
      const isPaste = transactions.some(
        (it) => it.isUserEvent("input.paste") || it.isUserEvent("input.drop"),
      );
      changed(shownText, isPaste && replaced === startState.doc.length);
    }),
  ];
  const view = new EditorView({ parent, extensions: extensions() });
  adoptBlockedStyles();
  return {
    show(name, doc, focused) {
      const isOther = name !== shownName;
      const isNew = doc !== shownText;
      const selection = { anchor: focused ? doc.length : 0 };
      shownName = name;
      shownText = doc;
      if (isOther) view.setState(EditorState.create({ doc, selection, extensions: extensions() }));
      else if (isNew)
        view.dispatch({
          changes: { from: 0, to: view.state.doc.length, insert: doc },
          selection,
          userEvent: "given",
        });
      if (focused) view.focus();
    },
    setLanguage(id) {
      if (id !== languageId) view.dispatch({ effects: language.reconfigure(modeOf(id)) });
      languageId = id;
    },
    light({ first, last, isWrong } = { first: 1, last: 0, isWrong: false }) {
      const { doc } = view.state;
      const length = first < 1 ? 0 : Math.min(last, doc.lines) - first + 1;
      const starts = Array.from({ length }, (_, at) => doc.line(first + at).from);
      const mark = Decoration.line({
        class: isWrong ? "lit wrong" : "lit",
        attributes: { "aria-current": "step" },
      });
      view.dispatch({
        effects: lighting.of(Decoration.set(starts.map((from) => mark.range(from)))),
      });
      // After a paste, the editor first scrolls to its own cursor.
      if (starts.length > 0)
        requestAnimationFrame(() => reveal(view, starts[0], starts[starts.length - 1]));
    },
    destroy: () => view.destroy(),
  };
}

/**
 * Only the editor scrolls: on a phone, the page must stay on the board.
 * @type {(view: EditorView, from: number, to: number) => void}
 */
function reveal(view, from, to) {
  const [{ top }, { bottom }] = [from, to].map((at) =>
    view.lineBlockAt(Math.min(at, view.state.doc.length)),
  );
  const box = view.scrollDOM;
  if (top < box.scrollTop || bottom > box.scrollTop + box.clientHeight - 8)
    box.scrollTop = (top + bottom - box.clientHeight) / 2;
}
