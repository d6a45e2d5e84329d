import { identity, ROW, rowKey } from "./control-identity.ts";

/**
 * Notes where a button is, for someone who plays by the keyboard. The result gives the focus back to it after a
 * redraw, or to the nearest button that is left, unless something else has taken the focus meanwhile.
 */
export function noteFocus(button: HTMLElement): () => void {
  const [frame, wanted, row] = [button.closest(".speed-factor"), identity(button), rowKey(button)];
  const acted = button.closest(ROW)?.matches(".active");
  return () => {
    if (!frame || frame.ownerDocument.activeElement !== frame.ownerDocument.body) return;
    const buttons = [...frame.querySelectorAll<HTMLElement>("button:enabled")];
    const actions = buttons.filter((each) => each.matches(".sf-turn-actions *"));
    const next =
      buttons.find((each) => identity(each) === wanted) ??
      actions.find((each) => row && rowKey(each) === row) ??
      actions.find((each) => acted && each.matches(".active *")) ??
      buttons.findLast((each) => each.matches(".primary")) ??
      frame.querySelector<HTMLElement>(".sf-awaiting");
    next?.focus({ preventScroll: true });
  };
}
