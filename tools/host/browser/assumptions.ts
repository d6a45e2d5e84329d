/**
 * What the stand-in's browser half takes to be true of Foundry 14 without a public source that says so.
 * Each has a check of the same id in test/live/assumptions/interface.ts.
 */
export const ASSUMPTIONS = [
  {
    id: "form-values",
    claim:
      "A blank number reads as null, a lone checkbox as a boolean, an <img> with data-edit as its path, and checkboxes that share a name as a list with null for each unticked one.",
  },
  {
    id: "window-markup",
    claim: "A framed application is an .application holding a .window-header with the title, and a .window-content.",
  },
  {
    id: "render-order",
    claim: "An application's renders run one at a time, and a render without force does not open it.",
  },
  {
    id: "tab-markup",
    claim:
      'A lone tab group is put in the context as tabs, and data-action="tab" inside .tabs moves the class active between .tab elements.',
  },
  { id: "part-state", claim: "A part that is rendered again gives the focus back to the field of the same name." },
  {
    id: "read-only-sheet",
    claim: "A sheet that the user may not edit has every field and button in its content disabled.",
  },
  {
    id: "edit-image",
    claim: "The editImage action on an <img> with data-edit opens a window in which to choose the picture.",
  },
  {
    id: "sheet-drag",
    claim: "Dragging a .draggable element with data-item-id from an actor sheet carries that item's type and UUID.",
  },
  {
    id: "dialog-content",
    claim: "A dialog shows a copy of a content element, and removes event attributes from content given as a string.",
  },
  {
    id: "tracker-parts",
    claim:
      "The tracker's inherited code works with all three parts replaced: it survives a change of turn, cycleCombat reads data-combat-id, and a double click on a row opens the sheet.",
  },
  { id: "tracker-popout", claim: "Rendering the tracker renders its popout too, which has the class sidebar-popout." },
  {
    id: "message-markup",
    claim: "A chat message is an li.chat-message with data-message-id, holding .message-header and .message-content.",
  },
  { id: "hud-markup", claim: "The token HUD has the columns .col.left and .col.right." },
  {
    id: "hud-statuses",
    claim: "Once Foundry's own statuses are deleted by id, the token HUD offers each that is left, and no other.",
  },
  {
    id: "map-gestures",
    claim:
      "A click controls a token, T targets the hovered one, and an arrow key moves it a square with the method keyboard.",
  },
  { id: "free-key", claim: "Foundry binds nothing to the G key." },
  { id: "drag-waypoints", claim: "A drag moves with the method dragging, and its end is an explicit checkpoint." },
  {
    id: "ruler-waypoints",
    claim: "During a drag, the ruler's waypoints are linked by previous, and measurement.cost is the running total.",
  },
  {
    id: "region-shapes",
    claim:
      "Shapes turn clockwise from east, a line is centered across its width, and a flat cone's radius is its length.",
  },
  {
    id: "region-placement",
    claim:
      "While a Region is placed, Shift and the wheel turn it, a click confirms unless preConfirm returns false, Escape resolves to null, and the selected tokens stay selected.",
  },
  {
    id: "hotbar-drop",
    claim:
      "Hotbar slots are #hotbar [data-slot], and a drop on one raises hotbarDrop even for data of an unknown type.",
  },
] as const;

export type InterfaceAssumption = (typeof ASSUMPTIONS)[number]["id"];
