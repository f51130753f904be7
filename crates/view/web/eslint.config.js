import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { curly: "error", eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  // The rest runs in Node, and hands functions to the browser.
  { ignores: ["page/**"], languageOptions: { globals: globals.node } },
];
