// Why the player cannot start. These words are in the loader, since nothing else may arrive.

import type { Language } from '../../trace/words.ts';
import { home } from './downloads.ts';

const OLDEST = 'Chrome 123, Firefox 121, Safari 17.5';
const POLICIES = "trusted-types stepboard svelte-trusted-html 'allow-duplicates'";

/** These are the newest things that the player needs. Together they came with those versions. */
function isTooOld(): boolean {
  const hasScripting = 'canParse' in URL && 'withResolvers' in Promise;
  return !hasScripting || !CSS.supports('color', 'light-dark(red,red)');
}

export function checkBrowser(): void {
  if (isTooOld()) throw new Error(OLDEST);
}

/** `passing` says that a second attempt could go better. */
export function whyNoPlayer(cause: unknown, language: Language): { text: string; passing?: true } {
  const zh = language === 'zh';
  if (isTooOld()) {
    return {
      text:
        (zh ? '浏览器太旧，最低需要：' : 'This browser is too old. The oldest that work: ') +
        OLDEST,
    };
  }
  // The player makes its policies as it loads.
  if (/trusted ?type/i.test(String(cause))) {
    return {
      text:
        (zh
          ? '本页的 Content-Security-Policy 需要：'
          : 'This page’s Content-Security-Policy needs: ') + POLICIES,
    };
  }
  const text = zh ? `无法从 ${home} 下载播放器。` : `Could not download the player from ${home}.`;
  return { text, passing: true };
}
