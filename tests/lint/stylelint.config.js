import oldest from "./oldest.js";

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    // It takes minmax() for max(), so those functions are listed below.
    "plugin/no-unsupported-browser-features": [true, { browsers: oldest, ignorePartialSupport: true, ignore: ["css-math-functions"] }],
    // What the plugin misses.
    "property-disallowed-list": ["aspect-ratio", "rotate", "scale", "translate", /^inset/, /-(block|inline)(-|$)/],
    "function-disallowed-list": ["clamp", "color-mix", "max", "min"],
    "selector-pseudo-class-disallowed-list": ["focus-visible", "has", "is", "where"],
    "property-no-unknown": true,
  },
};
