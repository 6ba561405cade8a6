// Expected: 20, 50 and 70.
import { setTimeout as sleep } from 'node:timers/promises';

let balance = 100;
async function withdraw(amount) {
  await sleep(Math.random() * 10);
  const seen = balance;
  await sleep(Math.random() * 10);
  balance = seen - amount;
}
await Promise.all([withdraw(30), withdraw(50)]);
console.log(balance);
