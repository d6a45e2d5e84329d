// types: client/applications/apps/document-sheet-config.d.mts, client/documents/abstract/client-document.d.mts
import type { Data, Doc, DocumentClass } from "../foundry.ts";
import { refuseUnknownKeys } from "../unmodelled.ts";
import { AdventureSheet } from "./adventure-sheet.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { JournalSheet } from "./journal-sheet.ts";
import { MacroSheet, TableSheet } from "./plain-sheets.ts";

type SheetClass = new (options: Data) => DocumentSheetV2;

interface SheetOptions {
  types?: string[];
  makeDefault?: boolean;
}

const registered: (SheetOptions & { documentName: string; sheetClass: SheetClass })[] = [
  { documentName: "Adventure", sheetClass: AdventureSheet },
  { documentName: "JournalEntry", sheetClass: JournalSheet },
  { documentName: "Macro", sheetClass: MacroSheet },
  { documentName: "RollTable", sheetClass: TableSheet },
];
const opened = new WeakMap<Doc, DocumentSheetV2>();

export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: DocumentClass,
    scope: string,
    sheetClass: SheetClass,
    options: SheetOptions = {},
  ): void {
    refuseUnknownKeys(
      options,
      ["types", "makeDefault", "label", "themes", "canBeDefault", "canConfigure"],
      "registerSheet",
    );
    if (!scope || !(sheetClass.prototype instanceof DocumentSheetV2))
      throw new Error("registerSheet needs a scope and a DocumentSheetV2 class.");
    registered.push({ ...options, documentName, sheetClass });
  },
};

/** What `document.sheet` gives: one instance for each document, or null when no sheet is registered. */
export function sheetOf(document: Doc): DocumentSheetV2 | null {
  const known = opened.get(document);
  if (known) return known;
  const fitting = registered.filter(
    ({ documentName, types }) => documentName === document.documentName && (types?.includes(document.type) ?? true),
  );
  const chosen = fitting.findLast((entry) => entry.makeDefault) ?? fitting[0];
  if (!chosen) return null;
  const sheet = new chosen.sheetClass({ document });
  opened.set(document, sheet);
  return sheet;
}
