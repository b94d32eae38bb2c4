import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node, TEXTS: "readonly" } } },
  // These are joined into one script with others.
  { files: ["web/page/**", "src/**", "**/plain.js"], languageOptions: { sourceType: "script" } },
  // Its functions are still to be written.
  { files: ["**/starter.js"], rules: { "no-unused-vars": "off" } },
];
