// <code-editor> is CodeMirror. Go gives it a document with show(), and hears each change as an "edit" event.
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
const setMark = StateEffect.define();

/** The line that Go points at, until the text changes. */
const markedLine = StateField.define({
  create: () => Decoration.none,
  update: (mark, change) =>
    change.effects.find((effect) => effect.is(setMark))?.value ?? (change.docChanged ? Decoration.none : mark),
  provide: (field) => EditorView.decorations.from(field),
});

/** @type {Map<string, {state: EditorState, revision: number}>} so that Ctrl+Z outlives a visit to another view */
const documents = new Map();

/**
 * @param {EditorView} view
 * @param {string} type
 * @param {string} [detail]
 */
function tell(view, type, detail) {
  view.dom.parentElement?.dispatchEvent(new CustomEvent(type, { detail }));
  return true;
}

/** @type {import("@codemirror/state").Extension} */
const extensions = [
  lineNumbers(),
  history(),
  python(),
  indentUnit.of("    "),
  indentOnInput(),
  bracketMatching(),
  syntaxHighlighting(classHighlighter),
  markedLine,
  keymap.of([{ key: "Mod-Enter", run: (view) => tell(view, "run") }, indentWithTab]),
  keymap.of([...defaultKeymap, ...historyKeymap]),
  // A dropped file is the page's to open.
  EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
  EditorView.contentAttributes.of({ "aria-label": "Your Python code", "aria-describedby": "code-keys", tabindex: "0" }),
];

/** A strict policy refuses CodeMirror's <style>, but allows the same rules as a constructed sheet. */
function adoptRefusedStyles() {
  const refused = [...document.querySelectorAll("style")].find((style) => !style.sheet);
  if (!refused || document.adoptedStyleSheets.length) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(refused.textContent);
  document.adoptedStyleSheets = [sheet];
}

/**
 * @param {EditorView} view
 * @param {number} number from 1
 * @param {string} look a class
 */
function markLine(view, number, look) {
  const line = view.state.doc.line(Math.min(number, view.state.doc.lines));
  const mark = Decoration.line({ class: look, attributes: { "data-testid": "code-line", "data-line": `${number}` } });
  view.dispatch({ effects: setMark.of(Decoration.set(mark.range(line.from))) });
  return line;
}

class CodeEditor extends HTMLElement {
  /** @type {EditorView | undefined} */
  #view;
  #name = "";
  #revision = 0;
  #mark = "";

  disconnectedCallback() {
    this.#putAway();
  }

  #putAway() {
    if (this.#view) documents.set(this.#name, { state: this.#view.state, revision: this.#revision });
    this.#view?.destroy();
    this.#view = undefined;
  }

  /**
   * The text is taken only with a new revision, since more may have been typed than Go has heard of.
   * @param {string} name
   * @param {number} revision
   * @param {string} text
   */
  show(name, revision, text) {
    const view = (name === this.#name && this.#view) || this.#open(name, revision, text);
    if (revision === this.#revision) return;
    this.#revision = revision;
    this.#mark = "";
    const changes = { from: 0, to: view.state.doc.length, insert: text };
    view.update([view.state.update({ changes, selection: { anchor: 0 }, annotations: isolateHistory.of("full") })]);
    view.scrollDOM.scrollTop = 0;
  }

  /**
   * @param {string} name
   * @param {number} revision
   * @param {string} text
   */
  #open(name, revision, text) {
    this.#putAway();
    const kept = documents.get(name) ?? { state: EditorState.create({ doc: text, extensions }), revision };
    [this.#name, this.#revision, this.#mark] = [name, kept.revision, ""];
    this.#view = new EditorView({
      state: kept.state,
      parent: this,
      dispatchTransactions(changes, view) {
        view.update(changes);
        if (changes.some((change) => change.docChanged)) tell(view, "edit", view.state.doc.toString());
      },
    });
    adoptRefusedStyles();
    return this.#view;
  }

  /**
   * Marks a line, and scrolls the editor to it but not the page.
   * @param {number} number from 1; 0 marks none
   * @param {string} look a class
   */
  point(number, look) {
    const view = this.#view;
    if (!view || this.#mark === number + look) return;
    this.#mark = number + look;
    if (number < 1) return view.dispatch({ effects: setMark.of(Decoration.none) });
    const { from } = markLine(view, number, look);
    view.scrollDOM.scrollTop = view.lineBlockAt(from).top - view.scrollDOM.clientHeight / 2;
  }

  /** @param {number} number a line to mark, and to put the caret on */
  visit(number) {
    const view = this.#view;
    if (!view) return;
    const { to } = markLine(view, number, this.#mark === `${number}faulty-line` ? "faulty-line" : "shown-line");
    view.dispatch({ selection: { anchor: to }, scrollIntoView: true });
    view.focus();
  }
}

customElements.define("code-editor", CodeEditor);
