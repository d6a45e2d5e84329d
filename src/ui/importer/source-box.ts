/** A browser takes seconds to lay out a megabyte in a text area, so no more than this is ever put in one. */
const LONGEST_EDITABLE = 50_000;
const EXCERPT = 3000;

/** The importer's text area. It keeps a long text aside, and shows only its beginning. */
export class SourceBox {
  readonly #area: HTMLTextAreaElement;
  #long: string | null = null;

  /** `onLong` stands in for the `input` event, which a long paste does not raise. */
  constructor(form: HTMLElement, onLong: () => void) {
    const area = form.querySelector("textarea");
    if (!area) throw new Error("The importer's template has no text area.");
    this.#area = area;
    area.addEventListener("beforeinput", (event) => {
      const { value, selectionStart, selectionEnd } = area;
      const text = value.slice(0, selectionStart) + (event.data ?? "") + value.slice(selectionEnd);
      if (area.readOnly || text.length <= LONGEST_EDITABLE) return;
      event.preventDefault();
      this.text = text;
      onLong();
    });
    area.focus();
  }

  get text(): string {
    return this.#long ?? this.#area.value;
  }

  set text(text: string) {
    this.#long = text.length > LONGEST_EDITABLE ? text : null;
    this.#area.readOnly = this.#long !== null;
    this.#area.value = this.#long === null ? text : `${text.slice(0, EXCERPT)}…`;
    this.#area.setSelectionRange(0, 0);
    this.#area.focus();
  }
}
