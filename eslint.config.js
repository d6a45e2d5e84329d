import { readdirSync } from "node:fs";
import path from "node:path";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import importX from "eslint-plugin-import-x";
import globals from "globals";
import typescript from "typescript-eslint";

const TESTS = ["**/*.test.ts", "test/**"];

// A folder imports only from those listed before it, types included, so none lies on a circle of imports.
const ORDER = {
  src: ["types", "rules", "importer", "data", "documents", "commands", "canvas", "ui"],
  "src/rules": ["core", "model", "state", "resolve", "round", "campaign", "commands"],
  "src/rules/model": ["schema", "inventory", "character", "statistics", "spells", "advancement"],
  "src/rules/resolve": ["turn", "light", "checks", "casting", "damage", "to-hit", "magic", "attacks", "movement"],
  "src/rules/campaign": ["party", "memorization", "creation", "levels", "encounters", "time", "spoils"],
  "src/importer": ["common", "values", "layout"],
  "src/ui": [
    ...[
      "common",
      "forms",
      "dialogs",
      "controls",
      "chat",
      "hotbar",
      "spell-views",
      "magic",
      "views",
      "character",
      "creator",
    ],
    ...["party-members", "clock", "encounter", "spoils", "sheets", "party", "tracker", "importer", "rules", "welcome"],
  ],
};

/** A folder that is not listed would escape the rule. */
function assertListed(parent) {
  const entries = readdirSync(path.join(import.meta.dirname, parent), { withFileTypes: true });
  for (const { name } of entries.filter((entry) => entry.isDirectory())) {
    if (!ORDER[parent]?.includes(name)) throw new Error(`Give ${parent}/${name} its place in eslint.config.js.`);
    assertListed(`${parent}/${name}`);
  }
}
assertListed("src");

const zones = Object.entries(ORDER).flatMap(([parent, folders]) =>
  folders.slice(0, -1).map((folder, place) => ({
    target: `${parent}/${folder}`,
    from: folders.slice(place + 1).map((later) => `${parent}/${later}`),
    message: `In ${parent}, imports run toward ${folders[0]}/.`,
  })),
);
zones.push(
  { target: ORDER.src.map((folder) => `src/${folder}`), from: ["src/main.ts", "src/api.ts"] },
  { target: "src", from: ["tools", "test"] },
);

const insecure = (object, property) => ({ object, property, message: "Missing for players on plain HTTP." });

export default defineConfig(
  globalIgnores(["dist", "bin", "release", ".cache", "test-results"].map((folder) => `${folder}/`)),
  js.configs.recommended,
  typescript.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: { "import-x": importX },
    settings: { "import-x/extensions": [".ts"], "import-x/parsers": { "@typescript-eslint/parser": [".ts"] } },
    rules: {
      eqeqeq: "error",
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
    },
  },
  {
    files: ["src/**"],
    ignores: [...TESTS, "src/types/**"],
    rules: { "import-x/no-restricted-paths": ["error", { zones, basePath: import.meta.dirname }] },
  },
  {
    files: ["src/**"],
    ignores: TESTS,
    rules: {
      "no-restricted-properties": [
        "error",
        insecure("crypto", "randomUUID"),
        insecure("crypto", "subtle"),
        insecure("navigator", "clipboard"),
        insecure("navigator", "locks"),
        { object: "Math", property: "random", message: "Dice go through Foundry's Roll." },
      ],
    },
  },
  {
    // Foundry's type definitions are configured through namespaces and empty interfaces.
    files: ["src/**"],
    ignores: ["src/rules/**"],
    rules: {
      "@typescript-eslint/no-namespace": "off",
      "@typescript-eslint/no-empty-object-type": "off",
      "@typescript-eslint/no-invalid-void-type": "off",
      // They also type each stored document as an interface over its class.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
    },
  },
  {
    files: ["src/data/**", "src/documents/**"],
    ignores: TESTS,
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "PropertyDefinition[static=false][declare=false], MethodDefinition[static=false] > PrivateIdentifier",
          message: "Foundry prepares data inside the constructor, before fields and private members exist.",
        },
      ],
    },
  },
  {
    files: ["src/ui/**"],
    ignores: TESTS,
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "BinaryExpression[operator='instanceof'][right.name=/(Element|Event|^Node)$/]",
          message: "False in a detached window. Use src/ui/common/dom.ts.",
        },
      ],
    },
  },
  {
    // A schema's type is inferred from its fields, and checked against the rules' own by each model's `plain`.
    files: ["src/data/**"],
    rules: { "@typescript-eslint/explicit-module-boundary-types": "off" },
  },
  {
    files: [...TESTS, "**/*.js", "*.config.ts"],
    extends: [typescript.configs.disableTypeChecked],
    languageOptions: { globals: globals.node },
    rules: { "@typescript-eslint/explicit-module-boundary-types": "off" },
  },
);
