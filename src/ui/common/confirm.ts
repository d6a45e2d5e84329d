import { say } from "./format.ts";

/** `title` and `question` are keys under `SF`. */
export async function confirm(title: string, question: string, name: string): Promise<boolean> {
  const content = `<p>${foundry.utils.escapeHTML(say(question, { name }))}</p>`;
  return Boolean(await foundry.applications.api.DialogV2.confirm({ window: { title: `SF.${title}` }, content }));
}

export async function confirmDelete(doomed: { name: string; delete(): Promise<unknown> } | undefined): Promise<void> {
  if (doomed && (await confirm("Sheet.deleteTitle", "Sheet.deleteQuestion", doomed.name))) await doomed.delete();
}
