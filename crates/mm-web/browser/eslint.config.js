import js from "@eslint/js";
import globals from "globals";

// It is run from `crates`, so that it reaches each host's script too.
export default [js.configs.recommended, { languageOptions: { globals: { ...globals.browser, ...globals.node } } }];
