import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["app/web/*.js"], languageOptions: { globals: { ...globals.browser, ...globals.worker } } },
  // What a test hands to `evaluate` runs in the page.
  {
    files: ["tests/web/*.js", "bench/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser, canvas: "readonly", host: "readonly" } },
  },
];
