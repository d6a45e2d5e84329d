import { defineConfig } from "vite";

// Foundry names sheets and render hooks after their classes.
const keepNames = { class: true, function: false };

export default defineConfig({
  publicDir: false,
  build: {
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "speed-factor.mjs" },
    // Vite's own setting would leave a library's white space in.
    rolldownOptions: {
      output: { minify: { compress: { keepNames }, mangle: { keepNames }, codegen: { removeWhitespace: true } } },
    },
    sourcemap: true,
    license: { fileName: "THIRD-PARTY-LICENSES.md" },
    emptyOutDir: false,
  },
});
