// A bundler plugin that fixes the switches of Svelte's modes that the figure never turns on:
// hydration, async, legacy, tracing and custom renderers. Svelte counts on the bundler to see that they stay off,
// and Rolldown does not, so it would keep the code of them all.

const SWITCHES = /svelte\/src\/internal\/.*(flags\/index|dom\/hydration|renderer\/state)\.js$/;
const SWITCH = /^export let (\w+) = (false|null);/gm;

/** @returns {import('vite').Plugin} */
export function trimSvelte() {
  return {
    name: 'trim-svelte',
    transform(code, id) {
      if (!SWITCHES.test(id)) return;
      const names = [...code.matchAll(SWITCH)].map(([, name]) => name);
      const setting = new RegExp(`^\\t(${names.join('|')}) = (\\w+);`, 'gm');
      return code
        .replace(SWITCH, 'export const $1 = $2;')
        .replace(setting, "if ($2) throw new Error('This build has no $1.');");
    },
  };
}
