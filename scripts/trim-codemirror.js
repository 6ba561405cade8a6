// A bundler plugin that drops the styles of CodeMirror's extensions that the figure does not use.
// They stand in the base theme, where no bundler can tell them from the rest.

const THEME = /^const baseTheme\$1 = [^]*?^}, lightDarkIDs\);/m;
/** One rule, on one line or on several. */
const RULE = /^ {4}"([^"]+)": \{(?:.*\},?|[^]*?^ {4}\},?)\n/gm;
const UNUSED =
  /&dark|cm-(layer|selection|cursor|dropCursor|blink|activeLine|specialChar|panels|dialog|placeholder|highlight|trailingSpace|button|textfield)/;

/** @returns {import('vite').Plugin} */
export function trimCodeMirror() {
  return {
    name: 'trim-codemirror',
    transform(code, id) {
      if (!id.endsWith('@codemirror/view/dist/index.js')) return;
      if (!THEME.test(code)) throw new Error('The base theme of CodeMirror has moved.');
      return code.replace(THEME, (theme) =>
        theme.replace(RULE, (rule, selector) => (UNUSED.test(selector) ? '' : rule)),
      );
    },
  };
}
