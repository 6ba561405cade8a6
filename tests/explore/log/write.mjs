import { append } from './log.mjs';

for (const text of ['second', 'and the third']) {
  append(text);
  console.log(text);
}
