import { html } from "../../host/browser/dom.ts";
import { extendHost, startInterface } from "../../host/browser/install.ts";
import { boot } from "../../host/client/boot.ts";
import { practiceBar } from "./bar.ts";
import { drawer } from "./drawer.ts";
import { connect } from "./transport.ts";

const { seat = "", userId = "", scripts = "[]" } = document.body.dataset;

/** Failures are shown, so that nobody has to open the console to learn why nothing happened. */
function showProblem(problem: unknown): void {
  document.getElementById("practice-problem")?.remove();
  const message = problem instanceof Error ? problem.message : String(problem);
  const banner = document.body.appendChild(html("p", { id: "practice-problem", role: "alert" }, message));
  banner.addEventListener("click", () => {
    banner.remove();
  });
}

window.addEventListener("error", (event) => {
  showProblem(event.error ?? event.message);
});
window.addEventListener("unhandledrejection", (event) => {
  showProblem(event.reason);
});

// The stand-in's applications take the place of the elements that carry their ids.
const map = html("main", { id: "map" }, html("div", { id: "board" }));
const columns = [html("section", { id: "combat" }), html("section", { id: "chat" })];
document.body.append(
  practiceBar(seat),
  map,
  html("aside", { id: "sidebar", "aria-label": "Tracker and chat" }, ...columns),
);

await boot({
  transport: connect(seat, () => {
    showProblem("The practice table's server has stopped. Start it again, then reload this page.");
  }),
  userId,
  reload() {
    location.reload();
  },
  extend: extendHost,
  async loadSystem() {
    for (const script of JSON.parse(scripts) as string[]) await import(/* @vite-ignore */ script);
  },
  async start(host) {
    map.append(drawer());
    await startInterface(host);
  },
});
