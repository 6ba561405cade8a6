// Expected: the rule holds.
import { Store } from './store.mjs';

const store = await Store.open('db');
for (let i = 0; i < 1000; i++) {
  await store.put(`k${i % 50}`, `value${i}`);
  console.log(i);
}
await store.close();
