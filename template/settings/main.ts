// The call that the figure steps through.

import { changeSetting } from './settings.ts';

await changeSetting('theme', 'dark');
console.log('Saved.');
