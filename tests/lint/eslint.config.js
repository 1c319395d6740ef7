import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import esx from "eslint-plugin-es-x";
import globals from "globals";
import oldest from "./oldest.js";

// The oldest browsers have ES2018, and these few later things.
const LATER = ["array-prototype-flat", "dynamic-import", "optional-catch-binding", "string-prototype-trimstart-trimend"];
const EARLIER_BUT_LACKING = ["regexp-lookbehind-assertions"];
// The compat plugin cannot tell what an element is, so it misses their methods.
const METHODS = ["animate", "checkVisibility", "getAnimations", "requestSubmit", "showPicker", "showPopover"];
const each = (rules, level) => Object.fromEntries(rules.map((rule) => [`es-x/no-${rule}`, level]));

export default [
  js.configs.recommended,
  compat.configs["flat/recommended"],
  esx.configs["flat/restrict-to-es2018"],
  {
    languageOptions: { ecmaVersion: 2020, globals: globals.browser },
    settings: { targets: oldest, lintAllEsApis: true, "es-x": { aggressive: true } },
    rules: {
      ...each(LATER, "off"),
      ...each(EARLIER_BUT_LACKING, "error"),
      // An iterator's methods have the same names as an array's.
      ...each(["every", "filter", "find", "flatmap", "foreach", "map", "reduce", "some"].map((name) => `iterator-prototype-${name}`), "off"),
      "no-restricted-properties": ["error", ...METHODS.map((property) => ({ property, message: "The oldest browsers lack it." }))],
      "no-var": "error",
      eqeqeq: "error",
    },
  },
  {
    files: ["**/start.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
];
